#include "replay/formats/zip/zip_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <cstdio>

#include "replay/host/file_descriptor.h"

namespace qalaa {
namespace {

// Some programs write a path from the root, or with Windows's backslashes.
std::string plain_path(std::string_view path) {
  std::string plain(path.substr(std::min(path.find_first_not_of("/\\"), path.size())));
  for (char& letter : plain) {
    if (letter == '\\') letter = '/';
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return plain;
}

zip_t* zip_in_file(int descriptor) {
  FileDescriptor copy(::fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
  ::lseek(copy.get(), 0, SEEK_SET);
  zip_t* opened = zip_fdopen(copy.get(), 0, nullptr);
  if (opened != nullptr) copy.release();
  return opened;
}

zip_t* zip_in_memory(const std::string& bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (opened == nullptr) zip_source_free(source);
  return opened;
}

std::shared_ptr<zip_t> zip_of(Input& input) {
  struct stat facts{};
  const bool can_seek = ::fstat(input.descriptor(), &facts) == 0 && S_ISREG(facts.st_mode);
  auto bytes =
      std::make_shared<std::string>(can_seek ? "" : input.read_rest(max_workbook_bytes, {"limit.workbook"_msg}));
  zip_t* opened = can_seek ? zip_in_file(input.descriptor()) : zip_in_memory(*bytes);
  if (opened == nullptr) throw Failure("zip.damaged"_msg);
  return {opened, [bytes](zip_t* done) { zip_discard(done); }};
}

class EntrySource final : public ByteSource {
 public:
  EntrySource(std::shared_ptr<zip_t> owner, const ZipFile::Entry& entry)
      : owner_(std::move(owner)), file_(zip_fopen_index(owner_.get(), entry.index, 0), zip_fclose), left_(entry.size) {
    if (!file_) throw Failure("zip.damaged"_msg);
  }

  std::size_t read(std::span<char> buffer) override {
    const zip_int64_t count = zip_fread(file_.get(), buffer.data(), buffer.size());
    if (count < 0 || static_cast<std::uint64_t>(count) > left_) throw Failure("zip.damaged"_msg);
    left_ -= static_cast<std::uint64_t>(count);
    return static_cast<std::size_t>(count);
  }

 private:
  std::shared_ptr<zip_t> owner_;
  std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file_;
  std::uint64_t left_;
};

}  // namespace

ZipFile::ZipFile(Input input) : zip_(zip_of(input)) {
  const auto count = static_cast<std::uint64_t>(zip_get_num_entries(zip_.get(), 0));
  for (std::uint64_t index = 0; index < count; ++index) {
    zip_stat_t entry{};
    if (zip_stat_index(zip_.get(), index, 0, &entry) != 0) throw Failure("zip.damaged"_msg);
    entries_.try_emplace(plain_path(entry.name), Entry{index, entry.size});
  }
}

bool ZipFile::has(std::string_view path) const { return entries_.contains(plain_path(path)); }

std::uint64_t ZipFile::size_of(std::string_view path) const {
  const auto entry = entries_.find(plain_path(path));
  return entry == entries_.end() ? 0 : entry->second.size;
}

Input ZipFile::open(std::string_view path) const {
  const auto entry = entries_.find(plain_path(path));
  if (entry == entries_.end()) throw Failure("zip.damaged"_msg);
  return Input(std::make_unique<EntrySource>(zip_, entry->second));
}

}  // namespace qalaa
