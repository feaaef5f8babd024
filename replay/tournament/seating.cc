#include "replay/tournament/seating.h"

#include <algorithm>

#include "replay/core/fit.h"
#include "replay/formats/text/tokens.h"

namespace qalaa {
namespace {

// The one number in a label such as "Round 2".
std::optional<std::size_t> sole_number(std::string_view label) {
  Tokens tokens = tokens_of(label);
  std::erase_if(tokens, [](const Token& token) { return token.type != Token::Type::Number; });
  if (tokens.size() != 1 || tokens[0].number < 1) return std::nullopt;
  return static_cast<std::size_t>(tokens[0].number);
}

class Seater {
 public:
  Seater(const TournamentFolder& folder, const Entrants& entrants, const Aliases& aliases)
      : folder_(folder), entrants_(entrants), aliases_(aliases) {}

  const SeatedTable* table_of(const Game& game) const {
    if (const SeatedTable* table = folder_.table(game.id)) return table;
    const std::optional<std::size_t> round = sole_number(game.round);
    const std::optional<std::size_t> number = sole_number(game.table);
    if (game.id.empty() && round && number) return folder_.table(table_id(*round, *number));
    std::vector<std::size_t> players;
    for (const Seat& seat : game.seats) {
      if (const std::optional<std::size_t> player = listed(seat.name)) players.push_back(*player);
    }
    // An id of the table's own making needs the round and the table beside it to show that it is this game.
    const SeatedTable* table = players.size() == game.seats.size() ? folder_.table_of(std::move(players)) : nullptr;
    if (table == nullptr || round.value_or(table->round) != table->round) return nullptr;
    return game.id.empty() || (round && number == table->number) ? table : nullptr;
  }

  void name_seats(Game& game, const SeatedTable* table) const {
    for (Seat& seat : game.seats) {
      std::optional<std::size_t> player = listed(seat.name);
      if (!player && table != nullptr) player = only_fit(seat.name, *table);
      if (player) seat.name = folder_.name_of(*player);
    }
  }

  // Seats with no name go by their colours, unless the names that the log has show that the players moved about.
  void fill_seats(Game& game, const SeatedTable& table) const {
    const Game seated = folder_.starting_game(table);
    const auto is_as_seated = [&](const Seat& seat) {
      return seat.name.empty() || (seated.seated().contains(seat.colour) && seated.seat(seat.colour).name == seat.name);
    };
    if (!std::ranges::all_of(game.seats, is_as_seated)) return;
    Game smaller = game;
    std::erase_if(smaller.seats, [&](const Seat& seat) {
      return !seated.seated().contains(seat.colour) && seat.hand.empty() && seat.castle.empty();
    });
    if (smaller.seats.size() < game.seats.size() && check_fit(smaller, seated.rules)) game.seats = smaller.seats;
    for (Seat& seat : game.seats) {
      if (seated.seated().contains(seat.colour)) seat.name = seated.seat(seat.colour).name;
    }
  }

 private:
  std::optional<std::size_t> listed(std::string_view name) const {
    return entrants_.with_key(aliases_.player_key(name));
  }

  std::optional<std::size_t> only_fit(std::string_view part, const SeatedTable& table) const {
    const auto fits = [&](std::size_t player) { return is_part_of_name(part, folder_.players.all()[player]); };
    if (std::ranges::count_if(table.players, fits) != 1) return std::nullopt;
    return *std::ranges::find_if(table.players, fits);
  }

  const TournamentFolder& folder_;
  const Entrants& entrants_;
  const Aliases& aliases_;
};

}  // namespace

Entrants::Entrants(const PlayerList& players, const Aliases& aliases) {
  for (std::size_t player = 0; player < players.all().size(); ++player) {
    std::vector<std::string> names = players.all()[player].aliases;
    names.push_back(players.all()[player].name);
    for (const std::string& name : names) {
      const std::size_t first = by_key_.try_emplace(aliases.player_key(name), player).first->second;
      if (first == player) continue;
      clash_ = aliases.renaming(name);
      for (const std::string& other : players.all()[first].aliases)
        clash_ = clash_ != nullptr ? clash_ : aliases.renaming(other);
      if (clash_ == nullptr) clash_ = aliases.renaming(players.all()[first].name);
    }
  }
}

std::optional<std::size_t> Entrants::with_key(const std::string& player_key) const {
  const auto found = by_key_.find(player_key);
  return found == by_key_.end() ? std::nullopt : std::optional(found->second);
}

void seat_entry(LogEntry& entry, const TournamentFolder& folder, const Entrants& entrants, const Aliases& aliases) {
  Game& game = entry.game;
  const Seater seater(folder, entrants, aliases);
  const SeatedTable* table = seater.table_of(game);
  seater.name_seats(game, table);
  if (table != nullptr) {
    game.id = table->id;
    game.round = std::to_string(table->round);
    game.table = std::to_string(table->number);
    seater.fill_seats(game, *table);
  }
  const Rules rules = folder.rules_for(game.seats.size());
  Rules own = game.rules;
  own.set_up.players = Rules{}.set_up.players;
  if (own != Rules{} && game.rules != rules && entry.readable())
    entry.warnings.push_back({"folder.other-rules"_msg, {{"rules", to_string(game.rules)}}, entry.place});
  choose_rules({rules}, entry);
}

}  // namespace qalaa
