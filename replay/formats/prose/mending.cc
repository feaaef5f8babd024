#include "replay/formats/prose/mending.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "replay/formats/open_log.h"
#include "replay/formats/prose/told_game.h"
#include "replay/formats/sheet/sheet.h"
#include "replay/formats/sheet/spelling.h"

namespace qalaa {
namespace {

// The new lines keep the old one's number. What the answer is not about stays, above and below them.
void apply(const Answer& answer, std::vector<Line>& lines) {
  const auto holds = [&answer](const Line& line) {
    return line.number == answer.line && line.text.find(answer.original) != std::string::npos;
  };
  auto place =
      std::ranges::find_if(lines, [&](const Line& line) { return holds(line) && line.text == answer.original; });
  if (place == lines.end()) place = std::ranges::find_if(lines, holds);
  if (place == lines.end()) return;
  const Line old = *place;
  const std::size_t first = old.text.find(answer.original);
  const std::size_t length = answer.original.empty() ? old.text.size() : answer.original.size();
  const auto keep = [&](std::string_view text) {
    if (tokens_of(text).empty()) return;
    place = lines.insert(place, old);
    (place++)->text = trimmed(text);
  };
  place = lines.erase(place);
  keep(old.text.substr(0, first));
  for (std::size_t start = 0, end = 0; start <= answer.text.size(); start = end + 1) {
    end = std::min(answer.text.find('\n', start), answer.text.size());
    place = std::next(lines.insert(place, {answer.line, answer.text.substr(start, end - start)}));
  }
  keep(old.text.substr(first + (answer.above ? 0 : length)));
}

struct AnsweredText {
  SheetText text;
  std::vector<Line> original;
};

// Takes off the lines from the first `game:` that is not at the top, if an answer has put one there.
std::optional<AnsweredText> cut_off_next_game(AnsweredText& whole) {
  std::vector<Line>& lines = whole.text.lines;
  const auto is_added_heading = [&whole](const Line& line) {
    const auto is_same = [&line](const Line& old) { return old.number == line.number && old.text == line.text; };
    return key_of(line) == Word::Game && std::ranges::none_of(whole.original, is_same);
  };
  const auto heading = std::find_if(lines.begin() + 1, lines.end(), is_added_heading);
  if (heading == lines.end()) return std::nullopt;
  const auto first = std::ranges::lower_bound(whole.original, heading->number, {}, &Line::number);
  AnsweredText next{{{heading, lines.end()}, whole.text.defaults, true}, {first, whole.original.end()}};
  lines.erase(heading, lines.end());
  whole.original.erase(first, whole.original.end());
  whole.text.has_heading = std::ranges::count(lines, std::optional(Word::Game), key_of) > 0;
  return next;
}

// A game whose `game:` line has been taken out goes on from the one above.
Result<std::vector<AnsweredText>> answered_texts(SheetSplitter splitter, std::span<const Answer> answers) {
  std::vector<AnsweredText> texts;
  for (SheetText text; splitter.next(text);) {
    if (text.excess) return tl::unexpected(*text.excess);
    std::vector<Line> original = text.lines;
    for (const Answer& answer : answers) {
      apply(answer, text.lines);
      apply(answer, text.open_above);
    }
    text.has_heading = std::ranges::count(text.lines, std::optional(Word::Game), key_of) > 0;
    if (text.has_heading || text.open_above.empty()) {
      texts.push_back({std::move(text), std::move(original)});
    } else {
      std::ranges::move(text.lines, std::back_inserter(texts.back().text.lines));
      std::ranges::move(original, std::back_inserter(texts.back().original));
    }
    while (std::optional<AnsweredText> next = cut_off_next_game(texts.back())) texts.push_back(std::move(*next));
  }
  return splitter.check().map([&texts] { return std::move(texts); });
}

Proposal proposal_of(const LineReading& reading, const Game& game, Language language) {
  const Spelling words(language);
  std::vector<std::string> lines;
  std::vector<std::string> shown;
  if (reading.takes_back) shown = lines = {words.word(Word::Undo)};
  for (const Move& move : reading.moves) {
    lines.push_back(words.move(move));
    shown.push_back(spelt_with_names({&move, 1}, game, language));
  }
  if (!reading.scores.empty())
    shown.push_back(lines.emplace_back(words.heading(Word::Result) + ": " + words.result(reading.scores)));
  return {reading.moves, fmt::format("{}", fmt::join(lines, "\n")), words.joined(shown)};
}

Question question_of(const Problem& problem, std::span<const OpenLine> open, const Game& game, Language language) {
  constexpr std::size_t moves_shown = 3;
  const auto own = std::ranges::find_if(open, [&problem](const OpenLine& line) {
    return line.problem.place.line == problem.place.line && line.problem.place.text == problem.place.text;
  });
  const auto of_line = std::ranges::equal_range(game.moves, problem.place.line, {}, &LoggedMove::line);
  const auto first = static_cast<std::size_t>(of_line.begin() - game.moves.begin());
  const OpenLine part = own == open.end() ? OpenLine{problem, first, first + of_line.size(), {}} : *own;
  Question question{.problem = problem, .new_word = part.new_word};
  question.before = moves_between(game, part.first - std::min(part.first, moves_shown), part.first);
  question.after = moves_between(game, part.end, part.end + moves_shown);
  for (const LineReading& reading : part.readings) question.proposals.push_back(proposal_of(reading, game, language));
  return question;
}

constexpr std::string_view answer_mark = "# mend answer: ";

// A hash of the log and of the copy above it, which shows whether either has been changed.
std::string seal_of(std::string_view above, std::string_view log) {
  return "# mend: " + hex_digest(fmt::format("{}\n{}", log, above), 32) + "\n";
}

std::string as_it_stands(const SheetText& text, const Spelling& words) {
  std::string lines = text.has_heading ? "" : words.heading(Word::Game) + ":\n";
  for (const SheetLine& line : text.default_lines()) lines += line.source.text + "\n";
  for (const Line& line : text.lines) lines += (line.warning ? "# " : "") + line.text + "\n";
  return lines + "\n";
}

}  // namespace

Result<Mended> mend(Input input, std::string_view name, const ReadOptions& options, std::span<const Answer> answers,
                    Language language) {
  std::unique_ptr<LineSource> lines = open_lines(std::move(input), name, options);
  if (!lines) return refusal("mend.not-a-sheet"_msg);
  const Spelling words(language);
  Mended mended;
  const Result<std::vector<AnsweredText>> texts = answered_texts(SheetSplitter(std::move(lines)), answers);
  if (!texts) return tl::unexpected(texts.error());
  for (const auto& [text, original] : *texts) {
    LogEntry entry{.file = std::string(name), .index = mended.games.size() + 1, .place = {}, .game = {}};
    const std::vector<OpenLine> open = read_told_game(text, options, entry);
    if (!holds_game(text, entry)) continue;
    for (const Problem& problem : entry.errors) {
      mended.questions.push_back(question_of(problem, open, entry.game, language));
      mended.questions.back().game = mended.games.size();
    }
    mended.text += entry.readable() ? sheet_text(entry.game, language, original) : as_it_stands(text, words);
    mended.games.push_back(std::move(entry));
  }
  if (mended.games.empty()) return refusal("mend.no-game"_msg);
  return mended;
}

std::string answers_as_comments(std::string_view copy, std::string_view log, std::span<const Answer> answers) {
  std::string comments;
  for (const Answer& answer : answers) {
    const nlohmann::json fields{answer.line, answer.text, answer.above, answer.original};
    comments.append(answer_mark)
        .append(fields.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
        .append("\n");
  }
  return comments + seal_of(std::string(copy) + comments, log);
}

std::optional<std::vector<Answer>> answers_in_copy(std::string_view copy, std::string_view log) {
  const std::string_view above = copy.substr(0, copy.rfind("\n# mend: ") + 1);
  if (copy.substr(above.size()) != seal_of(above, log)) return std::nullopt;
  std::vector<Answer> answers;
  for (std::size_t start = 0, end = 0; start < above.size(); start = end + 1) {
    end = above.find('\n', start);
    const std::string_view line = above.substr(start, end - start);
    if (!line.starts_with(answer_mark)) continue;
    const auto fields = nlohmann::json::parse(line.substr(answer_mark.size()), nullptr, false);
    if (!fields.is_array() || fields.size() != 4 || !fields[0].is_number_unsigned() || !fields[1].is_string() ||
        !fields[2].is_boolean() || !fields[3].is_string())
      return std::nullopt;
    answers.push_back({fields[0].get<std::uint32_t>(), fields[1].get<std::string>(), fields[2].get<bool>(),
                       fields[3].get<std::string>()});
  }
  return answers;
}

std::string spelt_with_names(std::span<const Move> moves, const Game& game, Language language) {
  const Spelling words(language);
  std::vector<std::string> each;
  for (const Move& move : moves) {
    const std::string name = game.seated().contains(move.player) ? game.seat(move.player).name : "";
    each.push_back(words.move(move));
    if (!name.empty()) each.back().insert(words.player(move.player).size(), " (" + name + ")");
  }
  return words.joined(each);
}

}  // namespace qalaa
