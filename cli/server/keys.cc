#include "cli/server/keys.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sodium.h>
#include <sys/file.h>

#include <array>
#include <sstream>

#include "replay/host/files.h"

namespace qalaa {
namespace {

constexpr std::size_t token_bytes = 24;
constexpr std::size_t token_letters = token_bytes * 4 / 3;

std::string new_token() {
  std::array<unsigned char, token_bytes> secret{};
  randombytes_buf(secret.data(), secret.size());
  std::array<char, token_letters + 1> token{};
  sodium_bin2base64(token.data(), token.size(), secret.data(), secret.size(), sodium_base64_VARIANT_URLSAFE);
  return token.data();
}

}  // namespace

Keys::Keys(const std::string& folder)
    : path_(folder + "/.tokens"),
      lock_(::open((folder + "/.serving").c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600)) {
  if (!lock_.is_open() || sodium_init() < 0) throw Failure(refused_by_disk("serve.cannot-keep-keys"_msg, folder));
  // Any other failure means that the share has no locks.
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw Failure({.id = "serve.in-use"_msg, .file = folder});
  const Result<std::string> text =
      read_file(path_, std::size_t{16} << 20U, {.id = "serve.bad-keys"_msg, .file = path_});
  if (text || text.error().kind != ProblemKind::Missing) read(required(text));
}

// A later line replaces an earlier one. A last line that a crash cut short was never used.
void Keys::read(const std::string& text) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string kind;
    std::uint16_t number = 0;
    std::string token;
    if (words >> kind >> number && kind == "port") {
      port_ = number;
    } else if (kind == "token" && words >> token && token.size() == token_letters) {
      tokens_.resize(std::max<std::size_t>(tokens_.size(), number + 1U));
      tokens_[number] = token;
    } else if (!kind.empty() && !lines.eof()) {
      throw Failure({.id = "serve.bad-keys"_msg, .file = path_});
    }
  }
}

Result<> Keys::provide_for(std::size_t tables) {
  std::vector<std::string> all = tokens();
  all.resize(std::max(all.size(), tables + 1));
  for (std::string& token : all) {
    if (token.empty()) token = new_token();
  }
  return all == tokens() ? Result<>() : replace(std::move(all));
}

Result<> Keys::renew(std::size_t table) {
  std::vector<std::string> all = tokens();
  all.at(table) = new_token();
  return replace(std::move(all));
}

Result<> Keys::keep_port(std::uint16_t port) {
  port_ = port;
  return replace(tokens());
}

std::vector<std::string> Keys::tokens() const {
  const std::scoped_lock lock(mutex_);
  return tokens_;
}

Sender Keys::sender_with(std::string_view token) const {
  Sender sender;
  const std::scoped_lock lock(mutex_);
  for (std::size_t number = 0; token.size() == token_letters && number < tokens_.size(); ++number) {
    if (sodium_memcmp(token.data(), tokens_[number].data(), token_letters) == 0)
      sender = {number == 0 ? Role::Arbiter : Role::Table, number};
  }
  return sender;
}

// The file is written whole under its name, so no editor or sync program can have put an older one in its place.
Result<> Keys::replace(std::vector<std::string> tokens) {
  std::string text = fmt::format("port {}\n", port_);
  for (std::size_t number = 0; number < tokens.size(); ++number)
    text += fmt::format("token {} {}\n", number, tokens[number]);
  const std::string draft = path_ + ".new";
  ::unlink(draft.c_str());
  const FileDescriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!file.is_open() || !file.write_all(text) || !file.sync() || ::rename(draft.c_str(), path_.c_str()) != 0 ||
      !sync_folder_holding(path_))
    return tl::unexpected(refused_by_disk("serve.cannot-keep-keys"_msg, path_));
  const std::scoped_lock lock(mutex_);
  tokens_ = std::move(tokens);
  return {};
}

}  // namespace qalaa
