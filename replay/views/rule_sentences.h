#pragma once

#include "engine/house_rules.h"
#include "replay/views/texts.h"

namespace qalaa {

// "You may play no attack on your partner's castle."
Phrase rule_sentence(const HouseRule& rule, const Texts& texts);

}  // namespace qalaa
