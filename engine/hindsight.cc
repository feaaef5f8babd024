#include "engine/hindsight.h"

#include <array>

namespace qalaa {
namespace {

constexpr std::size_t most_cards = Arms::capacity;

// Gives each card a place of its own among those that it may have, by augmenting paths.
class Matching {
 public:
  struct Place {
    Colour player{};
    int order = 0;  // From 1: first the cards that went unseen, then those still held.
  };

  StaticVector<Place, most_cards> places;

  template <class Fits>
  bool add(Arm arm, Fits fits) {
    std::uint64_t allowed = 0;
    for (std::size_t place = 0; place < places.size(); ++place)
      allowed |= std::uint64_t{fits(places[place]) ? 1U : 0U} << place;
    std::uint64_t tried = 0;
    return settle({arm, allowed}, tried);
  }

  Arm arm_in(std::size_t place) const { return cards_[place].arm; }

 private:
  struct Loose {
    Arm arm{};
    std::uint64_t allowed = 0;  // A bit for each place. It is 0 in a place that is free.
  };

  bool settle(Loose card, std::uint64_t& tried) {
    for (const bool displacing : {false, true}) {
      for (std::size_t place = 0; place < places.size(); ++place) {
        const std::uint64_t bit = std::uint64_t{1} << place;
        if ((card.allowed & ~tried & bit) == 0 || (cards_[place].allowed != 0) != displacing) continue;
        tried |= bit;
        if (displacing && !settle(cards_[place], tried)) continue;
        cards_[place] = card;
        return true;
      }
    }
    return false;
  }

  std::array<Loose, most_cards> cards_{};
};

}  // namespace

void Hindsight::note(const Lack& lack) {
  Notes& notes = notes_[lack.player];
  // The first note of an arm is the strictest, since cards only leave a hand.
  for (const Arm arm : lack.arms - notes.arms) {
    notes.arms.insert(arm);
    for (int copy = 0; copy < lack.shown[arm]; ++copy) notes.shown.add(arm);
    notes.gone_unseen |= std::uint64_t{lack.gone_unseen} << (2 * static_cast<unsigned>(arm));
    is_simple_ = is_simple_ && arm == arm_of({lack.player, Kind::KasrArm});
  }
}

std::optional<int> Hindsight::unseen_before(Colour player, Arm arm) const {
  if (!notes_[player].arms.contains(arm)) return std::nullopt;
  return static_cast<int>((notes_[player].gone_unseen >> (2 * static_cast<unsigned>(arm))) & 15U);
}

bool Hindsight::allows(const Hands& hands) const {
  for (const Colour player : all_colours) {
    for (const Arm arm : notes_[player].arms) {
      const Hand then{.shown = notes_[player].shown,
                      .gone_unseen = static_cast<std::uint8_t>(*unseen_before(player, arm))};
      if (hands.must_have_held(player, arm, then)) return false;
    }
  }
  Random any(0);
  return is_simple_ || draw(hands, any);
}

std::optional<ByColour<Hindsight::Unshown>> Hindsight::draw(const Hands& hands, Random& random) const {
  Matching matching;
  for (const Colour player : all_colours) {
    for (int order = 1; order <= hands[player].gone_unseen + hands[player].size; ++order)
      matching.places.push_back({player, order});
  }
  random.shuffle(matching.places);
  const auto is_early_enough = [this](Arm arm, Matching::Place place) {
    return place.order <= unseen_before(place.player, arm).value_or(largest_hand);
  };
  for (const Colour player : all_colours) {
    ArmSet offered_copy_placed;
    for (const Arm arm : listed(hands[player].traced)) {
      const int outlasted = offered_copy_placed.contains(arm) ? 0 : hands[player].outlasted(arm);
      offered_copy_placed.insert(arm);
      const auto fits = [&](Matching::Place place) {
        return place.player == player && place.order > outlasted && is_early_enough(arm, place);
      };
      if (!matching.add(arm, fits)) return std::nullopt;
    }
  }
  Arms untraced = listed(hands.untraced());
  random.shuffle(untraced);
  for (const Arm arm : untraced) {
    if (!matching.add(arm, [&](Matching::Place place) { return is_early_enough(arm, place); })) return std::nullopt;
  }
  ByColour<Unshown> deal;
  for (std::size_t index = 0; const auto& [player, order] : matching.places)
    (order <= hands[player].gone_unseen ? deal[player].discarded : deal[player].held).add(matching.arm_in(index++));
  return deal;
}

}  // namespace qalaa
