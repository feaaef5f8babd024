#include <fmt/format.h>

#include "cli/commands/dispute/reports.h"
#include "engine/legal_moves.h"
#include "replay/analysis/simulation/slips.h"
#include "replay/formats/sheet/move_text.h"
#include "replay/tournament/decisions/loose_logs.h"
#include "tests/cli/dispute/games.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::vector<AskedChange> any_changes(const Case& dispute) {
  const std::vector<Finding>& findings = dispute.judged().judgement.findings;
  std::vector<AskedChange> changes(1 + (one_in(4) ? 1 : 0));
  for (AskedChange& change : changes) {
    change.number = 1 + any_index(dispute.timeline().size());
    if (!findings.empty() && findings[0].move != 0 && one_in(2)) change.number = findings[0].move;
    const MoveList moves = legal_moves(dispute.timeline().step(change.number).met());
    if (!moves.empty() && one_in(2)) change.replacement = Spelling(Language::English).move(any_of(moves));
  }
  return changes;
}

void check_decisions(const Case& dispute, const WhatIfReport& report) {
  const WhatIf& facts = report.facts;
  const Result<std::vector<std::string>> lines = report.decision_lines();
  RC_LOG() << what_if_text(report, Style());
  // Only a card that was not there, a house rule, a duty to defend, or a slip or an open attack that is left in the
  // log, can stand in their way.
  RC_ASSERT(lines.has_value() || facts.game.assumes(Assumption::Type::Contradicted) ||
            !dispute.game().rules.house_rules.empty() || dispute.game().rules.has(Option::MustDefend) ||
            !dispute.judged().judgement.findings.empty() || !facts.as_played.finished);
  RC_CLASSIFY(!lines, "no decisions");
  if (!lines) return;

  LogEntry decided = dispute.entry();
  Registry registry;
  registry.decisions = Decisions(fmt::format("{}", fmt::join(*lines, "\n")), "", registry.errors);
  RC_ASSERT(registry.errors.empty());
  RC_ASSERT(carry_out(registry.naming(decided), decided, registry).empty());
  const Judgement after = judge(decided.game, decided.game.rules);
  RC_ASSERT(after.scores == facts.changed.scores);
  RC_ASSERT(after.winners == (facts.changed.finished ? facts.changed.leaders : ColourSet{}));
  RC_ASSERT(after.finished() || !facts.as_played.finished);
  for (const Finding& finding : after.findings) {
    RC_ASSERT(!decided.game.is_inserted(finding.move));
    RC_ASSERT(std::ranges::any_of(dispute.judged().judgement.findings, [&](const Finding& old) {
      return old.fault == finding.fault && old.move == decided.game.number_of(finding.move);
    }));
  }
}

RC_GTEST_PROP(WhatIfDecisions, GiveExactlyTheOutcomeShownWithNoNewFinding, ()) {
  Game game = any_legal_game(any_of(std::array{Rules{}, any_edition(), any_design()}));
  Random random(any_index(1000));
  if (game.rules == Rules{} && one_in(2)) inject_any_slip(game, random);
  if (one_in(2)) game = with_cards_hidden(game);
  if (one_in(6)) game.moves.resize(1 + any_index(game.moves.size()));
  game.id = "r1 t3";
  RC_LOG() << game;
  const Case dispute({"log", 1, {}, game}, any_of(all_languages));
  for (int round = 0; round < 4; ++round) {
    if (const Result<WhatIfReport> report = WhatIfReport::of(dispute, any_changes(dispute)))
      check_decisions(dispute, *report);
  }
}

RC_GTEST_PROP(WhatIfDecisions, DoSoInGamesFullOfSlips, ()) {
  static const std::vector<Game> games =
      games_in(read_file(fixture("cases/binary/many-slips.pb")) + read_file(fixture("cases/binary/one-slip.pb")));
  const Game game = any_of(games);
  RC_LOG() << game;
  const Case dispute({"log", 1, {}, game}, Language::English);
  for (const Finding& finding : dispute.judged().judgement.findings) {
    if (finding.move != 0) check_decisions(dispute, WhatIfReport::of(dispute, {{finding.move}}).value());
  }
}

TEST(WhatIfCommand, LetsALaterHitTakeAnUnknownCard) {
  const json report = qalaa_json({"explain", "-", "--replace", "2", "blue hit base"}, twice_hit());
  EXPECT_EQ(report["after"]["possible_scores"]["green"], (json{4, 5}));
  EXPECT_EQ(report["winner_changed"], false);
  EXPECT_EQ(report["assumptions"][0]["kind"], "card-gone");
}

TEST(WhatIfCommand, NamesNoWinnerWhereTheChangedGameBreaksARule) {
  // Only the move that is taken out shows that red had the card.
  const json report = qalaa_json({"explain", "-", "--without", "2", "--set", "must_defend"},
                                 "blue attack red\nred defend\nyellow salam\n");
  EXPECT_EQ(report["new_findings"], json{"undefended-hit"});
  EXPECT_EQ(report["winner_changed"], nullptr);
}

TEST(WhatIfCommand, TwoTurnsMayChangePlaces) {
  const std::string log = "blue salam\nred develop\nyellow gift blue\ngreen salam\n";
  const json report =
      qalaa_json({"explain", "-", "--replace", "2", "yellow gift blue", "--replace", "3", "red develop"}, log);
  EXPECT_EQ(report["after"]["scores"], report["before"]["scores"]);
  EXPECT_EQ(run_qalaa({"explain", "-", "--replace", "2", "green develop"}, log).status, 2);
}

TEST(WhatIfCommand, AppliesEveryChange) {
  EXPECT_EQ(qalaa_json({"explain", "-", "--without", "1", "--without", "4"}, twice_hit())["after"]["scores"]["green"],
            11);
  const json scores = qalaa_json({"explain", "-", "--replace", "1", "blue attack red", "--replace", "2",
                                  "blue hit base", "--without", "4", "--replace", "3", "Badr develop"},
                                 twice_hit())["after"]["scores"];
  EXPECT_EQ(scores, (json{{"blue", 11}, {"yellow", 13}, {"red", 6}, {"green", 11}}));
  const Ran twice = run_qalaa({"explain", "-", "--without", "1", "--replace", "1", "blue develop"}, twice_hit());
  EXPECT_EQ(twice.status, 2);
  EXPECT_THAT(twice.err, HasSubstr("changed in two ways"));
}

TEST(WhatIfCommand, ItsDecisionsShowInTheStoryUnderTheLogsOwnNumbers) {
  const TemporaryFolder folder;
  const std::string log = folder.write("log.txt", "game: g\nblue attack red\nred defend\nyellow salam\nred develop\n");
  const std::string decisions = folder.write(
      "arbiter.decisions", "insert g 2 \"yellow truce\": left out\nreplace g 3 \"yellow develop\": misheard\n");
  const json moves = qalaa_json({"replay", log, "--decisions", decisions})["moves"];
  EXPECT_EQ((json{moves[1]["move"], moves[1]["inserted"], moves[2]["move"], moves[3]["move"], moves[3]["replaced"]}),
            (json{2, true, 2, 3, true}));
  EXPECT_EQ(qalaa_json({"explain", log, "--decisions", decisions, "--move", "2", "--samples", "1"})["played"]["action"],
            "defend");
  const json report = qalaa_json({"explain", log, "--decisions", decisions, "--without", "4"});
  EXPECT_EQ(report["after"]["scores"], (json{{"blue", 11}, {"yellow", 13}, {"red", 11}, {"green", 11}}));
  EXPECT_EQ(report["decisions"], json{"replace g 4 \"red salam\": follows from the change to move 4"});
  EXPECT_EQ(qalaa_json({"explain", log, "--decisions", decisions, "--without", "3"})["decisions"], nullptr);
}

TEST(WhatIfCommand, KeepsTheScoresThatTheArbiterSet) {
  const TemporaryFolder folder;
  const std::string decisions = folder.write("arbiter.decisions", "score twice green 14: recount\n");
  const json report = qalaa_json({"explain", "-", "--decisions", decisions, "--without", "1"}, twice_hit());
  EXPECT_EQ(report["before"]["winners"], json{"green"});
  EXPECT_EQ(report["winner_changed"], nullptr);
  EXPECT_THAT(report["conclusion"], testing::HasSubstr("a score that the arbiter set"));
}

TEST(WhatIfCommand, OffersNoLinesForACardThatWasNotThere) {
  const json report = qalaa_json({"explain", "-", "--replace", "1", "blue develop"},
                                 "game: g\nblue salam\nyellow gift blue\nred gift blue\n");
  EXPECT_EQ(report["decisions"], nullptr);
  EXPECT_THAT(report["no_decisions"].get<std::string>(), testing::HasSubstr("the card was not there"));
}

TEST(WhatIfCommand, TwoChangesInTurnGiveTheScoresOfBothTogether) {
  const TemporaryFolder folder;
  const char* log = "fixtures/disputes/hit-after-defence.txt";
  std::string lines;
  for (const char* move : {"10", "1"}) {
    const json report = qalaa_json({"explain", log, "--decisions", folder.write("d", lines), "--without", move});
    for (const std::string line : report["decisions"]) lines += line + "\n";
  }
  EXPECT_EQ(qalaa_json({"verify", log, "--decisions", folder.write("d", lines)})["games"][0]["scores"]["blue"], 11);
  const std::string award = folder.write("d", "score hit-after-defence blue 12: recount\n");
  EXPECT_EQ(qalaa_json({"explain", log, "--decisions", award, "--without", "10"})["decisions"], nullptr);
}

TEST(WhatIfCommand, SaysThatAResultStandsAndOffersNoLinesUnderIt) {
  const TemporaryFolder folder;
  const std::string decisions = folder.write("d", "result twice blue 15, yellow 4, red 4, green 4: paper\n");
  const json report = qalaa_json({"explain", "-", "--decisions", decisions, "--without", "1"}, twice_hit());
  EXPECT_EQ((json{report["assumptions"].back()["kind"], report["decisions"]}), (json{"overruled", nullptr}));
}

}  // namespace
}  // namespace qalaa::test
