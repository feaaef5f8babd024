#include "replay/views/game_texts.h"

#include "engine/codes.h"
#include "replay/core/settings.h"
#include "replay/views/rule_sentences.h"

namespace qalaa {

Phrase GameTexts::player(Colour colour) const {
  const std::string& name = game_->seat(colour).name;
  return name.empty() ? word(colour) : phrase("player.named"_msg, {{"name", name}, {"colour", colour}});
}

std::vector<Phrase> GameTexts::players(ColourSet colours) const {
  std::vector<Phrase> named;
  for (const Colour colour : game_->players()) {
    if (colours.contains(colour)) named.push_back(player(colour));
  }
  return named;
}

Phrase GameTexts::move(const Move& move) const {
  if (move.action == Action::Hit) return hit(move);
  const bool aimed = move.castle && takes_turn(move.action) && move.action != Action::Salam;
  Args args{{"player", player(move.player)}};
  if (aimed) args.emplace_back("castle", *move.castle);
  Phrase deed = phrase(aimed ? "move.aimed" : "move", code_of(move.action), args);
  if (!move.card || !plays_card(move.action)) return deed;
  return phrase("move.with-card"_msg, {{"move", deed}, {"card", *move.card}});
}

Phrase GameTexts::move_at(std::size_t place) const {
  return phrase(game_->is_inserted(place) ? "place.before-move"_msg : "place.move"_msg,
                {{"move", game_->number_of(place)}});
}

Phrase GameTexts::hit(const Move& move) const {
  Args args{{"player", player(move.player)}};
  if (move.castle) args.emplace_back("castle", *move.castle);
  Phrase deed = phrase(move.castle ? "move.aimed" : "move", code_of(move.action), args);
  const bool may_stand = move.card && move.card->kind == Kind::Base && game_->rules.has(Option::BaseFallsLast);
  if (move.card)
    deed = phrase(may_stand ? "move.finding-base"_msg : "move.destroying"_msg, {{"move", deed}, {"card", *move.card}});
  if (move.slot) deed = phrase("move.in-slot"_msg, {{"move", deed}, {"slot", number_of(*move.slot)}});
  return deed;
}

Phrase GameTexts::cards(RecordedCards cards) const {
  std::vector<Phrase> each;
  for (const std::optional<Card>& card : cards) each.push_back(card ? word(*card) : phrase("card.unseen"_msg));
  return listing(each);
}

Phrase GameTexts::score(const PossibleScores& scores) const {
  std::vector<Phrase> numbers;
  for (const int points : scores) numbers.push_back({std::to_string(points)});
  return one_of(numbers);
}

Phrase GameTexts::claims() const {
  std::vector<Phrase> each;
  each.reserve(game_->result.size());
  for (const Claim& claim : game_->result)
    each.push_back(
        phrase("player.score"_msg, {{"player", player(claim.player)}, {"score", word(std::int64_t{claim.points})}}));
  return listing(each);
}

Phrase GameTexts::scores(const Scores& scores) const {
  std::vector<Phrase> each;
  for (const Colour colour : game_->players()) {
    const MessageId id = scores[colour].size() == 1 ? "player.score"_msg : "player.scores"_msg;
    each.push_back(phrase(id, {{"player", player(colour)}, {"score", score(scores[colour])}}));
  }
  return listing(each);
}

Phrase rules_phrase(const Rules& rules, const Texts& texts) {
  std::vector<Phrase> parts;
  if (const std::string settings = to_string(rules); !settings.empty()) parts.push_back(texts.literal(settings));
  for (const HouseRule& rule : rules.house_rules.all()) parts.push_back(quoted_rule(rule, texts));
  return parts.empty() ? texts.phrase("rules.standard"_msg) : texts.all_of(parts);
}

Phrase cards_of_kinds(std::span<const Kind> kinds, const SetUp& set_up, const Texts& texts) {
  std::vector<Phrase> each;
  for (const Kind kind : kinds) {
    if (const int count = set_up.copies(kind); count > 0)
      each.push_back(texts.phrase("copies", code_of(kind), {{"count", count}}));
  }
  return texts.all_of(each);
}

Phrase title_of(const LogEntry& entry, const Texts& texts) {
  Phrase file = entry.file == "-" ? texts.phrase("place.standard-input"_msg) : texts.quote(entry.file);
  // A whole file that could not be read has no games to number.
  if (!entry.readable() && entry.index <= 1 && entry.game.id.empty() && texts.place(entry.place).text.empty())
    return file;
  return texts.phrase(entry.game.id.empty() ? "place.game"_msg : "place.game-with-id"_msg,
                      {{"file", file}, {"index", entry.index}, {"id", entry.game.id}});
}

Phrase problem_in(const LogEntry& entry, Problem problem, const Texts& texts) {
  if (problem.file == entry.file) problem.file.clear();
  const bool placed = !problem.file.empty() || !texts.place(problem.place).text.empty();
  return {title_of(entry, texts).text + (placed ? texts.say("list.comma"_msg) : ": ") + texts.problem(problem)};
}

}  // namespace qalaa
