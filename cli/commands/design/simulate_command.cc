#include "cli/commands/design/study_report.h"
#include "cli/framework/command.h"
#include "cli/framework/destination.h"
#include "cli/framework/log_flags.h"
#include "replay/analysis/simulation/figure_words.h"
#include "replay/formats/text/values.h"
#include "replay/host/outside_bot.h"
#include "replay/host/run_study.h"

namespace qalaa {
namespace {

// Each seat gets a contestant of its own, so that no program sees two hands.
ByColour<Contestant> parse_bots(const std::string& text, int players) {
  const std::vector<std::string_view> names = list_items(text);
  if (names.size() != 1 && std::ssize(names) != players)
    throw Failure("simulate.bot-count"_msg, {{"players", players}});
  ByColour<Contestant> bots;
  for (std::size_t seat = 0; seat < all_colours.size(); ++seat) {
    const std::string_view name = trimmed(names[seat % names.size()]);
    if (name.starts_with(OutsideBot::prefix)) {
      bots.values[seat].outside = std::make_shared<OutsideBot>(std::string(name.substr(OutsideBot::prefix.size())));
    } else {
      bots.values[seat] = required(bot_named(name));
    }
  }
  return bots;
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

void declare_share(Flags& flags, std::string_view name, MessageId help, std::uint64_t& share) {
  const auto receive = [name, &share](const std::string& text) { share = parse_share(name, text); };
  flags.value(name, "[SHARE]", help, receive).takes(0, 1);
}

class Simulate {
 public:
  void declare(Flags& flags) {
    constexpr std::uint64_t most_games = 1'000'000'000;
    Simulation& plan = study_.plan;
    flags.number("--games", "simulate.flag.games"_msg, plan.games, 1, most_games).required();
    flags.number("--seed", "simulate.flag.seed"_msg, plan.lineup.seed, 0);
    flags.value("--bots", "BOTS", "simulate.flag.bots"_msg, [this](const std::string& text) { bots_ = text; });
    flags.toggle("--rotate", "simulate.flag.rotate"_msg, plan.lineup.rotate);
    rules_.declare(flags);
    flags.text("--compare", "RULES", "simulate.flag.compare"_msg, compared_);
    flags.values("--compare-rule", "TEXT", "simulate.flag.compare-rule"_msg,
                 [this](const std::string& text) { required(add_house_rule(compared_rules_, text)); });
    flags.value("--sweep", "NAME=A..B", "simulate.flag.sweep"_msg,
                [this](const std::string& text) { study_.sweep = required(Sweep::from(text)); });
    flags.toggle("--styles", "simulate.flag.styles"_msg, in_every_style_);
    output_.declare(flags, "simulate.flag.output"_msg, Need::Optional);
    declare_share(flags, "--hide", "simulate.flag.hide"_msg, plan.hidden);
    declare_share(flags, "--slips", "simulate.flag.slips"_msg, plan.slipped);
    flags.choice("--format", "flag.format"_msg, {"text", "json", "csv", "html"}, format_);
  }

  ExitStatus run(Console& console) {
    check_flags();
    if (output_.path.empty() && (study_.plan.hidden + study_.plan.slipped > 0 || !output_.format_name.empty()))
      console.warn(Problem{"simulate.nothing-written"_msg});
    settle_rules();
    settle_bots();
    if (output_.path.empty()) {
      play(nullptr, console);
    } else if (!study_.sweep) {
      const Format format = output_.format();
      OutputFile file = output_.open(Product::Log, console);
      LogWriter writer(file, format, output_.compression(), console.language());
      play(&writer, console);
      writer.finish();
    } else if (output_.path == "-" ? format_ == "csv" : type_named(output_.path).format == Format::Csv) {
      play(nullptr, console);
      output_.save(Product::Table, study_csv(study_, console.texts()), console);
    } else {
      OutputFile file = output_.open(Product::Page, console);
      play(nullptr, console);
      file.write(sweep_page(study_, console.texts()));
      file.finish();
    }
    report(console);
    return ExitStatus::Fine;
  }

 private:
  void check_flags() const {
    if (study_.sweep) {
      if (!compared_.empty() || !compared_rules_.empty()) throw Failure("sweep.with-compare"_msg);
      if (study_.plan.hidden + study_.plan.slipped > 0 || !output_.format_name.empty())
        throw Failure("sweep.writes-no-games"_msg);
      if (output_.compression() != Compression::None) throw Failure("sweep.not-compressed"_msg);
    } else if (format_ == "html") {
      throw Failure("sweep.page-needs-one"_msg);
    } else if (in_every_style_ && compared_.empty() && compared_rules_.empty()) {
      throw Failure("simulate.styles-need-change"_msg);
    }
  }

  void settle_rules() {
    Simulation& plan = study_.plan;
    plan.rules = rules_.rules();
    if (study_.sweep) plan.variants = study_.sweep->variants_of(plan.rules);
    if (!compared_.empty() || !compared_rules_.empty()) {
      const Rules named = compared_.empty() ? plan.rules : rules_named(compared_).applied_to(plan.rules);
      plan.variants = {RuleChoice{.house_rules = compared_rules_}.applied_to(named)};
    }
    for (const Rules& variant : plan.variants) required(check_playable(variant));
  }

  // Random play is no ground for judging a rule.
  void settle_bots() {
    const bool compares = !study_.plan.variants.empty();
    in_every_style_ = in_every_style_ || (compares && !bots_);
    study_.plan.lineup.bots = parse_bots(bots_.value_or(compares ? "balanced" : "random"), study_.plan.players());
  }

  void play(LogWriter* writer, Console& console) {
    run_study(study_, std::span(all_styles).first(in_every_style_ ? all_styles.size() : 0), console.jobs(), writer,
              [&console](std::uint64_t done, std::uint64_t total) { console.progress(done, total); });
  }

  void report(Console& console) const {
    // The file may have taken standard output.
    const bool aside = output_.path == "-";
    const std::string text = report_text(console.texts(), aside ? Style() : console.style());
    aside ? console.note(trimmed(text)) : console.write(text);
    if (format_ == "text") return;
    for (const std::string& warning : rare_use_warnings(study_, console.texts())) console.warn(Phrase{warning});
  }

  std::string report_text(const Texts& texts, const Style& style) const {
    if (format_ == "json") return json_text(study_json(study_), JsonLayout::Indented) + "\n";
    if (format_ == "html") return sweep_page(study_, texts);
    return format_ == "csv" ? study_csv(study_, texts) : study_text(study_, texts, style);
  }

  Study study_{.plan = {.lineup = {.seed = 1}}};
  RuleFlags rules_;
  OutputFlags output_;
  std::optional<std::string> bots_;
  std::string compared_;
  HouseRules compared_rules_;
  bool in_every_style_ = false;
  std::string format_ = "text";
};

}  // namespace

void simulate_command(Command& command) {
  command.topic = Topic::Design;
  command.examples = {"qalaa simulate --games 100000 --seed 1 --bots balanced",
                      "qalaa simulate --games 100000 --seed 1 --compare reaction_costs_turn=true",
                      "qalaa simulate --games 20000 --compare-rule 'bar attack if turn < 4'",
                      "qalaa simulate --games 20000 --sweep base_points=1..9 -o base.html",
                      "qalaa simulate --games 1000 --rotate --bots exec:./bot.py,greedy,greedy,greedy",
                      "qalaa simulate --games 20 --seed 7 --hide --slips 25% -o practice.txt"};
  command.run = std::bind_front(&Simulate::run, &command.flags.add<Simulate>());
}

}  // namespace qalaa
