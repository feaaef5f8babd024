// A file's lines, cut into games.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "replay/formats/sheet/sheet_line.h"
#include "replay/formats/typed_game.h"

namespace qalaa {

// The lines of one game.
struct SheetText {
  std::vector<Line> lines{};
  // The headings above the file's first game, and a chat's announcements. They stand for a game with none of its own.
  std::shared_ptr<const std::vector<SheetLine>> defaults{};
  bool has_heading = false;         // A `game:` line.
  std::optional<Problem> excess{};  // It is past a limit, and `lines` is only its start.
  std::size_t bytes = 0;
  // The game above, if it has no result and this one's `game:` line may be a remark, as "Game: over" is.
  std::vector<Line> open_above{};

  std::span<const SheetLine> default_lines() const { return defaults ? *defaults : std::span<const SheetLine>(); }
};

// As "#3 Tom salam" is, unlike "#3. Tom salam", which was taken out.
bool is_numbered_by_hash(std::string_view text);

// Looks at each line only as closely as it must: reading it is left to read_told_game, on any thread.
class SheetSplitter {
 public:
  explicit SheetSplitter(std::unique_ptr<LineSource> lines) : source_(std::move(lines)) {}

  // Returns false at the end.
  bool next(SheetText& text);
  Result<> check() const { return source_.check(); }

 private:
  // How far the game that is being gathered has come.
  struct Progress {
    bool has_moves = false;
    int scores = 0;                          // Numbers since the last move.
    std::optional<std::size_t> new_seats{};  // The first line that may seat another game.
    ColourSet new_colours{};
    bool are_keyed = true;  // Each of those lines has a colon.

    void seat(Colour colour, const Line& line, std::size_t index);
  };

  void gather(SheetText& text);
  bool tells_move(const Tokens& tokens);
  bool starts_next_game(const Line& line, std::optional<Word> key, std::size_t index);
  void cut(SheetText& text, std::size_t index);
  void pass_labels_on(SheetText& text);
  void pass_open_game_on(SheetText& text);
  void put_back(std::vector<Line>& lines, std::size_t first);
  void keep_defaults(SheetText& text);
  void keep_announcements(const SheetText& text);

  LinesAhead source_;
  std::shared_ptr<const std::vector<SheetLine>> defaults_;
  Progress progress_;
  std::vector<Line> open_above_;
  std::string scorer_;  // The sender of this game's first move.
  int headings_since_moves_ = 0;
  bool has_colour_ = false;  // In any line of this game so far.
  bool at_top_ = true;
};

}  // namespace qalaa
