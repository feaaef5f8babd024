#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/language.h"
#include "replay/formats/reader.h"

namespace qalaa {

// Table points are counted in these parts: a thousandth, which any tie of up to four still divides.
inline constexpr std::int64_t parts_per_point = 12'000;

// One line of an arbiter's decisions file.
struct Decision {
  enum class Type : std::uint8_t { Accept, Void, Strike, Score, Forfeit, Penalty, Alias };

  Type type{};
  std::string game{};    // An id, or FILE@INDEX for one log of it.
  std::string player{};  // A name, or in a game also a colour.
  std::string same_as{};
  std::int64_t number = 0;  // The move struck, the score, or the parts of a point taken off.
  std::string reason{};
  std::string text{};  // The line up to its reason.
  Place place{};
};

std::string_view code_of(Decision::Type type);
// The word that starts such a line.
std::string_view verb_for(Decision::Type type, Language language);

// Adds to `problems` for each line that is not understood. Throws Failure if the file cannot be read.
std::vector<Decision> read_decisions(Input input, std::vector<Problem>& problems);

bool has_decision(const LogEntry& entry, Decision::Type type);
// Whether the arbiter has said what becomes of the game, whatever its verdict.
bool is_settled(const LogEntry& entry);

// How a decision names this game: by its id, or by this one log if it has none or `this_log` is set.
std::string reference_to(const LogEntry& entry, bool this_log = false);
// An id or a name as a decision has to spell it.
std::string decision_word(std::string_view text);

}  // namespace qalaa
