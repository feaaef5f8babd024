#include "replay/formats/notation/lexicon.h"

#include <algorithm>

#include "replay/core/unicode.h"

namespace qalaa {
namespace {

// "Badr (yellow)" is one player, as in our own reports. Its colour must not be taken for a card's.
void join_labels(Pieces& pieces) {
  std::size_t kept = std::min<std::size_t>(pieces.size(), 1);
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    Piece& before = pieces[kept - 1];
    const Piece& label = pieces[index];
    const bool set_apart = label.bracketed || label.symbol || before.symbol;
    if (set_apart && label.seat() && label.seat() == before.seat() && !label.is(before.meaning)) {
      before.meaning = Named{*label.seat()};
      before.symbol = false;
    } else {
      pieces[kept++] = label;
    }
  }
  pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(kept), pieces.end());
}

bool is_about_play(const Meaning& meaning) {
  const auto* word = std::get_if<Word>(&meaning);
  return word == nullptr ? !std::holds_alternative<int>(meaning)
                         : *word == Word::Slot || *word == Word::Castle || *word == Word::Undo;
}

}  // namespace

Result<Colour> Lexicon::seat_named(TokenSpan tokens) const {
  return understand(tokens, [this](Pieces pieces) -> Result<Colour> {
    std::erase_if(pieces, [](const Piece& piece) { return piece.is_any(Word::Filler, Word::Player); });
    for (const Piece& piece : pieces) {
      if (piece.is(Word::Unknown) || piece.likeness) return tl::unexpected(unknown(piece.typed));
    }
    if (pieces.size() != 1 || !pieces.front().seat()) return refusal("words.no-player"_msg);
    return *pieces.front().seat();
  });
}

Lexicon Lexicon::without_seats() const {
  Lexicon colours(club_);
  colours.names_ = names_.without_seats();
  return colours;
}

Pieces Lexicon::skim(TokenSpan tokens) const {
  Pieces pieces;
  for (Choices choices; !tokens.empty(); tokens = tokens.subspan(choices.front().length)) {
    choose(tokens, choices);
    for (const Choice& choice : choices) {
      if (choice.pieces.back().is_listed) pieces.push_back(choice.pieces.back());
    }
  }
  return pieces;
}

Pieces Lexicon::likeliest(TokenSpan tokens) const {
  Pieces pieces;
  for (Choices choices; !tokens.empty(); tokens = tokens.subspan(choices.front().length)) {
    choose(tokens, choices);
    pieces.insert(pieces.end(), choices.front().pieces.begin(), choices.front().pieces.end());
  }
  join_labels(pieces);
  return pieces;
}

Result<Lexicon::FirstReading> Lexicon::first_reading(TokenSpan tokens) const {
  if (tokens.size() > most_tokens) return refusal("words.too-many"_msg);
  FirstReading first;
  first.pieces.reserve(tokens.size() + 2);
  for (Choices choices; !tokens.empty(); tokens = tokens.subspan(choices.front().length)) {
    choose(tokens, choices);
    const Choice& choice = choices.front();
    if (choice.shared) return refusal("words.shared-name"_msg, {{"name", tokens.front().typed}});
    for (const Piece& piece : choice.pieces) first.pieces.push_back(piece);
    first.has_other = first.has_other || choices.size() > 1;
    first.has_equal = first.has_equal || (choices.size() > 1 && choices[1].cost == choice.cost);
  }
  join_labels(first.pieces);
  return first;
}

// The readings of one cost are all made before any of the next, and those of a cost that has too many are all left out.
Result<std::vector<Reading>> Lexicon::readings(TokenSpan tokens) const {
  struct Partial {
    Reading reading;
    std::size_t length = 0;
  };
  constexpr int highest_cost = 3;
  std::vector<Reading> whole;
  Choices choices;
  for (int cost = 0; cost <= highest_cost; ++cost) {
    std::vector<Partial> all(1);
    for (std::size_t index = 0; index < all.size() && all.size() <= most_readings; ++index) {
      while (all[index].length < tokens.size() && all.size() <= most_readings) {
        choose(tokens.subspan(all[index].length), choices);
        const auto extend = [least = choices.front().cost](Partial& partial, const Choice& choice) {
          partial.reading.pieces.insert(partial.reading.pieces.end(), choice.pieces.begin(), choice.pieces.end());
          partial.reading.cost += choice.cost - least;
          partial.length += choice.length;
        };
        for (const Choice& other : std::span(choices).subspan(1)) {
          if (all[index].reading.cost + other.cost - choices.front().cost > cost) continue;
          Partial branch = all[index];
          extend(branch, other);
          all.push_back(std::move(branch));
        }
        extend(all[index], choices.front());
      }
    }
    if (all.size() > most_readings) break;
    for (Partial& partial : all) {
      if (partial.reading.cost != cost) continue;
      join_labels(partial.reading.pieces);
      whole.push_back(std::move(partial.reading));
    }
  }
  if (whole.empty()) return refusal("words.two-readings"_msg);
  return whole;
}

std::optional<Suggestion> Lexicon::slip_for(std::string_view word) const {
  const Tokens tokens = tokens_of(word);
  if (tokens.empty() || tokens.front().is_symbol || code_points(tokens.front().folded).size() < 3) return std::nullopt;
  Suggestion near = nearest_word(tokens.front(), is_about_play, names());
  return near.is_close() ? std::optional(std::move(near)) : std::nullopt;
}

// Most short words are one letter from some keyword, and many long ones two from an action: "declared", "declined".
bool Lexicon::is_likely_slip(std::string_view word) const {
  if (word.starts_with("???")) return true;
  const std::optional<Suggestion> near = slip_for(word);
  return near && code_points(without_article(folded_key(word))).size() > 3 &&
         (near->edits < 2 || !near->meaning || !std::holds_alternative<Action>(*near->meaning));
}

Problem Lexicon::unknown(std::string_view word) const {
  if (word.starts_with("???")) return {"words.lost-arabic"_msg};
  if (const std::optional<Suggestion> near = slip_for(word))
    return {"words.unknown"_msg, {{"word", word}, {"nearest", near->word}}};
  return {"words.far-off"_msg, {{"word", word}}};
}

}  // namespace qalaa
