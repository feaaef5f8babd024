// The arbiter's changes to games: decisions, results, uploads, and choosing between records.
#include <algorithm>

#include "engine/codes.h"
#include "replay/formats/text/values.h"
#include "replay/service/handed_in.h"
#include "replay/service/records.h"
#include "replay/session/schema_json.h"
#include "replay/tournament/shown/standings_json.h"

namespace qalaa {
namespace {

Result<Json> carry_out_changes(const Call& call, const DecisionChanges& changes) {
  const bool is_trial = call.body.value("dry_run", Json()) == true;
  return (is_trial ? try_decisions : decide)(call.service.folder(), changes).map([&](const Decided& decided) {
    Json json = decided_json(decided, call.texts);
    for (const Decision& old : std::span(decided.revoked).subspan(changes.revoked.size()))
      json["remarks"].push_back(call.texts.say("decide.replaced"_msg, {{"number", old.serial}}));
    for (const Decision* more : std::span(decided.added).subspan(changes.lines.size())) {
      if (more->type != Decision::Type::Alias) continue;
      json["remarks"].push_back(
          call.texts.say("serve.alias-left"_msg, {{"name", more->player}, {"other", more->same_as}}));
    }
    for (const TournamentGame* game : decided.games())
      json["remarks"].push_back(fate_of(*game, *decided.after, call.texts));
    const MessageId stored = changes.lines.empty() ? "serve.revoked"_msg : "serve.decided"_msg;
    json.update({{"ok", true}, {"message", call.texts.say(is_trial ? "serve.tried"_msg : stored)}});
    return json;
  });
}

Result<> add_line(const Json& fields, const Call& call, DecisionChanges& changes) {
  if (!fields.is_object()) return refusal("serve.no-decision"_msg);
  if (call.text("reason").empty()) return refusal("serve.no-reason"_msg);
  return decision_line(fields, call.text("reason"), call.texts.language()).map([&changes](std::string line) {
    changes.lines.push_back(std::move(line));
  });
}

Result<> check_record_version(const Call& call) {
  const std::string seen = call.text("record_version");
  if (seen.empty()) return {};
  return call.tournament().and_then([&seen](const Snapshot& now) {
    const bool is_same = std::ranges::count(now->games(), seen, record_version) > 0;
    return is_same ? Result<>() : refusal(ProblemKind::Conflict, "serve.record-changed"_msg);
  });
}

Result<Json> post_decisions(const Call& call) {
  constexpr std::size_t most_at_once = 1000;
  DecisionChanges changes;
  if (call.body.contains("line")) changes.lines.push_back(call.text("line"));
  for (const Json& line : call.body.value("lines", Json::array()))
    changes.lines.push_back(line.is_string() ? line.get<std::string>() : "");
  for (const Json& fields : call.body.value("decisions", Json::array())) {
    if (const Result<> added = add_line(fields, call, changes); !added) return tl::unexpected(added.error());
  }
  if (changes.lines.empty() || changes.lines.size() > most_at_once) return refusal("serve.no-decision"_msg);
  if (const Result<> same = check_record_version(call); !same) return tl::unexpected(same.error());
  // A line that cannot be taken is the sender's mistake, whatever it names.
  return carry_out_changes(call, changes).map_error([](Problem problem) {
    if (problem.kind != ProblemKind::Storage) problem.kind = ProblemKind::Input;
    return problem;
  });
}

Result<Json> delete_decisions(const Call& call) {
  DecisionChanges changes;
  for (const std::string_view number : list_items(call.name)) {
    const std::optional<std::int64_t> serial = decimal_in(number, 0);
    if (serial < 1) return refusal(ProblemKind::Missing, "decide.no-such-number"_msg, {{"number", number}});
    changes.revoked.push_back(static_cast<std::size_t>(*serial));
  }
  return carry_out_changes(call, changes);
}

Result<Json> post_result(const TournamentGame& /*game*/, const Tournament& /*tournament*/, const Call& call) {
  const Result<std::vector<Claim>> claims = claims_from(call.body.value("result", Json::array()));
  if (!claims) return tl::unexpected(claims.error());
  if (claims->size() < 2) return refusal("decision.score-missing"_msg);
  Json fields{{"type", code_of(Decision::Type::Outcome)}, {"game", call.name}};
  for (const Claim& claim : *claims)
    fields["scores"].push_back({{"player", code_of(claim.player)}, {"points", claim.points}});
  DecisionChanges changes;
  return add_line(fields, call, changes).and_then([&] { return carry_out_changes(call, changes); });
}

Result<> move_file(Store& store, const std::string& from, const std::string& to) {
  if (from == to) return {};
  return store.read(from).and_then([&](const std::string& bytes) { return store.write(to, bytes); }).and_then([&] {
    return store.remove(from);
  });
}

// Every other record that counts is set aside, and the chosen one is brought back if it was, or if its game is void.
Result<Json> post_choice(const TournamentGame& game, const Tournament& tournament, const Call& call) {
  Store& store = call.store();
  const std::vector<GameRecord> records = records_of(game, tournament, store);
  const auto chosen = std::ranges::find(records, call.text("reference"), &GameRecord::reference);
  if (chosen == records.end())
    return refusal(ProblemKind::Missing, "decision.no-such-log"_msg, {{"name", call.text("reference")}});
  DecisionChanges changes;
  for (const Decision* decision : tournament.registry().naming(chosen->entry)) {
    if (decision->type == Decision::Type::Void) changes.revoked.push_back(decision->serial);
  }
  for (const GameRecord& other : records) {
    if (&other == &*chosen || other.state != GameRecord::State::Counts) continue;
    if (const Result<> added = add_line({{"type", "void"}, {"game", other.reference}}, call, changes); !added)
      return tl::unexpected(added.error());
  }
  const std::string adopted = logs_folder + chosen->file.substr(chosen->file.find('/'));
  if (const Result<> moved = move_file(store, chosen->file, adopted); !moved) return tl::unexpected(moved.error());
  Result<Json> answer = carry_out_changes(call, changes);
  const bool has_result = has_decision(game.entry(), Decision::Type::Outcome);
  if (answer) (*answer)["message"] = call.texts.say(has_result ? "serve.chosen-under-result"_msg : "serve.chosen"_msg);
  if (!answer) move_file(store, adopted, chosen->file);
  return answer;
}

Result<Json> post_upload(const Call& call) {
  return hand_in(std::array{Upload{call.name, call.request.body}}, call).map([](const Json& answer) {
    const Json& receipt = answer["files"][0];
    return receipt.contains("refusal") ? refused(HttpStatus::BadRequest, receipt["refusal"]) : receipt;
  });
}

Result<Json> post_uploads(const Call& call) {
  return files_sent(call).and_then([&call](const std::vector<Upload>& files) { return hand_in(files, call); });
}

// The file leaves logs/, and is kept.
Result<Json> delete_upload(const Call& call) {
  const Result<Snapshot> now = call.tournament();
  if (!now) return tl::unexpected(now.error());
  if (!uploads_of(**now).contains(call.name))
    return refusal(ProblemKind::Missing, "store.no-such-file"_msg, {{"name", call.name}});
  return move_file(call.store(), std::string(logs_folder) + "/" + call.name, "removed/" + call.name).map([&call] {
    return done(call, "serve.removed"_msg);
  });
}

}  // namespace

std::vector<Route> arbiter_routes() {
  return {{"POST", "decisions", post_decisions},
          {"DELETE", "decisions/*", delete_decisions},
          {"POST", "games/*/result", about_a_game<post_result>},
          {"POST", "games/*/choice", about_a_game<post_choice>},
          {"POST", "uploads", post_uploads, Access::Arbiter, true},
          {"POST", "uploads/*", post_upload, Access::Arbiter, true},
          {"DELETE", "uploads/*", delete_upload}};
}

}  // namespace qalaa
