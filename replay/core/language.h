#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace qalaa {

enum class Language : std::uint8_t { English, Arabic };
inline constexpr std::array all_languages{Language::English, Language::Arabic};

constexpr std::string_view code_of(Language language) { return language == Language::Arabic ? "ar" : "en"; }

}  // namespace qalaa
