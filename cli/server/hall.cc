#include "cli/server/hall.h"
#include <algorithm>

namespace qalaa {

namespace {

// No file is made in a folder that is not a sound tournament.
std::string keys_path(CurrentFolder& folder) { return folder.get()->inside(".tokens"); }

}  // namespace

Hall::Hall(const std::string& path) : folder(path), keys(keys_path(folder)), cup(path) { current(); }

std::shared_ptr<const TournamentFolder> Hall::current() {
  std::shared_ptr<const TournamentFolder> now = folder.get();
  std::size_t tables = now->players.all().size() / now->settings.table_size();
  for (const Round& round : now->rounds()) {
    if (!round.tables.empty()) tables = std::max(tables, round.tables.back().number);
  }
  keys.provide_for(tables);
  return now;
}

std::string Hall::link_for(Holder holder, const std::string& token) const {
  return url + (holder == Holder::Arbiter ? "/arbiter/#" : "/table/#") + token;
}

}  // namespace qalaa
