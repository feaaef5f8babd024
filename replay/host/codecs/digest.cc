#include <sodium.h>

#include <stdexcept>

#include "replay/formats/codecs.h"

namespace qalaa {

std::string blake2b(std::string_view bytes, std::size_t length) {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium did not start");
  std::string digest(length, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(digest.data()), length,
                     reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), nullptr, 0);
  return digest;
}

}  // namespace qalaa
