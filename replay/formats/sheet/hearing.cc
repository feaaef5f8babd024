#include "replay/formats/sheet/hearing.h"

#include <algorithm>

#include "replay/verifier/judge.h"

namespace qalaa {
namespace {

// Trying every move in a line's place costs a judgement each, so a longer game's lines are simply asked about.
constexpr std::size_t most_moves_tried = 200;
constexpr std::size_t most_lines_tried = 100;
constexpr std::size_t most_guesses_asked = 3;

Problem problem_of(const Unsure& unsure) {
  if (unsure.unknown.empty()) return {"told.assumed"_msg};
  return {"told.passed-over"_msg, {{"word", unsure.unknown}}};
}

}  // namespace

std::vector<Move> every_plain_move(const Game& game) {
  std::vector<Move> moves;
  for (const Colour player : game.players()) {
    for (const Action action : all_actions) {
      if (!need_target.contains(action)) moves.push_back({player, action});
      for (const Colour castle : need_target.contains(action) ? game.players() : Players())
        moves.push_back({player, action, {}, castle});
    }
  }
  return moves;
}

Hearing::Hearing(const SheetPass& pass) : pass_(pass) {
  Draft closed = pass.draft;
  closed.close_seats();
  game_ = std::move(closed.game());
  if (check_fit(game_, game_.rules)) judgement_ = judge(game_, game_.rules);
}

// Every card is accounted for, so no line that played one was missed or made up.
bool Hearing::is_complete() const {
  return judgement_ && judgement_->finished() &&
         std::ranges::find(judgement_->findings, Fault::HandEmpty, &Finding::fault) == judgement_->findings.end();
}

bool Hearing::is_kinder_than(const Hearing& as_written) const {
  if (pass_.swaps.empty() || !judgement_ || !as_written.judgement_) return false;
  if (is_clean()) return true;
  const std::size_t findings = judgement_->findings.size();
  const std::size_t before = as_written.judgement_->findings.size();
  const bool reads_more = pass_.unread.size() < as_written.pass_.unread.size();
  return reads_more ||
         (is_complete() && findings < before && (!as_written.judgement_->finished() || findings + 2 <= before));
}

bool Hearing::has_finding_near(const LineSpan& span) const {
  return judgement_ && std::ranges::any_of(judgement_->findings, [&span](const Finding& finding) {
           const std::size_t earliest =
               finding.fault == Fault::HitMissing || span.first == span.end ? span.first : span.first + 1;
           return finding.move > 0 && finding.move >= earliest && finding.move <= span.end + 1;
         });
}

bool Hearing::touches_wrong_score(const LineSpan& span) const {
  return judgement_ && std::ranges::any_of(judgement_->findings, [&](const Finding& finding) {
           if (finding.fault != Fault::WrongScore) return false;
           if (span.first == span.end) return span.end == game().moves.size();
           return std::ranges::any_of(std::span(game().moves).subspan(span.first, span.end - span.first),
                                      [&finding](const LoggedMove& logged) {
                                        const Move& move = logged.move;
                                        const Colour castle = move.card ? move.card->colour : move.player;
                                        return move.action != Action::Salam && move.action != Action::Defend &&
                                               move.castle.value_or(castle) == finding.player;
                                      });
         });
}

// Whether some move in that line's place would leave less wrong.
bool Hearing::could_cure(const Unread& unread) const {
  if (!judgement_ || (judgement_->findings.empty() && unread.at.first < game().moves.size())) return false;
  if (game().moves.size() > most_moves_tried || pass_.unread.size() > most_lines_tried) return true;
  Game tried = game();
  const auto place = tried.moves.emplace(tried.moves.begin() +
                                         static_cast<std::ptrdiff_t>(std::min(unread.at.first, tried.moves.size())));
  Judgement judged;
  return std::ranges::any_of(every_plain_move(tried), [&](const Move& move) {
    place->move = move;
    judge(tried, tried.rules, judged);
    const bool finishes = judged.finished() && !judgement_->finished();
    return judged.findings.size() + (finishes ? 0 : 1) <= judgement_->findings.size();
  });
}

bool Hearing::must_ask(const Unread& unread) const {
  const bool has_all_scores = game().result.size() >= game().seats.size();
  switch (unread.likeness) {
    case Likeness::SmallTalk: return false;
    case Likeness::Offer: return true;
    case Likeness::Correction:
      return is_clean() ? !has_all_scores || unread.at.first == game().moves.size()
                        : !is_complete() || has_finding_near(unread.at) || !has_all_scores ||
                              std::ranges::find(judgement_->findings, Fault::WrongScore, &Finding::fault) !=
                                  judgement_->findings.end();
    case Likeness::Move: return !is_complete() || (!is_clean() && could_cure(unread));
    default: return !is_clean() && could_cure(unread);
  }
}

bool Hearing::must_ask(const Unsure& unsure) const {
  // A game that has ended with cards to spare may have lost a move among the several of a line.
  if (unsure.trust == Trust::Plain) return !game().result.empty() && !is_complete() && has_finding_near(unsure.at);
  if (unsure.trust == Trust::Everyday) return !is_complete() && has_finding_near(unsure.at);
  return has_finding_near(unsure.at) || touches_wrong_score(unsure.at);
}

std::vector<Doubt> Hearing::doubts() const {
  std::vector<Doubt> found;
  const auto ask_unread = [&](auto is_asked) {
    const Unread* last = nullptr;
    for (const Unread& unread : pass_.unread) {
      // A pronoun after a line that was not read has lost its player with that line.
      const bool is_echo = last != nullptr && last->at.first == unread.at.first &&
                           (unread.problem.id == "told.who"_msg || unread.problem.id == "words.no-action"_msg);
      if (is_echo || !is_asked(unread)) continue;
      found.push_back({unread.at.line, unread.problem});
      last = &unread;
    }
  };
  const auto ask_unsure = [&](auto is_asked) {
    for (const Unsure& unsure : pass_.unsure) {
      const bool is_new = found.empty() || found.back().line != unsure.at.line;
      if (is_new && found.size() < most_guesses_asked && is_asked(unsure))
        found.push_back({unsure.at.line, problem_of(unsure)});
    }
  };
  const auto is_settled = [&] { return !found.empty() || !pass_.entry.readable() || !pass_.swaps.empty(); };

  // Each step may be the echo of the one before, so it waits for those answers.
  ask_unread([this](const Unread& unread) { return unread.likeness >= Likeness::Move && must_ask(unread); });
  if (is_settled()) return found;
  ask_unsure([&](const Unsure& unsure) { return !unsure.unknown.empty() && must_ask(unsure); });
  if (is_settled()) return found;
  ask_unread([this](const Unread& unread) { return unread.likeness < Likeness::Move && must_ask(unread); });
  // What is doubted only because the game lacks a card is explained by a line that was not read.
  const Trust least = found.empty() ? Trust::Plain : Trust::Assumed;
  ask_unsure([&](const Unsure& unsure) { return unsure.trust >= least && must_ask(unsure); });
  if (is_settled() || is_complete()) return found;

  // Nothing confirms a game that lacks cards, or has too many.
  ask_unread([](const Unread& unread) { return unread.likeness == Likeness::Remark; });
  const bool seems_over = !game().result.empty() || (judgement_ && judgement_->finished());
  ask_unsure([&](const Unsure& unsure) {
    return unsure.trust == Trust::Partial || (unsure.trust == Trust::Assumed && seems_over);
  });
  return found;
}

}  // namespace qalaa
