#include "replay/host/signature.h"

#include <sodium.h>

#include <filesystem>
#include <stdexcept>

#include "replay/formats/text/lines.h"
#include "replay/host/files.h"
#include "replay/host/spool.h"

namespace qalaa {
namespace {

constexpr std::size_t algorithm_size = 2;
constexpr std::size_t id_size = 8;
constexpr std::size_t largest_legacy_file = std::size_t{256} << 20U;

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }
unsigned char* writable_bytes_of(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

std::vector<std::string> lines_of(const std::string& path) {
  constexpr std::size_t most_lines = 4;
  LineReader reader(required(open_file(path)));
  std::vector<std::string> lines;
  for (Line line; lines.size() < most_lines && reader.next(line);) lines.push_back(line.text);
  lines.resize(most_lines);
  return lines;
}

// Empty unless the text is Base64 for exactly that many bytes.
std::string from_base64(std::string_view text, std::size_t size) {
  std::string bytes(size, '\0');
  std::size_t length = 0;
  const int status = sodium_base642bin(writable_bytes_of(bytes), size, text.data(), text.size(), " ", &length, nullptr,
                                       sodium_base64_VARIANT_ORIGINAL);
  return status == 0 && length == size ? bytes : "";
}

std::string copy_and_hash(Input input, Spool& copy) {
  std::string digest(crypto_generichash_BYTES_MAX, '\0');
  crypto_generichash_state state{};
  crypto_generichash_init(&state, nullptr, 0, digest.size());
  while (!input.at_end()) {
    const std::string_view bytes = input.peek(1);
    crypto_generichash_update(&state, bytes_of(bytes), bytes.size());
    copy.write(bytes);
    input.skip(bytes.size());
  }
  if (input.failure()) throw Failure(*input.failure());
  crypto_generichash_final(&state, writable_bytes_of(digest), digest.size());
  return digest;
}

}  // namespace

TrustedKey::TrustedKey(const std::string& path) {
  if (sodium_init() < 0) throw std::runtime_error("libsodium did not start");
  const std::vector<std::string> lines = lines_of(path);
  const std::string key =
      from_base64(lines[lines[1].empty() ? 0 : 1], algorithm_size + id_size + crypto_sign_PUBLICKEYBYTES);
  if (!key.starts_with("Ed")) throw Failure({.id = "trust.bad-key"_msg, .file = path});
  id_ = key.substr(algorithm_size, id_size);
  key_ = key.substr(algorithm_size + id_size);
}

Input TrustedKey::open_signed(const std::string& path) const {
  constexpr std::string_view comment_key = "trusted comment: ";
  if (path == "-") throw Failure("trust.standard-input"_msg);
  Input input = required(open_file(path));
  const std::string signature_path = path + ".minisig";
  if (std::error_code ignored; !std::filesystem::exists(signature_path, ignored))
    throw Failure("trust.unsigned"_msg, {{"signature", signature_path}});

  const std::vector<std::string> lines = lines_of(signature_path);
  const std::string block = from_base64(lines[1], algorithm_size + id_size + crypto_sign_BYTES);
  const bool hashed = block.starts_with("ED");
  if ((!hashed && !block.starts_with("Ed")) || !lines[2].starts_with(comment_key))
    throw Failure("trust.bad-signature"_msg, {{"signature", signature_path}});
  if (block.substr(algorithm_size, id_size) != id_) throw Failure("trust.other-key"_msg);
  const std::string signature = block.substr(algorithm_size + id_size);
  if (!signs(signature + lines[2].substr(comment_key.size()), from_base64(lines[3], crypto_sign_BYTES)))
    throw Failure("trust.bad-signature"_msg, {{"signature", signature_path}});

  auto copy = std::make_unique<Spool>();
  const std::string message = hashed ? copy_and_hash(std::move(input), *copy)
                                     : required(input.read_all(largest_legacy_file, {"trust.legacy-too-large"_msg}));
  if (!signs(message, signature)) throw Failure("trust.changed"_msg);
  return hashed ? Input(std::move(copy)) : Input::from_bytes(message);
}

bool TrustedKey::signs(std::string_view message, std::string_view signature) const {
  return signature.size() == crypto_sign_BYTES &&
         crypto_sign_verify_detached(bytes_of(signature), bytes_of(message), message.size(), bytes_of(key_)) == 0;
}

}  // namespace qalaa
