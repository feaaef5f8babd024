#include "replay/formats/sheet/questions.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "replay/formats/sheet/hearing.h"

namespace qalaa {
namespace {

// Beyond this, a game is not one that a volunteer told, and no second reading of it is tried.
constexpr std::size_t most_lines_reread = 1000;
constexpr std::size_t most_lines_listed = 12;

std::string list_of(const SheetText& text, const std::vector<std::size_t>& lines) {
  std::vector<std::uint32_t> numbers;
  for (const std::size_t line : std::span(lines).first(std::min(lines.size(), most_lines_listed)))
    numbers.push_back(text.lines[line].number);
  return fmt::format("{}{}", fmt::join(numbers, ", "), lines.size() > numbers.size() ? ", …" : "");
}

// Lines that stumble on the same word, or on there being no seats, have one cause.
std::string cause_of(const Problem& problem) {
  if (problem.id == "sheet.nobody-seated"_msg || problem.id == "words.lost-arabic"_msg ||
      problem.id == "told.everybody"_msg)
    return std::string(problem.id.key);
  const bool names_word = problem.id == "words.unknown"_msg || problem.id == "words.far-off"_msg ||
                          problem.id == "words.shared-name"_msg || problem.id == "told.passed-over"_msg;
  return names_word ? folded_key(std::get<std::string>(problem.args.front().value)) : "";
}

class Questions {
 public:
  explicit Questions(const SheetText& text) : text_(text) {}

  void ask(Problem problem, std::size_t line, std::string cause, bool is_loose = false) {
    if (cause.empty()) cause = cause_of(problem);
    const auto [known, is_new] = causes_.try_emplace(cause, all_.size());
    if (!is_new && !cause.empty()) {
      std::vector<std::size_t>& lines = all_[known->second].lines;
      if (lines.back() != line) lines.push_back(line);
      return;
    }
    problem.place = text_.lines[line].place();
    all_.push_back({std::move(problem), {line}, is_loose});
  }

  void ask_about(const Swap& swap, const Game& game) {
    if (swap.looseness == Looseness::None) {
      ask({"told.came-twice"_msg}, swap.at.line, "", true);
      return;
    }
    const Action written = swap.as_written.front().action;
    const Action other = game.moves.at(std::min(swap.at.first, game.moves.size() - 1)).move.action;
    MessageId id = "told.loose-action"_msg;
    if (swap.looseness == Looseness::Colour) id = "told.loose-colour"_msg;
    if (swap.looseness == Looseness::Card) id = "told.loose-card"_msg;
    ask({id, {{"written", written}, {"other", other}}}, swap.at.line,
        fmt::format("loose {}", static_cast<int>(swap.looseness)), true);
  }

  std::vector<Question> take() { return std::move(all_); }

 private:
  const SheetText& text_;
  std::vector<Question> all_;
  std::map<std::string, std::size_t> causes_;
};

void warn_of_skipped(const SheetText& text, SheetPass& pass, const std::vector<Question>& questions) {
  std::vector<bool> asked(text.lines.size());
  for (const Question& question : questions) {
    for (const std::size_t line : question.lines) asked[line] = true;
    if (question.lines.size() < 2) continue;
    pass.draft.move_to(question.problem.place);
    pass.draft.warn("told.same-cause"_msg,
                    {{"lines", list_of(text, {question.lines.begin() + 1, question.lines.end()})}});
  }
  std::vector<std::size_t> chatter;
  std::vector<std::size_t> partial;
  for (const Unread& unread : pass.unread) {
    if (!asked[unread.at.line]) chatter.push_back(unread.at.line);
  }
  for (const Unsure& unsure : pass.unsure) {
    if (!asked[unsure.at.line] && !unsure.unknown.empty() && (partial.empty() || partial.back() != unsure.at.line))
      partial.push_back(unsure.at.line);
  }
  for (const auto& [id, lines] :
       {std::pair("told.chatter"_msg, &chatter), std::pair("told.words-skipped"_msg, &partial)}) {
    if (lines->empty()) continue;
    pass.draft.move_to(text.lines[lines->front()].place());
    pass.draft.warn(id, {{"lines", list_of(text, *lines)}});
  }
}

std::vector<Question> questions_in(const SheetText& text, SheetPass& pass) {
  Questions questions(text);
  for (const Swap& swap : pass.swaps) questions.ask_about(swap, pass.draft.game());
  for (Doubt& doubt : Hearing(pass).doubts()) questions.ask(std::move(doubt.problem), doubt.line, "");
  std::vector<Question> all = questions.take();
  for (Problem& error : pass.entry.errors) {
    const auto line = std::ranges::lower_bound(text.lines, error.place.line, {}, &Line::number);
    all.push_back({std::move(error)});
    if (line != text.lines.end() && line->number == all.back().problem.place.line)
      all.back().lines = {static_cast<std::size_t>(line - text.lines.begin())};
  }
  std::ranges::stable_sort(all, {}, [](const Question& question) { return question.problem.place.line; });
  return all;
}

}  // namespace

std::vector<Question> read_sheet_game(const SheetText& text, const ReadOptions& options, LogEntry& entry) {
  entry.place.line = text.lines.at(text.heading.value_or(0)).number;
  if (text.excess) {
    if (text.heading) entry.game.id = read_value(SheetLine(text.lines[*text.heading]).value, Tidying::Label).text;
    entry.errors.push_back(*text.excess);
    return {{*text.excess}};
  }
  std::optional<SheetPass> pass(pass_through(text, options, Leaning::AsWritten));
  if (pass->has_loose && text.lines.size() <= most_lines_reread) {
    SheetPass other = pass_through(text, options, Leaning::Other);
    if (Hearing(other).is_kinder_than(Hearing(*pass))) pass.emplace(std::move(other));
  }
  std::vector<Question> questions;
  if (!pass->unread.empty() || !pass->unsure.empty() || !pass->swaps.empty() || !pass->entry.readable()) {
    questions = questions_in(text, *pass);
    warn_of_skipped(text, *pass, questions);
  }
  for (const Question& question : questions) entry.errors.push_back(question.problem);
  hand_over(pass->draft, entry);
  if (questions.empty() && !entry.readable()) questions.push_back({entry.errors.front()});
  return questions;
}

}  // namespace qalaa
