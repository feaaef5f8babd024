#include "replay/formats/notation/clauses.h"

#include <algorithm>

#include "replay/formats/notation/card_words.h"
#include "replay/formats/notation/small_words.h"
#include "replay/formats/notation/word_forms.h"

namespace qalaa {
namespace {

class ClauseSplitter {
 public:
  std::vector<ToldClause> split(const Pieces& pieces) {
    for (const Piece& piece : pieces) {
      if (piece.after_pause || is_separator(piece)) close();
      open_.after_pause = open_.after_pause || piece.after_pause;
      if (is_separator(piece)) {
        open_.linked = open_.linked || !piece.is(Word::Break);
      } else if (is_verb(piece)) {
        add_verb(piece);
      } else {
        add_other(piece);
      }
    }
    close();
    return std::move(clauses_);
  }

 private:
  void close() {
    open_.negated = open_.negated || (not_ && !open_.verb);
    if (!open_.is_empty() || open_.negated) clauses_.push_back(std::exchange(open_, {}));
    not_ = be_ = owner_follows_ = false;
  }

  void add_other(const Piece& piece) {
    // "She was happy to accept" and "it was Mia who blocked" are no passives.
    if (piece.is_any(Word::To, Word::He)) be_ = false;
    if (piece.is(Word::Not)) {
      not_ = true;
    } else if (piece.is(Word::Be)) {
      be_ = true;
    } else if (piece.is(Word::Too)) {
      open_.repeats = true;
    } else if (piece.is(Word::Twice)) {
      open_.twice = true;
    } else if (piece.is(Word::Late)) {
      open_.late = true;
    } else if (piece.is(Word::Unknown)) {
      if (!open_.unknown) open_.unknown = piece;
      // The preposition of "on this occasion" governs nobody.
      if (!open_.verb && open_.before.size() == 1 && is_marker(open_.before.back())) open_.before.clear();
    } else if (std::exchange(owner_follows_, false) && piece.seat()) {
      open_.owner = piece;
    } else {
      (open_.verb ? open_.after : open_.before).push_back(piece);
    }
  }

  void add_verb(const Piece& verb) {
    if (!open_.verb) {
      // "Starts by attacking", and "began with Tom attacking".
      Pieces& before = open_.before;
      if (!before.empty() && before.back().is_any(Word::By, Word::With)) before.pop_back();
      if (before.size() > 1 && before[0].is(Word::With) && before[1].as<Named>() != nullptr)
        before.erase(before.begin());
      open_.verb = verb;
    } else if (!combine(verb)) {
      const std::optional<Piece> subject = ends_with_new_subject() ? std::optional(open_.after.back()) : std::nullopt;
      if (subject) open_.after.pop_back();
      clauses_.push_back(std::exchange(open_, {.verb = verb, .runs_on = true}));
      if (subject) open_.before.push_back(*subject);
    }
    open_.negated = std::exchange(not_, false) || open_.negated;
    open_.passive = (std::exchange(be_, false) && !is_continuous(verb.typed) && !verb.noun) || open_.passive;
  }

  bool has_subject() const { return std::ranges::any_of(open_.before, is_person); }

  // The people after the verb who are neither governed nor, in Arabic, its subject.
  std::ptrdiff_t free_people() const {
    std::ptrdiff_t count = 0;
    for (std::size_t index = 0; index < open_.after.size(); ++index)
      count += is_person(open_.after[index]) && !is_governed(open_.after, index) ? 1 : 0;
    return count - (count > 0 && open_.verb->arabic && !has_subject() ? 1 : 0);
  }

  bool ends_with_new_subject() const {
    const Pieces& after = open_.after;
    if (after.empty() || !is_person(after.back()) || is_governed(after, after.size() - 1) || free_people() == 0)
      return false;
    const bool needs_object = open_.verb->is_any(Action::Attack, Action::Gift, Word::Strike) && after.back().seat();
    const auto targets =
        std::ranges::count_if(after, [](const Piece& piece) { return piece.seat() || piece.is(Word::Him); });
    return !needs_object || targets > 1;
  }

  // Two words for one move: "offers a truce", "gives Ben a gift", "blocks the attack".
  bool combine(const Piece& second) {
    const Piece first = *open_.verb;
    const bool new_subject = ends_with_new_subject();
    if (second.noun && !first.noun && free_people() < 2 && takes_as_object(first, second)) {
      open_.owner = second;
      drop_owner(second);
      return true;
    }
    const bool is_thing = second.noun || second.is(Word::FaceDown);
    const bool may_have_person =
        is_thing && free_people() < 2 && (first.is(Word::Play) || (first.is(Action::Gift) && !first.noun));
    if (new_subject && !may_have_person) return false;
    if (gives_way(first, second)) {
      open_.has_helper = true;
      open_.passive = open_.passive || (first.is(Word::Take) && !second.noun);
      open_.verb = second;
      open_.verb->arabic = first.arabic;
      open_.verb->noun = first.noun;
      if (!open_.after.empty() && is_marker(open_.after.back())) open_.after.pop_back();
      if (first.is(Action::Hit)) std::erase_if(open_.after, [](const Piece& piece) { return piece.is(Word::Him); });
      return true;
    }
    return adds_nothing(first, second);
  }

  static bool takes_as_object(const Piece& verb, const Piece& noun) {
    return (verb.is_any(Action::Defend, Action::Truce) && noun.is(Action::Attack)) ||
           (verb.is_any(Action::Accept, Action::Refuse, Word::Yes, Word::No) && noun.is(Action::Truce));
  }

  // In "blocks Tom's attack" and صد هجوم حسام, Tom is neither a castle nor a card.
  void drop_owner(const Piece& noun) {
    Pieces& after = open_.after;
    if (!after.empty() && ((after.back().seat() && !noun.arabic) || after.back().is(Word::Own))) {
      open_.owner = after.back();
      after.pop_back();
    }
    if (!after.empty() && is_marker(after.back())) after.pop_back();
    owner_follows_ = noun.arabic && !is_definite(noun.typed);
  }

  bool gives_way(const Piece& first, const Piece& second) const {
    if (second.is(Word::Play) || not_) return first.is(Word::Play) && open_.after.empty();
    if (first.is_any(Word::Play, Word::Lands, Word::Yes))
      return second.noun || second.is(Word::FaceDown) ||
             std::ranges::none_of(open_.after, [](const Piece& piece) { return piece.as<Kind>() != nullptr; });
    if (first.is(Word::Lose) && first.has(Trait::LeadsOn))
      return !second.noun && second.as<Action>() != nullptr && std::ranges::all_of(open_.after, is_person);
    if (first.is(Action::Pass)) return second.is_any(Word::FaceDown, Action::Salam) && open_.after.size() < 2;
    // "Picks Salam", and فتحها بهجوم.
    if (first.is(Action::Hit))
      return !first.is_listed && second.noun &&
             second.is_any(Action::Salam, Action::Develop, Action::Attack, Action::Gift) &&
             std::ranges::all_of(open_.after, [](const Piece& piece) {
               return is_person(piece) || piece.is_any(Word::Him, Word::With);
             });
    if (first.is(Word::Throw)) return second.noun || second.is_any(Word::FaceDown, Action::Salam);
    if (first.is(Word::Take)) return !second.noun && second.as<Action>() != nullptr && open_.after.empty();
    if (first.is(Word::Strike)) return second.noun && second.is_any(Action::Attack, Action::Salam);
    if (first.is(Action::Develop)) return !first.noun && second.noun && second.is(Action::Gift);
    const bool by_truce = second.is(Action::Truce) && !open_.after.empty() && open_.after.back().is(Word::With);
    if (first.is(Action::Defend)) return by_truce;
    return first.is(Action::Gift) && !first.noun && second.noun &&
           second.is_any(Action::Truce, Action::Salam, Action::Gift);
  }

  bool adds_nothing(const Piece& first, const Piece& second) {
    if (not_) return false;
    if (first.is(Word::Take) && second.noun) {
      // "Takes the truce", "gets a gift" and "takes a hit" are all told from the other side.
      drop_owner(second);
      if (second.is(Action::Truce)) open_.verb->meaning = Action::Accept;
      if (second.is(Action::Hit)) open_.verb->meaning = Word::Lose;
      if (second.is(Action::Gift)) open_.verb->meaning = Action::Gift;
      open_.passive = second.is(Action::Gift);
      return !open_.verb->is(Word::Take);
    }
    if (second.is(Word::FaceDown))
      return first.is_any(Action::Salam, Word::FaceDown, Action::Hit, Word::Take, Word::Strike, Word::Lose);
    if (second.is_any(Word::Play, Word::Lands)) return !first.is(Action::Truce) || second.is(Word::Play);
    const bool same =
        first.is(second.meaning) || (first.is(Word::FaceDown) && second.is_any(Action::Salam, Word::Throw)) ||
        (first.is(Action::Salam) && second.is(Word::Throw)) || (first.is(Word::No) && second.is(Action::Refuse)) ||
        (first.is(Action::Gift) && second.noun && second.is(Action::Develop));
    return same && (!first.is(Action::Attack) || second.noun);
  }

  std::vector<ToldClause> clauses_;
  ToldClause open_;
  bool not_ = false;
  bool be_ = false;
  bool owner_follows_ = false;
};

bool has_only_people(const ToldClause& clause) {
  return !clause.verb && !clause.repeats && !clause.unknown && !clause.negated && !clause.before.empty() &&
         std::ranges::all_of(clause.before, [](const Piece& piece) { return is_person(piece) || is_everybody(piece); });
}

// Whether these clauses start with the subjects of one verb: "Aisha and Luis discard".
bool starts_list(std::span<const ToldClause> clauses) {
  const auto last = std::ranges::find_if_not(clauses, has_only_people);
  return last != clauses.begin() && last != clauses.end() && last->linked && last->verb && !last->before.empty() &&
         is_person(last->before.front());
}

// In لعب حسن ومريم سلامًا the verb stands before the first of its subjects.
bool opens_arabic_list(const ToldClause& first, const ToldClause& second) {
  return first.verb && first.verb->arabic && first.verb->is(Word::Play) && !first.negated && !first.unknown &&
         first.before.empty() && !first.after.empty() && is_person(first.after.back()) &&
         std::ranges::all_of(first.after, [](const Piece& piece) { return is_person(piece) || piece.is(Word::Him); }) &&
         second.linked &&
         (has_only_people(second) || (second.verb && second.verb->noun && second.verb->is(Action::Salam)));
}

// A comma or a dash does not always end a clause: "Dev and Ollie discard", "Dana: attack Badr", "hit naqsh, slot 2".
bool join(ToldClause& first, ToldClause& second, bool second_starts_list) {
  if (opens_arabic_list(first, second)) {
    first = {.before = first.after, .linked = first.linked};
    std::erase_if(first.before, [](const Piece& piece) { return piece.is(Word::Him); });
  }
  const auto append = [](Pieces& to, const Pieces& more) { to.insert(to.end(), more.begin(), more.end()); };
  const bool shares_verb = !second.verb || second.before.empty() ||
                           (second.before.size() == 1 && second.before[0].has(Trait::Relative)) ||
                           second.verb->is_any(Action::Salam, Action::Develop, Action::Pass, Word::FaceDown,
                                               Word::Throw, Word::Play, Word::Empty);
  // "Sara discards, then Tom. Ben builds."
  const bool ends_sentence =
      first.linked && second.after_pause && second.verb && (second.linked || !second.before.empty());
  if (has_only_people(first) && shares_verb && !ends_sentence) {
    append(first.before, second.before);
    second.before = std::move(first.before);
    second.linked = first.linked;
    first = std::move(second);
    return true;
  }
  if (!first.verb || second.verb || second.repeats || second.negated || second.unknown || second.linked) return false;
  if (second.before.empty()) {
    first.twice = first.twice || second.twice;
    return true;
  }
  const Piece& start = second.before.front();
  const bool lacks_people = std::ranges::none_of(first.after, is_person) &&
                            ((std::ranges::none_of(first.before, is_person) && !second_starts_list) ||
                             first.verb->is_any(Action::Attack, Action::Gift));
  const bool lacks_card =
      std::ranges::none_of(first.after, [](const Piece& piece) { return piece.as<Kind>() != nullptr; }) &&
      !first.verb->is_any(Action::Attack, Action::Refuse, Word::No, Word::Lands, Word::Empty) && !first.negated;
  const bool is_card = std::ranges::any_of(second.before, names_card) && start.as<Named>() == nullptr;
  if (!is_marker(start) && !start.is(Word::Slot) && !(is_card ? lacks_card : lacks_people)) return false;
  append(first.after, second.before);
  return true;
}

// "Tom attacks Sara base destroyed".
void give_card_to_hit(ToldClause& attack, ToldClause& hit) {
  const bool lacks_card = hit.runs_on && hit.verb->is_any(Action::Hit, Word::Lose) && hit.before.empty() &&
                          std::ranges::none_of(hit.after, names_card);
  const std::size_t last = attack.after.size() - 1;
  if (!lacks_card || attack.after.size() < 2 || !attack.verb->is(Action::Attack) ||
      attack.after[last].as<Kind>() == nullptr || attack.after[last - 1].as<Named>() == nullptr)
    return;
  hit.before.push_back(attack.after[last]);
  attack.after.pop_back();
}

}  // namespace

bool is_separator(const Piece& piece) { return piece.is_any(Word::Break, Word::And, Word::Then); }

bool is_marker(const Piece& piece) { return piece.is_any(Word::To, Word::From, Word::Against, Word::By, Word::With); }

bool is_verb(const Piece& piece) {
  return piece.as<Action>() != nullptr || piece.is_any(Word::Play, Word::Throw, Word::FaceDown, Word::Take, Word::Lose,
                                                       Word::Strike, Word::Lands, Word::Empty, Word::Yes, Word::No);
}

bool is_person(const Piece& piece) { return piece.seat() || piece.is_any(Word::He, Word::Me); }

bool is_everybody(const Piece& piece) { return piece.is_any(Word::Everybody, Word::Others); }

bool is_governed(const Pieces& pieces, std::size_t index) {
  if (index == 0) return false;
  const Piece& before = pieces[index - 1];
  // In Arabic, an owner follows the thing owned, as a colour does.
  const bool is_owned =
      before.arabic && (before.is(Word::Castle) || (names_card(before) && pieces[index].as<Colour>() != nullptr));
  return is_marker(before) || is_owned;
}

std::vector<ToldClause> clauses_of(Pieces pieces) {
  keep_meaningful_words(pieces);
  std::vector<ToldClause> clauses;
  std::vector<ToldClause> parts = ClauseSplitter().split(pieces);
  for (std::span rest(parts); !rest.empty(); rest = rest.subspan(1)) {
    if (clauses.empty() || !join(clauses.back(), rest.front(), starts_list(rest)))
      clauses.push_back(std::move(rest.front()));
  }
  for (std::size_t index = 1; index < clauses.size(); ++index) give_card_to_hit(clauses[index - 1], clauses[index]);
  return clauses;
}

}  // namespace qalaa
