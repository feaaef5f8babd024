// What a chat app writes among people's messages. Its words, in each language, are in notices.json.
#pragma once

#include <string_view>

#include "replay/formats/text/lines.h"

namespace qalaa {

// Whether the text is one of the app's own sentences, such as that about encryption.
bool is_notice(std::string_view text);

// Takes the app's marks off a line of a message. Returns false if nothing is left to read or to warn of.
bool strip_marks(Line& line);

// Takes out what is struck through: between tildes, or letter by letter.
void drop_struck_text(std::string& text);

// Whether the text names a file that may hold games, unlike a photo.
bool names_document(std::string_view text);

}  // namespace qalaa
