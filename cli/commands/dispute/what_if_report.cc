#include "cli/commands/dispute/what_if_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/render/text_table.h"
#include "engine/codes.h"
#include "replay/core/fit.h"
#include "replay/formats/notation/draft.h"
#include "replay/formats/notation/spelling.h"
#include "replay/tournament/decision.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

std::string_view code_of(Assumption::Type type) {
  constexpr auto codes = std::to_array<std::string_view>(
      {"face-down", "dropped", "withdrawn", "accepted", "unstopped", "card-gone", "card-held", "card-stood",
       "spare-cards", "fewer-salams", "turns-shift", "score-awarded", "unplayable", "contradicted", "award-in-doubt"});
  static_assert(codes.size() == static_cast<std::size_t>(Assumption::Type::AwardInDoubt) + 1);
  return codes.at(static_cast<std::size_t>(type));
}

Phrase faults_phrase(Faults faults, const Texts& texts) {
  std::vector<Phrase> each;
  for (const Fault fault : faults)
    each.push_back(texts.phrase("what-if.fault"_msg,
                                {{"code", code_of(fault)}, {"title", texts.phrase("fault", code_of(fault))}}));
  return texts.all_of(each);
}

Result<TypedMove> typed_move(const std::string& text, std::size_t number, const Case& told) {
  const Result<TypedMove> typed = read_move(tokens_of(text), Draft(told.game()).lexicon());
  const Result<> fit = typed ? check_fit(typed->move, number, told.game().seated(), told.judged().rules.set_up)
                             : tl::unexpected(typed.error());
  if (fit) return *typed;
  return refusal("what-if.not-a-move"_msg,
                 {{"text", text}, {"reason", told.words().phrase(fit.error().id, fit.error().args)}});
}

std::string decision_head(const Amendment& amendment, const LogEntry& entry, Language language) {
  constexpr std::array types{Decision::Type::Strike, Decision::Type::Replace, Decision::Type::Insert};
  const Decision::Type type = types.at(static_cast<std::size_t>(amendment.type));
  const std::string head =
      fmt::format("{} {} {}", verb_for(type, language), reference_to(entry), entry.game.number_of(amendment.place));
  return type == Decision::Type::Strike ? head : head + " " + quoted_value(Spelling(language).move(amendment.move));
}

}  // namespace

Result<WhatIfReport> WhatIfReport::of(const Case& told, const std::vector<AskedChange>& asked) {
  MoveChanges changes;
  std::map<std::size_t, std::optional<std::string>> texts;
  for (const auto& [number, replacement] : asked) {
    const Result<std::size_t> place = place_numbered(number, told.game(), 1, last_number_of(told.game()));
    if (!place) return tl::unexpected(place.error());
    if (told.game().moves[*place - 1].struck) return refusal("what-if.struck"_msg, {{"move", number}});
    if (texts.try_emplace(*place, replacement).first->second != replacement)
      return refusal("what-if.twice"_msg, {{"move", number}});
    changes[*place] = std::nullopt;
    if (!replacement) continue;
    const Result<TypedMove> typed = typed_move(*replacement, number, told);
    if (!typed) return tl::unexpected(typed.error());
    changes[*place] = *typed;
  }
  tl::expected<WhatIf, ImpossibleMove> facts = what_if(changes, told.game(), told.timeline());
  if (facts) return WhatIfReport(told, std::move(*facts));
  const auto& [place, faults] = facts.error();
  return refusal("what-if.impossible"_msg, {{"text", texts[place].value_or("")},
                                            {"move", told.game().number_of(place)},
                                            {"faults", faults_phrase(faults, told.words())}});
}

Phrase WhatIfReport::leaders(const WhatIf::Result& result) const {
  const GameTexts& words = told_->words();
  return result.leaders.empty() ? words.phrase("what-if.unknown"_msg) : words.all_of(words.players(result.leaders));
}

std::string WhatIfReport::conclusion() const {
  const GameTexts& words = told_->words();
  const Args args{{"before", leaders(facts_.as_played)}, {"after", leaders(facts_.changed)}};
  const bool named = !facts_.as_played.leaders.empty() && !facts_.changed.leaders.empty();
  MessageId id = "what-if.cannot-tell"_msg;
  if (facts_.conclusion == WinnerChange::Same) {
    id = named ? "what-if.same-winner"_msg : "what-if.same-winner.unnamed"_msg;
  } else if (facts_.conclusion == WinnerChange::Other) {
    id = named ? "what-if.other-winner"_msg : "what-if.other-winner.unnamed"_msg;
  } else if (!facts_.new_findings.empty() ||
             std::ranges::any_of(facts_.course.assumptions, &Assumption::leaves_doubt)) {
    id = "what-if.no-such-game"_msg;
  }
  return sentences({words.say(id, args), facts_.as_played.finished ? "" : words.say("what-if.unfinished"_msg)});
}

std::string WhatIfReport::sentence_for(const Assumption& assumption) const {
  const GameTexts& words = told_->words();
  const Move& move = assumption.move;
  Args args{{"castle", move.castle.value_or(move.player)}};
  if (told_->game().seated().contains(move.player)) args.emplace_back("player", words.player(move.player));
  if (move.card) args.emplace_back("card", *move.card);
  if (assumption.place != 0) {
    args.emplace_back("move", told_->number_text(assumption.place));
    args.emplace_back("text", Phrase{told_->move_text(assumption.place)});
  }
  return words.phrase("what-if.assumes", code_of(assumption.type), args).text;
}

std::vector<std::string> WhatIfReport::assumptions() const {
  const GameTexts& words = told_->words();
  std::vector<std::string> lines;
  lines.reserve(facts_.course.assumptions.size());
  for (const Assumption& assumption : facts_.course.assumptions) lines.push_back(sentence_for(assumption));
  Faults gained;
  for (const Finding& finding : facts_.new_findings) gained.insert(finding.fault);
  if (!gained.empty())
    lines.push_back(words.say("what-if.breaks-a-rule"_msg, {{"faults", faults_phrase(gained, words)}}));
  lines.push_back(words.say("what-if.all-else-equal"_msg));
  return lines;
}

Result<std::vector<std::string>> WhatIfReport::decisions() const {
  const Game& game = told_->game();
  const GameTexts& words = told_->words();
  if (told_->viewer()) return refusal("what-if.no-lines.viewer"_msg);
  if (!facts_.new_findings.empty()) return refusal("what-if.no-lines.finding"_msg);
  const std::string reason =
      words.say("what-if.reason"_msg, {{"move", game.number_of(facts_.course.changes.begin()->first)}});
  std::vector<std::string> lines;
  for (const Amendment& amendment : facts_.amendments) {
    const std::size_t place = amendment.place;
    // No line can name an inserted move, or replace a move twice.
    if (place <= game.moves.size() &&
        (game.is_inserted(place) || (game.moves[place - 1].replaced && amendment.type != Amendment::Type::Insert)))
      return refusal("what-if.no-lines.decided"_msg, {{"move", game.number_of(place)}});
    lines.push_back(decision_head(amendment, told_->entry(), words.language()) + ": " + reason);
  }
  for (const Colour player : game.players()) {
    if (!facts_.outdated_claims.contains(player)) continue;
    const PossibleScores& score = facts_.changed.scores[player];
    lines.push_back(fmt::format("{} {} {} {}: {}", verb_for(Decision::Type::Score, words.language()),
                                reference_to(told_->entry()), Spelling(words.language()).player(player),
                                score.size() == 1 ? std::to_string(score.front()) : "?", reason));
  }
  return lines;
}

std::string WhatIfReport::decisions_text() const {
  const GameTexts& words = told_->words();
  const Result<std::vector<std::string>> lines = decisions();
  if (!lines) return wrapped(words.problem(lines.error()), page_width) + "\n";
  if (lines->empty()) return words.say("what-if.no-lines.needed"_msg) + "\n";
  return fmt::format("{}\n  {}\n", words.say("what-if.lines"_msg), fmt::join(*lines, "\n  "));
}

std::string WhatIfReport::text(const Style& style) const {
  const GameTexts& words = told_->words();
  std::string text;
  for (const auto& [place, replacement] : facts_.course.changes) {
    text += style(Tone::Strong, told_->heading_of(place)) + "\n" +
            (replacement ? words.say("what-if.replaced"_msg, {{"replacement", words.move(*replacement)}})
                         : words.say("what-if.without"_msg)) +
            "\n";
  }
  text += "\n" + words.say("what-if.assumptions"_msg) + "\n";
  for (const std::string& line : assumptions()) text += "  - " + wrapped(line, page_width - 4, "    ") + "\n";

  TextTable table(words.language(), {Align::Start, Align::Start, Align::Start});
  table.add({"", words.say("what-if.as-played"_msg), words.say("what-if.changed"_msg)});
  for (const Colour player : told_->game().players()) {
    table.add({words.player(player).text, words.score(facts_.as_played.scores[player]).text,
               words.score(facts_.changed.scores[player]).text});
  }
  table.add({words.say(facts_.as_played.finished ? "what-if.winner"_msg : "what-if.leader"_msg),
             leaders(facts_.as_played).text, leaders(facts_.changed).text});
  return text + "\n" + table.render("  ") + "\n" + style(Tone::Strong, wrapped(conclusion(), page_width)) + "\n\n" +
         decisions_text();
}

Json WhatIfReport::json() const {
  const Game& game = told_->game();
  const auto outcome = [&game](const WhatIf::Result& result) {
    Json object = Json::object();
    add_scores(result.scores, object);
    object["winners"] = players_json(result.finished ? result.leaders : ColourSet{}, game);
    return object;
  };
  Json changes = Json::array();
  for (const auto& [place, replacement] : facts_.course.changes)
    changes.push_back(
        {{"move", game.number_of(place)}, {"replacement", replacement ? move_json(*replacement) : Json()}});
  Json object{{"id", game.id}};
  object.update(changes.front());
  object["changes"] = std::move(changes);
  object.update({{"dropped", Json::array()},
                 {"assumed_hit", nullptr},
                 {"newly_illegal", Json::array()},
                 {"assumptions", Json::array()}});
  for (const Assumption& assumption : facts_.course.assumptions) {
    using Type = Assumption::Type;
    const Json number = assumption.place == 0 ? Json() : Json(game.number_of(assumption.place));
    if (assumption.type == Type::Dropped || assumption.type == Type::Withdrawn) object["dropped"].push_back(number);
    if (assumption.type == Type::Unstopped) object["assumed_hit"] = code_of(*assumption.move.castle);
    if (assumption.type == Type::Unplayable) object["newly_illegal"].push_back(number);
    object["assumptions"].push_back(
        {{"kind", code_of(assumption.type)}, {"move", number}, {"message", sentence_for(assumption)}});
  }
  object["before"] = outcome(facts_.as_played);
  object["after"] = outcome(facts_.changed);
  object["winner_changed"] =
      facts_.conclusion == WinnerChange::CannotTell ? Json() : Json(facts_.conclusion == WinnerChange::Other);
  object["conclusion"] = conclusion();
  const Result<std::vector<std::string>> lines = decisions();
  object["decisions"] = lines ? Json(*lines) : Json();
  if (!lines) object["no_decisions"] = told_->words().problem(lines.error());
  object["new_findings"] = Json::array();
  for (const Finding& finding : facts_.new_findings) object["new_findings"].push_back(code_of(finding.fault));
  return object;
}

}  // namespace qalaa
