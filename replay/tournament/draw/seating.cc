#include "replay/tournament/draw/seating.h"

#include <algorithm>

#include "replay/core/fit.h"
#include "replay/formats/format.h"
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

// Words are joined before they are compared, since عبدالله is as often written عبد الله.
bool has_words(std::string_view wanted, TokenSpan words) {
  if (wanted.empty()) return true;
  const bool is_initial = wanted.front() == initial_mark;
  const std::string_view rest = wanted.substr(is_initial ? 1 : 0);
  for (std::size_t first = 0; first < words.size(); ++first) {
    const std::string& word = words[first].folded;
    const std::size_t letter = is_arabic(word) ? 2 : 1;
    const std::size_t length = is_initial ? letter : word.size();
    if (!word.empty() && rest.starts_with(word.substr(0, length)) &&
        has_words(rest.substr(length), words.subspan(first + 1)))
      return true;
  }
  return false;
}

// Whether the words of `part` are some of those of the name, in their order.
bool is_part_of(std::string_view part, std::string_view name) {
  constexpr std::size_t most_words = 12;
  const std::string wanted = name_key(part);
  const Tokens words = tokens_of(name);
  return !wanted.empty() && has_words(wanted, TokenSpan(words).first(std::min(most_words, words.size())));
}

bool takes_part(std::size_t player, const Round& round) {
  const auto has_player = [player](const std::vector<std::size_t>& some) {
    return std::ranges::count(some, player) > 0;
  };
  return has_player(round.byes) || std::ranges::any_of(round.tables, has_player, &SeatedTable::players);
}

std::optional<std::size_t> player_meant(const std::string& name, const SeatedTable* table, const Draw& draw) {
  const std::optional<std::size_t> listed = draw.player_named(name);
  if (table == nullptr || std::ranges::count(table->players, listed) > 0) return listed;
  const bool is_in_round = listed && takes_part(*listed, draw.rounds()[table->round - 1]);
  const auto fits = [&](std::size_t player) {
    const ListedPlayer& known = draw.players().all()[player];
    // The name of a player of that round stands for somebody else only if they are a namesake, listed as "Name (club)".
    if (is_in_round) return name_key(known.name.substr(0, known.name.rfind(" ("))) == name_key(name);
    const auto has_it = [&name](const std::string& whole) { return is_part_of(name, whole); };
    return has_it(known.name) || has_it(draw.name_of(player)) || std::ranges::any_of(known.aliases, has_it);
  };
  return std::ranges::count_if(table->players, fits) == 1 ? *std::ranges::find_if(table->players, fits) : listed;
}

// Seats with no name go by their colours, unless the names that the log has show that the players moved about.
void fill_seats(Game& game, const Game& seated) {
  const auto is_as_seated = [&](const Seat& seat) {
    return seat.name.empty() || (seated.seated().contains(seat.colour) && seated.seat(seat.colour).name == seat.name);
  };
  if (!std::ranges::all_of(game.seats, is_as_seated)) return;
  if (game.seats.size() > seated.seats.size()) {
    Game smaller = game;
    std::erase_if(smaller.seats, [&](const Seat& seat) {
      return !seated.seated().contains(seat.colour) && seat.hand.empty() && seat.castle.empty();
    });
    if (check_fit(smaller, seated.rules)) game.seats = smaller.seats;
  }
  for (Seat& seat : game.seats) {
    if (seated.seated().contains(seat.colour)) seat.name = seated.seat(seat.colour).name;
  }
}

// A phone takes its names from the seating as it stood when the game began, so a later swap holds for its journal too.
void follow_swaps(Game& game, const SeatedTable& table, const Draw& draw) {
  const auto name_of = [&draw](std::size_t player) { return draw.name_of(player); };
  const auto was_seated = [&](const std::vector<std::size_t>& players) {
    return std::ranges::equal(game.seats, players, {}, &Seat::name, name_of);
  };
  if (std::ranges::none_of(table.before_swaps, was_seated)) return;
  for (std::size_t place = 0; place < game.seats.size(); ++place)
    game.seats[place].name = name_of(table.players[place]);
}

// A log with no names is credited by its id alone, which may have been left from a copy of another table's sheet.
Result<> check_labels(const LogEntry& entry, const SeatedTable& table, const Draw& draw) {
  const Game& game = entry.game;
  const SeatedTable* labelled = draw.table(
      table_id(sole_number(game.round).value_or(table.round), sole_number(game.table).value_or(table.number)));
  const bool has_names =
      !entry.has_borrowed_seats && !std::ranges::all_of(game.seats, &std::string::empty, &Seat::name);
  if (labelled == nullptr || labelled == &table || has_names || !entry.readable()) return {};
  return refusal_in({}, {"folder.two-tables"_msg, {{"id", table.id}, {"other", labelled->id}}}, entry.place);
}

}  // namespace

const SeatedTable* table_of_log(const Game& game, const Draw& draw) {
  if (const SeatedTable* table = draw.table(game.id)) return table;
  const std::optional<std::size_t> round = sole_number(game.round);
  const std::optional<std::size_t> number = sole_number(game.table);
  if (game.id.empty() && round && number) return draw.table(table_id(*round, *number));
  std::vector<std::size_t> players;
  for (const Seat& seat : game.seats) {
    if (const std::optional<std::size_t> player = draw.player_named(seat.name)) players.push_back(*player);
  }
  // An id of the table's own making needs the round and the table beside it to show that it is this game.
  const SeatedTable* table = players.size() == game.seats.size() ? draw.table_of(std::move(players), round) : nullptr;
  if (table == nullptr) return nullptr;
  return game.id.empty() || (round && number == table->number) ? table : nullptr;
}

bool is_of_another_table(const std::string& name, const SeatedTable& table, const Draw& draw) {
  const std::optional<std::size_t> player = player_meant(name, &table, draw);
  return player && std::ranges::count(table.players, *player) == 0 &&
         takes_part(*player, draw.rounds()[table.round - 1]);
}

std::string round_in(std::string_view id) {
  const std::string key = folded_key(id);
  const std::size_t end = key.find_first_not_of("0123456789", 1);
  return key.starts_with('r') && end > 1 && end < key.size() && key[end] == 't' ? key.substr(1, end - 1) : "";
}

void seat_entry(LogEntry& entry, const Draw& draw) {
  Game& game = entry.game;
  const SeatedTable* table = table_of_log(game, draw);
  entry.is_filed_by_players = table != nullptr && game.id.empty() && !sole_number(game.round);
  for (const Seat& called : entry.other_names) {
    if (table != nullptr && is_of_another_table(called.name, *table, draw)) game.seat(called.colour).name = called.name;
  }
  for (Seat& seat : game.seats) {
    if (const std::optional<std::size_t> player = player_meant(seat.name, table, draw))
      seat.name = draw.name_of(*player);
  }
  if (table != nullptr) {
    if (const Result<> clear = check_labels(entry, *table, draw); !clear) entry.errors.push_back(clear.error());
    const Game seated = draw.starting_game(*table);
    for (const auto label : {&Game::id, &Game::round, &Game::table}) game.*label = seated.*label;
    if (is_journal(entry.file)) follow_swaps(game, *table, draw);
    fill_seats(game, seated);
  } else if (const std::optional<std::size_t> round =
                 sole_number(game.round.empty() ? round_in(game.id) : game.round)) {
    game.round = std::to_string(*round);
  }
  const Rules rules = draw.rules_for(game.seats.size());
  Rules own = game.rules;
  own.set_up.players = Rules{}.set_up.players;
  if (own != Rules{} && game.rules != rules && entry.readable())
    entry.warnings.push_back({"folder.other-rules"_msg, {}, entry.place});
  choose_rules({rules}, entry);
}

}  // namespace qalaa
