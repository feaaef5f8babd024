#include "replay/tournament/cup_sentences.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/codes.h"
#include "replay/formats/notation/spelling.h"
#include "replay/verifier/judge.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/game_texts.h"

namespace qalaa {
namespace {

std::vector<Phrase> quoted_items(const std::vector<std::string>& items, const Texts& texts) {
  std::vector<Phrase> phrases;
  phrases.reserve(items.size());
  for (const std::string& item : items) phrases.push_back(texts.phrase("quoted"_msg, {{"text", item}}));
  return phrases;
}

std::string shell_word(std::string_view text) {
  const bool plain = text.find_first_of(" \t\"'`$&|;<>()[]{}*?!#~\\") == std::string_view::npos;
  std::string word;
  for (const char byte : text) word += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return plain ? word : "'" + word + "'";
}

std::string conflict_text(const Bout& bout, const Texts& texts) {
  const Bout& rival = bout.rivals().front();
  const auto log = [](const Bout& one) { return shell_word(fmt::format("{}@{}", one.file(), one.index())); };
  return texts.say(bout.parts_at() > 0 ? "pending.conflict"_msg : "pending.conflict-in-set-up"_msg,
                   {{"one", title_of(bout, texts)},
                    {"other", title_of(rival, texts)},
                    {"move", bout.parts_at()},
                    {"command", texts.literal(fmt::format("qalaa compare {} {}", log(bout), log(rival)))}});
}

std::vector<Phrase> finding_items(const GameTexts& words) {
  constexpr std::size_t most_findings = 5;
  const std::vector<Finding> findings = judge(words.game(), words.game().rules).findings;
  std::vector<Phrase> items;
  for (const Finding& finding : std::span(findings).first(std::min(most_findings, findings.size()))) {
    items.push_back(words.phrase(is_foul(finding.fault) ? "pending.foul"_msg : "pending.finding"_msg,
                                 {{"code", words.literal(code_of(finding.fault))},
                                  {"place", place_in_game(finding, words)},
                                  {"player", words.player(finding.player)}}));
  }
  if (findings.size() > most_findings) items.push_back({"…"});
  return items;
}

// Those whose score keeps the game from counting.
Players unscored(const Bout& bout, const Game& game) {
  Players players;
  for (const Colour player : game.players()) {
    const std::optional<int>& score = bout.scores[player];
    const bool impossible = bout.status == Status::ImpossibleScore && !game.awarded[player] &&
                            !bout.forfeited.contains(player) && !is_reachable_score(*score, game.rules);
    if (impossible || (!score && (bout.status == Status::UnknownScore || bout.status == Status::Missing)))
      players.push_back(player);
  }
  return players;
}

std::vector<Phrase> score_items(const Bout& bout, const GameTexts& words) {
  const Scores possible = judge(words.game(), words.game().rules).scores;
  std::vector<Phrase> items;
  for (const Colour player : unscored(bout, words.game())) {
    const std::optional<int>& claim = bout.scores[player];
    const Phrase score = claim ? words.word(std::int64_t{*claim}) : words.score(possible[player]);
    items.push_back(bout.unverified && !claim
                        ? words.player(player)
                        : words.phrase("player.scores"_msg, {{"player", words.player(player)}, {"score", score}}));
  }
  return items;
}

std::vector<Phrase> name_items(const Bout& bout, const Cup& cup, const GameTexts& words) {
  std::vector<Phrase> items;
  for (const auto& [name, nearest] : unlisted_names(bout, cup)) {
    items.push_back(words.phrase("pending.unlisted"_msg,
                                 {{"name", name}, {"nearest", words.one_of(quoted_items(nearest, words))}}));
  }
  return items;
}

Phrase names_of(const Game& game, const Texts& texts) {
  std::vector<Phrase> names;
  names.reserve(game.seats.size());
  for (const Seat& seat : game.seats) names.push_back(texts.quote(seat.name));
  return texts.listing(names);
}

bool seats_one_player_twice(const Bout& bout) {
  const auto& players = bout.players.values;
  return std::ranges::any_of(
      players, [&](std::uint32_t player) { return player != Bout::nobody && std::ranges::count(players, player) > 1; });
}

std::vector<Phrase> pending_items(const Bout& bout, const LogEntry& entry, const Cup& cup, const GameTexts& words) {
  switch (bout.status) {
    case Status::Unreadable: return {words.phrase(entry.errors.front().id, entry.errors.front().args)};
    case Status::Illegal: return finding_items(words);
    case Status::UnknownScore:
    case Status::ImpossibleScore: return score_items(bout, words);
    case Status::UnknownPlayer: return name_items(bout, cup, words);
    default: return {names_of(entry.game, words)};
  }
}

}  // namespace

std::string notice_text(const Notice& notice, const Texts& texts) {
  Args args = notice.args;
  args.emplace_back("items", texts.all_of(quoted_items(notice.items, texts)));
  return texts.phrase("notice", notice.code, args).text;
}

Phrase title_of(const Bout& bout, const Texts& texts) {
  if (bout.file().empty()) return texts.quote(bout.id());
  return title_of(LogEntry{bout.file(), bout.index(), {}, {.id = std::string(bout.id())}}, texts);
}

std::vector<std::pair<std::string, std::vector<std::string>>> unlisted_names(const Bout& bout, const Cup& cup) {
  constexpr std::size_t most_suggested = 3;
  std::vector<std::pair<std::string, std::vector<std::string>>> unlisted;
  if (bout.status != Status::UnknownPlayer) return unlisted;
  const TournamentFolder& folder = *cup.folder();
  const PackedGame::Heading heading = bout.heading();
  // Whoever was seated there, and is not in the log under a listed name, is the likeliest.
  PlayerList absent;
  if (const SeatedTable* table = folder.table(heading.id)) {
    for (const std::size_t player : table->players) {
      if (std::ranges::count(bout.players.values, player) == 0) required(absent.add(folder.players.all()[player]));
    }
  }
  for (const Colour colour : heading.players) {
    const std::string_view name = heading.names[colour];
    if (bout.players[colour] != Bout::nobody || name.empty()) continue;
    unlisted.emplace_back(name, (absent.all().empty() ? folder.players : absent).nearest_names(name, most_suggested));
  }
  return unlisted;
}

std::string pending_text(const Bout& bout, const Cup& cup, Language language) {
  const LogEntry entry = bout.entry();
  const GameTexts words(language, entry.game);
  if (bout.status == Status::Conflict) return conflict_text(bout, words);
  if (bout.status == Status::Unfinished && entry.game.moves.empty() && !entry.game.result.empty())
    return words.say("pending.bare-result"_msg);
  if (bout.status == Status::UnknownPlayer && std::ranges::count(entry.game.seats, "", &Seat::name) > 0)
    return words.say("pending.unnamed"_msg);
  Args args{{"items", words.listing(pending_items(bout, entry, cup, words))}};
  if (bout.status == Status::WrongPlayers) {
    if (seats_one_player_twice(bout)) return words.say("pending.one-player-twice"_msg, args);
    args.emplace_back("seated", names_of(*cup.folder()->starting_game(bout.id()), words));
  }
  return words.phrase("pending", code_of(bout.status), args).text;
}

std::vector<std::string> settling_lines(const Bout& bout, const Cup& cup, const Texts& texts) {
  using Type = Decision::Type;
  std::vector<std::string> lines;
  const auto add = [&](Type type, const std::string& subject) {
    lines.push_back(
        fmt::format("{} {}: {}", verb_for(type, texts.language()), subject, texts.say("pending.reason"_msg)));
  };
  const Status status = bout.status;
  const std::string game = reference_to(bout, cup.decisions());
  const bool accepted = std::ranges::count(bout.decisions(), Type::Accept, &Decision::type) > 0;
  const bool acceptable = status == Status::Illegal || status == Status::Unfinished || status == Status::UnknownPlace ||
                          status == Status::NotSeated ||
                          (status == Status::WrongPlayers && !seats_one_player_twice(bout));
  if (acceptable) add(Type::Accept, game);
  for (const auto& [name, nearest] : unlisted_names(bout, cup)) {
    if (std::ranges::count(bout.heading().names.values, nearest[0]) == 0)
      add(Type::Alias, fmt::format("{} = {}", decision_word(name), decision_word(nearest[0])));
  }
  // A table that is simply still playing needs no line for each of its scores.
  if (status != Status::Missing || !bout.decisions().empty()) {
    for (const Colour player : unscored(bout, bout.entry().game))
      add(Type::Score,
          fmt::format("{} {} {}", game, Spelling(texts.language()).player(player), texts.say("pending.points"_msg)));
  }
  // To void by its id would take the sound logs too, or contradict the decision that accepts it.
  if (status == Status::Conflict || bout.shares_id || accepted) {
    for (const Bout::Log& log : bout.logs()) add(Type::Void, cup.decisions().reference_to_log(log.file, log.index));
  } else {
    add(Type::Void, game);
  }
  return lines;
}

}  // namespace qalaa
