#include "replay/formats/prose/questions.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/formats/prose/rivals.h"

namespace qalaa {
namespace {

// An answer takes the place of what is asked about, and must not take with it the seats or the other sentences.
OpenLine part_to_ask(const Guess& guess, const ReadLine& line, const Line& source) {
  OpenLine part{guess.problem, line.first, line.end, {}, guess.new_word};
  const std::string_view text = std::string_view(source.text).substr(line.taken);
  part.problem.place = {.line = source.number, .text = std::string(text)};
  const std::size_t place = source.text.find(guess.sentence);
  if (guess.sentence.empty() || line.takes_back || place != source.text.rfind(guess.sentence)) return part;
  part.problem.place.text = guess.sentence;
  part.first = guess.first;
  part.end = guess.end;
  return part;
}

std::vector<LineReading> readings_of(const OpenLine& line, LineReading as_read, const Game& game,
                                     const std::vector<Edit>& edits, std::size_t above) {
  as_read.moves = moves_between(game, line.first, line.end);
  std::vector<LineReading> readings;
  for (const Edit& edit : edits) {
    LineReading other = as_read;
    // An answer can take back the line above, and reach no further.
    if (edit.end < line.first || edit.end > line.end || (edit.first < line.first && edit.first != above)) continue;
    if (edit.first < line.first) {
      other.takes_back = true;
      other.moves.insert(other.moves.begin(), edit.moves.begin(), edit.moves.end());
    } else if (edit.scores_of_line == 0 && !as_read.takes_back) {
      const auto start = other.moves.begin() + static_cast<std::ptrdiff_t>(edit.first - line.first);
      other.moves.insert(other.moves.erase(start, start + static_cast<std::ptrdiff_t>(edit.end - edit.first)),
                         edit.moves.begin(), edit.moves.end());
    }
    if (other != as_read && other != LineReading()) readings.push_back(std::move(other));
  }
  if (as_read != LineReading()) readings.insert(readings.begin(), std::move(as_read));
  return readings;
}

std::size_t start_of_moves_above(std::span<const ReadLine> read, const ReadLine& line) {
  const auto above = std::find_if(std::make_reverse_iterator(&line), std::make_reverse_iterator(read.data()),
                                  [](const ReadLine& one) { return !one.is_aside; });
  return above.base() == read.data() ? 0 : above->first;
}

void warn_of_guesses(std::span<const ReadLine> read, std::span<const Line> lines, LogEntry& entry) {
  std::vector<std::uint32_t> numbers;
  for (const ReadLine& line : read) {
    const auto is_worth_telling = [](const Guess& guess) {
      return guess.doubt > Doubt::Slight || guess.first == guess.end;
    };
    if (std::ranges::any_of(line.guesses, is_worth_telling)) numbers.push_back(lines[line.index].number);
  }
  if (!numbers.empty())
    entry.warnings.push_back({"told.guesses"_msg, {{"lines", fmt::format("{}", fmt::join(numbers, ", "))}}});
}

// Not only by "everybody".
bool has_move_by_colour(const ReadLine& line) {
  const auto names_nobody = [](const Guess& guess) { return guess.named.empty() && guess.doubt >= Doubt::Real; };
  return line.end > line.first && std::ranges::none_of(line.guesses, names_nobody);
}

bool sounds_like_chatter(const ReadLine& line) {
  const auto is_guess = [](const Guess& guess) { return guess.doubt > Doubt::Faint; };
  const auto guess = std::ranges::find_if(line.guesses, is_guess);
  return std::ranges::count_if(line.guesses, is_guess) == 1 && guess->sounds_like_chatter &&
         guess->doubt == Doubt::Real && line.end > line.first && !line.takes_back;
}

}  // namespace

std::vector<OpenLine> ask_or_warn(std::span<const ReadLine> read, std::span<const Line> lines, bool has_seats,
                                  LogEntry& entry) {
  std::vector<Guess> guesses;
  std::vector<const ReadLine*> owners;
  for (const ReadLine& line : read) {
    guesses.insert(guesses.end(), line.guesses.begin(), line.guesses.end());
    owners.resize(guesses.size(), &line);
  }
  for (Guess& guess : guesses) doubt_missing_answer(entry.game, guess);
  const bool can_be_judged = entry.readable();
  std::vector<OpenGuess> open = can_be_judged ? guesses_to_ask(entry.game, guesses) : std::vector<OpenGuess>();
  for (std::size_t index = 0; index < guesses.size() && !can_be_judged; ++index) {
    if (guesses[index].doubt >= Doubt::Real && guesses[index].first == guesses[index].end) open.push_back({index, {}});
  }
  const bool lacks_players = !has_seats && std::ranges::none_of(read, has_move_by_colour);
  std::vector<OpenLine> asked;
  for (const OpenGuess& one : open) {
    const Guess& guess = guesses[one.guess];
    const ReadLine& line = *owners[one.guess];
    OpenLine part = part_to_ask(guess, line, lines[line.index]);
    Problem& problem = part.problem;
    if (!asked.empty() && asked.back().problem.place.line == problem.place.line &&
        asked.back().problem.place.text == problem.place.text)
      continue;
    const bool names_nobody = lacks_players && !problem.args.empty() && problem.args.front().name == "word";
    // The other questions all follow from this one.
    if (names_nobody && guess.named.empty()) {
      entry.errors.resize(entry.errors.size() - asked.size(), problem);
      asked.clear();
      problem.id = "sheet.nobody-seated"_msg;
    }
    entry.errors.push_back(problem);
    LineReading as_read{.takes_back = line.takes_back};
    if (problem.place.text != guess.sentence || guess.is_of_scores())
      std::ranges::copy_if(entry.game.result, std::back_inserter(as_read.scores),
                           [&problem](const Claim& claim) { return claim.line == problem.place.line; });
    part.readings = readings_of(part, std::move(as_read), entry.game, one.likeliest, start_of_moves_above(read, line));
    if (sounds_like_chatter(line)) part.likely_chatter = line.index;
    asked.push_back(std::move(part));
    if (names_nobody && guess.named.empty()) break;
  }
  std::ranges::stable_sort(entry.errors, {}, [](const Problem& problem) { return problem.place.line; });
  if (entry.readable()) warn_of_guesses(read, lines, entry);
  return asked;
}

}  // namespace qalaa
