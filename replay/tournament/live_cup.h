#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "replay/tournament/cup.h"

namespace qalaa {

// The standings of a tournament's folder, for a caller that asks again and again. Only a log that has changed is
// read and judged again; all are, once the settings, players, seating or decisions change. For one thread at a time.
class LiveCup {
 public:
  explicit LiveCup(std::string path, ReadOptions options = {})
      : paths_{std::move(path)}, options_(std::move(options)) {}

  // Has it go by these lines in place of the folder's own decisions. Call it first.
  void suppose(std::string decisions) { supposed_ = std::move(decisions); }

  // Valid until the next call. Refuses what `standings` would: a mistake in one of the folder's files.
  Result<const Cup*> current();
  // Grows whenever current() finds something changed.
  std::uint64_t version() const { return version_; }
  // How many times a log has been read, for those who check that it is seldom.
  std::uint64_t logs_read() const { return logs_read_; }

 private:
  using Stamp = std::array<std::int64_t, 4>;
  using Stamps = std::map<std::string, Stamp>;
  struct Judged {
    Stamp stamp{};
    std::vector<Bout> bouts{};
  };

  static Stamp stamp_of(const std::string& path);
  Stamps state_stamps() const;
  void reopen(const std::vector<LogFile>& files);
  std::vector<Bout> judge_file(const LogFile& file);
  void fold(const std::vector<LogFile>& files);

  FolderPaths paths_;
  ReadOptions options_;
  std::optional<std::string> supposed_;
  Stamps state_;
  Stamps logs_;
  std::unique_ptr<Decisions> decisions_;
  std::map<std::string, Judged> judged_;
  std::unique_ptr<Cup> cup_;
  std::optional<Problem> problem_;
  std::uint64_t version_ = 0;
  std::uint64_t logs_read_ = 0;
};

}  // namespace qalaa
