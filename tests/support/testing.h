// What every test file includes: GoogleTest, RapidCheck, and readable printing of the project's values.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <ostream>

#include "replay/core/game.h"
#include "replay/core/message.h"
#include "replay/verifier/judgement.h"

namespace qalaa {

std::ostream& operator<<(std::ostream& out, Colour colour);
std::ostream& operator<<(std::ostream& out, Fault fault);
std::ostream& operator<<(std::ostream& out, Verdict verdict);
std::ostream& operator<<(std::ostream& out, MessageId id);
std::ostream& operator<<(std::ostream& out, const Card& card);
std::ostream& operator<<(std::ostream& out, const Move& move);
std::ostream& operator<<(std::ostream& out, const Finding& finding);
std::ostream& operator<<(std::ostream& out, const Game& game);

}  // namespace qalaa
