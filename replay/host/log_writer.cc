#include "replay/host/log_writer.h"

#include "replay/formats/writer.h"
#include "replay/host/failure.h"

namespace qalaa {

LogWriter::LogWriter(ByteSink& sink, Format format, Compression compression, Language language)
    : compressor_(compression == Compression::None ? nullptr : compressing(sink, compression)),
      sink_(compressor_ ? *compressor_ : sink),
      format_(format),
      language_(language) {
  sink_.write(log_start(format, language));
}

void LogWriter::encode(const Game& game, std::string& encoded) const {
  required(append_game(encoded, game, format_, language_));
}

void LogWriter::write(std::string_view encoded) {
  if (encoded.empty()) return;
  if (std::exchange(empty_, false) && format_ == Format::JsonLog) encoded.remove_prefix(1);
  sink_.write(encoded);
}

void LogWriter::finish() {
  sink_.write(log_end(format_));
  sink_.finish();
}

}  // namespace qalaa
