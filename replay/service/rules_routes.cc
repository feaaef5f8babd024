// The desk's Rules place. The body of each request is an edition, as a rules file holds it, and nothing is stored.

#include <algorithm>

#include "replay/analysis/diff/change_sentences.h"
#include "replay/analysis/rule_book/clauses.h"
#include "replay/analysis/simulation/figure_words.h"
#include "replay/formats/protobuf/rules_file.h"
#include "replay/service/dropped.h"
#include "replay/tournament/games/copies.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

Result<Rules> edition_in(const Call& call) {
  const std::string& bytes = call.request.body;
  return read_rules(Input::from_bytes(bytes)).map_error([&bytes](Problem problem) {
    if (bytes.find('\n') == std::string::npos) problem.place = {};
    return problem;
  });
}

// Only what departs from the standard game.
Json edition_json(const Rules& rules) {
  const Json all = rules_json(rules);
  Json edition = Json::object();
  for (const RuleChange& change : changes_between({}, rules)) edition[change.setting.name] = all[change.setting.name];
  for (const HouseRule& rule : rules.house_rules.all()) edition["house_rules"].push_back(rule.text);
  return edition;
}

Result<Json> post_rule_book(const Call& call) {
  return edition_in(call).map([&call](const Rules& rules) {
    Json book = rule_book_json(rules, call.texts);
    book["edition"] = edition_json(rules);
    if (const auto draw = registry_of(call).draw; draw && draw->settings().rules != rules)
      book["in_tournament"] = edition_json(draw->settings().rules);
    return book;
  });
}

Result<Json> post_rule_diff(const Call& call) {
  constexpr std::size_t most_listed = 100;
  const Result<Rules> edition = edition_in(call);
  if (!edition) return tl::unexpected(edition.error());
  ChangeTally tally;
  std::uint64_t other_set_up = 0;
  Json changed = Json::array();
  for (const DroppedFile* file : dropped_files(call)) {
    for (const LogEntry& entry : file->games) {
      const Rules& before = entry.game.rules;
      const Rules after = rules_for_table({*edition}, before);
      if (has_decision(entry, Decision::Type::Void)) {
        tally.add({.left_out = 1});
      } else if (!entry.readable()) {
        tally.add({.games = 1, .unreadable = 1});
      } else if (after.set_up != before.set_up || why_unplayable(after)) {
        ++other_set_up;
      } else {
        Game game = entry.game;
        const GameChange change = change_under(game, before, after);
        const bool counts = tally.add(ChangeCounts::of(change), identity_of(entry.game));
        if (counts && change.before != change.after && changed.size() < most_listed)
          changed.push_back(change_lines(entry, change, call.texts.language(), Medium::Page));
      }
    }
  }
  return Json{{"summary", tally.counts().json()},
              {"text", tally.counts().summary(call.texts)},
              {"other_set_up", other_set_up},
              {"changed", changed}};
}

// The comparison with the standard rules that the page is asking for, a batch at a time.
struct RunningComparison {
  Simulation simulation;
  std::vector<Balance> balances;
  std::uint64_t games = 0;
};

// `after` is how many games the last answer had. Another number, or another edition or bot, starts anew.
Result<Json> post_rule_balance(const Call& call) {
  constexpr std::uint64_t batch = 100;
  const Result<Rules> edition = edition_in(call);
  if (!edition) return tl::unexpected(edition.error());
  const Result<Bot> bot = bot_named(call.text("bots").empty() ? "balanced" : call.text("bots"));
  if (!bot) return tl::unexpected(bot.error());
  const Simulation wanted{.lineup = {{{*bot, *bot, *bot, *bot}}, false, 1}, .variants = {*edition}};
  auto& running = call.service.kept<RunningComparison>();
  if (call.text("after") != std::to_string(running.games) || running.simulation.variants != wanted.variants ||
      running.simulation.lineup.bots.values[0].bot != *bot)
    running = {wanted, wanted.empty_balances()};
  const std::uint64_t first = running.games;
  running.games += searches(*bot) ? 1 : batch;
  return wanted.play(first, running.games, running.balances).map([&] {
    const Study study{wanted, {}, {{wanted.lineup, wanted.contrasts(running.balances)}}};
    Json answer{{"games", running.games},
                {"remarks", use_sentences(study, call.texts, Medium::Page)},
                {"rare", std::ranges::any_of(study.comparisons().front().uses, &RuleUse::is_rare)}};
    for (const Figure& figure : study.comparisons().front().figures) {
      answer["figures"].push_back({{"code", figure.code},
                                   {"name", figure_name(figure, call.texts)},
                                   {"share", figure.is_share()},
                                   {"before", estimate_json(figure.before)},
                                   {"after", estimate_json(figure.after)},
                                   {"real", figure.is_real}});
    }
    return answer;
  });
}

}  // namespace

std::vector<Route> rules_routes() {
  return {{"POST", "rules/book", post_rule_book, Access::Arbiter, true},
          {"POST", "rules/diff", post_rule_diff, Access::Arbiter, true},
          {"POST", "rules/balance", post_rule_balance, Access::Arbiter, true}};
}

}  // namespace qalaa
