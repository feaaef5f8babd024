#include "replay/formats/notation/referents.h"

#include <algorithm>

#include "replay/formats/notation/word_forms.h"

namespace qalaa {
namespace {

// "Sara attacks his castle", and هاجمت قلعته.
bool is_his_castle(const Piece& piece) { return piece.is(Word::Castle) || piece.has(Trait::HisCastle); }

// "Tom gives Sara a gift, and she discards".
std::optional<Colour> object_of_last_move(const Scene& scene) {
  if (!scene.last) return std::nullopt;
  if (scene.last->action == Action::Hit && scene.has_attack()) return scene.position.attack().castle;
  return scene.last->action == Action::Gift ? scene.last->castle : std::nullopt;
}

}  // namespace

std::optional<Referent> Referents::player_of(Action action, const ToldClause& clause, const Roles& roles,
                                             const Scene& scene) {
  std::optional<Referent> meant;
  if (!takes_turn(action) && action != Action::Pass) {
    meant = party_to_attack(action, clause, roles, scene);
  } else if (const std::optional<Colour> player = taker_of_turn(clause, roles, scene)) {
    meant = Referent{*player, Trust::Assumed};
  }
  if (meant && roles.by_pronoun) meant_by_[roles.pronoun] = meant->player;
  return meant;
}

std::optional<Colour> Referents::taker_of_turn(const ToldClause& clause, const Roles& roles, const Scene& scene) const {
  const auto earlier = meant_by_.find(roles.pronoun);
  const bool is_new_pronoun = roles.by_pronoun && earlier == meant_by_.end();
  if (is_new_pronoun && (has_moves_ || last_subjects_.empty()) && object_of_last_move(scene))
    return object_of_last_move(scene);
  if (last_subjects_.size() == 1) return last_subjects_.front();
  if (earlier != meant_by_.end()) return earlier->second;
  const bool continues = has_moves_ || clause.linked || roles.by_pronoun;
  if (!continues) return clause.verb && clause.verb->arabic ? scene.teller : std::nullopt;
  return scene.last ? std::optional(scene.last->player) : std::nullopt;
}

std::optional<Referent> Referents::party_to_attack(Action action, const ToldClause& clause, const Roles& roles,
                                                   const Scene& scene) const {
  // In "defend red", the colour may be the player.
  if (is_reaction(action) && !roles.by_pronoun && roles.details.size() == 1 &&
      roles.details.front().as<Colour>() != nullptr && !roles.details.front().feminine)
    return std::nullopt;
  const bool fits = is_answer(action) ? scene.position.offer().has_value() : scene.is_open();
  const bool says_more = roles.by_pronoun || roles.kind();
  // With no name in it, "break" or "agreed" is a move only where it could be one.
  if (!scene.has_attack() || (!fits && !names_somebody_ && !says_more)) return std::nullopt;
  Trust trust = Trust::Plain;
  if (!fits) trust = says_more ? Trust::Everyday : Trust::Assumed;
  const Attack& attack = scene.position.attack();
  if (!is_reaction(action)) return Referent{attack.attacker, trust};
  // An Arabic verb holds its own pronoun.
  const bool is_inflected =
      clause.linked && clause.verb && clause.verb->arabic && !clause.verb->noun && !clause.passive;
  if (!(roles.by_pronoun || is_inflected) || scene.helper) trust = Trust::Assumed;
  return Referent{scene.helper.value_or(attack.castle), trust};
}

std::vector<Colour> Referents::group_of(const Roles& roles, const Scene& scene) const {
  const TurnOrder& order = scene.position.order();
  if (!roles.doers.empty() || order.starts().size() > 1) return {};
  std::vector<Colour> players;
  // "Starting with Kofi".
  Colour player = roles.target().value_or(order.starts().front());
  for (std::size_t seat = 0; seat < all_colours.size(); ++seat, player = order.after(player)) {
    const bool has_played = roles.group == Word::Others && have_played_.contains(player);
    if (scene.position.seated().contains(player) && !has_played) players.push_back(player);
  }
  if (roles.group == Word::Others && have_played_.empty()) players.pop_back();
  return players;
}

void Referents::note_remark(const std::vector<Colour>& subjects, std::optional<Colour> object, bool leads_on) {
  remarked_on_ = object;
  introduced_ = leads_on ? subjects : std::vector<Colour>();
  if (!subjects.empty()) last_subjects_ = subjects;
}

void Referents::note_move(Colour player, Action action) {
  has_moves_ = true;
  remarked_on_.reset();
  if (takes_turn(action)) have_played_.insert(player);
}

void Referents::note_told(const std::vector<Colour>& subjects, Action action) {
  last_subjects_ = subjects;
  if (takes_turn(action) && !subjects.empty()) meant_by_.clear();
}

Trust Referents::add_left_out_target(Sentence& sentence, bool has_pronoun, const Scene& scene) const {
  Pieces& details = sentence.details;
  const bool ends_in_marker = !details.empty() && is_marker(details.back());
  if (scene.teller && ends_in_marker && details.back().has(Trait::AlsoPerson) && ends_in_me(details.back().typed)) {
    details.push_back({Named{*scene.teller}});
    return Trust::Assumed;
  }
  if (!scene.last) return Trust::Plain;
  if (sentence.action == Action::Attack && std::erase_if(details, is_his_castle) > 0) has_pronoun = true;
  if (!has_pronoun || std::ranges::any_of(details, [](const Piece& piece) { return piece.is(Word::OwnCastle); }))
    return Trust::Plain;
  if (!details.empty() && is_marker(details.back())) details.pop_back();
  Colour other = remarked_on_.value_or(scene.last->player);
  const Attack& attack = scene.position.attack();
  if (other == sentence.player && scene.has_attack())
    other = attack.attacker == sentence.player ? attack.castle : attack.attacker;
  if (other != sentence.player) details.insert(details.begin(), {{Word::To}, {Named{other}}});
  return Trust::Partial;
}

}  // namespace qalaa
