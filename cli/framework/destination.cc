#include "cli/framework/destination.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "replay/formats/journal/frames.h"
#include "replay/formats/open_log.h"
#include "replay/formats/sniffing.h"
#include "replay/formats/text/tokens.h"
#include "replay/host/files.h"
#include "replay/views/html.h"

namespace qalaa {
namespace {

// Nothing for what is not a regular file, since writing to a device or a pipe replaces nothing.
std::optional<struct stat> regular_file(const std::string& path, int for_dash) {
  struct stat status{};
  const bool exists = (path == "-" ? ::fstat(for_dash, &status) : ::stat(path.c_str(), &status)) == 0;
  return exists && S_ISREG(status.st_mode) ? std::optional(status) : std::nullopt;
}

void refuse_if_same(const struct stat& output, const std::string& input_path) {
  const std::optional<struct stat> input = regular_file(input_path, STDIN_FILENO);
  if (input && input->st_dev == output.st_dev && input->st_ino == output.st_ino)
    throw Failure({.id = "write.is-input"_msg, .file = input_path});
}

std::string_view first_line_of(std::string_view text) { return text.substr(0, text.find_first_of("\r\n")); }

// A workbook may have an organiser's own tabs beside a blank form.
bool has_other_tabs(const std::string& path) {
  std::vector<std::string> own{""};
  for (const Language language : all_languages) {
    for (const MessageId tab : form_tabs) own.push_back(Texts(language).say(tab));
  }
  const std::unique_ptr<RowSource> rows = open_rows(required(open_file(path)), path).rows;
  for (Row row; rows->next(row);) {
    if (!row.cells.empty() && std::ranges::count(own, row.tab) == 0) return true;
  }
  return false;
}

// Why an existing file is not of the kind that is being written, if it is not.
std::optional<MessageId> other_kind(Product product, const std::string& path, std::string_view head,
                                    std::string_view bytes) {
  const auto unless = [](bool fits, MessageId why) { return fits ? std::nullopt : std::optional(why); };
  switch (product) {
    case Product::Log: return unless(is_readable_log(required(open_file(path)), path), "write.not-a-log"_msg);
    case Product::Page: return unless(is_our_page(head), "write.not-our-page"_msg);
    case Product::Table: return unless(first_line_of(head) == first_line_of(bytes), "write.not-our-table"_msg);
    case Product::BlankForm: break;
  }
  return unless(is_blank_form(required(open_file(path)), path) && !has_other_tabs(path), "write.not-blank"_msg);
}

}  // namespace

void Destination::declare(Flags& flags, std::string_view placeholder, MessageId help, Need need) {
  flags_ = &flags;
  flags.toggle("--force", "flag.force"_msg, force_);
  flags.text("--output", placeholder, help, path).or_short("-o").is_required = need == Need::Required;
}

void Destination::save(Product product, std::string_view bytes, Console& console,
                       std::span<const LogFile> found) const {
  check(product, bytes, console, found);
  required(write_file(path, bytes));
}

OutputFile Destination::open(Product product, Console& console, std::span<const LogFile> found) const {
  check(product, {}, console, found);
  return OutputFile(path);
}

void Destination::check(Product product, std::string_view bytes, Console& console,
                        std::span<const LogFile> found) const {
  if (path == "-") console.finish();
  const std::optional<struct stat> output = regular_file(path, STDOUT_FILENO);
  if (output) {
    for (const LogFile& file : found) refuse_if_same(*output, file.path);
    for (const Flag& flag : flags_->all()) {
      if (flag.name == "--output" || !flag.names_files()) continue;
      for (const std::string& given : flag.given) refuse_if_same(*output, given);
    }
  }
  if (output && output->st_size > 0 && path != "-") {
    Input existing = required(open_file(path));
    const std::string_view head = existing.peek(page_head_size);
    // A journal is evidence, and a recorder may be writing it.
    if (looks_like_journal(head)) throw Failure({.id = "write.is-journal"_msg, .file = path});
    if (const std::optional<MessageId> why = force_ ? std::nullopt : other_kind(product, path, head, bytes))
      throw Failure({.id = *why, .file = path});
  }
  if (product == Product::Page && !force_) check_page_name(console);
}

void Destination::check_page_name(Console& console) const {
  constexpr auto of_pages = std::to_array<std::string_view>({"", "html", "htm"});
  constexpr auto of_pictures = std::to_array<std::string_view>({"pdf", "png", "jpg", "jpeg", "svg"});
  const std::string extension = folded_key(std::filesystem::path(path).extension().string());
  if (std::ranges::count(of_pages, extension) > 0) return;
  if (std::ranges::count(of_pictures, extension) > 0 || has_log_extension(path) || is_other_document(path))
    throw Failure({.id = "write.page-misnamed"_msg, .file = path});
  console.warn(Problem{.id = "write.page-oddly-named"_msg, .file = path});
}

void OutputFlags::declare(Flags& flags, MessageId help, Need need) {
  flags.choice("--to", "flag.to"_msg, writable_format_names(), format_name).placeholder = "FORMAT";
  Destination::declare(flags, "OUT", help, need);
}

Format OutputFlags::format() const {
  const std::optional<Format> named = type_named(format_name.empty() ? path : "." + format_name).format;
  if (named && is_writable(*named)) return *named;
  throw Failure({.id = named ? "write.read-only-format"_msg : "write.unknown-format"_msg,
                 .args = {{"formats", fmt::format("{}", fmt::join(writable_format_names(), " "))}},
                 .file = path == "-" ? "" : path});
}

}  // namespace qalaa
