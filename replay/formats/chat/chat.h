#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "replay/formats/bytes/zip_file.h"
#include "replay/formats/text/lines.h"

namespace qalaa {

// What people wrote, without the times, senders and notices of a chat app. Any other text passes unchanged.
std::unique_ptr<LineSource> chat_lines(std::unique_ptr<LineSource> lines);

// Whether a text starts as Telegram's result.json does.
bool is_telegram_export(std::string_view head);
// Its messages. Each line has the number of the line of JSON that holds it.
std::unique_ptr<LineSource> telegram_lines(Input input);

// The path of the chat in an app's zip, if there is just one.
std::optional<std::string> chat_in(const ZipFile& zip);

// Joins the lines of a paragraph that an e-mail has wrapped.
void join_wrapped(std::vector<Line>& lines);

}  // namespace qalaa
