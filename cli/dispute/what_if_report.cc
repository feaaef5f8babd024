#include "cli/dispute/what_if_report.h"

#include "cli/output/text_table.h"
#include "engine/codes.h"
#include "replay/notation/draft.h"
#include "replay/views/game_json.h"

namespace qalaa {

WhatIfReport::WhatIfReport(const Case& told, std::size_t number, const std::optional<std::string>& replacement)
    : told_(told),
      number_(number),
      replacement_(replacement ? std::optional(possible_move(*replacement)) : std::nullopt),
      played_(scores_of(told.timeline().end())),
      changed_(what_if(told.game(), told.timeline(), number, replacement_)) {}

Move WhatIfReport::possible_move(const std::string& typed) const {
  const GameTexts& words = told_.words();
  Move move;
  try {
    move = parse_move(tokens_of(typed), Draft(told_.game()).lexicon()).made_in(told_.timeline().step(number_).before);
  } catch (const Failure& failure) {
    throw Failure("what-if.not-a-move"_msg,
                  {{"text", typed}, {"reason", words.phrase(failure.problem().id, failure.problem().args)}});
  }
  std::vector<Phrase> reasons;
  for (const Fault fault : replacement_faults(told_.timeline(), number_, move)) {
    reasons.push_back(words.phrase("what-if.fault"_msg,
                                   {{"code", code_of(fault)}, {"title", words.phrase("fault", code_of(fault))}}));
  }
  if (!reasons.empty())
    throw Failure("what-if.impossible"_msg, {{"text", typed}, {"move", number_}, {"faults", words.all_of(reasons)}});
  return move;
}

Phrase WhatIfReport::winners(const Scores& scores) const {
  const ColourSet players = winners_of(scores);
  return players.empty() ? told_.words().phrase("diff.nobody"_msg)
                         : told_.words().all_of(told_.words().players(players));
}

std::string WhatIfReport::conclusion() const {
  const bool known = !winners_of(played_).empty() && !winners_of(changed_.scores).empty();
  const std::string key = std::string(code_of(changed_.conclusion)) +
                          (known || changed_.conclusion == WhatIf::Conclusion::CannotTell ? "" : ".unnamed");
  const GameTexts& words = told_.words();
  return sentences(
      {words.phrase("what-if", key, {{"before", winners(played_)}, {"after", winners(changed_.scores)}}).text,
       told_.judged().judgement.finished() ? "" : words.say("what-if.unfinished"_msg)});
}

std::string WhatIfReport::text(const Style& style) const {
  const GameTexts& words = told_.words();
  const Args args{{"game", title_of(told_.entry(), words)},
                  {"move", number_},
                  {"text", Phrase{told_.move_text(number_)}},
                  {"replacement", words.move(replacement_.value_or(Move{}))}};
  std::string text = style(Tone::Strong, words.say("explain.heading"_msg, args)) + "\n" +
                     words.say(replacement_ ? "what-if.replaced"_msg : "what-if.without"_msg, args) + "\n";
  for (const std::size_t number : changed_.dropped)
    text +=
        indented(words.say("what-if.dropped"_msg, {{"move", number}, {"text", Phrase{told_.move_text(number)}}}), "  ");
  if (changed_.assumed_hit)
    text += indented(words.say("what-if.assumed-hit"_msg, {{"castle", *changed_.assumed_hit}}), "  ");
  for (const std::size_t number : changed_.newly_illegal)
    text += indented(words.say("what-if.newly-illegal"_msg, {{"move", number}}), "  ");

  TextTable table(words.language(), {Align::Start, Align::Start, Align::Start});
  table.add({"", words.say("what-if.as-played"_msg), words.say("what-if.changed"_msg)});
  for (const Colour player : told_.game().players())
    table.add(
        {words.player(player).text, words.score(played_[player]).text, words.score(changed_.scores[player]).text});
  table.add({words.say(told_.judged().judgement.finished() ? "what-if.winner"_msg : "what-if.leader"_msg),
             winners(played_).text, winners(changed_.scores).text});
  return text + "\n" + table.render("  ") + "\n" + style(Tone::Strong, wrapped(conclusion(), page_width)) + "\n";
}

Json WhatIfReport::json() const {
  using Conclusion = WhatIf::Conclusion;
  const auto outcome = [this](const Scores& scores) {
    Json object = Json::object();
    add_scores(scores, object);
    object["winners"] =
        players_json(told_.judged().judgement.finished() ? winners_of(scores) : ColourSet{}, told_.game());
    return object;
  };
  return {
      {"id", told_.game().id},
      {"move", number_},
      {"replacement", replacement_ ? move_json(*replacement_) : Json()},
      {"dropped", changed_.dropped},
      {"assumed_hit", changed_.assumed_hit ? Json(code_of(*changed_.assumed_hit)) : Json()},
      {"newly_illegal", changed_.newly_illegal},
      {"before", outcome(played_)},
      {"after", outcome(changed_.scores)},
      {"winner_changed",
       changed_.conclusion == Conclusion::CannotTell ? Json() : Json(changed_.conclusion == Conclusion::OtherWinner)},
      {"conclusion", conclusion()}};
}

}  // namespace qalaa
