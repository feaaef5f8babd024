#include "replay/session/table_session.h"
#include <algorithm>
#include <array>
#include <utility>
#include "engine/codes.h"
#include "engine/scoring.h"
#include "replay/core/overloaded.h"
#include "replay/session/schema_json.h"
#include "replay/views/game_json.h"
#include "replay/views/game_texts.h"
#include "replay/views/position_json.h"

namespace qalaa {

namespace {

Receipt refused(SessionError error, Problem problem) { return {.refusal = {{error, std::move(problem)}}}; }

std::int64_t* time_of(Change& change) {
  if (auto* undo = std::get_if<Undo>(&change)) return &undo->unix_millis;
  auto* logged = std::get_if<LoggedMove>(&change);
  return logged == nullptr ? nullptr : &logged->unix_millis;
}

// The host dates an event that has no time of its own, so sending it again cannot match that.
bool is_same(Change sent, Change stored) {
  std::int64_t* const time = time_of(sent);
  if (time != nullptr && *time == 0 && time_of(stored) != nullptr) *time = *time_of(stored);
  return sent == stored;
}

bool hides_cards(const LiveGame& live, Audience audience) { return audience != Audience::Arbiter && !live.is_over(); }

Result<Change> amend_from(const Json& json) {
  const auto count_at = [&json](const char* key) -> std::optional<std::size_t> {
    const Json value = json.value(key, Json(0));
    if (!value.is_number_integer() || value < 0 || value > max_game_moves + 1) return std::nullopt;
    return value.get<std::size_t>();
  };
  if (!json.is_object() || json.size() != json.count("at") + json.count("remove") + json.count("moves"))
    return refusal("event.bad-amend"_msg);
  const std::optional<std::size_t> at = count_at("at");
  const std::optional<std::size_t> remove = count_at("remove");
  const Json moves = json.value("moves", Json::array());
  if (!at || !remove || !moves.is_array() || *remove + moves.size() == 0) return refusal("event.bad-amend"_msg);
  Amend amend{*at, *remove};
  for (const Json& move : moves) {
    Result<LoggedMove> logged = move_from(move);
    if (!logged) return tl::unexpected(logged.error());
    amend.moves.push_back(std::move(*logged));
  }
  return amend;
}

// What the position alone says, for a record that is too long to judge after each move.
Json overlong_state(const LiveGame& live) {
  const Game& game = live.game();
  Json state = state_json({.id = game.id, .seats = game.seats, .result = game.result, .rules = game.rules});
  state.update(position_json(live.position(), game));
  state.update({{"played", game.moves.size()},
                {"last", move_json(view_of(game.moves.back().move, Audience::Table))},
                {"legal_moves", Json::array()},
                {"winners", players_json(live.is_over() ? winners_of(live.position()) : ColourSet{}, game)},
                {"verdict", code_of(Verdict::Illegal)}});
  return state;
}

Result<std::size_t> number_of_event(const Json& event) {
  constexpr std::array kinds{"start", "move", "line", "undo", "amend", "result", "cards"};
  const auto is_given = [&event](const char* kind) { return event.contains(kind); };
  if (!event.is_object() || event.size() != 2 || std::ranges::none_of(kinds, is_given))
    return refusal("event.bad-shape"_msg);
  const auto seq = event.find("seq");
  if (seq == event.end() || !seq->is_number_integer() || *seq < 1) return refusal("event.bad-seq"_msg);
  return static_cast<std::size_t>(std::min<std::uint64_t>(seq->get<std::uint64_t>(), INT32_MAX));
}

}  // namespace

Receipt TableSession::take(const Result<Json>& parsed, Audience sender) {
  if (!parsed) return refused(SessionError::Unreadable, parsed.error());
  const Json& event = *parsed;
  if (event == Json::object()) {
    resent_ = {};
    return {.asked_for_state = true};
  }
  const Result<std::size_t> seq = number_of_event(event);
  if (!seq) return refused(SessionError::Unreadable, seq.error());
  if (*seq == repeated_.changes().size() + 1 && *seq <= resent_.changes().size()) {
    if (Receipt receipt = take_again(*seq, event, resent_, sender); receipt.repeat) return receipt;
  }
  resent_ = {};
  if (event.contains("start")) return take_start(*seq, event, sender);

  const std::size_t stored = live_.changes().size();
  if (*seq <= stored) return take_again(*seq, event, live_, sender);
  if (*seq > stored + 1) return refused(SessionError::Gap, {"event.gap"_msg, {{"seq", *seq}, {"next", stored + 1}}});
  if (!live_.started()) return refused(SessionError::Unreadable, {"event.no-game"_msg});
  Result<Change> change = change_for(event, live_.game());
  if (!change) return refused(SessionError::Unreadable, change.error());
  return store(std::move(*change), false);
}

Receipt TableSession::take_start(std::size_t seq, const Json& event, Audience sender) {
  Result<Change> change = change_for(event, {});
  if (!change) return refused(SessionError::Unreadable, change.error());
  const std::string id = std::get<GameDetails>(*change).game.id;
  const bool is_current = live_.started() && id == live_.game().id;
  if (seq > 1) {
    const bool is_taken = is_current && seq <= live_.changes().size();
    return refused(is_taken ? SessionError::Conflict : SessionError::Gap, {"event.start-not-first"_msg});
  }
  if (is_current) return take_again(seq, event, live_, sender);
  LiveGame earlier(host_->earlier_game(id));
  if (!earlier.started()) return store(std::move(*change), true);
  Receipt receipt = take_again(seq, event, earlier, sender);
  if (receipt.repeat) resent_ = std::move(earlier);
  return receipt;
}

// Events are the same if they make the same change to the game as it then stood.
Receipt TableSession::take_again(std::size_t seq, const Json& event, const LiveGame& stored, Audience sender) {
  if (repeated_.changes().size() != seq - 1 || repeated_.game().id != stored.game().id)
    repeated_ = LiveGame(stored.changes().first(seq - 1));
  const Result<Change> change = change_for(event, repeated_.game());
  if (!change && seq > 1) return refused(SessionError::Unreadable, change.error());
  const Change& first = stored.changes()[seq - 1];
  if (!change ||
      !(hides_cards(stored, sender) ? view_of_table(*change) == view_of_table(first) : is_same(*change, first)))
    return refused(SessionError::Conflict, {"event.conflict"_msg, {{"seq", seq}}});
  return {.repeat = true, .findings = repeated_.apply(first)};
}

Receipt TableSession::store(Change change, bool starts_game) {
  if (const Result<> admitted = starts_game ? LiveGame().admits(change) : live_.admits(change); !admitted)
    return refused(SessionError::Unreadable, admitted.error());
  if (std::int64_t* time = time_of(change); time != nullptr && *time == 0) *time = host_->unix_millis();
  if (const Result<> stored = host_->store(change, starts_game); !stored) {
    const bool is_too_large = stored.error().kind == ProblemKind::Limit;
    return refused(is_too_large ? SessionError::Unreadable : SessionError::Storage, stored.error());
  }
  if (starts_game) live_ = repeated_ = {};
  return {.findings = live_.apply(std::move(change))};
}

Result<Change> TableSession::change_for(const Json& event, const Game& game) {
  const auto as_set_up = [](Game changed) { return Change(GameDetails::of(std::move(changed))); };
  if (event.contains("start")) {
    Result<Game> started = game_from(event["start"], host_->rule_choice());
    if (!started) return tl::unexpected(started.error());
    if (!started->moves.empty()) return refusal("event.start-with-moves"_msg);
    return as_set_up(std::move(*started));
  }
  if (event.contains("move"))
    return move_from(event["move"]).map([](LoggedMove move) { return Change(std::move(move)); });
  if (event.contains("amend")) return amend_from(event["amend"]);
  if (event.contains("cards")) return with_cards_from(event["cards"], game).map(as_set_up);
  if (event.contains("result")) {
    return claims_from(event["result"]).map([&](const std::vector<Claim>& claims) {
      Game counted = game;
      counted.result = claims.empty() ? claims : corrected(game.result, claims);
      return as_set_up(std::move(counted));
    });
  }
  if (event.contains("undo") && event["undo"] == true) return Undo{};
  if (event.contains("line") && event["line"].is_string())
    return host_->read_line(event["line"].get_ref<const std::string&>(), game);
  return refusal("event.bad-shape"_msg);
}

Json TableSession::answer(const Receipt& receipt, Language language, Audience audience) const {
  const LiveGame& shown = resent_.started() ? resent_ : live_;
  Json json{{"ok", !receipt.refusal}, {"stored", shown.changes().size()}};
  if (const std::optional<Receipt::Refusal>& refusal = receipt.refusal) {
    json["error"] = {{"code", code_of(refusal->error)},
                     {"message", GameTexts(language, shown.game()).say(refusal->problem.id, refusal->problem.args)}};
    return json;
  }
  if (receipt.repeat) json["repeat"] = true;
  json["findings"] = live_findings_json(receipt.findings, (receipt.repeat ? repeated_ : shown).game(), language);
  Json& state = json["state"];
  if (!shown.started()) return json;
  const bool is_brief = is_overlong(shown.game()) && !receipt.asked_for_state;
  state = is_brief ? overlong_state(shown) : state_json(shown.game());
  state["fingerprint"] = is_brief || hides_cards(shown, audience) ? Json() : Json(fingerprint(shown.game(), digest_));
  return json;
}

Json events_json(std::span<const Change> changes, Audience audience) {
  const bool hidden = hides_cards(LiveGame(changes), audience);
  Json events = Json::array();
  const Game* before = nullptr;
  for (const Change& change : changes) {
    Json event{{"seq", events.size() + 1}};
    const auto* whole = std::get_if<GameDetails>(&change);
    std::visit(Overloaded{[&](const LoggedMove& logged) { event["move"] = schema_json(logged); },
                          [&](const Undo&) { event["undo"] = true; },
                          [&](const Amend& amend) {
                            event["amend"] = {{"at", amend.at}, {"remove", amend.remove}, {"moves", Json::array()}};
                            for (const LoggedMove& logged : amend.moves)
                              event["amend"]["moves"].push_back(schema_json(logged));
                          },
                          [&](const GameDetails& details) {
                            if (before == nullptr) {
                              event["start"] = schema_json(details.game);
                            } else if (before->seats != whole->game.seats) {
                              event["cards"] = schema_json(details.game.seats);
                            } else {
                              event["result"] = schema_json(details.game.result);
                            }
                            before = &whole->game;
                          }},
               hidden ? view_of_table(change) : change);
    events.push_back(std::move(event));
  }
  return events;
}

}  // namespace qalaa
