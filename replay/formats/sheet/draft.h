#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/game.h"
#include "replay/core/settings.h"
#include "replay/formats/sheet/move_words.h"

namespace qalaa {

// A game being put together from what people typed, in a score sheet, a spreadsheet or the recorder.
// A method that refuses its text changes nothing.
class Draft {
 public:
  Draft() = default;
  // Goes on with a game that is already recorded.
  explicit Draft(Game game, std::shared_ptr<const ClubWords> words = {});

  // Where the text of the following calls is.
  void move_to(Place place) { place_ = std::move(place); }
  void move_to(std::uint32_t line, std::string_view text);
  const Place& place() const { return place_; }

  // The key is one of Game, Event, Round, Table, Date, Rules, HouseRule, Colours and Expect.
  Result<> give(Word key, std::string_view value);
  void add_tag(std::string key, std::string value);
  Result<> seat(Colour colour, std::string_view name);
  void nickname(Colour colour, std::string_view name) { lexicon_.nickname_seat(colour, name); }
  // Takes the seats of a game, if none are given, and its rules, if none are.
  void fall_back_on(const Game& seating);
  // The game without what it took from that one, if it took anything.
  std::optional<Game> as_written() const;
  bool has_borrowed_seats() const { return has_borrowed_seats_; }
  // These rules hold over those of a `rules:` line.
  void insist_on(RuleChoice choice);
  // Puts the seats in this order, which has each of them once.
  void reseat(std::span<const Colour> order);
  // `which` is Hand or Castle.
  Result<> deal(Word which, Colour player, std::string_view list);
  Result<> claim(TokenSpan claims);
  void claim(std::span<const Claim> claims);
  Result<> play(const TypedMove& typed, std::string_view note);
  void add_to_last_note(std::string_view note);
  Result<> take_back();
  void warn(MessageId id, Args args = {}, ProblemKind kind = ProblemKind::Input) {
    warnings_.push_back({id, std::move(args), place_, {}, kind});
  }
  // Refuses a game that has some of its seats, but not all.
  Result<> has_all_seats() const;
  // Leaves the game with the seats that were given, if there are two or more, whatever its rules say.
  void close_seats();
  // After the moves so far. It is played only as far as it has been asked for.
  const Position& position();

  const Game& game() const { return game_; }
  Game& game() { return game_; }
  const Lexicon& lexicon() const { return lexicon_; }
  ColourSet seated() const { return seated_; }
  bool is_seated(Colour colour) const { return seated_.contains(colour); }
  // Whether some seats have been given, but not all.
  bool lacks_seats() const { return !seated_.empty() && seats() < game_.rules.set_up.players; }
  int seats() const { return seated_.size(); }
  std::vector<Problem> take_warnings() { return std::exchange(warnings_, {}); }

 private:
  void set_label(std::string& label, std::string_view value);
  Result<> set_rules(std::string_view text);
  Result<> add_house_rules(std::string_view text);
  Result<> set_colours(std::string_view text);
  bool is_only_attacked(Colour player);
  void resize_seats(int count);

  Game game_;
  Lexicon lexicon_;
  Place place_;
  std::vector<Problem> warnings_;
  ColourSet seated_;
  bool has_rules_ = false;
  bool has_borrowed_rules_ = false;
  bool has_borrowed_seats_ = false;
  RuleChoice chosen_;
  HouseRules headed_rules_;  // Those that `house rule:` has given.
  int last_number_ = 0;
  std::optional<Position> position_;
  std::size_t moves_played_ = 0;
};

// The member of Game that a key such as Word::Round sets, or null.
std::string Game::* label_for(Word key);

// The settings and then the house rules, as a `rules` cell has them.
std::string rules_cell(const Rules& rules);
// Whether the text is a list of settings, as `rules:` would have it.
bool names_rules(std::string_view text);
// Whether it has the name of one, other than those that are plain words, such as `teams`.
bool mentions_setting(std::string_view text);
// Whether a line that is no heading is, or announces, a house rule. To pass it over would change the verdict.
bool states_house_rule(std::string_view text);

}  // namespace qalaa
