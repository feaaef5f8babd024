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
struct HallCall {
  Hall& hall;
  HttpRequest request;
  Texts texts;
  std::optional<Holder> sender{};
  std::string name{};  // What the path has for the route's *.
  Json body{};         // An object, unless the route takes a file.
  // For the routes of one game.
  std::shared_ptr<const TournamentFolder> folder{};
  const SeatedTable* table = nullptr;

  HttpResponse refuse(HttpStatus status, const Problem& problem) const {
    return error_response(status, texts.problem(problem));
  }
  // A member of the body; empty if it is missing or is no text.
  std::string text(const char* key) const {
    return body.contains(key) && body[key].is_string() ? body[key].get<std::string>() : "";
  }
};

// table_routes.cc
HttpResponse get_table(const HallCall& call);
HttpResponse get_game(const HallCall& call);
HttpResponse post_events(const HallCall& call);
HttpResponse post_copy(const HallCall& call);

// public_routes.cc: from the standings as they were last refreshed.
HttpResponse get_standings(const HallCall& call, const Cup& cup);
HttpResponse get_round(const HallCall& call, const Cup& cup);
HttpResponse get_summary(const HallCall& call, const Cup& cup);
HttpResponse get_replay(const HallCall& call, const Cup& cup);

// arbiter_routes.cc
HttpResponse get_overview(const HallCall& call, const Cup& cup);
HttpResponse get_cards(const HallCall& call);
HttpResponse post_token(const HallCall& call);
HttpResponse post_decision(const HallCall& call);
HttpResponse post_round(const HallCall& call);
HttpResponse post_player(const HallCall& call);
HttpResponse post_result(const HallCall& call);
HttpResponse post_upload(const HallCall& call);

}  // namespace qalaa
