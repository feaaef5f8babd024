#include "replay/formats/protobuf/rules_file.h"

#include <filesystem>
#include <protozero/pbf_writer.hpp>

#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/protobuf/encoder.h"
#include "replay/formats/protobuf/json.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/text_format.h"
#include "replay/text/encoding.h"
#include "replay/text/lines.h"
#include "replay/text/values.h"

namespace qalaa {

Rules load_rules(const std::string& path) {
  if (path == "standard") return {};
  try {
    const std::string text = as_narrow_text(Input::open(path)).read_rest(max_line_bytes, {"rules-file.too-large"_msg});
    // They are checked as a game's own rules are.
    std::string game = encode_game({});
    protozero::pbf_writer(game).add_bytes(schema::game::rules, trimmed(text).starts_with('{')
                                                                   ? transcode_json(text, "Rules", 1).wire
                                                                   : transcode_text_rules(text));
    LogEntry entry;
    decode_game(game, std::nullopt, entry);
    // The game is only a carrier, so it need not fit them.
    if (!entry.readable() && !entry.errors.front().id.key.starts_with("set-up.")) throw Failure(entry.errors.front());
    return entry.game.rules;
  } catch (const Failure& failure) {
    throw failure.in_file(path);
  }
}

RuleChoice rules_named(const std::string& name) {
  std::error_code ignored;
  if (name == "standard" || name == "-" || name.find_first_of("./") != std::string::npos ||
      std::filesystem::exists(name, ignored))
    return {load_rules(name)};
  RuleChoice choice;
  for (const std::string_view item : list_items(name)) choice.changes.push_back(required(parse_rule_change(item)));
  return choice;
}

}  // namespace qalaa
