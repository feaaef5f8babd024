#include "replay/formats/sniffing.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "replay/formats/chat/chat.h"
#include "replay/formats/format.h"
#include "replay/formats/journal/frames.h"
#include "replay/formats/open_log.h"
#include "replay/formats/protobuf/decoder.h"
#include "replay/formats/sheet/lexicon.h"
#include "replay/formats/store.h"
#include "replay/formats/text/tokens.h"
#include "replay/views/html.h"

namespace qalaa {
namespace {

// Room for the largest game, and little enough that a video beside the logs costs nothing.
constexpr std::size_t sniffed_bytes = 2 * max_game_bytes;

std::string start_of(Input& input) { return std::string(input.peek(sniffed_bytes).substr(0, sniffed_bytes)); }

std::vector<LogEntry> first_entries(std::string start, const std::string& path, const ReadOptions& options) {
  constexpr std::size_t enough = 20;
  std::vector<LogEntry> entries;
  const std::unique_ptr<LogReader> reader = open_log(Input::from_bytes(std::move(start)), path, options);
  for (LogEntry entry; entries.size() < enough && reader->next(entry); entry.clear()) {
    decode(entry);
    entries.push_back(entry);
  }
  if (reader->failure()) entries.emplace_back().errors.push_back(*reader->failure());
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
  constexpr auto signatures = std::to_array<std::string_view>({"PK\x03\x04", "\xD0\xCF\x11\xE0", "%PDF-", "{\\rtf"});
  return std::ranges::any_of(signatures, [start](std::string_view bytes) { return start.starts_with(bytes); }) ||
         is_other_archive(start);
}

// It has games, readable or mostly so; or it is a document, an archive or a closed file, in which anything may be.
bool may_hold_games(const std::string& path, const Opener& open, const ReadOptions& options) {
  if (is_other_document(path) || path.ends_with(".tgz")) return true;
  Result<Input> input = open(path);
  if (!input) return true;
  std::string start = start_of(*input);
  if (is_document_or_archive(start) || (!start.empty() && looks_like_journal(start))) return true;
  if (start.starts_with("<!DOCTYPE html") || start.starts_with("<html"))
    return !is_our_page(start) && count_in(Lexicon().skim(tokens_of(start)), Action::Attack, Action::Salam) > 3;
  return std::ranges::any_of(first_entries(std::move(start), path, options),
                             [](const LogEntry& entry) { return facts_of_play(entry.game) > entry.errors.size(); });
}

}  // namespace

Searched search_file(const std::string& path, const Opener& open, const ReadOptions& options) {
  const std::string name = without_folder(path);
  // Files that systems and editors leave behind.
  if (name.starts_with('.') || name.starts_with("~$") || name == "Thumbs.db" || name == "desktop.ini")
    return Searched::Ignore;
  // A signature's random letters now and then read as seats or moves.
  if (name.ends_with(".minisig")) return Searched::Ignore;
  const std::size_t dot = std::min(name.rfind('.'), name.size());
  if (const std::string stem = folded_key(name.substr(0, dot));
      stem.starts_with("readme") || stem == folded_key("اقرأني"))
    return has_log_extension(name) && may_hold_games(path, open, options) ? Searched::Take : Searched::Ignore;
  if (has_log_extension(name)) return Searched::Take;
  if (folded_key(name.substr(dot)) == "zip") {
    if (const Result<ZipFile> zip = open(path).and_then(ZipFile::from); zip && chat_in(*zip)) return Searched::Take;
  }
  return may_hold_games(path, open, options) ? Searched::LeaveOut : Searched::Ignore;
}

bool is_readable_log(Input input, const std::string& path) {
  return std::ranges::any_of(first_entries(start_of(input), path, {}), [](const LogEntry& entry) {
    return entry.readable() && (facts_of_play(entry.game) > 0 || !entry.game.id.empty());
  });
}

bool is_blank_form(Input input, const std::string& path) {
  const std::vector<LogEntry> entries = first_entries(start_of(input), path, {});
  if (entries.size() != 1 || !entries.front().readable()) return false;
  const Game& game = entries.front().game;
  return facts_of_play(game) == 0 && game.tags.empty() && (game.event + game.round + game.table + game.date).empty();
}

}  // namespace qalaa
