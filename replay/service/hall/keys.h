#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include "replay/host/file_descriptor.h"

namespace qalaa {

// Whom a token lets in: a table, by its number from 1, or the arbiter.
enum class Holder : std::uint16_t { Arbiter = 0, LastTable = UINT16_MAX };

constexpr Holder table_holder(std::size_t number) { return static_cast<Holder>(number); }

// The secrets of a hall's links, in a file that only its owner reads. Having it open keeps a second server out of
// the folder. Any thread may call this. What has to store something throws Failure if it cannot.
class Keys {
 public:
  explicit Keys(std::string path);

  // Makes those of the arbiter and of that many tables that do not exist yet.
  void provide_for(std::size_t tables);
  // The old token stops working.
  void renew(Holder holder);
  std::map<Holder, std::string> tokens() const;
  // It takes as long for a near miss as for any other.
  std::optional<Holder> holder_of(std::string_view token) const;

  // The port of the last run, which printed links still name; 0 if there was none.
  std::uint16_t port() const { return port_; }
  void keep_port(std::uint16_t port);

 private:
  void append(const std::string& lines);
  void take_lines(std::string_view lines);
  [[noreturn]] void fail() const;

  std::string path_;
  FileDescriptor file_;
  std::size_t size_ = 0;
  std::uint16_t port_ = 0;
  std::mutex writing_;
  mutable std::mutex reading_;
  std::map<Holder, std::string> tokens_;
};

}  // namespace qalaa
