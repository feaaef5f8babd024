#pragma once

#include "replay/formats/journal/journal.h"
#include "replay/session/table_session.h"

namespace qalaa {

// What a table session gets from a program that has files: a journal, the clock and the score sheet's grammar.
class JournalHost final : public SessionHost {
 public:
  // The journal must outlive this.
  explicit JournalHost(Journal& journal, RuleChoice rules = {}) : journal_(journal), rules_(std::move(rules)) {}

  Result<> store(const Change& change, bool starts_game) override { return journal_.store(change, starts_game); }
  Result<Change> read_line(std::string_view text, const Game& game) override;
  std::vector<Change> earlier_game(const std::string& id) override { return journal_.game_named(id); }
  RuleChoice rule_choice() override { return rules_; }
  std::int64_t unix_millis() override;

 private:
  Journal& journal_;
  RuleChoice rules_;
};

}  // namespace qalaa
