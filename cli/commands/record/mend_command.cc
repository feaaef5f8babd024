#include <unistd.h>

#include <filesystem>

#include "cli/commands/record/dialogue.h"
#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "replay/formats/open_log.h"
#include "replay/formats/text/encoding.h"

namespace qalaa {
namespace {

class Mend final : public Command {
 public:
  About about() const override {
    return {"mend",
            Topic::Recording,
            "mend.summary"_msg,
            "mend.details"_msg,
            {"qalaa mend chat.txt -o table3.txt", "qalaa mend chat.zip -o table3.txt --words club-words.txt"}};
  }

  void declare(Flags& flags) override {
    flags.operands("LOG", "mend.flag.log"_msg, [this](const std::string& path) { path_ = path; }).required();
    output_.declare(flags, "OUT", "mend.flag.output"_msg).required();
    flags.text("--words", "FILE", "words.flag"_msg, words_path_);
    flags.value("--encoding", "NAME", "flag.encoding"_msg, [this](const std::string& name) {
      required(check_encoding(name));
      encoding_ = name;
    });
  }

  ExitStatus run(Console& console) override {
    // The file of words may be about to get its first.
    const bool has_words = !words_path_.empty() && std::filesystem::exists(words_path_);
    const std::shared_ptr<ClubWords> words = has_words ? club_words_in(words_path_) : std::make_shared<ClubWords>();
    OutputFile file = output_.open(Product::Log, console);
    std::vector<SheetText> texts = games_in_log(words);
    MendDialogue dialogue(console, answers(), words_path_, output_.path != "-");
    std::size_t games = 0;
    std::size_t open = 0;
    for (SheetText& text : texts) {
      Mending mending(std::move(text), words, console.language());
      if (!mending.is_game()) continue;
      ++games;
      dialogue.ask_all(mending, path_);
      file.write(mending.text());
      for (Problem problem : mending.entry().errors) {
        problem.file = path_;
        console.error(problem);
        ++open;
      }
    }
    if (games == 0) throw Failure({.id = "mend.no-game"_msg, .file = path_});
    file.finish();
    if (output_.path != "-")
      dialogue.say(console.texts().say("mend.done"_msg,
                                       {{"file", output_.path}, {"answered", dialogue.answered()}, {"open", open}}));
    return open == 0 ? ExitStatus::Fine : ExitStatus::Failed;
  }

 private:
  // All are read before the first question, so that a damaged end wastes no answers.
  std::vector<SheetText> games_in_log(const std::shared_ptr<ClubWords>& words) const {
    try {
      std::unique_ptr<LineSource> lines =
          open_lines(Input::open(path_), path_, {.encoding = encoding_, .words = words});
      if (!lines) throw Failure("mend.not-a-sheet"_msg);
      const Source& source = *lines;
      SheetSplitter splitter(std::move(lines));
      std::vector<SheetText> texts;
      for (SheetText text; splitter.next(text);) {
        if (text.excess) throw Failure(*text.excess);
        texts.push_back(std::exchange(text, {}));
      }
      required(source.check());
      return texts;
    } catch (const Failure& failure) {
      throw failure.in_file(path_);
    }
  }

  // When the log itself is piped in, only a terminal can answer.
  std::optional<Input> answers() const {
    if (path_ != "-") return Input::open("-");
    return ::isatty(STDERR_FILENO) == 1 ? std::optional(Input::open("/dev/tty")) : std::nullopt;
  }

  std::string path_;
  std::string words_path_;
  std::string encoding_;
  Destination output_;
};

}  // namespace

std::unique_ptr<Command> make_mend_command() { return std::make_unique<Mend>(); }

}  // namespace qalaa
