#include "replay/tournament/draw/players_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "replay/core/unicode.h"
#include "replay/formats/spreadsheet/csv.h"
#include "replay/formats/text/tokens.h"
#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

using Rows = std::span<const Row>;

struct ListColumns {
  std::optional<std::size_t> name{};
  std::optional<std::size_t> surname{};
  std::optional<std::size_t> club{};
  std::optional<std::size_t> aliases{};
};

bool heads_players(const Cell& cell) {
  return is_one_of(cell.text, {"player", "players", "participant", "participants", "لاعب", "اللاعب", "اللاعبة",
                               "اللاعبون", "اللاعبين", "اللاعبات", "المشارك", "المشاركون", "المشاركين", "المشاركات"});
}

ListColumns columns_named_in(const Row& row, const ListOptions& options) {
  ListColumns columns;
  std::optional<std::size_t> player;  // Beside a column of names, this one may hold numbers.
  std::optional<std::size_t> team;
  for (const Cell& cell : row.cells) {
    const auto take = [&cell](std::optional<std::size_t>& column, std::initializer_list<std::string_view> words) {
      if (!column && is_one_of(cell.text, words)) column = cell.column;
    };
    take(columns.name,
         {"name", "names", "full name", "first name", "your name", "player name", "player names", "اسم", "الاسم",
          "الأسماء", "الاسم الكامل", "الاسم الثلاثي", "الاسم الأول", "اسم اللاعب", "أسماء اللاعبين", "اسم المشارك"});
    if (!player && heads_players(cell)) player = cell.column;
    take(columns.surname, {"surname", "last name", "family name", "اسم العائلة", "العائلة", "الاسم الأخير"});
    take(columns.club, {"club", "clubs", "club name", "نادي", "النادي", "اسم النادي"});
    take(team, {"team", "فريق", "الفريق"});
    take(columns.aliases, {"aliases", "alias", "other names", "nickname", "nicknames", "أسماء أخرى", "الأسماء الأخرى",
                           "أسماء بديلة", "الأسماء البديلة", "الأسماء المستعارة", "الألقاب", "الكنية"});
  }
  if (!columns.name) columns.name = player;
  if (!columns.club) columns.club = team;
  const auto headed = [&row](const std::string& heading) {
    const auto cell = std::ranges::find_if(row.cells, [&](const Cell& one) { return is_one_of(one.text, {heading}); });
    return cell == row.cells.end() ? std::nullopt : std::optional(cell->column);
  };
  // Of a form with its own headings, only the columns that were named are kept.
  if (!options.name_column.empty()) columns = {.name = headed(options.name_column)};
  if (!options.club_column.empty()) columns.club = headed(options.club_column);
  return columns;
}

// As under "Name" and "name", or under اللاعبون and اللاعبات. "Player" beside "Name" may head numbers.
bool heads_two_lists(const Row& heading, std::size_t names, bool is_stored) {
  const Cell& chosen = heading.cell(names);
  return std::ranges::any_of(heading.cells, [&](const Cell& cell) {
    const bool is_alike = is_stored
                              ? cell.text == chosen.text
                              : is_one_of(cell.text, {chosen.text}) || (heads_players(cell) && heads_players(chosen));
    return &cell != &chosen && is_alike;
  });
}

// A title such as "Players" may stand above the true heading, which is the widest, or says most of its columns.
Rows::iterator heading_in(Rows rows, const ListOptions& options) {
  constexpr std::size_t most_title_rows = 10;
  const auto merit = [&options](const Row& row) {
    const ListColumns columns = columns_named_in(row, options);
    return std::pair(row.cells.size(), int{columns.club.has_value()} + int{columns.surname.has_value()} +
                                           int{columns.aliases.has_value()} +
                                           int{!heads_players(row.cell(*columns.name))});
  };
  auto heading = rows.end();
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    if (heading != rows.end() && std::cmp_greater_equal(row - rows.begin(), most_title_rows)) break;
    if (!columns_named_in(*row, options).name) continue;
    if (heading == rows.end() || heading->cells.size() == 1 || merit(*row) > merit(*heading)) heading = row;
  }
  return heading;
}

// "1. Amal", "(٢) بدر" and "• Dana" without their marks. After a bare number, as in "3 Faris", only if asked.
std::string without_mark(std::string_view text, bool bare_numbers) {
  const std::u32string letters = code_points(text);
  const auto is_mark = [](char32_t letter) {
    return std::u32string_view(U" .()-–—ـ:/*#•·▪٫").find(letter) != std::u32string_view::npos;
  };
  const auto digits = std::ranges::find_if_not(letters, is_mark);
  const auto marks = std::find_if(digits, letters.end(), [](char32_t letter) { return digit_value(letter) < 0; });
  const auto name = std::find_if_not(marks, letters.end(), is_mark);
  const bool has_mark = std::any_of(marks, name, [&](char32_t letter) { return bare_numbers || letter != U' '; });
  std::string rest;
  for (auto letter = has_mark ? name : digits; letter != letters.end(); ++letter) append_utf8(rest, *letter);
  return digits != letters.begin() && digits == marks && letters.front() == U'(' ? std::string(text) : rest;
}

// A list that was typed in a chat has Arabic commas between its cells, and stars round what is bold.
void tidy_typing(Row& row) {
  const std::string line = row.cells.front().text;
  if (row.cells.size() == 1 && (line.find("،") != std::string::npos || line.find("؛") != std::string::npos)) {
    std::vector<Cell> cells;
    for (std::size_t column = 0; const std::string_view item : list_items(line))
      cells.push_back({column++, std::string(trimmed(item))});
    std::erase_if(cells, [](const Cell& cell) { return cell.is_empty(); });
    if (!cells.empty()) row.cells = std::move(cells);
  }
  for (Cell& cell : row.cells) {
    if (cell.text.ends_with('*') && std::ranges::count(cell.text, '*') > 1 && !folded_key(cell.text).empty())
      std::erase(cell.text, '*');
  }
}

bool is_numeral(const Cell& cell) { return decimal_in(cell.text, 0) || without_mark(cell.text, true).empty(); }

bool is_marked(const Row& row) {
  const Cell& first = row.cells.front();
  return is_numeral(first) || without_mark(first.text, true) != first.text;
}

bool names_an_event(const Row& row) {
  const std::string& text = row.cells.front().text;
  return text.ends_with(':') || text.starts_with("sep=") || columns_named_in(row, {}).name ||
         std::ranges::any_of(tokens_of(text), [](const Token& word) {
           return is_one_of(word.typed,
                            {"tournament", "cup",          "championship", "league",   "players",   "list",
                             "entrants",   "participants", "open",         "night",    "evening",   "registration",
                             "roster",     "sheet",        "مسابقة",       "أمسية",    "سهرة",      "تسجيل",
                             "المتسابقين", "الأعضاء",      "الحضور",       "بطولة",    "البطولة",   "كأس",
                             "دوري",       "قائمة",        "اللاعبين",     "اللاعبون", "المشاركين", "المشاركون"});
         });
}

// A club or a year may also follow a player's name.
bool sounds_like_title(const Row& row) {
  return names_an_event(row) || std::ranges::any_of(tokens_of(row.cells.front().text), [](const Token& word) {
           return word.number / 100 == 20 || is_one_of(word.typed, {"club", "نادي"});
         });
}

// How many rows at the top are a title: those that sound like one, and one row between them. Any other may be a player.
// Where nothing sets them apart from the list, the last of them must name an event or start as a date does.
std::size_t title_rows(Rows above, bool stand_apart) {
  while (!stand_apart && !above.empty() && !names_an_event(above.back()) && !is_marked(above.back()))
    above = above.first(above.size() - 1);
  const auto sure = static_cast<std::size_t>(std::ranges::find_if_not(above, sounds_like_title) - above.begin());
  const bool is_between = sure + 1 < above.size() && above[sure].cells.size() == 1 &&
                          std::ranges::all_of(above.subspan(sure + 1), sounds_like_title);
  return is_between ? above.size() : sure;
}

bool has_gap_above(Rows rows, std::size_t place) {
  return place > 0 && place < rows.size() && rows[place].number > rows[place - 1].number + 1;
}

// In a list with no heading: the rows that might be its title.
std::size_t rows_above_list(Rows rows, bool is_numbered) {
  if (is_numbered) return static_cast<std::size_t>(std::ranges::find_if(rows, is_marked) - rows.begin());
  // One line that stands apart, above a list with no gap in it.
  if (rows.size() > 4 && has_gap_above(rows, 1) && rows.back().number - rows[1].number == rows.size() - 2) return 1;
  return static_cast<std::size_t>(std::ranges::find_if_not(rows, sounds_like_title) - rows.begin());
}

std::vector<std::string> aliases_in(std::string cell) {
  std::ranges::replace(cell, '|', ';');
  std::vector<std::string> aliases;
  for (const std::string_view item : list_items(cell)) {
    if (!folded_key(item).empty()) aliases.emplace_back(trimmed(item));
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

// The only tab that has a heading, beside notes or a budget. Otherwise all of them.
Rows tab_of_players(Rows all, const ListOptions& options) {
  std::vector<Rows> headed;
  for (Rows rows = all; !rows.empty();) {
    const Rows tab(rows.begin(), std::ranges::find_if(rows, [&](const Row& row) { return row.tab != rows[0].tab; }));
    if (heading_in(tab, options) != tab.end()) headed.push_back(tab);
    rows = rows.subspan(tab.size());
  }
  return headed.size() == 1 ? headed.front() : all;
}

bool is_numbered_list(Rows rows, const ListColumns& columns) {
  const auto marked = std::ranges::count_if(rows, [&](const Row& row) {
    const std::string& text = columns.name ? row.cell(*columns.name).text : row.cells.front().text;
    return without_mark(text, true) != text || (row.cells.size() > 1 && !columns.name && is_marked(row));
  });
  return 2 * marked > std::ssize(rows);
}

void tell_namesakes_apart(std::vector<ListedPlayer>& players, bool is_stored) {
  std::map<std::string, std::set<std::string>> clubs;
  for (const ListedPlayer& player : players) {
    std::set<std::string>& known = clubs[name_key(player.name)];
    // A later row with no club would take the bare name, and with it the earlier player's games.
    if (!is_stored || known.empty() || !player.club.empty()) known.insert(name_key(player.club));
  }
  for (ListedPlayer& player : players) {
    if (clubs[name_key(player.name)].size() > 1 && !player.club.empty()) player.name = with_club(player);
  }
}

// A cell under no heading may be a second player.
const Row* row_with_stray_cell(Rows rows, const Row& heading) {
  const auto is_stray = [&heading](const Cell& cell) {
    return heading.cell(cell.column).text.empty() && !is_numeral(cell);
  };
  for (const Row& row : rows) {
    if (row.cells.size() > 1 && std::ranges::any_of(row.cells, is_stray)) return &row;
  }
  return nullptr;
}

// Such as "Waiting list:" and "Total: 5".
bool is_label(const std::string& name) {
  const std::size_t colon = name.rfind(':');
  return colon != std::string::npos && without_mark(name.substr(colon), true).empty();
}

Result<> check_columns(const ListColumns& columns, const ListOptions& options, Rows rows) {
  for (const auto& [asked, column] :
       {std::pair(options.name_column, columns.name), {options.club_column, columns.club}}) {
    if (asked.empty() || column) continue;
    const std::string headings = fmt::format("{}", fmt::join(likely_headings(rows), " | "));
    return refusal("players.no-such-column"_msg, {{"name", asked}, {"headings", headings}});
  }
  return {};
}

Result<> enter_rows(Rows rows, const ListColumns& columns, bool is_numbered, bool is_stored, PlayerList& list) {
  const auto at = [](const Row& row, const Problem& problem) { return refusal_in({}, problem, row.place()); };
  std::vector<ListedPlayer> players;
  for (const Row& row : rows) {
    if ((columns.name ? row.cell(*columns.name) : row.cells.back()).flaw == CellFlaw::NotCalculated)
      return at(row, {"workbook.not-calculated"_msg});
    Result<ListedPlayer> player =
        columns.name ? player_under(columns, row, is_numbered) : lone_player(row, is_numbered);
    if (!player) return at(row, player.error());
    if (!is_stored && is_label(player->name)) return at(row, {"players.label"_msg});
    players.push_back(std::move(*player));
  }
  tell_namesakes_apart(players, is_stored);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (const Result<> added = players[row].name.empty() ? Result<>() : list.add(players[row]); !added)
      return at(rows[row], added.error());
  }
  return list.all().empty() ? refusal("players.none"_msg) : Result<>();
}

}  // namespace

Result<PlayersFile> read_players(std::vector<Row> all, const std::string& path, const ListOptions& options) {
  std::erase_if(all, [](const Row& row) {
    const std::string& text = row.cells.front().text;
    return text.starts_with("# ") && text.find_first_of("0123456789") != 2;
  });
  for (Row& row : std::span(all).first(options.is_stored ? 0 : all.size())) tidy_typing(row);
  PlayersFile file;
  const Rows rows = tab_of_players(all, options);
  if (rows.size() < all.size()) file.warnings.push_back({"players.one-tab"_msg, {{"tab", rows[0].tab}}, {}, path});
  // Another tab may have more players, or last year's.
  if (const auto last = std::ranges::adjacent_find(rows, std::not_equal_to(), &Row::tab); last != rows.end())
    return refusal_in(path, {"players.two-tabs"_msg, {{"tab", last->tab}}}, std::next(last)->place());

  const auto heading = heading_in(rows, options);
  const ListColumns columns = heading == rows.end() ? ListColumns{} : columns_named_in(*heading, options);
  if (const Result<> found = check_columns(columns, options, rows); !found) return refusal_in(path, found.error());
  if (columns.name && heads_two_lists(*heading, *columns.name, options.is_stored))
    return refusal_in(path, {"players.two-lists"_msg}, heading->place());
  if (columns.name) file.name_column = heading->cell(*columns.name).text;
  if (columns.club) file.club_column = heading->cell(*columns.club).text;

  const bool is_numbered = is_numbered_list(rows, columns);
  const std::size_t above =
      columns.name ? static_cast<std::size_t>(heading - rows.begin()) : rows_above_list(rows, is_numbered);
  const std::size_t title = title_rows(rows.first(above), columns.name || is_numbered || has_gap_above(rows, above));
  for (const Row& row : rows.first(title)) file.warnings.push_back({"players.title"_msg, {}, row.place(), path});
  if (title < above && !columns.name && rows[title].cells.size() > 1)
    return refusal_in(path, {"players.no-heading"_msg}, rows[title].place());
  if (title < above && !options.is_stored && !options.heading_is_player)
    return refusal_in(path, {"players.title-or-name"_msg}, rows[title].place());

  std::vector<Row> listed(rows.begin() + static_cast<std::ptrdiff_t>(title), rows.end());
  if (columns.name && !options.heading_is_player)
    listed.erase(listed.begin() + static_cast<std::ptrdiff_t>(above - title));
  if (const Row* row = columns.name ? row_with_stray_cell(listed, *heading) : nullptr) {
    // A tournament that is under way must still open.
    if (!options.is_stored)
      return refusal_in(path, {heading->cells.size() == 1 ? "players.no-heading"_msg : "players.stray-cell"_msg},
                        row->place());
    file.warnings.push_back({"players.stray-cell"_msg, {}, row->place(), path});
  }
  if (const Result<> read = enter_rows(listed, columns, is_numbered, options.is_stored, file.players); !read)
    return refusal_in(path, read.error());
  return file;
}

Result<PlayersFile> stored_players(NamedInput file, const ReadOptions& reading, std::vector<Problem>& warnings) {
  const std::string path = file.path;
  return rows_of(std::move(file), reading, warnings).and_then([&](std::vector<Row> rows) {
    return read_players(std::move(rows), path, {.is_stored = true});
  });
}

std::vector<std::string> likely_headings(std::span<const Row> rows) {
  std::vector<std::string> headings;
  const auto widest = std::ranges::max_element(rows, {}, [](const Row& row) { return row.cells.size(); });
  if (widest == rows.end() || widest->cells.size() == 1) return headings;
  for (const Cell& cell : widest->cells) headings.push_back(cell.text);
  return headings;
}

Result<std::string> with_player_appended(const std::string& bytes, const std::string& path, ListedPlayer player,
                                         const ReadOptions& reading) {
  std::vector<Problem> ignored;
  Result<PlayersFile> wanted = stored_players({Input::from_bytes(bytes), path}, reading, ignored);
  if (!wanted) return tl::unexpected(wanted.error());
  // The namesake who came first may be seated already, and so keeps the name.
  const std::optional<std::size_t> namesake = wanted->players.find(player.name);
  if (namesake && !player.club.empty() && name_key(wanted->players.all()[*namesake].club) != name_key(player.club))
    player.name = with_club(player);
  if (const Result<> added = wanted->players.add(player); !added) return tl::unexpected(added.error());

  const std::vector<Row> rows = *rows_of({Input::from_bytes(bytes), path}, reading, ignored);
  const auto heading = heading_in(rows, {});
  const ListColumns columns = heading == Rows(rows).end() ? ListColumns{.name = 0} : columns_named_in(*heading, {});
  std::vector<std::string> cells(std::max(*columns.name, columns.club.value_or(0)) + 1);
  cells[*columns.name] = guarded_cell(player.name);
  if (columns.club) cells[*columns.club] = guarded_cell(player.club);
  // The row suits the file's separator and encoding if the file then reads as it should.
  for (const char separator : {',', ';', '\t'}) {
    std::string longer = bytes + (bytes.ends_with('\n') ? "" : "\r\n") + csv_line(cells, separator);
    const Result<PlayersFile> got = stored_players({Input::from_bytes(longer), path}, reading, ignored);
    if (got &&
        std::ranges::equal(got->players.all(), wanted->players.all(), {}, &ListedPlayer::name, &ListedPlayer::name) &&
        (!columns.club || got->players.all().back().club == wanted->players.all().back().club))
      return longer;
  }
  return refusal_in(path, {"players.cannot-append"_msg});
}

std::string players_text(const PlayerList& players) {
  std::vector<std::vector<std::string>> table{{"name", "club", "aliases"}};
  for (const ListedPlayer& player : players.all())
    table.push_back({player.name, player.club, fmt::format("{}", fmt::join(player.aliases, "; "))});
  return table_text(table);
}

}  // namespace qalaa
