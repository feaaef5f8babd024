#include <unistd.h>

#include <filesystem>
#include <set>

#include "cli/commands/record/dialogue.h"
#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"
#include "replay/formats/text/encoding.h"
#include "replay/host/files.h"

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
    log_ = required(read_file(path_, longest_search, past_limit("limit.search"_msg)));
    std::optional<std::vector<Answer>> earlier = earlier_answers();
    // Refuses before the first question.
    if (!earlier) output_.open(Product::Log, console);
    answers_ = std::move(earlier).value_or(std::vector<Answer>());
    MendDialogue dialogue(console, typed_answers(), words_path_, output_.path != "-");
    Mended mended = read(console);
    std::set<std::pair<std::uint32_t, std::string>> left_open;
    for (std::size_t next = 0; next < mended.questions.size() && dialogue.is_open();) {
      const Question& question = mended.questions[next++];
      if (left_open.contains({question.problem.place.line, question.problem.place.text})) continue;
      const std::optional<Answer> answer = dialogue.ask(question, mended.games[question.game].game, path_);
      if (!answer) {
        left_open.emplace(question.problem.place.line, question.problem.place.text);
        continue;
      }
      answers_.push_back(*answer);
      mended = read(console);
      if (is_kept()) save(mended, console);
      next = 0;
    }
    save(mended, console);
    for (Question& question : mended.questions) {
      question.problem.file = path_;
      console.error(question.problem);
    }
    if (output_.path != "-")
      dialogue.say(console.texts().say(
          "mend.done"_msg, {{"file", output_.path}, {"answered", answers_.size()}, {"open", mended.questions.size()}}));
    return mended.questions.empty() ? ExitStatus::Fine : ExitStatus::Failed;
  }

 private:
  // Whether the copy is a file, which can be written again after each answer.
  bool is_kept() const {
    return output_.path != "-" &&
           (!std::filesystem::exists(output_.path) || std::filesystem::is_regular_file(output_.path));
  }

  std::optional<std::vector<Answer>> earlier_answers() const {
    if (!is_kept() || output_.is_forced() || !std::filesystem::exists(output_.path) ||
        std::filesystem::is_empty(output_.path))
      return {};
    const Problem not_ours{.id = "mend.not-ours"_msg, .file = output_.path};
    std::optional<std::vector<Answer>> answers =
        answers_in_copy(required(read_file(output_.path, 4 * longest_search, not_ours)), log_);
    if (!answers) throw Failure(not_ours);
    return answers;
  }

  Mended read(const Console& console) const {
    // The file of words may have just had its first.
    ReadOptions options{.encoding = encoding_};
    if (!words_path_.empty() && std::filesystem::exists(words_path_)) options.words = club_words_in(words_path_);
    Result<Mended> mended = mend(Input::from_bytes(log_), path_, options, answers_, console.language());
    if (!mended) throw Failure(mended.error()).in_file(path_);
    return std::move(*mended);
  }

  void save(const Mended& mended, Console& console) const {
    if (is_kept()) {
      required(write_file(output_.path, mended.text + answers_as_comments(mended.text, log_, answers_)));
    } else {
      output_.save(Product::Log, mended.text, console);
    }
  }

  // When the log itself is piped in, only a terminal can answer.
  std::optional<Input> typed_answers() const {
    if (path_ != "-") return required(open_file("-"));
    return ::isatty(STDERR_FILENO) == 1 ? std::optional(required(open_file("/dev/tty"))) : std::nullopt;
  }

  std::string path_;
  std::string words_path_;
  std::string encoding_;
  Destination output_;
  std::string log_;
  std::vector<Answer> answers_;
};

}  // namespace

std::unique_ptr<Command> make_mend_command() { return std::make_unique<Mend>(); }

}  // namespace qalaa
