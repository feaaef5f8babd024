#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "replay/core/game.h"
#include "replay/core/language.h"
#include "replay/host/compression.h"

namespace qalaa {

// Writes a log of any length to a sink. Everything here throws Failure.
class LogWriter {
 public:
  // The sink must outlive this.
  LogWriter(ByteSink& sink, Format format, Compression compression, Language language);

  // Adds the game's bytes for write() to `encoded`; any thread may call it.
  void encode(const Game& game, std::string& encoded) const;
  void write(std::string_view encoded);
  // Finishes the sink too.
  void finish();

 private:
  std::unique_ptr<ByteSink> compressor_;
  ByteSink& sink_;
  Format format_;
  Language language_;
  bool empty_ = true;
};

}  // namespace qalaa
