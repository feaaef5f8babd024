#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/files.h"
#include "tests/support/program.h"

namespace qalaa::test {

// One tab of headless Chromium, driven by the DevTools protocol over a pipe.
class Browser {
 public:
  Browser();

  nlohmann::json call(const std::string& method, const nlohmann::json& parameters = nlohmann::json::object());
  // Loads a file, and waits until it has been drawn.
  void open(const std::string& path);
  // The value of a JavaScript expression, once any promise has settled.
  nlohmann::json value_of(const std::string& expression);
  void press(const std::string& key, int key_code);
  void resize(int width, int height);

  // Everything that the page has logged or thrown, and every address that it has asked for.
  const std::vector<std::string>& complaints() const { return complaints_; }
  const std::vector<std::string>& requests() const { return requests_; }

 private:
  nlohmann::json next_message();

  TemporaryFolder profile_;
  Session chromium_;
  std::string tab_;
  int calls_ = 0;
  bool loaded_ = false;
  std::vector<std::string> complaints_;
  std::vector<std::string> requests_;
};

}  // namespace qalaa::test
