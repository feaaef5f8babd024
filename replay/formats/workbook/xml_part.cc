#include "replay/formats/workbook/xml_part.h"

#include <cmath>
#include <cstdlib>

#include "replay/core/game.h"
#include "replay/core/unicode.h"
#include "replay/formats/text/encoding.h"
#include "replay/formats/text/lines.h"

namespace qalaa {
namespace {

constexpr int deepest_element = 64;

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

std::string_view XmlEvent::attribute(std::string_view wanted) const {
  for (const char* const* pair = attributes; pair != nullptr && *pair != nullptr; pair += 2) {
    if (local_name(pair[0]) == wanted) return pair[1];
  }
  return {};
}

// libc++ 19 has no from_chars for these. The program never sets a locale for numbers.
std::optional<double> decimal_in(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  const bool is_decimal = !text.empty() && text.find_first_not_of("0123456789.+-eE") == std::string::npos;
  return is_decimal && *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = text.find("_x"); at != std::string_view::npos; at = text.find("_x")) {
    const auto code = text.size() >= at + 7 && text[at + 6] == '_'
                          ? number_in<std::uint16_t>(text.substr(at + 2, 4), 16)
                          : std::nullopt;
    const bool is_escape = code && (*code < 0xD800 || *code > 0xDFFF);
    plain += text.substr(0, is_escape ? at : at + 2);
    if (is_escape) append_utf8(plain, *code);
    text.remove_prefix(at + (is_escape ? 7 : 2));
  }
  return plain.append(text);
}

Package::Package(ZipFile zip) : zip_(std::move(zip)) {
  std::uint64_t total = 0;
  for (const auto& [path, entry] : zip_.entries()) {
    if (entry.size > max_workbook_bytes - total) stop(past_limit("limit.workbook"_msg));
    total += entry.size;
  }
}

bool Package::may_mention(const std::string& path, std::string_view text) const {
  if (failure()) return false;
  Input input = open(path);
  if (is_wide_text(input.peek(8))) return true;
  for (std::string_view bytes; (bytes = input.peek(text.size())).size() >= text.size();) {
    if (bytes.find(text) != std::string_view::npos) return true;
    input.skip(bytes.size() - text.size() + 1);
  }
  return false;
}

void Package::count_use(const std::string& path) {
  used_ += zip_.size_of(path);
  if (used_ > max_workbook_bytes) stop(past_limit("limit.workbook"_msg));
}

Input Package::open(const std::string& path) const {
  return has(path) ? zip_.open(path) : Input::failed({"workbook.damaged"_msg});
}

XmlPart::XmlPart(Package& package, const std::string& path, Handler handler)
    : package_(package),
      input_(package.open(path)),
      handler_(std::move(handler)),
      parser_(xml_parser([this](XmlEvent::Type type, std::string_view text, const char* const* attributes) {
        deliver({type, type == XmlEvent::Type::Text ? text : local_name(text), attributes});
      })) {}

bool XmlPart::parse_more() {
  if (package_.failure()) return false;
  const std::string_view piece = input_.peek(1).substr(0, 16384);
  package_.stop(input_.failure());
  bytes_since_event_ += piece.size();
  // The parser holds a whole tag in memory, and reads it again for each piece.
  if (!parser_->parse(piece, piece.empty()) || bytes_since_event_ > max_game_bytes) package_.fail();
  input_.skip(piece.size());
  return !piece.empty();
}

void XmlPart::parse_all() {
  while (parse_more()) {
  }
}

void XmlPart::deliver(const XmlEvent& event) {
  bytes_since_event_ = 0;
  if (event.type == XmlEvent::Type::Open && ++depth_ > deepest_element) package_.stop(past_limit("limit.nesting"_msg));
  if (event.type == XmlEvent::Type::Close) --depth_;
  if (!package_.failure()) handler_(event);
}

void RichText::add(const XmlEvent& event) {
  if (event.type == XmlEvent::Type::Text) {
    if (!inside_ || in_aid_ || text_.size() > max_line_bytes) return;
    text_ += event.name;
    struck_ = struck_ || (piece_struck_ && event.name.find_first_not_of(' ') != std::string_view::npos);
  } else if (event.name == "t") {
    inside_ = event.type == XmlEvent::Type::Open;
  } else if (event.name == "rPh") {
    in_aid_ = event.type == XmlEvent::Type::Open;
  } else if (event.name == "r" || event.strikes()) {
    piece_struck_ = event.strikes();
  }
}

}  // namespace qalaa
