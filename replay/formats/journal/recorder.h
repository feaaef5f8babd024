#pragma once

#include <cstdint>
#include <vector>
#include "replay/formats/journal/journal.h"
#include "replay/formats/sheet/sheet_line.h"
#include "replay/session/table_session.h"

namespace qalaa {

// A line that is read by itself, without the time and sender that it may have been pasted with.
SheetLine typed_line(Line line);

// Lets a session take the table protocol's `line` events.
class LineReadingHost : public SessionHost {
 public:
  Result<Change> read_line(std::string_view text, const Game& game) final;
};

// What one line did.
struct Recorded {
  enum class Effect : std::uint8_t { Nothing, Refused, SetUp, Move, Undo, Result };

  Effect effect = Effect::Nothing;
  std::optional<Problem> error{};  // Why it was refused.
  std::vector<Problem> warnings{};
  std::vector<Finding> findings{};  // Those that are new, once a move or a result is in.
};

// Feeds a table session from score-sheet lines, which have no numbers and give a game's set-up bit by bit.
class Recorder {
 public:
  // The session stores in the journal. A game that this starts has those rules, over any `rules:` line.
  Recorder(TableSession& session, Journal& journal, RuleChoice rules);

  // Returns once the line is stored. The error is the journal's, and ends the recording.
  Result<Recorded> add(const SheetLine& line);

  const Draft& draft() const { return draft_; }
  const Game& game() const { return draft_.game(); }
  Position position() const;

 private:
  bool lend_label(const SheetLine& line);
  Result<> settle_labels(const SheetLine& line);
  Result<> store_again(const GameDetails& details);
  void begin_game();
  Draft labelled_draft() const;
  void keep_label(const SheetLine& line);
  std::string label_lines() const;
  void recall_labels(std::string_view lines);
  Receipt store(const Change& change);

  TableSession& session_;
  Journal& journal_;
  RuleChoice rules_;
  // As in a score sheet, the labels above the first `game:` are those of every game that gives none of its own.
  using Label = std::pair<Word, std::string>;
  std::vector<Label> shared_;
  std::optional<std::vector<Label>> own_;    // Nothing, once the game has more than labels.
  std::vector<Label> next_;                  // Those just below a result, which belong to a `game:` that follows.
  std::optional<GameDetails> above_labels_;  // This game without them.
  bool is_resumed_ = false;                  // The flags that its earlier games had are not known.
  bool is_at_top_ = true;
  Draft draft_;
  bool started_ = false;  // Whether the session has this game.
};

}  // namespace qalaa
