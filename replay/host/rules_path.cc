#include "replay/host/rules_path.h"

#include <filesystem>

#include "replay/formats/protobuf/rules_file.h"
#include "replay/formats/text/values.h"
#include "replay/host/files.h"

namespace qalaa {

Rules load_rules(const std::string& path) {
  if (path == "standard") return {};
  return required(open_file(path).and_then(read_rules), path);
}

RuleChoice rules_named(const std::string& name) {
  std::error_code ignored;
  if (name == "standard" || name == "-" || name.find_first_of("./") < name.find('=') ||
      std::filesystem::exists(name, ignored))
    return {load_rules(name)};
  RuleChoice choice;
  for (const std::string_view item : list_items(name)) choice.changes.push_back(required(parse_rule_change(item)));
  return choice;
}

}  // namespace qalaa
