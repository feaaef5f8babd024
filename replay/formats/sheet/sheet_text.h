// A file's lines, cut into games.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "replay/formats/sheet/sheet_line.h"
#include "replay/formats/typed_game.h"
#include "replay/formats/notation/seat_words.h"

namespace qalaa {

// The lines of one game.
struct SheetText {
  std::vector<Line> lines{};
  // The headings above the file's first game, which stand for every game that has none of its own.
  std::shared_ptr<const std::vector<SheetLine>> defaults{};
  std::optional<std::size_t> heading{};  // Which line is its `game:`.
  std::optional<Problem> excess{};       // It is past a limit, and `lines` is only its start.
  std::size_t bytes = 0;
};

// Looks at each line only as closely as it must: reading it is left to read_sheet_game, on any thread.
class SheetSplitter {
 public:
  explicit SheetSplitter(std::unique_ptr<LineSource> source) : source_(std::move(source)) {}

  // Returns false at the end. Throws Failure if the file cannot be read on.
  bool next(SheetText& text);

 private:
  // How far the game that is being gathered has come.
  struct Progress {
    bool has_seats = false;
    bool has_moves = false;
    bool has_result = false;
    int numbers = 0;                         // Since the last move.
    std::optional<std::size_t> new_seats{};  // The first line that may seat another game.
    ColourSet new_colours{};

    bool has_ended() const { return has_moves && (has_result || numbers > 1); }
  };

  bool read(Line& line, const GameSize& size);
  void gather(SheetText& text, GameSize& size);
  bool starts_next_game(const Line& line, std::optional<Word> key, std::size_t index);
  bool words_start_next_game(const Line& line, std::optional<Word> key, std::size_t index);
  bool seats_another_game(const std::vector<ToldSeat>& seats, std::optional<Word> key, std::size_t index);
  void cut(SheetText& text, std::size_t index);
  void keep_defaults(SheetText& text);

  std::unique_ptr<LineSource> source_;
  std::deque<Line> ahead_;
  std::shared_ptr<const std::vector<SheetLine>> defaults_;
  Progress progress_;
  bool at_top_ = true;
};

// The keyword before the line's colon, or of a line such as "Game 2". Seat stands for "seat blue:", and so on.
std::optional<Word> key_of(const Line& line);

}  // namespace qalaa
