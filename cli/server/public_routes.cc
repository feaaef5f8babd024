#include <ranges>
#include "cli/server/game_story.h"
#include "cli/server/hall.h"
#include "replay/tournament/cup_json.h"

namespace qalaa {

HttpResponse get_standings(const HallCall& call, const Cup& cup) {
  return public_response(json_text(standings_json(cup, call.texts, Audience::Public)) + "\n");
}

HttpResponse get_round(const HallCall& call, const Cup& cup) {
  for (const Round& round : cup.folder()->rounds()) {
    if (call.name == std::to_string(round.number))
      return public_response(json_text(round_json(*cup.folder(), round.number)) + "\n");
  }
  return call.refuse(HttpStatus::NotFound, {"serve.no-such-round"_msg, {{"round", call.name}}});
}

// Small, so that a page can ask often, and fetch the rest only when `version` changes.
HttpResponse get_summary(const HallCall& call, const Cup& cup) {
  const TournamentFolder& folder = *cup.folder();
  const std::size_t round = folder.rounds().size();
  Json finished = Json::array();
  for (const Bout& bout : cup.bouts() | std::views::reverse) {
    if (is_public(bout)) finished.push_back({{"id", bout.id()}, {"outcome", outcome_of(bout, call.texts.language())}});
  }
  const std::string rest = json_text(standings_json(cup, call.texts, Audience::Public)) +
                           (round == 0 ? "" : json_text(round_json(folder, round)));
  return public_response(json_text({{"name", folder.settings.name},
                                    {"round", round},
                                    {"version", std::to_string(std::hash<std::string>{}(rest))},
                                    {"finished", std::move(finished)}}));
}

HttpResponse get_replay(const HallCall& call, const Cup& cup) {
  const Audience audience = call.sender == Holder::Arbiter ? Audience::Arbiter : Audience::Public;
  const Bout* const bout = cup.find(call.name);
  if (bout == nullptr || (audience == Audience::Public && !is_public(*bout)))
    return call.refuse(HttpStatus::NotFound, {"serve.not-shown"_msg, {{"id", call.name}}});
  return json_response(story_json(*bout, cup, call.texts.language(), audience));
}

}  // namespace qalaa
