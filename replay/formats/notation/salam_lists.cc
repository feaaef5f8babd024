#include "replay/formats/notation/salam_lists.h"

#include <algorithm>
#include <optional>
#include <span>

#include "replay/formats/notation/clauses.h"

namespace qalaa {
namespace {

// Of the words around a Salam that lead to its list.
constexpr std::size_t longest_lead = 16;

// A Salam whose clause has no player, the words around it, and then the names.
struct SalamList {
  std::size_t start = 0;
  std::size_t names = 0;
  std::size_t end = 0;
};

bool may_lead(const Piece& piece) {
  return !is_person(piece) && piece.as<Kind>() == nullptr && !piece.is_any(Word::Not, Word::And, Word::Then) &&
         (piece.as<Action>() == nullptr || piece.is(Action::Salam));
}

std::optional<SalamList> list_after(const Pieces& pieces, std::size_t salam) {
  SalamList list{salam, salam};
  while (list.start > 0 && !pieces[list.start].after_pause && !is_separator(pieces[list.start - 1])) {
    --list.start;
    if (!may_lead(pieces[list.start]) || salam - list.start > longest_lead) return std::nullopt;
  }
  // The subject of "and discards" is in the clause before.
  if (list.start == salam && !pieces[salam].noun) return std::nullopt;
  while (list.names < std::min(pieces.size(), salam + longest_lead) && may_lead(pieces[list.names])) ++list.names;
  if (list.names == pieces.size() || !pieces[list.names].seat()) return std::nullopt;

  // In "and plays a Salam, Tom, Sara", the first Salam is somebody else's.
  const auto lead = std::span(pieces).subspan(list.start, list.names - list.start + 1);
  if (lead.front().is(Word::Play) && std::ranges::none_of(lead, is_everybody) &&
      std::ranges::any_of(lead.subspan(1),
                          [](const Piece& piece) { return piece.after_pause || piece.is(Word::Break); }))
    return std::nullopt;

  list.end = list.names + 1;
  while (list.end < pieces.size() && !pieces[list.end].after_pause &&
         (pieces[list.end].seat() || is_separator(pieces[list.end]) || pieces[list.end].is(Word::Twice)))
    ++list.end;
  const bool last_has_own_verb =
      list.end < pieces.size() && !pieces[list.end].after_pause && pieces[list.end - 1].seat();
  if (last_has_own_verb && !pieces[list.names - 1].is_any(Word::From, Word::By)) return std::nullopt;
  if (last_has_own_verb) --list.end;
  const auto names = std::span(pieces).subspan(list.names, list.end - list.names);
  return std::ranges::count_if(names, is_person) > 1 ? std::optional(list) : std::nullopt;
}

void append_salams(std::span<const Piece> lead, std::span<const Piece> names, Piece salam, Pieces& spelt) {
  const auto unknown = std::ranges::find_if(lead, [](const Piece& piece) { return piece.is(Word::Unknown); });
  spelt.push_back({Word::Break});
  if (unknown != lead.end()) spelt.insert(spelt.end(), {*unknown, {Word::Break}});
  const bool is_twice = std::ranges::any_of(lead, [](const Piece& piece) { return piece.is(Word::Twice); }) &&
                        std::ranges::count_if(names, is_person) <= std::ssize(all_colours);
  salam.after_pause = false;
  for (int times = is_twice ? 2 : 1; times > 0; --times) {
    for (const Piece& piece : names) {
      if (piece.seat()) spelt.insert(spelt.end(), {{Word::Break}, piece, salam});
      if (piece.is(Word::Twice)) spelt.push_back(piece);
    }
  }
  spelt.push_back({Word::Then});
}

}  // namespace

void spell_out_salams(Pieces& pieces) {
  const std::span<const Piece> all = pieces;
  Pieces spelt;
  std::size_t copied = 0;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const std::optional<SalamList> list = pieces[index].is(Action::Salam) ? list_after(pieces, index) : std::nullopt;
    if (!list || list->start < copied) continue;
    std::ranges::copy(all.subspan(copied, list->start - copied), std::back_inserter(spelt));
    append_salams(all.subspan(list->start, list->names - list->start),
                  all.subspan(list->names, list->end - list->names), pieces[index], spelt);
    copied = list->end;
    index = copied - 1;
  }
  if (copied == 0) return;
  std::ranges::copy(all.subspan(copied), std::back_inserter(spelt));
  pieces = std::move(spelt);
}

}  // namespace qalaa
