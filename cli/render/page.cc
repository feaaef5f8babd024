#include "cli/render/page.h"

#include "cli/render/cli_files.h"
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
      page += name.find('/') != std::string_view::npos ? std::string(content_of(cli_files(), name))
                                                       : markup_escaped(texts.say({name}));
    }
    rest.remove_prefix(open + name.size() + 4);
  }
  page += rest;
  constexpr std::string_view charset = R"(<meta charset="utf-8">)";
  if (const std::size_t at = page.find(charset); at != std::string::npos)
    page.insert(at + charset.size(), our_page_mark);
  return page;
}

}  // namespace qalaa
