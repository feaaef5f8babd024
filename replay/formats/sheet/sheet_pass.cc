#include "replay/formats/sheet/sheet_pass.h"

#include <algorithm>

#include "replay/formats/sheet/asides.h"
#include "replay/formats/sheet/chat_voices.h"
#include "replay/formats/sheet/corrections.h"
#include "replay/formats/sheet/known_lines.h"
#include "replay/formats/sheet/sheet_scores.h"
#include "replay/formats/sheet/sheet_seats.h"
#include "replay/formats/notation/clauses.h"
#include "replay/formats/notation/seat_words.h"

namespace qalaa {
namespace {

class PassMaker {
 public:
  PassMaker(const SheetText& text, const ReadOptions& options, Leaning leaning)
      : text_(text), options_(options), leaning_(leaning), lines_(text.lines), pass_{Draft({}, options.words)} {}

  SheetPass run() {
    read_top();
    const Voices voices(lines_, draft().lexicon());
    for (index_ = 0; index_ < lines_.size(); ++index_) {
      if (lines_.is_done(index_)) continue;
      const Line& source = lines_.source(index_);
      draft().move_to(source.number, source.text);
      is_bystander_ = voices.is_bystander(source);
      if (source.warning) {
        draft().warn(*source.warning);
      } else if (source.fault || (!skips_repeat() && !read_known(source.text))) {
        read(lines_[index_]);
      }
    }
    apply_defaults(false);
    return std::move(pass_);
  }

 private:
  Draft& draft() { return pass_.draft; }
  Game& game() { return draft().game(); }
  LineSpan here() { return {index_, game().moves.size(), game().moves.size()}; }
  void note(const Result<>& step) { note_error(draft(), pass_.entry, step); }

  // The headings that the seats depend on, and then the seats.
  void read_top() {
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const Line& source = lines_.source(index);
      if (source.text.find(':') == std::string::npos) continue;
      const std::optional<Word> key = key_of(source);
      if (key) own_keys_.push_back(*key);
      if (key == Word::Hand || key == Word::Result) break;
      if (key != Word::Colours && key != Word::Rules) continue;
      if (key == Word::Rules && std::ranges::any_of(std::span(text_.lines).first(index), [](const Line& line) {
            return !key_of(line) && is_move(tokens_of(line.text), Lexicon());
          }))
        continue;
      draft().move_to(source.place());
      note(draft().give(*key, lines_[index].value));
      lines_.mark_done(index);
    }
    apply_defaults(true);
    top_ = std::max(read_seats(lines_, draft(), pass_.entry), text_.heading.value_or(0));
    if (!options_.seating || !text_.heading) return;
    if (const std::optional<Game> seating =
            options_.seating(read_value(lines_[*text_.heading].value, Tidying::Label).text))
      draft().fall_back_on(*seating);
  }

  void apply_defaults(bool settings) {
    if (!text_.defaults) return;
    for (const SheetLine& line : *text_.defaults) {
      const Word key = *line.heading;
      const bool has_own = label_for(key) != nullptr ? !(game().*label_for(key)).empty()
                                                     : std::ranges::find(own_keys_, key) != own_keys_.end();
      if (has_own || settings != (label_for(key) == nullptr)) continue;
      draft().move_to(line.source.place());
      note(draft().give(key, line.value));
      if (key == Word::Rules && game().rules != Rules{}) draft().warn("sheet.shared-rules"_msg);
    }
  }

  bool read_known(std::string_view text) {
    if (!draft().lexicon().keeps_keywords() || is_bystander_) return false;
    if (const std::optional<TypedMove> typed = known_move(text)) {
      play({&*typed, 1}, "");
      return true;
    }
    return game().moves.empty() && deal_known_cards(text, draft());
  }

  void read(const SheetLine& line) {
    // A form has more numbered lines than it needs.
    const bool is_number =
        line.tokens.size() == 1 && line.tokens.front().type == Token::Type::Number && line.value.ends_with('.');
    if (line.is_empty() || is_number || scores_.read_headed(index_)) return;
    const Result<std::optional<LineEffect>> effect = read_set_up(line, draft(), draft().seats() > 0);
    if (!effect) note(tl::unexpected(effect.error()));
    if (!effect || *effect || read_plain_move(line)) return;

    const Pieces pieces = draft().lexicon().likeliest(line.tokens);
    const bool is_tagged = is_tag(line, draft());
    if (is_tagged && (line.key->starts_with('"') || !game().moves.empty()) &&
        (line.key->starts_with('"') || pieces.empty() ||
         !pieces.front().is_any(Word::Correction, Word::Undo, Word::Result))) {
      add_tag(line, draft());
    } else if (!is_bystander_ && game().moves.empty() && index_ >= top_ - std::min<std::size_t>(top_, 6) &&
               read_order(pieces, draft())) {
      return;
    } else if (!scores_.read_bare(index_, is_bystander_) && !read_correction(line)) {
      read_told(line, pieces, is_tagged);
    }
  }

  bool read_plain_move(const SheetLine& line) {
    const bool is_question =
        line.source.is_from_chat() && !line.tokens.empty() && line.tokens.back().type == Token::Type::Unseen;
    const Result<TypedMove> typed = read_move(line.tokens, draft().lexicon());
    if (!typed || typed->is_everyday) return false;
    if (is_question && is_bystander_) return false;
    // "Sara blocks Tom's attack" may be all that is said of the attack.
    const bool names_attack = typed->move.action == Action::Defend &&
                              std::ranges::any_of(draft().lexicon().skim(line.tokens),
                                                  [](const Piece& piece) { return piece.is(Action::Attack); });
    const bool implies_attack = names_attack && !Scene{draft().position()}.is_open();
    if (!line.key && line.note.empty() && !names_attack) remember_move(line, *typed, draft().lexicon());
    const LineSpan span = play({&*typed, 1}, line.note);
    if (is_question || is_bystander_ || implies_attack) pass_.unsure.push_back({span, Trust::Assumed});
    return true;
  }

  Scene scene_in(Draft& so_far) {
    Scene now = Scene::after(so_far.game().moves, so_far.position());
    now.teller = teller_of(lines_.source(index_), so_far);
    return now;
  }

  void read_told(const SheetLine& line, const Pieces& pieces, bool is_tagged) {
    const std::optional<Trust> undone = is_bystander_ ? std::nullopt : undo_for(pieces);
    const Scene before = scene_in(draft());
    Result<Telling> told = read_around_asides(line.tokens, draft().lexicon(), before);
    // "First round, all Salam: Tom, Sara, …" is no tag.
    is_tagged = is_tagged && !(told && told->moves.size() > 2 && game().moves.empty());
    const Trust least = is_bystander_ || is_tagged || index_ < top_ ? Trust::Everyday : Trust::Partial;
    const bool corrects = !undone && std::ranges::any_of(pieces, [](const Piece& piece) {
      return piece.is_any(Word::Undo, Word::Correction);
    });
    if (told && told->trust <= least && !corrects && !(undone && restates_undone(line, *told))) {
      told->doubt_all(std::max(undone.value_or(Trust::Plain), is_bystander_ ? Trust::Assumed : Trust::Plain));
      if (undone) pass_.retellings.push_back(index_);
      play(*told, line.note);
    } else if (undone) {
      const bool says_more =
          std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat() || piece.is(Word::Unknown); });
      if (says_more || undone != Trust::Plain) pass_.unsure.push_back({here(), Trust::Assumed});
    } else if (is_tagged) {
      add_tag(line, draft());
    } else if (!game().moves.empty() && read_told_seats(line.source.text, Lexicon()).size() > 2 && !is_bystander_) {
      note(refusal("draft.late-seat"_msg));
    } else {
      leave_unread(line, before, told ? Problem{"words.no-action"_msg} : told.error());
    }
  }

  // Below the whole result, a line that names nobody matters only as a correction: a short one, or one with a number.
  bool is_signature(const SheetLine& line, Likeness likeness) {
    constexpr std::size_t longest_correction = 4;
    const bool has_number = std::ranges::count(line.tokens, Token::Type::Number, &Token::type) > 0;
    return game().result.size() == game().seats.size() && !game().moves.empty() &&
           game().result.back().line > game().moves.back().line &&
           (likeness != Likeness::Correction || (line.tokens.size() > longest_correction && !has_number)) &&
           std::ranges::none_of(draft().lexicon().likeliest(line.tokens), is_person);
  }

  void leave_unread(const SheetLine& line, const Scene& during, Problem problem) {
    Likeness likeness = is_bystander_ ? Likeness::SmallTalk : likeness_of(line, draft().lexicon(), during);
    const bool is_title = likeness == Likeness::Remark && (game().moves.empty() || !game().result.empty());
    if (!resembles_move(line.tokens, draft().lexicon())) {
      if (is_title) likeness = Likeness::Chatter;
      if (index_ < top_ || is_signature(line, likeness)) likeness = Likeness::SmallTalk;
    }
    problem = likelier_cause(line, draft(), std::move(problem));
    problem.place = draft().place();
    pass_.unread.push_back({here(), likeness, std::move(problem)});
    const bool is_undoable =
        likeness > Likeness::Chatter || (likeness == Likeness::Chatter && !line.source.is_from_chat());
    if (is_undoable && likeness != Likeness::Correction) history_.push_back(here());
  }

  void play(const Telling& told, std::string_view comment) {
    const LineSpan line = play(told.moves, comment);
    const auto place_of = [&line](std::size_t move) { return line.first + std::min(move, line.end - line.first); };
    if (told.moves.size() > 1) pass_.unsure.push_back({line, Trust::Plain});
    for (const Guess& guess : told.guesses) {
      pass_.unsure.push_back({{index_, place_of(guess.first), place_of(guess.end)},
                              guess.trust,
                              guess.trust == Trust::Partial ? told.unknown : ""});
    }
  }

  LineSpan play(std::span<const TypedMove> moves, std::string_view comment) {
    LineSpan span = here();
    if (!moves.empty()) scores_.play_goes_on();
    for (const TypedMove& typed : moves) {
      const std::vector<Move> other =
          typed.looseness == Looseness::None ? std::vector<Move>() : typed.other_reading(draft().position());
      pass_.has_loose = pass_.has_loose || !other.empty();
      if (other.empty() || leaning_ == Leaning::AsWritten) {
        note(draft().play(typed, &typed == &moves.back() ? comment : ""));
        continue;
      }
      Swap swap{here(), typed.looseness, {typed.made_in(draft().position())}};
      for (const Move& move : other) note(draft().play({.move = move}, ""));
      swap.at.end = game().moves.size();
      pass_.swaps.push_back(std::move(swap));
    }
    span.end = game().moves.size();
    if (!moves.empty()) history_.push_back(span);
    return span;
  }

  // Tells the line above again, if this one mends a word of it.
  bool read_correction(const SheetLine& line) {
    if (is_bystander_ || history_.empty() || history_.back().first == history_.back().end) return false;
    const std::optional<Tokens> mended = mended_by(line, lines_[history_.back().line], draft().lexicon());
    if (!mended) return false;
    Draft before = draft();
    while (before.game().moves.size() > history_.back().first) note(before.take_back());
    Result<Telling> told = read_around_asides(*mended, before.lexicon(), scene_in(before));
    if (!told || told->moves.empty()) return false;
    take_back_line();
    pass_.retellings.push_back(index_);
    told->doubt_all(Trust::Partial);
    play(*told, line.note);
    return true;
  }

  // Takes back the line above if this one starts by saying so, and returns how sure that is.
  std::optional<Trust> undo_for(const Pieces& pieces) {
    std::optional<Trust> trust;
    int unknown = 0;
    for (const Piece& piece : pieces) {
      if (piece.seat() || (is_verb(piece) && !piece.is_any(Word::No, Word::Yes))) break;
      if (piece.is(Word::Hedge) || (piece.is(Word::Unknown) && ++unknown > 2)) return std::nullopt;
      if (piece.is(Word::Undo)) trust = piece.is_listed ? Trust::Plain : Trust::Assumed;
      if (piece.is(Word::Correction) && !trust) trust = Trust::Partial;
    }
    const bool tells_move = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat().has_value(); }) &&
                            std::ranges::any_of(pieces, is_verb);
    if (trust == Trust::Partial &&
        (history_.empty() || history_.back().end - history_.back().first != 1 || !tells_move))
      return std::nullopt;
    // Nothing else in a game would show that a score was taken back by "don't forget the milk".
    const bool says_no_more = std::ranges::all_of(pieces, [](const Piece& piece) {
      return piece.is_any(Word::Undo, Word::Oops, Word::No, Word::Filler, Word::Break, Word::Points, Word::Result);
    });
    if (trust == Trust::Assumed && !says_no_more && !tells_move && !game().result.empty()) return std::nullopt;
    if (trust && history_.empty()) {
      if (trust != Trust::Plain) return std::nullopt;
      note(refusal("draft.nothing-to-undo"_msg));
    } else if (trust) {
      take_back_line();
    }
    return trust;
  }

  void take_back_line() {
    const LineSpan above = history_.back();
    history_.pop_back();
    undone_.clear();
    for (std::size_t move = above.first; move < above.end; ++move) undone_.push_back(game().moves[move].move);
    while (game().moves.size() > above.first) note(draft().take_back());
    const std::uint32_t number = lines_.source(above.line).number;
    const auto is_above = [&above](const auto& noted) { return noted.at.line == above.line; };
    std::erase_if(pass_.unread, is_above);
    std::erase_if(pass_.unsure, is_above);
    std::erase_if(pass_.swaps, is_above);
    std::erase_if(game().result, [number](const Claim& claim) { return claim.line == number; });
    std::erase_if(pass_.entry.errors, [number](const Problem& problem) { return problem.place.line == number; });
  }

  // "Undo Priya's discard" names the move that goes, and plays none.
  bool restates_undone(const SheetLine& line, const Telling& told) const {
    const auto is_same = [](const TypedMove& typed, const Move& move) {
      return typed.move.player == move.player && typed.move.action == move.action;
    };
    const bool runs_on = std::ranges::none_of(TokenSpan(line.tokens).subspan(1), [](const Token& token) {
      return token.after_pause || token.type == Token::Type::Comma;
    });
    return told.moves.empty() || (runs_on && std::ranges::equal(told.moves, undone_, is_same));
  }

  // A phone may send a message twice. Its moves count twice, unless this pass leans the other way and they are fouls.
  bool skips_repeat() {
    const std::size_t length = repeated_lines(text_.lines, index_);
    if (length == 0 || history_.empty() || history_.back().line + length < index_) return false;
    const auto first =
        std::ranges::find_if(history_, [&](const LineSpan& span) { return span.line + length >= index_; });
    Position position = draft().position();
    std::vector<Move> again;
    bool has_fault = false;
    for (const LoggedMove& logged : std::span(game().moves).subspan(first->first)) {
      again.push_back(logged.move);
      has_fault = has_fault || !check_fit(logged.move, 0, everybody, game().rules.set_up) ||
                  !position.play(logged.move).faults.empty();
    }
    pass_.has_loose = pass_.has_loose || has_fault;
    if (!has_fault || leaning_ == Leaning::AsWritten) return false;
    pass_.swaps.push_back({here(), Looseness::None, std::move(again)});
    index_ += length - 1;
    return true;
  }

  const SheetText& text_;
  const ReadOptions& options_;
  Leaning leaning_;
  SheetLines lines_;
  SheetPass pass_;
  std::vector<Word> own_keys_;
  std::size_t top_ = 0;  // How many lines stand above the last seat or `game:`.
  std::size_t index_ = 0;
  bool is_bystander_ = false;
  std::vector<LineSpan> history_;  // The lines that `undo` can take back.
  std::vector<Move> undone_;
  ScoreReader scores_{lines_, pass_, history_};
};

}  // namespace

SheetPass pass_through(const SheetText& text, const ReadOptions& options, Leaning leaning) {
  return PassMaker(text, options, leaning).run();
}

}  // namespace qalaa
