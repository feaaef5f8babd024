#include <fcntl.h>
#include <sys/stat.h>
#include <zip.h>

#include "replay/formats/codecs.h"
#include "replay/host/file_descriptor.h"

namespace qalaa {
namespace {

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

class EntrySource final : public ByteSource {
 public:
  EntrySource(std::shared_ptr<zip_t> owner, std::size_t index, std::uint64_t size)
      : owner_(std::move(owner)), file_(zip_fopen_index(owner_.get(), index, 0), zip_fclose), left_(size) {}

  std::size_t read(std::span<char> buffer) override {
    const zip_int64_t count = file_ ? zip_fread(file_.get(), buffer.data(), buffer.size()) : -1;
    if (count < 0 || static_cast<std::uint64_t>(count) > left_) {
      stop(Problem{"zip.damaged"_msg});
      return 0;
    }
    left_ -= static_cast<std::uint64_t>(count);
    return static_cast<std::size_t>(count);
  }

 private:
  std::shared_ptr<zip_t> owner_;
  std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file_;
  std::uint64_t left_;
};

class Libzip final : public Zip {
 public:
  explicit Libzip(std::shared_ptr<zip_t> zip) : zip_(std::move(zip)) {
    for (zip_stat_t entry{}; zip_stat_index(zip_.get(), entries_.size(), 0, &entry) == 0;)
      entries_.push_back({entry.name, entry.size});
  }

  std::vector<Entry> entries() const override { return entries_; }
  Input open(std::size_t index) const override {
    return Input(std::make_unique<EntrySource>(zip_, index, entries_[index].size));
  }

 private:
  std::shared_ptr<zip_t> zip_;
  std::vector<Entry> entries_;
};

}  // namespace

// A file is read where it lies, so that its photos cost nothing. A pipe is held in memory.
Result<std::unique_ptr<Zip>> unzip(Input input) {
  struct stat facts{};
  const bool can_seek = ::fstat(input.descriptor(), &facts) == 0 && S_ISREG(facts.st_mode);
  Result<std::string> read = can_seek ? "" : input.read_all(max_workbook_bytes, past_limit("limit.workbook"_msg));
  if (!read) return tl::unexpected(read.error());
  auto bytes = std::make_shared<std::string>(std::move(*read));
  zip_t* opened = can_seek ? zip_in_file(input.descriptor()) : zip_in_memory(*bytes);
  if (opened == nullptr) return refusal("zip.damaged"_msg);
  return std::make_unique<Libzip>(std::shared_ptr<zip_t>(opened, [bytes](zip_t* done) { zip_discard(done); }));
}

}  // namespace qalaa
