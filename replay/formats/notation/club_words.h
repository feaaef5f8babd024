#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/problem.h"
#include "replay/formats/bytes/input.h"
#include "replay/formats/notation/vocabulary.h"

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

  // Null for a word that starts none of them.
  const WordEntry* entry_for(std::string_view folded) const;
  const std::vector<Nickname>& nicknames() const { return nicknames_; }

 private:
  std::map<std::string, WordEntry, std::less<>> words_;
  std::vector<Nickname> nicknames_;
  std::size_t count_ = 0;
};

// Throws Failure, which names the file.
std::shared_ptr<ClubWords> club_words_in(const std::string& path);

}  // namespace qalaa
