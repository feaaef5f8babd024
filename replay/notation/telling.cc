#include "replay/notation/telling.h"

#include <algorithm>

#include "replay/core/fit.h"
#include "replay/notation/card_words.h"
#include "replay/notation/roles.h"

namespace qalaa {
namespace {

constexpr std::size_t most_unknown_words = 4;

bool is_preface(const Piece& piece) { return piece.is_any(Word::Undo, Word::Correction, Word::Oops); }

bool has_colour(const Pieces& pieces) {
  return std::ranges::any_of(pieces, [](const Piece& piece) { return piece.as<Colour>() != nullptr; });
}

// What a preposition means with this action. Nothing for "against Tom" in a defence, where Tom goes too.
std::optional<Piece> as_plain_marker(Piece piece, const Piece& next, Action action) {
  if (piece.is(Word::With) && piece.arabic && next.is_any(Word::Castle, Word::OwnCastle)) piece.meaning = Word::To;
  const bool is_inside = piece.typed.ends_with("في") || piece.typed.ends_with("ف") || piece.typed == "in";
  if (piece.is(Word::From) && is_inside && action != Action::Hit) piece.meaning = Word::To;
  if (!piece.is(Word::Against) && (!piece.is(Word::From) || action == Action::Hit)) return piece;
  if (is_reaction(action) && next.seat()) return std::nullopt;
  if (piece.is(Word::Against) || (!piece.arabic && action != Action::Gift)) piece.meaning = Word::To;
  return piece;
}

// A preposition needs a seat or a castle after it, except "with", which needs a card.
bool can_follow(const Piece& marker, const Piece& piece) {
  if (marker.is(Word::With)) return piece.as<Named>() == nullptr;
  return piece.seat() || piece.is_any(Word::Castle, Word::Own, Word::OwnCastle, Word::Slot);
}

// Leaves what the grammar of a plain move reads.
Pieces plain_details(Pieces details, Action action, const Piece& verb) {
  if (is_answer(action)) return {};
  const bool describes_card = has_colour(details) || std::ranges::any_of(details, [](const Piece& piece) {
                                return piece.as<Kind>() != nullptr;
                              });
  const bool lost_card = action == Action::Salam && !has_colour(details) && !verb.usual;
  if (action == Action::Pass || lost_card)
    std::erase_if(details, [](const Piece& piece) { return piece.as<Named>() == nullptr; });
  const bool keeps_castle = action == Action::Develop || need_target.contains(action);
  Pieces plain;
  for (std::size_t index = 0; index < details.size(); ++index) {
    const Piece next = index + 1 < details.size() ? details[index + 1] : Piece{Word::Break};
    const std::optional<Piece> piece = as_plain_marker(details[index], next, action);
    if (!piece) {
      ++index;
      continue;
    }
    const bool before_castle = next.is_any(Word::Castle, Word::OwnCastle);
    const bool is_idle = (piece->is(Word::Own) && !(before_castle && action == Action::Develop)) ||
                         (piece->is(Word::OwnCastle) && !keeps_castle) || (piece->is(Word::Card) && !describes_card);
    const bool after_marker = !plain.empty() && is_marker(plain.back());
    if (after_marker && (is_idle ? !before_castle : !can_follow(plain.back(), *piece))) plain.pop_back();
    if (!is_idle) plain.push_back(*piece);
  }
  // A last على is more likely علي.
  if (!plain.empty() && is_marker(plain.back()) && !plain.back().typed.starts_with("عل")) plain.pop_back();
  return plain;
}

// In "nobody blocks or offers a truce", the "or" is a second "not".
void settle_nor(Pieces& pieces) {
  bool denied = false;
  for (Piece& piece : pieces) {
    if (piece.after_pause || piece.is_any(Word::Break, Word::And, Word::Then) || piece.seat()) denied = false;
    if (denied && piece.is(Word::Hedge) && (piece.typed == "or" || piece.typed == "ولا")) piece.meaning = Word::Not;
    denied = denied || piece.is_any(Word::Not, Word::No);
  }
}

class Teller {
 public:
  Teller(const Lexicon& lexicon, const Scene& scene) : lexicon_(lexicon), scene_(scene) {}

  Result<Telling> read(Pieces pieces) {
    settle_nor(pieces);
    if (Result<> fit = check_words(pieces); !fit) return tl::unexpected(fit.error());
    const auto first =
        std::ranges::find_if(pieces, [](const Piece& piece) { return !piece.is_any(Word::Move, Word::Filler); });
    const bool is_numbered = first != pieces.end() && first->as<int>() != nullptr && !first->usual;
    const std::optional<int> number = is_numbered ? std::optional(*first->as<int>()) : std::nullopt;
    if (is_numbered) pieces.erase(first);
    names_somebody_ =
        std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat() || piece.is(Word::Me); });
    is_skipped_ = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.is(Word::Empty); });

    const std::vector<ToldClause> clauses = clauses_of(std::move(pieces));
    for (std::size_t index = 0; index < clauses.size(); ++index) {
      const Result<> read = read_clause(clauses[index], index + 1 < clauses.size() ? &clauses[index + 1] : nullptr);
      if (!read)
        return tl::unexpected(clauses[index].unknown ? lexicon_.unknown(clauses[index].unknown->typed) : read.error());
    }
    if (telling_.moves.empty() && (telling_.trust == Trust::Partial || !has_verb_))
      return tl::unexpected(telling_.unknown.empty() ? Problem{"words.no-action"_msg}
                                                     : lexicon_.unknown(telling_.unknown));
    if (!telling_.moves.empty()) telling_.moves.front().number = number;
    return std::move(telling_);
  }

 private:
  void lower_to(Trust trust) { telling_.trust = std::max(telling_.trust, trust); }

  // Many real words are two letters from an action, as "declared" is from "declined".
  bool is_slip(const Piece& piece) const {
    const std::optional<Suggestion> near = lexicon_.slip_for(piece.typed);
    return near && (near->edits < 2 || !near->meaning || !std::holds_alternative<Action>(*near->meaning));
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
      if (++unknown > most_unknown_words || beside_card || piece.typed.starts_with("???") || is_slip(piece))
        return tl::unexpected(lexicon_.unknown(piece.typed));
    }
    return {};
  }

  Result<> read_clause(const ToldClause& clause, const ToldClause* next) {
    Result<Roles> roles = roles_in(clause, scene_);
    if (!roles) return tl::unexpected(roles.error());
    const std::vector<Colour> subjects = roles->doers;
    const Result<ToldAct> act = act_of(clause, next, *roles, scene_);
    if (!act) return tl::unexpected(act.error());
    lower_to(act->trust);
    if (roles->is_assumed) lower_to(Trust::Assumed);
    if (clause.unknown) {
      // The word may be the name of whoever did it.
      if (act->action && roles->doers.empty() && !roles->by_pronoun && !roles->kind() &&
          (!clause.linked || act->action != Action::Hit))
        return refusal("told.who"_msg);
      lower_to(Trust::Partial);
      if (telling_.unknown.empty()) telling_.unknown = clause.unknown->typed;
    }
    const bool is_idle_yes = clause.verb && clause.verb->is_any(Word::Yes, Word::No) && roles->doers.empty() &&
                             !roles->by_pronoun && !clause.has_helper &&
                             (!act->action || (clause.verb->is(Word::Yes) && telling_.moves.empty()));
    has_verb_ = has_verb_ || (clause.verb && !is_idle_yes);
    if (!act->action || is_idle_yes || (act->action == Action::Pass && is_skipped_)) {
      const bool leads_on = clause.verb ? clause.verb->is(Word::Play) : next != nullptr && next->linked;
      introduced_ = leads_on && !clause.negated ? subjects : std::vector<Colour>();
      if (!subjects.empty()) last_subjects_ = subjects;
      return {};
    }
    const Result<> added = add_moves(*act->action, clause, *roles);
    last_subjects_ = subjects;
    return added;
  }

  Result<> add_moves(Action action, const ToldClause& clause, Roles& roles) {
    if (Result<> added = add_answered_move(action, clause); !added) return added;
    if (roles.doers.empty()) roles.doers = std::exchange(introduced_, {});
    if (roles.doers.empty() && says_again(action, roles)) {
      if (action != Action::Hit) return {};
      roles.doers = {scene_.last->player};
      scene_ = *before_last_;
      telling_.moves.pop_back();
      telling_.as_played.pop_back();
    }
    if (roles.doers.empty()) {
      const std::optional<Colour> doer = left_out_player(action, clause, roles);
      if (!doer) return refusal("told.who"_msg);
      roles.doers.push_back(*doer);
    }
    if (roles.doers.size() > 1 && !(action == Action::Salam || action == Action::Develop || action == Action::Pass))
      return refusal("words.no-player"_msg);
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
                                 : roles.details.empty() && !roles.by_pronoun;
  }

  std::optional<Colour> left_out_player(Action action, const ToldClause& clause, const Roles& roles) {
    // In "defend red", the colour may be the player.
    if (is_reaction(action) && !roles.by_pronoun && roles.details.size() == 1 &&
        roles.details.front().as<Colour>() != nullptr && !roles.details.front().feminine)
      return std::nullopt;
    const bool continues = !telling_.moves.empty() || clause.linked || roles.by_pronoun;
    if (takes_turn(action) || action == Action::Pass) {
      lower_to(Trust::Assumed);
      if (last_subjects_.size() == 1) return last_subjects_.front();
      if (!continues) return scene_.teller && clause.verb && clause.verb->arabic ? scene_.teller : std::nullopt;
      return scene_.last ? std::optional(scene_.last->player) : std::nullopt;
    }
    const bool fits = is_answer(action) ? scene_.position.offer().has_value() : scene_.is_open();
    // With no name in it, "break" or "agreed" is a move only where it could be one.
    if (!scene_.has_attack() || (!fits && !names_somebody_ && !roles.by_pronoun && !roles.kind())) return std::nullopt;
    if (!fits) lower_to(roles.by_pronoun || roles.kind() ? Trust::Everyday : Trust::Assumed);
    const Attack& attack = scene_.position.attack();
    if (!is_reaction(action)) return attack.attacker;
    // An Arabic verb holds its own pronoun.
    const bool is_inflected =
        clause.linked && clause.verb && clause.verb->arabic && !clause.verb->noun && !clause.passive;
    if (!(roles.by_pronoun || is_inflected) || scene_.helper) lower_to(Trust::Assumed);
    return scene_.helper.value_or(attack.castle);
  }

  Result<> add_move(Colour doer, Action action, const ToldClause& clause, const Roles& roles) {
    Sentence sentence{.player = doer, .action = action, .verb = clause.verb.value_or(Piece{})};
    sentence.by_colour = roles.by_colour;
    sentence.action_first =
        sentence.verb.arabic && clause.before.empty() && !roles.by_pronoun &&
        std::ranges::any_of(clause.after, [doer](const Piece& piece) { return piece.seat() == doer; });
    sentence.details = plain_details(roles.details, action, sentence.verb);
    if (need_target.contains(action) && !roles.target() && roles.object_pronoun && scene_.last) {
      std::optional<Colour> other = scene_.last->player;
      const Attack& attack = scene_.position.attack();
      if (other == doer && scene_.has_attack()) other = attack.attacker == doer ? attack.castle : attack.attacker;
      if (other && other != doer) sentence.details.insert(sentence.details.begin(), {{Word::To}, {Named{*other}}});
      lower_to(Trust::Partial);
    }
    if (action == Action::Salam && roles.target()) return refusal("words.no-player"_msg);
    Result<TypedMove> typed = move_of(std::move(sentence));
    if (!typed) return tl::unexpected(typed.error());
    const Rules& rules = scene_.position.rules();
    if (!check_fit(typed->move, 0, everybody, rules.set_up)) return refusal("words.bad-slot"_msg);
    const Move made = typed->made_in(scene_.position);
    telling_.as_played.push_back(Position(scene_.position).play(made).move);
    before_last_ = scene_;
    scene_.play(made);
    telling_.moves.push_back(*typed);
    return {};
  }

  const Lexicon& lexicon_;
  Scene scene_;
  std::optional<Scene> before_last_;
  Telling telling_;
  std::vector<Colour> introduced_;     // By a clause such as "Mei steps in".
  std::vector<Colour> last_subjects_;  // Of "Tom cannot attack", for "so he discards".
  bool names_somebody_ = false;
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

Result<Telling> read_telling(TokenSpan tokens, const Lexicon& lexicon, const Scene& scene) {
  return lexicon.understand(tokens, [&](Pieces pieces) { return Teller(lexicon, scene).read(std::move(pieces)); });
}

}  // namespace qalaa
