// What one clause says was done, and by whom.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/formats/notation/clauses.h"
#include "replay/formats/notation/telling.h"

namespace qalaa {

// The words of a clause by the part that they play.
struct Roles {
  std::vector<Colour> doers{};
  std::optional<Word> group{};  // Everybody or Others, in place of doers.
  bool by_colour = false;
  bool by_pronoun = false;
  std::string pronoun{};  // Folded.
  bool object_pronoun = false;
  bool is_assumed = false;  // A name is only like a seat's, or the order of the words was guessed.
  Pieces details{};

  std::optional<Kind> kind() const;
  // The first seat among the details that is no card's colour.
  std::optional<Colour> target() const;
};

Result<Roles> roles_in(const ToldClause& clause, const Scene& scene);

struct ToldAct {
  std::optional<Action> action{};  // Nothing, if the clause tells of no move.
  Trust trust = Trust::Plain;
};

// The action of a clause, whose verb may have several meanings or be missing. It may recast the roles.
// `next` is the clause that follows on the line, if one does.
Result<ToldAct> act_of(const ToldClause& clause, const ToldClause* next, Roles& roles, const Scene& scene);

}  // namespace qalaa
