// What the routes of docs/serve.md share.
#pragma once

#include <map>
#include <string>
#include "cli/server/http.h"
#include "replay/service/hall/current_folder.h"
#include "replay/service/hall/desk.h"
#include "replay/service/hall/keys.h"
#include "replay/tournament/live_cup.h"
#include "replay/views/texts.h"

namespace qalaa {

struct Hall {
  // Throws Failure.
  explicit Hall(const std::string& path);

  // With a token for every table that is seated, or that the players would fill. Throws Failure.
  std::shared_ptr<const TournamentFolder> current();
  std::string link_for(Holder holder, const std::string& token) const;

  CurrentFolder folder;
  Keys keys;
  Desks desks;
  LiveCup cup;           // For the office's thread alone.
  std::string url{};     // With no slash at its end.
  bool is_local = true;  // Whether only this computer can reach it.
};

// A request that has found its route, and whose sender is let in.
struct Call {
  Hall& hall;
  Request request;
  Texts texts;
  std::optional<Holder> sender{};
  std::string name{};  // What the path has for the route's *.
  Json body{};         // An object, unless the route takes a file.
  // For the routes of one game.
  std::shared_ptr<const TournamentFolder> folder{};
  const SeatedTable* table = nullptr;

  Response refuse(HttpStatus status, const Problem& problem) const {
    return error_response(status, texts.problem(problem));
  }
  // A member of the body; empty if it is missing or is no text.
  std::string text(const char* key) const {
    return body.contains(key) && body[key].is_string() ? body[key].get<std::string>() : "";
  }
};

// table_routes.cc
Response get_table(const Call& call);
Response get_game(const Call& call);
Response post_events(const Call& call);
Response post_copy(const Call& call);

// public_routes.cc: from the standings as they were last refreshed.
Response get_standings(const Call& call, const Cup& cup);
Response get_round(const Call& call, const Cup& cup);
Response get_summary(const Call& call, const Cup& cup);
Response get_replay(const Call& call, const Cup& cup);

// arbiter_routes.cc
Response get_overview(const Call& call, const Cup& cup);
Response get_cards(const Call& call);
Response post_token(const Call& call);
Response post_decision(const Call& call);
Response post_round(const Call& call);
Response post_player(const Call& call);
Response post_result(const Call& call);
Response post_upload(const Call& call);

}  // namespace qalaa
