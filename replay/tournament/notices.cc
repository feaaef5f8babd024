#include "replay/tournament/notices.h"

#include <algorithm>
#include <map>

#include "replay/core/settings.h"

namespace qalaa {
namespace {

// Of each kind; any more are only counted.
constexpr std::size_t most_listed = 50;

class Noticer {
 public:
  Noticer(const std::deque<Bout>& bouts, const Roster& roster, const Decisions& decisions)
      : roster_(roster), decisions_(decisions) {
    for (const Bout& bout : bouts) {
      if (bout.status != Status::Void && bout.status != Status::Unreadable) bouts_.push_back(&bout);
    }
  }

  std::vector<Notice> all(const std::vector<Standing>& table) {
    const bool has_list = decisions_.folder() != nullptr;
    if (!has_list) names();
    duplicates();
    for (const Roster::Player& player : roster_.players()) seatings(player);
    for (const Bout* bout : bouts_) {
      if (bout->status == Status::Counted) claims(*bout);
    }
    unverified();
    ranks(table);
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

  std::string cite(const Bout& bout) const { return reference_to(bout, decisions_); }
  const std::string& name_of(std::size_t player) const { return roster_.players()[player].name(); }

  void names() {
    for (const Roster::Player& player : roster_.players()) {
      if (player.spellings.size() == 1) continue;
      Notice notice{"merged-names", {}, {{"name", player.name()}}};
      for (const Roster::Spelt& spelt : player.spellings) notice.items.push_back(spelt.text);
      add(std::move(notice));
    }
    for (const auto& [one, other] : roster_.near_matches(most_listed)) {
      add({"similar-names",
           {name_of(one), name_of(other)},
           {{"one", decision_word(name_of(one))}, {"other", decision_word(name_of(other))}}});
    }
    const auto unnamed = std::ranges::count_if(bouts_, [](const Bout* bout) {
      const PackedGame::Heading heading = bout->heading();
      return std::ranges::any_of(heading.players, [&](Colour colour) { return heading.names[colour].empty(); });
    });
    if (unnamed > 0) add({"unnamed-seats", {}, {{"count", unnamed}}});
  }

  void duplicates() {
    for (const Bout* bout : bouts_) {
      if (!bout->has_copies() || bout->status == Status::Conflict) continue;
      Notice notice{"duplicate", {}, {{"game", cite(*bout)}}};
      for (const Bout::Log& log : bout->logs()) notice.items.push_back(log.file);
      notice.items.resize(std::min(notice.items.size(), most_listed));
      add(std::move(notice));
    }
  }

  void seatings(const Roster::Player& player) {
    std::map<std::string, const Bout*> by_round;
    const Bout* previous = nullptr;
    for (const Bout* bout : player.bouts) {
      const PackedGame::Heading heading = bout->heading();
      const auto is_named = [&](Colour colour) {
        return !heading.names[colour].empty() && bout->players[colour] != Bout::nobody &&
               &roster_.players()[bout->players[colour]] == &player;
      };
      if (bout->status == Status::Missing || std::ranges::none_of(heading.players, is_named)) continue;
      if (std::exchange(previous, bout) == bout) {
        add({"two-seats", {cite(*bout)}, {{"name", player.name()}}});
      } else if (!heading.round.empty()) {
        const Bout* earlier = by_round.try_emplace(name_key(heading.round), bout).first->second;
        const std::string_view event = earlier->heading().event;
        if (earlier != bout && (event.empty() || heading.event.empty() || name_key(event) == name_key(heading.event)))
          add({"seated-twice", {cite(*earlier), cite(*bout)}, {{"name", player.name()}, {"round", heading.round}}});
      }
    }
  }

  void claims(const Bout& bout) {
    if (bout.tie_unbroken) add({"tie-unbroken", {cite(bout)}});
    for (const Colour colour : bout.placed_by_claim) {
      const int claim = *bout.scores[colour];
      add({"claim-decides",
           {cite(bout)},
           {{"name", name_of(bout.players[colour])},
            {"claim", claim},
            {"least", claim - bout.leeway[colour].below},
            {"most", claim + bout.leeway[colour].above}}});
    }
  }

  void unverified() {
    Notice notice{"unverified"};
    std::size_t count = 0;
    for (const Bout* bout : bouts_) {
      if (bout->status == Status::Counted && bout->unverified && ++count <= most_listed)
        notice.items.push_back(cite(*bout));
    }
    notice.args = {{"count", count}};
    if (count > 0) add(std::move(notice));
  }

  // The least and the most that a player's total score may truly be.
  std::pair<std::int64_t, std::int64_t> score_range(const Standing& row) const {
    std::pair range(row.score, row.score);
    for (const Bout* bout : roster_.players()[row.player].bouts) {
      for (const Colour colour : all_colours) {
        if (bout->status != Status::Counted || bout->players[colour] != row.player) continue;
        range = {range.first - bout->leeway[colour].below, range.second + bout->leeway[colour].above};
      }
    }
    return range;
  }

  // Total score breaks ties in the table, so a claim may decide a rank though it decided no place in its game.
  void ranks(const std::vector<Standing>& table) {
    for (std::size_t first = 0, end = 0; first < table.size() && !table[first].disqualified; first = end) {
      std::vector<std::pair<std::int64_t, std::int64_t>> ranges;
      for (end = first; end < table.size() && table[end].parts == table[first].parts && !table[end].disqualified; ++end)
        ranges.push_back(score_range(table[end]));
      for (std::size_t row = first + 1; row < end; ++row) {
        const auto [least, most] = ranges[row - first - 1];
        const auto [next_least, next_most] = ranges[row - first];
        if (least <= next_most && (least < most || next_least < next_most))
          add({"claim-ranks", {name_of(table[row - 1].player), name_of(table[row].player)}});
      }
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
    if (bouts_.empty()) return;
    const Rules first = bouts_.front()->rules();
    const auto differs = std::ranges::find_if(bouts_, [&first](const Bout* bout) { return bout->rules() != first; });
    if (differs == bouts_.end()) return;
    Notice notice{"mixed-rules", {}, {{"one", cite(*bouts_.front())}, {"other", cite(**differs)}}};
    for (const RuleChange& change : changes_between(first, (*differs)->rules()))
      notice.items.emplace_back(change.setting.name);
    add(std::move(notice));
  }

  const Roster& roster_;
  const Decisions& decisions_;
  std::vector<const Bout*> bouts_;
  std::vector<Notice> notices_;
  std::map<std::string_view, std::size_t> listed_;
  std::size_t unlisted_ = 0;
};

}  // namespace

std::vector<Notice> notices_of(const std::deque<Bout>& bouts, const Roster& roster, const Decisions& decisions,
                               const std::vector<Standing>& table) {
  return Noticer(bouts, roster, decisions).all(table);
}

std::string reference_to(const Bout& bout, const Decisions& decisions) {
  return is_citable(bout.id()) ? decision_word(bout.id()) : decisions.reference_to_log(bout.file(), bout.index());
}

}  // namespace qalaa
