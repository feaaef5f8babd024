#include "replay/formats/sheet/mending.h"

#include <algorithm>

#include "replay/formats/notation/spelling.h"
#include "replay/formats/sheet/chat_voices.h"
#include "replay/formats/sheet/hearing.h"
#include "replay/formats/sheet/sheet.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

constexpr std::size_t most_proposals = 5;

std::vector<Move> moves_of_line(const Game& game, std::uint32_t line) {
  std::vector<Move> moves;
  for (const LoggedMove& logged : game.moves) {
    if (logged.line == line) moves.push_back(logged.move);
  }
  return moves;
}

// How much is wrong with a game, to put the likelier proposals first.
std::size_t wrongs_in(const Game& game) {
  if (!check_fit(game, game.rules)) return game.moves.size();
  const Judgement judgement = judge(game, game.rules);
  return judgement.findings.size() + (judgement.finished() ? 0 : 1);
}

// The new lines keep the old one's number.
void splice(SheetText& text, std::size_t index, std::size_t count, const std::vector<std::string>& texts) {
  const std::uint32_t number = text.lines.at(index).number;
  const auto start = text.lines.begin() + static_cast<std::ptrdiff_t>(index);
  auto place = text.lines.erase(start, start + static_cast<std::ptrdiff_t>(count));
  for (const std::string& added : texts) place = std::next(text.lines.insert(place, {number, added}));
  if (text.lines.empty()) text.lines.push_back({number});
  const auto heading = std::ranges::find(text.lines, std::optional(Word::Game), key_of);
  text.heading = heading == text.lines.end() ? std::nullopt
                                             : std::optional(static_cast<std::size_t>(heading - text.lines.begin()));
}

}  // namespace

Mending::Mending(SheetText text, std::shared_ptr<ClubWords> words, Language language)
    : text_(std::move(text)), original_(text_.lines), words_(std::move(words)), language_(language) {
  read();
}

void Mending::read() {
  entry_.clear();
  questions_ = read_sheet_game(text_, {.words = words_}, entry_);
}

std::optional<Question> Mending::next_question() const {
  const auto found = std::ranges::find_if(questions_, [this](const Question& question) {
    return !question.lines.empty() && !left_open_.contains(question.problem.place.line);
  });
  return found == questions_.end() ? std::nullopt : std::optional(*found);
}

std::vector<Proposal> Mending::proposals(const Question& question) const {
  const std::uint32_t line = question.problem.place.line;
  std::vector<Proposal> found;
  if (question.is_loose) {
    for (const Leaning leaning : {Leaning::Other, Leaning::AsWritten})
      found.push_back({.moves = moves_of_line(pass_through(text_, {.words = words_}, leaning).draft.game(), line),
                       .leaning = leaning});
    return found;
  }
  std::vector<std::pair<std::size_t, Proposal>> ranked;
  propose_words(question, ranked);
  if (std::vector<Move> as_read = moves_of_line(entry_.game, line); !as_read.empty())
    found.push_back({std::move(as_read)});
  if (ranked.empty()) propose_moves(question, ranked);
  std::ranges::stable_sort(ranked, {}, &std::pair<std::size_t, Proposal>::first);
  for (const auto& [wrongs, proposal] : ranked) {
    const bool is_new = std::ranges::find(found, proposal.moves, &Proposal::moves) == found.end();
    if (is_new && found.size() < most_proposals && wrongs <= ranked.front().first + 1) found.push_back(proposal);
  }
  return found;
}

// Tries each meaning for the word that is not known.
void Mending::propose_words(const Question& question, std::vector<std::pair<std::size_t, Proposal>>& ranked) const {
  const Args& args = question.problem.args;
  const auto word = std::ranges::find(args, "word", &Arg::name);
  if (word == args.end() || question.problem.id == "words.out-of-place"_msg) return;
  const Spelling words(language_);
  std::vector<std::string> meanings;
  meanings.reserve(all_actions.size() + every_castle_kind.size() + all_colours.size() + 1);
  for (const Action action : all_actions) meanings.push_back(words.word(action));
  for (const Kind kind : every_castle_kind) {
    if (entry_.game.rules.set_up.copies(kind) > 0) meanings.push_back(words.word(kind));
  }
  for (const Seat& seat : entry_.game.seats)
    meanings.push_back(seat.name.empty() ? words.word(seat.colour) : words.heading(Word::Player) + " " + seat.name);
  meanings.emplace_back(language_ == Language::Arabic ? "دردشة" : "chatter");

  const auto& unknown = std::get<std::string>(word->value);
  for (const std::string& meaning : meanings) {
    const auto taught = std::make_shared<ClubWords>(*words_);
    if (!taught->add(unknown + "=" + meaning)) continue;
    const SheetPass pass = pass_through(text_, {.words = taught}, Leaning::AsWritten);
    std::vector<Move> moves = moves_of_line(pass.draft.game(), question.problem.place.line);
    // To develop another's castle is to give, which is also tried.
    const auto is_gift = [](const Move& move) {
      return move.action == Action::Develop && move.castle.value_or(move.player) != move.player;
    };
    if (!moves.empty() && std::ranges::none_of(moves, is_gift))
      ranked.emplace_back(wrongs_in(pass.draft.game()), Proposal{std::move(moves), unknown, meaning});
  }
}

// Tries each single move in the line's place.
void Mending::propose_moves(const Question& question, std::vector<std::pair<std::size_t, Proposal>>& ranked) const {
  const std::uint32_t line = question.problem.place.line;
  Game tried = entry_.game;
  std::erase_if(tried.moves, [line](const LoggedMove& logged) { return logged.line == line; });
  const std::size_t without = wrongs_in(tried);
  const auto place = tried.moves.emplace(std::ranges::upper_bound(tried.moves, line, {}, &LoggedMove::line));
  for (const Move& move : every_plain_move(tried)) {
    place->move = move;
    if (const std::size_t wrongs = wrongs_in(tried); wrongs < without)
      ranked.emplace_back(2 * wrongs, Proposal{{move}});
  }
}

std::vector<std::string> Mending::written(const std::vector<Move>& moves) const {
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const Move& move : moves) texts.push_back(Spelling(language_).move(move));
  return texts;
}

void Mending::choose(const Question& question, const Proposal& proposal) {
  if (proposal.leaning) {
    const SheetPass pass = pass_through(text_, {.words = words_}, *proposal.leaning);
    for (auto line = question.lines.rbegin(); line != question.lines.rend(); ++line) {
      const bool came_twice = question.problem.id == "told.came-twice"_msg;
      for (std::size_t index = *line + (came_twice ? std::max<std::size_t>(repeated_lines(text_.lines, *line), 1) : 1);
           index-- > *line;)
        splice(text_, index, 1, written(moves_of_line(pass.draft.game(), text_.lines[index].number)));
    }
  } else {
    if (!proposal.word.empty()) static_cast<void>(words_->add(proposal.word + "=" + proposal.meaning));
    put_in_place_of(question.lines.front(), written(proposal.moves));
  }
  read();
}

void Mending::replace(const Question& question, const std::vector<std::string>& texts) {
  put_in_place_of(question.lines.front(), texts);
  read();
}

// Moves in the place of a correction must still take back the line that it corrected.
void Mending::put_in_place_of(std::size_t line, std::vector<std::string> texts) {
  const bool corrects =
      std::ranges::count(pass_through(text_, {.words = words_}, Leaning::AsWritten).retellings, line) > 0;
  if (corrects && !texts.empty() && word_of(tokens_of(texts.front())) != Word::Undo)
    texts.insert(texts.begin(), Spelling(language_).word(Word::Undo));
  splice(text_, line, 1, texts);
}

void Mending::add_above(const Question& question, const std::string& text) {
  splice(text_, question.lines.front(), 0, {text});
  read();
}

std::string Mending::text() const {
  if (entry_.readable()) return sheet_text(entry_.game, language_, original_);
  std::string text = text_.heading ? "" : Spelling(language_).heading(Word::Game) + ":\n";
  if (text_.defaults) {
    for (const SheetLine& line : *text_.defaults) text += line.source.text + "\n";
  }
  for (const Line& line : text_.lines) text += line.text + "\n";
  return text + "\n";
}

}  // namespace qalaa
