#include "replay/analysis/what_if/what_if_report.h"

#include "engine/codes.h"
#include "replay/analysis/simulation/figures.h"
#include "replay/core/fit.h"
#include "replay/core/list_of.h"
#include "replay/formats/sheet/move_text.h"
#include "replay/tournament/decisions/decision.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

std::string_view code_of(Assumption::Type type) {
  constexpr auto codes = std::to_array<std::string_view>({"face-down", "dropped", "withdrawn", "accepted", "unstopped",
                                                          "card-gone", "card-held", "arm-held", "card-stood",
                                                          "spare-cards", "fewer-salams", "turns-shift", "score-awarded",
                                                          "overruled", "unplayable", "contradicted", "award-in-doubt"});
  static_assert(codes.size() == static_cast<std::size_t>(Assumption::Type::AwardInDoubt) + 1);
  return codes.at(static_cast<std::size_t>(type));
}

Phrase faults_phrase(Faults faults, const Texts& texts) {
  return texts.all_of(list_of(faults, [&texts](Fault fault) { return texts.phrase("fault", code_of(fault)); }));
}

Result<TypedMove> typed_move(const std::string& text, std::size_t number, const Case& dispute) {
  const Game& game = dispute.game();
  const Result<TypedMove> typed = parse_move(text, game);
  const Result<> fit =
      typed ? check_fit(typed->move, number, game.seated(), game.rules.set_up) : tl::unexpected(typed.error());
  if (fit) return *typed;
  return refusal("what-if.not-a-move"_msg,
                 {{"text", text}, {"reason", dispute.words().phrase(fit.error().id, fit.error().args)}});
}

Phrase leaders_of(const WhatIf::Ending& ending, const GameTexts& words) {
  return ending.leaders.empty() ? words.phrase("what-if.unknown"_msg) : words.all_of(words.players(ending.leaders));
}

Phrase shares_of(const WhatIf::Ending& ending, const GameTexts& words) {
  std::vector<Phrase> each;
  for (const Colour player : words.game().players()) {
    if (ending.shares[player] == 0) continue;
    each.push_back(words.phrase("player.score"_msg,
                                {{"player", words.player(player)}, {"score", percent(ending.shares[player], words)}}));
  }
  return words.listing(each);
}

std::string sentence_for(const Assumption& assumption, const Case& dispute) {
  const GameTexts& words = dispute.words();
  const Move& move = assumption.move;
  Args args{{"castle", move.castle.value_or(move.player)}};
  if (dispute.game().seated().contains(move.player)) args.emplace_back("player", words.player(move.player));
  if (move.card) args.emplace_back("card", *move.card);
  if (assumption.place != 0) {
    args.emplace_back("move", dispute.number_text(assumption.place));
    args.emplace_back("text", Phrase{dispute.move_text(assumption.place)});
  }
  return words.phrase("what-if.assumes", code_of(assumption.type), args).text;
}

Json ending_json(const WhatIf::Ending& ending, const Game& game, WinnerChange conclusion) {
  Json object = Json::object();
  add_scores(ending.scores, object);
  object["winners"] = players_json(ending.finished ? ending.leaders : ColourSet{}, game);
  for (const Colour player : game.players()) {
    if (conclusion == WinnerChange::CannotTell && ending.shares[player] > 0)
      object["shares"][code_of(player)] = rounded(ending.shares[player]);
  }
  return object;
}

}  // namespace

Result<WhatIfReport> WhatIfReport::of(const Case& dispute, const std::vector<AskedChange>& asked) {
  const Game& game = dispute.game();
  MoveChanges changes;
  std::map<std::size_t, std::optional<std::string>> texts;
  for (const auto& [number, replacement] : asked) {
    const Result<std::size_t> place = place_numbered(number, game, 1, last_number_of(game));
    if (!place) return tl::unexpected(place.error());
    if (game.moves[*place - 1].struck) return refusal("what-if.struck"_msg, {{"move", number}});
    if (texts.try_emplace(*place, replacement).first->second != replacement)
      return refusal("what-if.twice"_msg, {{"move", number}});
    changes[*place] = std::nullopt;
    if (!replacement) continue;
    const Result<TypedMove> typed = typed_move(*replacement, number, dispute);
    if (!typed) return tl::unexpected(typed.error());
    changes[*place] = *typed;
  }
  tl::expected<WhatIf, ImpossibleMove> facts = what_if(changes, game, dispute.timeline());
  if (facts && (has_decision(dispute.entry(), Decision::Type::Outcome) ||
                has_decision(dispute.entry(), Decision::Type::Forfeit)))
    facts->game.assumptions.push_back({Assumption::Type::Overruled});
  if (facts) return WhatIfReport{dispute, std::move(*facts)};
  const auto& [place, faults] = facts.error();
  return refusal("what-if.impossible"_msg, {{"text", texts[place].value_or("")},
                                            {"move", game.number_of(place)},
                                            {"faults", faults_phrase(faults, dispute.words())}});
}

std::vector<std::string> WhatIfReport::assumptions() const {
  const GameTexts& words = dispute.words();
  auto lines = list_of(facts.game.assumptions, [this](const Assumption& one) { return sentence_for(one, dispute); });
  if (!facts.new_faults.empty())
    lines.push_back(words.say("what-if.breaks-a-rule"_msg, {{"faults", faults_phrase(facts.new_faults, words)}}));
  lines.push_back(words.say("what-if.all-else-equal"_msg));
  return lines;
}

Rows WhatIfReport::scores() const {
  const GameTexts& words = dispute.words();
  Rows rows{{"", words.say("what-if.as-played"_msg), words.say("what-if.changed"_msg)}};
  for (const Colour player : dispute.game().players()) {
    rows.push_back({words.player(player).text, words.score(facts.as_played.scores[player]).text,
                    words.score(facts.changed.scores[player]).text});
  }
  rows.push_back({words.say(facts.as_played.finished ? "what-if.winner"_msg : "what-if.leader"_msg),
                  leaders_of(facts.as_played, words).text, leaders_of(facts.changed, words).text});
  return rows;
}

std::string WhatIfReport::conclusion() const {
  const GameTexts& words = dispute.words();
  const bool named = !facts.as_played.leaders.empty() && !facts.changed.leaders.empty();
  MessageId id = facts.could_go_on ? "what-if.cannot-tell"_msg : "what-if.no-such-game"_msg;
  if (facts.game.assumes(Assumption::Type::AwardInDoubt)) id = "what-if.awarded"_msg;
  if (facts.conclusion == WinnerChange::Same)
    id = named ? "what-if.same-winner"_msg : "what-if.same-winner.unnamed"_msg;
  if (facts.conclusion == WinnerChange::Other)
    id = named ? "what-if.other-winner"_msg : "what-if.other-winner.unnamed"_msg;
  return sentences(
      {words.say(id, {{"before", leaders_of(facts.as_played, words)}, {"after", leaders_of(facts.changed, words)}}),
       facts.as_played.finished ? "" : words.say("what-if.unfinished"_msg)});
}

std::string WhatIfReport::shares() const {
  if (facts.conclusion != WinnerChange::CannotTell) return "";
  const GameTexts& words = dispute.words();
  return sentences({words.say("what-if.shares"_msg, {{"before", shares_of(facts.as_played, words)},
                                                     {"after", shares_of(facts.changed, words)}}),
                    facts.could_go_on ? "" : words.say("what-if.shares.all-the-same"_msg)});
}

Result<std::vector<std::string>> WhatIfReport::decisions(std::string_view game_reference) const {
  if (dispute.viewer()) return refusal("what-if.no-lines.viewer"_msg);
  if (has_decision(dispute.entry(), Decision::Type::Outcome)) return refusal("what-if.no-lines.result"_msg);
  if (!facts.new_faults.empty()) return refusal("what-if.no-lines.finding"_msg);
  if (facts.game.assumes(Assumption::Type::Contradicted)) return refusal("what-if.no-lines.contradicted"_msg);
  if (facts.game.assumes(Assumption::Type::AwardInDoubt)) return refusal("what-if.no-lines.awarded"_msg);
  const Game& game = dispute.game();
  const Language language = dispute.words().language();
  std::vector<std::string> heads;
  for (const auto& [type, place, move] : facts.edits) {
    // No line can name an inserted move, or replace a move twice.
    if (place <= game.moves.size() &&
        (game.is_inserted(place) || (game.moves[place - 1].replaced && type != Decision::Type::Insert)))
      return refusal("what-if.no-lines.decided"_msg, {{"move", game.number_of(place)}});
    heads.push_back(sentences({verb_for(type, language), game_reference, std::to_string(game.number_of(place)),
                               type == Decision::Type::Strike ? "" : quoted_value(Spelling(language).move(move))}));
  }
  // A number here would outlast the moves that it was counted from.
  for (const Colour player : facts.outdated_claims)
    heads.push_back(
        sentences({verb_for(Decision::Type::Score, language), game_reference, Spelling(language).player(player), "?"}));
  return heads;
}

Result<std::vector<std::string>> WhatIfReport::decision_lines() const {
  const Args first{{"move", dispute.game().number_of(facts.game.changes.begin()->first)}};
  return decisions(reference_to(dispute.entry())).map([&](std::vector<std::string> lines) {
    for (std::string& line : lines) line += ": " + dispute.words().say("what-if.reason"_msg, first);
    return lines;
  });
}

Json WhatIfReport::json() const {
  const Game& game = dispute.game();
  Json changes = Json::array();
  for (const auto& [place, replacement] : facts.game.changes)
    changes.push_back(
        {{"move", game.number_of(place)}, {"replacement", replacement ? move_json(*replacement) : Json()}});
  Json object{{"id", game.id}};
  object.update(changes.front());
  object.update({{"changes", changes},
                 {"dropped", Json::array()},
                 {"assumed_hit", nullptr},
                 {"newly_illegal", Json::array()},
                 {"assumptions", Json::array()},
                 {"before", ending_json(facts.as_played, game, facts.conclusion)},
                 {"after", ending_json(facts.changed, game, facts.conclusion)},
                 {"winner_changed", facts.conclusion == WinnerChange::Other},
                 {"conclusion", conclusion()},
                 {"decisions", nullptr},
                 {"new_findings", Json::array()}});
  if (facts.conclusion == WinnerChange::CannotTell)
    object.update({{"winner_changed", nullptr}, {"shares_explained", shares()}});
  for (const Assumption& assumption : facts.game.assumptions) {
    using Type = Assumption::Type;
    const Json number = assumption.place == 0 ? Json() : Json(game.number_of(assumption.place));
    if (assumption.type == Type::Dropped || assumption.type == Type::Withdrawn) object["dropped"].push_back(number);
    if (assumption.type == Type::Unstopped) object["assumed_hit"] = code_of(*assumption.move.castle);
    if (assumption.type == Type::Unplayable) object["newly_illegal"].push_back(number);
    object["assumptions"].push_back(
        {{"kind", code_of(assumption.type)}, {"move", number}, {"message", sentence_for(assumption, dispute)}});
  }
  if (const Result<std::vector<std::string>> lines = decision_lines()) {
    object["decisions"] = *lines;
  } else {
    object["no_decisions"] = dispute.words().problem(lines.error());
  }
  for (const Fault fault : facts.new_faults) object["new_findings"].push_back(code_of(fault));
  return object;
}

}  // namespace qalaa
