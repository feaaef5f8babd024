#include "replay/views/html.h"

#include <fmt/format.h>

#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

constexpr std::string_view our_page_mark = R"(<meta name="generator" content="qalaa">)";

}  // namespace

std::string element(std::string_view tag, std::string_view attributes, std::string_view inside) {
  return fmt::format("<{0}{1}{2}>{3}</{0}>", tag, attributes.empty() ? "" : " ", attributes, inside);
}

std::string text_element(std::string_view tag, std::string_view attributes, std::string_view text) {
  return element(tag, attributes, markup_escaped(text));
}

std::string html_page(std::string_view title, std::string_view css, std::string_view body, const Texts& texts) {
  constexpr std::string_view policy =
      "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}" dir="{}">
<head>
<meta charset="utf-8">{}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{}">
<title>{}</title>
<link rel="icon" href="data:,">
<style>{}</style>
</head>
<body>
{}
</body>
</html>
)",
                     code_of(texts.language()), texts.language() == Language::Arabic ? "rtl" : "ltr", our_page_mark,
                     policy, markup_escaped(title), css, body);
}

bool is_our_page(std::string_view head) {
  const auto has = [head](std::string_view markup) { return head.find(markup) != std::string_view::npos; };
  // The report and the paper form of version 1.0 had no mark.
  return head.starts_with("<!DOCTYPE html>") && (has(our_page_mark) || has(R"(<use href="#art-skyline"/>)") ||
                                                 (has(R"(<table class="seats">)") && has(R"(<div class="moves">)")));
}

}  // namespace qalaa
