#include "replay/formats/sniffing.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "replay/formats/open_log.h"
#include "replay/formats/format.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/journal/frames.h"

namespace qalaa {
namespace {

// Room for the largest game, and little enough that a video beside the logs costs nothing.
constexpr std::size_t sniffed_bytes = 2 * max_game_bytes;

std::string start_of_file(const std::string& path) {
  return std::string(Input::open(path).peek(sniffed_bytes).substr(0, sniffed_bytes));
}

std::vector<LogEntry> first_entries(std::string start, const std::string& path, const ReadOptions& options) {
  constexpr std::size_t enough = 20;
  std::vector<LogEntry> entries;
  try {
    const std::unique_ptr<LogReader> reader = open_log(Input::from_bytes(std::move(start)), path, options);
    for (LogEntry entry; entries.size() < enough && reader->next(entry); entry.clear()) {
      decode(entry);
      entries.push_back(entry);
    }
  } catch (const Failure& failure) {
    entries.emplace_back().errors.push_back(failure.problem());
  }
  return entries;
}

// Almost any text reads as a game with tags and nothing else, a file of decisions included.
std::size_t facts_of_play(const Game& game) {
  const auto is_filled = [](const Seat& seat) {
    return !seat.name.empty() || !seat.hand.empty() || !seat.castle.empty();
  };
  return game.moves.size() + game.result.size() +
         static_cast<std::size_t>(std::ranges::count_if(game.seats, is_filled));
}

bool is_document_or_archive(std::string_view start) {
  constexpr auto signatures = std::to_array<std::string_view>(
      {"PK\x03\x04", "\xD0\xCF\x11\xE0", "%PDF-", "{\\rtf", "7z\xBC\xAF", "Rar!", "\xFD\x37zXZ", "BZh"});
  constexpr std::size_t tar_signature_at = 257;
  return std::ranges::any_of(signatures, [start](std::string_view bytes) { return start.starts_with(bytes); }) ||
         start.substr(std::min(tar_signature_at, start.size())).starts_with("ustar");
}

}  // namespace

bool is_readable_log(const std::string& path) {
  return std::ranges::any_of(first_entries(start_of_file(path), path, {}), [](const LogEntry& entry) {
    return entry.readable() && (facts_of_play(entry.game) > 0 || !entry.game.id.empty());
  });
}

bool may_hold_games(const std::string& path, const ReadOptions& options) {
  if (is_other_document(path) || path.ends_with(".tgz")) return true;
  std::string start;
  try {
    start = start_of_file(path);
  } catch (const Failure&) {
    return true;
  }
  if (is_document_or_archive(start) || (!start.empty() && looks_like_journal(start))) return true;
  if (start.starts_with("<!DOCTYPE html>")) return false;
  return std::ranges::any_of(first_entries(std::move(start), path, options),
                             [](const LogEntry& entry) { return facts_of_play(entry.game) > entry.errors.size(); });
}

bool is_blank_form(const std::string& path) {
  const std::vector<LogEntry> entries = first_entries(start_of_file(path), path, {});
  if (entries.size() != 1 || !entries.front().readable()) return false;
  const Game& game = entries.front().game;
  return facts_of_play(game) == 0 && game.tags.empty() && (game.event + game.round + game.table + game.date).empty();
}

}  // namespace qalaa
