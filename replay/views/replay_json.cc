#include "replay/views/replay_json.h"

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "engine/codes.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/game_json.h"
#include "replay/views/move_sentences.h"
#include "replay/views/position_json.h"

namespace qalaa {
namespace {

// The explanations of one game's findings, made when the first is asked for.
class Explained {
 public:
  Explained(const Game& game, Record record) : game_(game), record_(record) {}

  // Null if this game does not have that finding.
  const Explanation* find(const Finding& finding) {
    if (record_ == Record::Live && game_.moves.size() > most_moves_explained) return nullptr;
    if (!timeline_) {
      for (Explanation& one : explain(game_, timeline_.emplace(game_, game_.rules), judge(game_, game_.rules, record_)))
        explanations_.emplace(key_of(one.finding), std::move(one));
    }
    const auto found = explanations_.find(key_of(finding));
    return found == explanations_.end() ? nullptr : &found->second;
  }
  const Timeline& timeline() const { return *timeline_; }

 private:
  using Key = std::tuple<std::size_t, Fault, Colour, std::size_t>;
  static Key key_of(const Finding& finding) { return {finding.move, finding.fault, finding.player, finding.claim}; }

  const Game& game_;
  Record record_;
  std::optional<Timeline> timeline_;
  std::map<Key, Explanation> explanations_;
};

Json shown_finding(const Finding& finding, Explained& seen, Explained& whole, const GameTexts& words) {
  const Game& game = words.game();
  const Phrase title = words.phrase("fault", code_of(finding.fault));
  Json json{{"code", code_of(finding.fault)},
            {"move", game.number_of(finding.move)},
            {"player", code_of(finding.player)},
            {"message", title.text + "."}};
  if (const Explanation* plain = seen.find(finding)) {
    json = finding_json(*plain, seen.timeline(), words);
  } else if (const Explanation* secret = whole.find(finding)) {
    const Explanation rule_alone{secret->finding, secret->clause};
    json = finding_json(rule_alone, whole.timeline(), words);
    json["message"] = sentences_for(rule_alone, whole.timeline(), words).rule;
  }
  json["title"] = title.text;
  json["foul"] = is_foul(finding.fault);
  json["heading"] =
      words.say(is_foul(finding.fault) ? "heading.foul"_msg : "heading.finding"_msg,
                {{"title", title}, {"player", words.player(finding.player)}, {"place", place_in_game(finding, words)}});
  if (finding.move > 0 && finding.move <= game.moves.size())
    json["sentence"] = words.move(game.moves[finding.move - 1].move).text;
  return json;
}

void add_move(std::size_t place, const Timeline& timeline, const GameTexts& words, Json& frame) {
  const Game& game = words.game();
  const LoggedMove& logged = game.moves[place - 1];
  const Move& move = timeline.step(place).outcome.move;
  frame["sentence"] = move_line(place, timeline, words);
  frame["move"] = move_json(move);
  if (plays_card(move.action) || move.action == Action::Hit)
    frame["card"] = card_json(card_of_move(game, timeline, place));
  if (logged.replaced) frame["mark"] = "replaced";
  if (logged.struck) frame["mark"] = "struck";
  if (game.is_inserted(place)) frame["mark"] = "inserted";
}

// An arbiter's score is no part of the play, so it shows only once that is over.
void add_ending(const Judgement& judgement, const GameTexts& words, Json& frame) {
  add_scores(judgement.scores, frame["changes"]);
  for (const Colour player : words.game().players()) {
    if (const std::optional<int>& score = words.game().awarded[player])
      frame["notes"].push_back(words.say("replay.awarded"_msg, {{"player", words.player(player)}, {"score", *score}}));
  }
}

}  // namespace

Json findings_json(std::span<const Finding> findings, const Game& game, Viewer viewer, Language language,
                   Record record) {
  Json list = Json::array();
  if (findings.empty()) return list;
  const Game seen = view_of(game, viewer);
  const GameTexts words(language, seen);
  Explained in_view(seen, record);
  Explained in_full(game, record);
  for (const Finding& finding : findings) list.push_back(shown_finding(finding, in_view, in_full, words));
  return list;
}

Json replay_json(const Game& game, Viewer viewer, Language language, Record record) {
  const Game seen = view_of(game, viewer);
  const GameTexts words(language, seen);
  const Timeline timeline(seen, seen.rules);
  const auto position_at = [&](std::size_t place) -> const Position& {
    return record == Record::Live ? timeline.after(place) : timeline.shown_after(place);
  };

  Json frames = Json::array();
  for (std::size_t place = 0; place <= timeline.size(); ++place) {
    Json& frame = frames.emplace_back(object_with_room(8));
    frame["number"] = seen.number_of(place);
    if (place == 0) frame["sentence"] = words.say("replay.dealt"_msg);
    if (place > 0) add_move(place, timeline, words, frame);
    frame["changes"] = position_json(position_at(place), seen, {viewer.open_seats(), &timeline.end()},
                                     place == 0 ? nullptr : &position_at(place - 1));
    for (const UndoneMove& undone : seen.undone_after(place)) frame["notes"].push_back(undone_text(undone, words));
  }

  const Game& judged = viewer.player ? seen : game;
  const Judgement judgement = judge(judged, judged.rules, record);
  add_ending(judgement, words, frames.back());
  Json findings = findings_json(judgement.findings, judged, viewer, language, record);
  for (std::size_t index = 0; index < findings.size(); ++index) {
    const Finding& finding = judgement.findings[index];
    Json& frame = finding.fault == Fault::WrongScore ? frames.back() : frames[finding.move];
    frame["findings"].push_back(std::move(findings[index]));
  }
  return {{"frames", std::move(frames)}};
}

Json replay_json(const LogEntry& entry, Viewer viewer, Language language) {
  return entry.readable() ? replay_json(entry.game, viewer, language) : Json();
}

}  // namespace qalaa
