// A tidy archive says the same few things over and over, so each thread remembers what the grammar made of them.
// Only text made of keywords alone is remembered, and it is recalled only for a lexicon that keeps_keywords().
#pragma once

#include <optional>
#include <string_view>

#include "replay/formats/sheet/sheet_line.h"

namespace qalaa {

std::optional<TypedMove> known_move(std::string_view line);
void remember_move(const SheetLine& line, const TypedMove& typed, const Lexicon& lexicon);

// Gives the draft a line such as "hand blue: red safw, ?". Returns false, with nothing done, for any other.
bool deal_known_cards(std::string_view line, Draft& draft);

}  // namespace qalaa
