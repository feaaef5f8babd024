// How doubtful the reading of one sentence is, and what to ask about it.
#pragma once

#include "replay/formats/prose/grammar.h"
#include "replay/formats/prose/guesses.h"

namespace qalaa {

// A hit that does not say which card was destroyed.
inline bool is_bare_hit(const TypedMove& typed) {
  return typed.move.action == Action::Hit && !typed.kind_hit && !typed.move.card;
}

// Where a clause that was left out stands.
struct Surroundings {
  TermSpan sentence;
  std::span<const Move> before;  // The moves of its turn before it,
  std::optional<Move> next;      // and the one after it in its sentence.
  bool shares_sentence = false;  // With any move.
  bool ends_hit = false;         // Its sentence has just told a hit.
  bool has_names = false;        // Its game's seats have names.
};

class Doubts {
 public:
  explicit Doubts(const Lexicon& lexicon) : lexicon_(&lexicon) {}

  // The gravest doubt is the one asked about, and of those the first that has a reason to give.
  void raise(Doubt level, std::optional<Problem> reason = {});
  // For the words of a clause that was read. One that speaks of a foul is accounted for if its move is one.
  void weigh_words(TermSpan terms, bool has_foul);
  // For a whole sentence, which was read as these moves from that position.
  void weigh_sentence(TermSpan sentence, const Position& before, std::span<const TypedMove> moves);
  // For a clause that was left out, by how much it looks like a move, or like a change to one.
  void weigh_unread(const ToldClause& clause, const Surroundings& around);

  Doubt level() const { return level_; }
  Problem question() const { return reason_.value_or(Problem{"told.assumed"_msg}); }

 private:
  const Lexicon* lexicon_;
  Doubt level_ = Doubt::None;
  std::optional<Problem> reason_;
};

// The leeway of each move of a sentence. A clause's doubts are about its own moves. If it told none, they
// are about the move before it, or else those after it.
class Leeways {
 public:
  // These two are of the clause that is being read.
  void widen(Leeway least) { of_clause_ = std::max(of_clause_, least); }
  bool has_any() const { return of_clause_ > Leeway::None; }
  void widen_all(Leeway least) { of_all_ = std::max(of_all_, least); }
  // The sentence has told `moves` so far.
  void end_clause(TermSpan terms, std::size_t moves);

  std::vector<Leeway> of_moves() const;

 private:
  Leeway of_clause_ = Leeway::None;
  Leeway of_all_ = Leeway::None;
  std::vector<Leeway> of_each_;
};

}  // namespace qalaa
