// Who is meant where a clause names nobody.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "replay/formats/notation/roles.h"
#include "replay/formats/notation/sentence.h"

namespace qalaa {

struct Referent {
  Colour player{};
  Trust trust = Trust::Plain;
};

// What the earlier clauses of one line leave for a pronoun to stand for.
class Referents {
 public:
  explicit Referents(bool names_somebody) : names_somebody_(names_somebody) {}

  // The player of a move that has a pronoun for its subject, or none.
  std::optional<Referent> player_of(Action action, const ToldClause& clause, const Roles& roles, const Scene& scene);
  // The players of "all four" or "the others", round the table. None if that does not say.
  std::vector<Colour> group_of(const Roles& roles, const Scene& scene) const;
  // Those of a clause such as "Mei steps in", for the next move alone.
  std::vector<Colour> take_introduced() { return std::exchange(introduced_, {}); }
  // Gives "attacks her" and "attacks his castle" a target, and says how sure that is.
  Trust add_left_out_target(Sentence& sentence, bool has_pronoun, const Scene& scene) const;

  void note_remark(const std::vector<Colour>& subjects, std::optional<Colour> object, bool leads_on);
  void note_move(Colour player, Action action);
  void note_told(const std::vector<Colour>& subjects, Action action);

 private:
  std::optional<Colour> taker_of_turn(const ToldClause& clause, const Roles& roles, const Scene& scene) const;
  std::optional<Referent> party_to_attack(Action action, const ToldClause& clause, const Roles& roles,
                                          const Scene& scene) const;

  std::vector<Colour> introduced_;
  std::vector<Colour> last_subjects_;       // Of "Tom cannot attack", for "so he discards".
  ColourSet have_played_;                   // A turn.
  std::map<std::string, Colour> meant_by_;  // "He" and "she", since the last turn whose player was named.
  std::optional<Colour> remarked_on_;       // Of "Tom glares at Sara", for "and attacks her".
  bool names_somebody_;
  bool has_moves_ = false;
};

}  // namespace qalaa
