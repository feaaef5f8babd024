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

// Reads the file as it will be read under that name, and adds the reader's warnings.
Result<> check_upload(const Upload& file, const std::string& name, const Registry& registry, const Call& call,
                      Json& warnings) {
  constexpr std::size_t most_games = 2000;
  Archive archive(
      {{name}}, {}, [&file](const std::string& /*path*/) { return Input::from_bytes(file.bytes); },
      registry.reading(call.service.reading()));
  for (LogEntry entry; archive.next(entry);) {
    registry.seat(entry);
    if (!entry.readable()) return refusal_in(file.name, entry.errors.front());
    if (entry.index > most_games) return refusal("serve.too-many-games"_msg, {{"most", most_games}});
    for (const Problem& warning : entry.warnings) warnings.push_back(call.texts.problem(warning));
  }
  return {};
}

Json receipt_for(const std::set<std::string>& names, const Json& warnings, const Tournament& after,
                 const Texts& texts) {
  Json json{{"ok", true}, {"names", names}, {"games", Json::array()}, {"warnings", warnings}, {"remarks", warnings}};
  std::map<std::string, Json> uploads = uploads_of(after);
  for (const std::string& name : names) std::ranges::move(uploads[name], std::back_inserter(json["games"]));
  const auto is_new = [&names](const TournamentGame& log) { return names.contains(without_folder(log.file())); };
  for (const TournamentGame& game : after.games()) {
    if (std::ranges::any_of(game.logs(), is_new)) json["remarks"].push_back(fate_of(game, after, texts));
  }
  return json;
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

Result<Json> hand_in(std::span<const Upload> files, const Call& call) {
  const Result<Snapshot> before = call.tournament();
  if (!before) return tl::unexpected(before.error());
  std::set<std::string> stored;
  for (const std::string& path : call.store().names_in(logs_folder)) stored.insert(without_folder(path));
  std::vector<std::string> names;
  Json warnings = Json::array();
  Result<> taken;
  for (const Upload& file : files) {
    stored.insert(names.emplace_back(upload_name(file, stored)));
    taken = taken.and_then([&] { return check_upload(file, names.back(), (*before)->registry(), call, warnings); });
  }
  for (std::size_t place = 0; taken && place < files.size(); ++place)
    taken = call.store().write(std::string(logs_folder) + "/" + names[place], files[place].bytes);
  return taken.and_then([&call] { return call.tournament(); }).map([&](const Snapshot& after) {
    return receipt_for({names.begin(), names.end()}, warnings, *after, call.texts);
  });
}

}  // namespace qalaa
