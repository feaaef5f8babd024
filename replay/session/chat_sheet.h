#pragma once

#include <string>
#include "replay/core/game.h"
#include "replay/core/language.h"

namespace qalaa {

// A score sheet to paste into a chat, from a host that has no grammar to tell it which names are safe: it quotes them
// all, and names players by colour. It keeps all that a fingerprint covers, the labels, and undone moves as comments.
std::string chat_sheet(const Game& game, Language language);

}  // namespace qalaa
