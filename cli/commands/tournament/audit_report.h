#pragma once

#include <string>
#include <vector>

#include "cli/render/style.h"
#include "replay/tournament/audit/audit.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

// The signals of a tournament, in words that accuse nobody.
class AuditReport {
 public:
  // `players` gives each seat's place among the names. `reference` is the game's id, or its log if it has none.
  void add(const Game& game, const ByColour<std::size_t>& players, std::string reference);
  void detect(std::vector<std::string> names);

  std::string text(const Texts& texts, const Style& style) const;
  Json json(const Texts& texts) const;

 private:
  std::string seen_sentence(const Signal& signal, const Texts& texts) const;
  std::string favours_table(const Signal& signal, const Texts& texts) const;
  std::string signal_text(const Signal& signal, const Texts& texts, const Style& style) const;
  Json signal_json(const Signal& signal, const Texts& texts) const;

  std::vector<AuditedGame> games_;
  std::vector<std::string> references_;
  std::vector<std::string> names_;
  Detected base_hits_;
  Detected favours_;
};

}  // namespace qalaa
