#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "replay/formats/bytes/zip_file.h"
#include "replay/formats/read_options.h"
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

// Where several people each keep the score of a table, this brings each game's lines together.
std::unique_ptr<LineSource> by_table(std::unique_ptr<LineSource> lines, const ReadOptions& options);

}  // namespace qalaa
