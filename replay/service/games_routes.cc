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

// One page of the games that fit the query. Only those are put into words.
Json listing_of(const std::vector<const DroppedFile*>& files, const Call& call) {
  const std::string verdict = call.text("verdict");
  const std::string key = folded_key(call.text("search"));
  const Snapshot now = files.empty() || call.text("waiting").empty() ? nullptr : call.tournament().value_or(nullptr);
  const HandedIn* handed_in = now ? &HandedIn::of(now, call.service) : nullptr;
  // Any other game may have been dropped only to be judged.
  const auto is_waiting = [handed_in](const DroppedFile& file, const LogEntry& entry) {
    return (!entry.readable() || file.own_names.contains(entry.index) || file.notes.contains("answers")) &&
           !handed_in->has(entry);
  };
  Tally tally;
  std::vector<const LogEntry*> matching;
  for (const DroppedFile* file : files) {
    for (std::size_t index = 0; index < file->games.size(); ++index) {
      tally.add({file->verdicts[index]}, false);
      if (handed_in != nullptr && !is_waiting(*file, file->games[index])) continue;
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

Result<Json> take_dropped(const Call& call) {
  const Result<std::vector<Upload>> sent = files_sent(call);
  if (!sent) return tl::unexpected(sent.error());
  std::vector<const DroppedFile*> files;
  const Registry registry = registry_of(call);
  Json refusals = Json::array();
  for (const Upload& one : *sent) {
    const Result<const DroppedFile*> file = drop_file(call, registry, one.name, one.bytes);
    if (!file) refusals.push_back({{"file", one.name}, {"message", call.texts.problem(file.error())}});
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

// Games of one dropped file.
struct Chosen {
  const DroppedFile* file;
  std::vector<const LogEntry*> games{};
  std::size_t unreadable = 0;  // Those are not among them.
};

// The call names one game, or else all of one file or of every file.
std::vector<Chosen> chosen_games(const Call& call) {
  const std::size_t index = call.number("index").value_or(0);
  const Result<const DroppedFile*> one = dropped_file(call, call.text("file"));
  if (!one && !call.text("file").empty()) return {};
  return list_of(one ? std::vector{*one} : dropped_files(call), [index](const DroppedFile* file) {
    Chosen chosen{file};
    for (const LogEntry& entry : file->games) {
      if (index == 0 || entry.index == index) chosen.games.push_back(&entry);
    }
    chosen.unreadable = std::erase_if(chosen.games, std::not_fn(&LogEntry::readable));
    return chosen;
  });
}

// How many `games` a copy of them has, and as `remarks` what it lacks.
Json about_copy(std::span<const Chosen> files, Format format, const Texts& texts) {
  Losses losses;
  std::size_t games = 0;
  std::size_t unreadable = 0;
  bool has_decisions = false;
  for (const Chosen& chosen : files) {
    games += chosen.games.size();
    unreadable += chosen.unreadable;
    for (const LogEntry* entry : chosen.games) {
      losses = losses | losses_in(first_record(*entry), format);
      has_decisions = has_decisions || !entry->decisions.empty();
    }
  }
  Json json{{"games", games}, {"remarks", Json::array()}};
  constexpr std::array lost{"convert.lost-times"_msg, "convert.lost-tags"_msg, "convert.lost-struck"_msg};
  for (const Loss loss : losses) json["remarks"].push_back(texts.say(lost.at(static_cast<std::size_t>(loss))));
  if (unreadable > 0) json["remarks"].push_back(texts.say("dropped.left-out"_msg, {{"count", unreadable}}));
  if (has_decisions) json["remarks"].push_back(texts.say("dropped.without-decisions"_msg));
  return json;
}

std::string copy_name(const std::string& file, const std::string& extension) {
  return (file.empty() ? "games" : file.substr(0, file.rfind('.'))) + "." + extension;
}

// Each game as it was recorded.
Result<Json> clean_copy(const Call& call) {
  const std::vector<Chosen> files = chosen_games(call);
  std::vector<Game> games;
  for (const Chosen& chosen : files) {
    for (const LogEntry* entry : chosen.games) games.push_back(first_record(*entry));
  }
  const std::string to = call.text("to");
  if (games.empty()) return refusal(ProblemKind::Missing, "dropped.no-such-game"_msg);
  if (to != "txt" && to != "csv" && to != "json") return refusal("dropped.bad-request"_msg);
  const Format format = *type_named("log." + to).format;
  return log_bytes(games, format, call.texts.language()).map([&](const std::string& text) {
    Json json = about_copy(files, format, call.texts);
    json.update({{"name", copy_name(call.text("file"), to)}, {"text", text}});
    return json;
  });
}

// With no name from the seating, so that a game can still be refiled.
Result<Upload> upload_of(const Chosen& chosen, Language language) {
  std::vector<Game> games;
  std::vector<Problem> warnings;
  for (const LogEntry* entry : chosen.games) {
    warnings.insert(warnings.end(), entry->warnings.begin(), entry->warnings.end());
    Game& game = games.emplace_back(first_record(*entry));
    const auto own = chosen.file->own_names.find(entry->index);
    if (own == chosen.file->own_names.end()) continue;
    for (Seat& seat : game.seats) seat.name = own->second[seat.colour];
  }
  return log_bytes(games, Format::JsonLog, language).map([&](std::string bytes) {
    return Upload{copy_name(chosen.games.front()->file, "json"), std::move(bytes), warnings};
  });
}

// Gives the tournament the games that it lacks. Each file goes by itself, so that it can be removed by itself.
// With `dry_run`, it only tells of them.
Result<Json> hand_in_dropped(const Call& call) {
  const Result<Snapshot> tournament = call.tournament();
  if (!tournament) return tl::unexpected(tournament.error());
  HandedIn handed_in = HandedIn::of(*tournament, call.service);
  std::vector<Chosen> files = chosen_games(call);
  std::vector<Upload> uploads;
  std::size_t there = 0;
  for (Chosen& chosen : files) {
    there += std::erase_if(chosen.games, [&handed_in](const LogEntry* entry) { return handed_in.has(*entry); });
    if (chosen.games.empty()) continue;
    for (const LogEntry* entry : chosen.games) handed_in.add(*entry);
    Result<Upload> upload = upload_of(chosen, call.texts.language());
    if (!upload) return tl::unexpected(upload.error());
    uploads.push_back(std::move(*upload));
  }
  if (uploads.empty() && there > 0) return refusal(ProblemKind::Conflict, "dropped.handed-in"_msg);
  if (uploads.empty()) return refusal(ProblemKind::Missing, "dropped.no-such-game"_msg);
  if (call.body.value("dry_run", Json()) == true) return about_copy(files, Format::JsonLog, call.texts);
  return hand_in(uploads, call);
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
          {"POST", "dropped/hand-in", hand_in_dropped},
          {"GET", "dropped/questions", open_questions},
          {"POST", "dropped/answers", keep_answers}};
}

}  // namespace qalaa
