// The desk's place "Games": dropped files, their verdicts, their open questions, and clean copies.
#include <algorithm>
#include <functional>

#include "engine/codes.h"
#include "replay/analysis/what_if/ruling.h"
#include "replay/core/list_of.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/writer.h"
#include "replay/service/dropped.h"
#include "replay/service/handed_in.h"
#include "replay/views/first_record.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

bool is_sought(const LogEntry& entry, const std::string& key) {
  const auto has_key = [&key](const std::string& text) { return folded_key(text).find(key) != std::string::npos; };
  return key.empty() || has_key(entry.file) || has_key(entry.game.id) ||
         std::ranges::any_of(entry.game.seats, has_key, &Seat::name);
}

// The entries of a file are together.
std::vector<std::string> files_of(const std::vector<const LogEntry*>& entries) {
  std::vector<std::string> files = list_of(entries, [](const LogEntry* entry) { return entry->file; });
  files.erase(std::unique(files.begin(), files.end()), files.end());
  return files;
}

std::optional<HandedIn> handed_in_if(bool is_wanted, const Call& call) {
  const Snapshot tournament = is_wanted ? call.tournament().value_or(nullptr) : nullptr;
  return tournament ? std::optional(HandedIn(*tournament)) : std::nullopt;
}

// One page of the games that fit the query. Only those are put into words.
Json listing_of(const std::vector<const DroppedFile*>& files, const Call& call) {
  const std::string verdict = call.text("verdict");
  const std::string key = folded_key(call.text("search"));
  const std::optional<HandedIn> handed_in = handed_in_if(!files.empty() && !call.text("waiting").empty(), call);
  // Any other game may have been dropped only to be judged.
  const auto is_waiting = [&handed_in](const DroppedFile& file, const LogEntry& entry) {
    return (!entry.readable() || file.own_seats.contains(entry.index) || file.notes.contains("answers")) &&
           !handed_in->has(entry);
  };
  Tally tally;
  std::vector<const LogEntry*> matching;
  for (const DroppedFile* file : files) {
    for (std::size_t index = 0; index < file->games.size(); ++index) {
      tally.add({file->verdicts[index]}, false);
      if (handed_in && !is_waiting(*file, file->games[index])) continue;
      if ((verdict.empty() || verdict == code_of(file->verdicts[index])) && is_sought(file->games[index], key))
        matching.push_back(&file->games[index]);
    }
  }
  std::size_t from = call.number("from").value_or(0);
  if (from >= matching.size()) from = 0;
  const std::size_t count = std::min(matching.size() - from, call.number("count").value_or(0));
  Json listing{{"games", Json::array()},
               {"summary", summary_json(tally)},
               {"shown", Json::array()},
               {"from", from},
               {"matching", matching.size()}};
  for (const LogEntry* entry : std::span(matching).subspan(from, count)) {
    const JudgedGame judged(*entry, entry->game.rules);
    listing["games"].push_back(game_json(judged, call.texts.language()));
    Json& shown = listing["shown"].emplace_back(case_summary(judged, call.texts.language()));
    if (entry->readable() && !entry->decisions.empty())
      shown["outcome"] = result_text(Case(*entry, call.texts.language()), appraise(*entry, {}));
  }
  return listing;
}

Result<Json> list_dropped(const Call& call) { return listing_of(dropped_files(call), call); }

// The body is a line of JSON that gives each file's name and size, and then their bytes.
Result<Json> take_dropped(const Call& call) {
  std::string_view rest = call.request.body;
  const std::string_view head = rest.substr(0, rest.find('\n'));
  const Json list = Json::parse(head, nullptr, false);
  rest.remove_prefix(std::min(head.size() + 1, rest.size()));
  const auto size_of = [&call](const Json& item) { return part_of(call, item).number("size").value_or(0); };
  std::uint64_t size = 0;
  for (const Json& item : list) size += size_of(item);
  if (!list.is_array() || size != rest.size()) return refusal("dropped.bad-request"_msg);

  std::vector<const DroppedFile*> files;
  const Registry registry = registry_of(call);
  Json refusals = Json::array();
  for (const Json& item : list) {
    const std::string name = part_of(call, item).text("name");
    const Result<const DroppedFile*> file = drop_file(call, registry, name, rest.substr(0, size_of(item)));
    rest.remove_prefix(size_of(item));
    if (!file) refusals.push_back({{"file", name}, {"message", call.texts.problem(file.error())}});
    if (file && *file != nullptr) files.push_back(*file);
  }
  Json answer = listing_of(files, call);
  answer.update({{"added", answer["summary"]["games"]},
                 {"files", list_of(files, [](const DroppedFile* file) { return file->games.front().file; })},
                 {"refused", std::move(refusals)}});
  return answer;
}

Result<Json> remove_dropped(const Call& call) {
  const std::string file = call.text("file");
  for (const StoredFile& stored : call.store().list("dropped")) {
    if (call.text("all").empty() && stored.name != dropped_path(file) && stored.name != notes_path(file)) continue;
    if (const Result<> removed = call.store().remove(stored.name); !removed) return tl::unexpected(removed.error());
  }
  return Json{{"ok", true}};
}

void take_own_names(const DroppedFile& file, std::uint64_t index, Game& game) {
  const auto own = file.own_seats.find(index);
  for (const Seat& seat : own == file.own_seats.end() ? std::span<const Seat>() : own->second) {
    if (game.seated().contains(seat.colour)) game.seat(seat.colour).name = seat.name;
  }
}

// Of one game, or else of all that can be read in one file or in all; each as it was recorded. With `to_hand_in`,
// of those that the tournament lacks, and with no name from its seating, so that they can still be refiled.
Result<Json> clean_copy(const Call& call) {
  std::vector<const LogEntry*> entries;
  const std::string chosen = call.text("file");
  const std::size_t index = call.number("index").value_or(0);
  std::map<std::string, const DroppedFile*> sources;
  const Result<const DroppedFile*> one = dropped_file(call, chosen);
  for (const DroppedFile* file : one ? std::vector{*one} : dropped_files(call)) {
    sources[file->games.front().file] = file;
    for (const LogEntry& entry : file->games) {
      if ((chosen.empty() || entry.file == chosen) && (index == 0 || entry.index == index)) entries.push_back(&entry);
    }
  }
  const std::size_t unreadable = std::erase_if(entries, std::not_fn(&LogEntry::readable));
  const std::optional<HandedIn> handed_in = handed_in_if(!call.text("to_hand_in").empty(), call);
  const auto is_there = [&handed_in](const LogEntry* entry) { return handed_in && handed_in->has(*entry); };
  if (std::erase_if(entries, is_there) > 0 && entries.empty())
    return refusal(ProblemKind::Conflict, "dropped.handed-in"_msg);
  const std::string to = call.text("to");
  if (entries.empty()) return refusal(ProblemKind::Missing, "dropped.no-such-game"_msg);
  if (to != "txt" && to != "csv" && to != "json") return refusal("dropped.bad-request"_msg);

  const Format format = *type_named("log." + to).format;
  std::vector<Game> games;
  Losses losses;
  Json warnings = Json::array();
  for (const LogEntry* entry : entries) {
    losses = losses | losses_in(games.emplace_back(first_record(*entry)), format);
    if (handed_in) take_own_names(*sources.at(entry->file), entry->index, games.back());
    for (const Problem& warning : entry->warnings) warnings.push_back(call.texts.problem(warning));
  }
  Json remarks = Json::array();
  constexpr std::array lost{"convert.lost-times"_msg, "convert.lost-tags"_msg, "convert.lost-struck"_msg};
  for (const Loss loss : losses) remarks.push_back(call.texts.say(lost.at(static_cast<std::size_t>(loss))));
  if (unreadable > 0) remarks.push_back(call.texts.say("dropped.left-out"_msg, {{"count", unreadable}}));
  if (std::ranges::any_of(entries, [](const LogEntry* entry) { return !entry->decisions.empty(); }))
    remarks.push_back(call.texts.say("dropped.without-decisions"_msg));
  const std::string name = chosen.empty() ? "games" : chosen.substr(0, chosen.rfind('.'));
  return log_bytes(games, format, call.texts.language()).map([&](const std::string& text) {
    return Json{{"name", name + "." + to},    {"text", text},       {"games", games.size()},
                {"files", files_of(entries)}, {"remarks", remarks}, {"warnings", warnings}};
  });
}

Json question_json(const Question& question, const Game& game, Language language) {
  const GameTexts words(language, game);
  const Place& place = question.problem.place;
  Json json{{"line", place.line},
            {"text", place.text},
            {"message", words.say(question.problem.id, question.problem.args)},
            {"before", Json::array()},
            {"proposals", Json::array()}};
  for (const Move& move : question.before) json["before"].push_back(words.move(move).text);
  for (const Proposal& proposal : question.proposals)
    json["proposals"].push_back({{"label", words.quote(proposal.shown).text}, {"text", proposal.text}});
  return json;
}

Result<Json> open_questions(const Call& call) {
  return dropped_game(call).map([&call](const LogEntry* entry) {
    const Json answers = (*dropped_file(call, entry->file))->notes.value("answers", Json::array());
    Json questions = Json::array();
    // A format that is not typed has errors, and no questions.
    const Mended read = entry->readable() ? Mended() : mended(call, entry->file, answers).value_or(Mended());
    for (const Question& question : read.questions) {
      if (question.game + 1 == entry->index)
        questions.push_back(question_json(question, read.games[question.game].game, call.texts.language()));
    }
    return Json{{"questions", questions}, {"answers", answers}};
  });
}

// All of a file's answers, in place of those that it had.
Result<Json> keep_answers(const Call& call) {
  const Json answers = call.body.value("answers", Json());
  return answers.is_array() ? keep_note(call, "answers", answers) : refusal("dropped.bad-request"_msg);
}

}  // namespace

std::vector<Route> games_routes() {
  return {{"GET", "dropped", list_dropped},
          {"POST", "dropped", take_dropped, Access::Arbiter, true},
          {"DELETE", "dropped", remove_dropped},
          {"GET", "dropped/copy", clean_copy},
          {"GET", "dropped/questions", open_questions},
          {"POST", "dropped/answers", keep_answers}};
}

}  // namespace qalaa
