#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/problem.h"
#include "replay/formats/bytes/input.h"
#include "replay/formats/sheet/vocabulary.h"

namespace qalaa {

// A club's own words and nicknames, from lines such as `zaps = attack`, `Mo = player Mohammed` and `yalla = chatter`.
class ClubWords {
 public:
  struct Nickname {
    std::string nickname;
    std::string name;  // Folded: a whole name, or one word of it.
  };

  static Result<std::shared_ptr<ClubWords>> read(Input input);
  // Takes one line of the file.
  Result<> add(std::string_view line);

  const WordTable& table() const { return table_; }
  std::span<const Nickname> nicknames() const { return nicknames_; }

 private:
  WordTable table_;
  std::vector<Nickname> nicknames_;
  std::size_t count_ = 0;
};

}  // namespace qalaa
