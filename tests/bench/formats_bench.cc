#include <fmt/format.h>

#include <sstream>

#include "replay/formats/sheet/spelling.h"
#include "tests/bench/bench.h"

namespace qalaa::test {

namespace {

void bench_formats(const TemporaryFolder& folder) {
  constexpr int games = 20'000;
  fmt::print("20,000 games, one thread:\n");
  const std::string log = write_archive(folder, "some.pb", games);
  for (const std::string format : {"json", "text"})
    print_rate("writing the report as " + format, games, fmt::format("verify --jobs 1 --format {} {}", format, log));
  for (const std::string name : {"en.jsonl", "en.txtpb"})
    print_rate("reading " + name, games, "verify --jobs 1 --summary " + write_archive(folder, name, games));
}

// The same games as people write them: each move starts with its player's name.
std::string write_with_names(const TemporaryFolder& folder, const std::string& name, const std::vector<Game>& games) {
  const Language language = name.starts_with("ar.") ? Language::Arabic : Language::English;
  const auto names =
      language == Language::Arabic
          ? std::array{"أمل", "بدر", "دانة", "فارس", "هدى", "عبد الله", "سلمى", "يوسف", "نور", "طارق", "لينا"}
          : std::array{"Amal", "Badr", "Dana", "Faris", "Huda", "Abu Omar", "Salma", "Yusuf", "Noor", "Tariq", "Lina"};
  const Format format = type_named(name).format.value();
  std::string text;
  for (std::size_t next = 0; Game game : games) {
    for (Seat& seat : game.seats) seat.name = names.at(next++ % names.size());
    std::istringstream lines(log_of({game}, format, language));
    std::string line;
    if (format == Format::Csv && !text.empty()) std::getline(lines, line);
    for (std::size_t move = 0; std::getline(lines, line); text += line + "\n") {
      if (move == game.moves.size()) continue;
      const Seat& seat = game.seat(game.moves[move].move.player);
      const std::string number = fmt::format(fmt::runtime(format == Format::Csv ? ",{}," : "{}. "), move + 1);
      const std::string colour = Spelling(language).player(seat.colour);
      const std::size_t start = line.find(number + colour);
      if (start == std::string::npos) continue;
      line.replace(start + number.size(), colour.size(), seat.name);
      ++move;
    }
  }
  return folder.write(name, text);
}

// The baseline parses ten times as many games, because these are over too soon to be timed.
void bench_typed(const TemporaryFolder& folder) {
  constexpr int games = 50'000;
  constexpr int copies = 10;
  const std::string baseline =
      "measured ${qalaa}_parse_only " + write_archive(folder, "copies.pb", std::uint64_t{copies} * games);
  const std::vector<Game> played = games_in(read_file(write_archive(folder, "played.pb", games)));
  for (const std::string name : {"en.txt", "ar.txt", "en.csv", "ar.csv"}) {
    const std::string verify = "measured $qalaa verify --summary " + write_with_names(folder, name, played);
    const std::vector<Cost> costs = best_costs({baseline, verify + " --jobs 1", verify + " --jobs 2"}, 3);
    const auto ratio = [&costs](const Cost& cost) {
      return fmt::format("{:.1f} times parse-only", copies * cost.seconds / costs[0].seconds);
    };
    fmt::print("50,000 games in {}, with names in the moves:\n", name);
    print_row("libprotobuf, parsing ten times as many", costs[0], "the baseline");
    print_row("verify --summary, one thread", costs[1], ratio(costs[1]));
    print_row("verify --summary, two threads", costs[2], ratio(costs[2]));
  }
}

const BenchPart formats_part("formats", bench_formats);
const BenchPart typed_part("typed", bench_typed);

}  // namespace

}  // namespace qalaa::test
