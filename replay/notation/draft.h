#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/game.h"
#include "replay/notation/move_words.h"

namespace qalaa {

// A game being put together from what people typed, in a score sheet, a spreadsheet or the recorder.
// A method that cannot understand its text throws Failure, and changes nothing.
class Draft {
 public:
  Draft() = default;
  // Goes on with a game that is already recorded.
  explicit Draft(Game game);

  // Where the text of the following calls is.
  void move_to(Place place) { place_ = std::move(place); }
  const Place& place() const { return place_; }

  // The key is one of Game, Event, Round, Table, Date, Rules and Colours.
  void set(Word key, std::string_view value);
  void add_tag(std::string key, std::string value);
  void add_seat(Colour colour, std::string_view name);
  // `which` is Hand or Castle.
  void set_cards(Word which, Colour player, TokenSpan cards);
  void add_result(TokenSpan claims);
  void add_move(const TypedMove& typed, std::string_view note);
  void add_to_last_note(std::string_view note);
  void undo();
  void warn(MessageId id, Args args = {}) { warnings_.push_back({id, std::move(args), place_}); }
  // Throws Failure unless there are four seats, or none.
  void check_seats() const;

  const Game& game() const { return game_; }
  Game& game() { return game_; }
  const Lexicon& lexicon() const { return lexicon_; }
  ColourSet seated() const { return seated_; }
  bool is_seated(Colour colour) const { return seated_.contains(colour); }
  // Whether some seats have been given, but not all.
  bool lacks_seats() const { return !seated_.empty() && seats() < static_cast<int>(all_colours.size()); }
  int seats() const { return seated_.size(); }
  std::vector<Problem> take_warnings() { return std::exchange(warnings_, {}); }

 private:
  void set_label(std::string& label, std::string_view value);
  void set_rules(std::string_view text);
  void set_colours(std::string_view text);
  bool is_only_attacked(Colour player);
  const Position& position();

  Game game_;
  Lexicon lexicon_;
  Place place_;
  std::vector<Problem> warnings_;
  ColourSet seated_;
  bool has_rules_ = false;
  int last_number_ = 0;
  // Played only as far as reading a hit has needed.
  std::optional<Position> position_;
  std::size_t moves_played_ = 0;
};

// The member of Game that a key such as Word::Round sets, or null.
std::string Game::* label_for(Word key);

}  // namespace qalaa
