#include "replay/service/hall/current_folder.h"
#include <fmt/format.h>
#include <sys/stat.h>
#include "replay/host/failure.h"

namespace qalaa {

std::shared_ptr<const TournamentFolder> CurrentFolder::get() {
  const std::scoped_lock lock(mutex_);
  // Taken before reading, so that a change made meanwhile is seen next time.
  std::string now = stamp();
  if (folder_ && now == stamp_) return folder_;
  Result<TournamentFolder> opened = open_tournament(paths_.path);
  if (opened || !folder_) folder_ = std::make_shared<const TournamentFolder>(required(std::move(opened)));
  stamp_ = std::move(now);
  return folder_;
}

std::string CurrentFolder::stamp() const {
  std::string text;
  const auto add = [&text](const std::string& path) {
    struct stat file{};
    if (::stat(path.c_str(), &file) != 0) return false;
    text += fmt::format("{} {} {} {};", file.st_ino, file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
    return true;
  };
  add(paths_.settings_path());
  add(paths_.players_path());
  for (std::size_t round = 1; add(paths_.round_path(round));) ++round;
  return text;
}

}  // namespace qalaa
