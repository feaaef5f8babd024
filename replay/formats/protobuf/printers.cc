#include "replay/formats/protobuf/printers.h"

#include <google/protobuf/text_format.h>
#include <google/protobuf/util/json_util.h>
#include <google/protobuf/util/type_resolver_util.h>

#include <algorithm>

#include "game_log.pb.h"
#include "replay/formats/protobuf/encoder.h"

namespace qalaa {

// Going from our own bytes keeps the tags in order, which a parsed message would not.
std::string json_of(const Game& game) {
  namespace util = google::protobuf::util;
  static const std::unique_ptr<util::TypeResolver> types(
      util::NewTypeResolverForDescriptorPool("types", v1::Game::descriptor()->file()->pool()));
  std::string json;
  if (!util::BinaryToJsonString(types.get(), "types/" + v1::Game::descriptor()->full_name(), encode_game(game), &json)
           .ok())
    throw std::logic_error("a game has no JSON");
  return json;
}

Result<std::string> text_format_of(const Game& game) {
  v1::Game message;
  message.ParseFromString(encode_game(game));
  google::protobuf::TextFormat::Printer printer;
  printer.SetUseUtf8StringEscaping(true);
  printer.SetUseShortRepeatedPrimitives(true);
  printer.SetSingleLineMode(true);

  // A seat or a move on each line reads better than libprotobuf's field on each line.
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  v1::Game::GetReflection()->ListFields(message, &fields);
  std::string text = "games {\n";
  for (const auto* field : fields) {
    const int count = field->is_repeated() ? v1::Game::GetReflection()->FieldSize(message, field) : 1;
    std::vector<std::string> lines;
    for (int index = 0; index < count; ++index) {
      std::string value;
      printer.PrintFieldValueToString(message, field, field->is_repeated() ? index : -1, &value);
      lines.push_back("  " + field->name() + (field->message_type() == nullptr ? ": " + value : " { " + value + "}") +
                      "\n");
    }
    if (field->is_map()) std::ranges::sort(lines);
    for (const std::string& line : lines) text += line;
  }
  return text + "}\n";
}

}  // namespace qalaa
