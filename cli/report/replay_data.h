// What the page's script shows. The engine has worked out every position, so the script knows no rules.
// report.js describes the same shapes as types.
#pragma once

#include <string>
#include <unordered_map>

#include "cli/dispute/case.h"

namespace qalaa {

class ReplayData {
 public:
  explicit ReplayData(const Texts& texts) : texts_(texts) {}

  // Returns the game's number in the page, from 1.
  std::size_t add(const Case& told, const std::string& title);
  std::string json() const;

 private:
  // Cards, castles, hands and sentences recur from game to game, so each is stored once and named by its place.
  std::size_t pooled(const Json& value);
  std::size_t card(const ShownCard& shown, const GameTexts& words);
  Json seat_state(const Case& told, std::size_t moves, Colour player);
  Json frame(const Case& told, std::size_t number, const GameTexts& anonymous, ByColour<Json>& states);

  const Texts& texts_;
  std::unordered_map<std::string, std::size_t> places_;
  std::string pool_;
  std::string games_;
  std::size_t count_ = 0;
};

}  // namespace qalaa
