// The questions that a told game raises, and the clean score sheet that their answers give. Nothing is kept between
// calls: the caller holds the answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/language.h"
#include "replay/core/log_entry.h"
#include "replay/formats/bytes/input.h"
#include "replay/formats/read_options.h"

namespace qalaa {

struct Answer {
  std::uint32_t line = 0;
  std::string text{};      // Lines of a score sheet, with \n between them. None says that it is chatter.
  bool above = false;      // They go above the line, and not in its place.
  std::string original{};  // The question's `place.text`: the line, or one sentence of it. None is the whole line.
};

// One thing that a question's line may have meant. Choosing is left to a person.
struct Proposal {
  std::vector<Move> moves{};
  std::string text{};   // For an Answer. It may also take back the line above, or give scores.
  std::string shown{};  // The same on one line, with the players' names.
};

struct Question {
  Problem problem;
  std::vector<Move> before{};  // The few moves that were read on either side of it.
  std::vector<Move> after{};
  std::vector<Proposal> proposals{};  // The likeliest first.
  std::size_t game = 0;               // Its place in Mended::games.
  std::string new_word{};             // The verb that is not known, if that is why no move was read.
};

struct Mended {
  std::vector<LogEntry> games{};
  std::vector<Question> questions{};
  // Each readable game as a score sheet, in which its lines are comments; any other as its lines now stand.
  std::string text{};
};

// The answers apply in order. Moves are written in `language`.
Result<Mended> mend(Input input, std::string_view name, const ReadOptions& options, std::span<const Answer> answers,
                    Language language);

// Comments to end a mended copy with, so that a later call can go on from its answers.
std::string answers_as_comments(std::string_view copy, std::string_view log, std::span<const Answer> answers);
// Nothing, unless the copy is as it was written, and of a log with those very bytes.
std::optional<std::vector<Answer>> answers_in_copy(std::string_view copy, std::string_view log);

// "blue (Amal) attack yellow, …", to show. The names are the user's own text.
std::string spelt_with_names(std::span<const Move> moves, const Game& game, Language language);

}  // namespace qalaa
