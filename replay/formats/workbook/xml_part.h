// The XML files that a workbook is made of.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "replay/core/ascii.h"
#include "replay/formats/bytes/zip_file.h"

namespace qalaa {

// One event of an XML file. Names come without their namespace prefix.
struct XmlEvent {
  using Type = XmlParser::Event;

  Type type{};
  std::string_view name{};  // For Text, the text.
  const char* const* attributes = nullptr;

  bool opens(std::string_view element) const { return type == Type::Open && name == element; }
  bool closes(std::string_view element) const { return type == Type::Close && name == element; }
  std::string_view attribute(std::string_view wanted) const;
  bool is_set(std::string_view wanted) const { return attribute(wanted) == "1" || attribute(wanted) == "true"; }
  // Whether it is the element that strikes a font through.
  bool strikes() const { return opens("strike") && (attribute("val").empty() || is_set("val")); }
};

std::optional<double> decimal_in(const std::string& text);

// A workbook writes a control character as _x000D_.
std::string unescaped(std::string_view text);

// A workbook's zip, within the limit on its size. Whatever finds the workbook damaged stops this, and no more is read.
class Package : public Source {
 public:
  explicit Package(ZipFile zip);

  bool has(const std::string& path) const { return zip_.has(path); }
  // False only if the part does not have the text. Far quicker than parsing it.
  bool may_mention(const std::string& path, std::string_view text) const;
  // Many tabs may name one part, so each use counts towards the limit.
  void count_use(const std::string& path);
  Input open(const std::string& path) const;
  void fail() { stop(Problem{"workbook.damaged"_msg}); }

 private:
  ZipFile zip_;
  std::uint64_t used_ = 0;
};

// One file of a package, parsed a piece at a time.
class XmlPart {
 public:
  using Handler = std::function<void(const XmlEvent&)>;

  XmlPart(Package& package, const std::string& path, Handler handler);
  XmlPart(const XmlPart&) = delete;
  XmlPart& operator=(const XmlPart&) = delete;

  // Returns false at the end.
  bool parse_more();
  void parse_all();

 private:
  void deliver(const XmlEvent& event);

  Package& package_;
  Input input_;
  Handler handler_;
  std::unique_ptr<XmlParser> parser_;
  int depth_ = 0;
  std::size_t bytes_since_event_ = 0;
};

struct CellText {
  std::string text;
  bool struck = false;  // Some of it is struck through.
};

// Gathers the text of a shared or an inline string, without the reading aids that Japanese Excel adds.
class RichText {
 public:
  void add(const XmlEvent& event);
  CellText shown() const { return {unescaped(text_), struck_}; }

 private:
  std::string text_;
  bool inside_ = false;
  bool in_aid_ = false;
  bool piece_struck_ = false;
  bool struck_ = false;
};

}  // namespace qalaa
