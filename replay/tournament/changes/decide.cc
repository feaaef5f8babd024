#include "replay/tournament/changes/decide.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/core/list_of.h"
#include "replay/core/unicode.h"
#include "replay/formats/sheet/vocabulary.h"
#include "replay/formats/text/lines.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/decisions/digest.h"
#include "replay/views/texts.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

Language language_of(const Decision& decision) {
  return is_arabic(decision.text) ? Language::Arabic : Language::English;
}

Result<Decision> checked_line(std::string_view typed) {
  const std::string_view line = trimmed(typed);
  if (line.size() > max_line_bytes / 2 || line.find_first_of("\r\n") != std::string_view::npos ||
      !is_valid_utf8(line) || line.starts_with('#'))
    return refusal("decide.not-one-line"_msg);
  return parse_decision(line);
}

std::size_t start_of(const Decision& decision, const std::string& text) {
  std::size_t start = 0;
  for (std::uint32_t line = 1; line < decision.place.line; ++line) start = text.find('\n', start) + 1;
  return start;
}

// A revoked line stays in the file as a comment.
void comment_out(const Decision& decision, std::string& text) { text.insert(start_of(decision, text), revoked_mark); }

Result<> check_applies(const Decision& decision, const Tournament& after) {
  const TournamentGame* game = after.game_under(decision);
  for (const StaleDecision& stale : game == nullptr ? std::span<const StaleDecision>() : game->sources().stale) {
    if (stale.decision == &decision) return tl::unexpected(stale.problem);
  }
  return {};
}

// A result that names a player of another table is filed under the wrong id, unless a log has the player here too.
Result<> check_players(const Decision& result, const TournamentGame& game, const Tournament& after) {
  for (const auto& [name, points] : scores_in(result)) {
    const std::optional<std::size_t> player = after.draw()->player_named(name);
    const auto has_player = [&](const TournamentGame& log) {
      return std::ranges::any_of(log.heading().names.values,
                                 [&](std::string_view logged) { return after.draw()->player_named(logged) == player; });
    };
    if (!player || after.draw()->table(game.id()) == nullptr || std::ranges::any_of(game.logs(), has_player)) continue;
    for (const SeatedTable& table : after.rounds()[game.round() - 1].tables) {
      if (table.id != game.id() && std::ranges::count(table.players, *player) > 0)
        return refusal("decide.sits-elsewhere"_msg, {{"name", name}, {"game", table.id}});
    }
  }
  return {};
}

// Refuses what is tolerated in a file that somebody edited, but is surely a slip in a new decision.
Result<> check_new(const Decision& decision, const Tournament& after) {
  const Draw& draw = *after.draw();
  const TournamentGame* game = after.game_under(decision);
  if (!decision.game.empty() && game == nullptr) return refusal("decision.no-such-log"_msg, {{"name", decision.game}});
  if (Result<> applies = check_applies(decision, after); !applies) return applies;
  if (decision.type == Type::Outcome) return check_players(decision, *game, after);
  if (decision.type == Type::Refile && draw.table(decision.same_as) == nullptr)
    return refusal("decision.not-seated"_msg, {{"name", decision.same_as}});
  if (decision.type == Type::Swap && std::cmp_greater(decision.number, draw.rounds().size()))
    return refusal("pair.no-such-round"_msg, {{"round", decision.number}, {"stored", draw.rounds().size()}});
  if (decision.type == Type::Rename) return PlayerList().add({decision.same_as});
  // Said twice, these would count twice. Who is here may well repeat an earlier decision.
  const bool may_repeat =
      decision.type == Type::Withdraw || decision.type == Type::Return || decision.type == Type::Absent;
  for (const Decision& earlier : after.decisions()) {
    if (earlier.serial < decision.serial && earlier.text == decision.text && earlier.reason == decision.reason &&
        !may_repeat)
      return refusal(ProblemKind::Conflict, "decide.already"_msg, {{"number", earlier.serial}});
  }
  return {};
}

// A result's colours mean the game's seats as the arbiter saw them. Where those are not the seating's, the stored line
// has the names, since no later log may change it.
std::string with_players_named(const std::string& line, const Tournament& tournament) {
  const Result<Decision> result = checked_line(line);
  if (!result || result->type != Type::Outcome) return line;
  const TournamentGame* game = tournament.find(result->game);
  const SeatedTable* table = tournament.draw()->table(result->game);
  if (game == nullptr || table == nullptr || !has_trusted_seats(*game)) return line;
  const Game played = game->recorded();
  const Game seated = tournament.draw()->starting_game(*table);
  if (std::ranges::equal(played.seats, seated.seats, {}, &Seat::name, &Seat::name) &&
      played.seating() == seated.seating())
    return line;
  Json fields{{"type", code_of(Type::Outcome)}, {"game", result->game}};
  for (const auto& [player, points] : scores_in(*result)) {
    const std::optional<Colour> seat = tournament.registry().seat_of(player, played);
    fields["scores"].push_back({{"player", seat ? played.seat(*seat).name : player}, {"points", points}});
  }
  return decision_line(fields, result->reason, language_of(*result)).value_or(line);
}

RecordDigest digest_of_its_log(const Decision& decision, const TournamentGame& game, const Registry& registry) {
  RecordDigest own;
  std::vector<RecordDigest> all;
  for (const TournamentGame& log : game.logs()) {
    all.push_back(log_digest(decision, log.entry()));
    if (std::ranges::count(registry.decisions.naming_log(log.file(), log.index()), &decision) > 0) own = all.back();
  }
  // With a detail that no log has, it cannot pass to a twin when its own log is removed.
  if (std::ranges::count(all, own) > 1) own.details.emplace_back("0");
  return own;
}

// The decision with what binds it to the record, or to the round, that it is made in.
Decision bound(const Decision& decision, const Tournament& tournament) {
  Decision stored = decision;
  stored.made_in_round = tournament.rounds().size();
  const TournamentGame* game = tournament.game_under(decision);
  if (game == nullptr) return stored;
  if (moves_a_log(decision)) {
    stored.digest = digest_of_its_log(decision, *game, tournament.registry());
  } else if (decision.type == Type::Void) {
    stored.digest =
        void_digest(list_of(game->logs(), [](const TournamentGame& log) { return log.packed().unpacked(); }));
  } else {
    stored.digest = record_digest(decision, game->recorded(), tournament.registry());
  }
  return stored;
}

// A decision on the game as it now is takes the place of the stale ones of its kind, or of all if it settles the game.
std::vector<const Decision*> replaced_by(const Decision& decision, const Decided& decided) {
  std::vector<const Decision*> replaced;
  const TournamentGame* game = decided.after->game_under(decision);
  for (const Decision* one : game == nullptr ? std::vector<const Decision*>() : game->all_decisions()) {
    const Decision& old = *one;
    // Under a `result` no record is left to be stale against.
    const Decision* before = decided.before ? decided.before->registry().decisions.numbered(old.serial) : nullptr;
    const bool was_stale = decision.type == Type::Outcome && before != nullptr && decided.before->is_stale(*before);
    if (!was_stale && !decided.after->is_stale(old)) continue;
    const bool is_alike = old.type == decision.type && name_key(old.player) == name_key(decision.player) &&
                          moves_a_log(old) == moves_a_log(decision);
    if (&old != &decision && (is_alike || (settles(decision) && !moves_a_log(decision)))) replaced.push_back(&old);
  }
  return replaced;
}

// A `rename` that is revoked leaves its name as an alias, if other decisions call the player by it.
std::optional<std::string> alias_left_by(const Decision& revoked, const Decisions& standing) {
  const std::string key = name_key(revoked.same_as);
  const auto uses_it = [&](const Decision& other) {
    return &other != &revoked &&
           (name_key(other.player).find(key) != std::string::npos || name_key(other.same_as) == key);
  };
  if (revoked.type != Type::Rename || key == name_key(revoked.player) || std::ranges::none_of(standing.all(), uses_it))
    return std::nullopt;
  const Json fields{{"type", code_of(Type::Alias)}, {"player", revoked.same_as}, {"other", revoked.player}};
  return decision_line(fields, revoked.reason, language_of(revoked)).value_or("");
}

// Makes the tournament with the lines added to the file's own, each bound as its decision in `marks` is.
Result<> suppose(TournamentFolder& folder, const std::string& own, const std::vector<std::string>& lines,
                 const std::vector<Decision>& marks, Decided& decided) {
  decided.text = own;
  for (std::size_t place = 0; place < lines.size(); ++place) decided.text += stored_line(lines[place], marks[place]);
  Result<Snapshot> after = folder.supposing(decided.text);
  if (!after) {
    // A new line is not in the file, so its place there would mislead.
    Problem& problem = after.error();
    if (problem.file.ends_with(decisions_file) && std::cmp_greater(problem.place.line, std::ranges::count(own, '\n')))
      problem = {.id = problem.id, .args = problem.args, .kind = problem.kind};
    return tl::unexpected(problem);
  }
  decided.after = std::move(*after);
  decided.added.clear();
  for (const Decision& decision : std::span(decided.after->decisions()).last(lines.size()))
    decided.added.push_back(&decision);
  return {};
}

// The lines are tried unbound first, since what binds them depends on the games that they turn out to name.
Result<> add_lines(TournamentFolder& folder, std::string own, const std::vector<std::string>& lines, Decided& decided) {
  std::vector<Decision> marks(lines.size());
  Result<> made = suppose(folder, own, lines, marks, decided);
  if (!made || lines.empty()) return made;
  std::vector<const Decision*> replaced;
  for (std::size_t place = 0; place < lines.size(); ++place) {
    if (made = check_applies(*decided.added[place], *decided.after); !made) return made;
    replaced = joined(replaced, replaced_by(*decided.added[place], decided));
    marks[place] = bound(*decided.added[place], *decided.after);
  }
  std::erase_if(replaced, [&](const Decision* old) { return std::ranges::count(decided.added, old) > 0; });
  for (const Decision* old : replaced) comment_out(decided.revoked.emplace_back(*old), own);
  made = suppose(folder, own, lines, marks, decided);
  for (const Decision* decision : decided.added)
    made = made.and_then([&] { return check_new(*decision, *decided.after); });
  return made;
}

// A `swap`, made or taken back, may bring a table's players together in another round.
std::vector<std::string> refilings_for(const Decided& decided) {
  if (!decided.before || (decided.added.empty() && decided.revoked.empty())) return {};
  const Draw& draw = *decided.after->draw();
  const Language language = language_of(decided.added.empty() ? decided.revoked.front() : *decided.added.front());
  return refiling_lines(*decided.before, language, [&draw](const SeatedTable& table) {
    return draw.table_of(table.players) == nullptr && draw.table_of(table.players, table.round) != nullptr;
  });
}

// All that a decision can change, but for the table's figures.
std::string state_of(const Tournament& tournament, std::span<const std::size_t> rounds) {
  std::string state;
  for (const TournamentGame& game : tournament.games())
    state += fmt::format("{} {} {};", code_of(game.status), game.is_settled(), game.packed().bytes());
  for (const Standing& row : tournament.table()) {
    state += fmt::format("{} {};", tournament.name_of(row.player), row.byes);
    for (const std::size_t round : rounds) state += code_of(tournament.draw()->presence(row.player, round));
  }
  return state;
}

std::optional<Problem> seat_kept_by(const Decision& decision, const Tournament& tournament) {
  const Type type = decision.type;
  if (type != Type::Withdraw && type != Type::Absent && type != Type::Disqualify) return std::nullopt;
  const Standing& row = tournament.row_of(*tournament.roster().player_named(decision.player));
  for (const RoundRecord& record : row.rounds) {
    const TournamentGame* game = tournament.find(table_id(record.round, record.table));
    if (game != nullptr && game->status == Status::Missing &&
        tournament.draw()->presence(row.player, record.round) != Presence::Here)
      return Problem{"decide.still-seated"_msg, {{"name", tournament.name_of(row.player)}, {"round", record.round}}};
  }
  return std::nullopt;
}

// What a sound decision does that a slip in it would do too.
std::optional<Problem> surprise_in(const Decision& decision, const Tournament& tournament) {
  const TournamentGame* game = tournament.game_under(decision);
  const Draw& draw = *tournament.draw();
  if (decision.type == Type::Score) return odd_score_in(decision, game->packed().rules());
  if (decision.type == Type::Penalty || decision.type == Type::Bonus) {
    const Standing& row = tournament.row_of(*tournament.roster().player_named(decision.player));
    if (row.cut != 0 && tournament.rounds().back().cut != 0) return Problem{"decide.after-cut"_msg};
  }
  const auto game_played_by = [&](std::size_t player) {
    const std::vector<RoundRecord>& rounds = tournament.row_of(player).rounds;
    const auto record = std::ranges::find(rounds, static_cast<std::size_t>(decision.number), &RoundRecord::round);
    return record == rounds.end() ? nullptr : record->game;
  };
  if (decision.type == Type::Absent || decision.type == Type::Withdraw) {
    const Args round{{"round", decision.number}};
    if (game_played_by(*draw.player_named(decision.player)) != nullptr)
      return Problem{"decide.played-already"_msg, round};
    if (std::cmp_greater(decision.number, std::max(draw.settings().rounds, draw.rounds().size()) + 1))
      return Problem{"decide.far-round"_msg, round};
  }
  if (decision.type != Type::Swap) return seat_kept_by(decision, tournament);
  auto [one, other] = *draw.players_of(decision);
  if (game_played_by(one) == game_played_by(other)) return std::nullopt;
  if (game_played_by(one) == nullptr) std::swap(one, other);
  return Problem{"decide.swap-counted"_msg, {{"name", draw.name_of(one)}, {"game", game_played_by(one)->id()}}};
}

}  // namespace

std::optional<Problem> odd_score_in(const Decision& decision, const Rules& rules) {
  if (decision.type != Type::Score || decision.number == Decision::unknown_score ||
      is_reachable_score(static_cast<int>(decision.number), rules))
    return std::nullopt;
  return Problem{"decide.odd-score"_msg, {{"score", decision.number}}};
}

std::vector<Decided::Change> Decided::changes() const {
  std::vector<Change> found;
  if (!before || before->table().size() != after->table().size()) return found;
  for (const Standing& row : after->table()) {
    const Standing& earlier = before->row_of(row.player);
    if (static_cast<const Totals&>(row) != earlier) found.push_back({&earlier, &row});
  }
  return found;
}

std::vector<const TournamentGame*> Decided::games() const {
  std::vector<const TournamentGame*> found;
  const auto add = [&found](const TournamentGame* game) {
    if (game != nullptr && std::ranges::count(found, game) == 0) found.push_back(game);
  };
  for (const Decision* decision : added) add(after->game_under(*decision));
  for (const Decision& decision : revoked) {
    const Decision* old = before ? before->registry().decisions.numbered(decision.serial) : nullptr;
    const TournamentGame* game = old == nullptr ? nullptr : before->game_under(*old);
    if (game != nullptr && !game->id().empty()) add(after->find(game->id()));
  }
  return found;
}

std::vector<Problem> Decided::remarks() const {
  std::vector<Problem> found;
  std::vector<std::size_t> rounds{after->rounds().size() + 1};
  for (const Decision* decision : added) {
    if (const std::optional<Problem> surprise = surprise_in(*decision, *after)) found.push_back(*surprise);
    const Type type = decision->type;
    if (type == Type::Withdraw || type == Type::Absent || type == Type::Return)
      rounds.push_back(static_cast<std::size_t>(decision->number));
  }
  if (added.empty() || !before || !changes().empty() || state_of(*before, rounds) != state_of(*after, rounds))
    return found;
  found.push_back({added[0]->type == Type::Alias ? "decide.alias-unused"_msg : "decide.changes-nothing"_msg});
  return found;
}

std::vector<std::string> refiling_lines(const Tournament& tournament, Language language,
                                        const std::function<bool(const SeatedTable&)>& meets_again) {
  std::vector<std::string> lines;
  for (const TournamentGame& game : tournament.games()) {
    for (const TournamentGame& log : game.logs()) {
      if (!log.is_filed_by_players || !meets_again(*tournament.draw()->table(log.id()))) continue;
      const Json fields{{"type", code_of(Type::Refile)},
                        {"game", tournament.registry().log_name(log.file(), log.index())},
                        {"other", log.id()}};
      lines.push_back(decision_line(fields, Texts(language).say("decide.met-again"_msg), language).value_or(""));
    }
  }
  return lines;
}

Result<Decided> try_decisions(TournamentFolder& folder, const DecisionChanges& changes) {
  Decided decided{.before = folder.current().value_or(nullptr)};
  Result<std::string> text = folder.decisions_text();
  if (!text) return tl::unexpected(text.error());
  std::vector<std::string> lines = changes.lines;
  for (const std::size_t serial : changes.revoked) {
    // The line is found in the text alone, so that a mistake elsewhere does not keep it from being taken back.
    std::vector<Problem> ignored;
    const Decisions standing(*text, "", ignored);
    const Decision* decision = standing.numbered(serial);
    if (decision == nullptr) return refusal(ProblemKind::Missing, "decide.no-such-number"_msg, {{"number", serial}});
    comment_out(decided.revoked.emplace_back(*decision), *text);
    if (std::optional<std::string> alias = alias_left_by(*decision, standing)) lines.push_back(std::move(*alias));
  }
  for (std::string& line : lines) {
    line = with_whole_reason(line);
    if (decided.before) line = with_players_named(line, *decided.before);
    if (const Result<Decision> parsed = checked_line(line); !parsed) return tl::unexpected(parsed.error());
  }
  Decided tried = decided;
  if (const Result<> added = add_lines(folder, *text, lines, tried); !added) return tl::unexpected(added.error());
  const std::vector<std::string> refilings = refilings_for(tried);
  if (refilings.empty()) return tried;
  lines.insert(lines.end(), refilings.begin(), refilings.end());
  return add_lines(folder, *text, lines, decided).map([&] { return std::move(decided); });
}

std::string decided_before(std::size_t round, std::string text, const Tournament& tournament) {
  for (Decision decision : tournament.decisions()) {
    if (!decision.game.empty() || (was_checked(decision) && decision.made_in_round < round)) continue;
    decision.made_in_round = std::min(tournament.draw()->round_of(decision), round - 1);
    const std::size_t start = start_of(decision, text);
    text.replace(start, decision.place.text.size() + 1, stored_line(decision.place.text, decision));
  }
  return text;
}

Result<Decided> decide(TournamentFolder& folder, const DecisionChanges& changes) {
  const Result<Store::Lock> lock = folder.store().lock_writers();
  Result<Decided> decided = lock.and_then([&](const auto&) { return try_decisions(folder, changes); });
  if (!decided) return decided;
  return folder.store().write(decisions_file, decided->text).map([&] { return std::move(*decided); });
}

}  // namespace qalaa
