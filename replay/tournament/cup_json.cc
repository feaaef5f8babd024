#include "replay/tournament/cup_json.h"

#include "replay/tournament/cup_sentences.h"
#include "replay/views/game_json.h"

namespace qalaa {
namespace {

Json number_or_null(std::size_t number) { return number == 0 ? Json() : Json(number); }

Json figures_json(const Standing& row, const std::string& name) {
  Json json{{"rank", number_or_null(row.rank)},   {"name", name},       {"games", row.games},
            {"points", points_json(row.parts)},   {"score", row.score}, {"wins", row.wins},
            {"penalty", points_json(row.penalty)}};
  if (row.withdrawn != 0) json["withdrawn"] = row.withdrawn;
  if (row.disqualified) json["disqualified"] = true;
  return json;
}

Json record_json(const RoundRecord& record) {
  Json json{{"round", record.round}, {"table", number_or_null(record.table)},
            {"place", nullptr},      {"score", nullptr},
            {"points", nullptr},     {"bye", record.bye}};
  if (record.bye || record.bout != nullptr) json["points"] = points_json(record.parts);
  if (record.bout == nullptr) return json;
  json["place"] = record.bout->places[record.colour].ahead + 1;
  json["score"] = *record.bout->scores[record.colour];
  json["id"] = record.bout->id();
  json["unverified"] = record.bout->unverified;
  return json;
}

// A move that was put in may name a Salam's card, and a log's reference names a file.
Json public_decision_json(const Decision& decision) {
  Json json{{"type", code_of(decision.type)}, {"reason", decision.reason}};
  if (!decision.game.empty() && decision.game.find('@') == std::string::npos) json["game"] = decision.game;
  if (!decision.player.empty()) json["player"] = decision.player;
  return json;
}

}  // namespace

Json points_json(std::int64_t parts) {
  return parts % parts_per_point == 0 ? Json(parts / parts_per_point)
                                      : Json(static_cast<double>(parts) / parts_per_point);
}

Json player_json(const Standing& row, const Cup& cup) {
  Json json = figures_json(row, cup.name_of(row));
  if (cup.folder() == nullptr) return json;
  json["club"] = cup.folder()->players.all()[row.player].club;
  json["byes"] = row.byes;
  json["rounds"] = Json::array();
  for (const RoundRecord& record : row.rounds) json["rounds"].push_back(record_json(record));
  return json;
}

Json pending_json(const Bout& bout, const Cup& cup, const Texts& texts, Audience audience) {
  Json json{{"id", bout.id()}, {"reason", code_of(bout.status)}};
  if (audience == Audience::Public) {
    // A foul in a game that is still in play would tell of its moves.
    if (bout.status == Status::Illegal && !bout.finished) json["reason"] = code_of(Status::Unfinished);
    return json;
  }
  json["file"] = bout.file();
  json["index"] = bout.index();
  json["message"] = pending_text(bout, cup, texts.language());
  json["settle_with"] = settling_lines(bout, cup, texts);
  if (bout.status == Status::Conflict) json["move"] = bout.parts_at();
  for (const auto& [name, nearest] : unlisted_names(bout, cup))
    json["unlisted"].push_back({{"name", name}, {"nearest", nearest}});
  return json;
}

Json remarks_json(const Cup& cup, const Texts& texts, Audience audience) {
  Json json{{"provisional", !cup.pending().empty()},
            {"counted", cup.counted()},
            {"pending", Json::array()},
            {"decisions", Json::array()},
            {"warnings", Json::array()}};
  for (const Bout* bout : cup.pending()) json["pending"].push_back(pending_json(*bout, cup, texts, audience));
  for (const Decision& decision : cup.decisions().all())
    json["decisions"].push_back(audience == Audience::Public ? public_decision_json(decision)
                                                             : decision_json(decision));
  if (audience == Audience::Public) return json;
  for (const Notice& notice : cup.notices())
    json["warnings"].push_back(
        {{"code", notice.code}, {"items", notice.items}, {"message", notice_text(notice, texts)}});
  return json;
}

Json decided_json(const Decided& decided, const Texts& texts) {
  const Cup& cup = *decided.cup;
  Json json{{"decision", decision_json(decided.decision)},
            {"games", Json::array()},
            {"changes", Json::array()},
            {"provisional", !cup.pending().empty()}};
  for (const Bout* bout : decided.games) {
    json["games"].push_back(is_pending(bout->status) ? pending_json(*bout, cup, texts, Audience::Arbiter)
                                                     : Json{{"id", bout->id()}});
    json["games"].back()["status"] = code_of(bout->status);
  }
  for (const Decided::Change& change : decided.changes) {
    json["changes"].push_back({{"name", change.name},
                               {"before", figures_json(change.before, change.name)},
                               {"after", figures_json(change.after, change.name)}});
  }
  return json;
}

Json standings_json(const Cup& cup, const Texts& texts, Audience audience) {
  Json json{{"players", Json::array()}};
  for (const Standing& row : cup.table()) json["players"].push_back(player_json(row, cup));
  json.update(remarks_json(cup, texts, audience));
  return json;
}

}  // namespace qalaa
