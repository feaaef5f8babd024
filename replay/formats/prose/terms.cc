#include "replay/formats/prose/terms.h"

#include <array>

#include "replay/core/unicode.h"

namespace qalaa {
namespace {

struct Stem {
  std::string letters;
  std::string_view ending;  // A pronoun, or the mark of two.
  bool negated = false;     // As in ماوافقش.
};

// What a folded Arabic word may be without what is attached to its end.
std::vector<Stem> stems_of(std::string_view word) {
  std::vector<Stem> stems;
  const auto add = [&stems](std::string_view whole, bool negated) {
    for (const std::string_view ending :
         {"",   "ه",   "ها",  "هم",   "و",    "له",   "لها",   "لهم", "لو", "لا", "هاله", "هالها",
          "يه", "يها", "ليه", "ليها", "هالو", "هوله", "هولها", "لي",  "ني", "ا",  "ين",   "ان"}) {
      if (!whole.ends_with(ending) || whole.size() < ending.size() + (2 * letter_bytes)) continue;
      const std::string stem(whole.substr(0, whole.size() - ending.size()));
      stems.push_back({stem, ending, negated});
      // A last ة or ى changes before a pronoun: ورقته, أهداها.
      const std::string cut = stem.substr(0, stem.size() - letter_bytes);
      if (stem.ends_with("ت") && !ending.empty()) stems.push_back({cut + "ه", ending, negated});
      if (stem.ends_with("ا")) stems.push_back({cut + "ي", ending, negated});
    }
  };
  add(word, false);
  if (word.starts_with("ما")) add(word.substr(2 * letter_bytes), true);
  if (!word.ends_with("ش")) return stems;
  word.remove_suffix(letter_bytes);
  for (const std::string_view negation : {"", "م", "ما"}) {
    if (word.starts_with(negation)) add(word.substr(negation.size()), true);
  }
  return stems;
}

// "Salaaam" is "salam".
std::string unstretched(std::string_view word) {
  std::u32string letters = code_points(word);
  const auto repeats = std::ranges::unique(letters);
  letters.erase(repeats.begin(), repeats.end());
  std::string form;
  for (const char32_t letter : letters) append_utf8(form, letter);
  return form;
}

char sound_of(char32_t letter) {
  constexpr std::u32string_view letters = U"بتثجحخدذرزسشصضطظغفقكلمنهپچڤگbtjghdrzsfqkclmnpvx";
  constexpr std::string_view sounds = "bttjhkdzrzsssdtzjfkklmnhbjfjbtjjhdrzsfkkklmnbfk";
  static_assert(letters.size() == sounds.size());
  const std::size_t place = letters.find(letter);
  return place == std::u32string_view::npos ? '\0' : sounds[place];
}

// The same for a name in Latin and in Arabic letters.
std::string consonants_of(std::u32string_view name) {
  std::string consonants;
  for (std::size_t index = 0; index < name.size(); ++index) {
    const char sound = sound_of(name[index]);
    // Latin letters write some sounds as two, and a last h is often left out.
    const bool second_of_two = index > 0 && name[index] == U'h' &&
                               std::u32string_view(U"sktdgcp").find(name[index - 1]) != std::u32string_view::npos;
    const bool silent = sound == 'h' && index + 1 == name.size() && name[index] != U'ح';
    if (sound == '\0' && index == 0) consonants += 'a';
    if (sound != '\0' && !second_of_two && !silent && !consonants.ends_with(sound)) consonants += sound;
  }
  return consonants;
}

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

bool may_be_mistyped(const Sense& word) {
  return word.is(is_verb, is_kind, is_seat, is_minor, Word::Slot, Word::Undo, Word::With, Word::Arm, Word::Foot,
                 Word::Card, Word::Castle, Word::Play);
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
          !may_be_mistyped(known.sense))
        continue;
      const bool differs = found && !found->is(known.sense.meaning);
      // هحم is near both هجم and هدم, and what follows it tells which.
      if (differs && !has_only(std::array{*found, known.sense}, Action::Attack, Action::Hit, Cue::Strike))
        return Sense{Word::Unknown};
      found = differs ? Sense{Cue::Strike} : known.sense;
    }
  }
  return found;
}

class TermReader {
 public:
  TermReader(std::string_view text, const Lexicon& lexicon) : text_(text), names_(lexicon.names()) {}

  Terms run(const Pieces& pieces) {
    has_names_ = has(pieces, is_seat_name);
    for (const Piece& piece : pieces) {
      Term term{piece, text_.substr(piece.token->begin, piece.last->end - piece.token->begin)};
      term.possessive = piece.last->has_apostrophe_after(text_);
      term.has_object = ends_in_object(piece);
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
    if (read(term.token->folded)) return true;
    const std::size_t before = terms_.size();
    for (const Prefixed& reading : prefixed_readings(term.token->folded)) {
      for (const Word particle : reading.particles) add(term, particle);
      if (read(reading.rest)) return true;
      terms_.resize(before, term);
    }
    return false;
  }

  // A known word or name with an ending.
  bool add_bent(const Term& term) {
    return add_with_particles(term, [&](std::string_view word) {
      if (const std::optional<Colour> seat = seat_like(word, *term.token)) {
        Term name = term;
        name.possessive = name.possessive || (word.ends_with('s') && word.size() > 1);
        // "Nad" starts Nadia, and is also a slip from "and".
        name.guessed = word.size() > 2 && nearest_word(*term.token, [](const Meaning&) { return true; }).edits < 2;
        // Among whole names, "H" may as well be "he".
        name.guessed = name.guessed || (word.size() == 1 && has_names_);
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
    const bool is_thing = term.is(is_kind, Word::Card, Word::Castle, Word::Foot);
    // The mark of two loses its ن before a pronoun: نقشيه.
    const bool is_two = stem.ending == "ين" || stem.ending == "ان" || (is_thing && stem.ending.starts_with("يه"));
    const bool is_hedge = term.is(Cue::Hedge, Cue::Wants) && code_points(stem.letters).size() > 2;
    const bool is_adverb = term.is(Cue::Idle, Cue::Nth) && stem.ending == "ا";
    const bool takes_ending =
        term.is(is_verb, Word::Play, Word::Undo) || is_hedge || ((is_thing || is_adverb) && !stem.negated);
    if (is_two ? !is_thing && !term.is(Action::Salam) : !takes_ending) return false;
    if (stem.negated) add(term, Cue::Not);
    if (is_two) add(term, Cue::Twice);
    term.has_object = !stem.ending.empty() && stem.ending != "ا";
    // The pronoun of تجاهله need not be the line above.
    term.guessed = term.is(Word::Undo);
    // كسرلها is the verb, and not the card.
    add(term, term.is(Kind::KasrFoot) && stem.ending.starts_with("ل") ? Meaning(Action::Hit) : term.meaning);
    if (stem.ending == "ني" && term.is(Action::Attack, Action::Gift)) {
      add(term, Word::To);
      add(term, Cue::Me);
    }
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
    if (!near) near = one_slip_away(letters, {everyday_spellings()});
    return near && near->meaning != Meaning(Word::Unknown) ? near : std::nullopt;
  }

  // A mistyped name is mended at once. Any other word waits to see whether its clause needs it.
  bool add_mended(const Term& term) {
    const bool is_mended = add_with_particles(term, [&](std::string_view word) {
      Term mended = term;
      mended.slip = meant_by(word);
      if (!mended.slip) return false;
      mended.guessed = mended.slip->is(is_seat_name, Word::Undo, is_minor);
      mended.narrates = mended.slip->narrates;
      add(mended, mended.guessed ? mended.slip->meaning : Meaning(Word::Unknown));
      return true;
    });
    // Its و still parts two clauses.
    if (!is_mended && term.token->folded.starts_with("و")) add(term, Word::And);
    return is_mended;
  }

  std::string_view text_;
  std::vector<Spelt> names_;
  Terms terms_;
  bool has_names_ = false;
};

// Whether a name that is also a word, such as Will, علي or هدية, is the word here.
bool is_word_here(TermSpan terms, std::size_t index) {
  const auto beside = [&](std::size_t other) {
    return other < terms.size() && terms[std::max(index, other)].gap == Gap::None ? &terms[other] : nullptr;
  };
  const Term* before = beside(index - 1);
  const Term* after = beside(index + 1);
  const Sense word{*terms[index].other};
  const bool seat_follows = after != nullptr && is_seat(*after) && !after->other;
  if (word.is(Word::To)) return seat_follows || (after != nullptr && after->is(Word::Castle));
  const bool follows_seat = before != nullptr && is_seat(*before);
  const bool follows_verb = is_at(terms, index - 2, is_verb);
  const Token& token = *terms[index].token;
  if (index > 0 && token.typed.front() != token.folded.front() && token.typed.back() == token.folded.back() &&
      !terms[index].arabic())
    return false;
  if (word.is(Cue::Hedge, Cue::If))
    return (follows_seat && !follows_verb) || (seat_follows && index == 0 && !terms[index].arabic());
  if (is_verb(word) && terms[index].noun)
    return follows_seat || (before != nullptr && before->is(Word::Filler, Word::Card));
  // Beside a player called Dev, nobody shortens "develops" so.
  return is_verb(word) && terms[index].arabic() && follows_seat && !follows_verb &&
         (after == nullptr || !is_verb(*after));
}

// The words before the first gap, and before the first of `any`.
TermSpan up_to_pause(TermSpan terms, const auto&... any) {
  const auto ends = [&](const Term& term) { return term.gap != Gap::None || term.is(any...); };
  return {terms.begin(), std::ranges::find_if(terms, ends)};
}

Meaning arabic_meaning(const Term& term, const Term* next, TermSpan rest) {
  // دورة, a round, is folded as دوره, "his turn".
  if (term.is(Word::Filler) && term.typed().ends_with("دورة")) return Word::Round;
  // قدم is also "offered", and كسر "broke".
  if (term.is(Word::Foot) && (next == nullptr || !is_kind(*next))) return Word::Play;
  if (term.is(Kind::KasrFoot) && term.token->folded.find("ال") == std::string::npos) {
    const TermSpan clause = up_to_pause(rest, Word::Break, Word::And, Cue::No, Cue::Not, is_verb);
    if (has(clause, is_kind, Word::Card) ||
        std::ranges::any_of(clause, [](const Term& later) { return later.slip.has_value(); }))
      return Action::Hit;
  }
  // راح يرفض is the future, and راحت صدت only leads on.
  if (term.is(Cue::Lose) && next != nullptr && is_verb(*next))
    return next->token->folded.starts_with("ي") || next->token->folded.starts_with("ت") ? Cue::Hedge : Cue::Idle;
  return term.meaning;
}

// To want a truce is to ask for one, and not to want it is to refuse it.
Meaning meaning_of_wanting(TermSpan terms, std::size_t index) {
  std::size_t object = index + 1;
  while (is_at(terms, object, Word::Filler)) ++object;
  if (is_at(terms, index - 1, Cue::Not) &&
      (object == terms.size() || terms[object].is(Word::Break, Word::And, Action::Truce)))
    return Action::Accept;
  return is_at(terms, index - 1, is_seat, Cue::He) && is_at(terms, object, Action::Truce) ? Meaning(Word::Play)
                                                                                          : Cue::Hedge;
}

// The meaning of a word that depends on the words beside it.
Meaning meaning_beside(TermSpan terms, std::size_t index) {
  const Term& term = terms[index];
  const TermSpan rest = terms.subspan(index + 1);
  const Term* next = !rest.empty() && rest.front().gap == Gap::None ? &rest.front() : nullptr;
  const bool starts_sentence = index == 0 || term.gap == Gap::Stop;
  if (term.is(Cue::Be, Cue::Do) && starts_sentence && !term.arabic() && next != nullptr &&
      next->is(is_seat, Cue::He, Word::Filler))
    return Cue::If;
  // "Yet Tom hits" tells a move.
  if (term.is(Cue::Elsewhen) && term.token->folded == "yet" && next != nullptr && is_seat(*next)) return Cue::But;
  // "Sara to defend".
  if (term.is(Word::To) && index == 1 && is_seat(terms[0]) && !term.arabic() && next != nullptr && is_verb(*next))
    return Cue::Hedge;
  if (term.is(Cue::Try) && next != nullptr && is_seat(*next) && !next->possessive) return Cue::Strike;
  // "Then Sara does."
  if (term.is(Cue::Do) && (next == nullptr || next->is(Word::Break)) &&
      is_at(terms, index - 1, is_seat, Cue::Everybody) && !starts_sentence)
    return Cue::Too;
  // "Has a Naqsh off her".
  if (term.is(Cue::Do) && is_at(rest, 1, is_kind) && is_at(rest, 2, Word::From) && rest[2].everyday) return Cue::Take;
  if (term.is(Cue::Do, Cue::Try)) return Word::Play;
  if (term.is(Cue::Wants)) return meaning_of_wanting(terms, index);
  if (term.is(Cue::No) && next != nullptr &&
      !next->is(is_seat, Word::Break, Word::And, Word::Then, Cue::But, Cue::Oops, Cue::No, Cue::Wrong, Cue::Idle,
                Word::To))
    return Cue::Not;
  if (term.is(Word::With) && term.token->folded == "w" && next != nullptr && next->is(is_seat_name, is_verb))
    return Word::And;
  return term.arabic() ? arabic_meaning(term, next, rest) : term.meaning;
}

// A verb has no article, so القلع is more likely a slip; and "has a Kasr" need not mean that it was played.
bool is_doubtful(TermSpan terms, std::size_t index) {
  const Term& term = terms[index];
  if (term.is(Cue::Do)) return is_at(terms, index + (is_at(terms, index + 1, Word::Filler) ? 2 : 1), is_kind);
  return is_verb(term) && term.everyday && !term.noun && term.token->folded.starts_with("ال");
}

// The scores may end a sentence that has run on from the first move.
bool starts_the_scores(TermSpan before, TermSpan rest) {
  return rest.front().is(Word::Result, Word::Points) && has(before, is_verb) && !has(rest, is_verb) &&
         !is_number(before.back()) && count_in(rest, is_number) > 2;
}

// Settles a word whose meaning rests on the rest of its sentence.
void settle_link(std::span<Term> before, Term& term, TermSpan rest) {
  const TermSpan clause = up_to_pause(rest, Word::Break);
  if (term.is(Cue::Before)) {
    term.guessed = has(before, Action::Salam) && is_at(clause, 0, is_seat);
    term.meaning = term.guessed ? Meaning(Cue::But) : Meaning(Cue::Hedge);
  } else if (term.is(Cue::When)) {
    term.guessed = !before.empty() && !has(rest, Word::Unseen) && has(clause, is_seat, Cue::He) &&
                   has(clause, is_verb, Word::Play);
    term.meaning = term.guessed ? Meaning(Word::And) : Meaning(Cue::If);
  } else if (term.is(Cue::If) && has(before, is_seat) && before.back().is(Word::Break) && !has(rest, Word::Unseen)) {
    // "Tom, who has never liked her, attacks".
    term.meaning = Cue::Hedge;
  } else if (term.is(Cue::After)) {
    term.guessed = (!has(before, is_seat) || before.back().is(Word::Break)) && has(clause, Action::Salam);
    term.meaning = term.guessed ? Cue::Idle : Cue::Since;
  } else if (term.is(Word::Unseen) && !rest.empty() && !before.empty() && before.back().is(Action::Truce) &&
             has(before, is_seat)) {
    // "Tom said truce? and Sara agreed".
    term.guessed = true;
    term.meaning = Cue::Idle;
  } else if (term.is(Word::Game) && has(before, Word::Play) && !has(before, is_verb) && is_at(clause, 0, Word::With)) {
    // "Tom ends the game with a Salam".
    term.meaning = Cue::Idle;
    term.narrates = true;
  } else if (term.is(Cue::Was)) {
    const auto verb = std::ranges::find_if(clause, is_verb);
    term.guessed = verb != clause.end() && verb->is(Action::Salam) && verb->noun;
    term.meaning = term.guessed ? Cue::Idle : Cue::Since;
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
    term.guessed = term.guessed || is_doubtful(terms, index);
    // "2nd".
    const bool has_suffix = is_number(term) && is_at(terms, index + 1, Cue::Idle) &&
                            terms[index + 1].token->begin == term.last->end && !terms[index + 1].token->is_symbol;
    term.is_ordinal = term.is(Cue::Nth) || has_suffix;
    if (term.is_ordinal || term.is(Cue::Title)) term.meaning = Cue::Idle;
    // "Tom gifts Sara again?!" is surprise, and no question.
    if (term.is(Word::Unseen) &&
        (is_one_of(term.typed(), {"??", "؟؟"}) || text.substr(term.last->end).starts_with('!'))) {
      term.meaning = Cue::Idle;
      term.guessed = true;
    }
    if (term.is(Cue::Me)) term.meaning = teller ? Meaning(Named{*teller}) : Meaning(Cue::Hedge);
    if (!term.other || !is_seat_name(term)) continue;
    const bool is_word = is_word_here(terms, index);
    term.guessed = is_colour({*term.other}) ||
                   (is_word && (*term.other != Meaning(Word::To) || !is_at(terms, index - 1, Action::Attack)));
    if (is_word) term.meaning = *term.other;
  }
  for (std::size_t index = 0; index < terms.size(); ++index) terms[index].meaning = meaning_beside(terms, index);
  settle_links(terms);
  return terms;
}

}  // namespace qalaa
