#include "replay/session/table_session.h"
#include <algorithm>
#include <array>
#include <utility>
#include "replay/core/overloaded.h"
#include "replay/session/schema_json.h"
#include "replay/views/game_texts.h"
#include "replay/views/position_json.h"
#include "replay/views/replay_json.h"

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

Result<std::size_t> number_of_event(const Json& event) {
  constexpr std::array kinds{"start", "move", "line", "undo", "result", "cards"};
  const auto is_given = [&event](const char* kind) { return event.contains(kind); };
  if (!event.is_object() || event.size() != 2 || std::ranges::none_of(kinds, is_given))
    return refusal("event.bad-shape"_msg);
  const auto seq = event.find("seq");
  if (seq == event.end() || !seq->is_number_integer() || *seq < 1) return refusal("event.bad-seq"_msg);
  return static_cast<std::size_t>(std::min<std::uint64_t>(seq->get<std::uint64_t>(), INT32_MAX));
}

}  // namespace

Receipt TableSession::take(const Result<Json>& parsed) {
  if (!parsed) return refused(SessionError::Unreadable, parsed.error());
  const Json& event = *parsed;
  if (event == Json::object()) {
    resent_.clear();
    return {};
  }
  const Result<std::size_t> seq = number_of_event(event);
  if (!seq) return refused(SessionError::Unreadable, seq.error());
  if (*seq == ++resent_until_ && *seq <= resent_.size()) {
    if (Receipt receipt = take_again(*seq, event, resent_); receipt.repeat) return receipt;
  }
  resent_.clear();
  if (event.contains("start")) return take_start(*seq, event);

  const std::size_t stored = live_.changes().size();
  if (*seq <= stored) return take_again(*seq, event, live_.changes());
  if (*seq > stored + 1) return refused(SessionError::Gap, {"event.gap"_msg, {{"seq", *seq}, {"next", stored + 1}}});
  if (!live_.started()) return refused(SessionError::Unreadable, {"event.no-game"_msg});
  Result<Change> change = change_for(event, live_.game());
  if (!change) return refused(SessionError::Unreadable, change.error());
  return store(std::move(*change), false);
}

Receipt TableSession::take_start(std::size_t seq, const Json& event) {
  Result<Change> change = change_for(event, {});
  if (!change) return refused(SessionError::Unreadable, change.error());
  const std::string id = std::get<GameDetails>(*change).game.id;
  const bool is_current = live_.started() && id == live_.game().id;
  if (seq > 1) {
    const bool is_taken = is_current && seq <= live_.changes().size();
    return refused(is_taken ? SessionError::Conflict : SessionError::Gap, {"event.start-not-first"_msg});
  }
  if (is_current) return take_again(seq, event, live_.changes());
  std::vector<Change> earlier = host_->earlier_game(id);
  if (earlier.empty()) return store(std::move(*change), true);
  Receipt receipt = take_again(seq, event, earlier);
  if (receipt.repeat) resent_ = std::move(earlier);
  resent_until_ = 1;
  return receipt;
}

// Events are the same if they make the same change to the game as it then stood.
Receipt TableSession::take_again(std::size_t seq, const Json& event, std::span<const Change> changes) {
  LiveGame then(changes.first(seq - 1));
  const Result<Change> change = change_for(event, then.game());
  if (!change && seq > 1) return refused(SessionError::Unreadable, change.error());
  if (!change || !is_same(*change, changes[seq - 1]))
    return refused(SessionError::Conflict, {"event.conflict"_msg, {{"seq", seq}}});
  Receipt receipt{.repeat = true, .findings = then.apply(changes[seq - 1])};
  if (!receipt.findings.empty()) receipt.judged = then.game();
  return receipt;
}

Receipt TableSession::store(Change change, bool starts_game) {
  if (const Result<> admitted = starts_game ? LiveGame().admits(change) : live_.admits(change); !admitted)
    return refused(SessionError::Unreadable, admitted.error());
  if (std::int64_t* time = time_of(change); time != nullptr && *time == 0) *time = host_->unix_millis();
  if (const Result<> stored = host_->store(change, starts_game); !stored) {
    const bool is_too_large = stored.error().id.key.starts_with("limit.");
    return refused(is_too_large ? SessionError::Unreadable : SessionError::Storage, stored.error());
  }
  if (starts_game) live_ = {};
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
  if (event.contains("cards")) return with_cards_from(event["cards"], game).map(as_set_up);
  if (event.contains("result")) {
    return claims_from(event["result"]).map([&](const std::vector<Claim>& claims) {
      Game counted = game;
      counted.result = corrected(game.result, claims);
      return as_set_up(std::move(counted));
    });
  }
  if (event.contains("undo") && event["undo"] == true) return Undo{};
  if (event.contains("line") && event["line"].is_string())
    return host_->read_line(event["line"].get_ref<const std::string&>(), game);
  return refusal("event.bad-shape"_msg);
}

Json TableSession::answer(const Receipt& receipt, Language language) const {
  const LiveGame earlier(resent_);
  const LiveGame& shown = earlier.started() ? earlier : live_;
  const GameTexts texts(language, receipt.judged ? *receipt.judged : shown.game());
  Json json{{"ok", !receipt.refusal}, {"stored", shown.changes().size()}};
  if (const std::optional<Receipt::Refusal>& refusal = receipt.refusal) {
    json["error"] = {{"code", code_of(refusal->error)},
                     {"message", texts.say(refusal->problem.id, refusal->problem.args)}};
    return json;
  }
  if (receipt.repeat) json["repeat"] = true;
  json["findings"] = findings_json(receipt.findings, texts.game(), Audience::Table, language, Record::Live);
  json["state"] = shown.started() ? state_json(shown.game()) : Json();
  if (shown.started() && digest_ != nullptr) json["state"]["fingerprint"] = fingerprint(shown.game(), digest_);
  return json;
}

Json events_json(std::span<const Change> changes) {
  Json events = Json::array();
  const Game* before = nullptr;
  for (const Change& change : changes) {
    Json event{{"seq", events.size() + 1}};
    std::visit(Overloaded{[&](const LoggedMove& logged) { event["move"] = schema_json(logged); },
                          [&](const Undo&) { event["undo"] = true; },
                          [&](const GameDetails& set_up) {
                            const Game& game = set_up.game;
                            if (before == nullptr) {
                              event["start"] = schema_json(game);
                            } else if (before->seats != game.seats) {
                              event["cards"] = schema_json(game.seats);
                            } else {
                              event["result"] = schema_json(game.result);
                            }
                            before = &game;
                          }},
               change);
    events.push_back(std::move(event));
  }
  return events;
}

}  // namespace qalaa
