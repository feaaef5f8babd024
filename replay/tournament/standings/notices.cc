#include "replay/tournament/standings/notices.h"

#include <algorithm>
#include <map>

#include "replay/core/list_of.h"
#include "replay/core/settings.h"
#include "replay/tournament/decisions/digest.h"
#include "replay/tournament/games/copies.h"
#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

// Of each kind; any more are only counted.
constexpr std::size_t most_listed = 50;

// The least and the most that a seat may truly have scored in a game that counts.
std::pair<int, int> score_range(const TournamentGame& game, Colour seat) {
  if (!game.scored_by_claim.contains(seat)) return {*game.scores[seat], *game.scores[seat]};
  const Game played = game.packed().unpacked();
  const PossibleScores possible = judge(played, played.rules).scores[seat];
  return {possible.front(), possible.back()};
}

class Noticer {
 public:
  explicit Noticer(const Tournament& tournament) : tournament_(tournament), roster_(tournament.roster()) {
    for (const TournamentGame& game : tournament.games()) {
      if (is_sound(game.status)) games_.push_back(&game);
    }
  }

  std::vector<Notice> all() {
    const std::vector<Standing>& table = tournament_.table();
    const bool has_list = tournament_.draw() != nullptr;
    files();
    if (!has_list) names();
    duplicates();
    replays();
    if (has_list) same_play();
    // The seating of a tournament keeps a player from counting twice in a round.
    for (const Roster::Player& player : roster_.players()) {
      if (!has_list || tournament_.draw()->rounds().empty()) seatings(player);
    }
    for (const TournamentGame* game : games_) {
      if (game->status == Status::Counted) claims(*game);
      if (game->status == Status::Counted && has_list) other_players(*game);
    }
    unverified();
    ranks(table);
    first_cut(table);
    // A tournament's own rules, byes and missing tables account for these.
    if (!has_list) numbers_of_games(table);
    if (!has_list) rules();
    if (unlisted_ > 0) notices_.push_back({"more", {}, {{"count", unlisted_}}});
    return std::move(notices_);
  }

 private:
  void add(Notice notice) {
    if (++listed_[notice.code] <= most_listed) {
      notices_.push_back(std::move(notice));
    } else {
      ++unlisted_;
    }
  }

  std::string cite(const TournamentGame& game) const { return decision_word(tournament_.reference_to(game)); }
  const std::string& name_of(std::size_t player) const { return tournament_.name_of(player); }

  void files() {
    for (const Problem& warning : tournament_.registry().warnings) add({.code = "file", .warning = warning});
    for (const Decision& decision : tournament_.decisions()) {
      if (moves_a_log(decision) && tournament_.game_under(decision) == nullptr && !tournament_.rounds().empty())
        add({"log-gone", {name_as_handed_in(decision.game)}, {{"number", decision.serial}}});
    }
  }

  void names() {
    std::vector<std::string_view> keys;
    keys.reserve(roster_.players().size());
    for (const Roster::Player& player : roster_.players()) {
      std::vector<std::string> spellings = roster_.spellings_of(keys.size());
      spellings.resize(std::min(spellings.size(), most_listed));
      if (spellings.size() > 1) add({"merged-names", std::move(spellings), {{"name", player.name}}});
      keys.push_back(player.key);
    }
    for (const auto& [one, other] : near_matches(keys)) {
      const auto has_other = [met = other](const TournamentGame* game) {
        return std::ranges::count(game->players.values, met) > 0;
      };
      if (std::ranges::any_of(roster_.players()[one].games, has_other)) continue;
      add({"similar-names",
           {name_of(one), name_of(other)},
           {{"one", decision_word(name_of(one))}, {"other", decision_word(name_of(other))}}});
    }
    const auto unnamed = std::ranges::count_if(games_, [](const TournamentGame* game) {
      const PackedGame::Heading heading = game->heading();
      return std::ranges::any_of(heading.players, [&](Colour colour) { return heading.names[colour].empty(); });
    });
    if (unnamed > 0) add({"unnamed-seats", {}, {{"count", unnamed}}});
  }

  void duplicates() {
    for (const TournamentGame* game : games_) {
      if (game->logs().size() < 2 || game->status == Status::Conflict || game->file().empty()) continue;
      Notice notice{"duplicate", {}, {{"game", cite(*game)}}};
      for (const TournamentGame& log : game->logs()) {
        if (log.status != Status::Void) notice.items.push_back(log.file());
      }
      if (notice.items.size() < 2) continue;
      std::ranges::sort(notice.items);
      notice.items.resize(std::min(notice.items.size(), most_listed));
      add(std::move(notice));
    }
  }

  // A `void` covers every log with that id, even one of a game that was played again.
  void replays() {
    for (const Decision& decision : tournament_.decisions()) {
      const TournamentGame* game = tournament_.game_under(decision);
      if (decision.type != Decision::Type::Void || moves_a_log(decision) || game == nullptr) continue;
      const auto is_new = [&](const TournamentGame& log) {
        return is_sound(log.status) && came_after(decision, log.packed().unpacked());
      };
      if (std::ranges::any_of(game->logs(), is_new))
        add({"void-replayed", {cite(*game)}, {{"number", decision.serial}}});
    }
  }

  // A log with no seats takes those of its table, so one game that is filed under two ids counts for both.
  void same_play() {
    std::unordered_map<std::size_t, const TournamentGame*> first;
    for (const TournamentGame* game : games_) {
      const Game played = game->status == Status::Counted ? game->packed().unpacked() : Game();
      const std::size_t outline = outline_hash(played);
      const TournamentGame* earlier = outline == 0 ? game : first.try_emplace(outline, game).first->second;
      if (earlier != game && first_disagreement(played, earlier->packed().unpacked(), {}).value_or(0) == 0)
        add({"same-play", {cite(*earlier), cite(*game)}});
    }
  }

  void seatings(const Roster::Player& player) {
    std::map<std::string, const TournamentGame*> by_round;
    const TournamentGame* previous = nullptr;
    for (const TournamentGame* game : player.games) {
      const PackedGame::Heading heading = game->heading();
      const auto is_named = [&](Colour colour) {
        return !heading.names[colour].empty() && game->players[colour] != TournamentGame::nobody &&
               &roster_.players()[game->players[colour]] == &player;
      };
      if (game->status == Status::Missing || std::ranges::none_of(heading.players, is_named)) continue;
      if (std::exchange(previous, game) == game) {
        add({"two-seats", {cite(*game)}, {{"name", player.name}}});
      } else if (!heading.round.empty()) {
        const TournamentGame* earlier = by_round.try_emplace(id_key(heading.round), game).first->second;
        const std::string_view event = earlier->heading().event;
        if (earlier != game && (event.empty() || heading.event.empty() || id_key(event) == id_key(heading.event)))
          add({"seated-twice", {cite(*earlier), cite(*game)}, {{"name", player.name}, {"round", heading.round}}});
      }
    }
  }

  // These count as they are, though they are not what the seating says.
  void other_players(const TournamentGame& game) {
    const PackedGame::Heading heading = game.heading();
    for (const TournamentGame& log : game.file().empty() ? game.logs() : std::span<const TournamentGame>()) {
      if (!has_other_players(log, game)) continue;
      Notice notice{"unused-log", {}, {{"game", cite(game)}}};
      for (const Colour seat : log.heading().players) notice.items.emplace_back(log.heading().names[seat]);
      add(std::move(notice));
    }
    const SeatedTable* table = tournament_.draw()->table(heading.id);
    if (table == nullptr || !game.packed().rules().has(Option::Teams)) return;
    const auto place_of = [&](std::size_t seat) {
      return std::ranges::find(table->players, game.players[heading.players[seat]]) - table->players.begin();
    };
    if (place_of(0) % 2 != place_of(2) % 2) add({"other-teams", {cite(game)}});
  }

  void claims(const TournamentGame& game) {
    if (game.tie_unbroken) add({"tie-unbroken", {cite(game)}});
    for (const Colour colour : game.placed_by_claim) {
      const auto [least, most] = score_range(game, colour);
      add({"claim-decides",
           {cite(game)},
           {{"name", name_of(game.players[colour])},
            {"claim", *game.scores[colour]},
            {"least", least},
            {"most", most}}});
    }
  }

  void unverified() {
    Notice notice{"unverified"};
    std::size_t count = 0;
    for (const TournamentGame* game : games_) {
      if (game->status == Status::Counted && game->unverified && !game->unplayed && ++count <= most_listed)
        notice.items.push_back(cite(*game));
    }
    notice.args = {{"count", count}};
    if (count > 0) add(std::move(notice));
  }

  // The least and the most that a player's total score may truly be.
  std::pair<std::int64_t, std::int64_t> total_range(const Standing& row) const {
    std::pair<std::int64_t, std::int64_t> range;
    for (const TournamentGame* game : roster_.players()[row.player].games) {
      for (const Colour colour : all_colours) {
        if (game->status != Status::Counted || game->players[colour] != row.player) continue;
        const auto [least, most] = score_range(*game, colour);
        range = {range.first + least, range.second + most};
      }
    }
    return range;
  }

  // Total score breaks ties in the table, so a claim may decide a rank though it decided no place in its game.
  void ranks(const std::vector<Standing>& table) {
    for (std::size_t first = 0, end = 0; first < table.size() && !table[first].disqualified; first = end) {
      std::vector<std::pair<std::int64_t, std::int64_t>> ranges;
      for (end = first; end < table.size() && table[end].parts == table[first].parts && !table[end].disqualified; ++end)
        ranges.push_back(total_range(table[end]));
      for (std::size_t row = first + 1; row < end; ++row) {
        const auto [least, most] = ranges[row - first - 1];
        const auto [next_least, next_most] = ranges[row - first];
        if (least <= next_most && (least < most || next_least < next_most))
          add({"claim-ranks", {name_of(table[row - 1].player), name_of(table[row].player)}});
      }
    }
  }

  // A result may be corrected after the cut that it led to was seated.
  void first_cut(const std::vector<Standing>& table) {
    const auto round = std::ranges::find_if(tournament_.rounds(), &Round::cut);
    if (round == tournament_.rounds().end()) return;
    std::set<std::size_t> drawn;
    for (const SeatedTable& seated : round->tables)
      std::ranges::copy(seated.before_swaps.empty() ? seated.players : seated.before_swaps.front(),
                        std::inserter(drawn, drawn.end()));
    const auto parts_of = [this](std::size_t player) { return tournament_.row_of(player).parts_before_cut; };
    const std::size_t lowest = std::ranges::min(drawn, {}, parts_of);
    for (const Standing& row : table) {
      if (!drawn.contains(row.player) && !row.disqualified && row.parts_before_cut > parts_of(lowest) &&
          tournament_.draw()->attends(row.player, round->number))
        add({"cut-outdated", {}, {{"out", name_of(row.player)}, {"in", name_of(lowest)}}});
    }
  }

  void numbers_of_games(const std::vector<Standing>& table) {
    if (table.empty()) return;
    const auto [fewest, most] = std::ranges::minmax(table, {}, &Standing::games);
    if (fewest.games == most.games) return;
    add({"unequal-games",
         {},
         {{"fewest", fewest.games},
          {"most", most.games},
          {"one", name_of(fewest.player)},
          {"other", name_of(most.player)}}});
  }

  void rules() {
    if (games_.empty()) return;
    const Rules first = games_.front()->packed().rules();
    const auto differs =
        std::ranges::find_if(games_, [&first](const TournamentGame* game) { return game->packed().rules() != first; });
    if (differs == games_.end()) return;
    Notice notice{"mixed-rules", {}, {{"one", cite(*games_.front())}, {"other", cite(**differs)}}};
    for (const RuleChange& change : changes_between(first, (*differs)->packed().rules()))
      notice.items.emplace_back(change.setting.name);
    if (first.house_rules != (*differs)->packed().rules().house_rules) notice.items.emplace_back("house_rules");
    add(std::move(notice));
  }

  const Tournament& tournament_;
  const Roster& roster_;
  std::vector<const TournamentGame*> games_;
  std::vector<Notice> notices_;
  std::map<std::string_view, std::size_t> listed_;
  std::size_t unlisted_ = 0;
};

}  // namespace

std::vector<Notice> notices_of(const Tournament& tournament) { return Noticer(tournament).all(); }

std::vector<Phrase> quoted_items(const std::vector<std::string>& items, const Texts& texts) {
  return list_of(items, [&texts](const std::string& item) { return texts.phrase("quoted"_msg, {{"text", item}}); });
}

std::string notice_text(const Notice& notice, const Texts& texts) {
  if (notice.warning) return texts.problem(*notice.warning);
  Args args = notice.args;
  args.emplace_back("items", texts.all_of(quoted_items(notice.items, texts)));
  return texts.phrase("notice", notice.code, args).text;
}

}  // namespace qalaa
