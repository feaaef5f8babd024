#pragma once

#include <memory>
#include <mutex>
#include <string>
#include "replay/tournament/folder.h"

namespace qalaa {

// A tournament's folder as it is now, though commands and editors may change it at any time. It is read again only
// when one of its own files has changed, so asking is cheap. Any thread may.
class CurrentFolder {
 public:
  explicit CurrentFolder(std::string path) : paths_{std::move(path)} {}

  const FolderPaths& paths() const { return paths_; }
  // While a file has a mistake in it, this is the folder as it last was, so that play goes on.
  // Throws Failure if it has never been sound.
  std::shared_ptr<const TournamentFolder> get();

 private:
  std::string stamp() const;

  FolderPaths paths_;
  std::mutex mutex_;
  std::string stamp_;
  std::shared_ptr<const TournamentFolder> folder_;
};

}  // namespace qalaa
