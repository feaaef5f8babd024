// The desk's place "A game": a tournament's game or a dropped one, with what `replay`, `explain` and `compare` say.
#include <algorithm>

#include "engine/codes.h"
#include "replay/analysis/what_if/comparison.h"
#include "replay/analysis/what_if/move_analysis.h"
#include "replay/analysis/what_if/ruling.h"
#include "replay/analysis/what_if/what_if_report.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/text/values.h"
#include "replay/service/dropped.h"
#include "replay/service/records.h"
#include "replay/tournament/changes/decide.h"
#include "replay/tournament/decisions/digest.h"
#include "replay/views/first_record.h"
#include "replay/views/game_json.h"
#include "replay/views/replay_json.h"

namespace qalaa {
namespace {

struct DisputedGame {
  LogEntry entry;
  std::string version;  // Of its record.
  Appraisal appraisal{};
  Snapshot tournament{};  // Null for a dropped game. It owns the entry's decisions.
};

// By `file` and `index`; or by `game`, with `record` for one of its logs as it was handed in.
Result<DisputedGame> disputed_game(const Call& call) {
  if (call.text("game").empty())
    return dropped_game(call).map(
        [](const LogEntry* entry) { return DisputedGame{*entry, recorded_fingerprint(*entry), appraise(*entry, {})}; });
  const Result<Snapshot> tournament = call.tournament();
  if (!tournament) return tl::unexpected(tournament.error());
  const TournamentGame* game = (*tournament)->find(call.text("game"));
  if (game != nullptr && call.text("record").empty())
    return DisputedGame{entry_to_rule_on(*game), record_version(*game), *game, *tournament};
  for (GameRecord& record :
       game == nullptr ? std::vector<GameRecord>() : records_of(*game, **tournament, call.store())) {
    if (record.reference == call.text("record"))
      return DisputedGame{std::move(record.entry), record_version(*game), *game, *tournament};
  }
  return refusal(ProblemKind::Missing, "serve.no-such-game"_msg, {{"id", call.text("game")}});
}

// The route's answer for a game that can be read.
template <Result<Json> (*Handler)(const Case&, const DisputedGame&, const Call&)>
Result<Json> about_a_case(const Call& call) {
  return disputed_game(call).and_then([&](const DisputedGame& game) -> Result<Json> {
    if (!game.entry.readable()) return refusal("case.not-readable"_msg);
    return Handler(Case(game.entry, call.texts.language()), game, call);
  });
}

LogEntry as_recorded(const LogEntry& entry) {
  return {.file = entry.file,
          .index = entry.index,
          .place = {},
          .game = first_record(entry),
          .recorded_fingerprint = entry.recorded_fingerprint};
}

// Whether it is a dropped record of a tournament's game. What is decided on that would never count.
bool is_copy(const DisputedGame& named, const Call& call) {
  if (named.tournament) return false;
  const Result<const DroppedFile*> file = dropped_file(call, named.entry.file);
  return file && (*file)->own_names.contains(named.entry.index);
}

// Those decided on the dropped game that the call names; none for a tournament's.
Json decided_lines(const Call& call) {
  const Result<const DroppedFile*> file = dropped_file(call, call.text("file"));
  return file ? (*file)->notes.value(std::to_string(call.number("index").value_or(0)), Json::array()) : Json::array();
}

Result<Json> show_case(const Call& call) {
  const Result<DisputedGame> named = disputed_game(call);
  if (!named) return tl::unexpected(named.error());
  const LogEntry& entry = named->entry;
  const Language language = call.texts.language();
  const JudgedGame judged(entry, entry.game.rules);
  Json json{{"reference", reference_to(entry)},
            {"record_version", named->version},
            {"errors", Json::array()},
            {"warnings", Json::array()}};
  json.update(game_json(judged, language));
  json.update(case_summary(judged, language));
  if (!entry.readable()) return json;

  const Case dispute(entry, language);
  Viewer viewer = call.text("as").empty() ? Audience::Arbiter : Audience::Public;
  for (const Colour player : entry.game.players()) {
    if (call.text("as") == code_of(player)) viewer = player;
  }
  json.update({{"fingerprint", recorded_fingerprint(entry)},
               {"replay", replay_json(entry, viewer, language)},
               {"weighed", weighed_findings(dispute)},
               {"moves", Json::array()},
               {"last_move", last_number_of(entry.game)},
               {"unfinished", !judged.judgement.finished()},
               {"decisions", Json::array()}});
  if (is_copy(*named, call)) json["copy_of"] = entry.game.id;
  json["together"] = joint_effect(dispute);
  for (std::size_t place = 1; place <= entry.game.moves.size(); ++place) {
    if (!entry.game.moves[place - 1].struck && !entry.game.is_inserted(place))
      json["moves"].push_back({{"number", entry.game.number_of(place)}, {"text", dispute.move_text(place)}});
  }
  if (named->tournament ? named->appraisal.status == Status::Counted : !entry.decisions.empty())
    json["outcome"] = result_text(dispute, named->appraisal);
  for (const Decision* decision : entry.decisions) {
    if (const std::optional<Problem> odd = odd_score_in(*decision, entry.game.rules))
      json["warnings"].push_back({{"message", call.texts.problem(*odd)}});
  }
  std::deque<Decision> decisions;
  LogEntry recorded = as_recorded(entry);
  apply_lines(decided_lines(call), decisions, recorded);
  for (const Decision& decision : decisions) {
    json["decisions"].push_back({{"number", decision.serial},
                                 {"type", code_of(decision.type)},
                                 {"sentence", decision_on(dispute, decision)},
                                 {"reason", decision.reason},
                                 {"stale", std::ranges::count(recorded.decisions, &decision) == 0}});
  }
  return json;
}

// Adds `lines` to the decisions on a dropped game, all or none; or takes out those that `revoke` numbers.
Result<Json> decide_dropped(const Case& dispute, const DisputedGame& named, const Call& call) {
  if (call.body.contains("lines") && is_copy(named, call)) return refusal("dropped.copy"_msg);
  if (const std::string seen = call.text("record_version"); !seen.empty() && seen != named.version)
    return refusal(ProblemKind::Conflict, "serve.record-changed"_msg);
  Json lines = decided_lines(call);
  const Json revoked = call.body.value("revoke", Json());
  for (std::size_t number = lines.size(); number > 0; --number) {
    if (std::count(revoked.begin(), revoked.end(), number) > 0) lines.erase(number - 1);
  }
  const std::size_t earlier = lines.size();
  LogEntry recorded = as_recorded(dispute.entry());
  for (const Json& typed : call.body.value("lines", Json())) {
    const std::string line = with_whole_reason(typed.is_string() ? typed.get<std::string>() : "");
    Result<Decision> decision = parse_decision(line);
    if (!decision) return tl::unexpected(decision.error());
    const bool needs_a_tournament =
        decision->type == Decision::Type::Outcome || decision->type == Decision::Type::Refile;
    if (needs_a_tournament || decision_word(decision->game) != reference_to(recorded))
      return refusal("dropped.bad-request"_msg);
    decision->digest = record_digest(*decision, recorded.game, {});
    lines.push_back(trimmed(stored_line(line, *decision)));
  }
  std::deque<Decision> decisions;
  for (const StaleDecision& stale : apply_lines(lines, decisions, recorded)) {
    if (stale.decision->serial > earlier) return tl::unexpected(stale.problem);
  }
  return keep_note(call, std::to_string(recorded.index), lines);
}

// One past the last move is the end of the log.
Result<std::size_t> place_asked(const Case& dispute, const Call& call) {
  return place_numbered(call.number("move").value_or(0), dispute.game(), 1, last_number_of(dispute.game()) + 1);
}

// The legal moves, for a menu. A Salam's card is left out, and so is a hit's slot unless the log keeps slots.
Result<Json> list_choices(const Case& dispute, const DisputedGame& /*named*/, const Call& call) {
  const GameTexts& words = dispute.words();
  const bool has_slots =
      std::ranges::any_of(dispute.game().moves, [](const LoggedMove& one) { return one.move.slot.has_value(); });
  return place_asked(dispute, call).map([&](std::size_t place) {
    Json menu = Json::array();
    const auto offer = [&](const Move& move) {
      const Json item{{"player", words.player(move.player).text},
                      {"line", Spelling(words.language()).move(move)},
                      {"label", words.move(move).text}};
      if (std::ranges::count(menu, item) == 0) menu.push_back(item);
    };
    for (Move move : dispute.legal_moves_at(place)) {
      if (move.action == Action::Hit) offer({move.player, move.action, {}, move.castle});
      if (move.action == Action::Salam) move.card.reset();
      if (!has_slots) move.slot.reset();
      offer(move);
    }
    return Json{{"why_turn", why_turn(dispute, place)}, {"moves", menu}};
  });
}

Result<Json> show_outlook(const Case& dispute, const DisputedGame& /*named*/, const Call& call) {
  return place_asked(dispute, call).map([&](std::size_t place) {
    const OutlookReport outlook = outlook_report(dispute, place, {});
    return Json{{"rows", outlook.rows}, {"notes", outlook.notes}};
  });
}

Result<Json> try_changes(const Case& dispute, const DisputedGame& named, const Call& call) {
  std::vector<AskedChange> changes;
  for (const Json& change : call.body.value("changes", Json())) {
    changes.push_back({part_of(call, change).number("move").value_or(0)});
    if (change.contains("replacement")) changes.back().replacement = part_of(call, change).text("replacement");
  }
  if (changes.empty()) return refusal("dropped.bad-request"_msg);
  return WhatIfReport::of(dispute, changes).map([&](const WhatIfReport& report) {
    const Result<std::vector<std::string>> decisions = report.decisions(reference_to(dispute.entry()));
    Json json = report.json();
    json.update({{"assumptions", report.assumptions()},
                 {"scores", report.scores()},
                 {"decisions", decisions.value_or(std::vector<std::string>())}});
    if (decisions && decisions->empty()) json["no_decisions"] = dispute.words().say("what-if.no-lines.needed"_msg);
    if (is_copy(named, call)) json["no_decisions"] = call.texts.say("dropped.copy"_msg);
    return json;
  });
}

Result<Json> write_ruling(const Case& dispute, const DisputedGame& named, const Call& /*call*/) {
  return Json{{"html", ruling_html(dispute, named.appraisal, named.tournament ? named.tournament->draw() : nullptr)}};
}

Result<Json> compare_records(const Call& call) {
  const Result<DisputedGame> one = disputed_game(part_of(call, call.body.value("first", Json())));
  const Result<DisputedGame> other = disputed_game(part_of(call, call.body.value("second", Json())));
  if (!one || !other) return tl::unexpected((one ? other : one).error());
  if (!one->entry.readable() || !other->entry.readable()) return refusal("case.not-readable"_msg);
  const Language language = call.texts.language();
  const std::array records{as_recorded(one->entry), as_recorded(other->entry)};
  const Case first(records[0], language);
  const Case second(records[1], language);
  const RecordComparison comparison(first, second, one->tournament ? one->tournament->registry() : Registry());
  Json json{{"records", Json::array({case_summary(first.judged(), language), case_summary(second.judged(), language)})},
            {"moves", Json::array()},
            {"conflicts", comparison.conflicts()},
            {"extras", comparison.extras()},
            {"conclusion", comparison.conclusion()}};
  for (const AlignedMove& row : comparison.moves()) {
    json["moves"].push_back({{"first", comparison.move_in(row, 0)},
                             {"second", comparison.move_in(row, 1)},
                             {"same", row.agreement == AlignedMove::Agreement::Same},
                             {"disagrees", row.disagrees()}});
  }
  return json;
}

}  // namespace

std::vector<Route> dispute_routes() {
  return {{"GET", "case", show_case},
          {"POST", "case/decisions", about_a_case<decide_dropped>},
          {"GET", "case/choices", about_a_case<list_choices>},
          {"GET", "case/outlook", about_a_case<show_outlook>},
          {"POST", "case/what-if", about_a_case<try_changes>},
          {"GET", "case/ruling", about_a_case<write_ruling>},
          {"POST", "case/comparison", compare_records}};
}

}  // namespace qalaa
