#include "replay/formats/notation/telling.h"

#include <algorithm>

#include "replay/core/fit.h"
#include "replay/formats/notation/card_words.h"
#include "replay/formats/notation/plain_details.h"
#include "replay/formats/notation/referents.h"

namespace qalaa {
namespace {

constexpr std::size_t most_unknown_words = 4;
constexpr std::size_t most_words_of_remarks = 16;

bool is_preface(const Piece& piece) { return piece.is_any(Word::Undo, Word::Correction, Word::Oops); }

bool may_be_shared(Action action) {
  return action == Action::Salam || action == Action::Develop || action == Action::Pass;
}

// In "nobody blocks or offers a truce", the "or" is a second "not".
void settle_nor(Pieces& pieces) {
  bool denied = false;
  for (Piece& piece : pieces) {
    if (piece.after_pause || piece.is_any(Word::Break, Word::And, Word::Then) || piece.seat()) denied = false;
    if (denied && piece.is(Word::Hedge) && piece.has(Trait::Or)) piece.meaning = Word::Not;
    denied = denied || piece.is_any(Word::Not, Word::No);
  }
}

// Of a card that was hit or thrown, "I did not see which" adds nothing. Of anything else, it may stand for a move.
void settle_not_seen(Pieces& pieces) {
  bool has_hidden_card = false;
  for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
    if (is_verb(*piece) || piece->as<Kind>() != nullptr) {
      has_hidden_card =
          piece->is_any(Action::Hit, Action::Salam, Word::Take, Word::Lose, Word::Strike, Word::Throw, Word::FaceDown);
    }
    if (!has_hidden_card || !piece->has(Trait::NotSeen)) continue;
    const auto end = std::find_if(piece + 1, pieces.end(), [](const Piece& next) {
      return next.after_pause || next.has(Trait::NotSeen) ||
             !next.is_any(Word::Hedge, Word::He, Word::Be, Word::Yes, Word::Filler, Word::Idle);
    });
    const bool ends_clause =
        end == pieces.end() || end->after_pause || end->is_any(Word::Break, Word::Then, Word::Card);
    if (!ends_clause) continue;
    const auto start = std::prev(piece)->is(Word::Me) ? std::prev(piece) : piece;
    for (Piece& idle : std::span(start, end)) idle.meaning = Word::Idle;
  }
}

class Teller {
 public:
  Teller(const Lexicon& lexicon, const Scene& scene, OddClauses odd_clauses)
      : lexicon_(lexicon), odd_clauses_(odd_clauses), scene_(scene) {}

  Result<Telling> read(Pieces pieces) {
    settle_nor(pieces);
    settle_not_seen(pieces);
    if (Result<> fit = check_words(pieces); !fit) return tl::unexpected(fit.error());
    const auto first =
        std::ranges::find_if(pieces, [](const Piece& piece) { return !piece.is_any(Word::Move, Word::Filler); });
    const bool is_numbered = first != pieces.end() && first->as<int>() != nullptr && first->is_listed && !first->usual;
    const std::optional<int> number = is_numbered ? std::optional(*first->as<int>()) : std::nullopt;
    if (is_numbered) pieces.erase(first);
    const bool names_somebody =
        std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat() || piece.is(Word::Me); });
    referents_ = Referents(names_somebody);
    repeats_round_ = !names_somebody &&
                     std::ranges::any_of(pieces, [](const Piece& piece) { return piece.is(Word::Round); }) &&
                     std::ranges::none_of(pieces, is_everybody);
    is_skipped_ = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.is(Word::Empty); });

    if (Result<> read = read_clauses(clauses_of(std::move(pieces))); !read) return tl::unexpected(read.error());
    // The word may be the card that was hit.
    const bool lacks_card = std::ranges::any_of(
        telling_.as_played, [](const Move& move) { return move.action == Action::Hit && !move.card && !move.slot; });
    if (lacks_card && !telling_.unknown.empty()) return tl::unexpected(lexicon_.unknown(telling_.unknown));
    if (telling_.moves.empty() && (telling_.trust == Trust::Partial || !has_verb_))
      return tl::unexpected(telling_.unknown.empty() ? Problem{"words.no-action"_msg}
                                                     : lexicon_.unknown(telling_.unknown));
    if (!telling_.moves.empty()) telling_.moves.front().number = number;
    return std::move(telling_);
  }

 private:
  // For the clause being read, or before any is, for the whole line.
  void lower_to(Trust trust) {
    if (!clause_start_ || trust == Trust::Plain) {
      telling_.doubt_all(trust);
      return;
    }
    telling_.trust = std::max(telling_.trust, trust);
    std::vector<Guess>& guesses = telling_.guesses;
    if (guesses.empty() || guesses.back().first != clause_start_ || guesses.back().end != clause_start_) {
      guesses.push_back({*clause_start_, *clause_start_, trust});
    } else {
      guesses.back().trust = std::max(guesses.back().trust, trust);
    }
  }

  void pass_over(const Piece& word) {
    lower_to(Trust::Partial);
    if (telling_.unknown.empty()) telling_.unknown = word.typed;
  }

  // Between attacks, any move that is passed over leaves the game a card short, and is then asked about.
  bool may_be_remark(const ToldClause& clause) const {
    if (scene_.is_open() || scene_.position.offer() || (!clause.unknown && !clause.verb)) return false;
    const auto has = [&clause](auto is_sought) {
      return std::ranges::any_of(clause.before, is_sought) || std::ranges::any_of(clause.after, is_sought);
    };
    if (has([](const Piece& piece) { return piece.as<Kind>() != nullptr || piece.as<Colour>() != nullptr; }))
      return false;
    const bool has_action = clause.verb && (clause.verb->as<Action>() != nullptr || clause.verb->is(Word::FaceDown));
    return !has_action || (clause.unknown && !has(is_person) && !has(is_everybody));
  }

  // Refuses a line with a word that could change what the rest means.
  Result<> check_words(const Pieces& pieces) {
    std::size_t unknown = 0;
    bool began = false;
    const bool has_card_colour = has_colour(pieces);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
      const Piece& piece = pieces[index];
      const bool is_question = piece.is(Word::Unseen) && index + 1 == pieces.size();
      const bool takes_back = began && is_preface(piece) &&
                              (!piece.is(Word::Oops) || std::ranges::any_of(std::span(pieces).subspan(index), is_verb));
      if (piece.is(Word::Hedge) || is_question || takes_back || (piece.is(Word::Wrong) && began && !has_card_colour))
        return refusal("told.unsure"_msg, {{"word", piece.typed}});
      if (piece.is_any(Word::Oops, Word::Wrong) && !has_card_colour) lower_to(Trust::Assumed);
      began = began || piece.seat() || (is_verb(piece) && !piece.is_any(Word::No, Word::Yes));
      if (!piece.is(Word::Unknown)) continue;
      const bool beside_card =
          (index > 0 && pieces[index - 1].is(Word::With) && index + 1 < pieces.size() && names_card(pieces[index + 1]));
      const std::size_t most = odd_clauses_ == OddClauses::Refused ? most_unknown_words : most_words_of_remarks;
      if (++unknown > most || beside_card || lexicon_.is_likely_slip(piece.typed))
        return tl::unexpected(lexicon_.unknown(piece.typed));
    }
    return {};
  }

  Result<> read_clauses(const std::vector<ToldClause>& clauses) {
    Result<> first_refusal;
    for (std::size_t index = 0; index < clauses.size(); ++index) {
      const ToldClause& clause = clauses[index];
      clause_start_ = telling_.moves.size();
      Result<Roles> roles = roles_in(clause, scene_);
      const std::vector<Colour> subjects = roles ? roles->doers : std::vector<Colour>();
      const std::optional<Colour> object = roles ? roles->target() : std::nullopt;
      const ToldClause* next = index + 1 < clauses.size() ? &clauses[index + 1] : nullptr;
      Result<> read = roles.and_then([&](Roles& found) { return read_clause(clause, next, found); });
      if (!telling_.guesses.empty() && telling_.guesses.back().first == clause_start_)
        telling_.guesses.back().end = std::max(telling_.guesses.back().end, telling_.moves.size());
      if (read) continue;
      if (clause.unknown) read = tl::unexpected(lexicon_.unknown(clause.unknown->typed));
      if (odd_clauses_ == OddClauses::Refused || !may_be_remark(clause)) return read;
      pass_over(clause.unknown ? *clause.unknown : *clause.verb);
      referents_.note_remark(subjects, object, false);
      if (first_refusal) first_refusal = std::move(read);
    }
    return telling_.moves.empty() ? first_refusal : Result<>();
  }

  // A word that is not known may be the name of whoever did it. The count of cards would show that of a defence alone.
  bool may_hide_player(const ToldClause& clause, Action action, const Roles& roles) const {
    const bool is_counted = odd_clauses_ == OddClauses::PassedOver && action == Action::Defend;
    return clause.unknown && !is_counted && roles.doers.empty() && !roles.by_pronoun && !roles.kind() &&
           (!clause.linked || action != Action::Hit);
  }

  bool is_idle_yes(const ToldClause& clause, const ToldAct& act, const Roles& roles) const {
    return clause.verb && clause.verb->is_any(Word::Yes, Word::No) && roles.doers.empty() && !roles.by_pronoun &&
           !clause.has_helper && (!act.action || (clause.verb->is(Word::Yes) && telling_.moves.empty()));
  }

  Result<> read_clause(const ToldClause& clause, const ToldClause* next, Roles& roles) {
    if (repeats_round_ && clause.repeats && !clause.verb && !clause.unknown && telling_.moves.empty())
      roles.group = Word::Everybody;
    const std::vector<Colour> subjects = roles.doers;
    const Result<ToldAct> act = act_of(clause, next, roles, scene_);
    if (!act) return tl::unexpected(act.error());
    if (act->action && roles.group && !name_group(*act->action, roles)) return refusal("told.everybody"_msg);
    if (clause.late && scene_.is_open()) return refusal("told.assumed"_msg);
    if (act->action && may_hide_player(clause, *act->action, roles)) return refusal("told.who"_msg);
    lower_to(std::max(act->trust, roles.is_assumed ? Trust::Assumed : Trust::Plain));
    if (clause.unknown) pass_over(*clause.unknown);
    const bool is_idle = is_idle_yes(clause, *act, roles);
    has_verb_ = has_verb_ || (clause.verb && !is_idle);
    if (!act->action || is_idle || (act->action == Action::Pass && is_skipped_)) {
      const bool leads_on =
          clause.verb ? clause.verb->is_any(Word::Play, Action::Defend) : next != nullptr && next->linked;
      referents_.note_remark(subjects, roles.target(), leads_on && !clause.negated);
      return {};
    }
    const Result<> added = add_moves(*act->action, clause, roles);
    referents_.note_told(subjects, *act->action);
    return added;
  }

  // Only a whole game can show that "all four" played in their order.
  bool name_group(Action action, Roles& roles) {
    roles.doers = referents_.group_of(roles, scene_);
    if (roles.target()) roles.details.clear();
    lower_to(Trust::Partial);
    return may_be_shared(action) && !roles.doers.empty();
  }

  Result<> add_moves(Action action, const ToldClause& clause, Roles& roles) {
    if (Result<> added = add_answered_move(action, clause); !added) return added;
    if (roles.doers.empty()) roles.doers = referents_.take_introduced();
    if (roles.doers.empty() && says_again(action, roles)) {
      if (action != Action::Hit) return {};
      roles.doers = {scene_.last->player};
      scene_ = *before_last_;
      telling_.moves.pop_back();
      telling_.as_played.pop_back();
    }
    if (roles.doers.empty()) {
      const std::optional<Referent> meant = referents_.player_of(action, clause, roles, scene_);
      if (!meant) return refusal("told.who"_msg);
      roles.doers.push_back(meant->player);
      lower_to(meant->trust);
    }
    if (roles.doers.size() > 1 && !may_be_shared(action)) return refusal("words.no-player"_msg);
    for (int times = clause.twice ? 2 : 1; times > 0; --times) {
      for (const Colour doer : roles.doers) {
        if (Result<> added = add_move(doer, action, clause, roles); !added) return added;
      }
    }
    return {};
  }

  // "Refuses Ben's truce" may be all that is said of the truce, and "blocks Tom's attack" of the attack.
  Result<> add_answered_move(Action action, const ToldClause& clause) {
    if (!clause.owner) return {};
    if (!scene_.is_open()) lower_to(Trust::Assumed);
    if (is_verb(*clause.owner)) return {};
    if (!is_answer(action) || !scene_.is_open() || !scene_.last || scene_.last->action != Action::Attack) return {};
    lower_to(Trust::Assumed);
    return add_move(clause.owner->seat().value_or(scene_.position.attack().castle), Action::Truce, {}, {});
  }

  // "Steps in and blocks it" is one defence, and "picks a card and gets the base" one hit.
  bool says_again(Action action, const Roles& roles) const {
    if (telling_.moves.empty() || scene_.last->action != action || takes_turn(action) || action == Action::Truce)
      return false;
    return action == Action::Hit ? !scene_.last->card && !scene_.last->slot && roles.kind()
                                 : !roles.target() && !has_colour(roles.details) && !roles.by_pronoun;
  }

  Result<> add_move(Colour doer, Action action, const ToldClause& clause, const Roles& roles) {
    Sentence sentence{.player = doer, .action = action, .verb = clause.verb.value_or(Piece{})};
    sentence.by_colour = roles.by_colour;
    sentence.action_first =
        sentence.verb.arabic && clause.before.empty() && !roles.by_pronoun &&
        std::ranges::any_of(clause.after, [doer](const Piece& piece) { return piece.seat() == doer; });
    sentence.details = plain_details(roles.details, action, sentence.verb);
    if (need_target.contains(action) && !roles.target())
      lower_to(referents_.add_left_out_target(sentence, roles.object_pronoun, scene_));
    if (action == Action::Salam && roles.target()) return refusal("words.no-player"_msg);
    Result<TypedMove> typed = move_of(std::move(sentence));
    if (!typed) return tl::unexpected(typed.error());
    const Rules& rules = scene_.position.rules();
    if (!check_fit(typed->move, 0, everybody, rules.set_up)) return refusal("words.bad-slot"_msg);
    const Move made = typed->made_in(scene_.position);
    telling_.as_played.push_back(Position(scene_.position).play(made).move);
    before_last_ = scene_;
    referents_.note_move(doer, action);
    scene_.play(made);
    telling_.moves.push_back(*typed);
    return {};
  }

  const Lexicon& lexicon_;
  OddClauses odd_clauses_;
  Scene scene_;
  std::optional<Scene> before_last_;
  Telling telling_;
  Referents referents_{false};
  std::optional<std::size_t> clause_start_;  // Among the moves.
  bool repeats_round_ = false;               // "Round 5 the same".
  bool is_skipped_ = false;
  bool has_verb_ = false;
};

}  // namespace

Scene Scene::after(std::span<const LoggedMove> moves, const Position& position) {
  Scene scene{position};
  if (moves.empty()) return scene;
  scene.last = moves.back().move;
  const auto reaction = std::find_if(moves.rbegin(), moves.rend(),
                                     [](const LoggedMove& logged) { return plays_card(logged.move.action); });
  if (reaction != moves.rend() && is_reaction(reaction->move.action) &&
      reaction->move.player != position.attack().castle)
    scene.helper = reaction->move.player;
  return scene;
}

void Scene::play(const Move& move) {
  position.play(move);
  last = move;
  if (plays_card(move.action)) helper.reset();
  if (is_reaction(move.action) && move.player != position.attack().castle) helper = move.player;
}

Result<Telling> read_telling(TokenSpan tokens, const Lexicon& lexicon, const Scene& scene, OddClauses odd_clauses) {
  return lexicon.understand(tokens,
                            [&](Pieces pieces) { return Teller(lexicon, scene, odd_clauses).read(std::move(pieces)); });
}

}  // namespace qalaa
