#include "replay/formats/prose/telling.h"

#include "replay/core/fit.h"
#include "replay/formats/prose/doubts.h"

namespace qalaa {
namespace {

// Whether a clause names players and says nothing of them, as in "then Sara" and "so does Ben".
bool only_names(const ToldClause& clause) {
  const TermSpan terms = clause.terms;
  if (clause.is_remark) return false;
  if (has(terms, Cue::Too))
    return has(terms, is_seat, Cue::Others, Cue::Everybody) &&
           !has(terms, is_verb, is_kind, Cue::Not, Word::Unknown, Cue::State);
  // "Sara lays another".
  const bool has_object = has(terms, Word::Card) || says_more(terms);
  return has(terms, is_seat) && (has_object || !has(terms.subspan(1), Word::Play, Word::With)) &&
         has_only(terms, is_seat, Word::Break, Word::And, Word::Then, Word::Filler, Word::From, Word::Card, Word::Play,
                  Word::With, Cue::By, Cue::Each, Cue::Twice, 2, Cue::Everybody, Cue::Idle);
}

// Whether a clause only says where in the game the sentence is, as "Round 2:" and "and that was it" do.
bool only_places(TermSpan terms, bool follows_move) {
  if (follows_move) return has_only(terms, is_narration) && !says_more(terms);
  return terms.size() == 2 && has(terms, Word::Round) &&
         (is_number(terms.back()) || is_ordinal_word(terms.front()) || std::ranges::any_of(terms, &Term::is_ordinal));
}

// Whether a clause only names the player of the next, as in أما ليلى فهاجمت سامي.
bool is_subject_of(const ToldClause& clause, const ToldClause& next) {
  const std::size_t verb = place_in(next.terms, is_verb);
  if (!only_names(clause) || count_in(clause.terms, is_seat) != 1 ||
      has(clause.terms, Cue::By, Word::From, Word::Card) || (has(clause.terms, Cue::Too) && !next.joined) ||
      verb == next.terms.size() || next.is_remark || has(next.terms, Cue::He, Cue::Everybody, Cue::Others, Cue::Each))
    return false;
  const bool is_aimed = next.terms[verb].is(Action::Attack, Action::Gift);
  return !has(is_aimed ? TermSpan(next.terms).first(verb) : next.terms, is_seat) && count_in(next.terms, is_seat) < 2;
}

// How many names these clauses only list.
int names_listed(std::span<const ToldClause> clauses) {
  int count = 0;
  for (const ToldClause& clause : clauses) {
    if (has(clause.terms, is_verb)) break;
    if (only_names(clause) && !has(clause.terms, Cue::Too)) count += count_in(clause.terms, is_seat);
  }
  return count;
}

// Whether a word has no part in any move, as in "Tom attacks Sara next" and "Ben refuses to play".
bool has_spare_word(TermSpan sentence) {
  const auto leads_nowhere = [](const Term& word, const Term& next) {
    return word.is(Word::To) && next.is(is_verb, Word::Play);
  };
  return count_in(sentence, Cue::Idle, Cue::State, Cue::Be, Cue::Late, Cue::Too, Cue::Not, Cue::No, Cue::Yes, Cue::Wins,
                  Cue::Starts, Cue::Order) > count_in(sentence, is_narration) ||
         sentence.back().is(Word::Then) || std::ranges::adjacent_find(sentence, leads_nowhere) != sentence.end();
}

// "Her own", and not only "her castle".
bool says_own(TermSpan terms) {
  return std::ranges::any_of(terms, [](const Term& term) {
    return term.token->folded == "own" || term.last->folded == "own" ||
           (term.is(Word::OwnCastle) && !term.token->folded.starts_with("قلع"));
  });
}

std::string_view pronoun_in(TermSpan terms) {
  const std::size_t place = place_in(terms, Cue::He);
  return place < terms.size() ? terms[place].token->folded : std::string_view();
}

class Teller {
 public:
  Teller(const Game& game, const Position& position, const Lexicon& lexicon, std::optional<Colour> teller)
      : game_(game), lexicon_(lexicon), teller_(teller), position_(position), before_last_(position) {
    for (const LoggedMove& logged : std::span(game.moves).last(std::min<std::size_t>(game.moves.size(), 16)))
      remember(logged.move);
  }

  Telling run(std::span<const TermSpan> sentences) {
    for (const TermSpan sentence : sentences) read(sentence);
    // A sentence that tells nothing may speak of those beside it, as "Just kidding." does.
    const auto is_chatter = [&all = told_.guesses](std::size_t index) {
      return index < all.size() && all[index].doubt > Doubt::None && all[index].first == all[index].end;
    };
    for (std::size_t index = 0; index < told_.guesses.size(); ++index) {
      Guess& guess = told_.guesses[index];
      if (guess.end == guess.first || (!is_chatter(index - 1) && !is_chatter(index + 1))) continue;
      guess.doubt = std::max(guess.doubt, Doubt::Slight);
      guess.may_be_remark = guess.may_be_remark || is_chatter(index + 1) || guess.leeways.size() == 1;
      for (Leeway& own : guess.leeways) own = std::max(own, Leeway::NoMove);
    }
    std::erase_if(told_.guesses, [](const Guess& guess) { return guess.doubt == Doubt::None; });
    return std::move(told_);
  }

 private:
  bool is_open() const { return position_.attack_state() == AttackState::Open; }
  const Attack& attack() const { return position_.attack(); }
  bool has_moved() const { return told_.moves.size() > first_; }
  std::optional<Colour> last_turn() const { return turns_.empty() ? std::nullopt : std::optional(turns_.back()); }

  void doubt(Doubt level, std::optional<Problem> reason = {}) {
    leeways_.widen(level >= Doubt::Real ? Leeway::OtherPlayers : Leeway::NoMove);
    doubts_.raise(level, std::move(reason));
  }
  void doubt(Doubt level, MessageId id) { doubt(level, Problem{id}); }

  void read(TermSpan sentence) {
    const Position before = position_;
    first_ = told_.moves.size();
    doubts_ = Doubts(lexicon_);
    sharer_.reset();
    listings_ = 0;
    may_hide_foul_ = false;
    follows_hit_ = before.attack_state() == AttackState::Hit;
    leeways_ = {};
    sentence_ = sentence;
    // A sentence that only names the rounds does so for the next.
    if (const auto rounds = rounds_told(sentence, game_.seated().size())) rounds_ = rounds;
    std::vector<ToldClause> clauses = clauses_of(sentence);
    opener_ = take_opener(clauses);
    std::vector<std::pair<const ToldClause*, std::size_t>> unread;  // With the number of moves before each.
    for (const ToldClause& clause : clauses) {
      const std::span<const ToldClause> rest(&clause + 1, clauses.data() + clauses.size());
      const auto next = std::ranges::find_if(rest, names_or_tells);
      if (next != rest.end() && is_subject_of(clause, *next)) {
        subject_ = sharer_ = seats_in(clause.terms).front();
        has_subject_ = true;
        if (has(clause.terms, Cue::Too)) doubt(Doubt::Real);
      } else if (only_places(clause.terms, has_moved()) ||
                 read(clause, has(clause.terms, Cue::He) ? 0 : names_listed(rest))) {
        doubts_.weigh_words(clause.terms, has_moved() && was_foul_);
      } else {
        unread.emplace_back(&clause, told_.moves.size());
        keep_subject_of(clause);
      }
      if (has_moved() && has_spare_word(clause.terms)) leeways_.widen(Leeway::NoMove);
      leeways_.end_clause(clause.terms, told_.moves.size() - std::min(first_, told_.moves.size()));
    }
    const std::span<const TypedMove> moves = told_.moves;
    for (const auto& [clause, told_before] : unread) {
      // Words that lead into a sentence cannot take back one of its moves and leave the others.
      if (has(clause->terms, is_verb, is_kind)) leeways_.widen_all(Leeway::AnyMove);
      if (told_before > first_) leeways_.widen_all(Leeway::NoMove);
      doubts_.weigh_unread(*clause, surroundings_of(*clause, told_before));
    }
    doubts_.weigh_sentence(sentence, before, moves.subspan(std::min(first_, moves.size())));
    if (has_moved() ? !unread.empty() || has_spare_word(sentence) : has(sentence, is_verb, is_kind)) {
      doubts_.raise(Doubt::Slight);
      if (moves.size() == first_ + 1) leeways_.widen_all(Leeway::NoMove);
    }
    if (has_moved()) rounds_.reset();
    follows_sentence_ = true;
    told_.guesses.push_back(guess_of(sentence, clauses, !unread.empty()));
  }

  Surroundings surroundings_of(const ToldClause& clause, std::size_t told_before) const {
    // A later clause may have taken a move back.
    const std::size_t after = told_.moves.size() - std::min(told_before, told_.moves.size());
    std::span<const Move> before = std::span(made_).first(made_.size() - after);
    const auto turn =
        std::find_if(before.rbegin(), before.rend(), [](const Move& move) { return takes_turn(move.action); });
    if (turn != before.rend()) before = {turn.base() - 1, before.end()};
    const bool follows_move = told_before > first_ && !before.empty();
    // A bracket speaks of what stands before it.
    const bool has_next = after > 0 && !(clause.is_aside && follows_move);
    return {.sentence = sentence_,
            .before = before,
            .next = has_next ? std::optional(made_[made_.size() - after]) : std::nullopt,
            .shares_sentence = has_moved(),
            .ends_hit = follows_move && before.back().action == Action::Hit,
            .has_names = !game_.seats.front().name.empty()};
  }

  Guess guess_of(TermSpan sentence, std::span<const ToldClause> clauses, bool has_unread) const {
    Guess guess{doubts_.level(), doubts_.question(), first_, told_.moves.size()};
    guess.leeways = leeways_.of_moves();
    guess.may_be_remark = has_unread || (guess.leeways.size() == 1 && guess.leeways.front() > Leeway::None);
    guess.sounds_like_chatter =
        count_in(sentence, Word::Unknown, Cue::Hedge, Cue::If, Cue::Since) > 1 && !may_hide_foul_;
    const auto passes_over = [](const ToldClause& clause) { return has(clause.terms, is_passed_over); };
    guess.may_tell_more = has_unread || std::ranges::any_of(clauses, passes_over) ||
                          std::ranges::count(guess.leeways, Leeway::AnyMove) > 0;
    guess.sentence = text_of(sentence);
    guess.named = seats_in(sentence);
    for (const Kind kind : every_castle_kind) guess.kinds.set(kind, has(sentence, kind));
    if (!has_moved() && count_in(sentence, Word::Unknown) == 1)
      guess.new_word = sentence[place_in(sentence, Word::Unknown)].typed();
    return guess;
  }

  // A clause that tells no move may still name the player of the next, or be an attack in words that are not known.
  void keep_subject_of(const ToldClause& clause) {
    const std::vector<Colour> seats = seats_in(clause.terms);
    if (seats.empty() || clause.is_aside) return;
    if (seats.size() <= 2 && is_seat(clause.terms.front())) subject_ = sharer_ = seats.front();
    if (seats.size() == 2 && is_seat(clause.terms.front())) object_ = seats.back();
    if (seats.size() == 2 && seats.front() != seats.back() && !clause.is_remark &&
        !has(clause.terms, Cue::Not, Word::And))
      unknown_attack_ = Move{seats.front(), Action::Attack, {}, seats.back()};
  }

  // Returns whether the clause was understood, as moves or as saying that there was none.
  bool read(const ToldClause& clause, int names_after) {
    const TermSpan terms = clause.terms;
    if (has(terms, Cue::NotSeen) && !has(terms, is_verb, Cue::If))
      return has_moved() && !told_.moves.back().kind_hit && !is_open();
    // "Since nobody stepped in".
    if (clause.is_remark) return has(terms, Cue::Since) && has(terms, Cue::Not) && is_open();
    if (only_names(clause) && repeat_for(clause)) return true;
    if (answers_unknown_attack(terms)) {
      play({.move = *unknown_attack_});
      doubt(Doubt::Real);
    }
    std::optional<Deed> deed = deed_in(terms, position_, !told_.moves.empty(), last_reaction_);
    // "Tom wasn't having it".
    if (!deed && has(terms, Cue::Not) && position_.offer() && seats_in(terms) == std::vector{attack().attacker})
      deed = {Action::Accept, terms.size() - 1, true};
    if (has(terms, Cue::Not) && deed && is_answer(deed->action)) {
      deed = {deed->action == Action::Accept ? Action::Refuse : Action::Accept, deed->verb,
              deed->is_guess || deed->action == Action::Refuse};
    } else if (has(terms, Cue::Not) || !deed) {
      return read_no_move(terms, deed);
    }
    Roles roles = roles_in(terms, deed->verb, deed->action);
    if (starts_list(clause, *deed, roles, names_after)) return true;
    return (find_players(clause, *deed, roles) && make_moves(terms, *deed, roles)) || has(terms, Cue::State);
  }

  // Notes that the names which follow play this clause's move. Returns whether it has no player of its own.
  bool starts_list(const ToldClause& clause, const Deed& deed, Roles& roles, int names_after) {
    const TermSpan terms = clause.terms;
    // "Salams Tom, Sara" and "salam Tom Sara Ben" are lists, and greet nobody.
    if (deed.action == Action::Salam &&
        (roles.targets.size() > 1 || (terms[deed.verb].plural && roles.players.empty())))
      std::ranges::move(std::exchange(roles.targets, {}), std::back_inserter(roles.players));
    // "It was all Salams: Tom, Sara, …"
    if (is_own(deed.action) && roles.players.empty() && roles.targets.empty() &&
        names_after >= (has(terms, Cue::Everybody) ? game_.seated().size() - 1 : 1) &&
        (!clause.joined || !sharer_ || terms[deed.verb].plural || has(terms, Cue::Everybody, Cue::Others, Cue::Each))) {
      last_ = Move{.action = deed.action};
      const int rounds = std::max(roles.is_two ? 2 : 1, has(terms, Cue::Everybody) ? rounds_.value_or(1) : 1);
      listings_ = names_after > game_.seated().size() ? 1 : rounds;
      return true;
    }
    // "Salam from Tom, Sara and Ben".
    if (is_own(deed.action) && !roles.players.empty() && has(terms.subspan(deed.verb), Word::From, Cue::By))
      listings_ = 1;
    return false;
  }

  // "Tom took a run at Sara, who blocked": the answer shows what was done, and the count of cards checks it.
  bool answers_unknown_attack(TermSpan terms) const {
    return unknown_attack_ && !is_open() && !has(terms, Cue::Not, Action::Attack) &&
           (has(terms, Action::Defend, Action::Truce, Kind::KasrFoot) ||
            (has(terms, Action::Hit, Cue::Lose, Cue::Take) && has(terms, is_kind)));
  }

  // Notes whom the clause names, for the next one. Returns whether it says that there was no move.
  bool read_no_move(TermSpan terms, const std::optional<Deed>& deed) {
    const std::vector<Colour> seats = seats_in(terms);
    if (seats.size() == 1) subject_ = sharer_ = seats.front();
    if (seats.size() == 1 && seats.front() == last_turn()) object_.reset();
    if (seats.size() > 1) group_ = seats;
    // "Sara did nothing" may tell of a turn that she let go.
    if (seats.size() == 1 && has(terms, Cue::State) && !is_open() &&
        position_.check({seats.front(), Action::Pass}).contains(Fault::PassWithCards))
      doubt(Doubt::Real);
    const bool denies_reaction =
        has(terms, Cue::Not) && is_open() && (deed ? is_reaction(deed->action) : !has(terms, is_colour));
    return denies_reaction || (has(terms, Cue::State) && !has(terms, Cue::Not, is_kind));
  }

  std::vector<Colour> round_the_table(bool with_last) const {
    const std::span<const Colour> players = position_.players();
    const auto last = std::ranges::find(players, opener_ ? opener_ : last_turn());
    const std::size_t first =
        last == players.end() ? 0 : static_cast<std::size_t>(last - players.begin()) + (opener_ ? 0 : 1);
    std::vector<Colour> round;
    for (std::size_t step = 0; step + (with_last ? 0 : 1) < players.size(); ++step)
      round.push_back(players[(first + step) % players.size()]);
    return round;
  }

  // In "Tom discards, Sara finishes", the word after her name may tell another move than the one that she shares. So
  // may any word of the sentence that is not known.
  void doubt_words_for_a_verb(TermSpan names) {
    const auto may_tell = [](const Term& name, const Term& next) {
      return is_seat(name) && next.is(Cue::Idle, Word::Play) && !next.adds && next.gap == Gap::None;
    };
    if (std::ranges::adjacent_find(names, may_tell) == names.end() && !has(sentence_, Word::Unknown)) return;
    doubt(Doubt::Real);
    leeways_.widen(Leeway::AnyMove);
  }

  // "So does Ben", "then Sara", and the names that follow "all Salams".
  bool repeat_for(const ToldClause& clause) {
    const bool says_too = has(clause.terms, Cue::Too);
    if (!last_ || !(takes_turn(last_->action) || (last_->action == Action::Defend && says_too)) ||
        (!says_too && !has_moved() && listings_ == 0 && !clause.joined))
      return false;
    const bool is_aimed = need_target.contains(last_->action);
    if (is_aimed && !says_too) return false;
    std::vector<Colour> players = seats_in(clause.terms);
    const bool is_plain = is_own(last_->action) && !players.empty();
    if (!is_plain || listings_ != 1) doubt(is_plain && says_too ? Doubt::Slight : Doubt::Real);
    if (!says_too) doubt_words_for_a_verb(clause.terms);
    if (players.empty()) players = round_the_table(has(clause.terms, Cue::Everybody));
    if (has(clause.terms, Cue::Twice, 2)) players.push_back(players.back());
    const std::vector<Colour> once = players;
    for (int round = 1; round < listings_; ++round) players.insert(players.end(), once.begin(), once.end());
    for (const Move repeated = *last_; const Colour player : players) {
      std::optional<Colour> target = repeated.castle;
      if (!target && repeated.card) target = repeated.card->colour;
      // "Sara returns the favour".
      if (target == player) target = repeated.player;
      if (!is_aimed) target.reset();
      play({.move = {player, repeated.action, {}, target}});
    }
    return true;
  }

  // Returns false if nobody can be found who made the move.
  bool find_players(const ToldClause& clause, const Deed& deed, Roles& roles) {
    const TermSpan terms = clause.terms;
    const Term& verb = terms[deed.verb];
    // "Sara flips a safw" and "Sara: safw destroyed" tell of the one who was hit.
    const bool may_be_passive = verb.everyday || !is_verb(verb) || has(terms.first(deed.verb), is_kind, Cue::Be);
    if (deed.action == Action::Hit && is_open() && roles.players == std::vector{attack().castle} &&
        attack().castle != attack().attacker && may_be_passive) {
      roles.targets = std::exchange(roles.players, {});
      roles.is_unsure = true;
      // "Sara strikes her own castle" may be a foul, and no count would show it.
      if (verb.is(Cue::Strike) || says_own(terms) || (verb.is(Action::Hit) && has(terms, Word::OwnCastle)))
        doubt(Doubt::Grave, "told.who"_msg);
    }
    // "Salam, Tom!" greets.
    if (verb.is(Action::Salam) && verb.noun && !has(terms, Word::From, Cue::By, Word::Play) &&
        !has(terms.first(deed.verb), is_seat) && has(terms, is_seat)) {
      roles.is_unsure = true;
      // But not in a line that has told moves, or goes round the table so.
      if (roles.players.empty() && (!told_.moves.empty() || count_in(sentence_, Action::Salam) > 2))
        roles.players = std::exchange(roles.targets, {});
      if ((has(terms, Word::Unknown) && told_.moves.empty()) || roles.players.empty()) return false;
    }
    // With nothing to stop, "saves" and ردها mean something else. The count of cards shows if one was played after all.
    if (deed.action == Action::Defend && verb.everyday && !is_open() && !has_moved() && roles.kinds.empty() &&
        !has(terms, Cue::Late, Action::Attack))
      return false;
    // A bracket that names nobody is a remark, unless it plainly tells what came of an attack.
    if (clause.is_aside && roles.players.empty() &&
        (takes_turn(deed.action) || has(terms, Word::Unknown) || (verb.guessed && !has(terms, Cue::He))))
      return false;
    return !roles.players.empty() || fill_in_player(clause, deed, roles);
  }

  // Returns whether the clause is about several players, whom it does not name.
  bool fill_in_group(TermSpan terms, const Deed& deed, Roles& roles) {
    if (is_own(deed.action) && !group_.empty() && has(terms, Cue::Each, Cue::He) &&
        !has(terms, Cue::Everybody, Cue::Others)) {
      roles.players = std::exchange(group_, {});
      roles.is_unsure = true;
      return true;
    }
    // "Salam all" greets.
    const bool is_of_all =
        has(terms.first(deed.verb), Cue::Each) || (has(terms, Cue::Each) && has(terms, Word::Card, Cue::Idle)) ||
        (rounds_ && !has(terms, Cue::He) &&
         (has(terms, Word::Round) || (count_in(sentence_, is_seat) <= (opener_ ? 2 : 0) && !has_moved())));
    if (has(terms, Cue::Everybody, Cue::Others) || (is_own(deed.action) && is_of_all)) {
      const std::size_t others = place_in(terms, Cue::Others);
      // "The same three" are those who have just played.
      const bool are_same = others < terms.size() && terms[others].adds && turns_.size() > 2;
      if (is_own(deed.action))
        roles.players =
            are_same ? std::vector(turns_.end() - 3, turns_.end()) : round_the_table(others == terms.size());
      doubt(Doubt::Real, "told.everybody"_msg);
      return true;
    }
    return false;
  }

  // "Came to the rescue and blocked", and "… and offered a truce", tell one move.
  bool retells_reaction(const ToldClause& clause, const Deed& deed) const {
    return is_reaction(deed.action) && (clause.joined || deed.action == Action::Defend) && has_moved() &&
           (last_->action == Action::Defend || (last_->action == deed.action && is_verb(clause.terms[deed.verb]))) &&
           !has(clause.terms, Cue::Too, Cue::Twice);
  }

  bool fill_in_player(const ToldClause& clause, const Deed& deed, Roles& roles) {
    const TermSpan terms = clause.terms;
    const Term& verb = terms[deed.verb];
    std::optional<Colour> player;
    if (fill_in_group(terms, deed, roles)) return !roles.players.empty();
    if (retells_reaction(clause, deed)) {
      roles.players = {last_->player};
      roles.is_unsure = true;
      take_back();
      return true;
    }
    const bool is_told_of = has(terms, Cue::He) || clause.joined || has_moved();
    if (takes_turn(deed.action) || deed.action == Action::Pass) {
      player = player_of_turn(clause, verb);
    } else if (deed.action == Action::Hit && has_moved() && is_bare_hit(told_.moves.back())) {
      // "Ben hits her castle and destroys a Safw" is Ben's hit, whoever attacked.
      player = last_->player;
    } else if (is_open() && (is_told_of || !verb.noun || deed.action != Action::Defend)) {
      player = player_in_attack(clause, deed);
    } else if (position_.attack_state() != AttackState::None &&
               (!roles.kinds.empty() || (is_told_of && !verb.noun) || (has_moved() && deed.action == Action::Hit))) {
      player = is_reaction(deed.action) ? attack().castle : attack().attacker;
      const bool goes_on = deed.action == Action::Hit && keeps_attacker(clause);
      if (goes_on) doubt(Doubt::Slight);
      roles.is_unsure = roles.is_unsure || !(goes_on || is_attackers_hit(terms, verb));
    }
    if (player) roles.players = {*player};
    // If anything is in doubt, so is the player who was filled in.
    if (leeways_.has_any() || has_spare_word(terms)) leeways_.widen(Leeway::OtherPlayers);
    if (!player && !has(terms, Cue::State, Word::Unknown)) doubt(Doubt::Real, "told.who"_msg);
    return player.has_value();
  }

  // In "she defends, and he destroys a Safw" and "he destroys one of her Safws", he is not she.
  bool is_attackers_hit(TermSpan terms, const Term& verb) const {
    const std::string_view pronoun = pronoun_in(terms);
    const auto is_anothers = [&](const Term& term) {
      return (pronoun == "he" && term.token->folded == "her") || (pronoun == "she" && term.token->folded == "his") ||
             (term.possessive && term.is(Named{attack().castle}));
    };
    return verb.is(Action::Hit) && !pronoun.empty() &&
           ((!pronoun_.empty() && pronoun != pronoun_ && last_->action == Action::Defend) ||
            std::ranges::any_of(terms, is_anothers));
  }

  // "Destroys a Naqsh, then destroys a Safw" and "she accepts, and she destroys a Safw" each have one player.
  bool keeps_attacker(const ToldClause& clause) const {
    const std::string_view pronoun = pronoun_in(clause.terms);
    return !told_.moves.empty() && last_->player == attack().attacker &&
           (pronoun.empty() ? clause.joined && sharer_ == last_->player : pronoun == pronoun_);
  }

  Colour player_in_attack(const ToldClause& clause, const Deed& deed) {
    const Term& verb = clause.terms[deed.verb];
    // "Attacks Sara and hits a Safw" and "attacks Sara, who defends" have one reading.
    if (told_.moves.empty() || last_->action != Action::Attack) doubt(Doubt::Slight);
    // "Sara does the honours and destroys her own Safw".
    if (deed.action == Action::Hit && sharer_ == attack().castle && !verb.is(Cue::Lose) && says_own(clause.terms))
      doubt(Doubt::Grave, "told.who"_msg);
    if (!is_reaction(deed.action)) return attack().attacker;
    if (sharer_ && sharer_ != attack().attacker && !has(clause.terms, Cue::He) &&
        (clause.joined || last_->player != sharer_))
      return *sharer_;
    // "Blocked" does not say by whom, and "he" may be the last to step in.
    const bool is_anybody = !verb.arabic() && !has(clause.terms, Cue::He);
    if (is_anybody || has(clause.terms, Cue::Be) || (helper_ && helper_ != attack().castle)) doubt(Doubt::Real);
    return attack().castle;
  }

  std::optional<Colour> player_of_turn(const ToldClause& clause, const Term& verb) {
    const bool has_pronoun = has(clause.terms, Cue::He);
    const bool has_verb = !verb.noun || has(clause.terms, Word::Play);
    if (!has_pronoun && sharer_ &&
        (has_subject_ || sharer_ != last_turn() || !has_moved() || (clause.joined && has_verb && !verb.arabic()))) {
      doubt(clause.joined && !verb.noun ? Doubt::Slight : Doubt::Real);
      return sharer_;
    }
    // لعبت is "I played", as well as "she played".
    const auto may_be_mine = [](const Term& term) {
      return term.token->folded.ends_with("ت") && (is_verb(term) || term.is(Word::Play));
    };
    if (teller_ && !has_pronoun && !sharer_ && std::ranges::any_of(clause.terms, may_be_mine)) {
      doubt(Doubt::Real);
      return teller_;
    }
    const bool leans_on_last =
        has_pronoun || (has_verb && (clause.joined || follows_sentence_ || !told_.moves.empty()));
    if (!leans_on_last) return std::nullopt;
    // The count of each player's cards shows whether this is right.
    doubt(Doubt::Real);
    const std::vector<Colour> named = seats_in(clause.terms);
    for (const std::optional<Colour> player :
         {subject_ != last_turn() || !object_ ? subject_ : object_, subject_, last_turn(), last_attacker_}) {
      if (player && std::ranges::count(named, *player) == 0) return player;
    }
    return std::nullopt;
  }

  void weigh_deed(TermSpan terms, const Deed& deed, const Roles& roles) {
    const Action action = deed.action;
    pronoun_ = pronoun_in(terms);
    // In "blocks the green Safw" the card is the attacker's.
    const bool is_stopped = is_reaction(action) && roles.card.kind == Kind::SafwFoot && !has(terms, Word::With);
    // A card that this move has no use for may be all that is said of another.
    const bool has_spare_card =
        is_stopped || (action != Action::Hit && roles.kinds.size() > (plays_card(action) ? 1U : 0U));
    if (deed.is_guess || has_spare_card || roles.is_unsure) doubt(Doubt::Real);
    if (deed.is_guess || has_spare_card) leeways_.widen(Leeway::AnyMove);
    // "Helps himself to a Safw" and "backs off" need not tell a move, and "Tom asks Ben to defend" seldom does.
    const Term& verb = terms[deed.verb];
    const TermSpan before = terms.first(deed.verb);
    if (action == Action::Pass || (verb.everyday && (verb.is(Word::Play, Cue::Throw) || is_answer(action))))
      doubt(Doubt::Slight);
    // أحمد صده بدر has its object first.
    if (is_reaction(action) && is_open() && roles.players == std::vector{attack().attacker} && !roles.targets.empty())
      doubt(Doubt::Real);
    if (is_verb(verb) && !verb.noun && has(before, Word::Play))
      doubt(count_in(before, is_seat) > 1 ? Doubt::Real : Doubt::Slight);
    // "Accepts the blue Naqsh" may be all that is said of a truce's card.
    if (plays_card(action) ? roles.hides_card && action != Action::Salam
                           : is_answer(action) && roles.card.colour && roles.card.colour != roles.players.front())
      doubt(Doubt::Grave, "words.whose-colour"_msg);
    // "Blocks Tom's attack" may be all that is said of the attack.
    if (action == Action::Defend && has(terms, Action::Attack) && position_.attack_state() == AttackState::None)
      doubt(Doubt::Real);
    // "Sara blocked in time, but …" may go over the line above.
    if (is_reaction(action) && last_ && last_->action == action && roles.players == std::vector{last_->player})
      doubt(Doubt::Real);
    if (has(terms, Cue::Late) && is_open() && is_reaction(action)) doubt(Doubt::Grave);
  }

  int times_played(Action action, const Roles& roles) {
    const int times = roles.is_two && is_own(action) ? 2 : 1;
    if (action != Action::Salam || std::ssize(roles.players) != game_.seated().size() || rounds_ <= times) return times;
    doubt(Doubt::Real);
    return *std::exchange(rounds_, {});
  }

  bool make_moves(TermSpan terms, const Deed& deed, Roles& roles) {
    const Action action = deed.action;
    weigh_deed(terms, deed, roles);
    if (roles.targets.size() > 1 && (need_target.contains(action) || action == Action::Hit)) {
      doubt(Doubt::Real, "words.two-castles"_msg);
      return false;
    }
    if (restates(terms, deed, roles)) return true;
    const bool is_by_all = roles.players.size() > 2 && !has(terms, is_seat);
    if (roles.players.size() > 1 && !is_by_all) share_out(terms, deed, roles.players);
    // "Refuses her truce" may be all that is said of the offer.
    if (is_answer(action) && is_open() && !position_.offer() && has(terms, Action::Truce)) {
      const Colour named = sharer_ && sharer_ != attack().attacker ? *sharer_ : attack().castle;
      play({.move = {roles.targets.empty() ? named : roles.targets.front(), Action::Truce}});
      doubt(Doubt::Real);
    }
    const std::size_t before = told_.moves.size();
    for (int times = times_played(action, roles); times > 0; --times) {
      for (const Colour player : roles.players) {
        if (action == Action::Hit) {
          make_hits(terms, player, roles);
        } else if (!make_move(terms, {player, action}, roles)) {
          return told_.moves.size() > before;
        }
      }
    }
    if (roles.is_two) doubt(need_target.contains(action) || is_reaction(action) ? Doubt::Grave : Doubt::Real);
    return true;
  }

  // "Tom takes it out on Sara, attacking her" is one attack, and "Tom builds, adds a Naqsh" one development.
  bool restates(TermSpan terms, const Deed& deed, const Roles& roles) {
    const bool may_repeat = deed.action == Action::Attack || is_answer(deed.action) ||
                            (deed.action == Action::Develop && !is_verb(terms[deed.verb]));
    if (!may_repeat || !has_moved() || last_->action != deed.action || has(terms, Cue::Too, Cue::Twice) ||
        (deed.action == Action::Attack && !roles.kinds.empty()) || seats_in(terms).size() > roles.targets.size() ||
        (!roles.targets.empty() && roles.targets.front() != last_->castle))
      return false;
    doubt(Doubt::Real);
    return true;
  }

  // In "Tom discards, then Sara, Ben builds", only the last name has the second verb.
  void share_out(TermSpan terms, const Deed& deed, std::vector<Colour>& players) {
    const TermSpan names = terms.first(deed.verb);
    const auto link = std::find_if(names.rbegin(), names.rend(),
                                   [](const Term& term) { return term.is(Word::And, Word::Break, Word::Then); });
    const bool is_list = has(terms, Cue::Each, Cue::Everybody) || (link != names.rend() && link->is(Word::And)) ||
                         has(names.first(place_in(names, is_seat)), Word::Play);
    doubt_words_for_a_verb({names.begin(), link.base()});
    const bool can_repeat = has_moved() && is_own(last_->action);
    doubt(is_own(deed.action) && link != names.rend() &&
                  (!can_repeat || has(terms, Cue::Each) || last_->action == deed.action)
              ? Doubt::Slight
              : Doubt::Real);
    if (is_own(deed.action) ? is_list || !can_repeat : deed.action == Action::Gift && has(names, Cue::Each)) return;
    // They may have made this move after all.
    if (can_repeat) leeways_.widen(Leeway::AnyMove);
    for (const Colour player : can_repeat ? std::span(players).first(players.size() - 1) : std::span<Colour>())
      play({.move = {player, last_->action}});
    players = {players.back()};
  }

  std::optional<Colour> target_of(TermSpan terms, const Move& move, const Roles& roles) {
    if (!roles.targets.empty()) return roles.targets.front();
    if (move.action == Action::Develop || roles.card.colour) return std::nullopt;
    if (says_own(terms)) return move.player;
    const bool has_pronoun =
        has(terms, Cue::Him, Cue::By, Word::Own, Word::OwnCastle) || std::ranges::any_of(terms, &Term::has_object);
    // هجمت عليّ is "attacked me".
    const Term& last = terms[std::max<std::size_t>(back_over(terms, terms.size(), Cue::Idle), 1) - 1];
    if (last.is(Word::To) && last.arabic() && teller_ != move.player) {
      doubt(Doubt::Real);
      return teller_;
    }
    if (!has_pronoun || (has(terms, Word::Unknown) && told_.moves.empty())) return std::nullopt;
    doubt(Doubt::Real);
    const bool does_likewise =
        has(terms, Cue::Too) || move.action == Action::Gift || (last_ && last_->action == Action::Gift);
    if (does_likewise && object_ && object_ != move.player) return object_;
    for (const std::optional<Colour> named : {sharer_, subject_, object_, last_turn()}) {
      if (named && named != move.player) return named;
    }
    return std::nullopt;
  }

  bool make_move(TermSpan terms, Move move, const Roles& roles) {
    CardWords card = plays_card(move.action) ? roles.card : CardWords();
    if (takes_turn(move.action) && move.action != Action::Salam) move.castle = target_of(terms, move, roles);
    // "Sara blocks it for Tom" names the castle, which is part of the record and its fingerprint.
    if (move.action == Action::Defend && is_open() && move.player != attack().castle &&
        roles.targets == std::vector{attack().castle})
      move.castle = attack().castle;
    if (move.action == Action::Develop && move.castle == move.player) move.castle.reset();
    if (move.action == Action::Develop && move.castle) move.action = Action::Gift;
    // "Throws a red card" may go on to say at whom.
    if (move.action == Action::Salam && (!roles.targets.empty() || (card.colour && !card.kind))) doubt(Doubt::Real);
    if (move.action == Action::Salam && !(card.colour && card.kind)) card = {};
    // "Attacks Sara's base" and "attacks Sara, safw" may tell of the card that was hit.
    const bool tells_hit = move.action == Action::Attack && move.castle && card.kind && !card.colour &&
                           !has(terms, Word::With, Word::Play, Word::Arm, Cue::Throw);
    if (tells_hit) card = {};
    const Result<TypedMove> typed = with_card(move, card);
    if (!typed) {
      doubt(Doubt::Real, typed.error());
      return false;
    }
    play(*typed);
    if (!tells_hit) return true;
    doubt(Doubt::Real, "told.loose-card"_msg);
    play({.move = {move.player, Action::Hit}, .kind_hit = roles.card.kind});
    return true;
  }

  void weigh_hit(TermSpan terms, const Move& move, const Roles& roles) {
    if (move.castle == move.player || (is_open() && move.castle == attack().attacker)) doubt(Doubt::Real);
    // "Ben got a naqsh" may be no hit.
    const bool is_plain = has(terms, Action::Hit, Cue::Strike) && has(terms, is_kind, Word::Castle, Word::OwnCastle);
    if (!is_plain && (!is_open() || move.player != attack().attacker)) doubt(Doubt::Slight);
    if (const std::size_t odd = place_in(terms, is_passed_over, Cue::Everybody);
        roles.kinds.empty() && odd < terms.size())
      doubt(Doubt::Grave,
            terms[odd].is(Word::Unknown) ? lexicon_.unknown(*terms[odd].token) : std::optional<Problem>());
  }

  void make_hits(TermSpan terms, Colour player, const Roles& roles) {
    Move move{.player = player, .action = Action::Hit, .slot = roles.slot};
    if (!roles.targets.empty()) move.castle = roles.targets.front();
    const bool is_attacked = is_open() && player == attack().castle;
    if (!move.castle && !is_attacked && !roles.card.colour && says_own(terms) &&
        has(terms, Word::OwnCastle, Word::Castle) && !has(terms, Cue::Lose))
      move.castle = player;
    if (roles.kinds.empty() && !move.castle) move.castle = roles.card.colour;
    weigh_hit(terms, move, roles);
    // "Tom hits, and Sara loses a safw" is one hit.
    if (has_moved() && last_->action == Action::Hit && last_->player == player) {
      if (roles.kinds.empty() && !roles.is_two && !has(terms, Cue::Too, Word::Card) && !says_more(terms)) {
        if (has(terms, is_narration, Word::Play, Word::Unknown)) doubt(Doubt::Grave, "told.two-hits"_msg);
        return;
      }
      if (!told_.moves.back().kind_hit && !last_->card) {
        if (!move.castle) move.castle = told_.moves.back().move.castle;
        if (!move.slot) move.slot = last_->slot;
        take_back();
      }
    }
    std::vector<std::optional<Kind>> kinds(roles.kinds.begin(), roles.kinds.end());
    if (kinds.empty()) kinds.emplace_back();
    if (kinds.size() == 1 && roles.is_two) kinds.push_back(kinds.front());
    if (kinds.size() > 1) doubt(Doubt::Real, "told.two-hits"_msg);
    for (const std::optional<Kind>& kind : kinds)
      play(with_card(move, kind ? CardWords{roles.card.colour, kind, roles.card.limb} : CardWords())
               .value_or(TypedMove{.move = move}));
  }

  void play(TypedMove typed) {
    typed.is_loose = typed.move.action != Action::Defend;
    const Action action = typed.move.action;
    may_hide_foul_ = may_hide_foul_ || (action == Action::Hit && !is_bare_hit(typed)) ||
                     (is_answer(action) && position_.offer()) ||
                     (is_reaction(action) && (follows_hit_ || position_.attack_state() == AttackState::Hit));
    before_last_ = position_;
    const bool fits = check_fit(typed.move, 0, game_.seated(), game_.rules.set_up).has_value();
    const Move move = fits ? typed.made_in(position_) : typed.move;
    was_foul_ = fits && !position_.play(move).faults.empty();
    told_.moves.push_back(typed);
    remember(move);
    sharer_ = move.player;
  }

  void take_back() {
    told_.moves.pop_back();
    made_.pop_back();
    position_ = before_last_;
  }

  void remember(const Move& move) {
    last_ = move;
    made_.push_back(move);
    subject_ = move.player;
    unknown_attack_.reset();
    has_subject_ = false;
    if (is_reaction(move.action)) helper_ = move.player;
    if (is_reaction(move.action)) last_reaction_ = move.action;
    if (!takes_turn(move.action)) return;
    if (move.action == Action::Attack) last_attacker_ = move.player;
    last_reaction_.reset();
    turns_.push_back(move.player);
    object_ = move.castle;
    helper_.reset();
  }

  const Game& game_;
  const Lexicon& lexicon_;
  std::optional<Colour> teller_;
  Position position_;
  Position before_last_;
  Telling told_;
  std::size_t first_ = 0;  // This sentence's first move.
  Doubts doubts_{lexicon_};
  Leeways leeways_;
  std::optional<Move> last_;
  int listings_ = 0;              // How many times the names that follow play `last_`.
  std::optional<int> rounds_;     // How many this sentence, or the one before, tells of.
  std::optional<Colour> opener_;  // Who starts them, if it says.
  TermSpan sentence_;
  bool follows_sentence_ = false;
  bool follows_hit_ = false;
  bool was_foul_ = false;       // The last move.
  bool may_hide_foul_ = false;  // By dropping this sentence: it has a hit's card, an answer, or a late reaction.
  std::vector<Move> made_;      // The last few of the game, and those of this line.
  bool has_subject_ = false;    // A clause has only named the player of the next move.
  std::optional<Move> unknown_attack_;  // What the last clause that was not read may have told.
  std::string_view pronoun_;            // Of the last move.
  std::optional<Action> last_reaction_;
  std::optional<Colour> last_attacker_;
  std::vector<Colour> group_;      // The players last named together, in a clause with no move.
  std::vector<Colour> turns_;      // Who took each turn,
  std::optional<Colour> object_;   // whom the last was aimed at,
  std::optional<Colour> helper_;   // and who last stepped in.
  std::optional<Colour> subject_;  // Of the last clause.
  std::optional<Colour> sharer_;   // The same, within this sentence.
};

}  // namespace

Doubt Telling::doubt() const {
  return guesses.empty() ? Doubt::None : std::ranges::max(guesses, {}, &Guess::doubt).doubt;
}

Telling tell(std::span<const TermSpan> sentences, const Game& game, const Position& position, const Lexicon& lexicon,
             std::optional<Colour> teller) {
  return Teller(game, position, lexicon, teller).run(sentences);
}

}  // namespace qalaa
