#include "replay/service/hall/keys.h"
#include <fcntl.h>
#include <fmt/format.h>
#include <sodium.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <array>
#include <filesystem>
#include <sstream>
#include "replay/formats/bytes/input.h"
#include "replay/host/digest.h"

namespace qalaa {

namespace {

constexpr std::size_t token_bytes = 24;
constexpr std::size_t token_letters = token_bytes * 4 / 3;
constexpr std::size_t largest_key_file = std::size_t{16} << 20U;

std::string line_with_new_token(Holder holder) {
  std::array<unsigned char, token_bytes> secret{};
  randombytes_buf(secret.data(), secret.size());
  std::array<char, token_letters + 1> token{};
  sodium_bin2base64(token.data(), token.size(), secret.data(), secret.size(), sodium_base64_VARIANT_URLSAFE);
  return fmt::format("token {} {}\n", static_cast<int>(holder), token.data());
}

}  // namespace

// The file is only appended to, and a later line replaces an earlier one. A line that a crash cut short was never used.
Keys::Keys(std::string path)
    : path_(std::move(path)), file_(::open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC | O_NOFOLLOW, 0600)) {
  start_sodium();
  if (!file_.is_open()) fail();
  if (::flock(file_.get(), LOCK_EX | LOCK_NB) != 0) throw Failure({.id = "serve.in-use"_msg, .file = path_});
  // A copy of the folder may have loosened this. Some memory sticks have no owners, and refuse.
  ::fchmod(file_.get(), 0600);
  const std::string text = Input::open(path_).read_rest(largest_key_file, {.id = "serve.bad-keys"_msg, .file = path_});
  take_lines(std::string_view(text).substr(0, text.rfind('\n') + 1));
  const FileDescriptor folder(::open(std::filesystem::absolute(path_).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (::fsync(folder.get()) != 0) fail();
}

void Keys::provide_for(std::size_t tables) {
  const std::scoped_lock lock(writing_);
  std::string lines;
  for (std::size_t number = 0; number <= tables; ++number) {
    if (!tokens_.contains(table_holder(number))) lines += line_with_new_token(table_holder(number));
  }
  if (!lines.empty()) append(lines);
}

void Keys::renew(Holder holder) {
  const std::scoped_lock lock(writing_);
  append(line_with_new_token(holder));
}

void Keys::keep_port(std::uint16_t port) {
  const std::scoped_lock lock(writing_);
  if (port != port_) append(fmt::format("port {}\n", port));
}

std::map<Holder, std::string> Keys::tokens() const {
  const std::scoped_lock lock(reading_);
  return tokens_;
}

std::optional<Holder> Keys::holder_of(std::string_view token) const {
  if (token.size() != token_letters) return std::nullopt;
  const std::scoped_lock lock(reading_);
  std::optional<Holder> found;
  for (const auto& [holder, known] : tokens_) {
    if (sodium_memcmp(token.data(), known.data(), token_letters) == 0) found = holder;
  }
  return found;
}

void Keys::append(const std::string& lines) {
  if (::ftruncate(file_.get(), static_cast<off_t>(size_)) != 0 || !file_.write_all(lines) ||
      ::fdatasync(file_.get()) != 0)
    fail();
  take_lines(lines);
}

void Keys::take_lines(std::string_view lines) {
  const std::scoped_lock lock(reading_);
  std::istringstream words{std::string(lines)};
  for (std::string kind; words >> kind;) {
    std::uint16_t number = 0;
    std::string token;
    words >> number;
    if (kind == "port" && words) {
      port_ = number;
    } else if (kind == "token" && words >> token && token.size() == token_letters) {
      tokens_[table_holder(number)] = token;
    } else {
      throw Failure({.id = "serve.bad-keys"_msg, .file = path_});
    }
  }
  size_ += lines.size();
}

void Keys::fail() const { throw Failure({"serve.cannot-keep-keys"_msg, {{"reason", SystemError{errno}}}, {}, path_}); }

}  // namespace qalaa
