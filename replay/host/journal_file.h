#pragma once

#include <memory>
#include <string>

#include "replay/formats/journal/journal.h"
#include "replay/formats/journal/recorder.h"
#include "replay/host/failure.h"

namespace qalaa {

// Opens or creates the file, and keeps any other recorder out of it.
Result<std::unique_ptr<Storage>> open_storage(const std::string& path);

// What a table session gets from a program that has files: a journal and the clock.
class JournalHost final : public LineReadingHost {
 public:
  // The journal must outlive this.
  explicit JournalHost(Journal& journal, RuleChoice rules = {}) : journal_(journal), rules_(std::move(rules)) {}

  Result<> store(const Change& change, bool starts_game) override { return journal_.store(change, starts_game); }
  std::vector<Change> earlier_game(const std::string& id) override { return required(journal_.game_named(id)); }
  RuleChoice rule_choice() override { return rules_; }
  std::int64_t unix_millis() override;

 private:
  Journal& journal_;
  RuleChoice rules_;
};

}  // namespace qalaa
