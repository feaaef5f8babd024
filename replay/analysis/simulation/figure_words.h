// The words that the tables and pages of a study share.
#pragma once

#include <string>
#include <vector>

#include "replay/analysis/simulation/study.h"
#include "replay/views/audience.h"
#include "replay/views/json.h"
#include "replay/views/texts.h"

namespace qalaa {

std::string figure_name(const Figure& figure, const Texts& texts);
// "31.0%" or "3.82"; a change of either is "+0.25", in percentage points for a share.
Phrase amount_of(const Figure& figure, double value, const Texts& texts);
Phrase signed_amount_of(const Figure& figure, double value, const Texts& texts);
using AmountWords = Phrase (*)(const Figure&, double, const Texts&);
// "(29.4% to 32.7%)"
std::string interval_of(const Figure& figure, const Estimate& estimate, AmountWords wording, const Texts& texts);
Json estimate_json(const std::optional<Estimate>& estimate);

// The bot's name if it has every seat, and otherwise all of them.
Phrase lineup_name(const Study& study, const Lineup& lineup, const Texts& texts);

// Each of these is a list of paragraphs. What was played:
std::vector<std::string> study_heading(const Study& study, const Texts& texts);
// How often each changed rule came into play:
std::vector<std::string> use_sentences(const Study& study, const Texts& texts, Medium medium);
// One for each rule that hardly did:
std::vector<std::string> rare_use_warnings(const Study& study, const Texts& texts);
// Whether the styles of play agree, if there were several:
std::vector<std::string> style_sentences(const Study& study, const Texts& texts);

}  // namespace qalaa
