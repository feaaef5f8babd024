// Every text of the program, from the folders named texts. docs/architecture.md describes those files.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "replay/core/embedded.h"
#include "replay/core/language.h"

namespace qalaa {

// One message in one language, by Unicode's name for each plural form. "other" is always there.
using Forms = std::map<std::string, std::string, std::less<>>;
using Translations = std::array<Forms, all_languages.size()>;
using Catalog = std::map<std::string, Translations, std::less<>>;

// The texts under replay/views, which every host has.
std::span<const EmbeddedFile> view_files();

Catalog catalog_of(std::span<const EmbeddedFile> files);
// Null for an id that has no text.
const Translations* translations_of(std::string_view id);
// Adds a host's own texts, before the first is looked up.
void add_texts(std::span<const EmbeddedFile> files);

// "zero", "one", "two", "few", "many" or "other".
std::string_view plural_form(Language language, std::int64_t count);

}  // namespace qalaa
