#pragma once

#include "replay/core/rule_difference.h"
#include "replay/views/texts.h"

namespace qalaa {

// "You may play no attack on your partner's castle."
Phrase rule_sentence(const HouseRule& rule, const Texts& texts);
// For use inside another sentence.
Phrase quoted_rule(const HouseRule& rule, const Texts& texts);
// The setting's name, or the house rule's sentence in quotes.
Phrase difference_phrase(const RuleDifference& difference, const Texts& texts);

}  // namespace qalaa
