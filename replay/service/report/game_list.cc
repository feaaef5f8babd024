#include "replay/service/report/game_list.h"

#include <fmt/format.h>

#include <tuple>

#include "engine/codes.h"
#include "replay/formats/text/tokens.h"
#include "replay/tournament/draw/seating.h"
#include "replay/tournament/shown/standings_json.h"
#include "replay/views/first_record.h"
#include "replay/views/game_texts.h"
#include "replay/views/replay_json.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

constexpr std::size_t most_findings_listed = 10;

// What bears on a result, besides the decisions.
Json remarks_on(const TournamentGame& played, const LogEntry& entry, Audience audience, Language language) {
  const Game& game = entry.game;
  const GameTexts words(language, game);
  Json remarks = Json::array();
  if (played.status == Status::Conflict) {
    const std::size_t move = played.sources().parts_at;
    remarks.push_back(words.say(move > 0 ? "page.conflict"_msg : "page.conflict-in-set-up"_msg, {{"move", move}}));
  }
  if (game.rules != Rules{})
    remarks.push_back(words.say("page.rules"_msg, {{"rules", rules_phrase(game.rules, words)}}));
  if (audience != Audience::Arbiter || !entry.recorded) return remarks;
  for (const Json& lifted : lifted_findings_json(JudgedGame(entry, game.rules), language))
    remarks.push_back(words.say("page.lifted"_msg, {{"finding", Phrase{lifted["heading"]}}}));
  return remarks;
}

// Cards, castles and sentences recur from game to game, so a page stores each value once. web/report/data.ts reads it.
class JsonPool {
 public:
  // Gives the value's place. No key may have a comma.
  std::size_t add(const Json& value) {
    if (!value.is_structured()) {
      const auto known = scalars_.find(value);
      return known != scalars_.end() ? known->second : scalars_[value] = append(json_text(value));
    }
    std::string list = "[null";
    if (value.is_object()) {
      std::string keys;
      for (const auto& member : value.get_ref<const Json::object_t&>()) keys.append(member.first).push_back(',');
      list = "[" + std::to_string(add(std::move(keys)));
    }
    for (const Json& inner : value) list.append(",").append(std::to_string(add(inner)));
    list += ']';
    const auto known = lists_.find(list);
    return known != lists_.end() ? known->second : lists_[list] = append(list);
  }

  std::string text() const { return "[" + items_ + "]"; }

 private:
  std::size_t append(std::string_view item) {
    items_.append(size_ == 0 ? "" : ",").append(item);
    return size_++;
  }

  std::unordered_map<Json, std::size_t> scalars_;
  std::unordered_map<std::string, std::size_t> lists_;
  std::string items_;
  std::size_t size_ = 0;
};

class GameList {
 public:
  GameList(const Season& season, Audience audience, const Texts& texts)
      : season_(season), audience_(audience), texts_(texts) {
    if (season.events().size() > 1) season_names_ = season.player_names();
    for (std::size_t event = 0; event < season.events().size(); ++event) {
      const Tournament& tournament = *season.events()[event].tournament;
      // Where a log that is set aside shares an id with a game, the plain link is the game's.
      for (const bool set_aside : {false, true}) {
        for (const TournamentGame& game : tournament.games()) {
          if (is_sound(game.status) != set_aside) add(game, event);
        }
      }
      for (const Standing& row : tournament.table()) {
        for (const RoundRecord& record : row.rounds) {
          if (record.bye) round_labelled(record.round, event).byes.push_back(name_of(row.player, event));
        }
      }
    }
  }

  ListedGames take() && {
    for (auto& [key, round] : rounds_) {
      Json& listed =
          list_.rounds.emplace_back(Json{{"heading", round.heading}, {"number", round.number}, {"byes", round.byes}});
      Json& games = listed["games"] = Json::array();
      for (auto& [title, game] : round.games) games.push_back(std::move(game));
    }
    list_.replays = replays_.text();
    return std::move(list_);
  }

 private:
  struct ListedRound {
    std::string heading;
    Json number;
    std::multimap<std::string, Json> games{};
    Json byes = Json::array();
  };

  const std::string& name_of(std::size_t player, std::size_t event) const {
    if (season_names_.empty()) return season_.events()[event].tournament->name_of(player);
    return season_names_[season_.player_of(event, player)];
  }

  ListedRound& round_labelled(const Json& label, std::size_t event) {
    std::string text = label.is_number() ? label.dump() : "";
    if (label.is_string()) text = printable(label.get<std::string>());
    const std::string key = natural_key(text);
    const auto [round, is_new] = rounds_.try_emplace({event, text.empty(), key}, ListedRound{text, label});
    std::string& heading = round->second.heading;
    if (!is_new) return round->second;
    // A round that is called by a word, such as "Final", needs no other.
    if (key.starts_with('0')) heading = texts_.say("page.round"_msg, {{"round", text}});
    if (text.empty()) heading = texts_.say("page.no-round"_msg);
    if (!season_names_.empty()) heading = texts_.listing({texts_.quote(season_.events()[event].name), {heading}}).text;
    return round->second;
  }

  void add(const TournamentGame& game, std::size_t event) {
    Json listed = game_json(game, *season_.events()[event].tournament, texts_, audience_);
    if (listed["round"].is_null() && !round_in(game.id()).empty()) listed["round"] = round_in(game.id());
    std::size_t seat = 0;
    for (const Colour colour : game.heading().players) {
      Json& name = listed["seats"][seat++]["name"];
      if (game.players[colour] != TournamentGame::nobody) name = name_of(game.players[colour], event);
    }
    const LogEntry entry = entry_as_listed(game, listed);
    if (game.finished || game.status == Status::Counted) listed["fingerprints"] = fingerprints_json(game);
    give_names(game, event, listed);
    if (listed.contains("decisions")) {
      listed["effects"].clear();
      for (const Json& decision : listed["decisions"]) listed["effects"].push_back(decision_shown(decision, texts_));
    }
    if (entry.readable() && !game.file().empty() && (audience_ == Audience::Arbiter || !may_go_on(game))) {
      listed["remarks"] = remarks_on(game, entry, audience_, texts_.language());
      add_replay(entry, listed);
    }
    std::multimap<std::string, Json>& games = round_labelled(listed["round"], event).games;
    const std::string key = natural_key(listed["title"].get<std::string>());
    games.emplace(key, std::move(listed));
  }

  void give_names(const TournamentGame& game, std::size_t event, Json& listed) {
    std::string title = printable(game.id());
    std::string anchor = title;
    if (title.empty()) {
      title = audience_ == Audience::Arbiter
                  ? printable(fmt::format("{}@{}", game.file(), game.index()))
                  : texts_.say("page.game-with-no-id"_msg, {{"number", ++games_with_no_id_}});
      const Json fingerprints = listed.value("fingerprints", Json());
      anchor = fingerprints.empty() ? "unnamed" : fingerprints[0].get<std::string>();
    }
    anchor = season_.id_of(event, anchor);
    for (std::size_t uses = ++anchor_uses_[anchor]; uses > 1; uses = ++anchor_uses_[anchor])
      anchor += fmt::format("~{}", uses);
    listed["title"] = title;
    listed["anchor"] = anchor;
  }

  void add_replay(const LogEntry& entry, Json& listed) {
    const Json replay = replay_json(entry, audience_, texts_.language());
    const bool counts = listed["status"] == "counted";
    std::map<std::string, std::string> names;
    for (const Json& seat : listed["seats"]) names[seat["colour"]] = seat["name"];
    std::string& written = list_.written_moves[listed["anchor"]];
    Json findings = Json::array();
    std::size_t more_findings = 0;
    for (const Json& frame : replay["frames"]) {
      const std::string mark = frame.value("mark", "");
      if (const auto move = frame.find("move"); move != frame.end()) {
        written += fmt::format("{}. {}\n", mark == "inserted" ? "+" : frame["number"].dump(),
                               frame["sentence"].get_ref<const std::string&>());
        if (counts && mark != "struck") ++list_.deeds[{names[(*move)["player"]], (*move)["action"]}];
      }
      for (const Json& found : frame.value("findings", Json())) {
        if (counts && found["foul"] == true) ++list_.deeds[{names[found["player"]], "foul"}];
        if (findings.size() == most_findings_listed) {
          ++more_findings;
        } else {
          findings.push_back({{"move", frame["number"]}, {"heading", found["heading"]}, {"message", found["message"]}});
        }
      }
    }
    listed["replay"] = replays_.add(replay);
    // Nobody knows which of two logs is true, so the list blames nobody for either.
    if (findings.empty() || listed["status"] == code_of(Status::Conflict)) return;
    listed["findings"] = std::move(findings);
    listed["more_findings"] = more_findings;
  }

  const Season& season_;
  Audience audience_;
  const Texts& texts_;
  std::vector<std::string> season_names_;
  // By event, then those with no label last, then by label.
  std::map<std::tuple<std::size_t, bool, std::string>, ListedRound> rounds_;
  std::unordered_map<std::string, std::size_t> anchor_uses_;
  std::size_t games_with_no_id_ = 0;
  JsonPool replays_;
  ListedGames list_;
};

}  // namespace

ListedGames listed_games(const Season& season, Audience audience, const Texts& texts) {
  return GameList(season, audience, texts).take();
}

std::string natural_key(std::string_view label) {
  constexpr std::string_view digits = "0123456789";
  const std::string folded = folded_key(label);
  std::string key;
  for (std::string_view rest = folded; !rest.empty();) {
    const std::string_view letters = rest.substr(0, rest.find_first_of(digits));
    rest.remove_prefix(letters.size());
    const std::string_view number = rest.substr(0, rest.find_first_not_of(digits));
    rest.remove_prefix(number.size());
    key += letters;
    if (!number.empty()) key += fmt::format("{:0>20}", number);
  }
  return key;
}

LogEntry entry_as_listed(const TournamentGame& game, const Json& listed) {
  LogEntry entry = game.entry();
  for (Seat& seat : entry.game.seats) {
    for (const Json& shown : listed["seats"]) {
      if (!seat.name.empty() && shown["colour"] == code_of(seat.colour)) seat.name = shown["name"];
    }
  }
  return entry;
}

std::string decision_shown(const Json& decision, const Texts& texts) {
  if (!decision.contains("reason")) return decision["effect"];
  return texts.say("page.decision"_msg,
                   {{"decision", Phrase{decision["sentence"]}}, {"reason", decision["reason"].get<std::string>()}});
}

}  // namespace qalaa
