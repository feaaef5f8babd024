#include "engine/codes.h"

#include <array>

#include "engine/settings.h"

namespace qalaa {
namespace {

// Tying the two lengths together makes a new enumerator without a code a compile error.
template <class Enum, std::size_t Count>
std::string_view code_in(const std::array<Enum, Count>& /*all*/, const std::array<const char*, Count>& codes,
                         Enum value) {
  return codes[static_cast<std::size_t>(value)];
}

}  // namespace

std::string_view code_of(Colour colour) {
  static constexpr std::array codes{"blue", "yellow", "red", "green"};
  return code_in(all_colours, codes, colour);
}

std::string_view code_of(Kind kind) {
  static constexpr std::array codes{"base",      "naqsh foot", "safw foot", "kasr foot",
                                    "naqsh arm", "safw arm",   "kasr arm"};
  return code_in(all_kinds, codes, kind);
}

std::string code_of(Card card) { return std::string(code_of(card.colour)).append(" ").append(code_of(card.kind)); }

std::string_view code_of(Action action) {
  static constexpr std::array codes{"attack", "defend",  "truce", "accept", "refuse",
                                    "hit",    "develop", "gift",  "salam",  "pass"};
  return code_in(all_actions, codes, action);
}

std::string_view code_of(Option option) { return setting_of(option).name; }

std::string_view code_of(Fault fault) {
  static constexpr std::array codes{"bad-deal",         "bad-castle",         "hand-empty",    "out-of-turn",
                                    "pass-with-cards",  "wrong-card",         "wrong-colour",  "card-not-held",
                                    "self-attack",      "nothing-to-stop",    "own-attack",    "not-your-castle",
                                    "no-truce-offered", "wrong-player",       "hit-missing",   "hit-after-defence",
                                    "hit-after-truce",  "hit-without-attack", "wrong-castle",  "card-not-in-castle",
                                    "undefended-hit",   "wrong-score",        "truce-refused", "refusal-was-final",
                                    "gift-barred",      "house-rule"};
  return code_in(every_fault, codes, fault);
}

std::string_view code_of(Basis basis) {
  if (basis == Basis::Sheet) return "sheet";
  return basis == Basis::Ruling ? "ruling" : "option";
}

std::string_view code_of(Bot bot) {
  static constexpr std::array codes{"random", "greedy", "search", "balanced", "aggressive", "generous", "spy", "seer"};
  return code_in(every_bot, codes, bot);
}

}  // namespace qalaa
