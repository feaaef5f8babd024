#include <utility>

#include "cli/commands/dispute/case_flags.h"
#include "cli/commands/dispute/reports.h"
#include "cli/framework/command.h"
#include "engine/codes.h"

namespace qalaa {
namespace {

// That of the first finding; or, in a game with none, the end of the log.
std::size_t disputed_move(const Case& dispute) {
  const std::vector<Finding>& findings = dispute.judged().judgement.findings;
  if (findings.empty() || findings.front().fault == Fault::WrongScore) return dispute.timeline().size() + 1;
  return std::max<std::size_t>(findings.front().move, 1);
}

class Explain {
 public:
  void declare(Flags& flags) {
    constexpr std::uint64_t any_move = std::numeric_limits<std::int64_t>::max();
    constexpr std::uint64_t most_samples = 10'000'000;
    case_.declare(flags, "explain.flag.as"_msg);
    flags.number("--move", "explain.flag.move"_msg, move_, 1, any_move);
    flags.numbers("--without", "explain.flag.without"_msg, any_move,
                  [this](std::uint64_t number) { changes_.push_back({number}); });
    const auto take_part = [this](const std::string& part) { add_to_replacement(part); };
    flags.values("--replace", "N MOVE", "explain.flag.replace"_msg, take_part).takes(2, 2);
    flags.choice("--bot", "explain.flag.bot"_msg, {"greedy", "random", "balanced"}, bot_);
    flags.number("--samples", "explain.flag.samples"_msg, policy_.samples, 1, most_samples);
    flags.number("--seed", "simulate.flag.seed"_msg, policy_.seed, 0);
    output_.declare(flags, "FILE.html", "explain.flag.output"_msg, Need::Optional);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) {
    if (move_ != 0 && !changes_.empty() && std::ranges::count(changes_, move_, &AskedChange::number) == 0)
      throw Failure("explain.one-question"_msg);
    if (!output_.path.empty()) {
      if (move_ != 0 || !changes_.empty() || format_.is_json()) throw Failure("explain.ruling-alone"_msg);
      case_.write_ruling(output_, console);
      return ExitStatus::Fine;
    }
    const LogEntry entry = case_.games(1, console).front();
    Viewpoint viewpoint{case_.viewer_in(entry.game, console.language())};
    const std::optional<std::size_t> asked = changes_.empty() ? asked_place(entry.game) : std::nullopt;
    if (asked && *asked <= entry.game.moves.size()) viewpoint.until = asked;
    const Case dispute(entry, console.language(), viewpoint);
    if (changes_.empty()) {
      const std::size_t place = asked.value_or(disputed_move(dispute));
      if (!bot_.empty()) policy_.bot = *std::ranges::find(every_bot, bot_, [](Bot bot) { return code_of(bot); });
      console.write(format_.is_json()
                        ? json_text(move_report_json(dispute, place, policy_), JsonLayout::Indented) + "\n"
                        : move_report_text(dispute, place, policy_, console.style()));
    } else {
      const WhatIfReport report = required(WhatIfReport::of(dispute, changes_));
      console.write(format_.is_json() ? json_text(report.json(), JsonLayout::Indented) + "\n"
                                      : what_if_text(report, console.style()));
    }
    return ExitStatus::Fine;
  }

 private:
  // A number and a move come in turn.
  void add_to_replacement(const std::string& part) {
    if (to_replace_) {
      changes_.push_back({*std::exchange(to_replace_, std::nullopt), part});
      return;
    }
    to_replace_ = whole_number(part);
    if (!to_replace_) throw Failure("explain.bad-replace"_msg, {{"text", part}});
  }

  // The next move of an unfinished game can be asked about too.
  std::optional<std::size_t> asked_place(const Game& game) const {
    if (move_ == 0) return std::nullopt;
    const bool over = Timeline(game, game.rules).after(game.moves.size()).phase() == Phase::Over;
    return required(place_numbered(move_, game, 1, last_number_of(game) + (over ? 0 : 1)));
  }

  CaseFlags case_;
  Destination output_;
  FormatFlag format_;
  std::uint64_t move_ = 0;
  std::vector<AskedChange> changes_;
  std::optional<std::uint64_t> to_replace_;
  std::string bot_;
  Policy policy_;
};

}  // namespace

void explain_command(Command& command) {
  command.topic = Topic::Judging;
  command.examples = {
      "qalaa explain round1.txt --game r1-t3 --move 19", "qalaa explain round1.txt --game r1-t3 --without 7",
      "qalaa explain table3.journal --replace 7 \"red salam\"", "qalaa explain table3.journal --move 12 --as Dana",
      "qalaa explain spring-cup --game r1-t3 -o ruling.html"};
  command.run = std::bind_front(&Explain::run, &command.flags.add<Explain>());
}

}  // namespace qalaa
