#include "replay/formats/format.h"

#include <algorithm>
#include <array>

#include "replay/core/ascii.h"

namespace qalaa {
namespace {

struct Extension {
  std::string_view name;
  Format format;
};
constexpr auto extensions = std::to_array<Extension>({{"pb", Format::Binary},
                                                      {"binpb", Format::Binary},
                                                      {"delimited", Format::Delimited},
                                                      {"json", Format::JsonLog},
                                                      {"jsonl", Format::JsonLines},
                                                      {"txtpb", Format::TextFormat},
                                                      {"textproto", Format::TextFormat},
                                                      {"txt", Format::Sheet},
                                                      {"csv", Format::Csv},
                                                      {"tsv", Format::Tsv},
                                                      {"xlsx", Format::Workbook},
                                                      {"journal", Format::Journal}});

constexpr std::array other_documents{".xls",  ".xlsm", ".xlsb", ".ods", ".numbers", ".doc",
                                     ".docx", ".odt",  ".rtf",  ".zip", ".gsheet",  ".gdoc"};

}  // namespace

bool is_other_document(std::string_view name) {
  const std::string lower = lower_case(name);
  return std::ranges::any_of(other_documents, [&lower](const char* extension) { return lower.ends_with(extension); });
}

FileType type_named(std::string_view name) {
  std::string lower = lower_case(name);
  FileType type;
  if (lower.ends_with(".gz") || lower.ends_with(".zst")) {
    type.compression = lower.ends_with(".gz") ? Compression::Gzip : Compression::Zstd;
    lower.erase(lower.rfind('.'));
  }
  for (const Extension& extension : extensions) {
    if (lower.ends_with("." + std::string(extension.name))) type.format = extension.format;
  }
  return type;
}

std::vector<std::string> writable_format_names() {
  std::vector<std::string> names;
  for (const Extension& extension : extensions) {
    if (is_writable(extension.format)) names.emplace_back(extension.name);
  }
  return names;
}

}  // namespace qalaa
