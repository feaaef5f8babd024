// The one way in which a command writes to the file that `-o` names.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "cli/framework/console.h"
#include "cli/framework/flags.h"
#include "replay/formats/format.h"
#include "replay/host/log_files.h"

namespace qalaa {

// What a command writes, and so what it may replace without --force.
enum class Product : std::uint8_t {
  Log,        // Replaces a log.
  Page,       // Replaces a page that html_page() made.
  Table,      // CSV. Replaces a file with the same headings.
  BlankForm,  // Replaces a score sheet or workbook in which nothing has been filled in.
};

// The names of the tabs that a blank workbook shows: for the games, and for the key to their words.
inline constexpr std::array form_tabs{"template.tab.games"_msg, "template.tab.key"_msg};

// --output and --force. An input or a journal is never replaced. The files that the call's other arguments name
// count as inputs by themselves; `found` adds those that a folder's search found. Everything here throws Failure.
class Destination {
 public:
  std::string path;  // Empty if -o was not given; "-" for standard output.

  void declare(Flags& flags, std::string_view placeholder, MessageId help, Need need = Need::Required);

  bool is_forced() const { return force_; }

  // Writes the whole file, or nothing.
  void save(Product product, std::string_view bytes, Console& console, std::span<const LogFile> found = {}) const;
  // For output that is written as it is made, or to refuse before long work. Not for Product::Table.
  OutputFile open(Product product, Console& console, std::span<const LogFile> found = {}) const;

 private:
  void check(Product product, std::string_view bytes, Console& console, std::span<const LogFile> found) const;
  void check_page_name(Console& console) const;

  const Flags* flags_ = nullptr;
  bool force_ = false;
};

// --output, --force and --to, for the commands that write a log.
struct OutputFlags : Destination {
  std::string format_name;

  void declare(Flags& flags, MessageId help, Need need = Need::Required);
  // From --to, or else the path's extension. Throws Failure if that is no format that can be written.
  Format format() const;
  Compression compression() const { return type_named(path).compression; }
};

}  // namespace qalaa
