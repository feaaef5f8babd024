#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "replay/core/game.h"

namespace qalaa {

class ClubWords;

// What the user says about the files to be read, which their content cannot.
struct ReadOptions {
  std::string encoding{};  // Of text that is not Unicode, by iconv's name. Empty to guess, with a warning.
  std::shared_ptr<const ClubWords> words{};  // Null for the built-in ones alone.
  // The seats and rules that a tournament gave the game of that id, for a log that leaves them out. Any thread may ask.
  std::function<std::optional<Game>(std::string_view id)> seating{};
};

}  // namespace qalaa
