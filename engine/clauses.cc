#include "engine/clauses.h"

#include <algorithm>
#include <array>

#include "engine/settings.h"

namespace qalaa {
namespace {

constexpr Basis sheet = Basis::Sheet;
constexpr Basis ruling = Basis::Ruling;
constexpr auto clauses = std::to_array<Clause>({
    {"1.1", ruling}, {"1.2", sheet},  {"1.3", sheet},  {"1.4", sheet}, {"2.1", ruling},
    {"2.2", sheet},  {"2.3", ruling}, {"2.4", sheet},  {"3.1", sheet}, {"3.2", sheet},
    {"3.3", ruling}, {"3.4", sheet},  {"3.5", ruling}, {"4.1", sheet}, {"4.2", sheet},
    {"4.3", ruling}, {"5.1", sheet},  {"5.2", sheet},  {"6.1", sheet}, {"6.2", sheet},
    {"6.3", ruling}, {"6.4", ruling}, {"7.1", sheet},  {"8.1", sheet}, {"8.2", ruling},
});

// The clause that says which card an action takes, and when.
std::string_view clause_of_action(Action action) {
  switch (action) {
    case Action::Attack: return "3.1";
    case Action::Defend: return "4.1";
    case Action::Develop:
    case Action::Gift: return "5.1";
    case Action::Truce: return "6.1";
    default: return "2.1";
  }
}

std::string_view clause_of_colour(Action action) {
  if (action == Action::Attack) return "3.2";
  return action == Action::Defend ? "4.2" : "5.2";
}

std::string_view number_broken(Fault fault, const Move& move, const Rules& rules) {
  const bool takes_development = move.card && move.card->kind == Kind::NaqshArm;
  switch (fault) {
    case Fault::BadCastle: return "1.3";
    case Fault::BadDeal:
    case Fault::CardNotHeld: return "1.4";
    case Fault::HandEmpty: return "2.2";
    case Fault::PassWithCards: return "2.3";
    case Fault::OutOfTurn:
    case Fault::WrongCard:
    case Fault::NotYourCastle: return clause_of_action(move.action);
    case Fault::WrongColour: return clause_of_colour(move.action);
    case Fault::HouseRule: return clause_allowing(move.action).number;
    case Fault::SelfAttack: return "3.3";
    case Fault::NothingToStop:
    case Fault::OwnAttack: return "4.3";
    case Fault::TruceRefused:
    case Fault::NoTruceOffered: return "6.2";
    case Fault::RefusalWasFinal: return "6.4";
    case Fault::GiftBarred: return "5.1";
    case Fault::WrongPlayer: return move.action == Action::Hit ? "3.4" : "6.2";
    case Fault::HitMissing: return "3.5";
    case Fault::HitAfterDefence:
    case Fault::UndefendedHit: return "4.1";
    case Fault::HitAfterTruce: return "6.1";
    case Fault::HitWithoutAttack:
    case Fault::WrongCastle: return "3.4";
    case Fault::CardNotInCastle: return takes_development && !rules.has(Option::DevelopmentsCanBeHit) ? "3.5" : "3.4";
    case Fault::WrongScore: break;
  }
  return "8.1";
}

}  // namespace

std::span<const Clause> all_clauses() { return clauses; }

std::optional<Option> option_behind(Fault fault) {
  switch (fault) {
    case Fault::NotYourCastle: return Option::ProtectOwnCastleOnly;
    case Fault::UndefendedHit: return Option::MustDefend;
    case Fault::TruceRefused: return Option::TruceCannotBeRefused;
    case Fault::RefusalWasFinal: return Option::RefusalIsFinal;
    case Fault::GiftBarred: return Option::NoGifts;
    default: return std::nullopt;
  }
}

bool can_occur(Fault fault, const Rules& rules) {
  if (const std::optional<Option> option = option_behind(fault); option && !rules.has(*option)) return false;
  switch (fault) {
    case Fault::SelfAttack: return !rules.has(Option::SelfAttack);
    // It needs a player who is neither attacked nor the attacker.
    case Fault::NotYourCastle: return rules.set_up.players > 2 || rules.has(Option::SelfAttack);
    case Fault::UndefendedHit: return rules.set_up.kasr_arms > 0;
    case Fault::HouseRule:
      return std::ranges::count(rules.house_rules.all(), HouseRule::Form::Bar, &HouseRule::form) > 0;
    default: return true;
  }
}

Clause clause_broken(Fault fault, const Move& move, const Rules& rules) {
  Clause clause = *std::ranges::find(clauses, number_broken(fault, move, rules), &Clause::number);
  if (option_behind(fault) || fault == Fault::HouseRule) clause.basis = Basis::Option;
  return clause;
}

Clause clause_allowing(Action action) {
  constexpr std::array numbers{"3.1", "4.1", "6.1", "6.2", "6.2", "3.4", "5.1", "5.1", "7.1", "2.3"};
  static_assert(numbers.size() == all_actions.size());
  return *std::ranges::find(clauses, numbers[static_cast<std::size_t>(action)], &Clause::number);
}

bool changes(Option option, const Clause& clause) { return setting_of(option).changes(clause.number); }

}  // namespace qalaa
