#include "replay/formats/notation/claim_words.h"

#include <algorithm>
#include <cstdlib>

namespace qalaa {
namespace {

bool is_digits(const Piece& piece) { return piece.as<int>() != nullptr && !piece.usual; }

// After a name, as in "Amal -9", the sign is a dash.
int points_of(const Piece& number, const Piece& player) {
  const int points = *number.as<int>();
  return player.as<Named>() != nullptr && points > -Points::most ? std::abs(points) : points;
}

Result<std::vector<Claim>> plain_claims(Pieces pieces) {
  std::erase_if(pieces, [](const Piece& piece) {
    return piece.is_any(Word::And, Word::Then, Word::Points, Word::Filler, Word::Play, Word::To, Word::Player,
                        Word::Castle, Word::Break);
  });
  std::vector<Claim> claims;
  claims.reserve(pieces.size() / 2);
  if (pieces.size() % 2 != 0) return refusal("words.bad-result"_msg);
  for (std::size_t pair = 0; pair < pieces.size(); pair += 2) {
    const std::size_t player_at = pieces[pair].seat() ? 0 : 1;
    const Piece& player = pieces[pair + player_at];
    const Piece& points = pieces[pair + 1 - player_at];
    if (!player.seat() || (!is_digits(points) && !points.is(Word::Unseen))) return refusal("words.bad-result"_msg);
    if (is_digits(points)) claims.push_back({*player.seat(), points_of(points, player)});
  }
  return claims;
}

// The players and the numbers of a line, in runs of one sort.
struct Run {
  Pieces players{};
  Pieces numbers{};
  bool joined = false;  // By "and", so that the players may share a number.
};

bool is_rank(const Pieces& pieces, std::size_t index) {
  if (index + 1 >= pieces.size() || *pieces[index].as<int>() > static_cast<int>(all_colours.size())) return false;
  const std::string_view next = pieces[index + 1].typed;
  return next == "st" || next == "nd" || next == "rd" || next == "th";
}

class ClaimFinder {
 public:
  Result<ToldClaims> find(Pieces pieces) {
    // One number in words is more likely an age or a time.
    const auto is_in_words = [](const Piece& piece) { return is_digits(piece) && !piece.is_listed; };
    if (std::ranges::count_if(pieces, is_in_words) == 1)
      std::ranges::find_if(pieces, is_in_words)->meaning = Word::Unknown;
    take_rest(pieces);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
      const Piece& piece = pieces[index];
      const bool is_label = index > 0 && !piece.after_pause &&
                            pieces[index - 1].is_any(Word::Table, Word::Round, Word::Game, Word::Move, Word::By);
      // Scores can be agreed.
      if (piece.as<Action>() != nullptr && piece.is_listed && !(piece.is(Action::Accept) && told_.announced))
        return refusal("words.bad-result"_msg);
      // What is said ahead of the scores, once they are announced, casts no doubt on them.
      if (piece.is_any(Word::Hedge, Word::Not, Word::Unseen) && !(told_.announced && runs_.empty()))
        return refusal("words.bad-result"_msg);
      const bool is_item = index == 0 && pieces.size() > 1 && pieces[1].after_pause && pieces[1].is(Word::Filler);
      if (!is_digits(piece) || (!is_label && !is_item && !is_rank(pieces, index))) take(piece);
    }
    if (runs_.empty() && told_.rest) return std::move(told_);
    if (runs_.empty()) return refusal("words.bad-result"_msg);
    const bool paired =
        runs_.front().players.empty() && runs_.back().numbers.empty() ? pair_numbers_first() : pair_players_first();
    if (!paired || (told_.claims.empty() && !told_.rest)) return refusal("words.bad-result"_msg);
    return std::move(told_);
  }

 private:
  // "Everyone else 13", and with no name on the line, "13 each".
  void take_rest(Pieces& pieces) {
    const bool has_names = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.seat().has_value(); });
    const auto group = std::ranges::find_if(pieces, [has_names](const Piece& piece) {
      return piece.is(Word::Others) || (!has_names && piece.is_any(Word::Everybody, Word::Each));
    });
    const auto from = has_names ? group : pieces.begin();
    if (group == pieces.end() || std::count_if(from, pieces.end(), is_digits) != 1 ||
        std::any_of(from, pieces.end(), [](const Piece& piece) { return piece.seat().has_value(); }))
      return;
    Piece& number = *std::find_if(from, pieces.end(), is_digits);
    told_.rest = *number.as<int>();
    number.meaning = Word::Idle;
  }

  void take(const Piece& piece) {
    if (piece.seat()) {
      if (runs_.empty() || !runs_.back().numbers.empty()) runs_.emplace_back();
      Run& run = runs_.back();
      // "Tom wins! Sara 13" gives Tom no score, and "Tom (blue)" is one player.
      if (piece.after_pause || (after_break_ && !shares_)) run.players.clear();
      if (run.players.empty() || run.players.back().seat() != piece.seat()) run.players.push_back(piece);
    } else if (is_digits(piece)) {
      if (runs_.empty()) runs_.emplace_back();
      runs_.back().numbers.push_back(piece);
    } else if (piece.is(Word::And) && !runs_.empty() && runs_.back().numbers.empty()) {
      runs_.back().joined = true;
    }
    if (piece.seat() || piece.is(Word::Break)) after_break_ = piece.is(Word::Break);
    if (piece.seat() || piece.is(Word::Wins)) shares_ = piece.seat().has_value();
    told_.announced = told_.announced || piece.is_any(Word::Points, Word::Result, Word::Wins);
    told_.has_unknown = told_.has_unknown || piece.is(Word::Unknown);
  }

  bool add(const Run& named, const Piece& number) {
    for (const Piece& player : named.players) told_.claims.push_back({*player.seat(), points_of(number, player)});
    return named.players.size() == 1 || named.joined;
  }

  // "15 Ben, 13 Sara".
  bool pair_numbers_first() {
    for (std::size_t index = 0; index + 1 < runs_.size(); ++index) {
      if (runs_[index].numbers.size() != 1 || !add(runs_[index + 1], runs_[index].numbers.front())) return false;
    }
    return true;
  }

  // "Ben 15, Sara 13", perhaps with places: "1. Ben 15, 2. Sara 13".
  bool pair_players_first() {
    const bool ranked = runs_.front().players.empty();
    return std::ranges::all_of(runs_, [&](const Run& run) {
      if (run.numbers.empty()) return true;
      const std::size_t scores = run.players.empty() ? 0 : 1;
      const bool has_rank = ranked && run.numbers.size() == scores + 1 &&
                            *run.numbers.back().as<int>() <= static_cast<int>(all_colours.size());
      return (run.numbers.size() == scores || has_rank) && (scores == 0 || add(run, run.numbers.front()));
    });
  }

  std::vector<Run> runs_;
  ToldClaims told_;
  bool after_break_ = false;
  bool shares_ = false;
};

}  // namespace

Result<std::vector<Claim>> read_claims(TokenSpan tokens, const Lexicon& lexicon) {
  return lexicon.understand(tokens, [&lexicon](Pieces pieces) -> Result<std::vector<Claim>> {
    for (const Piece& piece : pieces) {
      if (piece.is(Word::Unknown) || piece.likeness) return tl::unexpected(lexicon.unknown(piece.typed));
    }
    return plain_claims(std::move(pieces));
  });
}

Result<ToldClaims> read_told_claims(TokenSpan tokens, const Lexicon& lexicon, std::optional<Colour> teller) {
  return lexicon.understand(tokens, [teller](Pieces pieces) {
    for (Piece& piece : pieces) {
      if (teller && piece.is(Word::Me)) piece.meaning = Named{*teller};
    }
    return ClaimFinder().find(std::move(pieces));
  });
}

}  // namespace qalaa
