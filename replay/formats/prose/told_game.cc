#include "replay/formats/prose/told_game.h"

#include <set>

#include "replay/formats/prose/grammar.h"
#include "replay/formats/prose/rivals.h"
#include "replay/formats/prose/seats.h"
#include "replay/formats/prose/telling.h"
#include "replay/formats/prose/top.h"
#include "replay/formats/prose/voices.h"
#include "replay/formats/prose/whole_game.h"
#include "replay/formats/typed_game.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

// As in "*safw" and "safw*". A star and a space are a bullet.
bool is_starred(std::string_view text) {
  text = trimmed(text);
  return (text.starts_with('*') && !text.starts_with("* ")) != text.ends_with('*');
}

// Outside a chat, `>` may be a bullet. After a space, `?` is a card that was not seen only where a card is wanted.
bool may_quote_or_ask(std::string_view text, Action last) {
  if (text.starts_with('>') || text.starts_with('"') || text.starts_with("“") || text.starts_with("«")) return true;
  return (text.ends_with(" ?") || text.ends_with(" ؟")) && last != Action::Hit && last != Action::Salam &&
         text.find('#') == std::string_view::npos &&
         !has(Lexicon().skim(tokens_of(text)), Word::With, Word::Slot, Word::Card);
}

// "3. Tom salam" has one, and "2 naqsh gone" has none.
std::optional<int> take_line_number(TermSpan& terms) {
  if (has_only(terms, is_number, Word::Break) || terms.size() < 2 || terms.front().token->type != Token::Type::Number ||
      !is_number(terms.front()))
    return std::nullopt;
  const bool starts_move = terms[1].is(is_seat, Cue::Everybody) && has(terms, is_verb, Cue::Too);
  if (terms[1].gap == Gap::None && !starts_move) return std::nullopt;
  const int number = *terms.front().as<int>();
  terms = terms.subspan(1);
  return number;
}

class GameReader {
 public:
  // `chatter` has the places of the lines that are to be taken for it.
  GameReader(const SheetText& text, const ReadOptions& options, LogEntry& entry, const std::set<std::size_t>& chatter)
      : lines_(text.lines), entry_(entry), draft_({}, options.words), top_(read_top(text, options, draft_, entry)) {
    read_.reserve(lines_.size());
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const std::size_t first = game().moves.size();
      if (!chatter.contains(index)) {
        read_line(index);
      } else {
        read_.push_back({index, first, first, false, {{Doubt::Real, {"told.assumed"_msg}, first, first}}, true});
      }
    }
    // Scores above the moves may be another game's, unless none are below.
    const bool has_own = !game().result.empty();
    for (const auto& [index, scores] : top_.scores) {
      line_ = {.index = index, .first = game().moves.size(), .end = game().moves.size()};
      if (!has_own || key_of(source()) == Word::Result) add_claims(scores);
      read_.push_back(std::move(line_));
    }
    give_default_labels(text, draft_);
  }

  std::vector<OpenLine> finish() {
    for (ReadLine& line : read_) settle_scores(line.guesses);
    const bool has_seats = draft_.seats() > 0;
    if (draft_.has_borrowed_seats()) {
      std::vector<std::string_view> texts;
      for (const Line& line : lines_) texts.emplace_back(line.text);
      entry_.other_names = other_names_in(texts, draft_);
    }
    hand_over(draft_, entry_);
    // "I" is no name, and would make one player of all who write so.
    for (Seat& seat : entry_.game.seats) {
      if (top_.own_seat && seat.colour == top_.own_seat->colour && means_me(seat.name)) seat.name.clear();
    }
    // With no other move, these were surely not meant as comments.
    const auto is_hashed = [](const Line& line) { return is_numbered_by_hash(trimmed(line.text)); };
    const auto hashed = entry_.game.moves.empty() ? std::ranges::find_if(lines_, is_hashed) : lines_.end();
    if (has_seats && hashed != lines_.end()) entry_.errors.push_back({"sheet.hash-number"_msg, {}, hashed->place()});
    const Game& whole = entry_.game;
    if (const Line* start = entry_.readable() ? start_of_another_game(whole, breaks_) : nullptr) {
      entry_.errors.push_back({"told.another-game"_msg, {}, start->place()});
      return {};
    }
    // A reply stands above the mail that it goes on from.
    ask("told.around-seats"_msg, top_.end, [&] { return is_played_around(whole, lines_[top_.end].number); });
    if (const LoggedMove* early = entry_.readable() ? move_out_of_order(whole, numbers_) : nullptr)
      ask_at("told.numbers"_msg, early->line);
    ask("told.order"_msg, top_.end, [&] { return top_.is_order_assumed && suits_another_order(whole, false); });
    std::vector<OpenLine> open = ask_or_warn(read_, lines_, has_seats, entry_);
    if (const Claim* first = entry_.readable() ? first_of_places(whole) : nullptr)
      ask_at("told.places"_msg, first->line);
    // These lines may as well be the first move, so their questions come last.
    if (!top_.doubts_order) top_.doubts_order = seat_said_to_open(top_, lines_, whole);
    ask("told.order"_msg, top_.doubts_order, [&] { return suits_another_order(whole, true); });
    ask("told.rule"_msg, doubts_rules_, [&] { return wrong_scores_in(whole) > 0; });
    return open;
  }

 private:
  // Asks about a line that casts doubt on the whole game, if nothing else is asked and a finding rests on it.
  void ask(MessageId question, std::optional<std::size_t> index, const auto& matters) {
    if (index && entry_.readable() && matters()) entry_.errors.push_back({question, {}, lines_[*index].place()});
  }

  void ask_at(MessageId question, std::uint32_t line) {
    entry_.errors.push_back({question, {}, std::ranges::find(lines_, line, &Line::number)->place()});
  }

  Game& game() { return draft_.game(); }
  const Line& source() const { return lines_[line_.index]; }
  void note(const Result<>& step) { note_error(draft_, entry_, step); }
  bool is_bystander() { return voices_.is_bystander(source()); }
  bool is_over() { return draft_.position().phase() == Phase::Over; }
  bool is_above_play() const { return line_.index < top_.end; }

  void read_line(std::size_t index) {
    const Line& line = lines_[index];
    const std::size_t taken = index < top_.taken.size() ? top_.taken[index] : 0;
    if (taken >= line.text.size() && !line.fault && !line.warning) return;
    line_ = {.index = index, .first = game().moves.size(), .taken = taken < line.text.size() ? taken : 0};
    draft_.move_to(line.number, std::string_view(line.text).substr(line_.taken));
    if (line.warning) {
      draft_.warn(*line.warning);
      return;
    }
    const bool is_plain = !line.fault && taken == 0 && !line.is_from_chat();
    const std::optional<Word> key = key_of(line);
    const bool has_moves = !game().moves.empty();
    if (key && is_plain &&
        (has_moves ? key == Word::Result && game().result.empty() : key == Word::Hand || key == Word::Castle) &&
        read_tidy(line.text, *key, draft_)) {
      has_headed_result_ = has_moves;
      return;
    }
    if (const auto typed = is_plain && !key ? tidy_move(line.text, draft_.lexicon()) : std::nullopt;
        typed && !typed->may_be_remark) {
      play({&*typed, 1}, "");
    } else {
      Line rest = line;
      rest.text.erase(0, taken);
      read(SheetLine(std::move(rest)));
    }
    line_.end = game().moves.size();
    if (line_.end > line_.first) doubt_marks_of(line);
    if (line_.end == line_.first && has_moves && !line_.takes_back) breaks_.push_back({&line, line_.first});
    if (line_.end > line_.first || !line_.guesses.empty()) read_.push_back(std::move(line_));
  }

  // For a line with moves, whose marks say that it may be a quotation, a repetition or a correction.
  void doubt_marks_of(const Line& line) {
    if (may_quote_or_ask(line.text, game().moves.back().move.action))
      line_.guesses.push_back({.doubt = Doubt::Slight,
                               .problem = {"told.assumed"_msg},
                               .first = line_.first,
                               .end = line_.end,
                               .may_be_remark = true});
    if (line.is_from_chat() && line_.index > 0 && line.text == lines_[line_.index - 1].text)
      line_.guesses.push_back({Doubt::Slight, {"told.came-twice"_msg}, line_.first, line_.end});
    if (const ReadLine* above = is_starred(line.text) && !line_.takes_back ? line_above() : nullptr)
      line_.guesses.push_back(
          {Doubt::Slight, {"told.takes-back"_msg}, line_.first, line_.end, {{above->first, above->end}}, true});
  }

  // What follows it would be counted for this game.
  bool names_another_table(const SheetLine& line) {
    return line.heading == Word::Table && (line.source.is_from_chat() || !line.round.empty()) &&
           !game().table.empty() && game().result.empty() && id_key(game().table) != id_key(line.value);
  }

  // Returns false for any other line, and for a result that may be told in prose.
  bool read_heading(const SheetLine& line) {
    const bool is_result = line.heading == Word::Result || line.heading == Word::Points;
    const std::size_t claims = game().result.size();
    if (names_another_table(line)) {
      note(refusal("told.another-table"_msg));
      return true;
    }
    const Result<bool> is_set_up = read_set_up(line, draft_, draft_.seats() > 0);
    // A result that is given again may be a correction.
    if (game().result.size() > claims && claims > 0) {
      const ToldScores given{{game().result.begin() + static_cast<std::ptrdiff_t>(claims), game().result.end()}};
      game().result.resize(claims);
      add_claims(given);
    }
    has_headed_result_ = has_headed_result_ || (line.heading == Word::Result && !game().moves.empty());
    if (!is_set_up && !is_result) note(tl::unexpected(is_set_up.error()));
    return is_set_up.value_or(!is_result);
  }

  // To take a rule for chatter would change the verdict.
  bool refuse_stray_rule(const SheetLine& line) {
    if (!game().moves.empty() || asks(line.value)) return false;
    const bool is_house_rule = states_house_rule(source().text);
    if (!is_house_rule && (is_tag(line, draft_) || !mentions_setting(line.value))) return false;
    note(refusal(is_house_rule ? "sheet.stray-house-rule"_msg : "sheet.stray-setting"_msg));
    return true;
  }

  void read(const SheetLine& line) {
    // A form has more numbered lines than it needs.
    if (line.is_empty() ||
        (line.tokens.size() == 1 && line.tokens.front().type == Token::Type::Number && line.value.ends_with('.')))
      return;
    if (read_heading(line) || refuse_stray_rule(line)) return;
    if (line.key && (line.key->starts_with('"') || trimmed(line.value).starts_with('"')) && is_tag(line, draft_)) {
      add_tag(line, draft_);
      return;
    }
    const bool is_question = asks(line.value) || (source().is_from_chat() && !line.tokens.empty() &&
                                                  line.tokens.back().type == Token::Type::Unseen);
    const Result<TypedMove> typed = read_move(line.tokens, draft_.lexicon());
    if (typed && !is_question) {
      play({&*typed, 1}, line.note);
      if (is_bystander() || typed->may_be_remark)
        line_.guesses.push_back({.doubt = is_bystander() ? Doubt::Real : Doubt::Slight,
                                 .problem = {"told.assumed"_msg},
                                 .first = line_.first,
                                 .end = game().moves.size(),
                                 .may_be_remark = true});
    } else {
      read_prose(line, typed ? Problem{"told.assumed"_msg} : typed.error());
    }
  }

  void read_prose(const SheetLine& line, Problem as_tidy) {
    constexpr std::size_t most_words = 2000;
    if (line.tokens.size() > most_words || (!line.tokens.empty() && line.tokens.front().typed.starts_with("???"))) {
      note(tl::unexpected(std::move(as_tidy)));
      return;
    }
    Terms all = voices_.terms_in(line);
    // A ditto mark.
    if (!all.empty() && trimmed(line.value).ends_with(" \"") && std::ranges::count(line.value, '"') == 1)
      all.emplace_back(all.back()).meaning = Cue::Too;
    TermSpan terms = all;
    const std::optional<int> number = take_line_number(terms);
    if (!is_bystander() && read_correction(line, terms)) return;
    std::vector<TermSpan> sentences = sentences_of(terms);
    const std::size_t sentences_told = sentences.size();
    if (game().moves.empty() && !has(terms, is_verb)) read_orders(sentences, is_tag(line, draft_));
    Telling told = tell_of(sentences, false);
    const bool may_be_tag = told.moves.empty() && is_tag(line, draft_) && !line.heading &&
                            !has(terms, Cue::Correction, Cue::Oops, Cue::Order);
    const bool gives_scores = game().moves.empty() && told.moves.empty()
                                  ? has(terms, Word::Result, Word::Points) && count_in(terms, is_number) > 2
                                  : !(may_be_tag && has_all_scores());
    const std::vector<TermSpan> scores = gives_scores ? take_scores(sentences, line) : std::vector<TermSpan>();
    if (scores.empty() && told.moves.empty()) doubt_scores_of(terms);
    if (game().moves.empty() && told.moves.empty() && !may_be_tag && game().rules == Rules{} && may_give_points(terms))
      doubts_rules_ = line_.index;
    if (may_be_tag && scores.empty() && !sentences.empty()) {
      take_tag(line, terms, std::move(told));
      return;
    }
    if (!scores.empty()) told = tell_of(sentences, true);
    if (!told.moves.empty()) told.moves.front().number = number;
    weigh_line(line, all, told, std::move(as_tidy));
    if (std::optional<Guess> slip = spelling_guess(line.tokens, told.moves.size(), draft_))
      line_.guesses.push_back(std::move(*slip));
    take(std::move(told), line.note, is_bystander() && taking_back(terms).has_value());
    for (const TermSpan sentence : scores) claim(sentence);
    choose_what_to_quote(sentences_told);
  }

  std::vector<TermSpan> take_scores(std::vector<TermSpan>& sentences, const SheetLine& line) {
    std::vector<TermSpan> scores;
    std::erase_if(sentences, [&](TermSpan sentence) {
      const std::optional<ToldScores> read = scores_in(sentence);
      if (!read || !are_scores(*read, sentence, line)) return false;
      scores.push_back(sentence);
      return true;
    });
    return scores;
  }

  void take_tag(const SheetLine& line, TermSpan terms, Telling told) {
    add_tag(line, draft_);
    // "Move 17: safw" may be a correction.
    if (!game().moves.empty() && has(terms, is_kind)) take(std::move(told), "");
  }

  // A question quotes one sentence only if the line has others, and moves to keep.
  void choose_what_to_quote(std::size_t sentences) {
    if (sentences > 1 && game().moves.size() > line_.first) return;
    for (Guess& guess : line_.guesses) guess.sentence.clear();
  }

  // Takes out the sentences that give the order of play. Any other about the players may do so too.
  void read_orders(std::vector<TermSpan>& sentences, bool is_tag) {
    std::erase_if(sentences, [&](TermSpan sentence) {
      const bool gives_order = read_order(sentence, draft_);
      top_.is_order_assumed = top_.is_order_assumed && !gives_order;
      if (gives_order && !has(sentence, Word::Unknown)) {
        top_.doubts_order.reset();
      } else if (has(sentence, Cue::Order, Cue::Starts, Cue::Each) ||
                 count_in(sentence, is_seat) > (is_tag && !has(sentence, 1) ? 2 : 0)) {
        top_.doubts_order = line_.index;
      }
      return gives_order;
    });
  }

  // "*Tom 12" and "recount: …" may mend the scores above.
  void doubt_scores_of(TermSpan terms) {
    const bool is_of_points = has(terms, is_kind, Action::Gift, Word::Card, Word::Points, Word::Result);
    const bool mends =
        int{has(terms, Cue::Oops, Cue::Correction, Cue::Wrong, Cue::Not)} + int{says_more(terms)} + int{is_of_points} >
        1;
    if (!has(terms, is_number) && (!mends || game().result.empty())) return;
    Guess guess{Doubt::Slight, {"told.score"_msg}, game().moves.size(), game().moves.size(), {}, true};
    const std::vector<Colour> named = seats_in(terms);
    // "Make that 13" does not say whose.
    if (named.empty() && has(terms, is_number) && !game().result.empty() && is_just_below(game().result.back().line) &&
        has_only(terms, is_number, Cue::Oops, Cue::Correction, Cue::No, Cue::Not, Cue::Be, Word::Break, Word::Filler))
      line_.guesses.push_back({Doubt::Grave, {"words.bad-result"_msg}, guess.first, guess.end, {}, true});
    for (const Claim& claim : game().result) {
      if (std::ranges::count(named, claim.player) > 0 &&
          (mends || count_in(terms, is_number) > count_in(terms, claim.points)))
        guess.rivals.push_back({guess.first, guess.end, {}, claim.line});
    }
    line_.is_aside = true;
    if (!guess.rivals.empty()) line_.guesses.push_back(std::move(guess));
  }

  bool is_just_below(std::uint32_t line) const { return line_.index > 0 && lines_[line_.index - 1].number == line; }

  // Changes the line's first guess where the whole line gives it a better question or a graver doubt.
  void weigh_line(const SheetLine& line, TermSpan terms, Telling& told, Problem as_tidy) {
    if (told.guesses.empty()) return;
    Guess& guess = told.guesses.front();
    // What the strict grammar says of a line that has only its words is more to the point.
    const bool has_only_keywords = std::ranges::none_of(terms, &Term::guessed) &&
                                   std::ranges::none_of(terms, &Term::everyday) &&
                                   !has(terms, Word::Unknown, Word::Unseen);
    if (has_only_keywords && told.moves.size() < 2 && told.guesses.size() == 1 && guess.doubt >= Doubt::Real)
      guess.problem = std::move(as_tidy);
    const bool corrects_card =
        names_stray_colour(terms, told.moves) || (may_correct(terms, is_starred(line.value), !game().moves.empty()) &&
                                                  !is_bystander() && (game().result.empty() || has(terms, is_kind)));
    // Cards after a key may be a hand whose key is mistyped.
    const bool lists_cards = told.moves.empty() && line.key && count_in(terms, is_kind) > 2;
    if (game().moves.empty() ? lists_cards || (corrects_card && draft_.seats() > 0 && !is_above_play()) : corrects_card)
      guess.doubt = Doubt::Grave;
  }

  // Outside the play, and from a bystander, only what is plainly a move is one.
  Telling tell_of(std::span<const TermSpan> sentences, bool has_scores) {
    Telling told = tell(sentences, game(), draft_.position(), draft_.lexicon(), voices_.teller_of(source()));
    const Doubt too_much = is_above_play() ? Doubt::Slight : Doubt::Real;
    const bool has_ended = (has_scores || has_all_scores()) && is_over();
    if ((has_ended || ((is_above_play() || is_bystander()) && told.doubt() >= too_much)) && !told.moves.empty()) {
      const auto has_card = [](const TypedMove& typed) { return typed.kind_hit || typed.move.card; };
      const bool may_be_foul = has_ended && (told.doubt() == Doubt::Grave || std::ranges::any_of(told.moves, has_card));
      told = {{},
              {{.doubt = may_be_foul ? Doubt::Grave : Doubt::Real,
                .problem = told.guesses.empty() ? Problem{"told.assumed"_msg}
                                                : std::ranges::max(told.guesses, {}, &Guess::doubt).problem}}};
    } else if (is_bystander() && !told.moves.empty()) {
      told.guesses = {{Doubt::Real, {"told.assumed"_msg}, 0, told.moves.size()}};
    } else if (told.moves.empty() && (is_above_play() || has_ended || is_bystander())) {
      for (Guess& guess : told.guesses) {
        if (guess.doubt != Doubt::Grave || is_bystander() || is_above_play()) guess.doubt = Doubt::Slight;
      }
    }
    return told;
  }

  void take(Telling told, std::string_view comment, bool says_undo = false) {
    const std::size_t first = game().moves.size();
    play(told.moves, comment, true);
    line_.is_aside = told.moves.empty() && (told.doubt() < Doubt::Real || is_bystander());
    const ReadLine* above = line_above();
    const bool may_undo =
        above != nullptr && above->end > above->first && told.moves.empty() && (says_undo || !is_bystander());
    for (Guess& guess : told.guesses) {
      guess.first = std::min(first + guess.first, game().moves.size());
      guess.end = std::min(first + guess.end, game().moves.size());
      // Chatter outside the play has no other reading. Within it, it may be an `undo` in words that are not known.
      guess.has_only_rivals =
          told.moves.empty() && guess.doubt == Doubt::Slight && (is_above_play() || has_all_scores());
      if (may_undo && !guess.has_only_rivals) guess.rivals.push_back({above->first, above->end});
      line_.guesses.push_back(std::move(guess));
    }
  }

  std::vector<Move> moves_from(std::size_t first) { return moves_between(game(), first, game().moves.size()); }

  void play(std::span<const TypedMove> moves, std::string_view comment, bool is_prose = false) {
    if (moves.empty()) return;
    const bool has_ended = std::exchange(has_headed_result_, false) || (has_all_scores() && is_over());
    if (has_ended && !game().result.empty()) note(refusal("sheet.move-after-result"_msg));
    for (const Claim& above : game().moves.empty() ? std::exchange(game().result, {}) : std::vector<Claim>()) {
      const auto line = std::ranges::find(lines_, above.line, &Line::number);
      top_.scores.emplace_back(line - lines_.begin(), ToldScores{.claims = {above}, .is_guess = true});
    }
    // If play goes on, they were only the scores so far.
    if (!game().result.empty()) forget_scores();
    for (const TypedMove& typed : moves) {
      std::optional<Guess> loose = loose_guess(typed, draft_);
      const Action action = typed.move.action;
      const bool may_be_talk = (is_prose || (typed.is_loose && !top_.has_tidy_seats)) && action != Action::Hit &&
                               !(is_answer(action) && draft_.position().offer());
      const Result<> played = draft_.play(typed, &typed == &moves.back() ? comment : "");
      note(played);
      numbers_.resize(game().moves.size());
      if (played) numbers_.back() = typed.number;
      if (loose && played) line_.guesses.push_back(std::move(*loose));
      if (may_be_talk && played)
        line_.guesses.push_back({Doubt::Faint, {"told.assumed"_msg}, game().moves.size() - 1, game().moves.size()});
    }
  }

  const ReadLine* line_above() const {
    const auto above = std::find_if(read_.rbegin(), read_.rend(), [](const ReadLine& line) { return !line.is_aside; });
    return above == read_.rend() ? nullptr : &*above;
  }

  bool read_correction(const SheetLine& line, TermSpan terms) {
    const ReadLine* above = line_above();
    const std::optional<TakingBack> undo = taking_back(terms);
    if (above == nullptr) {
      if (word_of(line.tokens) == Word::Undo) note(refusal("draft.nothing-to-undo"_msg));
      return word_of(line.tokens) == Word::Undo;
    }
    if (undo && !game().result.empty() && undo->rest.empty() && !undo->is_guess &&
        game().result.back().line > lines_[above->index].number) {
      std::erase_if(game().result,
                    [last = game().result.back().line](const Claim& claim) { return claim.line == last; });
      has_headed_result_ = false;
      return true;
    }
    const bool may_mend = has(terms, Cue::Not, Cue::Oops, Cue::Correction) || is_starred(line.value);
    if ((!undo && !may_mend) || !game().result.empty()) return false;
    const SheetLine earlier(lines_[above->index]);
    const Terms earlier_terms = voices_.terms_in(earlier);
    const std::optional<Terms> mended = corrected_by(terms, is_starred(line.value), earlier_terms);
    if (!undo && !mended) return false;

    const auto is_answered = [this](const ReadLine& one) {
      return source().replies_to != 0 && one.end > one.first && lines_[one.index].message == source().replies_to;
    };
    const bool means_another = !is_answered(*above) && std::ranges::any_of(read_, is_answered);
    // If chatter stands between, the writer may have meant that line and not the move above it.
    const bool follows_chatter = !breaks_.empty() && breaks_.back().line + 1 == &source() &&
                                 above->index + 1 < line_.index &&
                                 (breaks_.back().line->sender == source().sender || word_of(line.tokens) != Word::Undo);
    const bool is_guess = mended || undo->is_guess || means_another || follows_chatter;
    Edit kept{above->first, above->first, moves_from(above->first)};
    while (game().moves.size() > above->first) note(draft_.take_back());
    read_.resize(static_cast<std::size_t>(above - read_.data()));
    line_.first = game().moves.size();
    line_.takes_back = true;
    const ReadLine* before = kept.moves.empty() ? line_above() : nullptr;
    if (before != nullptr)
      line_.guesses.push_back(
          {Doubt::Slight, {"told.takes-back"_msg}, line_.first, line_.first, {{before->first, before->end}}, true});
    take(tell_of(sentences_of(mended ? TermSpan(*mended) : undo->rest), false), line.note);
    kept.end = game().moves.size();
    line_.is_aside = kept.end == kept.first;
    // "Never mind" may be about something else.
    Doubt doubt = std::ranges::any_of(terms, &Term::everyday) ? Doubt::Slight : Doubt::None;
    if (is_guess) doubt = means_another ? Doubt::Grave : Doubt::Real;
    if (doubt > Doubt::None)
      line_.guesses.insert(line_.guesses.begin(), {doubt, {"told.takes-back"_msg}, kept.first, kept.end, {kept}, true});
    return true;
  }

  bool has_all_scores() { return game().result.size() >= game().seats.size(); }

  bool are_scores(const ToldScores& scores, TermSpan sentence, const SheetLine& line) {
    const bool is_announced = line.heading || has(sentence, Word::Result, Word::Points, Cue::Wins);
    const bool follows_scores = !game().result.empty() && !has_all_scores() && sentence.size() <= 3;
    const std::size_t count = scores.claims.size() + (scores.rest ? 1 : 0);
    if (is_bystander()) return count > 2 && game().result.empty();
    // "It ended 12-14-11-13", but not a date or a phone's number.
    const auto may_be_score = [](const Term& term) { return is_number(term) && term.token->folded.size() < 3; };
    const bool is_bare_list = game().result.empty() && is_over() &&
                              count_in(sentence, is_number) == game().seated().size() &&
                              std::ranges::count_if(sentence, may_be_score) == game().seated().size();
    if (count == 0)
      return follows_scores ? has(sentence, Word::Unknown)
                            : is_bare_list || (is_announced && count_in(sentence, is_number) > 2);
    const bool has_figure =
        std::ranges::any_of(sentence, [](const Term& term) { return term.token->type == Token::Type::Number; });
    if (has_all_scores() && count == 1 && !(is_announced && has_figure) && !has(sentence, Cue::Oops, Cue::Correction))
      return false;
    const bool is_due = has_figure && !scores.claims.empty() && is_over();
    return count > 1 || is_announced || follows_scores || is_due ||
           (!scores.is_guess && !has(sentence, Cue::Idle, Cue::Be, Cue::By, Cue::State));
  }

  void claim(TermSpan sentence) {
    ToldScores scores = *scores_in(sentence);
    if (game().moves.empty()) {
      scores.is_guess = true;
      top_.scores.emplace_back(line_.index, std::move(scores));
    } else {
      add_claims(std::move(scores));
      line_.guesses.back().sentence = text_of(sentence);
    }
  }

  void add_claims(ToldScores scores) {
    for (const Colour player : scores.rest ? game().players() : Players()) {
      const auto is_claimed = [player](const std::vector<Claim>& claims) {
        return std::ranges::count(claims, player, &Claim::player) > 0;
      };
      if (!is_claimed(scores.claims) && !is_claimed(game().result)) scores.claims.push_back({player, *scores.rest});
    }
    Guess guess{scores.is_guess || scores.has_stray_number || is_bystander() ? Doubt::Slight : Doubt::None,
                {"told.score"_msg}};
    if (scores.has_stray_number && game().result.size() + scores.claims.size() < game().seats.size())
      guess = {Doubt::Grave, {"words.bad-result"_msg}};
    for (const Claim& claim : scores.claims) {
      const auto earlier = std::ranges::find(game().result, claim.player, &Claim::player);
      if (earlier == game().result.end()) {
        game().result.push_back({claim.player, claim.points, source().number});
      } else if (earlier->points != claim.points) {
        guess = {
            Doubt::Grave,
            {"told.two-scores"_msg, {{"colour", claim.player}, {"first", earlier->points}, {"second", claim.points}}}};
      }
    }
    guess.first = guess.end = game().moves.size();
    guess.rivals = {{guess.first, guess.end, {}, source().number}};
    guess.has_only_rivals = true;
    line_.is_aside = line_.first == game().moves.size();
    line_.guesses.push_back(std::move(guess));
  }

  void forget_scores() {
    game().result.clear();
    for (ReadLine& line : read_) {
      std::erase_if(line.guesses,
                    [](const Guess& guess) { return guess.is_of_scores() && guess.doubt != Doubt::Slight; });
      // What was only guessed to be a score may have been a move.
      for (Guess& guess : line.guesses) {
        if (guess.is_of_scores()) guess = {Doubt::Real, {"told.assumed"_msg}, guess.first, guess.end};
      }
    }
  }

  // A name and a number are a score beyond doubt only among everybody's, each given once.
  void settle_scores(std::vector<Guess>& guesses) {
    for (Guess& guess : guesses) {
      if (guess.is_of_scores() && game().result.size() != game().seats.size())
        guess.doubt = std::max(guess.doubt, Doubt::Slight);
    }
    std::erase_if(guesses, [](const Guess& guess) { return guess.doubt == Doubt::None; });
  }

  std::span<const Line> lines_;
  LogEntry& entry_;
  Draft draft_;
  Top top_;
  Voices voices_{lines_, top_, draft_};
  std::vector<ReadLine> read_;
  std::vector<Break> breaks_;
  std::vector<std::optional<int>> numbers_;  // Of the moves, as they were written.
  std::optional<std::size_t> doubts_rules_;  // A line above the moves that may state a rule.
  ReadLine line_;
  bool has_headed_result_ = false;
};

// "Ben blocked my car in the driveway" is passed over if the game is whole and legal without it, and has its result.
std::vector<OpenLine> read_with_chatter(const SheetText& text, const ReadOptions& options, LogEntry& entry) {
  LogEntry other{.file = {}, .place = entry.place, .game = {}, .warnings = entry.warnings};
  std::vector<OpenLine> open = GameReader(text, options, entry, {}).finish();
  std::set<std::size_t> chatter;
  for (const OpenLine& line : open) {
    if (line.likely_chatter) chatter.insert(*line.likely_chatter);
  }
  if (chatter.empty()) return open;
  GameReader(text, options, other, chatter).finish();
  if (!other.readable() || judge(other.game, other.game.rules).verdict != Verdict::Legal) return open;
  entry.game = std::move(other.game);
  entry.warnings = std::move(other.warnings);
  entry.errors.clear();
  return {};
}

bool has_blank_seats(const Game& game) {
  static const Game blank;
  return game.seats == blank.seats;
}

// Whether these lines, with no seats of their own, make the game above complete once their heading is left out.
bool ends_game_above(const SheetText& text, const Line& heading, const ReadOptions& options, const LogEntry& own) {
  const bool is_empty = own.readable() && own.game.moves.empty() && own.game.result.empty();
  if (text.open_above.empty() || is_empty || !has_blank_seats(own.game)) return false;
  SheetText joined{.lines = text.open_above, .defaults = text.defaults};
  std::ranges::copy_if(text.lines, std::back_inserter(joined.lines),
                       [&heading](const Line& line) { return &line != &heading; });
  LogEntry whole{.file = {}, .place = own.place, .game = {}};
  read_with_chatter(joined, options, whole);
  if (!whole.readable()) return false;
  const Judgement judgement = judge(whole.game, whole.game.rules);
  return judgement.finished() && std::ranges::count(judgement.findings, Fault::HandEmpty, &Finding::fault) == 0;
}

}  // namespace

std::vector<OpenLine> read_told_game(const SheetText& text, const ReadOptions& options, LogEntry& entry) {
  const auto heading =
      text.has_heading ? std::ranges::find(text.lines, std::optional(Word::Game), key_of) : text.lines.end();
  const bool is_headed = heading != text.lines.end();
  entry.place.line = (is_headed ? *heading : text.lines.front()).number;
  if (text.excess) {
    if (is_headed) entry.game.id = read_value(SheetLine(*heading).value, Tidying::Label).text;
    entry.errors.push_back(*text.excess);
    return {};
  }
  std::vector<OpenLine> open = read_with_chatter(text, options, entry);
  if (!is_headed || !ends_game_above(text, *heading, options, entry)) return open;
  entry.errors = {{"told.same-game"_msg, {}, heading->place()}};
  entry.warnings.clear();
  return {};
}

bool holds_game(const SheetText& text, const LogEntry& entry) {
  const bool is_tables_result = !entry.game.result.empty() && !entry.game.table.empty();
  return text.has_heading || !entry.readable() || !entry.game.moves.empty() || is_tables_result ||
         !has_blank_seats(entry.game) ||
         std::ranges::any_of(text.lines, [](const Line& line) { return key_of(line) == Word::Seat; });
}

}  // namespace qalaa
