#include "replay/formats/protobuf/schema_names.h"

#include "game_log.pb.h"
#include "replay/core/unicode.h"

namespace qalaa {

Problem unknown_field(std::string_view message, std::string_view field) {
  const auto* type = v1::Game::descriptor()->file()->pool()->FindMessageTypeByName(std::string(message));
  std::vector<std::string> names;
  for (int index = 0; type != nullptr && index < type->field_count(); ++index)
    names.push_back(type->field(index)->name());
  return {type == v1::Rules::descriptor() ? "setting.unknown"_msg : "schema.unknown-field"_msg,
          {{"name", field}, {"nearest", nearest(field, names).value_or("")}}};
}

Problem unknown_enum_value(std::string_view value) {
  std::string upper;
  for (const char letter : value.substr(0, 64))
    upper += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  std::vector<std::string> names;
  for (const auto* type : {v1::Colour_descriptor(), v1::Action_descriptor(), v1::Card_descriptor()}) {
    for (int index = 0; index < type->value_count(); ++index) names.push_back(type->value(index)->name());
  }
  const auto same_end =
      std::ranges::find_if(names, [&upper](const std::string& name) { return name.ends_with("_" + upper); });
  return {"schema.unknown-value"_msg,
          {{"value", value}, {"nearest", same_end == names.end() ? nearest(upper, names).value_or("") : *same_end}}};
}

}  // namespace qalaa
