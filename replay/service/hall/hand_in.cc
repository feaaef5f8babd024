#include "replay/service/hall/hand_in.h"
#include <fmt/format.h>
#include <algorithm>
#include <filesystem>
#include "replay/formats/archive.h"
#include "replay/formats/open_log.h"
#include "replay/host/digest.h"
#include "replay/host/journal_file.h"
#include "replay/host/output.h"
#include "replay/service/hall/desk.h"
#include "replay/session/schema_json.h"
#include "replay/tournament/appraisal.h"

namespace qalaa {

namespace {

std::string short_digest(std::string_view bytes) {
  std::string hex;
  for (const char byte : blake2b(bytes, 16).substr(0, 6))
    hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return hex;
}

std::string write_log(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code ignored;
  std::filesystem::create_directory(path.parent_path(), ignored);
  OutputFile file(path);
  file.write(bytes);
  file.finish();
  return path.filename();
}

std::size_t files_starting_with(const std::filesystem::path& start) {
  std::error_code ignored;
  return static_cast<std::size_t>(std::ranges::count_if(
      std::filesystem::directory_iterator(start.parent_path(), ignored),
      [&start](const auto& file) { return file.path().filename().string().starts_with(start.filename().string()); }));
}

}  // namespace

Result<std::string> hand_in_copy(std::span<const Change> changes, const SeatedTable& table, const FolderPaths& folder) {
  constexpr std::size_t most_second_copies = 20;
  std::string bytes;
  Journal journal = required(Journal::open(storage_in(bytes)));
  for (const Change& change : changes) {
    if (const Result<> stored = journal.store(change, &change == changes.data()); !stored)
      return tl::unexpected(stored.error());
  }
  const std::string start = log_path(folder, table, ".copy-");
  const std::string path = start + short_digest(bytes) + ".journal";
  if (std::error_code ignored;
      !std::filesystem::exists(path, ignored) && files_starting_with(start) >= most_second_copies)
    return refusal("serve.too-many-copies"_msg, {{"most", most_second_copies}});
  return write_log(path, bytes);
}

Result<std::string> hand_in_result(const Json& scores, const SeatedTable& table, const TournamentFolder& folder) {
  Game game = folder.starting_game(table);
  Result<std::vector<Claim>> claims = claims_from(scores);
  if (!claims) return tl::unexpected(claims.error());
  ColourSet scored;
  for (const Claim& claim : *claims) scored.insert(claim.player);
  if (claims->size() != game.seats.size() || scored != game.seated()) return refusal("serve.score-missing"_msg);
  for (const Claim& claim : *claims) {
    if (!is_reachable_score(claim.points, game.rules))
      return refusal("serve.impossible-score"_msg, {{"score", claim.points}});
  }
  game.result = std::move(*claims);
  const std::string bytes = json_text(schema_json(game), JsonLayout::Indented) + "\n";
  return write_log(log_path(folder, table, ".result-" + short_digest(bytes) + ".json"), bytes);
}

Result<std::string> hand_in_file(const std::string& bytes, std::string_view name,
                                 const std::shared_ptr<const TournamentFolder>& folder) {
  constexpr std::array endings{".pb",   ".json",    ".jsonl", ".txtpb", ".csv", ".tsv",
                               ".xlsx", ".journal", ".zip",   ".gz",    ".zst"};
  const auto* const known =
      std::ranges::find_if(endings, [name](const char* ending) { return name.ends_with(ending); });
  const std::string file = "upload-" + short_digest(bytes) + (known == endings.end() ? ".txt" : *known);
  Archive archive(
      {{file}}, {}, [&bytes](const std::string& /*path*/) { return Input::from_bytes(bytes); },
      with_seating({}, folder));
  constexpr std::size_t most_games = 2000;
  for (LogEntry entry; archive.next(entry);) {
    if (!entry.readable()) return tl::unexpected(entry.errors.front());
    if (entry.index > most_games) return refusal("serve.too-many-games"_msg, {{"most", most_games}});
  }
  return write_log(folder->logs_path() + "/" + file, bytes);
}

}  // namespace qalaa
