#include <algorithm>

#include "replay/formats/sheet/sheet.h"
#include "replay/formats/sheet/sheet_line.h"
#include "replay/formats/typed_game.h"

namespace qalaa {
namespace {

using Lines = std::vector<SheetLine>;

// Above a `game:` line, only words that plainly make a move are one. With no such line, a move that is
// mistyped throughout must not pass for a title either.
bool may_be_move(const SheetLine& line, const Lexicon& lexicon, bool above_heading) {
  if (line.source.fault || resembles_move(line.tokens, lexicon) || sole_keyword(line.tokens) == Meaning(Word::Undo))
    return true;
  if (line.tokens.empty()) return false;
  const Pieces known = lexicon.skim(line.tokens);
  const bool numbered = line.tokens.front().type == Token::Type::Number && line.tokens.front().number < 1000;
  const auto is_of_play = [](const Meaning& meaning) {
    return std::holds_alternative<Action>(meaning) || std::holds_alternative<Colour>(meaning);
  };
  if (above_heading && !numbered) return false;
  if (std::ranges::any_of(known, [](const Piece& piece) { return piece.seat() || piece.as<Action>() != nullptr; }))
    return true;
  return !above_heading && std::ranges::any_of(line.tokens, [&](const Token& token) {
    return token.type == Token::Type::Unseen ||
           (token.type == Token::Type::Word && token.folded.size() > 2 && nearest_word(token, is_of_play).edits <= 1);
  });
}

// The lines of one game, read in the order that lets each use what the others define.
class SheetGame {
 public:
  SheetGame(const Lines& lines, LogEntry& entry) : lines_(lines), done_(lines.size()), entry_(entry) {}

  void read(const Lines& defaults) {
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      if (lines_[index].heading == Word::Colours) apply(index);
    }
    apply_defaults(defaults, true);
    read_seats();
    skip_titles();
    for (std::size_t index = 0; index < lines_.size(); ++index) apply(index);
    apply_defaults(defaults, false);
    hand_over(draft_, entry_);
  }

 private:
  void read_seats() {
    const auto first_move = std::ranges::find_if(lines_, [this](const SheetLine& line) {
      return !line.heading && !line.key && resembles_move(line.tokens, draft_.lexicon());
    });
    more_seats_ = std::any_of(lines_.begin(), first_move,
                              [this](const SheetLine& line) { return gives_seat(line, draft_, false); });
    for (std::size_t index = 0; index < static_cast<std::size_t>(first_move - lines_.begin()); ++index) {
      const SheetLine& line = lines_[index];
      if (gives_seat(line, draft_, more_seats_)) {
        apply(index);
      } else if (!line.heading && !(line.key && line.key->starts_with('"')) && is_move(line.tokens, draft_.lexicon())) {
        break;
      }
    }
  }

  void skip_titles() {
    std::size_t last_heading = 0;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      if (lines_[index].heading == Word::Game || (done_[index] && !lines_[index].heading)) last_heading = index;
    }
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const SheetLine& line = lines_[index];
      if (line.key || line.heading) {
        if (!line.heading && !done_[index] && index > last_heading && resembles_move(line.tokens, draft_.lexicon()))
          break;
        continue;
      }
      if (may_be_move(line, draft_.lexicon(), index < last_heading)) break;
      // Below the first heading, words without a colon may be a heading that lost it.
      const bool at_top = std::none_of(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(index),
                                       [](const SheetLine& above) { return above.heading == Word::Game; });
      const Pieces first = draft_.lexicon().skim(TokenSpan(line.tokens).first(1));
      const bool lost_colon = !first.empty() && (first.back().is(Word::Rules) || first.back().is(Word::Hand) ||
                                                 first.back().is(Word::Seat));
      if (!at_top || (lost_colon && lines_[last_heading].heading != Word::Game)) break;
      done_[index] = true;
      draft_.move_to(line.source.place());
      if (index >= last_heading) draft_.warn("sheet.title"_msg);
    }
  }

  void apply(std::size_t index) {
    if (done_[index]) return;
    done_[index] = true;
    const SheetLine& line = lines_[index];
    if (in_result_ && continues_result(line)) return;
    in_result_ = line.heading == Word::Result;
    if (ended_ && !line.key && !line.heading && !may_be_move(line, draft_.lexicon(), false)) {
      draft_.move_to(line.source.place());
      draft_.warn("sheet.title"_msg);
      return;
    }
    attempt(draft_, entry_, [&] {
      const LineEffect effect = apply_line(line, draft_, more_seats_);
      // Read on, the moves of a second game would all be fouls.
      if (effect == LineEffect::Move && std::exchange(ended_, false)) throw Failure("sheet.move-after-result"_msg);
      if (effect == LineEffect::Result) ended_ = !draft_.game().moves.empty() && !draft_.game().result.empty();
    });
  }

  // A result may be a list below its heading, one player to a line.
  bool continues_result(const SheetLine& line) {
    if (line.heading || line.source.fault) return false;
    const auto is_number = [](const Token& token) { return token.type == Token::Type::Number; };
    if (std::ranges::none_of(line.tokens, is_number)) return false;
    try {
      draft_.move_to(line.source.place());
      draft_.add_result(line.tokens);
    } catch (const Failure&) {
      return false;
    }
    ended_ = !draft_.game().moves.empty();
    return true;
  }

  void apply_defaults(const Lines& defaults, bool colours) {
    for (const SheetLine& line : defaults) {
      const bool has_own = std::ranges::find(lines_, line.heading, &SheetLine::heading) != lines_.end();
      if (has_own || colours != (line.heading == Word::Colours)) continue;
      draft_.move_to(line.source.place());
      attempt(draft_, entry_, [&] { draft_.set(*line.heading, line.value); });
      if (line.heading == Word::Rules && draft_.game().rules != Rules{}) draft_.warn("sheet.shared-rules"_msg);
    }
  }

  const Lines& lines_;
  std::vector<bool> done_;
  LogEntry& entry_;
  Draft draft_;
  bool more_seats_ = false;
  bool in_result_ = false;
  bool ended_ = false;
};

class SheetReader final : public LogReader {
 public:
  explicit SheetReader(std::unique_ptr<LineSource> lines) : lines_(std::move(lines)) {}

  bool next(LogEntry& entry) override {
    Lines lines;
    GameSize size;
    gather(lines, size);
    if (std::exchange(at_top_, false) && next_game_ && !size.excess() && is_preamble(lines)) {
      keep_defaults(lines);
      gather(lines, size);
    }
    if (lines.empty()) return false;
    const auto heading = std::ranges::find(lines, std::optional(Word::Game), &SheetLine::heading);
    entry.place.line = (heading == lines.end() ? lines.front() : *heading).source.number;
    if (size.excess()) {
      if (heading != lines.end()) entry.game.id = read_value(heading->value, Tidying::Label).text;
      entry.errors.push_back(*size.excess());
      return true;
    }
    SheetGame(lines, entry).read(defaults_);
    // Some other text file is not an unfinished game.
    const bool has_substance =
        heading != lines.end() || !entry.readable() || !entry.game.moves.empty() || entry.game.seats != Game{}.seats ||
        std::ranges::any_of(lines, [](const SheetLine& line) { return gives_seat(line, Draft(), true); });
    if (!has_substance) entry.warnings.clear();
    return has_substance || next_game_;
  }

 private:
  // Adds the lines up to the next `game:`.
  void gather(Lines& lines, GameSize& size) {
    if (next_game_) lines.push_back(*std::exchange(next_game_, std::nullopt));
    lines_->found_game();
    for (Line source; size.naming_excess([&] { return lines_->next(source); });) {
      // Past a limit, only the next game matters.
      if (size.excess() && source.text.find(':') == std::string::npos) continue;
      SheetLine line(std::exchange(source, {}));
      if (line.heading == Word::Game && !lines.empty()) {
        next_game_ = std::move(line);
        return;
      }
      if (!line.is_empty() && size.admit(line.source.text.size(), line.source.place()))
        lines.push_back(std::move(line));
    }
  }

  static bool is_preamble(const Lines& lines) {
    Draft draft;
    return std::ranges::none_of(lines, [&draft](const SheetLine& line) {
      if (line.heading) return line.heading == Word::Result || (line.heading == Word::Game && line.key);
      if (!gives_seat(line, draft, true)) return may_be_move(line, draft.lexicon(), true);
      LogEntry ignored;
      attempt(draft, ignored, [&] { apply_line(line, draft, true); });
      return false;
    });
  }

  // Headings above the first game stand for every game that has none of its own.
  void keep_defaults(Lines& lines) {
    const auto is_default = [](const SheetLine& line) {
      return line.heading &&
             (label_for(*line.heading) != nullptr || line.heading == Word::Rules || line.heading == Word::Colours);
    };
    std::erase_if(lines, [](const SheetLine& line) { return line.heading == Word::Game; });
    std::ranges::copy_if(lines, std::back_inserter(defaults_), is_default);
    std::erase_if(lines, is_default);
  }

  std::unique_ptr<LineSource> lines_;
  std::optional<SheetLine> next_game_;
  Lines defaults_;
  bool at_top_ = true;
};

}  // namespace

std::unique_ptr<LogReader> read_sheet(std::unique_ptr<LineSource> lines, const ReadOptions& /*options*/) {
  return std::make_unique<SheetReader>(std::move(lines));
}

std::unique_ptr<LogReader> read_sheet(Input input) {
  return read_sheet(std::make_unique<LineReader>(std::move(input)), {});
}

}  // namespace qalaa
