#include "cli/output/page.h"

#include <fmt/format.h>

#include "cli/output/cli_files.h"
#include "replay/views/safe_text.h"

namespace qalaa {

std::string filled_page(std::string_view file, Slots slots, const Texts& texts) {
  slots["lang"] = code_of(texts.language());
  slots["dir"] = texts.language() == Language::Arabic ? "rtl" : "ltr";
  std::string_view rest = content_of(cli_files(), file);
  std::string page;
  for (std::size_t open = rest.find("{{"); open != std::string_view::npos; open = rest.find("{{")) {
    const std::string_view name = rest.substr(open + 2, rest.find("}}", open) - open - 2);
    page += rest.substr(0, open);
    if (const auto slot = slots.find(name); slot != slots.end()) {
      page += slot->second;
    } else {
      page += name.starts_with("cli/") ? std::string(content_of(cli_files(), name)) : markup_escaped(texts.say({name}));
    }
    rest.remove_prefix(open + name.size() + 4);
  }
  return page.append(rest);
}

std::string element(std::string_view tag, std::string_view attributes, std::string_view inside) {
  return fmt::format("<{0}{1}{2}>{3}</{0}>", tag, attributes.empty() ? "" : " ", attributes, inside);
}

}  // namespace qalaa
