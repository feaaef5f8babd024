// What the page's script shows, as web/report/data.js describes it. The engine has worked out every position.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "replay/service/report/shown_game.h"
#include "replay/views/json.h"
#include "replay/views/shown_cards.h"

namespace qalaa {

class ReplayData {
 public:
  explicit ReplayData(const Texts& texts) : texts_(texts) {}

  void add(const ShownGame& shown, const std::string& anchor);
  std::string json() const;

 private:
  struct SeatView {
    CastleView castle;
    std::vector<ShownCard> hand;

    bool operator==(const SeatView&) const = default;
  };
  using SeatViews = ByColour<std::optional<SeatView>>;

  // Cards, castles, hands and sentences recur from game to game, so each is stored once and named by its place.
  std::size_t pooled(const Json& value);
  std::size_t card(const ShownCard& shown, const GameTexts& words);
  Json seat_state(const SeatView& view, Colour player, const GameTexts& words);
  // The seats that differ from `before`, which is brought up to date.
  Json changes(const ShownGame& shown, std::size_t moves, SeatViews& before);
  Json frame(const ShownGame& shown, std::size_t number, const GameTexts& anonymous);

  const Texts& texts_;
  std::unordered_map<std::string, std::size_t> places_;
  std::map<int, std::size_t> cards_;  // The places of those worded with `colour_names_`.
  std::vector<std::string> colour_names_;
  std::string pool_;
  std::string games_;
};

}  // namespace qalaa
