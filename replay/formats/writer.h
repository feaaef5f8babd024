#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "replay/core/game.h"
#include "replay/core/language.h"
#include "replay/formats/format.h"

namespace qalaa {

// The parts of a game that some format cannot hold. No verdict rests on them.
enum class Loss : std::uint8_t { Times, Tags, UndoneMoves };
using Losses = EnumSet<Loss, std::uint8_t>;

Losses losses_in(const Game& game, Format format);

// Writes a log in any format that is_writable. Everything here throws Failure.
class LogWriter {
 public:
  // The language is that of a score sheet or a spreadsheet. The sink must outlive this.
  LogWriter(ByteSink& sink, Format format, Compression compression, Language language);

  // Adds the game's bytes for write() to `encoded`; any thread may call it. A game that would be
  // past a limit in this format is refused, so that whatever is written can be read back.
  void encode(const Game& game, std::string& encoded) const;
  void write(std::string_view encoded);
  // Finishes the sink too.
  void finish();

 private:
  std::string text_of(const Game& game) const;

  std::unique_ptr<ByteSink> compressor_;
  ByteSink& sink_;
  Format format_;
  Language language_;
  bool empty_ = true;
};

}  // namespace qalaa
