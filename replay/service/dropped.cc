#include "replay/service/dropped.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "replay/core/list_of.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/service/report/game_list.h"
#include "replay/tournament/draw/seating.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

struct DroppedFiles : std::map<std::string, DroppedFile> {};

// A name that a disk takes, and that stays in its folder.
bool is_plain_name(const std::string& name) {
  constexpr std::size_t longest = 230;
  return !name.empty() && name.size() <= longest && !name.starts_with('.') &&
         std::ranges::none_of(name, [](unsigned char byte) { return byte < ' ' || byte == '/' || byte == '\\'; });
}

std::vector<LogEntry> games_read(const std::string& name, const Opener& opener, const ReadOptions& options) {
  constexpr std::size_t most_games = 20'000;
  std::vector<LogEntry> games;
  Archive archive({{name}}, {}, opener, options);
  for (LogEntry entry; games.size() <= most_games && archive.next(entry);) games.push_back(std::exchange(entry, {}));
  if (games.size() > most_games)
    games = {LogEntry{name, 1, {}, {}, {{"dropped.too-many-games"_msg, {{"most", most_games}}}}}};
  return games;
}

// Every tournament has an r1-t1.
bool is_of_another_event(const Game& game, const Draw& draw) {
  const auto may_be_listed = [&draw](const Seat& seat) { return seat.name.empty() || draw.player_named(seat.name); };
  return !game.event.empty() && id_key(game.event) != id_key(draw.settings().name) &&
         std::ranges::none_of(game.seats, may_be_listed);
}

// Borrowed names are the log's own if its moves go by them.
ByColour<std::string> own_names_in(const LogEntry& entry) {
  ByColour<std::string> names;
  if (entry.has_borrowed_seats && entry.other_names.empty()) return names;
  for (const Seat& seat : entry.game.seats) names[seat.colour] = seat.name;
  return names;
}

void decide_and_judge(DroppedFile& file) {
  for (LogEntry& entry : file.games) {
    if (file.draw && table_of_log(entry.game, *file.draw) != nullptr && !is_of_another_event(entry.game, *file.draw)) {
      entry.recorded_fingerprint = recorded_fingerprint(entry);
      file.own_names[entry.index] = own_names_in(entry);
      seat_entry(entry, *file.draw);
      if (entry.game.rules != Rules{}) entry.warnings.push_back({"dropped.tournament-rules"_msg});
    }
    apply_lines(file.notes.value(std::to_string(entry.index), Json()), file.decisions, entry);
    file.verdicts.push_back(entry.readable() ? judge(entry.game, entry.game.rules).verdict : Verdict::Unreadable);
  }
}

Result<const DroppedFile*> judged_file(const Call& call, const Registry& registry, const std::string& name) {
  const Store& store = call.store();
  if (!is_plain_name(name) || !store.has(dropped_path(name)))
    return refusal(ProblemKind::Missing, "dropped.no-such-game"_msg);
  DroppedFile& file = call.service.kept<DroppedFiles>()[name];
  const std::pair stamps(store.stamp(dropped_path(name)), store.stamp(notes_path(name)));
  if (file.stamps == stamps && file.draw == registry.draw) return &file;
  file = {stamps, registry.draw};
  if (Json notes = Json::parse(store.read(notes_path(name)).value_or(""), nullptr, false); notes.is_object())
    file.notes = std::move(notes);
  if (const Json answers = file.notes.value("answers", Json()); !answers.empty())
    file.games = mended(call, name, answers).value_or(Mended()).games;
  if (file.games.empty())
    file.games = games_read(
        name, [&](const std::string&) { return store.open(dropped_path(name)); },
        registry.reading(call.service.reading()));
  decide_and_judge(file);
  return &file;
}

}  // namespace

Registry registry_of(const Call& call) {
  const Snapshot now = call.store().has(settings_file) ? call.service.folder().recent().value_or(nullptr) : nullptr;
  return {.draw = now ? now->registry().draw : nullptr};
}

Result<const DroppedFile*> dropped_file(const Call& call, const std::string& name) {
  return judged_file(call, registry_of(call), name);
}

std::vector<const DroppedFile*> dropped_files(const Call& call) {
  std::erase_if(call.service.kept<DroppedFiles>(),
                [&](const auto& kept) { return !call.store().has(dropped_path(kept.first)); });
  const Registry registry = registry_of(call);
  std::multimap<std::string, const DroppedFile*> in_order;
  for (const StoredFile& stored : call.store().list("dropped")) {
    const std::string name = stored.name.substr(dropped_path("").size());
    if (const Result<const DroppedFile*> file = judged_file(call, registry, name))
      in_order.emplace(natural_key(name), *file);
  }
  return list_of(in_order, [](const auto& keyed) { return keyed.second; });
}

Result<const DroppedFile*> drop_file(const Call& call, const Registry& registry, const std::string& name,
                                     std::string_view bytes) {
  constexpr std::size_t most_megabytes = 16;
  if (!is_plain_name(name)) return refusal("dropped.bad-name"_msg);
  if (bytes.size() > most_megabytes << 20U) return refusal("dropped.too-large"_msg, {{"most", most_megabytes}});
  Store& store = call.store();
  const std::size_t extension = std::min(name.find('.'), name.size());
  std::string free_name = name;
  for (int number = 2; store.has(dropped_path(free_name)); ++number) {
    if (store.read(dropped_path(free_name)) == bytes) return nullptr;
    free_name = fmt::format("{} ({}){}", name.substr(0, extension), number, name.substr(extension));
  }
  const Opener opener = [bytes](const std::string&) { return Input::from_bytes(std::string(bytes)); };
  DroppedFile file{.draw = registry.draw,
                   .games = games_read(free_name, opener, registry.reading(call.service.reading()))};
  decide_and_judge(file);
  // An error with a line is a mistake in a game, which the user may answer or look up. Any other is the whole file's.
  const LogEntry& first = file.games.front();
  if (file.games.size() == 1 && !first.readable() && first.errors.front().place.line == 0)
    return tl::unexpected(first.errors.front());
  return store.write(dropped_path(free_name), bytes).map([&] {
    file.stamps.first = store.stamp(dropped_path(free_name));
    return &std::as_const(call.service.kept<DroppedFiles>()[free_name] = std::move(file));
  });
}

Result<const LogEntry*> dropped_game(const Call& call) {
  const Result<const DroppedFile*> file = dropped_file(call, call.text("file"));
  const std::size_t index = call.number("index").value_or(0);
  if (!file || index == 0 || index > (*file)->games.size())
    return refusal(ProblemKind::Missing, "dropped.no-such-game"_msg);
  return &(*file)->games[index - 1];
}

Result<Mended> mended(const Call& call, const std::string& name, const Json& answers) {
  std::vector<Answer> given;
  for (const Json& item : answers) {
    const Call answer = part_of(call, item);
    given.push_back({static_cast<std::uint32_t>(answer.number("line").value_or(0)), answer.text("text"),
                     item.contains("above") && item["above"] == true, answer.text("original")});
  }
  const Registry registry = registry_of(call);
  return call.store().open(dropped_path(name)).and_then([&](Input input) {
    return mend(std::move(input), name, registry.reading(call.service.reading()), given, call.texts.language());
  });
}

std::vector<StaleDecision> apply_lines(const Json& lines, std::deque<Decision>& decisions, LogEntry& entry) {
  std::vector<const Decision*> own;
  std::vector<StaleDecision> stale;
  for (const Json& line : lines) {
    const Result<Decision> parsed = parse_decision(line.is_string() ? line.get<std::string>() : "");
    decisions.push_back(parsed.value_or(Decision()));
    decisions.back().serial = own.size() + stale.size() + 1;
    if (parsed) own.push_back(&decisions.back());
    if (!parsed) stale.push_back({&decisions.back(), parsed.error()});
  }
  if (!own.empty()) std::ranges::move(carry_out(own, entry), std::back_inserter(stale));
  return stale;
}

Result<Json> keep_note(const Call& call, const std::string& key, const Json& value) {
  return dropped_file(call, call.text("file"))
      .and_then([&](const DroppedFile* file) {
        Json notes = file->notes;
        notes[key] = value;
        return call.store().write(notes_path(call.text("file")), json_text(notes));
      })
      .map([] { return Json{{"ok", true}}; });
}

}  // namespace qalaa
