#include "replay/session/table_view.h"
#include <algorithm>
#include "engine/codes.h"
#include "engine/legal_moves.h"
#include "replay/session/live_game.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/game_json.h"

namespace qalaa {

namespace {

// The facts behind these come from hands and layouts.
constexpr Faults secret_faults{Fault::BadDeal, Fault::BadCastle, Fault::CardNotHeld, Fault::CardNotInCastle,
                               Fault::UndefendedHit};

// The game as somebody who sees no hidden card has followed it.
struct Seen {
  Position position;
  std::optional<Move> last{};  // With its obvious card and castle.
};

Seen follow(const Game& game) {
  Game bare = GameDetails::of(game).game;
  hide_cards(bare);
  Position known = opening_of(game, game.rules).position;
  Seen seen{opening_of(bare, game.rules).position};
  for (const LoggedMove& logged : game.moves) {
    if (logged.struck) continue;
    const Outcome outcome = known.play(logged.move);
    Move move = as_seen(logged.move);
    // Everybody sees the card that a hit takes (3.5), even when the record gives only its slot.
    const std::optional<Colour> castle = outcome.move.castle;
    if (move.action == Action::Hit && !move.card && move.slot && castle && outcome.faults.empty()) {
      if (const std::optional<Kind> kind = known.castle(*castle).kind_in(*move.slot)) move.card = Card{*castle, *kind};
    }
    seen.last = seen.position.play(move).move;
  }
  return seen;
}

Json legal_moves_json(const Position& position) {
  std::vector<Move> listed;
  Json list = Json::array();
  for (const Move& move : legal_moves(position)) {
    if (std::ranges::count(listed, as_seen(move)) == 0) list.push_back(move_json(listed.emplace_back(as_seen(move))));
  }
  return list;
}

Json castle_json(const Position& position, Colour colour) {
  const Castle& castle = position.castle(colour);
  const int size = position.rules().set_up.castle_size();
  Json json{{"size", size},
            {"standing", size - castle.cards_lost()},
            {"lost", Json::array()},
            {"slots_hit", Json::array()},
            {"developments", castle.developments()}};
  for (const Kind kind : all_kinds) {
    for (int lost = is_arm(kind) ? 0 : castle.named_lost(kind); lost > 0; --lost) json["lost"].push_back(code_of(kind));
  }
  while (std::ssize(json["lost"]) < castle.cards_lost()) json["lost"].push_back(nullptr);
  for (const Slot slot : castle.slots_hit()) json["slots_hit"].push_back(number_of(slot));
  return json;
}

void add_table(const Game& game, const Position& position, Json& state) {
  for (const Seat& seat : game.seats) {
    state["seats"].push_back({{"colour", code_of(seat.colour)}, {"name", seat.name}});
    state["castles"][code_of(seat.colour)] = castle_json(position, seat.colour);
  }
  state["attack"] = state["offer"] = nullptr;
  if (position.attack_state() == AttackState::Open)
    state["attack"] = {{"attacker", code_of(position.attack().attacker)},
                       {"castle", code_of(position.attack().castle)}};
  if (position.offer()) state["offer"] = {{"player", code_of(position.offer()->player)}};
  state["result"] = Json::object();
  for (const Claim& claim : game.result) state["result"][code_of(claim.player)] = claim.points;
  state["teams"] = game.rules.has(Option::Teams);
  Json& set_up = state["set_up"];
  set_up = {{"hand_size", game.rules.set_up.hand_size()}, {"castle_size", game.rules.set_up.castle_size()}};
  for (const Kind kind : all_kinds) {
    if (game.rules.set_up.copies(kind) > 0) set_up[is_arm(kind) ? "arms" : "castle"].push_back(code_of(kind));
  }
}

}  // namespace

Move as_seen(Move move) {
  if (move.action == Action::Salam) move.card.reset();
  return move;
}

Json state_json(const Game& game, Digest digest) {
  constexpr std::array phases{"turn", "attack", "truce", "over"};
  const auto [position, last] = follow(game);
  const Judgement judgement = judge(game, game.rules, Record::Live);
  Json state{{"id", game.id},
             {"played", game.moves.size()},
             {"phase", phases[static_cast<std::size_t>(position.phase())]},
             {"turn", players_json(position.due(), game)}};
  for (const Colour player : game.players()) state["cards_left"][code_of(player)] = judgement.cards_left[player];
  add_scores(judgement.scores, state);
  state["legal_moves"] = legal_moves_json(position);
  state["winners"] = players_json(judgement.winners, game);
  if (digest != nullptr) state["fingerprint"] = fingerprint(game, digest);
  state["verdict"] = code_of(judgement.verdict);
  state["last"] = last ? move_json(*last) : Json();
  add_table(game, position, state);
  return state;
}

Json frames_json(const Game& game, Language language) {
  GameDetails set_up = GameDetails::of(game);
  set_up.game.result.clear();
  LiveGame live;
  Json frames = Json::array();
  const auto add = [&](const Change& change) -> Json& {
    const std::vector<Finding> findings = live.apply(change);
    return frames.emplace_back(Json{{"number", live.game().moves.size()},
                                    {"move", nullptr},
                                    {"sentence", ""},
                                    {"findings", public_findings(findings, GameTexts(language, live.game()))},
                                    {"state", state_json(live.game())}});
  };
  add(set_up);
  for (const LoggedMove& logged : game.moves) {
    Json& frame = add(logged);
    frame["move"] = move_json(as_seen(logged.move));
    const GameTexts texts(language, game);
    const Phrase sentence = texts.move(as_seen(logged.move));
    frame["sentence"] = logged.struck ? texts.say("move.set-aside"_msg, {{"move", sentence}}) : sentence.text;
  }
  if (!game.result.empty()) {
    const Json last = add(GameDetails::of(game));
    frames.erase(frames.size() - 1);
    frames.back()["state"] = last["state"];
    for (const Json& finding : last["findings"]) frames.back()["findings"].push_back(finding);
  }
  return frames;
}

Json public_findings(std::span<const Finding> findings, const GameTexts& texts) {
  Json list = Json::array();
  if (findings.empty()) return list;
  const Game& game = texts.game();
  std::optional<Timeline> timeline;
  std::vector<Explanation> explanations;
  if (game.moves.size() <= most_moves_explained)
    explanations = explain(game, timeline.emplace(game, game.rules), judge(game, game.rules, Record::Live));

  for (const Finding& finding : findings) {
    const std::string title = texts.phrase("fault", code_of(finding.fault)).text;
    Json json{{"code", code_of(finding.fault)},
              {"move", finding.move},
              {"player", code_of(finding.player)},
              {"message", title + "."}};
    if (const auto found = std::ranges::find(explanations, finding, &Explanation::finding);
        found != explanations.end()) {
      json = finding_json(*found, *timeline, texts);
      if (secret_faults.contains(finding.fault)) {
        json["rests_on"].clear();
        json["message"] = sentences_for(*found, *timeline, texts).rule;
      }
    }
    json["title"] = title;
    list.push_back(std::move(json));
  }
  return list;
}

}  // namespace qalaa
