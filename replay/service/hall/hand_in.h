// Records that reach logs/ whole. Each is named after its content, so sending it twice is harmless, and nothing is ever
// replaced. Each returns the file's name, and throws Failure if it cannot be written.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include "replay/session/live_game.h"
#include "replay/tournament/folder.h"

namespace qalaa {

// What a second phone recorded differently.
Result<std::string> hand_in_copy(std::span<const Change> changes, const SeatedTable& table, const FolderPaths& folder);
// A game's scores with no moves, as a list in the schema's JSON.
Result<std::string> hand_in_result(const Json& scores, const SeatedTable& table, const TournamentFolder& folder);
// A log in any format. It is refused unless all of it can be read. Of its name, only a known extension is used.
Result<std::string> hand_in_file(const std::string& bytes, std::string_view name,
                                 const std::shared_ptr<const TournamentFolder>& folder);

}  // namespace qalaa
