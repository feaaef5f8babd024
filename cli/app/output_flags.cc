#include "cli/app/output_flags.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "replay/journal/frames.h"

namespace qalaa {

Flag& OutputFlags::declare(Flags& flags, MessageId help) {
  flags.choice("--to", "flag.to"_msg, writable_format_names(), format_name).placeholder = "FORMAT";
  return Destination::declare(flags, "OUT", help);
}

Format OutputFlags::format() const {
  const std::optional<Format> named = type_named(format_name.empty() ? path : "." + format_name).format;
  if (named && is_writable(*named)) return *named;
  throw Failure({.id = named ? "write.read-only-format"_msg : "write.unknown-format"_msg,
                 .args = {{"formats", fmt::format("{}", fmt::join(writable_format_names(), " "))}},
                 .file = path == "-" ? "" : path});
}

void refuse_to_replace(const std::string& path, const std::vector<LogFile>& inputs) {
  struct stat output{};
  if ((path == "-" ? ::fstat(STDOUT_FILENO, &output) : ::stat(path.c_str(), &output)) != 0 || !S_ISREG(output.st_mode))
    return;
  for (const LogFile& file : inputs) {
    struct stat input{};
    const int status = file.path == "-" ? ::fstat(STDIN_FILENO, &input) : ::stat(file.path.c_str(), &input);
    if (status == 0 && input.st_dev == output.st_dev && input.st_ino == output.st_ino)
      throw Failure({.id = "write.is-input"_msg, .file = file.path});
  }
  // A journal is evidence, and a recorder may be writing it.
  if (path != "-" && looks_like_journal(Input::open(path).peek(journal_header.size())))
    throw Failure({.id = "write.is-journal"_msg, .file = path});
}

}  // namespace qalaa
