#pragma once

#include <array>
#include <optional>

#include "engine/random.h"
#include "replay/core/game.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

// The findings that a slip can be made for.
inline constexpr std::array slip_faults{
    Fault::WrongColour,   Fault::WrongCard,        Fault::OutOfTurn,   Fault::HitMissing,  Fault::HitAfterDefence,
    Fault::HitAfterTruce, Fault::HitWithoutAttack, Fault::WrongPlayer, Fault::WrongCastle, Fault::WrongScore};

// Puts one mistake into a finished legal game that has everything written down, and returns the one finding
// that it should give. Nothing, and no change, if the game has no place for that mistake.
std::optional<Finding> inject_slip(Game& game, Fault fault, Random& random);
// The same with any mistake that fits.
Finding inject_any_slip(Game& game, Random& random);

}  // namespace qalaa
