#include "cli/commands/record/dialogue.h"

#include <algorithm>
#include <filesystem>

#include "cli/framework/flags.h"
#include "replay/formats/notation/spelling.h"

namespace qalaa {
namespace {

constexpr std::ptrdiff_t moves_shown = 3;

bool is_one_of(std::string_view answer, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, folded_key(answer)) != words.end();
}

Phrase moves_in_words(const std::vector<Move>& moves, const Game& game, const Texts& texts) {
  if (moves.empty()) return texts.phrase("mend.no-move"_msg);
  const Spelling words(texts.language());
  std::vector<Phrase> each;
  for (const Move& move : moves) {
    const std::string name = game.seated().contains(move.player) ? game.seat(move.player).name : "";
    std::string text = words.move(move);
    if (!name.empty()) text.insert(words.player(move.player).size(), " (" + texts.quote(name).text + ")");
    each.push_back({text});
  }
  return texts.listing(each);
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

void MendDialogue::ask_all(Mending& mending, const std::string& file) {
  while (const std::optional<Question> question = answers_ ? mending.next_question() : std::nullopt) {
    const std::vector<Proposal> proposals = mending.proposals(*question);
    show(*question, proposals, mending.entry().game, file);
    std::optional<std::string> answer;
    do {
      answer = answer_to(console_.texts().say("mend.prompt"_msg));
    } while (answer && !take(*answer, *question, proposals, mending));
  }
}

void MendDialogue::show(const Question& question, const std::vector<Proposal>& proposals, const Game& game,
                        const std::string& file) {
  const Texts& texts = console_.texts();
  Problem problem = question.problem;
  problem.file = file;
  say("\n" + texts.problem(problem));
  const auto own = std::ranges::equal_range(game.moves, problem.place.line, {}, &LoggedMove::line);
  const auto show_moves = [&](MessageId id, auto first, auto last) {
    std::vector<Move> moves;
    for (; first != last; ++first) moves.push_back(first->move);
    if (!moves.empty()) say("  " + texts.say(id, {{"moves", moves_in_words(moves, game, texts)}}));
  };
  show_moves("mend.before"_msg, own.begin() - std::min(moves_shown, own.begin() - game.moves.begin()), own.begin());
  show_moves("mend.after"_msg, own.end(), own.end() + std::min(moves_shown, game.moves.end() - own.end()));
  for (std::size_t number = 0; const Proposal& proposal : proposals) {
    Args args{{"number", ++number}, {"moves", moves_in_words(proposal.moves, game, texts)}};
    if (!proposal.word.empty()) args.insert(args.end(), {{"word", proposal.word}, {"meaning", proposal.meaning}});
    say("  " + texts.say(proposal.word.empty() ? "mend.reading"_msg : "mend.reading-by-word"_msg, args));
  }
}

bool MendDialogue::take(const std::string& answer, const Question& question, const std::vector<Proposal>& proposals,
                        Mending& mending) {
  if (is_one_of(answer, {"l", "leave", "تاجيل"})) {
    mending.leave_open(question);
    return true;
  }
  if (const std::optional<std::uint64_t> number = whole_number(answer)) {
    if (*number == 0 || *number > proposals.size()) {
      say(console_.texts().say("mend.no-such-reading"_msg));
      return false;
    }
    mending.choose(question, proposals[*number - 1]);
    offer_to_remember(proposals[*number - 1]);
  } else if (is_one_of(answer, {"c", "chatter", "د", "دردشه"})) {
    mending.replace(question, {});
  } else if (answer.starts_with('+')) {
    mending.add_above(question, answer.substr(1));
  } else {
    mending.replace(question, {answer});
  }
  ++answered_;
  return true;
}

void MendDialogue::offer_to_remember(const Proposal& proposal) {
  if (proposal.word.empty() || words_path_.empty()) return;
  const std::optional<std::string> answer = answer_to(console_.texts().say(
      "mend.remember"_msg, {{"file", words_path_}, {"word", proposal.word}, {"meaning", proposal.meaning}}));
  if (!answer || !is_one_of(*answer, {"y", "yes", "ن", "نعم"})) return;
  std::string words = std::filesystem::exists(words_path_)
                          ? Input::open(words_path_).read_rest(max_game_bytes, {"limit.game-bytes"_msg})
                          : "";
  if (!words.empty() && !words.ends_with('\n')) words += '\n';
  OutputFile file(words_path_);
  file.write(words + proposal.word + " = " + proposal.meaning + "\n");
  file.finish();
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
