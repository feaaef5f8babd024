#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_set>

#include "cli/commands/design/study_report.h"
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/render/text_table.h"
#include "replay/analysis/diff/rule_change.h"
#include "replay/analysis/simulation/figure_words.h"
#include "replay/host/failure.h"
#include "replay/host/for_each_game.h"
#include "replay/tournament/games/copies.h"
#include "replay/verifier/judge.h"
#include "replay/verifier/tally.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

// What one recorded game adds to the figures.
struct Surveyed {
  Verdict verdict = Verdict::Unreadable;
  Observations seen{};
  Rules rules{};
  std::optional<std::size_t> identity{};  // The same for its copies.
};

// The table and the arbiter counted under the game's own rules, so their counts say nothing of other scores.
void drop_outdated_counts(Game& game, const Rules& own) {
  if (own == game.rules || own.set_up != game.rules.set_up) return;
  drop_outdated_awards(game, own, game.rules);
  const Judgement as_counted = judge(game, own);
  if (as_counted.verdict == Verdict::Legal && as_counted.scores != judge(game, game.rules).scores) game.result.clear();
}

Surveyed survey(LogEntry& entry, const Rules& own) {
  if (!entry.readable()) return {};
  Game& game = entry.game;
  drop_outdated_counts(game, own);
  const Judgement judgement = judge(game, game.rules);
  return {judgement.verdict, judgement.verdict == Verdict::Legal ? observe(game) : Observations(), game.rules};
}

class BalanceSurvey {
 public:
  void declare(Flags& flags) {
    logs_.declare(flags, LogUse::Judging);
    rules_.declare(flags);
    flags.toggle("--against-bots", "balance.flag.against-bots"_msg, against_bots_);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) {
    if (logs_.has_arbiter()) {
      survey_tournament(console);
    } else {
      survey_logs(console);
    }
    if (against_bots_) play_bots();
    console.write(format_.is_json() ? json_text(json(), JsonLayout::Indented) + "\n" : text(console.texts()));
    return tally_.of(Verdict::Unreadable) > 0 ? ExitStatus::Failed : ExitStatus::Fine;
  }

 private:
  static constexpr std::uint64_t bot_games = 4000;

  std::uint64_t counted() const { return tally_.of(Verdict::Legal); }
  std::uint64_t left_out() const { return tally_.games - counted() + not_standing_; }

  void survey_logs(Console& console) {
    struct Batch {
      std::vector<Surveyed> games;
      Transcript problems;
    };
    std::unordered_set<std::size_t> known;
    Archive archive = logs_.open(console);
    for_each_game<Batch>(
        archive, console.jobs(),
        [&](LogEntry& entry, Batch& batch) {
          const Rules own = entry.game.rules;
          logs_.apply(rules_.choice, entry);
          report_problems(entry, console.texts(), batch.problems);
          const std::optional<std::size_t> identity = entry.readable() ? identity_of(entry.game) : std::nullopt;
          batch.games.emplace_back(survey(entry, own)).identity = identity;
        },
        [&](Batch& batch) {
          batch.problems.play(console, console);
          for (const Surveyed& game : std::exchange(batch.games, {})) {
            const bool is_copy = game.identity && !known.insert(*game.identity).second;
            copies_ += is_copy ? 1 : 0;
            if (!is_copy) add(game);
          }
          console.progress(tally_.games);
        });
    logs_.finish(archive, console);
  }

  // Each game once, as the standings have it.
  void survey_tournament(Console& console) {
    const Snapshot tournament = logs_.read_tournament({}, {}, console);
    for (const TournamentGame& game : tournament->games()) {
      const bool is_by_its_moves = (game.status == Status::Counted && game.forfeited.empty() && !game.file().empty()) ||
                                   game.status == Status::Illegal || game.status == Status::Unfinished ||
                                   game.status == Status::Unreadable || game.status == Status::UnknownScore;
      if (is_by_its_moves) {
        LogEntry entry = game.entry();
        const Rules own = entry.game.rules;
        logs_.apply(rules_.choice, entry);
        add(survey(entry, own));
      } else if (!game.logs().empty()) {
        ++not_standing_;
      }
    }
  }

  void add(const Surveyed& game) {
    tally_.add({game.verdict}, false);
    if (game.verdict != Verdict::Legal) return;
    balance_.add(game.seen);
    if (game.seen[Measure::SharedWins].whole == 0) ++unknown_winner_;
    if (edition_ == nullptr || edition_->first != game.rules)
      edition_ = &editions_[rules_phrase(game.rules, Texts(Language::English)).text];
    *edition_ = {game.rules, edition_->second + 1};
  }

  // The bots play each set of rules in the proportion in which people did.
  void play_bots() {
    const Lineup lineup{{{Bot::Balanced, Bot::Balanced, Bot::Balanced, Bot::Balanced}}, false, 1};
    Match match;
    std::uint64_t games_so_far = 0;
    std::uint64_t number = 0;
    for (const auto& [name, edition] : editions_) {
      for (games_so_far += edition.second; number < bot_games * games_so_far / counted(); ++number) {
        required(match.play(lineup, edition.first, number));
        balance_.add({}, observe(match.end(), match.moves(), match.scores()));
      }
    }
  }

  std::vector<Figure> figures() const {
    int players = editions_.empty() ? SetUp{}.players : 0;
    bool teams = false;
    for (const auto& [name, edition] : editions_) {
      players = std::max(players, edition.first.set_up.players);
      teams = teams || edition.first.has(Option::Teams);
    }
    std::vector<Figure> blank = figures_for({}, players, teams);
    // Nobody plays a recorded deal twice.
    std::erase_if(blank, [](const Figure& figure) { return figure.measure == Measure::SameWinner; });
    std::vector<Figure> all = balance_.comparison(std::move(blank), 1).figures;
    // A few games that happen to agree have no variance, and would make any difference look real. So its interval is
    // made of the two that are shown (Newcombe's method).
    for (Figure& figure : all) {
      if (!figure.before || !figure.after || !figure.difference) continue;
      const auto [people, bots] = std::pair(*figure.before, *figure.after);
      Estimate& difference = *figure.difference;
      difference.low = difference.value - std::hypot(bots.value - bots.low, people.high - people.value);
      difference.high = difference.value + std::hypot(bots.high - bots.value, people.value - people.low);
      figure.is_real = figure.is_real && (people.high < bots.low || bots.high < people.low);
    }
    return all;
  }

  Json json() const {
    Json report{{"games", counted()}, {"left_out", left_out()}, {"not_standing", not_standing_}, {"copies", copies_}};
    for (const Verdict verdict : {Verdict::Illegal, Verdict::Unfinished, Verdict::Unreadable})
      report[code_of(verdict)] = tally_.of(verdict);
    report.update({{"unknown_winner", unknown_winner_}, {"editions", editions_.size()}, {"confidence", 0.95}});
    for (const Figure& figure : figures()) {
      Json& object = report["figures"][figure.code] = estimate_json(figure.before);
      if (!against_bots_) continue;
      object.update({{"bots", estimate_json(figure.after)},
                     {"difference", estimate_json(figure.difference)},
                     {"real", figure.is_real}});
    }
    return report;
  }

  std::string text(const Texts& texts) const {
    const Args args{{"games", counted()},
                    {"left", left_out()},
                    {"others", not_standing_},
                    {"copies", copies_},
                    {"illegal", tally_.of(Verdict::Illegal)},
                    {"unfinished", tally_.of(Verdict::Unfinished)},
                    {"unreadable", tally_.of(Verdict::Unreadable)},
                    {"unknown", unknown_winner_},
                    {"editions", editions_.size()},
                    {"bots", bot_games}};
    const auto said_if = [&](bool applies, MessageId id) { return applies ? texts.say(id, args) : ""; };
    const std::string heading =
        sentences({texts.say("balance.counted"_msg, args), said_if(left_out() > 0, "balance.left-out"_msg),
                   said_if(not_standing_ > 0, "balance.not-standing"_msg), said_if(copies_ > 0, "balance.copies"_msg),
                   said_if(unknown_winner_ > 0, "balance.unknown-winner"_msg),
                   said_if(editions_.size() > 1, "balance.mixed"_msg)});
    const std::string notes = sentences({texts.say("simulate.intervals"_msg),
                                         said_if(against_bots_ && counted() > 0, "balance.bots-played"_msg),
                                         said_if(against_bots_, "simulate.compare-notes"_msg)});
    constexpr std::array sides{"balance.people"_msg, "balance.bots"_msg};
    return paragraph(heading) + "\n" + figures_table(figures(), std::span(sides).first(against_bots_ ? 2 : 0), texts) +
           paragraph(notes);
  }

  LogFlags logs_;
  RuleFlags rules_;
  FormatFlag format_;
  bool against_bots_ = false;
  Balance balance_{{}, {}, {}};
  Tally tally_;
  std::uint64_t unknown_winner_ = 0;
  std::uint64_t not_standing_ = 0;
  std::uint64_t copies_ = 0;
  std::map<std::string, std::pair<Rules, std::uint64_t>> editions_;  // Each with its number of games.
  std::pair<Rules, std::uint64_t>* edition_ = nullptr;               // That of the last game.
};

}  // namespace

void balance_command(Command& command) {
  command.topic = Topic::Design;
  command.examples = {"qalaa balance archive/", "qalaa balance archive/ --against-bots --format json"};
  command.run = std::bind_front(&BalanceSurvey::run, &command.flags.add<BalanceSurvey>());
}

}  // namespace qalaa
