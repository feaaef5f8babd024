// Named files, wherever they are kept: in a folder, or in a page's memory.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "replay/core/interface.h"
#include "replay/core/problem.h"
#include "replay/formats/bytes/input.h"

namespace qalaa {

struct StoredFile {
  std::string name;
  std::uint64_t stamp = 0;  // Changes whenever the file does.
  bool is_plain = true;     // Not a pipe, a broken link or a folder that cannot be read.

  bool operator==(const StoredFile&) const = default;
};

inline std::string without_folder(const std::string& path) { return path.substr(path.rfind('/') + 1); }

// A name is a path with slashes, such as "logs/r1-t1.txt".
class Store : public Interface {
 public:
  // Lets go when its last copy goes.
  using Lock = std::shared_ptr<void>;

  // The files under that folder, or all for "", in the order of their names.
  virtual std::vector<StoredFile> list(std::string_view folder) const = 0;
  // Those that are directly in it.
  virtual std::vector<std::string> names_in(std::string_view folder) const;
  // 0 if there is no such file.
  virtual std::uint64_t stamp(const std::string& name) const = 0;
  virtual Result<Input> open(const std::string& name) const = 0;
  // The file is left as it was, or has all of the bytes.
  virtual Result<> write(const std::string& name, std::string_view bytes) = 0;
  // Cuts the file, which may be new, to `size` bytes and adds these. It returns once they would outlast a crash.
  virtual Result<> append(const std::string& name, std::uint64_t size, std::string_view bytes) = 0;
  virtual Result<> remove(const std::string& name) = 0;

  // How messages name the file.
  virtual std::string path_of(std::string_view name) const { return std::string(name); }
  // Waits until no other thread holds this name.
  virtual Lock lock_threads(const std::string& /*name*/) { return {}; }
  // Waits until no other program or thread is changing the files. Readers need no lock.
  virtual Result<Lock> lock_writers() { return {}; }

  bool has(const std::string& name) const { return stamp(name) != 0; }
  // All of a file that is known to be small.
  Result<std::string> read(const std::string& name) const;
};

class MemoryStore final : public Store {
 public:
  std::vector<StoredFile> list(std::string_view folder) const override;
  std::uint64_t stamp(const std::string& name) const override;
  Result<Input> open(const std::string& name) const override;
  Result<> write(const std::string& name, std::string_view bytes) override;
  Result<> append(const std::string& name, std::uint64_t size, std::string_view bytes) override;
  Result<> remove(const std::string& name) override;

  // Null if there is no such file.
  const std::string* bytes_of(const std::string& name) const;
  // The names that were written or removed since the last call.
  std::set<std::string> take_changes() { return std::exchange(changed_, {}); }

 private:
  struct File {
    std::string bytes;
    std::uint64_t stamp = 0;
  };

  std::map<std::string, File> files_;
  std::set<std::string> changed_;
  std::uint64_t writes_ = 0;
};

}  // namespace qalaa
