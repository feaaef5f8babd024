#include "replay/tournament/shown/sentences.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/codes.h"
#include "replay/core/list_of.h"
#include "replay/formats/format.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/tournament/standings/notices.h"
#include "replay/verifier/judge.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/game_texts.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {
namespace {

using Type = Decision::Type;

std::string shell_word(std::string_view text) {
  const bool plain = text.find_first_of(" \t\"'`$&|;<>()[]{}*?!#~\\") == std::string_view::npos;
  std::string word;
  for (const char byte : text) word += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return plain ? word : "'" + word + "'";
}

std::string conflict_text(const TournamentGame& played, const Texts& texts, Medium medium) {
  const TournamentGame::Sources& sources = played.sources();
  const TournamentGame& rival = sources.logs[sources.rival];
  const auto log = [](const TournamentGame& one) { return shell_word(fmt::format("{}@{}", one.file(), one.index())); };
  const Args logs{{"one", title_of(played, texts)},
                  {"other", title_of(rival, texts)},
                  {"command", texts.literal(fmt::format("qalaa compare {} {}", log(played), log(rival)))}};
  return sentences({texts.say(sources.parts_at > 0 ? "pending.conflict"_msg : "pending.conflict-in-set-up"_msg,
                              {{"move", sources.parts_at}}),
                    medium == Medium::Terminal ? texts.say("pending.conflict-logs"_msg, logs) : ""});
}

std::string stale_text(const TournamentGame& played, const Texts& texts, Medium medium) {
  const StaleDecision& stale = played.sources().stale.front();
  const Args args{{"number", stale.decision->serial},
                  {"line", stale.decision->place.line},
                  {"decision", Phrase{decision_sentence(*stale.decision, texts)}},
                  {"why", texts.phrase(stale.problem.id, stale.problem.args)},
                  {"flag", texts.literal(fmt::format("qalaa decide --revoke {}", stale.decision->serial))}};
  return sentences({texts.say("pending.stale-decision"_msg, args),
                    medium == Medium::Terminal ? texts.say("pending.how-to-revoke"_msg, args) : ""});
}

std::vector<Phrase> finding_items(const GameTexts& words, Medium medium) {
  constexpr std::size_t most_findings = 5;
  const std::vector<Finding> findings = judge(words.game(), words.game().rules).findings;
  std::vector<Phrase> items;
  for (const Finding& finding : std::span(findings).first(std::min(most_findings, findings.size()))) {
    const std::string_view code = code_of(finding.fault);
    // The codes are English words, which only an English terminal shows.
    const bool by_code = medium == Medium::Terminal && words.language() == Language::English;
    items.push_back(words.phrase(is_foul(finding.fault) ? "pending.foul"_msg : "pending.finding"_msg,
                                 {{"code", by_code ? words.literal(code) : words.phrase("fault", code)},
                                  {"place", place_in_game(finding, words)},
                                  {"player", words.player(finding.player)}}));
  }
  if (findings.size() > most_findings) items.push_back({"…"});
  return items;
}

// Those whose score keeps the game from counting.
Players unscored(const TournamentGame& played, const Game& game) {
  Players players;
  for (const Colour player : game.players()) {
    const std::optional<int>& score = played.scores[player];
    const bool impossible = played.status == Status::ImpossibleScore && !game.awarded[player] &&
                            !played.forfeited.contains(player) && !is_reachable_score(*score, game.rules);
    if (impossible || (!score && (played.status == Status::UnknownScore || played.status == Status::Missing)))
      players.push_back(player);
  }
  return players;
}

std::vector<Phrase> score_items(const TournamentGame& played, const GameTexts& words) {
  const Scores possible = judge(words.game(), words.game().rules).scores;
  std::vector<Phrase> items;
  for (const Colour player : unscored(played, words.game())) {
    const std::optional<int>& claim = played.scores[player];
    const Phrase score = claim ? words.word(std::int64_t{*claim}) : words.score(possible[player]);
    items.push_back(played.unverified && !claim
                        ? words.player(player)
                        : words.phrase("player.scores"_msg, {{"player", words.player(player)}, {"score", score}}));
  }
  return items;
}

std::vector<Phrase> name_items(const TournamentGame& played, const Tournament& tournament, const GameTexts& words) {
  std::vector<Phrase> items;
  for (const auto& [name, nearest] : unlisted_names(played, tournament)) {
    items.push_back(words.phrase("pending.unlisted"_msg,
                                 {{"name", name}, {"nearest", words.one_of(quoted_items(nearest, words))}}));
  }
  return items;
}

Phrase names_of(const Game& game, const Texts& texts) {
  return texts.listing(list_of(game.seats, [&texts](const Seat& seat) { return texts.quote(seat.name); }));
}

bool seats_one_player_twice(const TournamentGame& played) {
  const auto& players = played.players.values;
  return std::ranges::any_of(players, [&](std::uint32_t player) {
    return player != TournamentGame::nobody && std::ranges::count(players, player) > 1;
  });
}

Phrase first_error(const LogEntry& entry, const Texts& texts) {
  Problem problem = entry.errors.front();
  problem.file = without_folder(entry.file);
  problem.place.text.clear();
  return {texts.problem(problem)};
}

std::vector<Phrase> pending_items(const TournamentGame& played, const LogEntry& entry, const Tournament& tournament,
                                  const GameTexts& words, Medium medium) {
  switch (played.status) {
    case Status::Unreadable: return {first_error(entry, words)};
    case Status::Illegal: return finding_items(words, medium);
    case Status::UnknownScore:
    case Status::ImpossibleScore: return score_items(played, words);
    case Status::UnknownPlayer: return name_items(played, tournament, words);
    default: return {names_of(entry.game, words)};
  }
}

// The table at which just these players were seated, if the log is filed under another id.
std::optional<std::string> table_meant(const TournamentGame& played, const Tournament& tournament) {
  if (played.status != Status::WrongPlayers && played.status != Status::NotSeated) return std::nullopt;
  std::vector<std::size_t> players;
  for (const Colour seat : played.heading().players) players.push_back(played.players[seat]);
  const SeatedTable* table = tournament.draw()->table_of(std::move(players));
  return table == nullptr || played.file().empty() ? std::nullopt : std::optional(table->id);
}

// A decision's move or scores, with each keyword of the other language in this one.
std::string in_language(const std::string& words, Language language) {
  std::string text;
  std::size_t done = 0;
  for (const Token& token : tokens_of(words)) {
    const std::optional<Meaning> meaning = token.type == Token::Type::Word ? sole_keyword({&token, 1}) : std::nullopt;
    // Arabic has no word for "his".
    if (!meaning || meaning == Meaning(Word::Own) || token.begin < done ||
        is_arabic(token.folded) == (language == Language::Arabic))
      continue;
    const auto* colour = std::get_if<Colour>(&*meaning);
    text += words.substr(done, token.begin - done);
    text += colour != nullptr ? Spelling(language).player(*colour) : Spelling(language).word(*meaning);
    done = token.end;
  }
  return text + words.substr(done);
}

}  // namespace

bool may_go_on(const TournamentGame& played) {
  return is_pending(played.status) && !played.finished &&
         std::ranges::any_of(played.logs(), is_journal, &TournamentGame::file);
}

bool is_in_play(const TournamentGame& played) {
  const bool goes_on = played.status == Status::Unfinished || played.status == Status::Illegal;
  return goes_on && !played.finished && is_journal(played.file());
}

std::string outcome_text(const TournamentGame& played, const Tournament& tournament, Language language) {
  const Texts texts(language);
  if (played.status == Status::Void) return texts.say("outcome.void"_msg);
  if (played.status == Status::Missing) return texts.say("outcome.missing"_msg);
  if (played.status != Status::Counted)
    return texts.say(is_in_play(played) ? "outcome.playing"_msg : "outcome.pending"_msg);
  if (played.unplayed) return texts.say("outcome.unplayed"_msg);
  std::vector<Phrase> names;
  for (const Colour seat : played.heading().players) {
    if (played.winners.contains(seat)) names.push_back(texts.quote(tournament.name_of(played.players[seat])));
  }
  return sentences({names.empty() ? "" : winners_sentence(names, played.packed().rules(), texts),
                    played.unverified ? texts.say("outcome.unverified"_msg) : ""});
}

Phrase title_of(const TournamentGame& played, const Texts& texts) {
  if (played.file().empty()) return texts.quote(played.id());
  return title_of(LogEntry{played.file(), played.index(), {}, {.id = std::string(played.id())}}, texts);
}

std::vector<std::pair<std::string, std::vector<std::string>>> unlisted_names(const TournamentGame& played,
                                                                             const Tournament& tournament) {
  constexpr std::size_t most_suggested = 3;
  std::vector<std::pair<std::string, std::vector<std::string>>> unlisted;
  if (played.status != Status::UnknownPlayer) return unlisted;
  const Draw& draw = *tournament.draw();
  const PackedGame::Heading heading = played.heading();
  // Whoever was seated there, and is not in the log under a listed name, is the likeliest.
  PlayerList absent;
  if (const SeatedTable* table = draw.table(heading.id)) {
    for (const std::size_t player : table->players) {
      if (std::ranges::count(played.players.values, player) == 0) absent.add({draw.name_of(player)});
    }
  }
  for (const Colour colour : heading.players) {
    const std::string_view name = heading.names[colour];
    if (played.players[colour] != TournamentGame::nobody || name.empty()) continue;
    unlisted.emplace_back(name, (absent.all().empty() ? draw.players() : absent).nearest_names(name, most_suggested));
  }
  return unlisted;
}

std::string pending_text(const TournamentGame& played, const Tournament& tournament, Language language, Medium medium) {
  const LogEntry entry = played.entry();
  const GameTexts words(language, entry.game);
  if (played.status == Status::Conflict) return conflict_text(played, words, medium);
  if (played.status == Status::StaleDecision) return stale_text(played, words, medium);
  if (played.status == Status::Unfinished && played.bare)
    return words.say("pending.bare-result"_msg, {{"scores", words.claims()}});
  if (played.status == Status::UnknownPlayer && std::ranges::count(entry.game.seats, "", &Seat::name) > 0)
    return words.say("pending.unnamed"_msg);
  Args args{{"items", words.listing(pending_items(played, entry, tournament, words, medium))}};
  if (played.status == Status::WrongPlayers) {
    if (seats_one_player_twice(played)) return words.say("pending.one-player-twice"_msg, args);
    if (is_settled(entry)) return words.say("pending.second-game"_msg, args);
    const Draw& draw = *tournament.draw();
    args.emplace_back("seated", names_of(draw.starting_game(*draw.table(played.id())), words));
  }
  return words.phrase("pending", code_of(played.status), args).text;
}

std::vector<Json> ways_to_settle(const TournamentGame& played, const Tournament& tournament, Language language) {
  std::vector<Json> ways;
  const std::string game = tournament.reference_to(played);
  const auto add = [&ways](Type type, Json fields) {
    fields["type"] = code_of(type);
    ways.push_back(std::move(fields));
  };
  const Status status = played.status;
  const LogEntry entry = played.entry();
  const bool accepted = has_decision(entry, Type::Accept);
  if (!accepted && (status == Status::Illegal || status == Status::Unfinished || status == Status::UnknownPlace ||
                    status == Status::NotSeated || (status == Status::StaleDecision && !played.file().empty()) ||
                    (status == Status::WrongPlayers && !seats_one_player_twice(played))))
    add(Type::Accept, {{"game", game}});
  if (const std::optional<std::string> table = table_meant(played, tournament))
    add(Type::Refile, {{"game", tournament.registry().log_name(played.file(), played.index())}, {"other", *table}});
  for (const auto& [name, nearest] : unlisted_names(played, tournament)) {
    const bool is_likely = tournament.draw()->table(played.id()) != nullptr || may_stand_for(name, nearest[0]);
    if (is_likely && std::ranges::count(played.heading().names.values, nearest[0]) == 0)
      add(Type::Alias, {{"player", name}, {"other", nearest[0]}});
  }
  // A table that is simply still playing needs no line for each of its scores.
  if (status != Status::Missing || !played.sources().decisions.empty()) {
    for (const Colour player : unscored(played, entry.game))
      add(Type::Score, {{"game", game}, {"player", Spelling(language).player(player)}, {"number", nullptr}});
  }
  // To void by its id would take the sound logs too, or contradict the decision that accepts it.
  if (status != Status::Conflict && !played.shares_id && !accepted) {
    if (status != Status::StaleDecision || played.round() != 0 || !played.logs().empty())
      add(Type::Void, {{"game", game}});
    return ways;
  }
  for (const TournamentGame& log : played.logs()) {
    if (log.status != Status::Void)
      add(Type::Void, {{"game", tournament.registry().log_name(log.file(), log.index())}});
  }
  return ways;
}

std::vector<std::string> settling_lines(const TournamentGame& played, const Tournament& tournament,
                                        const Texts& texts) {
  std::vector<std::string> lines;
  for (Json& way : ways_to_settle(played, tournament, texts.language())) {
    if (way.contains("number")) way["number"] = texts.say("pending.points"_msg);
    lines.push_back(decision_line(way, texts.say("pending.reason"_msg), texts.language()).value_or(""));
  }
  return lines;
}

Decision as_shown(Decision decision, const Tournament& tournament) {
  const Registry& registry = tournament.registry();
  const Decision* standing = registry.decisions.numbered(decision.serial);
  const TournamentGame* game = standing == nullptr ? nullptr : tournament.game_under(*standing);
  std::optional<std::size_t> player = tournament.roster().player_named(decision.player);
  if (game != nullptr && !moves_a_log(decision)) {
    decision.game = game->id();
    const std::optional<Colour> seat =
        decision.player.empty() ? std::nullopt : registry.seat_of(decision.player, game->recorded());
    if (seat && game->players[*seat] != TournamentGame::nobody) player = game->players[*seat];
  }
  if (decision.type == Type::Swap && registry.draw) {
    if (const auto both = registry.draw->players_of(decision)) {
      player = both->first;
      decision.same_as = tournament.name_of(both->second);
    }
  }
  if (player && !decision.player.empty() && decision.type != Type::Alias && decision.type != Type::Rename)
    decision.player = tournament.name_of(*player);
  return decision;
}

std::string decision_sentence(const Decision& decision, const Texts& texts, Audience audience) {
  const bool is_points = decision.type == Type::Penalty || decision.type == Type::Bonus;
  const std::string_view log = decision.game;
  const Args args{
      {"game", moves_a_log(decision) ? name_as_handed_in(log.substr(0, log.size() - (log.ends_with("@1") ? 2 : 0)))
                                     : decision.game},
      {"player", decision.player},
      {"other", decision.same_as},
      {"number", texts.literal(is_points ? points_text(decision.number) : std::to_string(decision.number))},
  };
  if (decision.type == Type::Void && moves_a_log(decision)) return texts.say("decided.set-aside"_msg, args);
  if (decision.type == Type::Score && decision.number == Decision::unknown_score)
    return texts.say("decided.no-claim"_msg, args);
  const bool shows_move = audience == Audience::Arbiter && !decision.move.empty();
  const std::string sentence = texts.phrase("decided", code_of(decision.type), args).text;
  if (shows_move && decision.type == Type::Outcome) {
    std::vector<Phrase> scores;
    for (const auto& [player, points] : scores_in(decision))
      scores.push_back(texts.quote(fmt::format("{} {}", in_language(player, texts.language()), points)));
    return texts.say("decided.with-scores"_msg, {{"decision", Phrase{sentence}}, {"scores", texts.listing(scores)}});
  }
  return shows_move ? texts.say("decided.with-words"_msg, {{"decision", Phrase{sentence}},
                                                           {"words", in_language(decision.move, texts.language())}})
                    : sentence;
}

}  // namespace qalaa
