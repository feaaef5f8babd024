#include "replay/analysis/what_if/ruling.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/codes.h"
#include "replay/analysis/what_if/what_if_report.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/tournament/shown/sentences.h"
#include "replay/views/first_record.h"
#include "replay/views/html.h"
#include "replay/views/replay_json.h"
#include "replay/views/rule_sentences.h"
#include "replay/views/safe_text.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {
namespace {

constexpr std::string_view ruling_css = R"(
@page { margin: 14mm; }
body { max-width: 182mm; margin: 1em auto; font: 10.5pt/1.45 "Noto Sans", "Noto Sans Arabic", system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0 0 .3em; border-bottom: 2pt solid; font-size: 17pt; }
h2 { margin: .9em 0 .2em; border-bottom: .5pt solid #888; font-size: 1.15em; }
h3, p, li { margin: .15em 0; font-size: 1em; }
section { margin-bottom: .6em; break-inside: avoid; }
.moves { padding-inline-start: .7em; border-inline-start: 2pt solid #888; font-size: .9em; }
.several { font-size: 8pt; line-height: 1.3; columns: 2; }
.many { font-size: 6.5pt; line-height: 1.25; columns: 3; }
footer { display: flex; gap: 2em; margin-top: 4em; }
footer p { flex: 1; border-top: .5pt solid; }
)";

// A record with more findings than this is hardly of a game that was played.
constexpr std::size_t most_weighed = 30;

std::string title_text(const LogEntry& entry, const Texts& texts) {
  if (!entry.game.id.empty()) return printable(entry.game.id);
  return entry.index > 1 ? title_of(entry, texts).text : printable(entry.file);
}

// A seated table's id is a code for its round and its number.
std::string headline_of(const LogEntry& entry, const Texts& texts) {
  const Game& game = entry.game;
  if (game.id != fmt::format("r{}-t{}", game.round, game.table)) return title_text(entry, texts);
  return texts.say("ruling.round-table"_msg, {{"round", game.round}, {"table", game.table}, {"id", game.id}});
}

std::string outcome_of(const Judgement& judgement, const GameTexts& words) {
  if (!words.game().moves.empty()) return standing_sentences(judgement, words);
  return words.say(words.game().result.empty() ? "ruling.no-moves"_msg : "ruling.bare-result"_msg,
                   {{"scores", words.claims()}});
}

// Nobody, if that rests on a card that was not seen.
ColourSet sure_winners(const Position& end, const Awards& scores) {
  const ByColour<double> shares = winning_shares(end, scores);
  ColourSet winners;
  for (const Colour player : end.seated()) winners.set(player, shares[player] > 0);
  const auto is_sure = [&shares](Colour player) { return shares[player] == 1; };
  return std::ranges::all_of(winners, is_sure) ? winners : ColourSet();
}

void add_effect_of_count(Colour player, const Case& record, Json& json) {
  const GameTexts& words = record.words();
  Awards claimed = record.game().awarded;
  for (const Claim& claim : record.game().result) claimed[claim.player] = claimed[claim.player].value_or(claim.points);
  const ColourSet by_moves = sure_winners(record.timeline().end(), record.game().awarded);
  const ColourSet by_count = sure_winners(record.timeline().end(), claimed);
  const Judgement as_recorded = judge(first_record(record.entry()), record.game().rules);
  const bool was_right = is_claim_outdated(player, record.game(), as_recorded, record.judged().judgement);
  json["effect"] = words.say(was_right ? "ruling.earlier-count"_msg : "ruling.wrong-count"_msg);
  if (by_moves.empty() || by_count.empty()) return;
  const Args winners{{"moves", words.all_of(words.players(by_moves))},
                     {"claimed", words.all_of(words.players(by_count))}};
  json["winner_changed"] = by_moves != by_count;
  json["effect"] =
      sentences({json.value("effect", ""),
                 words.say(by_moves == by_count ? "ruling.count-same"_msg : "ruling.count-other"_msg, winners)});
}

// A late hit takes what it would have taken in time, unless a development has come that it may take.
bool is_only_late(const Finding& finding, const Timeline& timeline) {
  if (finding.fault != Fault::HitMissing || timeline.end().rules().has(Option::DevelopmentsCanBeHit)) return false;
  const std::size_t attack = finding.move;
  for (std::size_t place = attack + 1; place <= timeline.size(); ++place) {
    if (timeline.step(place).outcome.late && timeline.step(place).attack_move == attack) return true;
  }
  return false;
}

// What would undo a finding: the move that the rules called for, where they leave only one; or else no move.
struct Undoing {
  AskedChange change;
  MessageId supposing;
};

// Nothing, if the finding is of no move that can be changed.
std::optional<Undoing> undoing_of(const Finding& finding, const Case& record) {
  const Game& game = record.game();
  if (finding.move == 0 || game.is_inserted(finding.move)) return std::nullopt;
  const std::size_t number = game.number_of(finding.move);
  const auto instead = [&](const Move& due, MessageId supposing) {
    return Undoing{{number, Spelling(record.words().language()).move(due)}, supposing};
  };
  const Move& move = game.moves[finding.move - 1].move;
  const Position met = record.timeline().step(finding.move).met();
  const bool is_hit = move.action == Action::Hit && met.attack_state() == AttackState::Open;
  // An attack that is played again gets its hit, and a turn waits until it is due.
  if (finding.fault == Fault::HitMissing) return instead(move, "ruling.assumes-hit"_msg);
  if (finding.fault == Fault::OutOfTurn) return instead(move, "ruling.assumes-turn"_msg);
  if (finding.fault == Fault::UndefendedHit)
    return instead({met.attack().castle, Action::Defend}, "ruling.assumes-defence"_msg);
  if (is_hit && Faults{Fault::WrongCastle, Fault::WrongPlayer, Fault::CardNotInCastle}.contains(finding.fault))
    return instead({met.attack().attacker, Action::Hit, {}, met.attack().castle}, "ruling.assumes-right-hit"_msg);
  return Undoing{{number}, "ruling.assumes"_msg};
}

void add_effect(const Finding& finding, const Case& record, Json& json) {
  const GameTexts& words = record.words();
  json.update({{"effect", words.say("ruling.set-up"_msg)}, {"winner_changed", nullptr}, {"removable", false}});
  if (finding.fault == Fault::WrongScore) add_effect_of_count(finding.player, record, json);
  if (finding.move == 0) return;
  json["effect"] = words.say(record.game().is_inserted(finding.move) ? "ruling.inserted"_msg : "ruling.unweighed"_msg);
  if (is_only_late(finding, record.timeline())) {
    json.update({{"effect", words.say("ruling.late-hit"_msg)}, {"winner_changed", false}});
    return;
  }
  const std::optional<Undoing> undoing = undoing_of(finding, record);
  if (!undoing) return;
  const Result<WhatIfReport> undone = WhatIfReport::of(record, {undoing->change});
  if (!undone) return;
  const std::string assumed = fmt::format("{}", fmt::join(undone->assumptions(), " "));
  json.update({{"effect", sentences({undone->conclusion(), undone->shares()})},
               {"assumes", words.say(undoing->supposing, {{"text", Phrase{assumed}}})},
               {"winner_changed", undone->json()["winner_changed"]},
               {"removable", json["lifted"] == false && !undoing->change.replacement}});
}

void add_weighed(std::span<const Finding> findings, const Case& record, bool lifted, std::vector<Json>& list) {
  findings = findings.first(std::min(findings.size(), most_weighed));
  Json shown = findings_json(findings, record.game(), Audience::Arbiter, record.words().language());
  for (std::size_t index = 0; index < findings.size(); ++index) {
    Json& json = list.emplace_back(std::move(shown[index]));
    json.update({{"lifted", lifted}, {"around", Json::array()}});
    const std::size_t faulty = findings[index].move;
    for (std::size_t place = std::max<std::size_t>(faulty, 3) - 2;
         faulty > 0 && place <= std::min(faulty + 1, record.timeline().size()); ++place)
      json["around"].push_back(
          {{"text", record.number_text(place).text + ". " + record.move_text(place)}, {"faulty", place == faulty}});
    add_effect(findings[index], record, json);
  }
}

std::string line(std::string_view tag, std::string_view text) { return text_element(tag, "", text); }

std::string finding_markup(const Json& finding, const Texts& texts) {
  std::string moves;
  for (const Json& move : finding["around"])
    moves += element("p", "", line(move["faulty"] == true ? "strong" : "span", move.value("text", "")));
  return element("section", "",
                 line("h3", sentences({finding.value("heading", ""),
                                       finding["lifted"] == true ? texts.say("ruling.lifted"_msg) : ""})) +
                     line("p", finding.value("message", "")) + element("div", R"(class="moves")", moves) +
                     line("p", sentences({finding.value("assumes", ""), finding.value("effect", "")})));
}

std::string settings_markup(const Rules& rules, const Texts& texts) {
  std::string markup;
  for (const std::string& sentence : setting_sentences(rules, texts)) markup += line("p", sentence);
  return markup;
}

}  // namespace

LogEntry entry_to_rule_on(const TournamentGame& game) {
  LogEntry entry = game.entry();
  for (const Decision* decision : game.sources().decisions) {
    if (moves_a_log(*decision) && std::ranges::count(entry.decisions, decision) == 0)
      entry.decisions.push_back(decision);
  }
  if (!has_decision(entry, Decision::Type::Outcome) || game.logs().empty()) return entry;
  const LogEntry log = game.logs().front().entry();
  if (log.readable() && log.game.seated() == entry.game.seated() && !has_other_players(game.logs().front(), game)) {
    entry.recorded = std::make_shared<const Game>(log.game);
    entry.recorded_fingerprint = recorded_fingerprint(log);
  }
  return entry;
}

Json case_summary(const JudgedGame& judged, Language language) {
  const Game& game = judged.entry.game;
  const GameTexts words(language, game);
  Json json{{"title", headline_of(judged.entry, words)},
            {"verdict", code_of(judged.verdict())},
            {"seats", Json::array()},
            {"outcome", judged.entry.readable() ? outcome_of(judged.judgement, words) : ""},
            {"findings", Json::array()}};
  for (const Seat& seat : game.seats) json["seats"].push_back({{"colour", code_of(seat.colour)}, {"name", seat.name}});
  const std::span<const Finding> all = judged.judgement.findings;
  for (const Json& finding :
       findings_json(all.first(std::min<std::size_t>(all.size(), 3)), game, Audience::Arbiter, language))
    json["findings"].push_back(finding["heading"]);
  return json;
}

Json weighed_findings(const Case& dispute) {
  std::vector<Json> list;
  const Case first({"", 0, {}, first_record(dispute.entry())}, dispute.words().language());
  add_weighed(lifted_findings(dispute.judged()), first, true, list);
  add_weighed(dispute.judged().judgement.findings, dispute, false, list);
  // The set-up comes first and the count last, though both have the number 0.
  std::ranges::stable_sort(list, {}, [](const Json& finding) {
    return std::pair(finding["code"] == code_of(Fault::WrongScore), finding["move"].get<std::size_t>());
  });
  return list;
}

std::string joint_effect(const Case& dispute) {
  std::vector<AskedChange> changes;
  const std::span<const Finding> findings = dispute.judged().judgement.findings;
  for (const Finding& finding : findings.first(std::min(findings.size(), most_weighed))) {
    if (is_only_late(finding, dispute.timeline())) continue;
    const std::optional<Undoing> undoing = undoing_of(finding, dispute);
    if (undoing && (changes.empty() || changes.back().number != undoing->change.number))
      changes.push_back(undoing->change);
  }
  if (changes.size() < 2) return "";
  const Result<WhatIfReport> without = WhatIfReport::of(dispute, changes);
  return without ? sentences({dispute.words().say("ruling.together"_msg), without->conclusion(), without->shares()})
                 : "";
}

std::string decision_on(const Case& dispute, Decision decision) {
  if (decision_word(decision.game) == reference_to(dispute.entry()))
    decision.game = title_text(dispute.entry(), dispute.words());
  if (const std::optional<Colour> seat = Registry().seat_of(decision.player, dispute.game())) {
    const std::string& name = dispute.game().seat(*seat).name;
    decision.player = name.empty() ? dispute.words().word(*seat).text : name;
  }
  return decision_sentence(decision, dispute.words());
}

std::string result_text(const Case& dispute, const Appraisal& appraisal) {
  const GameTexts& words = dispute.words();
  if (appraisal.status == Status::Void) return words.say("ruling.void"_msg);
  if (appraisal.unplayed) return words.say("outcome.unplayed"_msg);
  if (appraisal.status != Status::Counted)
    return sentences({words.say("ruling.pending"_msg), outcome_of(dispute.judged().judgement, words)});
  Judgement counted{.winners = appraisal.winners};
  for (const Colour player : dispute.game().players()) counted.scores[player].push_back(*appraisal.scores[player]);
  const Args claimed{{"players", words.all_of(words.players(appraisal.scored_by_claim))}};
  const Args forfeited{{"players", words.all_of(words.players(appraisal.forfeited))}};
  return sentences({words.scores(counted.scores).text + ".",
                    counted.winners.empty() ? "" : winners_sentence(counted, words),
                    appraisal.forfeited.empty() ? "" : words.say("ruling.forfeited"_msg, forfeited),
                    appraisal.unverified ? words.say("ruling.unverified"_msg) : "",
                    appraisal.scored_by_claim.empty() ? "" : words.say("ruling.by-claim"_msg, claimed)});
}

std::string ruling_html(const Case& dispute, const Appraisal& appraisal, const Draw* draw) {
  const GameTexts& words = dispute.words();
  const std::string& event = draw != nullptr ? draw->settings().name : dispute.game().event;
  const Game first = first_record(dispute.entry());
  const Judgement before = judge(first, first.rules);
  const std::string title = words.say("ruling.title"_msg, {{"game", headline_of(dispute.entry(), words)}});
  const Json findings = weighed_findings(dispute);
  const std::size_t all = lifted_findings(dispute.judged()).size() + dispute.judged().judgement.findings.size();
  std::string found = findings.empty() ? line("p", words.say("ruling.no-findings"_msg)) : "";
  for (const Json& finding : findings) found += finding_markup(finding, words);
  if (const std::string together = joint_effect(dispute); !together.empty()) found += line("h3", together);
  if (all > findings.size()) found += line("p", words.say("ruling.more"_msg, {{"count", all - findings.size()}}));
  std::string decided = dispute.entry().decisions.empty() ? line("p", words.say("ruling.no-decisions"_msg)) : "";
  for (const Decision* decision : dispute.entry().decisions)
    decided += line("p", words.say("ruling.decision"_msg, {{"sentence", Phrase{decision_on(dispute, *decision)}},
                                                           {"reason", decision->reason}}));

  const auto said = [&words](std::string_view tag, MessageId id, const Args& args = {}) {
    return line(tag, words.say(id, args));
  };
  const std::string_view size = findings.size() > 6 ? "many" : "several";
  const std::string body =
      line("h1", title) + (event.empty() ? "" : line("p", words.quote(event).text)) +
      said("p", "ruling.players"_msg, {{"players", words.listing(words.players(everybody))}}) +
      said("p", "ruling.record"_msg,
           {{"rules", rules_phrase(first.rules, words)},
            {"fingerprint", words.literal(recorded_fingerprint(dispute.entry()))}}) +
      (first.rules == Rules{} ? "" : element("div", R"(class="moves")", settings_markup(first.rules, words))) +
      (appraisal.status == Status::Conflict ? element("p", "", said("strong", "ruling.conflict"_msg)) : "") +
      said("h2", "ruling.findings"_msg) +
      element("div", findings.size() > 2 ? fmt::format(R"(class="{}")", size) : "", found) +
      said("h2", "ruling.decisions"_msg) +
      element("div", dispute.entry().decisions.size() > 3 ? R"(class="several")" : "", decided) +
      said("h2", "ruling.result"_msg) +
      said("p", "ruling.before"_msg,
           {{"verdict", words.phrase("verdict", code_of(before.verdict))},
            {"text", Phrase{outcome_of(before, GameTexts(words.language(), first))}}}) +
      element("p", "", said("strong", "ruling.after"_msg, {{"text", Phrase{result_text(dispute, appraisal)}}})) +
      element("footer", "",
              said("p", "ruling.arbiter"_msg) + said("p", "ruling.signature"_msg) + said("p", "ruling.date"_msg));
  return html_page(title, ruling_css, body, words);
}

}  // namespace qalaa
