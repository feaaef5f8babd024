#include "replay/formats/sheet/sheet_scores.h"

#include <algorithm>

#include "replay/formats/notation/clauses.h"

namespace qalaa {
namespace {

bool has_all_numbers(const SheetLine& line, const ToldClaims& told) {
  return std::cmp_less_equal(std::ranges::count(line.tokens, Token::Type::Number, &Token::type),
                             told.claims.size() + (told.rest ? 1 : 0));
}

}  // namespace

bool ScoreReader::read_headed(std::size_t index) {
  const SheetLine& line = lines_[index];
  const bool is_score = line.heading == Word::Result || (line.heading == Word::Points && !game().moves.empty());
  was_in_result_ = std::exchange(in_result_, is_score);
  if (!is_score) return false;

  const std::size_t before = game().result.size();
  const Result<> plain = pass_.draft.claim(line.value_tokens());
  if (!plain) {
    const Result<ToldClaims> told = claims_in(line.value_tokens(), index);
    const bool has_digits = std::ranges::count(line.value_tokens(), Token::Type::Number, &Token::type) > 0;
    if (told && (!told->has_unknown || has_all_numbers(line, *told))) {
      add_claims(*told, index);
    } else if (has_digits || line.value_tokens().front().type == Token::Type::Unseen) {
      note(plain);
    }
  }
  if (line.heading == Word::Points && !running_scores_) running_scores_ = before;
  has_ended_ = line.heading == Word::Result && !game().moves.empty() && !game().result.empty();
  return true;
}

bool ScoreReader::read_bare(std::size_t index, bool is_bystander) {
  if (game().moves.empty() && !was_in_result_) return false;
  const Result<ToldClaims> told = claims_in(lines_[index].tokens, index);
  if (!told) return false;
  const bool is_over = pass_.draft.position().hands().holders().empty();
  // "Everyone out by 9" is no score.
  const bool is_alone = told->claims.empty() && !was_in_result_;
  if (told->claims.empty() &&
      (!is_over || game().result.size() == game().seats.size() || (is_alone && !told->announced)))
    return false;
  // "Tom: 8" above "Sara: 15" is a score even where a move is missing.
  const bool is_clear = told->claims.size() > 1 || told->announced ||
                        (!told->has_unknown && (was_in_result_ || is_over || running_scores_ ||
                                                (is_one_score(index) && is_one_score(index + 1))));
  if (!is_clear || (is_bystander && (!is_over || game().result.size() == game().seats.size()))) return false;
  if (!running_scores_ && !has_ended_ && !was_in_result_) running_scores_ = game().result.size();
  add_claims(*told, index);
  if (told->has_unknown && told->claims.size() < 3) pass_.unsure.push_back({history_.back(), Trust::Partial});
  has_ended_ = has_ended_ || (was_in_result_ && !running_scores_ && !game().moves.empty());
  in_result_ = true;
  return true;
}

void ScoreReader::play_goes_on() {
  in_result_ = false;
  if (std::exchange(has_ended_, false)) note(refusal("sheet.move-after-result"_msg));
  if (running_scores_)
    game().result.resize(std::min(game().result.size(), *std::exchange(running_scores_, std::nullopt)));
}

Result<ToldClaims> ScoreReader::claims_in(TokenSpan tokens, std::size_t index) {
  return read_told_claims(tokens, pass_.draft.lexicon(), teller_of(lines_.source(index), pass_.draft));
}

bool ScoreReader::is_one_score(std::size_t index) {
  if (index >= lines_.size() || !claims_in(lines_[index].tokens, index)) return false;
  const Pieces pieces = pass_.draft.lexicon().likeliest(lines_[index].tokens);
  return pieces.front().seat() && std::ranges::none_of(pieces, is_verb);
}

void ScoreReader::add_claims(const ToldClaims& told, std::size_t index) {
  const std::uint32_t line = pass_.draft.place().line;
  for (const Claim& claim : told.claims) {
    const auto earlier = std::ranges::find(game().result, claim.player, &Claim::player);
    if (earlier == game().result.end()) {
      game().result.push_back({claim.player, claim.points, line});
    } else if (earlier->points != claim.points) {
      note(refusal("told.two-scores"_msg,
                   {{"colour", claim.player}, {"first", earlier->points}, {"second", claim.points}}));
    }
  }
  for (const Colour player : told.rest ? game().players() : Players()) {
    if (std::ranges::find(game().result, player, &Claim::player) == game().result.end())
      game().result.push_back({player, *told.rest, line});
  }
  history_.push_back({index, game().moves.size(), game().moves.size()});
}

}  // namespace qalaa
