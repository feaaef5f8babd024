#include "replay/verifier/explanation.h"

#include <algorithm>

#include "replay/verifier/evidence.h"

namespace qalaa {
namespace {

bool concerns_order(Fault fault) { return fault == Fault::OutOfTurn || fault == Fault::PassWithCards; }

// The same game judged with one setting changed. Asking the engine again keeps a second copy of the
// rules out of here.
class Alternative {
 public:
  Alternative(const std::optional<RuleChange>& change, const Game& game, const Rules& rules, const Judgement& actual)
      : change_(change), judgement_(judge(game, rules)), faults_(faults_by_move(game, judgement_)) {
    const std::vector<Faults> actual_faults = faults_by_move(game, actual);
    while (order_agrees_until_ < faults_.size() &&
           std::ranges::none_of(faults_[order_agrees_until_] - actual_faults[order_agrees_until_], concerns_order)) {
      ++order_agrees_until_;
    }
  }

  // Nothing, if it is the house rules that are left out.
  const std::optional<RuleChange>& change() const { return change_; }

  bool removes(const Finding& finding, const Game& game) const {
    if (finding.fault == Fault::WrongScore) {
      return judgement_.finished() && judgement_.scores[finding.player].contains(game.result[finding.claim].points);
    }
    // After a slip of its own making, this alternative would forgive almost any order of play.
    if (concerns_order(finding.fault) && finding.move >= order_agrees_until_) return false;
    return !faults_[finding.move].contains(finding.fault) && !faults_[finding.move].contains(Fault::HandEmpty);
  }

  bool allows(const Finding& finding) const {
    return finding.move == 0 || (faults_[finding.move] - Faults{Fault::HitMissing}).empty();
  }

 private:
  static std::vector<Faults> faults_by_move(const Game& game, const Judgement& judgement) {
    std::vector<Faults> faults(game.moves.size() + 1);
    for (const Finding& finding : judgement.findings) faults[finding.move].insert(finding.fault);
    return faults;
  }

  std::optional<RuleChange> change_;
  Judgement judgement_;
  std::vector<Faults> faults_;
  std::size_t order_agrees_until_ = 0;
};

// Each departure put back, and each option that replaces a ruling switched on. The game was dealt by its set-up, so
// that stays.
std::vector<Alternative> alternatives_to(const Rules& rules, const Game& game, const Judgement& judgement) {
  std::vector<Alternative> alternatives;
  for (const Setting& setting : all_settings()) {
    const auto* option = std::get_if<Option>(&setting.target);
    const bool departs = setting.departs_in(rules);
    if (departs ? setting.is_set_up() : option == nullptr || !dispute_options.contains(*option)) continue;
    const RuleChange change{setting, departs ? setting.standard_in(rules) : 1};
    Rules changed = rules;
    setting.set_in(changed, change.value);
    if (!why_unplayable(changed)) alternatives.emplace_back(change, game, changed, judgement);
  }
  if (!rules.house_rules.empty())
    alternatives.emplace_back(std::nullopt, game, Rules{rules.options, rules.points, rules.set_up}, judgement);
  return alternatives;
}

// A finding that goes when an option is switched on rests on the ruling that the option replaces;
// one that goes when the standard rule is put back was made by the option.
void weigh_alternatives(const std::vector<Alternative>& alternatives, const Game& game, const Rules& rules,
                        Explanation& explanation) {
  for (const Alternative& alternative : alternatives) {
    if (!alternative.removes(explanation.finding, game)) continue;
    const std::optional<RuleChange>& change = alternative.change();
    if (explanation.clause.basis != Basis::Option) {
      explanation.clause.basis = !change || change->setting.departs_in(rules) ? Basis::Option : Basis::Ruling;
    }
    if (alternative.allows(explanation.finding)) {
      explanation.allowed_by = change;
      return;
    }
  }
}

}  // namespace

std::vector<Explanation> explain(const Game& game, const Timeline& timeline, const Judgement& judgement) {
  std::vector<Explanation> explanations;
  if (judgement.findings.empty()) return explanations;
  const Rules& rules = timeline.end().rules();
  const std::vector<Alternative> alternatives = alternatives_to(rules, game, judgement);
  const Evidence evidence(game, timeline, judgement);
  for (const Finding& finding : judgement.findings) {
    const Move move = finding.move > 0 ? timeline.step(finding.move).outcome.move : Move{};
    Explanation& explanation =
        explanations.emplace_back(Explanation{finding, clause_broken(finding.fault, move, rules)});
    weigh_alternatives(alternatives, game, rules, explanation);
    evidence.gather(explanation);
  }
  return explanations;
}

}  // namespace qalaa
