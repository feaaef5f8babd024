#include "cli/commands/record/dialogue.h"

#include <algorithm>
#include <filesystem>

#include "cli/framework/flags.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/formats/text/values.h"
#include "replay/host/files.h"

namespace qalaa {
namespace {

constexpr std::ptrdiff_t moves_shown = 3;

bool is_one_of(std::string_view answer, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, folded_key(answer)) != words.end();
}

Phrase in_words(std::span<const Move> moves, const Game& game, const Texts& texts) {
  return texts.quote(spelt_with_names(moves, game, texts.language()));
}

}  // namespace

MendDialogue::MendDialogue(Console& console, std::optional<Input> answers, std::string words_path, bool owns_output)
    : console_(console), words_path_(std::move(words_path)), owns_output_(owns_output) {
  if (answers) answers_.emplace(std::move(*answers));
}

void MendDialogue::say(const std::string& text) {
  if (owns_output_) {
    console_.write_line(text);
  } else {
    console_.note(text);
  }
}

std::optional<Answer> MendDialogue::ask(const Question& question, const Game& game, const std::string& file) {
  show(question, game, file);
  Answer answer{.line = question.problem.place.line, .original = question.problem.place.text};
  while (const std::optional<std::string> typed = answer_to(console_.texts().say("mend.prompt"_msg))) {
    if (is_one_of(*typed, {"l", "leave", "تاجيل"})) break;
    const std::optional<std::uint64_t> number = whole_number(*typed);
    if (number && (*number == 0 || *number > question.proposals.size())) {
      say(console_.texts().say("mend.no-such-reading"_msg));
      continue;
    }
    if (number) {
      const Proposal& proposal = question.proposals[*number - 1];
      answer.text = proposal.text;
      if (proposal.moves.size() == 1) offer_to_remember(question.new_word, proposal.moves.front().action);
    } else if (!is_one_of(*typed, {"c", "chatter", "د", "دردشه"})) {
      answer.above = typed->starts_with('+');
      answer.text = typed->substr(answer.above ? 1 : 0);
    }
    return answer;
  }
  return std::nullopt;
}

void MendDialogue::show(const Question& question, const Game& game, const std::string& file) {
  const Texts& texts = console_.texts();
  Problem problem = question.problem;
  problem.file = file;
  say("\n" + texts.problem(problem));
  const auto own = std::ranges::equal_range(game.moves, problem.place.line, {}, &LoggedMove::line);
  const auto show_moves = [&](MessageId id, auto first, auto last) {
    std::vector<Move> moves;
    for (; first != last; ++first) moves.push_back(first->move);
    if (!moves.empty()) say("  " + texts.say(id, {{"moves", in_words(moves, game, texts)}}));
  };
  show_moves("mend.before"_msg, own.begin() - std::min(moves_shown, own.begin() - game.moves.begin()), own.begin());
  show_moves("mend.after"_msg, own.end(), own.end() + std::min(moves_shown, game.moves.end() - own.end()));
  for (std::size_t number = 0; const Proposal& proposal : question.proposals)
    say("  " + texts.say("mend.reading"_msg, {{"number", ++number}, {"moves", texts.quote(proposal.shown)}}));
}

void MendDialogue::offer_to_remember(const std::string& word, Action action) {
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

std::optional<std::string> MendDialogue::answer_to(const std::string& prompt) {
  say(prompt);
  console_.finish();
  for (Line line; answers_ && answers_->next(line);) {
    if (!line.fault && !trimmed(line.text).empty()) return std::string(trimmed(line.text));
  }
  answers_.reset();
  return std::nullopt;
}

}  // namespace qalaa
