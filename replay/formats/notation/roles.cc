#include "replay/formats/notation/roles.h"

#include <algorithm>

#include "replay/formats/notation/card_words.h"

namespace qalaa {
namespace {

bool owns_next(const Pieces& pieces, std::size_t index) {
  if (index + 1 == pieces.size() || pieces[index + 1].arabic) return false;
  const Piece& next = pieces[index + 1];
  return next.is(Word::Castle) || (next.as<Kind>() != nullptr && pieces[index].as<Colour>() != nullptr && index > 0);
}

class RoleFinder {
 public:
  RoleFinder(const ToldClause& clause, const Scene& scene)
      : clause_(clause), scene_(scene), before_(clause.before), after_(clause.after) {}

  Result<Roles> find() {
    for (Pieces* pieces : {&before_, &after_}) {
      if (const auto group = std::ranges::find_if(*pieces, is_everybody); group != pieces->end())
        roles_.group = *group->as<Word>();
      std::erase_if(*pieces, is_everybody);
      for (Piece& piece : *pieces) {
        // "Amal (red)" is left as two only when Amal is not red.
        if (piece.bracketed && piece.seat() && pieces == &before_ && before_.size() > 1)
          return refusal("words.no-player"_msg);
        if (piece.is(Word::Me) && !scene_.teller) return refusal("told.who"_msg);
        if (piece.is(Word::Me)) piece.meaning = Named{*scene_.teller};
        roles_.is_assumed = roles_.is_assumed || piece.likeness;
      }
    }
    put_topic_in_its_place();
    // "Sara's base is destroyed" and "Sara is attacked" start with the one who suffers.
    const bool starts_with_card =
        clause_.verb && std::ranges::any_of(before_, [](const Piece& piece) { return piece.as<Kind>() != nullptr; }) &&
        !clause_.verb->is(Word::FaceDown);
    const bool has_agent =
        take_agent(Word::By) || (!roles_.group && names_agent_after_from() && take_agent(Word::From));
    const bool is_passive =
        clause_.passive && clause_.verb && !clause_.verb->is_any(Word::Empty, Word::FaceDown, Word::Lose);
    if (!has_agent && !is_passive && !starts_with_card) take_subjects();
    if (!has_agent && !is_passive && roles_.doers.empty()) take_late_subject();
    for (const Pieces* pieces : {&before_, &after_}) {
      for (const Piece& piece : *pieces) take_detail(piece);
    }
    return std::move(roles_);
  }

 private:
  // In سلمى هاجمها خالد the first name is the one that the pronoun stands for, and the second is the subject.
  void put_topic_in_its_place() {
    if (!clause_.verb || !clause_.verb->arabic || before_.size() != 1 || before_[0].as<Named>() == nullptr ||
        after_.size() < 2 || !after_[0].is(Word::Him) || after_[1].as<Named>() == nullptr)
      return;
    std::swap(before_[0], after_[1]);
    if (!clause_.verb->is_any(Action::Attack, Action::Gift)) after_.erase(after_.begin() + 1);
    roles_.is_assumed = true;
  }

  // A gift comes from its giver, but a card is removed from its owner.
  bool names_agent_after_from() const {
    if (!clause_.verb || clause_.verb->is_any(Action::Hit, Word::Take, Word::Lose, Word::Strike)) return false;
    return clause_.passive || ((clause_.verb->noun || clause_.has_helper || clause_.verb->is(Action::Salam)) &&
                               std::ranges::none_of(before_, is_person));
  }

  void add_doer(const Piece& piece) {
    roles_.by_pronoun = roles_.by_pronoun || !piece.seat();
    if (!piece.seat()) roles_.pronoun = folded_key(piece.typed);
    roles_.by_colour = piece.as<Colour>() != nullptr;
    if (piece.seat() && (roles_.doers.empty() || roles_.doers.back() != piece.seat()))
      roles_.doers.push_back(*piece.seat());
  }

  bool take_agent(Word marker) {
    for (std::size_t index = 0; index + 1 < after_.size(); ++index) {
      if (!after_[index].is(marker) || !after_[index + 1].seat() || owns_next(after_, index + 1)) continue;
      add_doer(after_[index + 1]);
      const auto place = after_.begin() + static_cast<std::ptrdiff_t>(index);
      after_.erase(place, place + 2);
      return true;
    }
    return false;
  }

  void take_subjects() {
    Pieces rest;
    for (std::size_t index = 0; index < before_.size(); ++index) {
      const bool follows_card = !rest.empty() && names_card(rest.back());
      if (is_person(before_[index]) && !is_governed(before_, index) && !owns_next(before_, index) && !follows_card) {
        add_doer(before_[index]);
      } else {
        rest.push_back(before_[index]);
      }
    }
    before_ = std::move(rest);
  }

  // In Arabic the subject follows its verb, as it does in "Salam: Tom".
  void take_late_subject() {
    if (!clause_.verb || roles_.by_pronoun) return;
    const Piece& verb = *clause_.verb;
    const bool is_list = verb.is_any(Action::Salam, Word::FaceDown, Action::Develop);
    const bool is_label = is_list || (verb.noun && verb.is(Action::Truce));
    const auto targets = std::ranges::count_if(
        after_, [](const Piece& piece) { return piece.seat() || piece.is_any(Word::Him, Word::OwnCastle); });
    if (verb.is_any(Action::Attack, Action::Gift, Word::Strike) && targets < 2) return;
    for (std::size_t index = 0; index < after_.size(); ++index) {
      const Piece piece = after_[index];
      const bool follows_card = index > 0 && after_[index - 1].as<Kind>() != nullptr;
      if (!is_person(piece) || is_governed(after_, index) || follows_card) continue;
      if (piece.as<Colour>() != nullptr ? piece.feminine || !verb.arabic : !verb.arabic && !is_label) continue;
      add_doer(piece);
      after_.erase(after_.begin() + static_cast<std::ptrdiff_t>(index--));
      if (!is_list) return;
    }
  }

  // A preposition goes with its pronoun, and with the idle word that it had.
  void take_detail(const Piece& piece) {
    Pieces& details = roles_.details;

    const bool after_marker = !details.empty() && is_marker(details.back());
    const bool is_pronoun = piece.is_any(Word::Him, Word::He);
    if (after_marker && (is_pronoun || is_marker(piece))) details.pop_back();
    roles_.object_pronoun = roles_.object_pronoun || is_pronoun || (piece.is(Word::Own) && piece.has(Trait::Object));
    if (!is_pronoun) details.push_back(piece);
  }

  const ToldClause& clause_;
  const Scene& scene_;
  Pieces before_;
  Pieces after_;
  Roles roles_;
};

}  // namespace

std::optional<Kind> Roles::kind() const {
  const auto found = std::ranges::find_if(details, [](const Piece& piece) { return piece.as<Kind>() != nullptr; });
  return found == details.end() ? std::nullopt : std::optional(*found->as<Kind>());
}

std::optional<Colour> Roles::target() const {
  for (std::size_t index = 0; index < details.size(); ++index) {
    const auto is_card = [this](std::size_t place) { return place < details.size() && names_card(details[place]); };
    const bool of_card =
        details[index].as<Colour>() != nullptr && is_card(details[index].arabic ? index - 1 : index + 1);
    if (details[index].seat() && !of_card) return details[index].seat();
  }
  return std::nullopt;
}

Result<Roles> roles_in(const ToldClause& clause, const Scene& scene) { return RoleFinder(clause, scene).find(); }

}  // namespace qalaa
