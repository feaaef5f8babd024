#include "replay/formats/journal/recorder.h"
#include <utility>
#include "replay/formats/chat/chat.h"
#include "replay/formats/sheet/spelling.h"
#include "replay/formats/text/values.h"
#include "replay/verifier/judge.h"

namespace qalaa {

namespace {

class OneLine final : public LineSource {
 public:
  explicit OneLine(Line line) : line_(std::move(line)) {}

  bool next(Line& line) override {
    if (line_) line = std::move(*line_);
    return std::exchange(line_, std::nullopt).has_value();
  }

 private:
  std::optional<Line> line_;
};

// Adds the line to the draft, and returns what that changed. A line that is refused changes nothing.
Result<Change> change_made_by(const SheetLine& line, Draft& draft) {
  Game& game = draft.game();
  // A move's record is never written again, so its note has to come with it.
  if (line.heading == Word::Note && !game.moves.empty()) return refusal("record.late-note"_msg);
  const auto earlier_claims = static_cast<std::ptrdiff_t>(game.result.size());
  if (draft.lacks_seats() && !gives_seat(line, draft, true) && is_move(line.tokens, draft.lexicon()))
    return tl::unexpected(draft.has_all_seats().error());
  const Result<LineEffect> effect = read_line(line, draft, draft.seats() > 0 && line.heading != Word::Result);
  if (!effect) return tl::unexpected(effect.error());
  if (*effect == LineEffect::Move) return game.moves.back();
  if (*effect == LineEffect::Undo) return Undo{};
  // With no way to edit an earlier line, a player's later score replaces their earlier one.
  const auto later = game.result.begin() + earlier_claims;
  game.result = corrected({game.result.begin(), later}, {later, game.result.end()});
  return GameDetails::of(game);
}

}  // namespace

SheetLine typed_line(Line line) {
  if (Line message; chat_lines(std::make_unique<OneLine>(line))->next(message) && !message.warning)
    line.text = std::move(message.text);
  return SheetLine(std::move(line));
}

Result<Change> LineReadingHost::read_line(std::string_view text, const Game& game) {
  if (text.size() > max_line_bytes) return refusal("limit.line"_msg);
  const SheetLine line = typed_line(Line{0, std::string(text)});
  if (line.is_empty() || line.heading == Word::Game || text.find_first_of("\r\n") != std::string_view::npos)
    return refusal("record.not-one-event"_msg);
  Draft draft(game);
  Result<Change> change = change_made_by(line, draft);
  const auto* set_up = change ? std::get_if<GameDetails>(&*change) : nullptr;
  // Chatter reads as a tag, and must not use up an event's number.
  if (set_up != nullptr && (set_up->game.tags != game.tags || set_up->game.rules != game.rules))
    return refusal("record.not-one-event"_msg);
  return change;
}

Recorder::Recorder(TableSession& session, Journal& journal, RuleChoice rules)
    : session_(session), journal_(journal), rules_(std::move(rules)), is_resumed_(session.live().started()) {
  recall_labels(journal.shared_labels());
  if (!is_resumed_) {
    begin_game();
    return;
  }
  const Game& last = session.live().game();
  // Labels above a move with no `game:` were that game's own.
  if (is_at_top_ && (!last.moves.empty() || !last.id.empty())) shared_.clear();
  is_at_top_ = is_at_top_ && !shared_.empty();
  draft_ = labelled_draft();
  started_ = true;
  if (draft_.game() == last) return;
  draft_ = Draft(last);
  own_.reset();
}

Position Recorder::position() const {
  return started_ ? session_.live().position() : opening_of(game(), game().rules).position;
}

Result<Recorded> Recorder::add(const SheetLine& line) {
  using Effect = Recorded::Effect;
  if (line.is_empty()) return Recorded{};
  if (is_label(line.heading) && !game().result.empty() && Draft().give(*line.heading, line.value)) {
    const auto kept = [] { return Recorded{Effect::SetUp, {}, {{"record.for-next-game"_msg}}}; };
    if (!lend_label(line)) return store_again(GameDetails::of(game())).map(kept);
  } else if (const Result<> settled = settle_labels(line); !settled) {
    return tl::unexpected(settled.error());
  }
  const Rules last_rules = game().rules;
  if (line.heading == Word::Game && !(game().moves.empty() && game().undone.empty() &&
                                      (game().id.empty() || game().id == read_value(line.value, Tidying::Label).text)))
    begin_game();
  // A game's own label takes the place of the shared one.
  if (own_ && !is_at_top_ && is_label(line.heading) && Draft().give(*line.heading, line.value)) {
    own_->emplace_back(*line.heading, "");
    draft_ = labelled_draft();
  }
  const Result<Change> change = change_made_by(line, draft_);
  if (!change) return Recorded{Effect::Refused, change.error()};
  keep_label(line);
  Recorded recorded{line.heading == Word::Result ? Effect::Result : Effect::SetUp, {}, draft_.take_warnings()};
  if (is_resumed_ && last_rules != Rules{} && game().rules == Rules{} && line.heading == Word::Game)
    recorded.warnings.push_back({"record.rules-not-kept"_msg});
  // Seats are stored when all are known: with fewer, the game could not be judged.
  const bool awaits_seats = draft_.lacks_seats() || std::ssize(game().seats) != game().rules.set_up.players;
  if (awaits_seats && std::holds_alternative<GameDetails>(*change)) return recorded;

  Receipt receipt = store(*change);
  if (receipt.refusal) {
    if (receipt.refusal->error == SessionError::Storage) return tl::unexpected(receipt.refusal->problem);
    started_ ? void(draft_ = Draft(session_.live().game())) : begin_game();
    return Recorded{Effect::Refused, receipt.refusal->problem};
  }
  if (std::holds_alternative<LoggedMove>(*change)) recorded.effect = Effect::Move;
  if (std::holds_alternative<Undo>(*change)) recorded.effect = Effect::Undo;
  recorded.findings = std::move(receipt.findings);
  return recorded;
}

// Keeps a label below a result for the next game. Returns whether this game can take it until then.
bool Recorder::lend_label(const SheetLine& line) {
  if (!above_labels_) above_labels_ = GameDetails::of(game());
  if (!line.round.empty()) next_.emplace_back(Word::Round, line.round);
  next_.emplace_back(*line.heading, line.value);
  const auto label = label_for(*line.heading);
  return label != nullptr && (game().*label).empty();
}

// A `game:` takes the labels just above it back from this game. After any other line they stay.
Result<> Recorder::settle_labels(const SheetLine& line) {
  const std::optional<GameDetails> own = std::exchange(above_labels_, std::nullopt);
  if (line.heading == Word::Game) return own ? store_again(*own) : Result<>();
  return std::exchange(next_, {}).empty() ? Result<>() : store_again(GameDetails::of(game()));
}

// The labels for later games are stored with them.
Result<> Recorder::store_again(const GameDetails& details) {
  const Receipt receipt = started_ ? store(details) : Receipt();
  return receipt.refusal ? tl::unexpected(receipt.refusal->problem) : Result<>();
}

void Recorder::begin_game() {
  own_ = std::exchange(next_, {});
  draft_ = labelled_draft();
  started_ = false;
}

Draft Recorder::labelled_draft() const {
  Draft draft;
  draft.insist_on(rules_);
  for (const auto& [key, value] : shared_) {
    if (std::ranges::count(*own_, key, &Label::first) == 0) static_cast<void>(draft.give(key, value));
  }
  for (const auto& [key, value] : *own_) static_cast<void>(draft.give(key, value));
  draft.take_warnings();
  return draft;
}

void Recorder::keep_label(const SheetLine& line) {
  is_at_top_ = is_at_top_ && line.heading != Word::Game;
  if (!is_label(line.heading) && line.heading != Word::Game) own_.reset();
  if (is_at_top_ && !game().moves.empty()) {
    shared_.clear();
    is_at_top_ = false;
  }
  if (is_at_top_ && is_label(line.heading)) shared_.emplace_back(*line.heading, line.value);
  if (!is_at_top_ && own_) own_->emplace_back(*line.heading, line.value);
}

// The shared labels; after an empty `game:`, those that this game has in their place; and after an empty `result:`,
// those for the next game.
std::string Recorder::label_lines() const {
  std::string lines;
  const auto add = [&lines](std::span<const Label> labels) {
    for (const auto& [key, value] : labels) lines += Spelling(Language::English).heading(key) + ": " + value + "\n";
  };
  add(shared_);
  if (!shared_.empty() && !is_at_top_) lines += "game:\n";
  if (!shared_.empty() && !is_at_top_ && own_) add(*own_);
  if (!next_.empty()) lines += "result:\n";
  add(next_);
  return lines;
}

void Recorder::recall_labels(std::string_view lines) {
  own_.emplace();
  bool is_below_result = false;
  for (const std::string_view text : lines_in(lines)) {
    const SheetLine line(Line{0, std::string(text)});
    is_below_result = is_below_result || line.heading == Word::Result;
    if (!is_label(line.heading) && line.heading != Word::Game) continue;
    if (is_below_result) {
      next_.emplace_back(*line.heading, line.value);
    } else {
      keep_label(line);
    }
  }
}

Receipt Recorder::store(const Change& change) {
  journal_.share_labels(label_lines());
  if (!started_) {
    Receipt receipt = session_.store(GameDetails::of(game()), true);
    started_ = !receipt.refusal;
    if (!started_ || std::holds_alternative<GameDetails>(change)) return receipt;
  }
  return session_.store(change, false);
}

}  // namespace qalaa
