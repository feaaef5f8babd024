#include "replay/formats/protobuf/rules_file.h"

#include <google/protobuf/text_format.h>

#include "game_log.pb.h"
#include "replay/core/settings.h"
#include "replay/io/input.h"

namespace qalaa {

Rules load_rules(const std::string& path) {
  if (path == "standard") return {};
  const std::string text = Input::open(path).read_rest(1U << 16U, {.id = "rules-file.bad"_msg, .file = path});
  v1::Rules message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message))
    throw Failure({.id = "rules-file.bad"_msg, .file = path});
  Rules rules;
  for (const Setting& setting : all_settings()) {
    const auto* field = v1::Rules::descriptor()->FindFieldByName(std::string(setting.name));
    const auto* fields = v1::Rules::GetReflection();
    if (fields->HasField(message, field))
      setting.set_in(rules, setting.is_option() ? 1 : fields->GetInt32(message, field));
  }
  return rules;
}

}  // namespace qalaa
