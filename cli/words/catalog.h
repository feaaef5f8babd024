// Every text of the program, from cli/texts/*.json. docs/architecture.md describes those files.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "replay/core/language.h"

namespace qalaa {

// One message in one language, by Unicode's name for each plural form. "other" is always there.
using Forms = std::map<std::string, std::string, std::less<>>;
using Catalog = std::map<std::string, std::array<Forms, all_languages.size()>, std::less<>>;

const Catalog& catalog();

// "zero", "one", "two", "few", "many" or "other".
std::string_view plural_form(Language language, std::int64_t count);

}  // namespace qalaa
