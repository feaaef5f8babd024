// libFuzzer's entry point. QALAA_FUZZ_TARGET chooses what it feeds; run.sh gives each target its first inputs.
#include <fmt/format.h>
#include <sys/mman.h>

#include <map>

#include "cli/commands/dispute/reports.h"
#include "cli/commands/dispute/story.h"
#include "cli/commands/logs/text_report.h"
#include "cli/framework/environment.h"
#include "cli/render/cli_files.h"
#include "replay/analysis/what_if/what_if.h"
#include "replay/core/unicode.h"
#include "replay/formats/chat/chat.h"
#include "replay/formats/journal/journal_reader.h"
#include "replay/formats/open_log.h"
#include "replay/formats/prose/reader.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/protobuf/rules_file.h"
#include "replay/formats/readers.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/host/baseline.h"
#include "replay/host/rules_path.h"
#include "replay/host/signature.h"
#include "replay/tournament/decisions/loose_logs.h"
#include "replay/views/catalog.h"
#include "replay/views/game_json.h"
#include "replay/views/rule_sentences.h"
#include "tests/fuzz/requests.h"
#include "tests/support/differential.h"
#include "tests/support/files.h"

namespace qalaa::test {
namespace {

void require(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error(what);
}

// A Failure is a clear refusal, and so must have words. Any other exception is a fault.
template <class Step>
void allowing_refusal(Step step) {
  try {
    step();
  } catch (const Failure& failure) {
    for (const Language language : all_languages) Texts(language).problem(failure.problem());
  }
}

void require_round_trip(Game game, Format format, Language language) {
  game.undone.clear();
  if (losses_in(game, format).contains(Loss::Tags)) game.tags.clear();
  for (LoggedMove& logged : game.moves) logged.unix_millis = 0;
  const std::string log = log_of({game}, format, language);
  require(games_in(log) == std::vector{game}, "a game changed on its way through:\n" + log);
}

template <class Open>
void read_all(std::string_view bytes, Open open) {
  allowing_refusal([&] {
    const std::unique_ptr<LogReader> reader = open(Input::from_bytes(std::string(bytes)));
    const Language language = all_languages[bytes.size() % 2];
    for (LogEntry entry; reader->next(entry); entry.clear()) {
      decode(entry);
      game_json(JudgedGame(entry, entry.game.rules), language);
      constexpr std::array formats{Format::Sheet, Format::Csv, Format::JsonLines, Format::TextFormat};
      // A round trip costs many times what reading does, so only some inputs take one.
      if (entry.readable() && bytes.size() % 5 == 0)
        require_round_trip(entry.game, formats[bytes.size() / 2 % formats.size()], language);
    }
  });
}

void fuzz_binary(std::string_view bytes) {
  const std::string disagreement = disagreement_with_libprotobuf(bytes);
  require(disagreement.empty(), disagreement);
  read_all(bytes, read_binary);
}

// Digests would stop a changed record at the door, so the input is also read as records to be framed soundly.
void fuzz_journal(std::string_view bytes) {
  const auto open = [](Input input) { return std::make_unique<JournalReader>(std::move(input)); };
  read_all(bytes, open);
  std::string journal(journal_header);
  std::string link = first_link();
  for (std::uint32_t sequence = 0; bytes.size() >= 2; ++sequence) {
    const auto flags = static_cast<unsigned char>(bytes[0]);
    const std::string_view content = bytes.substr(2, static_cast<unsigned char>(bytes[1]));
    const std::string frame = framed(
        {1U + (flags >> 7U), sequence, 0, static_cast<JournalRecord::Type>(4 + (flags % 4)), std::string(content)},
        link);
    link = unframed(frame).value().digest;
    journal += frame;
    bytes.remove_prefix(2 + content.size());
  }
  read_all(journal, open);
}

// The small files beside the logs: decisions, rules, baselines and keys.
void fuzz_side_files(std::string_view bytes) {
  const FileDescriptor file(::memfd_create("input", MFD_CLOEXEC));
  file.write_all(bytes);
  const std::string path = fmt::format("/proc/self/fd/{}", file.get());
  allowing_refusal([&] { load_rules(path); });
  allowing_refusal([&] { Baseline(path, {}).match("", 1, ""); });
  allowing_refusal([&] { TrustedKey(path).open_signed(path); });
  allowing_refusal([&] {
    static const std::vector<LogEntry> entries = read_log(read_file(fixture("frozen/v1/logs/games.pb")));
    Registry registry;
    registry.decisions = Decisions(is_valid_utf8(bytes) ? bytes : "", path, registry.errors);
    registry.decisions.find_files({{"a/log"}, {"b/log"}}, "", registry.errors);
    LooseLogs logs(registry);
    for (LogEntry entry : entries) {
      logs.decide(entry);
      game_json(JudgedGame(entry, entry.game.rules), Language::Arabic);
    }
    for (const Problem& problem : logs.mistakes()) Texts(Language::Arabic).problem(problem);
  });
}

// Two bytes of set-up, some cards for the seats, and then three bytes a move.
Game game_from(std::string_view bytes) {
  const auto next = [&bytes]() -> std::size_t {
    return bytes.empty() ? 0 : static_cast<unsigned char>(std::exchange(bytes, bytes.substr(1)).front());
  };
  const auto card = [](std::size_t code) {
    return code % 64 < 28 ? std::optional(Card{all_colours[code % 4], all_kinds[code % 64 / 4]}) : std::nullopt;
  };
  Game game{.rules = {EnumSet<Option>::from_bits(next() % 128)}};
  for (std::size_t recorded = next(); Seat & seat : game.seats) {
    while (recorded % 2 == 1 && seat.hand.size() < SetUp{}.hand_size()) seat.hand.push_back(card(next()));
    while (recorded / 2 % 2 == 1 && seat.castle.size() < SetUp{}.castle_size()) seat.castle.push_back(card(next()));
    recorded /= 4;
  }
  while (!bytes.empty()) {
    const std::size_t head = next();
    Move move{all_colours[head % 4], all_actions[head / 4 % all_actions.size()], card(next())};
    const std::size_t place = next();
    if (place % 8 < 4 || lacks_target(move)) move.castle = all_colours[place % 4];
    if (place / 8 % 16 < SetUp{}.slots().size()) move.slot = every_slot[place / 8 % 16];
    game.moves.push_back({move});
  }
  return game;
}

void fuzz_verifier(std::string_view bytes) {
  const Game game = game_from(bytes);
  const Case told({"fuzz", 1, {}, game}, all_languages[bytes.size() % 2]);
  game_text(told.judged(), told.words().language(), Style());
  Story{told}.whole_text();
  if (game.moves.empty()) return;
  const std::size_t number = 1 + (bytes.size() / 2 % game.moves.size());
  move_report_text(told, game.moves.size() + 1, {.samples = 1}, Style());
  const TypedMove last{.move = game.moves.back().move};
  std::ignore = what_if({{number, bytes.size() % 2 == 0 ? std::nullopt : std::optional(last)}}, game, told.timeline());
}

// The first line is a house rule, and the rest a game to judge by it.
void fuzz_house_rule(std::string_view bytes) {
  const std::string_view text = bytes.substr(0, bytes.find('\n'));
  const Texts texts(all_languages[bytes.size() % 2]);
  const Result<HouseRule> rule = parse_house_rule(text);
  if (!rule) {
    texts.problem(rule.error());
    return;
  }
  if (parse_house_rule(rule->text).value() != *rule) std::abort();
  rule_sentence(*rule, texts);
  LogEntry entry{"fuzz", 1, {}, game_from(bytes.substr(text.size()))};
  entry.game.rules.set(Option::Teams).house_rules = HouseRules({*rule});
  game_json(JudgedGame(entry, entry.game.rules), texts.language());
}

// The bytes are the moves of a game that already has its seats, so that every input reaches the grammar.
void fuzz_told(std::string_view bytes) {
  const std::string seats = "blue: Tom Hartley\nyellow: Sara\nred: علي\ngreen: عبد السلام\n";
  read_all(seats + std::string(bytes), [](Input input) { return read_sheet(std::move(input)); });
}

void fuzz_chat(std::string_view bytes) {
  read_all(bytes, [is_json = bytes.starts_with('{')](Input input) {
    return read_sheet(by_table(is_json ? telegram_lines(std::move(input))
                                       : chat_lines(std::make_unique<LineReader>(std::move(input))),
                               {}),
                      {});
  });
}

using Target = void (*)(std::string_view);

Target target_named(std::string_view name) {
  add_texts(cli_files());
  const std::map<std::string_view, Target> targets{
      {"binary", fuzz_binary},
      {"journal", fuzz_journal},
      {"side-files", fuzz_side_files},
      {"verifier", fuzz_verifier},
      {"house-rule", fuzz_house_rule},
      {"any-log",
       [](std::string_view bytes) { read_all(bytes, [](Input input) { return open_log(std::move(input), "log"); }); }},
      {"json", [](std::string_view bytes) { read_all(bytes, bytes.size() % 3 == 0 ? read_json_lines : read_json); }},
      {"text-format", [](std::string_view bytes) { read_all(bytes, read_text_format); }},
      {"sheet",
       [](std::string_view bytes) { read_all(bytes, [](Input input) { return read_sheet(std::move(input)); }); }},
      {"told", fuzz_told},
      {"requests", fuzz_request},
      {"chat", fuzz_chat},
      {"csv",
       [](std::string_view bytes) {
         read_all(bytes, [](Input input) { return read_grid(csv_rows(std::move(input), ',')); });
       }},
      {"workbook", [](std::string_view bytes) {
         read_all(workbook_of(bytes, bytes),
                  [](Input input) { return read_grid(workbook_rows(required(ZipFile::from(std::move(input))))); });
       }}};
  return targets.at(name);
}

}  // namespace
}  // namespace qalaa::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto target = qalaa::test::target_named(qalaa::environment_value("QALAA_FUZZ_TARGET"));
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
