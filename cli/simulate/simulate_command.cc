#include "cli/app/command.h"
#include "cli/app/log_flags.h"
#include "cli/app/output_flags.h"
#include "cli/simulate/balance_report.h"
#include "engine/codes.h"
#include "replay/core/unicode.h"
#include "replay/formats/protobuf/rules_file.h"
#include "replay/text/values.h"

namespace qalaa {
namespace {

ByColour<Bot> parse_bots(const std::string& text) {
  std::vector<std::string> known;
  known.reserve(all_bots.size());
  for (const Bot bot : all_bots) known.emplace_back(code_of(bot));
  std::vector<Bot> bots;
  for (const std::string_view item : list_items(text)) {
    const std::string_view name = trimmed(item);
    const auto found = std::ranges::find(known, name);
    if (found == known.end())
      throw Failure("simulate.unknown-bot"_msg, {{"name", name}, {"nearest", nearest(name, known).value_or("")}});
    bots.push_back(all_bots.at(static_cast<std::size_t>(found - known.begin())));
  }
  if (bots.size() != 1 && bots.size() != all_colours.size()) throw Failure("simulate.bot-count"_msg);
  bots.resize(all_colours.size(), Bot(bots.front()));
  return {{bots[0], bots[1], bots[2], bots[3]}};
}

// "0.25" or "25%", in millionths. With no value, all.
std::uint64_t parse_share(std::string_view flag, std::string_view text) {
  if (text.empty()) return Simulation::always;
  const bool is_percent = text.ends_with('%');
  const std::optional<std::int64_t> share =
      decimal_in(text.substr(0, text.size() - (is_percent ? 1 : 0)), is_percent ? 4 : 6);
  if (!share || *share < 0 || std::cmp_greater(*share, Simulation::always))
    throw Failure("simulate.bad-share"_msg, {{"flag", flag}, {"value", text}});
  return static_cast<std::uint64_t>(*share);
}

class Simulate final : public Command {
 public:
  About about() const override {
    return {"simulate",
            Topic::Design,
            "simulate.summary"_msg,
            "simulate.details"_msg,
            {"qalaa simulate --games 100000 --seed 1 --bots greedy",
             "qalaa simulate --games 100000 --seed 1 --compare reaction_costs_turn=true",
             "qalaa simulate --games 20 --seed 7 --hide --slips 25% -o practice.txt"}};
  }

  void declare(Flags& flags) override {
    constexpr std::uint64_t most_games = 1'000'000'000;
    flags.number("--games", "simulate.flag.games"_msg, plan_.games, 1, most_games).required();
    flags.number("--seed", "simulate.flag.seed"_msg, plan_.lineup.seed, 0);
    flags.value("--bots", "BOTS", "simulate.flag.bots"_msg,
                [this](const std::string& text) { plan_.lineup.bots = parse_bots(text); });
    flags.toggle("--rotate", "simulate.flag.rotate"_msg, plan_.lineup.rotate);
    rules_.declare(flags);
    flags.text("--compare", "RULES", "simulate.flag.compare"_msg, compared_);
    output_.declare(flags, "simulate.flag.output"_msg);
    flags
        .value("--hide", "[SHARE]", "simulate.flag.hide"_msg,
               [this](const std::string& text) { plan_.hidden = parse_share("--hide", text); })
        .takes(0, 1);
    flags
        .value("--slips", "[SHARE]", "simulate.flag.slips"_msg,
               [this](const std::string& text) { plan_.slipped = parse_share("--slips", text); })
        .takes(0, 1);
    flags.choice("--format", "flag.format"_msg, {"text", "json", "csv"}, format_);
  }

  ExitStatus run(Console& console) override {
    plan_.rules = rules_.choice.applied_to({});
    if (!compared_.empty()) plan_.compared = rules_named(compared_).applied_to(plan_.rules);
    std::optional<OutputFile> file;
    std::optional<LogWriter> writer;
    if (!output_.path.empty()) {
      const Format format = output_.format();
      refuse_to_replace(output_.path, {});
      writer.emplace(file.emplace(output_.path), format, output_.compression(), console.language());
    }
    const Balance balance = plan_.run(console.jobs(), writer ? &*writer : nullptr,
                                      [&](std::uint64_t done) { console.progress(done, plan_.games); });
    if (writer) writer->finish();
    // The games themselves may have taken standard output.
    const std::string report = report_of(balance.figures(plan_.lineup), console.texts());
    output_.path == "-" ? console.note(trimmed(report)) : console.write(report);
    return ExitStatus::Fine;
  }

 private:
  std::string report_of(const std::vector<Figure>& figures, const Texts& texts) const {
    if (format_ == "json") return json_text(balance_json(plan_, figures), JsonLayout::Indented) + "\n";
    return format_ == "csv" ? balance_csv(plan_, figures) : balance_text(plan_, figures, texts);
  }

  Simulation plan_{.lineup = {.seed = 1}};
  RuleFlags rules_;
  OutputFlags output_;
  std::string compared_;
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<Command> make_simulate_command() { return std::make_unique<Simulate>(); }

}  // namespace qalaa
