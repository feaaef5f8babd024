#include "cli/render/page.h"

#include <fmt/format.h>

#include "cli/render/cli_files.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

constexpr std::string_view our_mark = R"(<meta name="generator" content="qalaa">)";

}  // namespace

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
  if (const std::size_t at = page.find(charset); at != std::string::npos) page.insert(at + charset.size(), our_mark);
  return page;
}

bool is_our_page(std::string_view head) {
  const auto has = [head](std::string_view markup) { return head.find(markup) != std::string_view::npos; };
  // The report and the paper form of version 1.0 had no mark.
  return head.starts_with("<!DOCTYPE html>") && (has(our_mark) || has(R"(<use href="#art-skyline"/>)") ||
                                                 (has(R"(<table class="seats">)") && has(R"(<div class="moves">)")));
}

std::string element(std::string_view tag, std::string_view attributes, std::string_view inside) {
  return fmt::format("<{0}{1}{2}>{3}</{0}>", tag, attributes.empty() ? "" : " ", attributes, inside);
}

}  // namespace qalaa
