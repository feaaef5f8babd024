// The parts of the report page, as HTML.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/render/page.h"
#include "replay/service/report/game_account.h"
#include "replay/views/safe_text.h"

namespace qalaa {

// An element that holds printable text, and no markup.
inline std::string text_element(std::string_view tag, std::string_view attributes, std::string_view text) {
  return element(tag, attributes, markup_escaped(text));
}

// The rows of the standings, and those of the players' figures.
std::string standings_rows(const Cup& cup, std::span<const GameAccount> games, const Texts& texts);
std::string figures_rows(const Cup& cup);

// Every round, with its games and its byes.
std::string rounds_markup(const Cup& cup, std::span<const GameAccount> games, const Texts& texts);
// The items of the arbiter's list: the pending games, and then the notices.
std::string attention_items(const Cup& cup, std::span<const GameAccount> games, const Texts& texts);

}  // namespace qalaa
