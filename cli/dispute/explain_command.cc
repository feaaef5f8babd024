#include "cli/app/command.h"
#include "cli/dispute/move_analysis.h"
#include "cli/dispute/what_if_report.h"

namespace qalaa {
namespace {

// That of the first finding; or, in a game with none, the end of the log.
std::size_t disputed_move(const Case& told) {
  const std::vector<Finding>& findings = told.judged().judgement.findings;
  if (findings.empty() || findings.front().fault == Fault::WrongScore) return told.timeline().size() + 1;
  return std::max<std::size_t>(findings.front().move, 1);
}

class Explain final : public Command {
 public:
  About about() const override {
    return {"explain",
            Topic::Judging,
            "explain.summary"_msg,
            "explain.details"_msg,
            {"qalaa explain round1.txt --game r1-t3 --move 19", "qalaa explain round1.txt --game r1-t3 --without 7",
             "qalaa explain table3.journal --replace 7 \"red salam\""}};
  }

  void declare(Flags& flags) override {
    constexpr std::uint64_t any_move = std::numeric_limits<std::int64_t>::max();
    constexpr std::uint64_t most_samples = 10'000'000;
    logs_.declare_with_decisions(flags);
    rules_.declare(flags);
    flags.number("--move", "explain.flag.move"_msg, move_, 1, any_move);
    flags.number("--without", "explain.flag.without"_msg, without_, 1, any_move);
    flags
        .value("--replace", "N MOVE", "explain.flag.replace"_msg,
               [this](const std::string& part) { replace_.push_back(part); })
        .takes(2, 2);
    flags.choice("--bot", "explain.flag.bot"_msg, {"greedy", "random"}, bot_);
    flags.number("--samples", "explain.flag.samples"_msg, policy_.samples, 1, most_samples);
    flags.number("--seed", "simulate.flag.seed"_msg, policy_.seed, 0);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    const std::optional<std::uint64_t> replaced = replace_.size() == 2 ? whole_number(replace_.front()) : std::nullopt;
    const std::uint64_t changed = replaced.value_or(without_);
    if ((!replace_.empty() && (!replaced || without_ != 0)) || (changed != 0 && move_ != 0 && move_ != changed))
      throw Failure("explain.one-question"_msg);
    LogEntry entry = sole_game(logs_, console);
    const Rules rules = rules_.choice.applied_to(entry.game.rules);
    const Case told(std::move(entry), rules, console.language());
    const std::size_t moves = told.timeline().size();

    if (replaced || without_ != 0) {
      told.require_move(changed, 1, moves);
      print(WhatIfReport(told, changed, replaced ? std::optional(replace_.back()) : std::nullopt), console);
    } else {
      // The next move of an unfinished game can be asked about too.
      if (move_ != 0)
        told.require_move(move_, 1, told.timeline().after(moves).phase() == Phase::Over ? moves : moves + 1);
      policy_.bot = bot_ == "random" ? Bot::Random : Bot::Greedy;
      print(MoveAnalysis(told, move_ != 0 ? move_ : disputed_move(told), policy_), console);
    }
    return ExitStatus::Fine;
  }

 private:
  template <class Report>
  void print(const Report& report, Console& console) const {
    console.write(format_.is_json() ? json_text(report.json(), JsonLayout::Indented) + "\n"
                                    : report.text(console.style()));
  }

  LogFlags logs_;
  RuleFlags rules_;
  FormatFlag format_;
  std::uint64_t move_ = 0;
  std::uint64_t without_ = 0;
  std::vector<std::string> replace_;
  std::string bot_;
  Policy policy_;
};

}  // namespace

std::unique_ptr<Command> make_explain_command() { return std::make_unique<Explain>(); }

}  // namespace qalaa
