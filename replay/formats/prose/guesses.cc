#include "replay/formats/prose/guesses.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

std::vector<Move> every_plain_move(const Game& game) {
  std::vector<Move> moves;
  for (const Colour player : game.players()) {
    for (const Action action : all_actions) {
      if (!need_target.contains(action)) moves.push_back({player, action});
    }
    for (const Colour castle : game.players()) {
      if (castle == player) continue;
      moves.insert(moves.end(), {{player, Action::Attack, {}, castle}, {player, Action::Gift, {}, castle}});
      for (const Kind kind : every_castle_kind) {
        if (game.rules.set_up.copies(kind) > 0) moves.push_back({player, Action::Hit, Card{castle, kind}});
      }
    }
  }
  return moves;
}

// What becomes of a game under one other reading.
struct Trial {
  Edit edit;
  int wrongs = 0;
  std::vector<std::size_t> removed{};  // Which of the game's findings go.
};

// Judges a game as it was read, and under other readings.
class Trials {
 public:
  explicit Trials(const Game& game)
      : game_(game), tried_(game), judged_(judge(game, game.rules)), plain_moves_(every_plain_move(game)) {
    ColourSet claimed;
    for (const Claim& claim : game.result) claimed.insert(claim.player);
    has_result_ = claimed == game.seated();
    wrongs_ = wrongs_in(judged_);
  }

  bool has_result() const { return has_result_; }
  bool lacks_moves() const { return has_result_ && !judged_.finished(); }
  bool is_spent() const { return work_ > most_work; }

  // The best other reading of a guess, if one takes a finding away or suits the game better.
  std::optional<Trial> against(const Guess& guess) {
    if (std::optional<Trial> without = as_chatter(guess)) return without;
    if (guess.doubt == Doubt::Faint) return reversed(guess);
    std::optional<Trial> best;
    for (Edit& edit : wrongs_ == 0 ? std::vector<Edit>() : readings_of(guess)) {
      if (is_spent()) break;
      Trial trial = run(std::move(edit));
      const bool is_as_good = guess.doubt >= Doubt::Real && trial.wrongs == wrongs_ && !trial.removed.empty();
      // In a game that was broken off any added move leaves fewer cards, so that alone shows nothing.
      const bool is_better =
          trial.wrongs < wrongs_ && (guess.doubt >= Doubt::Real || !trial.removed.empty() || outcome_.finished());
      if ((is_better || is_as_good) && (!best || trial.wrongs < best->wrongs)) best = std::move(trial);
    }
    return best;
  }

  // The readings to offer: of those that suit its words best, those that suit the game best.
  std::vector<Edit> likeliest(const Guess& guess) {
    constexpr std::size_t most_offered = 5;
    // The one with a foul may be the true one.
    if (guess.doubt == Doubt::Grave && guess.has_only_rivals) return guess.rivals;
    std::vector<Trial> trials;
    for (Edit& edit : readings_of(guess)) {
      if (is_spent()) break;
      if (Trial trial = run(std::move(edit)); trial.wrongs <= wrongs_) trials.push_back(std::move(trial));
    }
    const auto rank = [&guess](const Trial& trial) {
      const Move* move = trial.edit.moves.size() == 1 && !guess.named.empty() ? trial.edit.moves.data() : nullptr;
      const auto target = guess.named.size() > 1 ? std::optional(guess.named[1]) : std::nullopt;
      return std::tuple(move != nullptr && move->player != guess.named.front(), trial.wrongs,
                        move != nullptr && move->castle != target);
    };
    std::ranges::stable_sort(trials, {}, rank);
    std::vector<Edit> edits;
    for (const Trial& trial : trials) {
      if (edits.size() < most_offered && trial.wrongs <= trials.front().wrongs) edits.push_back(trial.edit);
    }
    return edits;
  }

 private:
  // In moves judged: a few seconds' worth.
  static constexpr std::size_t most_work = 20'000'000;
  static constexpr std::size_t pairs_for_a_move = 32;  // Of findings, compared in the time that one move is judged.

  // The game without the moves of a guess, if that alone is reason to ask.
  std::optional<Trial> as_chatter(const Guess& guess) {
    if (guess.end == guess.first || judged_.findings.empty() || is_spent()) return std::nullopt;
    const bool may_be_whole = !guess.has_only_rivals && has_result_;
    // Nobody is accused of what may have been a remark, however the rest of the game reads. A remark may fill the place
    // of one forgotten card by chance, but not of several.
    const bool may_be_remark = guess.may_be_remark && cards_in(guess) < 2;
    // One misread word may spoil several moves, which no change of one move would mend.
    const auto is_own = [&guess](const Finding& finding) {
      return finding.move > guess.first && finding.move <= guess.end;
    };
    const bool may_spoil_several = guess.doubt > Doubt::Faint && !guess.has_only_rivals &&
                                   judged_.findings.size() > 1 && std::ranges::any_of(judged_.findings, is_own);
    if (!may_be_whole && !may_be_remark && !may_spoil_several) return std::nullopt;

    Trial without = run({guess.first, guess.end}, may_be_remark || may_spoil_several);
    const auto is_foul = [this](std::size_t finding) { return judged_.findings[finding].move > 0; };
    // The scores of an unfinished game are not checked, so a wrong one goes with almost any move.
    const bool acquits = std::ranges::any_of(without.removed, is_foul) || outcome_.findings.empty();
    if ((may_be_whole && without.wrongs == 0) || (may_be_remark && acquits) || may_spoil_several) return without;
    return std::nullopt;
  }

  // Arabic may name the castle before the player. That counts only if it makes the game whole.
  std::optional<Trial> reversed(const Guess& guess) {
    const Move& move = game_.moves[guess.first].move;
    if (!has_result_ || wrongs_ == 0 || !need_target.contains(move.action) || !move.castle || is_spent())
      return std::nullopt;
    Trial trial = run({guess.first, guess.end, {{*move.castle, move.action, {}, move.player}}});
    return trial.wrongs == 0 ? std::optional(std::move(trial)) : std::nullopt;
  }

  std::ptrdiff_t cards_in(const Guess& guess) const {
    return std::ranges::count_if(moves_between(game_, guess.first, guess.end), plays_card, &Move::action);
  }

  // A game that has its result should have no card left.
  int wrongs_in(const Judgement& judgement) const {
    const int left = std::accumulate(judgement.cards_left.values.begin(), judgement.cards_left.values.end(), 0);
    return static_cast<int>(judgement.findings.size()) + (has_result_ ? left : std::min(left, 1));
  }

  std::vector<Edit> readings_of(const Guess& guess) const {
    std::vector<Edit> edits = guess.rivals;
    if (guess.end == guess.first) add_corrections(guess.kinds, edits);
    if (guess.has_only_rivals) return edits;
    if (guess.end > guess.first + 1) edits.push_back({guess.first, guess.end});
    const bool may_tell_more =
        (guess.doubt >= Doubt::Real && guess.may_tell_more) || guess.end == guess.first || lacks_moves();
    for (std::size_t place = guess.first; place <= guess.end && edits.size() * game_.moves.size() < most_work;
         ++place) {
      if (place < guess.end) add_others_for(place, guess, edits);
      for (const Move& move : may_tell_more ? plain_moves_ : std::span<const Move>())
        edits.push_back({place, place, {move}});
    }
    return edits;
  }

  // "It was a safw" may correct any hit.
  void add_corrections(EnumSet<Kind> kinds, std::vector<Edit>& edits) const {
    for (std::size_t place = 0; !kinds.empty() && place < game_.moves.size(); ++place) {
      Move hit = game_.moves[place].move;
      for (const Kind kind : hit.action == Action::Hit && hit.card ? kinds : EnumSet<Kind>()) {
        hit.card->kind = kind;
        edits.push_back({place, place + 1, {hit}});
      }
    }
  }

  void add_others_for(std::size_t place, const Guess& guess, std::vector<Edit>& edits) const {
    Leeway leeway = guess.doubt >= Doubt::Real ? Leeway::AnyMove : Leeway::NoMove;
    if (!guess.leeways.empty()) leeway = guess.leeways[place - guess.first];
    if (leeway >= Leeway::NoMove) edits.push_back({place, place + 1});
    const Move& as_read = game_.moves[place].move;
    const auto kind_hit = [](const Move& move) {
      return move.action == Action::Hit && move.card ? std::optional(move.card->kind) : std::nullopt;
    };
    for (const Move& move : leeway >= Leeway::OtherPlayers ? plain_moves_ : std::span<const Move>()) {
      // A hit is often told in one breath with its attack.
      if (leeway == Leeway::AnyMove && move.action == Action::Hit && move.card && move.player == as_read.player)
        edits.push_back({place, place + 1, {{move.player, Action::Attack, {}, move.card->colour}, move}});
      if (leeway == Leeway::AnyMove || (move.action == as_read.action && kind_hit(move) == kind_hit(as_read)))
        edits.push_back({place, place + 1, {move}});
    }
  }

  // Which findings go is worked out only if the game is no worse, unless `however_bad`.
  Trial run(Edit edit, bool however_bad = false) {
    work_ += game_.moves.size() + 1;
    tried_.moves.clear();
    for (std::size_t place = 0; place <= game_.moves.size(); ++place) {
      for (const Move& move : place == edit.first ? edit.moves : std::span<const Move>())
        tried_.moves.push_back({move});
      if (place < edit.first || (place >= edit.end && place < game_.moves.size()))
        tried_.moves.push_back({game_.moves[place].move});
    }
    tried_.result = game_.result;
    if (edit.scores_of_line > 0)
      std::erase_if(tried_.result, [&edit](const Claim& claim) { return claim.line == edit.scores_of_line; });
    judge(tried_, game_.rules, outcome_);
    Trial trial{std::move(edit), wrongs_in(outcome_)};
    if (trial.wrongs > wrongs_ && !however_bad) return trial;
    work_ += judged_.findings.size() * outcome_.findings.size() / pairs_for_a_move;
    for (std::size_t index = 0; index < judged_.findings.size(); ++index) {
      if (!survives(judged_.findings[index], trial.edit)) trial.removed.push_back(index);
    }
    return trial;
  }

  bool survives(const Finding& finding, const Edit& edit) const {
    const std::size_t end = edit.first + edit.moves.size();
    return std::ranges::any_of(outcome_.findings, [&](const Finding& other) {
      if (other.fault != finding.fault || other.player != finding.player) return false;
      if (finding.move <= edit.first) return other.move == finding.move;
      return finding.move > edit.end ? other.move + edit.end == finding.move + end
                                     : other.move > edit.first && other.move <= end;
    });
  }

  const Game& game_;
  Game tried_;
  Judgement judged_;
  Judgement outcome_;
  std::vector<Move> plain_moves_;
  bool has_result_ = false;
  int wrongs_ = 0;
  std::size_t work_ = 0;
};

bool are_alike(const Guess& one, const Guess& other) {
  const auto is_chatter = [](const Guess& guess) {
    return guess.doubt == Doubt::Slight && guess.first == guess.end && !guess.has_only_rivals && guess.kinds.empty();
  };
  return is_chatter(one) && is_chatter(other) && one.first == other.first && one.rivals.size() == other.rivals.size();
}

struct Suspect {
  std::size_t guess = 0;
  Trial best;
};

// Of several guesses that would each take the same finding away, only the likeliest is asked about. The game is read
// again with its answer.
void drop_echoes(std::vector<Suspect>& suspects, std::span<const Guess> guesses) {
  std::ranges::stable_sort(suspects, {}, [&guesses](const Suspect& suspect) {
    const Guess& guess = guesses[suspect.guess];
    return std::tuple(guess.doubt != Doubt::Grave, suspect.best.wrongs, guess.doubt <= Doubt::Slight,
                      guess.end > guess.first);
  });
  std::vector<std::size_t> explained;
  std::vector<Suspect> kept;
  for (Suspect& suspect : suspects) {
    const std::vector<std::size_t>& removed = suspect.best.removed;
    const bool is_new = !removed.empty() && std::ranges::find_first_of(removed, explained) == removed.end();
    if (!kept.empty() && !is_new && guesses[suspect.guess].doubt != Doubt::Grave) continue;
    explained.insert(explained.end(), removed.begin(), removed.end());
    kept.push_back(std::move(suspect));
  }
  suspects = std::move(kept);
}

}  // namespace

std::vector<OpenGuess> guesses_to_ask(const Game& game, std::span<const Guess> guesses) {
  if (guesses.empty()) return {};
  Trials trials(game);
  std::vector<Suspect> suspects;

  // Never accuse on a guess: a finding must survive its other readings.
  for (std::size_t index = 0; index < guesses.size(); ++index) {
    // A long run of chatter is tried once.
    if (index > 0 && are_alike(guesses[index - 1], guesses[index])) continue;
    std::optional<Trial> better = trials.against(guesses[index]);
    if (better || guesses[index].doubt == Doubt::Grave || (trials.is_spent() && guesses[index].doubt > Doubt::Faint))
      suspects.push_back({index, std::move(better).value_or(Trial{})});
  }
  drop_echoes(suspects, guesses);

  // Never acquit on a guess: one that could be a move stands only in a game that is complete and has its result. If it
  // has, an answer may complete it and let the others stand, so they wait.
  const bool must_ask = !trials.has_result() || (trials.lacks_moves() && suspects.empty());
  for (std::size_t index = 0; must_ask && index < guesses.size(); ++index) {
    const bool is_asked = std::ranges::find(suspects, index, &Suspect::guess) != suspects.end();
    if (!is_asked && guesses[index].doubt == Doubt::Real) suspects.push_back({index, {}});
  }

  std::ranges::sort(suspects, {}, &Suspect::guess);
  std::vector<OpenGuess> open;
  open.reserve(suspects.size());
  for (const Suspect& suspect : suspects) open.push_back({suspect.guess, trials.likeliest(guesses[suspect.guess])});
  return open;
}

}  // namespace qalaa
