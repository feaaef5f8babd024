#include "replay/formats/prose/terms.h"

#include "replay/core/unicode.h"
#include "replay/formats/prose/everyday.h"
#include "replay/formats/sheet/move_words.h"

namespace qalaa {
namespace {

Gap gap_before(const Token& token, const Term& before, std::string_view text) {
  const Token& previous = *before.last;
  if (token.begin <= previous.begin || before.is(Cue::Title)) return Gap::None;
  const std::string_view between = text.substr(previous.end, token.begin - std::min(previous.end, token.begin));
  for (const std::string_view stop : {".", "!", " /", "|", "•", "۔"}) {
    if (between.find(stop) != std::string_view::npos) return Gap::Stop;
  }
  if (previous.type == Token::Type::Unseen) return Gap::Stop;
  const bool is_set_off = (previous.is_symbol && before.is(Cue::Idle)) ||
                          (token.after_pause && previous.folded != "w") || token.opens_bracket ||
                          previous.closes_bracket;
  return is_set_off ? Gap::Pause : Gap::None;
}

bool ends_in_possessive(const Token& token, std::string_view text) {
  const std::string_view after = text.substr(token.end);
  return after.starts_with("'") || after.starts_with("’");
}

bool may_be_mistyped(const Meaning& meaning) {
  const Piece word{{meaning}};
  return is_verb(word) || is_kind(word) || is_seat(word) ||
         word.is(Word::Slot, Word::Undo, Word::With, Word::Arm, Word::Foot, Word::Castle, Word::Play, Word::Result,
                 Cue::Idle, Cue::Everybody);
}

// The one meaning among the words that are a letter away. Word::Unknown, if there are several.
std::optional<Sense> one_slip_away(std::u32string_view word, std::initializer_list<std::span<const Spelt>> lists) {
  std::optional<Sense> found;
  for (const std::span<const Spelt> list : lists) {
    for (const Spelt& known : list) {
      // One slip leaves the first letter or the last as it was.
      const bool is_near = known.letters.back() == word.back() || known.letters.front() == word.front() ||
                           word.front() == U'ا' || word.size() < 3;
      if (!is_near || known.letters.size() < 3 || edits_between(word, known.letters) > 1 ||
          !may_be_mistyped(known.sense.meaning))
        continue;
      const bool is_blow = found && Piece{*found}.is(Action::Attack, Action::Hit, Cue::Strike) &&
                           Piece{known.sense}.is(Action::Attack, Action::Hit, Cue::Strike);
      if (found && found->meaning != known.sense.meaning && !is_blow) return Sense{Word::Unknown};
      // هحم is near both هجم and هدم, and what follows it tells which.
      found = found && found->meaning != known.sense.meaning ? Sense{Cue::Strike} : known.sense;
    }
  }
  return found;
}

class TermReader {
 public:
  TermReader(std::string_view text, const Lexicon& lexicon) : text_(text), names_(lexicon.names()) {}

  Terms run(const Pieces& pieces) {
    for (const Piece& piece : pieces) {
      Term term{piece};
      term.possessive = ends_in_possessive(*piece.last, text_);
      term.has_object = is_verb(piece) && !piece.noun && piece.token == piece.last &&
                        (piece.token->folded.ends_with("ها") || piece.typed().ends_with("ه"));
      // "R2" heads a round. Any other R is an initial.
      const bool is_heading =
          (&piece == pieces.data() || piece.token->after_pause) && &piece != &pieces.back() && is_number(*(&piece + 1));
      const bool is_initial = piece.typed() == "R" && piece.is(Word::Round) && !is_heading;
      if (piece.shared || is_initial) term.meaning = Word::Unknown;
      if (piece.is(Word::Unknown) && piece.token->is_symbol) {
        if (piece.typed() != "~" && piece.typed() != "@") add(term, Cue::Idle);
      } else if (!(piece.is(Word::Unknown) || is_initial) || !(add_bent(term) || add_mended(term))) {
        add(term, term.meaning);
      }
    }
    return std::move(terms_);
  }

 private:
  void add(Term term, const Meaning& meaning) {
    term.meaning = meaning;
    if (!terms_.empty()) term.gap = gap_before(*term.token, terms_.back(), text_);
    terms_.push_back(term);
  }

  // Tries the word as it is, and then without each Arabic particle; `read` gives what is left its terms.
  template <class Read>
  bool add_with_particles(const Term& term, Read read) {
    const std::string_view word = term.token->folded;
    return read(word) || std::ranges::any_of(arabic_prefixes(), [&](const Prefix& prefix) {
             if (!word.starts_with(prefix.letters) || word.size() < prefix.letters.size() + 4) return false;
             const std::size_t before = terms_.size();
             add(term, prefix.meaning);
             if (prefix.second) add(term, *prefix.second);
             if (read(std::string(prefix.restores).append(word.substr(prefix.letters.size())))) return true;
             terms_.resize(before, term);
             return false;
           });
  }

  // A known word or name with an ending.
  bool add_bent(const Term& term) {
    return add_with_particles(term, [&](std::string_view word) {
      if (const std::optional<Colour> seat = seat_like(word, *term.token)) {
        Term name = term;
        name.possessive = name.possessive || (word.ends_with('s') && word.size() > 1);
        add(name, Named{*seat});
        return true;
      }
      return std::ranges::any_of(is_arabic(word) ? stems_of(word) : std::vector<Stem>(),
                                 [&](const Stem& stem) { return add_stem(term, stem); });
    });
  }

  bool add_stem(Term term, const Stem& stem) {
    const std::optional<WordTable::Match> match = everyday_words().longest(stem.letters);
    if (!match) return false;
    static_cast<Sense&>(term) = match->sense;
    const bool is_two = stem.ending == "ين" || stem.ending == "ان";
    const bool is_thing = is_kind(term) || term.is(Word::Card, Word::Castle, Word::Foot);
    const bool is_hedge = term.is(Cue::Hedge, Cue::Wants) && code_points(stem.letters).size() > 2;
    const bool is_adverb = term.is(Cue::Idle, Cue::Nth) && stem.ending == "ا";
    const bool takes_ending =
        is_verb(term) || term.is(Word::Play) || is_hedge || ((is_thing || is_adverb) && !stem.negated);
    if (is_two ? !is_thing : !takes_ending) return false;
    if (stem.negated) add(term, Cue::Not);
    if (is_two) add(term, Cue::Twice);
    term.has_object = !stem.ending.empty() && stem.ending != "ا";
    // كسرلها is the verb, and not the card.
    add(term, term.is(Kind::KasrFoot) && stem.ending.starts_with("ل") ? Meaning(Action::Hit) : term.meaning);
    if (stem.ending == "ني" && term.is(Action::Attack, Action::Gift)) add(term, Cue::Me);
    return true;
  }

  // The one seat whose name this is the start of, or the possessive without its apostrophe.
  std::optional<Colour> seat_like(std::string_view word, const Token& token) const {
    const std::u32string letters = code_points(word);
    const bool is_initial = token.typed.size() == 1 && token.typed != token.folded;
    ColourSet seats;
    for (const Spelt& name : names_) {
      const bool is_start =
          (is_initial || (!is_arabic(word) && letters.size() >= 3)) && name.letters.starts_with(letters);
      if (is_start || letters == name.letters + U"s") seats.insert(std::get<Named>(name.sense.meaning).seat);
    }
    for (const Colour colour : all_colours) {
      if (is_initial && seats.empty() && spelling(colour, Language::English).starts_with(word)) return colour;
    }
    return seats.size() == 1 ? std::optional(seats.front()) : std::nullopt;
  }

  std::optional<Sense> meant_by(std::string_view word) const {
    constexpr std::size_t longest_word = 40;
    const std::u32string letters = code_points(word.substr(0, longest_word));
    if (letters.size() < 2 || word.size() > longest_word) return std::nullopt;
    for (const Spelt& name : names_) {
      if (is_arabic(name.shown) != is_arabic(word) && consonants_of(letters).size() > 1 &&
          consonants_of(letters) == consonants_of(name.letters))
        return name.sense;
    }
    std::optional<Sense> near = one_slip_away(letters, {names_, keyword_spellings()});
    if (const auto plain = near ? std::nullopt : everyday_words().longest(unstretched(word))) return plain->sense;
    if (!near) near = one_slip_away(letters, {everyday_verbs()});
    return near && near->meaning != Meaning(Word::Unknown) ? near : std::nullopt;
  }

  // A mistyped name is mended at once. Any other word waits to see whether its clause needs it.
  bool add_mended(const Term& term) {
    const bool is_mended = add_with_particles(term, [&](std::string_view word) {
      Term mended = term;
      mended.slip = meant_by(word);
      if (!mended.slip) return false;
      const Piece meant{*mended.slip};
      mended.guessed = meant.as<Named>() != nullptr || meant.is(Word::Undo, Cue::Idle, Cue::Everybody);
      add(mended, mended.guessed ? meant.meaning : Meaning(Word::Unknown));
      return true;
    });
    // Its و still parts two clauses.
    if (!is_mended && term.token->folded.starts_with("و")) add(term, Word::And);
    return is_mended;
  }

  std::string_view text_;
  std::vector<Spelt> names_;
  Terms terms_;
};

// Whether a name that is also a word, such as Will, علي or هدية, is the word here.
bool is_word_here(TermSpan terms, std::size_t index) {
  const auto beside = [&](std::size_t other) {
    return other < terms.size() && terms[std::max(index, other)].gap == Gap::None ? &terms[other] : nullptr;
  };
  const Term* before = beside(index - 1);
  const Term* after = beside(index + 1);
  const Piece word{{*terms[index].other}};
  const bool seat_follows = after != nullptr && is_seat(*after) && !after->other;
  if (word.is(Word::To)) return seat_follows || (after != nullptr && after->is(Word::Castle));
  const bool follows_seat = before != nullptr && is_seat(*before);
  const bool follows_verb = index > 1 && is_verb(terms[index - 2]);
  const Token& token = *terms[index].token;
  if (index > 0 && token.typed.front() != token.folded.front() && token.typed.back() == token.folded.back() &&
      !terms[index].arabic())
    return false;
  if (word.is(Cue::Hedge, Cue::If)) return (follows_seat && !follows_verb) || (seat_follows && index == 0);
  if (is_verb(word) && terms[index].noun)
    return follows_seat || (before != nullptr && before->is(Word::Filler, Word::Card));
  return is_verb(word) && follows_seat && !follows_verb && (after == nullptr || !is_verb(*after));
}

Meaning arabic_meaning(const Term& term, const Term* next, TermSpan rest) {
  // قدم is also "offered", and كسر "broke".
  if (term.is(Word::Foot) && (next == nullptr || !is_kind(*next))) return Word::Play;
  if (term.is(Kind::KasrFoot) && term.token->folded.find("ال") == std::string::npos) {
    const auto end = std::ranges::find_if(rest, [](const Term& later) {
      return later.gap != Gap::None || later.is(Word::Break, Word::And) || is_verb(later);
    });
    if (std::any_of(rest.begin(), end,
                    [](const Term& later) { return is_kind(later) || later.is(Word::Card) || later.slip; }))
      return Action::Hit;
  }
  // راح يرفض is the future, and راحت صدت only leads on.
  if (term.is(Cue::Lose) && next != nullptr && is_verb(*next))
    return next->token->folded.starts_with("ي") || next->token->folded.starts_with("ت") ? Cue::Hedge : Cue::Idle;
  return term.meaning;
}

// The meaning of a word that has one for each company that it keeps.
Meaning meaning_beside(TermSpan terms, std::size_t index) {
  const Term& term = terms[index];
  const TermSpan rest = terms.subspan(index + 1);
  const Term* next = !rest.empty() && rest.front().gap == Gap::None ? &rest.front() : nullptr;
  const bool starts_sentence = index == 0 || term.gap == Gap::Stop;
  if (term.is(Cue::Be, Cue::Do) && starts_sentence && !term.arabic() && next != nullptr &&
      (is_seat(*next) || next->is(Cue::He, Word::Filler)))
    return Cue::If;
  if (term.is(Cue::Try) && next != nullptr && is_seat(*next) && !next->possessive) return Cue::Strike;
  // "Then Sara does."
  if (term.is(Cue::Do) && (next == nullptr || next->is(Word::Break)) && !starts_sentence && is_seat(terms[index - 1]))
    return Cue::Too;
  if (term.is(Cue::Do, Cue::Try)) return Word::Play;
  // To want a truce is to ask for one, and not to want it is to refuse it.
  const auto object = std::ranges::find_if_not(rest, [](const Term& later) { return later.is(Word::Filler); });
  if (term.is(Cue::Wants) && index > 0 && terms[index - 1].is(Cue::Not) &&
      (object == rest.end() || object->is(Word::Break, Word::And, Action::Truce)))
    return Action::Accept;
  if (term.is(Cue::Wants))
    return index > 0 && (is_seat(terms[index - 1]) || terms[index - 1].is(Cue::He)) && object != rest.end() &&
                   object->is(Action::Truce)
               ? Meaning(Word::Play)
               : Meaning(Cue::Hedge);
  if (term.is(Cue::No) && next != nullptr && !is_seat(*next) &&
      !next->is(Word::Break, Word::And, Word::Then, Cue::But, Cue::Oops, Cue::No, Cue::Wrong, Cue::Idle, Word::To))
    return Cue::Not;
  if (term.is(Word::With) && term.token->folded == "w" && next != nullptr &&
      (next->as<Named>() != nullptr || is_verb(*next)))
    return Word::And;
  return term.arabic() ? arabic_meaning(term, next, rest) : term.meaning;
}

// The scores may end a sentence that has run on from the first move.
bool starts_the_scores(TermSpan before, TermSpan rest) {
  return rest.front().is(Word::Result, Word::Points) && std::ranges::any_of(before, is_verb) &&
         std::ranges::none_of(rest, is_verb) && !is_number(before.back()) && std::ranges::count_if(rest, is_number) > 2;
}

// Settles a word whose meaning rests on the rest of its sentence.
void settle_link(std::span<Term> before, Term& term, TermSpan rest) {
  const TermSpan clause =
      rest.first(place_in(rest, [](const Term& later) { return later.gap != Gap::None || later.is(Word::Break); }));
  if (term.is(Cue::Before)) {
    term.guessed = has(before, Action::Salam) && !clause.empty() && is_seat(clause.front());
    term.meaning = term.guessed ? Meaning(Cue::But) : Meaning(Cue::Hedge);
  } else if (term.is(Cue::When)) {
    term.guessed = !before.empty() && !has(rest, Word::Unseen) && std::ranges::any_of(clause, is_seat) &&
                   (std::ranges::any_of(clause, is_verb) || has(clause, Word::Play));
    term.meaning = term.guessed ? Meaning(Word::And) : Meaning(Cue::If);
  } else if (term.is(Cue::If) && std::ranges::any_of(before, is_seat) && before.back().is(Word::Break) &&
             !has(rest, Word::Unseen)) {
    // "Tom, who has never liked her, attacks".
    term.meaning = Cue::Hedge;
  } else if (term.is(Cue::After)) {
    term.guessed =
        (std::ranges::none_of(before, is_seat) || before.back().is(Word::Break)) && has(clause, Action::Salam);
    term.meaning = term.guessed ? Cue::Idle : Cue::Since;
  } else if (term.is(Word::Unseen) && !rest.empty() && !before.empty() && before.back().is(Action::Truce) &&
             std::ranges::any_of(before, is_seat)) {
    // "Tom said truce? and Sara agreed".
    term.guessed = true;
    term.meaning = Cue::Idle;
  } else if (term.is(Cue::Was)) {
    const auto verb = std::ranges::find_if(clause, is_verb);
    term.guessed = verb != clause.end() && verb->is(Action::Salam) && verb->noun;
    term.meaning = term.guessed ? Cue::Idle : Cue::Hedge;
  } else if (term.is(Cue::Except)) {
    const auto denial =
        std::find_if(before.rbegin(), before.rend(), [](const Term& word) { return word.is(Cue::Not, Word::Break); });
    term.guessed = denial != before.rend() && denial->is(Cue::Not);
    if (term.guessed) denial->meaning = Cue::Idle;
    term.meaning = term.guessed ? Meaning(Cue::Idle) : Meaning(Word::Unknown);
  }
}

void settle_links(Terms& terms) {
  auto start = terms.begin();
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    if (starts_the_scores({start, term}, {term, terms.end()})) term->gap = Gap::Stop;
    if (term->gap == Gap::Stop) start = term;
    settle_link({start, term}, *term, {term + 1, terms.end()});
  }
}

}  // namespace

Terms terms_of(TokenSpan tokens, std::string_view text, const Lexicon& lexicon, std::optional<Colour> teller) {
  Pieces pieces = lexicon.pieces(tokens, everyday_words());
  name_cards_by_use(pieces);
  Terms terms = TermReader(text, lexicon).run(pieces);
  for (std::size_t index = 0; index < terms.size(); ++index) {
    Term& term = terms[index];
    // A verb has no article, so القلع is more likely a slip.
    if (is_verb(term) && term.everyday && !term.noun && term.token->folded.starts_with("ال")) term.guessed = true;
    // "2nd".
    const bool has_suffix = is_number(term) && index + 1 < terms.size() && terms[index + 1].is(Cue::Idle) &&
                            terms[index + 1].token->begin == term.last->end && !terms[index + 1].token->is_symbol;
    term.is_ordinal = term.is(Cue::Nth) || has_suffix;
    if (term.is_ordinal || term.is(Cue::Title)) term.meaning = Cue::Idle;
    // "Tom gifts Sara again?!" is surprise, and no question.
    if (term.is(Word::Unseen) && (term.typed() == "??" || text.substr(term.last->end).starts_with('!'))) {
      term.meaning = Cue::Idle;
      term.guessed = true;
    }
    if (term.is(Cue::Me)) term.meaning = teller ? Meaning(Named{*teller}) : Meaning(Cue::Hedge);
    if (!term.other || term.as<Named>() == nullptr) continue;
    const bool is_word = is_word_here(terms, index);
    term.guessed =
        Piece{{*term.other}}.as<Colour>() != nullptr ||
        (is_word && (index == 0 || *term.other != Meaning(Word::To) || !terms[index - 1].is(Action::Attack)));
    if (is_word) term.meaning = *term.other;
  }
  for (std::size_t index = 0; index < terms.size(); ++index) terms[index].meaning = meaning_beside(terms, index);
  settle_links(terms);
  return terms;
}

}  // namespace qalaa
