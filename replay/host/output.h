#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "replay/core/interface.h"
#include "replay/host/file_descriptor.h"

namespace qalaa {

class ByteSink : public Interface {
 public:
  // Both throw Failure. Nothing counts as written until finish() has returned.
  virtual void write(std::string_view bytes) = 0;
  virtual void finish() = 0;
};

class StringSink final : public ByteSink {
 public:
  void write(std::string_view bytes) override { bytes_ += bytes; }
  void finish() override {}
  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

// A file that appears whole or not at all: it is written under a hidden name, and finish() renames it and syncs its
// folder. "-" is standard output, and a device or a pipe is written in place.
class OutputFile final : public ByteSink {
 public:
  explicit OutputFile(std::string path);

  void write(std::string_view bytes) override;
  void finish() override;
  // Passes on what is buffered, without finishing.
  void flush();
  bool replaces_a_file() const { return replaces_a_file_; }

 private:
  class TemporaryName;

  [[noreturn]] void fail() const;

  std::string path_;
  std::string target_;                        // The path with its links followed.
  std::shared_ptr<TemporaryName> temporary_;  // Null when writing in place, and after the rename.
  FileDescriptor file_;
  std::string buffer_;
  bool replaces_a_file_ = false;
};

}  // namespace qalaa
