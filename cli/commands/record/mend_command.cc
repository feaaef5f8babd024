#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <set>

#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"
#include "replay/formats/prose/mending.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"
#include "replay/host/files.h"

namespace qalaa {
namespace {

// Put in a line's place, a word such as `help` or `undo` would lose a move.
bool may_replace_line(const std::string& typed, const Question& question) {
  const Tokens words = tokens_of(typed);
  return words.size() > 1 || typed.starts_with('+') || is_action(sense_of(words)) ||
         std::ranges::any_of(question.proposals, [&](const Proposal& one) { return is_one_of(typed, {one.text}); });
}

// Puts a game's questions to the user, on a terminal or through a pipe.
class MendDialogue {
 public:
  // With no `answers`, every question is left open. `words_path` is where new words may be kept, if it is not empty.
  MendDialogue(Console& console, std::optional<Input> answers, std::string words_path, bool owns_output)
      : console_(console), words_path_(std::move(words_path)), owns_output_(owns_output) {
    if (answers) answers_.emplace(std::move(*answers));
  }

  // Nothing, if the question is left open.
  std::optional<Answer> ask(const Question& question, const Game& game, const std::string& file) {
    show(question, game, file);
    Answer answer{.line = question.problem.place.line, .original = question.problem.place.text};
    while (const std::optional<std::string> typed = answer_to(console_.texts().say("mend.prompt"_msg))) {
      if (is_one_of(*typed, {"l", "leave", "تاجيل"})) break;
      if (is_one_of(*typed, {"q", "quit", "exit", "خروج"})) {
        answers_.reset();
        break;
      }
      const bool is_chatter = is_one_of(*typed, {"c", "chatter", "د", "دردشه"});
      const std::optional<std::uint64_t> number = whole_number(*typed);
      if (number && (*number == 0 || *number > question.proposals.size())) {
        say(console_.texts().say("mend.no-such-reading"_msg));
        continue;
      }
      if (!number && !is_chatter && !may_replace_line(*typed, question)) {
        say(console_.texts().say("mend.not-an-answer"_msg));
        continue;
      }
      if (number) {
        const Proposal& proposal = question.proposals[*number - 1];
        answer.text = proposal.text;
        if (proposal.moves.size() == 1) offer_to_remember(question.new_word, proposal.moves.front().action);
      } else if (!is_chatter) {
        answer.above = typed->starts_with('+');
        answer.text = typed->substr(answer.above ? 1 : 0);
      }
      return answer;
    }
    return std::nullopt;
  }

  // Whether an answer can still come.
  bool is_open() const { return answers_.has_value(); }
  void say(const std::string& text) { owns_output_ ? console_.write_line(text) : console_.note(text); }

 private:
  void show(const Question& question, const Game& game, const std::string& file) {
    const Texts& texts = console_.texts();
    Problem problem = question.problem;
    problem.file = file;
    say("\n" + texts.problem(problem));
    const auto show_moves = [&](MessageId id, std::span<const Move> moves) {
      if (!moves.empty())
        say("  " + texts.say(id, {{"moves", texts.quote(spelt_with_names(moves, game, texts.language()))}}));
    };
    show_moves("mend.before"_msg, question.before);
    show_moves("mend.after"_msg, question.after);
    for (std::size_t number = 0; const Proposal& proposal : question.proposals)
      say("  " + texts.say("mend.reading"_msg, {{"number", ++number}, {"moves", texts.quote(proposal.shown)}}));
  }

  void offer_to_remember(const std::string& word, Action action) {
    if (word.empty() || words_path_.empty()) return;
    const std::string meaning = Spelling(console_.language()).word(action);
    const std::optional<std::string> answer = answer_to(
        console_.texts().say("mend.remember"_msg, {{"file", words_path_}, {"word", word}, {"meaning", meaning}}));
    if (!answer || !is_one_of(*answer, {"y", "yes", "ن", "نعم"})) return;
    std::string words = std::filesystem::exists(words_path_)
                            ? required(read_file(words_path_, max_game_bytes, {"limit.game-bytes"_msg}))
                            : "";
    if (!words.empty() && !words.ends_with('\n')) words += '\n';
    required(write_file(words_path_, words + word + " = " + meaning + "\n"));
  }

  std::optional<std::string> answer_to(const std::string& prompt) {
    say(prompt);
    console_.finish();
    for (Line line; answers_ && answers_->next(line);) {
      if (!line.fault && !trimmed(line.text).empty()) return std::string(trimmed(line.text));
    }
    answers_.reset();
    return std::nullopt;
  }

  Console& console_;
  std::optional<LineReader> answers_;
  std::string words_path_;
  bool owns_output_;  // Otherwise the copy goes to standard output, and the questions to standard error.
};

class Mend {
 public:
  void declare(Flags& flags) {
    flags.operands("LOG", "mend.flag.log"_msg, [this](const std::string& path) { path_ = path; }).required();
    output_.declare(flags, "OUT", "mend.flag.output"_msg);
    flags.text("--words", "FILE", "words.flag"_msg, words_path_);
    reading_.declare_encoding(flags);
  }

  ExitStatus run(Console& console) {
    if (const FileType type = type_named(output_.path);
        type.format.value_or(Format::Sheet) != Format::Sheet || type.compression != Compression::None)
      throw Failure({.id = "mend.misnamed"_msg, .file = output_.path});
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
    ReadOptions options = reading_.options;
    if (!words_path_.empty() && std::filesystem::exists(words_path_)) options.words = club_words_in(words_path_);
    return required(mend(Input::from_bytes(log_), path_, options, answers_, console.language()), path_);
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
  ReadFlags reading_;
  Destination output_;
  std::string log_;
  std::vector<Answer> answers_;
};

}  // namespace

void mend_command(Command& command) {
  command.topic = Topic::Recording;
  command.examples = {"qalaa mend chat.txt -o table3.txt", "qalaa mend chat.zip -o table3.txt --words club-words.txt"};
  command.run = std::bind_front(&Mend::run, &command.flags.add<Mend>());
}

}  // namespace qalaa
