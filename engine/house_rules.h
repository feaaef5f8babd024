// House rules: each bars a move, or adds points, by counting the moves so far. docs/editions.md has the grammar.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/types.h"

namespace qalaa {

enum class Who : std::uint8_t { Me, Others, Target, Partner };
enum class Relation : std::uint8_t { Less, AtMost, Equal, AtLeast, More };

// "hit by others on me"
struct MovePattern {
  std::optional<Action> action{};  // None for any turn.
  std::optional<Who> by{};
  std::optional<Who> on{};

  bool operator==(const MovePattern&) const = default;
};

// "truce by me since attack >= 1"
struct CountTest {
  MovePattern counted{};
  std::optional<MovePattern> since{};
  Relation relation{};
  int number = 0;

  bool mentions(Who who) const;
  bool holds_for(int count) const;
  bool operator==(const CountTest&) const = default;
};

struct HouseRule {
  enum class Form : std::uint8_t { Bar, AddPer, AddIf };
  static constexpr std::size_t longest = 200;

  Form form{};
  MovePattern barred{};
  int points = 0;
  std::vector<CountTest> tests{};  // AddPer has one, whose relation means nothing.
  std::string text{};              // As written, with single spaces. It never makes two rules differ.

  bool mentions(Who who) const;
  bool operator==(const HouseRule& other) const {
    return form == other.form && barred == other.barred && points == other.points && tests == other.tests;
  }
};

struct HouseRuleError {
  enum class Reason : std::uint8_t { TooLong, Unexpected, OutOfRange, NoTarget };

  Reason reason{};
  std::size_t offset = 0;                    // In bytes.
  std::string word{};                        // Empty at the end of the text.
  std::vector<std::string_view> expected{};  // "0" stands for any number.
};

std::variant<HouseRule, HouseRuleError> read_house_rule(std::string_view text);
// The one spelling of every text that reads as this rule.
std::string canonical_text(const HouseRule& rule);
std::string_view code_of(Who who);            // "others"
std::string_view code_of(Relation relation);  // ">="

// A game's house rules, in order. Copies share one list, and an empty one allocates nothing.
class HouseRules {
 public:
  static constexpr std::size_t most = 32;

  HouseRules() = default;
  explicit HouseRules(std::vector<HouseRule> rules);

  bool empty() const { return !list_; }
  std::span<const HouseRule> all() const { return list_ ? std::span(list_->rules) : std::span<const HouseRule>(); }
  HouseRules with(HouseRule rule) const;
  HouseRules without(std::size_t index) const;
  // Their order changes no game.
  bool operator==(const HouseRules& other) const {
    return list_ == other.list_ ||
           (list_ && other.list_ && std::ranges::is_permutation(list_->rules, other.list_->rules));
  }

 private:
  friend class MoveCounts;

  // Where MoveCounts keeps a test's count: in one row, or in one for each target and one for none. A row has a place
  // for each seat, as `me`.
  struct Counter {
    const CountTest* test = nullptr;
    std::size_t first_row = 0;
    std::size_t rows = 1;
    int least = 0;  // The counts for which the test holds.
    int most = 0;
  };

  // The counts that a move adds to, or starts afresh: a bit for each place of a counter's rows.
  struct Effect {
    std::size_t first_row = 0;
    bool resets = false;
    std::array<std::uint32_t, all_colours.size()> by{};      // For each seat that may make the move,
    std::array<std::uint32_t, all_colours.size() + 1> on{};  // and each that it may be on, or none.
  };

  struct Bar {
    std::uint8_t rule = 0;
    std::array<std::uint32_t, all_colours.size() + 1> movers{};  // The seats that it bars, for each target.
    std::span<const Counter> counters{};
  };

  struct List {
    std::vector<HouseRule> rules;
    std::vector<Counter> counters;  // For each test of each rule.
    std::array<std::vector<Effect>, all_actions.size()> effects;
    std::array<std::vector<Bar>, all_actions.size()> bars;

    void add_effect(const MovePattern& pattern, bool resets);
  };

  std::shared_ptr<const List> list_;
};

// A move as house rules see it.
struct CountedMove {
  Action action{};
  Colour by{};
  std::optional<Colour> on{};
};

// The value of every count in some house rules, for each player and target. Every call takes those same rules.
class MoveCounts {
 public:
  using Row = std::array<std::uint16_t, all_colours.size()>;

  MoveCounts(const HouseRules& rules, const Seating& seating) {
    if (!rules.empty()) start(rules, seating);
  }

  void add(const HouseRules& rules, CountedMove move) {
    if (!rules.empty()) count(rules.list_->effects[static_cast<std::size_t>(move.action)], move);
  }
  // The first rule that bars the move, if it came next.
  std::optional<std::uint8_t> bar_on(const HouseRules& rules, CountedMove move) const {
    return rules.empty() ? std::nullopt : first_bar(rules.list_->bars[static_cast<std::size_t>(move.action)], move);
  }
  int points(const HouseRules& rules, Colour player) const { return rules.empty() ? 0 : added(*rules.list_, player); }
  // The count of each test of one rule.
  std::vector<int> of_rule(const HouseRules& rules, std::size_t rule, Colour me, std::optional<Colour> target) const;

  // With each count that is only compared cut to one past its number. No rule can ever tell the two apart.
  MoveCounts capped(const HouseRules& rules) const;

  std::span<const Row> rows() const { return rows_; }
  bool operator==(const MoveCounts&) const = default;

 private:
  using Counter = HouseRules::Counter;

  void start(const HouseRules& rules, const Seating& seating);
  void count(std::span<const HouseRules::Effect> effects, CountedMove move);
  std::optional<std::uint8_t> first_bar(std::span<const HouseRules::Bar> bars, CountedMove move) const;
  int added(const HouseRules::List& list, Colour player) const;
  std::size_t seat_of(std::optional<Colour> player) const { return player ? seats_[*player] : all_colours.size(); }
  int value(const Counter& counter, Colour me, std::optional<Colour> target) const;
  bool all_hold(std::span<const Counter> counters, Colour me, std::optional<Colour> target) const;

  std::vector<Row> rows_;
  ByColour<std::uint8_t> seats_{};
};

}  // namespace qalaa
