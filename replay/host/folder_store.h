#pragma once

#include <map>
#include <mutex>
#include <string>

#include "replay/formats/store.h"

namespace qalaa {

// The files under a folder. It works on a share that has no locks or cannot sync, as well as that share allows.
class FolderStore final : public Store {
 public:
  explicit FolderStore(std::string path) : path_(std::move(path)) {}

  std::vector<StoredFile> list(std::string_view folder) const override;
  std::vector<std::string> names_in(std::string_view folder) const override;
  std::uint64_t stamp(const std::string& name) const override;
  Result<Input> open(const std::string& name) const override;
  Result<> write(const std::string& name, std::string_view bytes) override;
  Result<> append(const std::string& name, std::uint64_t size, std::string_view bytes) override;
  Result<> remove(const std::string& name) override;

  std::string path_of(std::string_view name) const override;
  Lock lock_threads(const std::string& name) override;
  Result<Lock> lock_writers() override;

  // "" is the store's own.
  Result<> make_folder(std::string_view name) const;

 private:
  std::string path_;
  std::mutex mutex_;
  std::map<std::string, std::mutex> locks_;
};

}  // namespace qalaa
