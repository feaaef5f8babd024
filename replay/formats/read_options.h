#pragma once

#include <memory>
#include <string>

namespace qalaa {

class Vocabulary;

// What the user says about the files to be read, which their content cannot.
struct ReadOptions {
  std::string encoding{};  // Of text that is not Unicode, by iconv's name. Empty for Windows-1256, with a warning.
  std::shared_ptr<const Vocabulary> words{};  // With a club's own. Null for the built-in ones alone.
};

}  // namespace qalaa
