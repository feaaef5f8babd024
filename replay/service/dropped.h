// The files dropped on the desk, which are never changed. A game of a seated table takes its seats and rules.
#pragma once

#include <deque>
#include <map>

#include "replay/formats/prose/mending.h"
#include "replay/service/route.h"

namespace qalaa {

struct DroppedFile {
  std::pair<std::uint64_t, std::uint64_t> stamps{};  // Of the file, and of its notes.
  std::shared_ptr<const Draw> draw{};                // That it was read under.
  // What is kept beside it: the `answers` to its questions, and under each game's index the lines decided on it.
  Json notes = Json::object();
  std::deque<Decision> decisions{};  // A decision's serial is its place among those of its game.
  std::vector<LogEntry> games{};     // With the answers and the decisions applied.
  std::vector<Verdict> verdicts{};
  // By index, for each game of a seated table: the names that it had before the seating filled them in.
  std::map<std::uint64_t, ByColour<std::string>> own_names{};
};

inline std::string dropped_path(const std::string& name) { return "dropped/" + name; }
inline std::string notes_path(const std::string& name) { return "dropped/notes/" + name + ".notes"; }

// The tournament's, if there is one that opens.
Registry registry_of(const Call& call);

// What these point to is valid until the store changes.
Result<const DroppedFile*> dropped_file(const Call& call, const std::string& name);
// In the order in which people number things.
std::vector<const DroppedFile*> dropped_files(const Call& call);
// Stores a file that holds a game, under another name if another file has this one. Null if it is there already.
Result<const DroppedFile*> drop_file(const Call& call, const Registry& registry, const std::string& name,
                                     std::string_view bytes);
// The game that the call names by `file` and `index`.
Result<const LogEntry*> dropped_game(const Call& call);
Result<Mended> mended(const Call& call, const std::string& name, const Json& answers);
// Parses the lines into `decisions`, and applies them to the entry. Returns those that do not apply.
std::vector<StaleDecision> apply_lines(const Json& lines, std::deque<Decision>& decisions, LogEntry& entry);
// Gives one member of the notes of the call's `file` a new value.
Result<Json> keep_note(const Call& call, const std::string& key, const Json& value);

}  // namespace qalaa
