#include "tests/support/differential.h"

#include <google/protobuf/stubs/logging.h>
#include <google/protobuf/util/message_differencer.h>

#include "engine/settings.h"
#include "game_log.pb.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/protobuf/encoder.h"

namespace qalaa::test {
namespace {

// A Game says the same with or without these.
void drop_defaults(v1::Game& game) {
  v1::Rules& rules = *game.mutable_rules();
  const auto* fields = v1::Rules::GetReflection();
  Rules read;
  for (const Setting& setting : all_settings()) {
    const auto* field = v1::Rules::descriptor()->FindFieldByName(std::string(setting.name));
    if (setting.is_option() || !fields->HasField(rules, field)) continue;
    setting.set_in(read, fields->GetInt32(rules, field));
    if (!setting.departs_in(read)) fields->ClearField(&rules, field);
  }
  game.clear_format_version();
}

}  // namespace

std::string disagreement_with_libprotobuf(std::string_view bytes) {
  const google::protobuf::LogSilencer quiet;
  LogEntry ours;
  decode_game(bytes, 0, ours);
  // The second reading recalls the moves that the first has learnt.
  LogEntry recalled;
  decode_game(bytes, 0, recalled);
  if (recalled.game != ours.game || recalled.errors.size() != ours.errors.size() ||
      recalled.warnings.size() != ours.warnings.size())
    return "we read it differently the second time";
  v1::Game theirs;
  if (!theirs.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
    return ours.readable() ? "we read what libprotobuf refuses" : "";

  const std::size_t with_unknown = theirs.ByteSizeLong();
  theirs.DiscardUnknownFields();
  if (!ours.readable()) {
    // We refuse a known field of the wrong type, which libprotobuf keeps as unknown, or drops from a map entry.
    LogEntry plain;
    decode_game(theirs.SerializeAsString(), 0, plain);
    const bool has_excuse = !plain.readable() || with_unknown != theirs.ByteSizeLong() || !theirs.tags().empty();
    return has_excuse ? "" : "we refuse an encoding that libprotobuf reads: " + std::string(ours.errors.front().id.key);
  }
  v1::Game again;
  again.ParseFromString(encode_game(ours.game));
  drop_defaults(again);
  drop_defaults(theirs);
  return google::protobuf::util::MessageDifferencer::Equals(again, theirs)
             ? ""
             : again.ShortDebugString() + " is not " + theirs.ShortDebugString();
}

}  // namespace qalaa::test
