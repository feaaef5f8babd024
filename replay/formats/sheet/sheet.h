#pragma once

#include <functional>
#include <memory>
#include <string>

#include "replay/core/language.h"
#include "replay/formats/reader.h"

namespace qalaa {

class ClubWords;
struct SheetText;

struct SheetOptions {
  std::shared_ptr<const ClubWords> words{};
  // Is given the lines of each game, to fill the entry in the reader's place. This is how `mend` asks its questions.
  std::function<void(SheetText&, LogEntry&)> read_game{};
};

std::unique_ptr<LogReader> read_sheet(Input input, const SheetOptions& options = {});

// One game as a score sheet, with a blank line after it.
std::string sheet_text(const Game& game, Language language);

}  // namespace qalaa
