#include <fmt/format.h>

#include <unordered_map>

#include "cli/commands/tournament/markup.h"
#include "replay/service/report/labels.h"

namespace qalaa {
namespace {

using GamesByBout = std::unordered_map<const Bout*, const GameAccount*>;
using GamesByTable = std::unordered_map<const SeatedTable*, const GameAccount*>;

std::string number_cells(std::initializer_list<std::int64_t> numbers) {
  std::string cells;
  for (const std::int64_t number : numbers) cells += element("td", "", std::to_string(number));
  return cells;
}

std::string player_anchor(const Standing& row, const Cup& cup) {
  return "player=" + percent_encoded(printable(cup.name_of(row)));
}

std::string player_link(const Standing& row, const Cup& cup) {
  return element("a", fmt::format(R"(class="player" href="#{}")", player_anchor(row, cup)),
                 text_element("bdi", "", printable(cup.name_of(row))));
}

std::string rank_cell(const Standing& row) {
  const bool has_medal = row.rank >= 1 && row.rank <= 3 && row.games > 0;
  const std::string classes = has_medal ? fmt::format(R"(class="rank medal-{}")", row.rank) : R"(class="rank")";
  return element("td", "", element("span", classes, row.rank == 0 ? "–" : std::to_string(row.rank)));
}

std::string player_remarks(const Standing& row, const Texts& texts) {
  std::vector<Phrase> remarks;
  if (row.disqualified) remarks.push_back(texts.phrase("page.disqualified"_msg));
  if (row.withdrawn > 0) remarks.push_back(texts.phrase("page.withdrawn"_msg, {{"round", row.withdrawn}}));
  if (row.penalty != 0) remarks.push_back(texts.phrase("page.penalty"_msg, {{"points", points_text(row.penalty)}}));
  return remarks.empty() ? "" : " " + text_element("small", "", texts.listing(remarks).text);
}

// A player's place in each round, as links to the games.
class Places {
 public:
  Places(const Cup& cup, std::span<const GameAccount> games, const Texts& texts) : cup_(cup), texts_(texts) {
    for (const GameAccount& game : cup.folder() == nullptr ? games.first(0) : games) {
      by_bout_[game.bout] = &game;
      const GameAccount*& at_table = by_table_[cup.folder()->table(game.bout->id())];
      if (at_table == nullptr || at_table->bout->status == Status::Void) at_table = &game;
    }
  }

  std::string of(const Standing& row) const {
    std::string marks;
    for (const RoundRecord& record : row.rounds) marks += mark(record);
    return marks.empty() ? "" : element("span", R"(class="places")", marks);
  }

 private:
  std::string mark(const RoundRecord& record) const {
    if (record.bye) return text_element("span", "", texts_.say("page.place.bye"_msg));
    if (record.bout != nullptr) {
      const int place = record.bout->places[record.colour].ahead + 1;
      const Args args{{"round", record.round}, {"place", place}, {"score", *record.bout->scores[record.colour]}};
      return link(*by_bout_.at(record.bout), place == 1 ? "first" : "placed",
                  texts_.say("page.place.counted"_msg, args),
                  fmt::format("{}{}", place, record.bout->unverified ? "*" : ""));
    }
    const auto found = by_table_.find(cup_.folder()->table(table_id(record.round, record.table)));
    if (found == by_table_.end()) return element("span", "", "–");
    const GameAccount& game = *found->second;
    const bool waits = is_pending(game.bout->status);
    return link(game, waits ? "pending" : "placed",
                texts_.say("page.place.other"_msg, {{"round", record.round}, {"status", Phrase{game.status}}}),
                waits ? "…" : "–");
  }

  static std::string link(const GameAccount& game, std::string_view kind, std::string_view label,
                          std::string_view sign) {
    return element("a",
                   fmt::format(R"(class="{0}" href="#game={1}" title="{2}" aria-label="{2}")", kind, game.anchor,
                               markup_escaped(label)),
                   sign);
  }

  const Cup& cup_;
  const Texts& texts_;
  GamesByBout by_bout_;
  GamesByTable by_table_;
};

}  // namespace

std::string standings_rows(const Cup& cup, std::span<const GameAccount> games, const Texts& texts) {
  const Places places(cup, games, texts);
  std::string rows;
  for (const Standing& row : cup.table()) {
    const std::string name = player_link(row, cup) + player_remarks(row, texts) + places.of(row);
    const std::string points = element("bdi", R"(dir="ltr")", points_text(row.parts));
    rows += element("tr", "",
                    rank_cell(row) + element("th", R"(scope="row")", name) +
                        element("td", R"(class="points")", points) + number_cells({row.score, row.wins, row.games})) +
            "\n";
  }
  return rows;
}

std::string figures_rows(const Cup& cup) {
  std::string rows;
  for (const Standing& row : cup.table()) {
    const auto count = [&row](Action action) { return row.actions[static_cast<std::size_t>(action)]; };
    // With no script, a player's link leads here.
    rows += element("tr", fmt::format(R"(id="{}")", player_anchor(row, cup)),
                    element("th", R"(scope="row")", text_element("bdi", "", printable(cup.name_of(row)))) +
                        number_cells({count(Action::Attack), count(Action::Defend), count(Action::Truce),
                                      count(Action::Gift), row.fouls})) +
            "\n";
  }
  return rows;
}

}  // namespace qalaa
