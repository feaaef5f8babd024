// A tournament as `standings` and `report` both need it.
#pragma once

#include <string>
#include <vector>

#include "cli/app/log_flags.h"
#include "replay/tournament/notices.h"

namespace qalaa {

struct CupFlags {
  LogFlags logs;
  RuleFlags rules;
  PlacePoints points = usual_points;

  void declare(Flags& flags);
};

class Cup {
 public:
  // What is to be shared has fingerprints, and leaves the organiser's own folders out of its files' names.
  enum class Use : std::uint8_t { Own, Shared };

  // Reads every log, and tells standard error of those that it cannot. Throws Failure.
  Cup(CupFlags& flags, Archive& archive, Console& console, Use use);

  const Tournament& tournament() const { return tournament_; }
  const std::vector<Standing>& table() const { return table_; }
  const std::vector<Notice>& notices() const { return notices_; }
  const std::vector<const Bout*>& pending() const { return pending_; }
  const std::string& name_of(const Standing& row) const { return roster_.players()[row.player].name; }
  // How many games count.
  std::size_t counted() const;
  bool has_unreadable() const;

 private:
  Tournament tournament_;
  Roster roster_;
  std::vector<Standing> table_;
  std::vector<Notice> notices_;
  std::vector<const Bout*> pending_;
};

}  // namespace qalaa
