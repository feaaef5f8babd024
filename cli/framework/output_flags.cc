#include "cli/framework/output_flags.h"

#include <fmt/format.h>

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

}  // namespace qalaa
