#include "replay/tournament/files/players_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "replay/core/unicode.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"
#include "replay/tournament/files/text_file.h"

namespace qalaa {
namespace {

using Rows = std::span<const Row>;

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  const std::string key = folded_key(text);
  return std::ranges::any_of(words, [&key](std::string_view word) { return folded_key(word) == key; });
}

struct ListColumns {
  std::optional<std::size_t> name{};
  std::optional<std::size_t> surname{};
  std::optional<std::size_t> club{};
  std::optional<std::size_t> aliases{};
};

ListColumns columns_named_in(const Row& row) {
  ListColumns columns;
  std::optional<std::size_t> player;  // Beside a column of names, this one may hold numbers.
  for (const Cell& cell : row.cells) {
    const auto take = [&cell](std::optional<std::size_t>& column, std::initializer_list<std::string_view> words) {
      if (!column && is_one_of(cell.text, words)) column = cell.column;
    };
    take(columns.name,
         {"name", "names", "full name", "first name", "your name", "player name", "player names", "اسم", "الاسم",
          "الأسماء", "الاسم الكامل", "الاسم الثلاثي", "الاسم الأول", "اسم اللاعب", "أسماء اللاعبين", "اسم المشارك"});
    take(player, {"player", "players", "participant", "participants", "لاعب", "اللاعب", "اللاعبة", "اللاعبون",
                  "اللاعبين", "اللاعبات", "المشارك", "المشاركون", "المشاركين"});
    take(columns.surname, {"surname", "last name", "family name", "اسم العائلة", "العائلة", "الاسم الأخير"});
    take(columns.club, {"club", "clubs", "club name", "team", "نادي", "النادي", "اسم النادي", "فريق", "الفريق"});
    take(columns.aliases, {"aliases", "alias", "other names", "nickname", "nicknames", "أسماء أخرى", "الأسماء الأخرى",
                           "أسماء بديلة", "الأسماء البديلة", "الأسماء المستعارة", "الألقاب", "الكنية"});
  }
  if (!columns.name) columns.name = player;
  return columns;
}

// A title such as "Players" may stand above the true heading, so the last candidate of the first rows wins.
Rows::iterator heading_in(Rows rows) {
  constexpr std::size_t most_title_rows = 10;
  const Rows top = rows.first(std::min(most_title_rows, rows.size()));
  auto heading = rows.end();
  for (auto row = top.begin(); row != top.end(); ++row) {
    const bool is_wider = heading == rows.end() || row->cells.size() >= heading->cells.size();
    if (is_wider && columns_named_in(*row).name) heading = row;
  }
  return heading;
}

// "1. Amal", "(٢) بدر" and "• Dana" without their marks. After a bare number, as in "3 Faris", only if asked.
std::string without_mark(std::string_view text, bool bare_numbers) {
  const std::u32string letters = code_points(text);
  const auto is_mark = [](char32_t letter) {
    return std::u32string_view(U" .()-–—ـ:/*•·▪٫").find(letter) != std::u32string_view::npos;
  };
  const auto digits = std::ranges::find_if_not(letters, is_mark);
  const auto marks = std::find_if(digits, letters.end(), [](char32_t letter) { return digit_value(letter) < 0; });
  const auto name = std::find_if_not(marks, letters.end(), is_mark);
  const bool has_mark = std::any_of(marks, name, [&](char32_t letter) { return bare_numbers || letter != U' '; });
  std::string rest;
  for (auto letter = has_mark ? name : digits; letter != letters.end(); ++letter) append_utf8(rest, *letter);
  return digits != letters.begin() && digits == marks && letters.front() == U'(' ? std::string(text) : rest;
}

bool is_numeral(const Cell& cell) { return decimal_in(cell.text, 0) || without_mark(cell.text, true).empty(); }

bool is_marked(const Row& row) {
  const Cell& first = row.cells.front();
  return is_numeral(first) || without_mark(first.text, true) != first.text;
}

bool sounds_like_title(const Row& row) {
  const std::string& text = row.cells.front().text;
  return text.ends_with(':') || std::ranges::any_of(tokens_of(text), [](const Token& word) {
           return is_one_of(word.typed, {"tournament", "cup", "championship", "league", "players", "list", "entrants",
                                         "participants", "بطولة", "البطولة", "كأس", "دوري", "قائمة", "أسماء",
                                         "اللاعبين", "اللاعبون", "المشاركين", "المشاركون"});
         });
}

// How many rows of a list with no heading are its title.
std::size_t title_rows(Rows rows, bool is_numbered) {
  if (is_numbered) return static_cast<std::size_t>(std::ranges::find_if(rows, is_marked) - rows.begin());
  // One line that stands apart, above a list with no gap in it.
  if (rows.size() > 4 && rows[1].number > rows[0].number + 1 && rows.back().number - rows[1].number == rows.size() - 2)
    return 1;
  return static_cast<std::size_t>(std::ranges::find_if_not(rows, sounds_like_title) - rows.begin());
}

std::vector<std::string> aliases_in(std::string cell) {
  std::ranges::replace(cell, '|', ';');
  std::vector<std::string> aliases;
  for (const std::string_view item : list_items(cell)) {
    if (!trimmed(item).empty()) aliases.emplace_back(trimmed(item));
  }
  return aliases;
}

// The name is empty if the row is only a number that waits for its player.
Result<ListedPlayer> player_under(const ListColumns& columns, const Row& row, bool is_numbered) {
  const auto cell = [&row](const std::optional<std::size_t>& column) { return column ? row.cell(*column).text : ""; };
  const std::string name = without_mark(cell(columns.name), is_numbered) + " " + cell(columns.surname);
  if (trimmed(name).empty() && !std::ranges::all_of(row.cells, is_numeral)) return refusal("players.no-name"_msg);
  return ListedPlayer{std::string(trimmed(name)), cell(columns.club), aliases_in(cell(columns.aliases)), row.number};
}

Result<ListedPlayer> lone_player(const Row& row, bool is_numbered) {
  const auto name = std::ranges::find_if_not(row.cells, is_numeral);
  if (name == row.cells.end()) return ListedPlayer{is_numbered ? "" : row.cells.back().text, {}, {}, row.number};
  if (!std::all_of(std::next(name), row.cells.end(), is_numeral)) return refusal("players.no-heading"_msg);
  return ListedPlayer{without_mark(name->text, is_numbered), {}, {}, row.number};
}

// The first tab that has a heading, or else the first of all.
Rows chosen_tab(Rows rows) {
  Rows first;
  while (!rows.empty()) {
    const Rows tab(rows.begin(), std::ranges::find_if(rows, [&](const Row& row) { return row.tab != rows[0].tab; }));
    if (heading_in(tab) != tab.end()) return tab;
    if (first.empty()) first = tab;
    rows = rows.subspan(tab.size());
  }
  return first;
}

bool is_numbered_list(Rows rows, const ListColumns& columns) {
  const auto marked = std::ranges::count_if(rows, [&](const Row& row) {
    const std::string& text = columns.name ? row.cell(*columns.name).text : row.cells.front().text;
    return without_mark(text, true) != text || (row.cells.size() > 1 && !columns.name && is_marked(row));
  });
  return 2 * marked > std::ssize(rows);
}

}  // namespace

Result<PlayersFile> read_players(const std::string& path, const ReadOptions& options) {
  std::vector<Row> all = rows_of_file(path, options);
  std::erase_if(all, [](const Row& row) { return row.cells.front().text.starts_with("# "); });
  PlayersFile file;
  const Rows rows = chosen_tab(all);
  if (rows.size() < all.size()) file.warnings.push_back({"players.one-tab"_msg, {{"tab", rows[0].tab}}, {}, path});

  const auto heading = heading_in(rows);
  const ListColumns columns = heading == rows.end() ? ListColumns{} : columns_named_in(*heading);
  const bool is_numbered = is_numbered_list(rows, columns);
  const std::size_t title =
      columns.name ? static_cast<std::size_t>(heading - rows.begin()) : title_rows(rows, is_numbered);
  for (const Row& row : rows.first(title)) file.warnings.push_back({"players.title"_msg, {}, row.place(), path});

  for (const Row& row : rows.subspan(columns.name ? title + 1 : title)) {
    const Result<> added = (columns.name ? player_under(columns, row, is_numbered) : lone_player(row, is_numbered))
                               .and_then([&file](ListedPlayer player) {
                                 return player.name.empty() ? Result<>() : file.players.add(std::move(player));
                               });
    if (!added) return tl::unexpected(Problem{added.error().id, added.error().args, row.place(), path});
  }
  if (file.players.all().empty()) return tl::unexpected(Problem{.id = "players.none"_msg, .file = path});
  return file;
}

std::string players_text_with(const std::string& path, const ListedPlayer& player) {
  const std::vector<Row> rows = rows_of_file(path);
  const auto heading = heading_in(rows);
  if (heading == Rows(rows).end()) {
    PlayerList players = required(read_players(path)).players;
    required(players.add(player));
    return players_text(players);
  }
  std::vector<std::vector<std::string>> table(rows.size() + 1);
  const auto put = [&table](std::size_t row, std::size_t column, const std::string& text) {
    table[row].resize(std::max(table[row].size(), column + 1));
    table[row][column] = text;
  };
  std::size_t width = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const Cell& cell : rows[row].cells) put(row, cell.column, cell.text);
    width = std::max(width, table[row].size());
  }
  const ListColumns columns = columns_named_in(*heading);
  put(rows.size(), *columns.name, player.name);
  if (!player.club.empty()) {
    if (!columns.club) put(static_cast<std::size_t>(heading - Rows(rows).begin()), width++, "club");
    put(rows.size(), columns.club.value_or(width - 1), player.club);
  }
  for (std::vector<std::string>& cells : table) cells.resize(width);
  return table_text(table);
}

std::string players_text(const PlayerList& players) {
  std::vector<std::vector<std::string>> table{{"name", "club", "aliases"}};
  for (const ListedPlayer& player : players.all())
    table.push_back({player.name, player.club, fmt::format("{}", fmt::join(player.aliases, "; "))});
  return table_text(table);
}

}  // namespace qalaa
