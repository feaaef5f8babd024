// Checks the signatures that minisign makes. Keys are made, kept and used for signing by minisign alone.
#pragma once

#include <string>

#include "replay/formats/bytes/input.h"

namespace qalaa {

class TrustedKey {
 public:
  // Reads a public key file. Throws Failure.
  explicit TrustedKey(const std::string& path);

  // Whether PATH.minisig is this key's signature of the file; throws Failure if not. The bytes returned are
  // the very ones that were checked, whatever happens to the file meanwhile.
  Input open_signed(const std::string& path) const;

 private:
  bool signs(std::string_view message, std::string_view signature) const;

  std::string id_;
  std::string key_;
};

}  // namespace qalaa
