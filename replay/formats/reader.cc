#include "replay/formats/reader.h"

#include "replay/formats/protobuf/binary_reader.h"

namespace qalaa {

void LogEntry::clear() {
  place.line = 0;
  place.byte.reset();
  place.tab.clear();
  place.text.clear();
  game.clear();
  errors.clear();
  warnings.clear();
  undecoded = false;
  wire.clear();
  wire_offset.reset();
}

std::unique_ptr<LogReader> open_log(Input input, std::string_view /*name*/) { return read_binary(std::move(input)); }

bool has_log_extension(std::string_view name) { return name.ends_with(".pb") || name.ends_with(".binpb"); }

}  // namespace qalaa
