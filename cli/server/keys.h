#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/problem.h"
#include "replay/host/file_descriptor.h"
#include "replay/service/request.h"

namespace qalaa {

// The secrets of a hall's links, in a file that only its owner reads. Having it open keeps a second server out of
// the folder. Any thread may call this.
class Keys {
 public:
  // Throws Failure.
  explicit Keys(const std::string& folder);

  // Makes the tokens of the arbiter and of that many tables that do not exist yet.
  Result<> provide_for(std::size_t tables);
  // The old token stops working, and is kept nowhere.
  Result<> renew(std::size_t table);
  // The arbiter's, and then each table's.
  std::vector<std::string> tokens() const;
  // It takes as long for a near miss as for any other.
  Sender sender_with(std::string_view token) const;

  // The port of the last run, which printed links still name; 0 if there was none.
  std::uint16_t port() const { return port_; }
  Result<> keep_port(std::uint16_t port);

 private:
  void read(const std::string& text);
  Result<> replace(std::vector<std::string> tokens);

  std::string path_;
  FileDescriptor lock_;
  std::uint16_t port_ = 0;
  mutable std::mutex mutex_;
  std::vector<std::string> tokens_;
};

}  // namespace qalaa
