#include "replay/host/digest.h"

#include <sodium.h>

#include <stdexcept>

namespace qalaa {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium did not start");
}

std::string blake2b(std::string_view bytes, std::size_t length) {
  start_sodium();
  std::string digest(length, '\0');
  crypto_generichash(writable_bytes_of(digest), length, bytes_of(bytes), bytes.size(), nullptr, 0);
  return digest;
}

}  // namespace qalaa
