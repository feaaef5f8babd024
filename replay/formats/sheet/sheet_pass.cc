#include "replay/formats/sheet/sheet_pass.h"

#include <algorithm>

#include "replay/formats/sheet/asides.h"
#include "replay/formats/sheet/chat_voices.h"
#include "replay/formats/sheet/known_lines.h"
#include "replay/formats/sheet/sheet_seats.h"
#include "replay/notation/claim_words.h"
#include "replay/notation/clauses.h"
#include "replay/notation/seat_words.h"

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
      play({&*typed, 1}, Trust::Plain, "", "");
      return true;
    }
    return game().moves.empty() && deal_known_cards(text, draft());
  }

  void read(const SheetLine& line) {
    // A form has more numbered lines than it needs.
    const bool is_number =
        line.tokens.size() == 1 && line.tokens.front().type == Token::Type::Number && line.value.ends_with('.');
    if (line.is_empty() || is_number) return;
    const bool is_score = line.heading == Word::Result || (line.heading == Word::Points && !game().moves.empty());
    const bool was_in_result = std::exchange(in_result_, is_score);
    if (is_score) {
      read_result(line);
      return;
    }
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
    } else if (!read_scores(line, was_in_result)) {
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
    play({&*typed, 1}, is_question || is_bystander_ || implies_attack ? Trust::Assumed : Trust::Plain, "", line.note);
    return true;
  }

  Scene scene() {
    Scene now = Scene::after(game().moves, draft().position());
    const std::string& sender = lines_.source(index_).sender;
    for (const Piece& piece : draft().lexicon().likeliest(tokens_of(sender))) {
      if (piece.as<Named>() != nullptr && !piece.likeness) now.teller = piece.seat();
    }
    for (const Seat& seat : game().seats) {
      const Pieces name = Lexicon().likeliest(tokens_of(seat.name));
      if (std::ranges::any_of(name, [](const Piece& piece) { return piece.is(Word::Me) && piece.typed.size() > 1; }))
        now.teller = seat.colour;
    }
    return now;
  }

  void read_told(const SheetLine& line, const Pieces& pieces, bool is_tagged) {
    const std::optional<Trust> undone = is_bystander_ ? std::nullopt : undo_for(pieces);
    const Scene before = scene();
    const Result<Telling> told = read_around_asides(line.tokens, draft().lexicon(), before);
    const Trust least = is_bystander_ || is_tagged || index_ < top_ ? Trust::Everyday : Trust::Partial;
    const bool corrects = !undone && std::ranges::any_of(pieces, [](const Piece& piece) {
      return piece.is_any(Word::Undo, Word::Correction);
    });
    if (told && told->trust <= least && !corrects && !(undone && restates_undone(line, *told))) {
      const Trust trust =
          std::max({told->trust, undone.value_or(Trust::Plain), is_bystander_ ? Trust::Assumed : Trust::Plain});
      play(told->moves, trust, told->unknown, line.note);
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

  void leave_unread(const SheetLine& line, const Scene& during, Problem problem) {
    Likeness likeness = is_bystander_ ? Likeness::SmallTalk : likeness_of(line, draft().lexicon(), during);
    const bool is_title =
        index_ < top_ || (likeness == Likeness::Remark && (game().moves.empty() || !game().result.empty()));
    if (is_title && !resembles_move(line.tokens, draft().lexicon())) likeness = std::min(likeness, Likeness::Chatter);
    problem = likelier_cause(line, draft(), std::move(problem));
    problem.place = draft().place();
    pass_.unread.push_back({here(), likeness, std::move(problem)});
    const bool is_undoable =
        likeness > Likeness::Chatter || (likeness == Likeness::Chatter && !line.source.is_from_chat());
    if (is_undoable && likeness != Likeness::Correction) history_.push_back(here());
  }

  void play(std::span<const TypedMove> moves, Trust trust, const std::string& unknown, std::string_view comment) {
    LineSpan span = here();
    if (!moves.empty()) leave_result();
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
    if (trust != Trust::Plain) pass_.unsure.push_back({span, trust, unknown});
    if (!moves.empty()) history_.push_back(span);
  }

  // Scores that play goes on from were only the scores so far. Below a result, the moves would be another game's.
  void leave_result() {
    in_result_ = false;
    if (std::exchange(has_ended_, false)) note(refusal("sheet.move-after-result"_msg));
    if (running_scores_)
      game().result.resize(std::min(game().result.size(), *std::exchange(running_scores_, std::nullopt)));
  }

  void read_result(const SheetLine& line) {
    const std::size_t before = game().result.size();
    const Result<> plain = draft().claim(line.value_tokens());
    if (!plain) {
      const Result<ToldClaims> told = read_told_claims(line.value_tokens(), draft().lexicon());
      const bool has_digits = std::ranges::count(line.value_tokens(), Token::Type::Number, &Token::type) > 0;
      if (told && (!told->has_unknown || has_all_numbers(line, *told))) {
        add_claims(told->claims);
      } else if (has_digits || line.value_tokens().front().type == Token::Type::Unseen) {
        note(plain);
      }
    }
    if (line.heading == Word::Points && !running_scores_) running_scores_ = before;
    has_ended_ = line.heading == Word::Result && !game().moves.empty() && !game().result.empty();
  }

  static bool has_all_numbers(const SheetLine& line, const ToldClaims& told) {
    return std::cmp_less_equal(std::ranges::count(line.tokens, Token::Type::Number, &Token::type), told.claims.size());
  }

  // A result needs no heading, and may be a list with one player to a line.
  bool read_scores(const SheetLine& line, bool was_in_result) {
    if (game().moves.empty() && !was_in_result) return false;
    const Result<ToldClaims> told = read_told_claims(line.tokens, draft().lexicon());
    if (!told) return false;
    const bool is_over = draft().position().hands().holders().empty();
    const bool is_clear = told->claims.size() > 1 || told->announced ||
                          (!told->has_unknown && (was_in_result || is_over || running_scores_ || starts_score_list()));
    if (!is_clear || (is_bystander_ && (!is_over || game().result.size() == game().seats.size()))) return false;
    if (!running_scores_ && !has_ended_ && !was_in_result) running_scores_ = game().result.size();
    add_claims(told->claims);
    if (told->has_unknown && told->claims.size() < 3) pass_.unsure.push_back({here(), Trust::Partial});
    has_ended_ = has_ended_ || (was_in_result && !running_scores_ && !game().moves.empty());
    in_result_ = true;
    return true;
  }

  // "Tom: 8" above "Sara: 15" is a score even where a move is missing.
  bool starts_score_list() {
    const auto is_score = [this](std::size_t index) {
      if (index >= lines_.size() || !read_told_claims(lines_[index].tokens, draft().lexicon())) return false;
      const Pieces pieces = draft().lexicon().likeliest(lines_[index].tokens);
      return pieces.front().seat() && std::ranges::none_of(pieces, is_verb);
    };
    return is_score(index_) && is_score(index_ + 1);
  }

  void add_claims(const std::vector<Claim>& claims) {
    const std::uint32_t line = draft().place().line;
    for (const Claim& claim : claims) {
      const auto earlier = std::ranges::find(game().result, claim.player, &Claim::player);
      if (earlier == game().result.end()) {
        game().result.push_back({claim.player, claim.points, line});
      } else if (earlier->points != claim.points) {
        note(refusal("told.two-scores"_msg,
                     {{"colour", claim.player}, {"first", earlier->points}, {"second", claim.points}}));
      }
    }
    history_.push_back(here());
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
  bool in_result_ = false;
  bool has_ended_ = false;
  std::optional<std::size_t> running_scores_;  // Where the claims start that a later move would void.
};

}  // namespace

SheetPass pass_through(const SheetText& text, const ReadOptions& options, Leaning leaning) {
  return PassMaker(text, options, leaning).run();
}

}  // namespace qalaa
