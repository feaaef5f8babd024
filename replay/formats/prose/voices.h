// Who writes a game's lines: which player "I" is, and who in a chat only looks on.
#pragma once

#include <map>

#include "replay/formats/prose/top.h"
#include "replay/formats/sheet/draft.h"
#include "replay/formats/sheet/sheet_line.h"

namespace qalaa {

class Voices {
 public:
  Voices(std::span<const Line> lines, const Top& top, const Draft& draft) : lines_(lines), top_(top), draft_(draft) {}

  // The seat that has the sender's name, or that is called "I".
  std::optional<Colour> teller_of(const Line& line) const;
  // The line's words, with "I" read as its writer's seat.
  Terms terms_in(const SheetLine& line);
  // In a chat, somebody who has told fewer than three moves, while another has told more.
  bool is_bystander(const Line& source);

 private:
  std::optional<Colour> unnamed_player() const;

  std::span<const Line> lines_;
  const Top& top_;
  const Draft& draft_;
  std::optional<std::map<std::string_view, int>> moves_told_;  // By each sender.
  int most_told_ = 0;
  std::optional<std::optional<Colour>> unnamed_;  // Once it has been looked for.
};

}  // namespace qalaa
