#include "replay/analysis/simulation/study.h"

#include <algorithm>

#include "replay/formats/text/values.h"

namespace qalaa {
namespace {

// Up, down, or no change shown.
int conclusion_of(const Figure& figure) {
  if (!figure.is_real) return 0;
  return figure.difference->value > 0 ? 1 : -1;
}

}  // namespace

Result<Sweep> Sweep::from(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::size_t dots = text.find("..", equals);
  if (dots == std::string_view::npos) return refusal("sweep.bad-range"_msg, {{"value", text}});
  // Tidying turns Arabic digits into those that a setting takes.
  const auto set_to = [name = std::string(text.substr(0, equals + 1))](std::string_view value) {
    return parse_rule_change(name + read_value(value, Tidying::Label).text);
  };
  const Result<RuleChange> first = set_to(text.substr(equals + 1, dots - equals - 1));
  if (!first) return tl::unexpected(first.error());
  const Result<RuleChange> last = set_to(text.substr(dots + 2));
  if (!last) return tl::unexpected(last.error());
  if (first->value > last->value) return refusal("sweep.bad-range"_msg, {{"value", text}});
  return Sweep{first->setting, first->value, last->value};
}

std::vector<Rules> Sweep::variants_of(const Rules& rules) const {
  std::vector<Rules> variants;
  for (int value = first; value <= last; ++value) setting.set_in(variants.emplace_back(rules), value);
  return variants;
}

std::vector<const Figure*> Study::across_trials(std::size_t variant, std::string_view code) const {
  std::vector<const Figure*> across;
  for (const Trial& trial : trials) {
    const std::vector<Figure>& figures = trial.comparisons[variant].figures;
    const auto found = std::ranges::find(figures, code, &Figure::code);
    across.push_back(found != figures.end() && found->difference ? &*found : nullptr);
  }
  return across;
}

// That one change is real and another is not says little, until their intervals also part.
bool Study::depends_on_style(std::size_t variant, std::string_view code) const {
  std::vector<const Figure*> figures = across_trials(variant, code);
  std::erase(figures, nullptr);
  for (const Figure* lower : figures) {
    for (const Figure* higher : figures) {
      if (conclusion_of(*lower) != conclusion_of(*higher) && lower->difference->high < higher->difference->low)
        return true;
    }
  }
  return false;
}

bool Study::depends_on_style(std::string_view code) const {
  for (std::size_t variant = 0; variant < plan.variants.size(); ++variant) {
    if (depends_on_style(variant, code)) return true;
  }
  return false;
}

std::vector<RuleUse> Study::uses_in(const Trial& trial) const {
  if (!sweep) return trial.comparisons.front().uses;
  std::vector<RuleUse> most;
  for (const Contrast& comparison : trial.comparisons) {
    for (const RuleUse& use : comparison.uses) {
      if (use.change.name == sweep->setting.name && (most.empty() || use.deals > most.front().deals)) most = {use};
    }
  }
  return most;
}

}  // namespace qalaa
