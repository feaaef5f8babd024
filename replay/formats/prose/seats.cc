#include "replay/formats/prose/seats.h"

#include <functional>
#include <numeric>
#include <set>

#include "replay/formats/sheet/sheet_line.h"

namespace qalaa {
namespace {

constexpr std::string_view and_letter = "و";
constexpr int close_by = 100;  // The weight of a name that plainly goes with its colour.

int weight_of(const std::vector<ToldSeat>& seats) {
  return std::transform_reduce(seats.begin(), seats.end(), 0, std::plus(), std::mem_fn(&ToldSeat::weight));
}

bool has_sense(std::string_view folded, Cue cue) {
  const auto word = everyday_words().longest(folded);
  return word && word->sense.is(cue) && (cue != Cue::Me || word->sense.noun);
}

// The words of one line, as colours and as what may be names.
class SeatWords {
 public:
  SeatWords(std::string_view text, const Lexicon& colours, const WordCounts& counts)
      : text_(text), counts_(counts), tokens_(tokens_of(text)), colours_(tokens_.size()), end_(tokens_.size()) {
    const Pieces pieces = colours.pieces(tokens_, everyday_words());
    const int count = count_in(pieces, is_seat);
    says_respectively_ = has(pieces, Cue::Each);
    for (const Piece& piece : std::span(pieces).subspan(std::min<std::size_t>(1, pieces.size())))
      ands_ += static_cast<int>(piece.is(Word::Unknown) && piece.token->folded.starts_with(and_letter));
    int names_like_moves = 0;
    for (const Piece& piece : pieces) {
      const auto index = static_cast<std::size_t>(piece.token - tokens_.data());
      colours_[index] = count == 0 ? initial_colour(index) : piece.seat();
      if (piece.is(Action::Salam, Action::Gift) && !piece.everyday) last_salam_ = index;
      if (!is_verb(piece) || !tells_move(piece, index, count, names_like_moves)) continue;
      const auto seen = std::count_if(colours_.begin(), colours_.begin() + static_cast<std::ptrdiff_t>(index),
                                      [](const auto& colour) { return colour.has_value(); });
      // What comes before all four seats is an introduction.
      if (seen == 0 && std::cmp_equal(count, all_colours.size())) continue;
      for (end_ = index; end_ > 0 && !ends_sentence(end_ - 1);) --end_;
      if (std::cmp_equal(seen, all_colours.size())) end_ = std::max(end_, end_of_list(index));
      break;
    }
    for (std::size_t first = 0, stop = 0; first < end_; first = stop) {
      stop = end_of_part(first, end_);
      free_surname(first, stop);
    }
  }

  SeatLine read() const {
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < end_; ++index) {
      // "🔵 blue" is said once.
      if (colours_[index] && (places.empty() || colours_[places.back()] != colours_[index])) places.push_back(index);
    }
    if (places.empty() || places.size() > all_colours.size()) return {};
    std::size_t last = places.back();
    while (last + 1 < end_ && !ends_sentence(last)) ++last;
    const bool are_lists = says_respectively_ && places.size() > 2 && names_in(places.front(), places.back()).empty();
    const std::vector<ToldSeat> before = are_lists ? zipped(places, 0, places.front()) : paired(places, true);
    const std::vector<ToldSeat> after = are_lists ? zipped(places, places.back(), last + 1) : paired(places, false);
    const std::vector<ToldSeat> mixed = paired_by_commas(places, last + 1);
    const bool is_mixed = weight_of(mixed) > std::max(weight_of(before), weight_of(after));
    const bool names_follow = is_mixed || weight_of(after) > weight_of(before);
    // A Salam that turns out to be nobody's name is a move.
    if (!names_follow && last_salam_ > places.back() && last_salam_ <= last) last = places.back();
    const std::vector<ToldSeat>& in_step = names_follow ? after : before;
    return {is_mixed ? mixed : in_step, last + 1 < tokens_.size() ? tokens_[last + 1].begin : text_.size()};
  }

 private:
  // "Sara Green - blue": with one name and two colours, the one that ends the name is part of it.
  void free_surname(std::size_t first, std::size_t end) {
    const auto names = names_in(first, end);
    if (names.size() != 1) return;
    const auto [start, stop] = names.front();
    if (stop == end || !colours_[stop] || is_at_break(stop)) return;
    const Token& surname = tokens_[stop];
    const std::size_t next = stop + (stop + 1 < end && has_sense(tokens_[stop + 1].folded, Cue::Be) ? 2 : 1);
    if ((surname.has_capital() || without_article(surname.folded) != surname.folded) &&
        ((next < end && colours_[next] && !tokens_[next].is_symbol) || (start > first && colours_[start - 1])))
      colours_[stop].reset();
  }

  std::optional<Colour> initial_colour(std::size_t index) const {
    const Token& token = tokens_[index];
    const bool is_set_off = index == 0 || tokens_[index - 1].type == Token::Type::Comma || token.opens_bracket ||
                            token.after_pause || (index + 1 < tokens_.size() && tokens_[index + 1].after_pause);
    for (const Colour colour : all_colours) {
      if (is_set_off && token.typed.size() == 1 &&
          (token.typed != token.folded || (token.opens_bracket && token.closes_bracket)) &&
          spelling(colour, Language::English).starts_with(token.folded))
        return colour;
    }
    return std::nullopt;
  }

  // Where dictated seats run on into the first move: at the comma after the last colour, or else at that colour.
  std::size_t end_of_list(std::size_t verb) const {
    std::size_t last = verb;
    while (!colours_[last - 1]) --last;
    for (std::size_t place = last; place < verb; ++place) {
      if (tokens_[place].type == Token::Type::Comma) return place;
    }
    return last;
  }

  // Salam, هدية, Dev and هدى are names too.
  bool tells_move(const Piece& verb, std::size_t index, int colours, int& names_like_moves) const {
    const Token& token = tokens_[index];
    if (is_seat_talk(token.folded)) return false;
    if (!verb.everyday)
      return !verb.noun || !verb.is(Action::Salam, Action::Gift) || ++names_like_moves > 1 ||
             (colours < 3 && index > 0);
    const bool follows_colour = index > 0 && colours_[index - 1] && !token.after_pause && !tokens_[index - 1].is_symbol;
    return follows_colour && colours < 3 && count_of(tokens_[index - 1].folded) > 2;
  }

  bool ends_sentence(std::size_t index) const {
    const std::size_t end = index + 1 < tokens_.size() ? tokens_[index + 1].begin : text_.size();
    const std::string_view after =
        text_.substr(tokens_[index].end, end - std::min<std::size_t>(end, tokens_[index].end));
    // An initial or a title has a full stop too.
    const std::string& word = tokens_[index].folded;
    const bool is_short = word.size() < 2 || has_sense(word, Cue::Title);
    return after.find_first_of(".!") != std::string_view::npos && !is_short &&
           !(colours_[index] && after.starts_with(".."));
  }

  int count_of(std::string_view word) const {
    const auto found = counts_.find(word);
    return found == counts_.end() ? 0 : found->second;
  }

  // Whether its first letter is "and", "then" or "for", as in ونوف, فنوف and لنوف but not in وسيم.
  bool starts_with_and(std::size_t index) const {
    const std::string_view word = tokens_[index].folded;
    if (!(word.starts_with(and_letter) || word.starts_with("ف") || word.starts_with("ل"))) return false;
    const std::string_view rest = word.substr(and_letter.size());
    if (index == 0 || !word.starts_with(and_letter)) return count_of(rest) >= std::max(count_of(word), 1);
    // وعد is a name, though عد may stand before one.
    const bool is_talk = is_seat_talk(rest) && (rest.size() > 2 * letter_bytes || everyday_words().longest(rest));
    return is_talk || has_sense(rest, Cue::Me) || count_of(rest) > 0 || (ands_ > 2 && count_of(word) < 2) ||
           rest.starts_with(and_letter) || without_article(rest) != rest;
  }

  std::string_view word_at(std::size_t index) const {
    return std::string_view(tokens_[index].folded).substr(starts_with_and(index) ? and_letter.size() : 0);
  }

  // Whether the game keeps writing this word after the one before, as it does in "So Yun" and "Ali 2".
  bool goes_together(std::size_t index) const {
    constexpr int often = 4;
    if (is_at_break(index) || colours_[index]) return false;
    const Token& before = tokens_[index - 1];
    const Token& token = tokens_[index];
    const int count = count_of(before.folded + " " + token.folded);
    if (count < often || sole_keyword({&before, 1})) return false;
    return token.type == Token::Type::Number || (token.has_capital() && count == count_of(token.folded));
  }

  bool is_me(std::size_t index) const { return has_sense(word_at(index), Cue::Me); }

  bool may_be_name(std::size_t index) const {
    const Token& token = tokens_[index];
    const bool is_capital =
        (token.typed.size() == 1 && token.typed != token.folded) || (token.has_capital() && goes_together(index + 1));
    // Folding makes على of علي.
    if (is_keyword_spelling(token.spelt) && word_of({&token, 1}) == Word::To) return false;
    return token.type == Token::Type::Word && !token.is_symbol && !colours_[index] &&
           (is_capital || !is_seat_talk(word_at(index)));
  }

  bool is_at_break(std::size_t index) const {
    return index == tokens_.size() || tokens_[index].after_pause || tokens_[index].opens_bracket;
  }

  bool goes_on(std::size_t index) const {
    const Token& token = tokens_[index];
    // "I (Helen)" and "Helen (me)".
    const bool is_aside = token.opens_bracket && token.closes_bracket && may_be_name(index);
    if (goes_together(index) || (is_aside && is_me(index) != is_me(index - 1))) return true;
    const bool is_particle = token.folded.size() <= 3 || tokens_[index - 1].folded.size() <= 3;
    const std::string_view gap =
        text_.substr(tokens_[index - 1].end, token.begin - std::min(token.begin, tokens_[index - 1].end));
    // "J. Smith" and "Dr. Ali".
    const bool follows_initial = gap == "." || (gap == ". " && !ends_sentence(index - 1));
    // "Tom Castle - blue", and not "Tom Is Blue".
    const bool is_family_name =
        token.has_capital() && tokens_[index - 1].has_capital() && !colours_[index] && is_at_break(index + 1);
    return (may_be_name(index) || is_family_name) && (!token.after_pause || follows_initial) && !token.opens_bracket &&
           !tokens_[index - 1].closes_bracket && !starts_with_and(index) &&
           (token.has_capital() == tokens_[index - 1].has_capital() || (is_particle && count_of(token.folded) < 2));
  }

  // How often the game has the commonest of these words, up to a limit that is low for an everyday one.
  int times_used(std::size_t first, std::size_t end) const {
    constexpr int most_counted = 25;
    int count = 0;
    for (std::size_t word = first; word < end; ++word) {
      const auto known = everyday_words().longest(word_at(word));
      const bool is_common =
          known && known->sense.is(Cue::Idle, Cue::Hedge, Cue::Was, Cue::If, Cue::Not, Cue::Yes, Cue::He, Word::Filler);
      count = std::max(count, std::min(count_of(word_at(word)), is_common ? 2 : most_counted));
    }
    return count;
  }

  // The first and the end of each run of words that may be a name.
  std::vector<std::pair<std::size_t, std::size_t>> names_in(std::size_t first, std::size_t end) const {
    constexpr std::size_t longest_name = 4;
    std::vector<std::pair<std::size_t, std::size_t>> names;
    for (std::size_t start = first, stop = first; start < end; start = stop) {
      for (stop = start + 1; may_be_name(start) && stop < end && goes_on(stop);) ++stop;
      if (may_be_name(start) && stop - start <= longest_name) names.emplace_back(start, stop);
    }
    return names;
  }

  std::string name_at(std::size_t start, std::size_t stop) const {
    const std::size_t begin = tokens_[start].begin + (starts_with_and(start) ? and_letter.size() : 0);
    return std::string(text_.substr(begin, tokens_[stop - 1].end - begin));
  }

  // Beside "I", a word is the teller's name if it is in brackets, or the game has it again.
  ToldSeat seat_at(Colour colour, std::size_t start, std::size_t stop) const {
    const std::size_t me = is_me(start) ? start : stop - 1;
    if (!is_me(me) || (me != start && !tokens_[me].opens_bracket && !is_arabic(word_at(me))))
      return {colour, name_at(start, stop)};
    const std::size_t first = me == start ? start + 1 : start;
    const std::size_t end = me == start ? stop : me;
    const bool is_named = first < end && (tokens_[stop - 1].opens_bracket ||
                                          (count_of(word_at(first)) > 1 && !everyday_words().longest(word_at(first))));
    return {colour, is_named ? name_at(first, end) : name_at(me, me + 1), {}, true};
  }

  // "Tom, Sara, Ben and Amal played blue, yellow, red and green respectively".
  std::vector<ToldSeat> zipped(const std::vector<std::size_t>& places, std::size_t first, std::size_t end) const {
    const auto names = names_in(first, end);
    if (names.size() != places.size()) return {};
    std::vector<ToldSeat> seats;
    for (const auto& [start, stop] : names) {
      seats.push_back(seat_at(*colours_[places[seats.size()]], start, stop));
      seats.back().weight = close_by + times_used(start, stop);
    }
    return seats;
  }

  // The likeliest name between two places, for the colour at `place`.
  std::optional<ToldSeat> name_among(std::size_t first, std::size_t end, std::size_t place) const {
    std::optional<ToldSeat> best;
    std::string initial;
    for (const auto& [start, stop] : names_in(first, end)) {
      bool is_apart = false;
      bool has_comma = false;
      for (std::size_t between = std::min(stop - 1, place); between < std::max(start, place); ++between) {
        is_apart = is_apart || ends_sentence(between);
        has_comma = has_comma || tokens_[between].type == Token::Type::Comma;
      }
      if (is_apart) continue;
      ToldSeat seat = seat_at(*colours_[place], start, stop);
      const int count = times_used(start, stop);
      const bool is_initial = seat.name.size() <= (is_arabic(seat.name) ? 2U : 1U);
      if (is_initial) initial = seat.name;
      seat.weight = 1 + (has_comma ? 0 : close_by) + (is_initial ? 0 : 1 + count);
      if (!best || seat.weight > best->weight || (seat.weight == best->weight && start < place)) best = seat;
    }
    if (best && initial != best->name) best->initial = initial;
    return best;
  }

  std::vector<ToldSeat> paired(const std::vector<std::size_t>& places, bool names_first) const {
    std::vector<ToldSeat> seats;
    for (std::size_t index = 0; index < places.size(); ++index) {
      const std::size_t place = places[index];
      const std::size_t after_last = index == 0 ? 0 : places[index - 1] + 1;
      const std::size_t first = names_first ? after_last : place + 1;
      const std::size_t next = index + 1 == places.size() ? end_ : places[index + 1];
      const std::size_t end = names_first ? place : next;
      const std::optional<ToldSeat> seat = name_among(first, end, place);
      if (!seat || std::ranges::count(seats, seat->colour, &ToldSeat::colour) > 0) return {};
      seats.push_back(*seat);
    }
    return seats;
  }

  bool parts_seats(std::size_t index) const {
    const Token& next = tokens_[index + 1];
    return tokens_[index].type == Token::Type::Comma || ends_sentence(index) || next.folded == "and" ||
           (colours_[index + 1] && next.folded.starts_with(and_letter));
  }

  std::size_t end_of_part(std::size_t first, std::size_t end) const {
    while (first + 1 < end && !parts_seats(first)) ++first;
    return first + 1;
  }

  // "Tom had blue, yellow went to Sara, …": each colour shares its commas with its name.
  std::vector<ToldSeat> paired_by_commas(const std::vector<std::size_t>& places, std::size_t end) const {
    std::vector<ToldSeat> seats;
    for (std::size_t first = 0, stop = 0; first < end && seats.size() < places.size(); first = stop) {
      stop = end_of_part(first, end);
      const std::size_t place = places[seats.size()];
      if (place >= stop) continue;
      const std::optional<ToldSeat> seat = place < first ? std::nullopt : name_among(first, stop, place);
      if (!seat || std::ranges::count(seats, seat->colour, &ToldSeat::colour) > 0) return {};
      seats.push_back(*seat);
    }
    return seats.size() == all_colours.size() ? seats : std::vector<ToldSeat>();
  }

  std::string_view text_;
  const WordCounts& counts_;
  Tokens tokens_;
  std::vector<std::optional<Colour>> colours_;
  std::size_t end_;  // The first token of a sentence that tells a move.
  std::size_t last_salam_ = 0;
  bool says_respectively_ = false;
  int ands_ = 0;  // Words that may be a name after و. Three of them are a list, and hardly three such names.
};

// Seats that go together.
struct Run {
  std::vector<std::pair<std::size_t, SeatLine>> lines{};
  ColourSet colours{};
  int weight = 0;

  // A line that repeats one of its colours is left out.
  void add(std::size_t index, const SeatLine& line) {
    if (std::ranges::any_of(line.seats, [this](const ToldSeat& seat) { return colours.contains(seat.colour); })) return;
    for (const ToldSeat& seat : line.seats) colours.insert(seat.colour);
    weight += weight_of(line.seats);
    lines.emplace_back(index, line);
  }
};

Run best_run(std::span<const Line> lines, const Lexicon& lexicon) {
  WordCounts counts;
  for (const Line& line : lines) {
    std::string before;
    for (const Token& token : tokens_of(line.text)) {
      ++counts[token.folded];
      if (!token.after_pause) ++counts[before + " " + token.folded];
      before = token.folded;
    }
  }
  // A remark above the seats may name a colour too, so each line starts a run of its own.
  std::vector<Run> runs;
  int moves = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Tokens tokens = tokens_of(lines[index].text);
    const Pieces known = lexicon.skim(tokens);
    const std::optional<Word> key = key_of(lines[index]);
    // Play that is told by colours has begun. One such line may be a remark, or seat a player who is called Salam.
    const auto is_move = [](const Piece& one, const Piece& next) {
      return is_seat(one) && is_verb(next) && next.token == one.last + 1;
    };
    if (std::ranges::adjacent_find(known, is_move) != known.end() && ++moves > 1) break;
    const bool lists_cards = (key == Word::Hand || key == Word::Castle) && has(known, is_kind);
    const SeatLine line = lines[index].fault || lines[index].warning || lists_cards
                              ? SeatLine()
                              : seats_in(lines[index].text, lexicon, counts);
    if (line.seats.empty()) {
      if (std::ranges::any_of(runs, [](const Run& run) { return run.colours.size() > 1; }) && has(known, is_verb))
        break;
      continue;
    }
    runs.emplace_back();
    for (Run& run : runs) run.add(index, line);
    if (std::ranges::max(runs, {}, &Run::weight).colours == everybody && line.seats.size() > 1) break;
  }
  return runs.empty() ? Run() : std::ranges::max(runs, {}, &Run::weight);
}

}  // namespace

bool means_me(std::string_view name) { return has_sense(folded_key(name), Cue::Me); }

SeatLine seats_in(std::string_view text, const Lexicon& colours, const WordCounts& counts) {
  constexpr std::size_t longest_read = 1000;
  return SeatWords(text.substr(0, std::min(text.find(" #"), text.find(' ', longest_read))), colours, counts).read();
}

SeatsRead read_told_seats(std::span<const Line> lines, Draft& draft) {
  constexpr std::size_t most_lines = 400;
  lines = lines.first(std::min(lines.size(), most_lines));
  const Run best = best_run(lines, draft.lexicon());
  std::vector<std::size_t> taken(lines.size());
  if (best.colours.size() < 2) return {};
  std::optional<OwnSeat> own;
  for (const auto& [index, line] : best.lines) {
    taken[index] = line.bytes;
    draft.move_to(lines[index].place());
    for (const ToldSeat& seat : line.seats) {
      const Line& source = lines[index];
      static_cast<void>(
          draft.seat(seat.colour, means_me(seat.name) && source.is_from_chat() ? source.sender : seat.name));
      if (!seat.initial.empty()) draft.nickname(seat.colour, seat.initial);
      if (seat.is_teller) own = {seat.colour, source.sender};
    }
  }
  return {std::move(taken), own};
}

std::vector<Seat> other_names_in(std::span<const std::string_view> texts, const Draft& draft) {
  std::set<std::pair<Colour, std::string>> used;
  for (const std::string_view text : std::set(texts.begin(), texts.end())) {
    const Tokens tokens = tidy_move(text, Lexicon()) ? Tokens() : tokens_of(text);
    for (const Term& term : terms_of(tokens, text, draft.lexicon())) {
      if (is_seat_name(term)) used.emplace(*term.seat(), name_key(term.wording));
    }
  }
  std::vector<Seat> others;
  for (const auto& [colour, name] : used) {
    if (!used.contains({colour, name_key(draft.game().seat(colour).name)})) others.push_back({colour, name});
  }
  return others;
}

bool read_order(TermSpan sentence, Draft& draft) {
  std::vector<Colour> order;
  std::optional<Colour> opener;
  for (std::size_t index = 0; index < sentence.size(); ++index) {
    const Term& term = sentence[index];
    if (term.is(is_verb, Cue::Hedge, Cue::If, Cue::Not, Cue::Elsewhen, Word::Unseen)) return false;
    // "11 each to start" is about the scores.
    if (const int* number = term.as<int>(); number != nullptr && std::cmp_greater(*number, all_colours.size()))
      return false;
    if (is_seat(term) && std::ranges::count(order, *term.seat()) == 0) order.push_back(*term.seat());
    if (!term.is(Cue::Starts) || opener) continue;
    if (term.arabic() && is_at(sentence, index + 1, is_seat)) opener = sentence[index + 1].seat();
    const auto before = std::find_if(sentence.rend() - static_cast<std::ptrdiff_t>(index), sentence.rend(),
                                     [](const Term& word) { return is_seat(word) || word.is(Word::Break); });
    if (!opener && before != sentence.rend()) opener = before->seat();
  }
  const Players players = draft.game().players();
  const bool lists_all = order.size() == players.size() && (has(sentence, Cue::Order, Cue::Each) || opener);
  if (!lists_all) order.assign(players.begin(), players.end());
  const auto first = std::ranges::find(order, opener);
  if ((!lists_all && first == order.end()) || !std::ranges::is_permutation(order, players)) return false;
  if (first != order.end()) std::ranges::rotate(order, first);
  if (draft.seats() == 0) {
    for (const Colour colour : order) static_cast<void>(draft.seat(colour, ""));
  }
  draft.reseat(order);
  return true;
}

}  // namespace qalaa
