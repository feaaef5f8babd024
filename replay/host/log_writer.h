#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "replay/core/game.h"
#include "replay/core/language.h"
#include "replay/formats/writer.h"
#include "replay/host/compression.h"
#include "replay/host/failure.h"

namespace qalaa {

// Writes a log of any length to a sink. Everything here throws Failure.
class LogWriter {
 public:
  // The sink must outlive this.
  LogWriter(ByteSink& sink, Format format, Compression compression, Language language)
      : compressor_(compression == Compression::None ? nullptr : compressing(sink, compression)),
        sink_(compressor_ ? *compressor_ : sink),
        format_(format),
        language_(language) {
    sink_.write(log_start(format, language));
  }

  // Adds the game's bytes for write() to `encoded`; any thread may call it.
  void encode(const Game& game, std::string& encoded) const {
    required(append_game(encoded, game, format_, language_));
  }
  void write(std::string_view encoded) {
    if (encoded.empty()) return;
    if (std::exchange(empty_, false) && format_ == Format::JsonLog) encoded.remove_prefix(1);
    sink_.write(encoded);
  }
  // Finishes the sink too.
  void finish() {
    sink_.write(log_end(format_));
    sink_.finish();
  }

 private:
  std::unique_ptr<ByteSink> compressor_;
  ByteSink& sink_;
  Format format_;
  Language language_;
  bool empty_ = true;
};

}  // namespace qalaa
