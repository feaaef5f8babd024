#include "replay/notation/telling.h"

#include <algorithm>
#include <map>

#include "replay/core/fit.h"
#include "replay/notation/card_words.h"
#include "replay/notation/plain_details.h"
#include "replay/notation/roles.h"

namespace qalaa {
namespace {

constexpr std::size_t most_unknown_words = 4;
constexpr std::size_t most_words_of_remarks = 16;

bool is_preface(const Piece& piece) { return piece.is_any(Word::Undo, Word::Correction, Word::Oops); }

// Unlike "his own castle", the castle of "Sara attacks his castle" and هاجمت قلعته is somebody else's.
bool is_his_castle(const Piece& piece) {
  return piece.is(Word::Castle) || (piece.is(Word::OwnCastle) && piece.typed.find("قلع") != std::string_view::npos);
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
  Teller(const Lexicon& lexicon, const Scene& scene, Remarks remarks)
      : lexicon_(lexicon), remarks_(remarks), scene_(scene) {}

  Result<Telling> read(Pieces pieces) {
    settle_nor(pieces);
    if (Result<> fit = check_words(pieces); !fit) return tl::unexpected(fit.error());
    const auto first =
        std::ranges::find_if(pieces, [](const Piece& piece) { return !piece.is_any(Word::Move, Word::Filler); });
    const bool is_numbered = first != pieces.end() && first->as<int>() != nullptr && first->is_listed && !first->usual;
    const std::optional<int> number = is_numbered ? std::optional(*first->as<int>()) : std::nullopt;
    if (is_numbered) pieces.erase(first);
    names_somebody_ =
        std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat() || piece.is(Word::Me); });
    repeats_round_ = !names_somebody_ &&
                     std::ranges::any_of(pieces, [](const Piece& piece) { return piece.is(Word::Round); }) &&
                     std::ranges::none_of(pieces, is_everybody);
    is_skipped_ = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.is(Word::Empty); });

    const std::vector<ToldClause> clauses = clauses_of(std::move(pieces));
    std::optional<Problem> first_problem;
    for (std::size_t index = 0; index < clauses.size(); ++index) {
      const ToldClause& clause = clauses[index];
      last_named_.reset();
      clause_start_ = telling_.moves.size();
      const Result<> read = read_clause(clause, index + 1 < clauses.size() ? &clauses[index + 1] : nullptr);
      if (!telling_.guesses.empty() && telling_.guesses.back().first == clause_start_)
        telling_.guesses.back().end = std::max(telling_.guesses.back().end, telling_.moves.size());
      if (read) continue;
      Problem problem = clause.unknown ? lexicon_.unknown(clause.unknown->typed) : read.error();
      if (remarks_ == Remarks::Refused || !may_be_remark(clause)) return tl::unexpected(std::move(problem));
      pass_over(clause.unknown ? *clause.unknown : *clause.verb);
      if (last_named_) last_subjects_ = {*last_named_};
      if (!first_problem) first_problem = std::move(problem);
    }
    if (telling_.moves.empty() && first_problem) return tl::unexpected(std::move(*first_problem));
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
      const std::size_t most = remarks_ == Remarks::Refused ? most_unknown_words : most_words_of_remarks;
      if (++unknown > most || beside_card || lexicon_.is_likely_slip(piece.typed))
        return tl::unexpected(lexicon_.unknown(piece.typed));
    }
    return {};
  }

  Result<> read_clause(const ToldClause& clause, const ToldClause* next) {
    Result<Roles> roles = roles_in(clause, scene_);
    if (!roles) return tl::unexpected(roles.error());
    if (repeats_round_ && clause.repeats && !clause.verb && !clause.unknown && telling_.moves.empty())
      roles->group = Word::Everybody;
    const std::vector<Colour> subjects = roles->doers;
    if (subjects.size() == 1) last_named_ = subjects.front();
    const Result<ToldAct> act = act_of(clause, next, *roles, scene_);
    if (!act) return tl::unexpected(act.error());
    if (act->action && roles->group) {
      if (Result<> named = name_group(*act->action, *roles); !named) return named;
    }
    if (clause.late && scene_.is_open()) return refusal("told.assumed"_msg);
    lower_to(act->trust);
    if (roles->is_assumed) lower_to(Trust::Assumed);
    if (clause.unknown) {
      // The word may be the name of whoever did it. The count of cards would show that of a defence alone.
      const bool is_counted = remarks_ == Remarks::PassedOver && act->action == Action::Defend;
      if (act->action && !is_counted && roles->doers.empty() && !roles->by_pronoun && !roles->kind() &&
          (!clause.linked || act->action != Action::Hit))
        return refusal("told.who"_msg);
      pass_over(*clause.unknown);
    }
    const bool is_idle_yes = clause.verb && clause.verb->is_any(Word::Yes, Word::No) && roles->doers.empty() &&
                             !roles->by_pronoun && !clause.has_helper &&
                             (!act->action || (clause.verb->is(Word::Yes) && telling_.moves.empty()));
    has_verb_ = has_verb_ || (clause.verb && !is_idle_yes);
    if (!act->action || is_idle_yes || (act->action == Action::Pass && is_skipped_)) {
      const bool leads_on =
          clause.verb ? clause.verb->is_any(Word::Play, Action::Defend) : next != nullptr && next->linked;
      introduced_ = leads_on && !clause.negated ? subjects : std::vector<Colour>();
      if (!subjects.empty()) last_subjects_ = subjects;
      return {};
    }
    const Result<> added = add_moves(*act->action, clause, *roles);
    last_subjects_ = subjects;
    return added;
  }

  // "All four discard" names its players, who go round the table. Only a whole game can show that it was so.
  Result<> name_group(Action action, Roles& roles) {
    const bool is_shared = action == Action::Salam || action == Action::Develop || action == Action::Pass;
    const TurnOrder& order = scene_.position.order();
    if (!is_shared || !roles.doers.empty() || order.starts().size() > 1) return refusal("told.everybody"_msg);
    // "Starting with Kofi".
    Colour player = roles.target().value_or(order.starts().front());
    if (roles.target()) roles.details.clear();
    for (std::size_t seat = 0; seat < all_colours.size(); ++seat, player = order.after(player)) {
      const bool has_played = roles.group == Word::Others && have_played_.contains(player);
      if (scene_.position.seated().contains(player) && !has_played) roles.doers.push_back(player);
    }
    if (roles.group == Word::Others && have_played_.empty()) roles.doers.pop_back();
    if (roles.doers.empty()) return refusal("told.everybody"_msg);
    lower_to(Trust::Partial);
    return {};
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
      if (roles.by_pronoun) meant_by_[roles.pronoun] = *doer;
    } else if (takes_turn(action)) {
      meant_by_.clear();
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
                                 : !roles.target() && !has_colour(roles.details) && !roles.by_pronoun;
  }

  // "Tom gives Sara a gift, and she discards", unless that pronoun has already stood for somebody.
  std::optional<Colour> just_named(const std::string& pronoun) const {
    if (!scene_.last || meant_by_.contains(pronoun) || (telling_.moves.empty() && !last_subjects_.empty()))
      return std::nullopt;
    if (scene_.last->action == Action::Hit && scene_.has_attack()) return scene_.position.attack().castle;
    return scene_.last->action == Action::Gift ? scene_.last->castle : std::nullopt;
  }

  std::optional<Colour> left_out_player(Action action, const ToldClause& clause, const Roles& roles) {
    // In "defend red", the colour may be the player.
    if (is_reaction(action) && !roles.by_pronoun && roles.details.size() == 1 &&
        roles.details.front().as<Colour>() != nullptr && !roles.details.front().feminine)
      return std::nullopt;
    const bool continues = !telling_.moves.empty() || clause.linked || roles.by_pronoun;
    if (takes_turn(action) || action == Action::Pass) {
      lower_to(Trust::Assumed);
      if (const std::optional<Colour> object = roles.by_pronoun ? just_named(roles.pronoun) : std::nullopt)
        return object;
      if (last_subjects_.size() == 1) return last_subjects_.front();
      if (const auto meant = meant_by_.find(roles.pronoun); meant != meant_by_.end()) return meant->second;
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

  // "Attacks her" and "attacks his castle" mean whoever moved last.
  void add_left_out_target(Sentence& sentence, bool has_pronoun) {
    Pieces& details = sentence.details;
    if (scene_.teller && !details.empty() && details.back().typed == "علي" && is_marker(details.back())) {
      details.push_back({Named{*scene_.teller}});
      lower_to(Trust::Assumed);
      return;
    }
    if (!scene_.last) return;
    if (sentence.action == Action::Attack && std::erase_if(details, is_his_castle) > 0) has_pronoun = true;
    if (!has_pronoun || std::ranges::any_of(details, [](const Piece& piece) { return piece.is(Word::OwnCastle); }))
      return;
    if (!details.empty() && is_marker(details.back())) details.pop_back();
    Colour other = scene_.last->player;
    const Attack& attack = scene_.position.attack();
    if (other == sentence.player && scene_.has_attack())
      other = attack.attacker == sentence.player ? attack.castle : attack.attacker;
    if (other != sentence.player) details.insert(details.begin(), {{Word::To}, {Named{other}}});
    lower_to(Trust::Partial);
  }

  Result<> add_move(Colour doer, Action action, const ToldClause& clause, const Roles& roles) {
    Sentence sentence{.player = doer, .action = action, .verb = clause.verb.value_or(Piece{})};
    sentence.by_colour = roles.by_colour;
    sentence.action_first =
        sentence.verb.arabic && clause.before.empty() && !roles.by_pronoun &&
        std::ranges::any_of(clause.after, [doer](const Piece& piece) { return piece.seat() == doer; });
    sentence.details = plain_details(roles.details, action, sentence.verb);
    if (need_target.contains(action) && !roles.target()) add_left_out_target(sentence, roles.object_pronoun);
    if (action == Action::Salam && roles.target()) return refusal("words.no-player"_msg);
    Result<TypedMove> typed = move_of(std::move(sentence));
    if (!typed) return tl::unexpected(typed.error());
    const Rules& rules = scene_.position.rules();
    if (!check_fit(typed->move, 0, everybody, rules.set_up)) return refusal("words.bad-slot"_msg);
    const Move made = typed->made_in(scene_.position);
    telling_.as_played.push_back(Position(scene_.position).play(made).move);
    before_last_ = scene_;
    if (takes_turn(action)) have_played_.insert(doer);
    scene_.play(made);
    telling_.moves.push_back(*typed);
    return {};
  }

  const Lexicon& lexicon_;
  Remarks remarks_;
  Scene scene_;
  std::optional<Scene> before_last_;
  Telling telling_;
  std::vector<Colour> introduced_;           // By a clause such as "Mei steps in".
  std::vector<Colour> last_subjects_;        // Of "Tom cannot attack", for "so he discards".
  ColourSet have_played_;                    // A turn, on this line.
  std::map<std::string, Colour> meant_by_;   // "He" and "she", since the last turn whose player was named.
  std::optional<Colour> last_named_;         // As the subject of the clause being read.
  std::optional<std::size_t> clause_start_;  // Among the moves.
  bool repeats_round_ = false;               // "Round 5 the same".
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

Result<Telling> read_telling(TokenSpan tokens, const Lexicon& lexicon, const Scene& scene, Remarks remarks) {
  return lexicon.understand(tokens,
                            [&](Pieces pieces) { return Teller(lexicon, scene, remarks).read(std::move(pieces)); });
}

}  // namespace qalaa
