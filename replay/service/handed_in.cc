#include "replay/service/handed_in.h"

#include <algorithm>
#include <array>
#include <utility>

#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/text/tokens.h"
#include "replay/service/records.h"
#include "replay/tournament/decisions/digest.h"

namespace qalaa {
namespace {

// Without the rules, since the tournament gives every log its own.
std::string record_of(const Game& game) {
  return fingerprint(Game{.seats = game.seats, .moves = game.moves, .result = game.result}) + game.id;
}

// The same bytes keep the name that they first came under. `stored` has those of logs/.
std::string upload_name(const Upload& file, const std::set<std::string>& stored) {
  constexpr std::size_t longest = 120;
  constexpr std::array endings{".pb",   ".json",    ".jsonl", ".txtpb", ".csv", ".tsv",
                               ".xlsx", ".journal", ".zip",   ".gz",    ".zst"};
  std::string name = std::string(upload_prefix) + short_digest(file.bytes);
  if (const auto same = stored.lower_bound(name); same != stored.end() && same->starts_with(name)) return *same;
  std::size_t end = std::string::npos;
  for (const Token& word : tokens_of(std::string_view(file.name).substr(0, file.name.rfind('.')))) {
    const bool is_plain = (word.type == Token::Type::Word && !word.is_symbol) || word.type == Token::Type::Number;
    if (is_plain && name.size() + word.spelt.size() < longest)
      name += (std::exchange(end, word.end) == word.begin ? "" : "-") + word.spelt;
  }
  const char* ending = ".txt";
  for (const char* known : endings) ending = file.name.ends_with(known) ? known : ending;
  return name + ending;
}

// Reads the file as it will be read under that name.
Json receipt_for(const Upload& file, const std::string& name, const Registry& registry, const Call& call) {
  constexpr std::size_t most_games = 2000;
  const auto refuse = [&call](const Problem& problem) { return Json{{"refusal", call.texts.problem(problem)}}; };
  std::vector<Problem> warnings = file.warnings;
  Archive archive(
      {{name}}, {}, [&file](const std::string& /*path*/) { return Input::from_bytes(file.bytes); },
      registry.reading(call.service.reading()));
  for (LogEntry entry; archive.next(entry);) {
    registry.seat(entry);
    if (!entry.readable()) return refuse(refusal_in(file.name, entry.errors.front()).value());
    if (entry.index > most_games) return refuse({"serve.too-many-games"_msg, {{"most", most_games}}});
    warnings.insert(warnings.end(), entry.warnings.begin(), entry.warnings.end());
  }
  Json receipt = done(call, "serve.stored"_msg, {{"file", file.name}}, warnings);
  receipt.update({{"name", name}, {"warnings", receipt["remarks"]}});
  return receipt;
}

void add_games(const Tournament& after, const Texts& texts, Json& receipts) {
  std::map<std::string, Json> uploads = uploads_of(after);
  std::map<std::string, std::vector<const TournamentGame*>> by_file;
  for (const TournamentGame& game : after.games()) {
    for (const TournamentGame& log : game.logs()) {
      std::vector<const TournamentGame*>& games = by_file[without_folder(log.file())];
      if (games.empty() || games.back() != &game) games.push_back(&game);
    }
  }
  for (Json& receipt : receipts) {
    const std::string name = receipt.value("name", "");
    if (name.empty()) continue;
    receipt["games"] = uploads[name];
    for (const TournamentGame* game : by_file[name]) receipt["remarks"].push_back(fate_of(*game, after, texts));
  }
}

}  // namespace

const HandedIn& HandedIn::of(const Snapshot& tournament, Service& service) {
  auto& kept = service.kept<HandedIn>();
  if (std::exchange(kept.tournament_, tournament) == tournament) return kept;
  kept.keys_.clear();
  for (const TournamentGame& game : tournament->games()) {
    // To refile a log changes its id and its seats.
    const bool is_refiled = std::ranges::count(game.sources().decisions, Decision::Type::Refile, &Decision::type) > 0;
    for (const TournamentGame& log : game.logs()) {
      const Game played = log.packed().unpacked();
      kept.keys_.insert(is_refiled && !played.moves.empty() ? play_digest(played) : record_of(played));
    }
  }
  return kept;
}

bool HandedIn::has(const LogEntry& entry) const {
  const Game game = first_record(entry);
  return entry.readable() && (keys_.contains(record_of(game)) || keys_.contains(play_digest(game)));
}

void HandedIn::add(const LogEntry& entry) { keys_.insert(record_of(first_record(entry))); }

Result<std::vector<Upload>> files_sent(const Call& call) {
  std::string_view rest = call.request.body;
  const std::string_view head = rest.substr(0, rest.find('\n'));
  const Json list = Json::parse(head, nullptr, false);
  rest.remove_prefix(std::min(head.size() + 1, rest.size()));
  std::vector<Upload> files;
  for (const Json& item : list) {
    const std::size_t size = part_of(call, item).number("size").value_or(0);
    if (size > rest.size()) return refusal("dropped.bad-request"_msg);
    files.push_back({part_of(call, item).text("name"), std::string(rest.substr(0, size))});
    rest.remove_prefix(size);
  }
  if (!list.is_array() || !rest.empty()) return refusal("dropped.bad-request"_msg);
  return files;
}

Result<Json> hand_in(std::span<const Upload> files, const Call& call) {
  const Result<Snapshot> before = call.tournament();
  if (!before) return tl::unexpected(before.error());
  std::set<std::string> stored;
  for (const std::string& path : call.store().names_in(logs_folder)) stored.insert(without_folder(path));
  Json receipts = Json::array();
  for (const Upload& file : files) {
    const std::string name = upload_name(file, stored);
    if (receipts.emplace_back(receipt_for(file, name, (*before)->registry(), call)).contains("refusal")) continue;
    const Result<> written = call.store().write(std::string(logs_folder) + "/" + name, file.bytes);
    if (!written) return tl::unexpected(written.error());
    stored.insert(name);
  }
  return call.tournament().map([&](const Snapshot& after) {
    add_games(*after, call.texts, receipts);
    return Json{{"ok", true}, {"files", std::move(receipts)}};
  });
}

}  // namespace qalaa
