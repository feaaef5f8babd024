#pragma once

#include "replay/core/rule_difference.h"
#include "replay/views/audience.h"
#include "replay/views/texts.h"

namespace qalaa {

// "You may play no attack on your partner's castle."
Phrase rule_sentence(const HouseRule& rule, const Texts& texts);
// For use inside another sentence.
Phrase quoted_rule(const HouseRule& rule, const Texts& texts);
// The house rule's sentence in quotes; or the setting's name, which in a page is its title.
Phrase difference_phrase(const RuleDifference& difference, const Texts& texts, Medium medium = Medium::Terminal);
// For those who do not know the settings by their names: what each of them does, or its title and its number.
std::vector<std::string> setting_sentences(const Rules& rules, const Texts& texts);

}  // namespace qalaa
