// The arbiter's changes to games: decisions, results, uploads, and choosing between records.
#include <algorithm>

#include "engine/codes.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"
#include "replay/service/records.h"
#include "replay/session/schema_json.h"
#include "replay/tournament/shown/sentences.h"
#include "replay/tournament/shown/standings_json.h"

namespace qalaa {
namespace {

// What becomes of a game, in a sentence.
std::string fate_of(const TournamentGame& game, const Tournament& tournament, const Texts& texts) {
  const Args id{{"game", game.id().empty() ? name_as_handed_in(game.file()) : std::string(game.id())}};
  if (game.status == Status::Counted)
    return sentences({texts.say("decide.counts"_msg, id), outcome_text(game, tournament, texts.language())});
  if (game.status == Status::Void) return texts.say("decide.void"_msg, id);
  return sentences(
      {texts.say("serve.still-pending"_msg, id), pending_text(game, tournament, texts.language(), Medium::Page)});
}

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

// The same bytes keep the name that they first came under.
std::string upload_name(const Call& call) {
  constexpr std::size_t longest = 120;
  constexpr std::array endings{".pb",   ".json",    ".jsonl", ".txtpb", ".csv", ".tsv",
                               ".xlsx", ".journal", ".zip",   ".gz",    ".zst"};
  std::string name = std::string(upload_prefix) + short_digest(call.request.body);
  for (const std::string& file : call.store().names_in(logs_folder)) {
    if (without_folder(file).starts_with(name)) return without_folder(file);
  }
  std::size_t end = std::string::npos;
  for (const Token& word : tokens_of(std::string_view(call.name).substr(0, call.name.rfind('.')))) {
    const bool is_plain = (word.type == Token::Type::Word && !word.is_symbol) || word.type == Token::Type::Number;
    if (is_plain && name.size() + word.spelt.size() < longest)
      name += (std::exchange(end, word.end) == word.begin ? "" : "-") + word.spelt;
  }
  const char* ending = ".txt";
  for (const char* known : endings) ending = call.name.ends_with(known) ? known : ending;
  return name + ending;
}

// It is refused unless all of it can be read.
Result<Json> post_upload(const Call& call) {
  constexpr std::size_t most_games = 2000;
  const Result<Snapshot> before = call.tournament();
  if (!before) return tl::unexpected(before.error());
  const std::string name = upload_name(call);
  const Registry& registry = (*before)->registry();
  Archive archive(
      {{name}}, {}, [&call](const std::string& /*path*/) { return Input::from_bytes(call.request.body); },
      registry.reading(call.service.reading()));
  std::vector<Problem> warnings;
  for (LogEntry entry; archive.next(entry);) {
    registry.seat(entry);
    if (!entry.readable()) return refusal_in(call.name, entry.errors.front());
    if (entry.index > most_games) return refusal("serve.too-many-games"_msg, {{"most", most_games}});
    warnings.insert(warnings.end(), entry.warnings.begin(), entry.warnings.end());
  }
  const Result<> stored = call.store().write(std::string(logs_folder) + "/" + name, call.request.body);
  const Result<Snapshot> after = stored.and_then([&call] { return call.tournament(); });
  if (!after) return tl::unexpected(after.error());
  Json json = done(call, "serve.stored"_msg, {{"file", call.name}}, warnings);
  json.update({{"name", name}, {"warnings", json["remarks"]}, {"games", uploads_of(**after)[name]}});
  for (const TournamentGame& game : (*after)->games()) {
    if (std::ranges::any_of(game.logs(), [&name](const TournamentGame& log) { return log.file().ends_with(name); }))
      json["remarks"].push_back(fate_of(game, **after, call.texts));
  }
  return json;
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
          {"POST", "uploads/*", post_upload, Access::Arbiter, true},
          {"DELETE", "uploads/*", delete_upload}};
}

}  // namespace qalaa
