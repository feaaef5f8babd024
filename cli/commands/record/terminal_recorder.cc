#include <editline/readline.h>
#include <fmt/format.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <optional>

#include "cli/commands/record/recorders.h"
#include "cli/render/text_table.h"
#include "replay/formats/journal/fingerprint.h"
#include "replay/formats/sheet/move_text.h"
#include "replay/formats/text/tokens.h"
#include "replay/host/failure.h"
#include "replay/verifier/judge.h"
#include "replay/views/audience.h"
#include "replay/views/game_texts.h"
#include "replay/views/standing_sentences.h"

namespace qalaa {
namespace {

std::vector<std::string>& completions() {
  static std::vector<std::string> words;
  return words;
}

// Called with a count from 0 until it has no more; libedit frees what it returns.
char* next_completion(const char* start, int count) {
  for (const std::string& word : completions()) {
    if (word.starts_with(start) && count-- == 0) return ::strdup(word.c_str());
  }
  return nullptr;
}

char** complete(const char* start, int /*from*/, int /*to*/) {
  rl_attempted_completion_over = 1;
  return rl_completion_matches(start, next_completion);
}

// libedit keeps its state in globals, so there is one recorder at a time.
// NOLINTBEGIN(concurrency-mt-unsafe): the recorder has one thread.
void start_line_editing() {
  // Arabic has to be typed whatever the locale is.
  if (std::setlocale(LC_CTYPE, "") == nullptr || std::string_view(::nl_langinfo(CODESET)) != "UTF-8")
    static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
  rl_attempted_completion_function = complete;
}
// NOLINTEND(concurrency-mt-unsafe)

// The bytes that take a line of that width, just typed, off the screen.
std::string erasure(std::size_t width) {
  winsize window{};
  const std::size_t columns = ::ioctl(STDIN_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
  return fmt::format("\x1b[{}A\r\x1b[J", 1 + (width / columns));
}

SheetLine sheet_line(std::string text) { return typed_line(Line{0, std::move(text)}); }

// The scores, the winner and the fingerprint.
std::string closing_lines(const Game& game, Language language) {
  const GameTexts words(language, game);
  return standing_sentences(judge(game, game.rules), words) + "\n" +
         words.say("record.fingerprint"_msg, {{"fingerprint", words.literal(fingerprint(game))}});
}

class TerminalRecorder {
 public:
  TerminalRecorder(Recorder& recorder, Console& console)
      : recorder_(recorder), console_(console), spelling_(console.language()) {}

  void run() {
    start_line_editing();
    say(words().say("record.welcome"_msg));
    if (!game().moves.empty())
      say(words().say("record.resumed"_msg,
                      {{"move", game().moves.size()}, {"last", public_move(game().moves.back().move)}}));
    for (;;) {
      say(console_.style()(Tone::Strong, wants_seat() ? seat_question() : state_of_play()));
      const std::optional<std::string> typed = read(wants_seat() ? "> " : fmt::format("{}> ", game().moves.size() + 1));
      if (!typed || is_one_of(*typed, {"quit", "exit", "خروج"})) break;
      if (is_one_of(*typed, {"help", "?", "؟", "مساعدة"})) {
        say(words().say("record.help"_msg));
      } else {
        take(*typed);
      }
    }
    say("\n" + (game().moves.empty() ? "" : closing_lines(game(), console_.language()) + "\n") +
        words().say("record.goodbye"_msg));
  }

 private:
  const Game& game() const { return recorder_.game(); }
  Position position() const { return recorder_.position(); }
  const Lexicon& lexicon() const { return recorder_.draft().lexicon(); }
  GameTexts words() const { return {console_.language(), game()}; }
  bool wants_seat() const {
    return game().moves.empty() && game().undone.empty() && recorder_.draft().seats() < game().rules.set_up.players;
  }
  Colour next_seat() const { return (everybody - recorder_.draft().seated()).front(); }

  void say(std::string_view text) { console_.reply(text); }

  std::vector<std::string> known_words() const {
    std::vector<std::string> known;
    for (const Seat& seat : game().seats) {
      if (!seat.name.empty()) known.push_back(seat.name);
    }
    for (const Colour colour : all_colours) known.push_back(spelling_.player(colour));
    for (const Action action : all_actions) known.push_back(spelling_.word(action));
    for (const Kind kind : {Kind::Base, Kind::NaqshFoot, Kind::SafwFoot, Kind::KasrFoot})
      known.push_back(spelling_.word(kind));
    for (const Word word : {Word::Undo, Word::Slot, Word::With, Word::Hand, Word::Castle})
      known.push_back(spelling_.word(word));
    for (const Word word : {Word::Game, Word::Result, Word::Rules}) known.push_back(spelling_.heading(word) + ":");
    return known;
  }

  // Nothing at the end of the input. Tab completes the last word.
  std::optional<std::string> read(const std::string& prompt) {
    completions() = known_words();
    const std::unique_ptr<char, decltype(&std::free)> line(::readline(prompt.c_str()), std::free);
    if (!line) return std::nullopt;
    last_width_ = display_width(prompt + line.get());
    return line.get();
  }

  std::string seat_question() const {
    return words().say("record.ask-seat"_msg, {{"number", recorder_.draft().seats() + 1}, {"colour", next_seat()}});
  }

  std::string state_of_play() const {
    const GameTexts text = words();
    const Args attack{{"attacker", text.player(position().attack().attacker)}, {"castle", position().attack().castle}};
    switch (position().phase()) {
      case Phase::Turn: return text.say("state.turn"_msg, {{"player", text.one_of(text.players(position().due()))}});
      case Phase::Attack: return text.say("record.attack-open"_msg, attack);
      case Phase::Truce:
        return text.say(
            position().attack_state() == AttackState::Open ? "record.ask-answer"_msg : "record.stray-offer"_msg,
            attack);
      case Phase::Over: break;
    }
    return text.say("record.over"_msg);
  }

  Phrase public_move(const Move& move) const { return words().move(view_of(move, Audience::Table)); }

  void take(const std::string& typed) {
    const SheetLine as_typed = sheet_line(typed);
    if (shows_hidden_card(as_typed)) {
      console_.write(erasure(last_width_));
    } else if (!as_typed.is_empty()) {
      ::add_history(typed.c_str());
    }
    const Phase before = position().phase();
    const Recorded recorded = required(recorder_.add(with_card_hit(sheet_line(completed(as_typed)))));
    report(recorded);
    const bool ended =
        recorded.effect == Recorded::Effect::Move && before != Phase::Over && position().phase() == Phase::Over;
    if (ended || recorded.effect == Recorded::Effect::Result) say(closing_lines(game(), console_.language()));
  }

  bool shows_hidden_card(const SheetLine& line) const {
    const Pieces pieces = lexicon().skim(line.tokens);
    const auto has = [&pieces](const Meaning& meaning) {
      return std::ranges::any_of(pieces, [&meaning](const Piece& piece) { return piece.is(meaning); });
    };
    const auto kinds = std::ranges::count_if(pieces, [](const Piece& piece) { return piece.as<Kind>() != nullptr; });
    return kinds > 1 || (kinds > 0 && (has(Action::Salam) || has(Word::Hand) || (has(Word::Castle) && line.key)));
  }

  // The answer to the question on the screen may leave out what the question has said.
  std::string completed(const SheetLine& line) const {
    const std::string& typed = line.source.text;
    if (line.key || line.heading || is_move(line.tokens, lexicon())) return typed;
    if (wants_seat())
      return resembles_move(line.tokens, lexicon()) ? typed
                                                    : fmt::format("seat {}: {}", spelling_.player(next_seat()), typed);
    const std::string attacker = spelling_.player(position().attack().attacker) + " ";
    std::vector<std::string> attempts;
    if (position().phase() == Phase::Turn && position().due().size() == 1) {
      attempts = {spelling_.player(position().due().front()) + " " + typed};
    } else if (position().attack_state() == AttackState::Open) {
      if (is_one_of(typed, {"yes", "y", "نعم"}) && position().offer()) return attacker + "accept";
      if (is_one_of(typed, {"no", "n", "لا"}) && position().offer()) return attacker + "refuse";
      attempts = {attacker + typed, attacker + "hit " + typed};
    }
    for (const std::string& attempt : attempts) {
      const Tokens tokens = sheet_line(attempt).tokens;
      if (line.is_empty() || !is_move(tokens, lexicon())) continue;
      // Anybody might have defended, and a lone colour or name is more likely half a line than a hit.
      const TypedMove move = required(read_move(tokens, lexicon()));
      const bool lone_name = &attempt != attempts.data() && !move.kind_hit && !move.move.card && !move.move.slot;
      if (!is_reaction(move.move.action) && !lone_name) return attempt;
    }
    return typed;
  }

  SheetLine with_card_hit(SheetLine line) {
    if (line.heading || !is_move(line.tokens, lexicon())) return line;
    const TypedMove typed = required(read_move(line.tokens, lexicon()));
    if (typed.move.action != Action::Hit || typed.move.card || typed.kind_hit) return line;
    say(console_.style()(Tone::Strong, words().say("record.ask-card"_msg)));
    for (Token& token : tokens_of(read("> ").value_or(""))) line.tokens.push_back(std::move(token));
    return line;
  }

  void report(const Recorded& recorded) {
    using Effect = Recorded::Effect;
    const GameTexts text = words();
    const Style& style = console_.style();
    for (const Problem& warning : recorded.warnings) say(style(Tone::Warning, text.say(warning.id, warning.args)));
    if (recorded.error)
      say(style(Tone::Bad,
                text.say("record.refused"_msg, {{"reason", text.phrase(recorded.error->id, recorded.error->args)}})));
    if (recorded.effect == Effect::Move)
      say(text.say("record.saved"_msg,
                   {{"number", game().moves.size()}, {"move", public_move(game().moves.back().move)}}));
    if (recorded.effect == Effect::Undo) say(text.say("record.undone"_msg, {{"number", game().moves.size() + 1}}));
    for (const std::string& finding : live_findings(recorded.findings, game(), console_.language())) {
      say(style(Tone::Bad, text.say("record.foul"_msg, {{"finding", Phrase{finding}}})));
    }
    if (recorded.effect == Effect::Move && !recorded.findings.empty()) say(text.say("record.foul-stands"_msg));
  }

  Recorder& recorder_;
  Console& console_;
  Spelling spelling_;
  std::size_t last_width_ = 0;  // Of the last line typed, with its prompt.
};

}  // namespace

void record_at_table(Recorder& recorder, Console& console) { TerminalRecorder(recorder, console).run(); }

}  // namespace qalaa
