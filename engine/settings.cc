#include "engine/settings.h"

#include <algorithm>

namespace qalaa {
namespace {

constexpr Setting::Range on_or_off{0, 1};
constexpr Setting::Range any_points{0, Points::most};
constexpr Setting::Range any_copies{0, most_copies};

constexpr auto settings = std::to_array<Setting>({
    {"truce_to_attacked_castle", 1, Option::TruceToAttackedCastle, on_or_off, {"6.3"}},
    {"refused_truce_is_lost", 2, Option::RefusedTruceIsLost, on_or_off, {"6.4"}},
    {"developments_can_be_hit", 3, Option::DevelopmentsCanBeHit, on_or_off, {"3.5"}},
    {"self_attack", 4, Option::SelfAttack, on_or_off, {"3.3"}},
    {"reaction_costs_turn", 5, Option::ReactionCostsTurn, on_or_off, {"2.3"}},
    {"protect_own_castle_only", 6, Option::ProtectOwnCastleOnly, on_or_off, {"4.1", "6.1"}},
    {"must_defend", 7, Option::MustDefend, on_or_off, {"4.1"}},
    {"base_points", 8, &Points::base, any_points, {"8.1"}},
    {"naqsh_points", 9, &Points::naqsh, any_points, {"8.1"}},
    {"safw_points", 10, &Points::safw, any_points, {"8.1"}},
    {"players", 11, &SetUp::players, {2, 4}, {"1.1"}},
    {"naqsh_arms", 12, &SetUp::naqsh_arms, any_copies, {"1.4"}},
    {"safw_arms", 13, &SetUp::safw_arms, any_copies, {"1.4"}},
    {"kasr_arms", 14, &SetUp::kasr_arms, any_copies, {"1.4"}},
    {"naqsh_feet", 15, &SetUp::naqsh_feet, any_copies, {"1.3"}},
    {"safw_feet", 16, &SetUp::safw_feet, any_copies, {"1.3"}},
    {"kasr_feet", 17, &SetUp::kasr_feet, any_copies, {"1.2", "1.3"}},
    {"kasr_points", 18, &Points::kasr, any_points, {"8.1"}},
    {"development_points", 19, &Points::development, any_points, {"8.2"}},
    {"hit_points", 20, &Points::hit, any_points, {"8.1"}},
    {"gift_points", 21, &Points::gift, any_points, {"8.1"}},
    {"base_decides", 22, Option::BaseDecides, on_or_off, {"8.1"}},
    {"teams", 23, Option::Teams, on_or_off, {"8.2"}},
    {"tie_to_base", 24, Option::TieToBase, on_or_off, {"8.2"}},
    {"tie_to_most_cards", 25, Option::TieToMostCards, on_or_off, {"8.2"}},
    {"tie_to_first_seat", 26, Option::TieToFirstSeat, on_or_off, {"8.2"}},
    {"truce_cannot_be_refused", 27, Option::TruceCannotBeRefused, on_or_off, {"6.2"}},
    {"refusal_is_final", 28, Option::RefusalIsFinal, on_or_off, {"6.4"}},
    {"no_gifts", 29, Option::NoGifts, on_or_off, {"5.1"}},
    {"any_colour_attacks", 30, Option::AnyColourAttacks, on_or_off, {"3.2"}},
    {"any_colour_defends", 31, Option::AnyColourDefends, on_or_off, {"4.2"}},
    {"base_falls_last", 32, Option::BaseFallsLast, on_or_off, {"3.4"}},
});

}  // namespace

int Setting::value_in(const Rules& rules) const {
  if (const auto* option = std::get_if<Option>(&target)) return rules.has(*option) ? 1 : 0;
  if (const auto* points = std::get_if<int Points::*>(&target)) return rules.points.**points;
  if (const auto* count = std::get_if<int SetUp::*>(&target)) return rules.set_up.**count;
  return rules.points.of(Kind::NaqshArm);
}

void Setting::set_in(Rules& rules, int value) const {
  if (const auto* option = std::get_if<Option>(&target)) {
    rules.set(*option, value != 0);
  } else if (const auto* points = std::get_if<int Points::*>(&target)) {
    rules.points.** points = value;
  } else if (const auto* count = std::get_if<int SetUp::*>(&target)) {
    rules.set_up.** count = value;
  } else {
    rules.points.development = value;
  }
}

int Setting::standard_in(const Rules& rules) const {
  return std::holds_alternative<std::optional<int> Points::*>(target) ? rules.points.naqsh : value_in(Rules{});
}

std::span<const Setting> all_settings() { return settings; }

const Setting& setting_of(Option option) {
  return *std::ranges::find(settings, Setting::Target(option), &Setting::target);
}

}  // namespace qalaa
