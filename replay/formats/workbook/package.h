// The zip of XML files that a workbook is.
#pragma once

#include <expat.h>
#include <zip.h>

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace qalaa {

inline constexpr std::size_t max_workbook_bytes = std::size_t{256} << 20U;

// One event of an XML file. Names come without their namespace prefix.
struct XmlEvent {
  enum class Type : std::uint8_t { Open, Text, Close };

  Type type{};
  std::string_view name{};  // For Text, the text.
  const char** attributes = nullptr;

  bool opens(std::string_view element) const { return type == Type::Open && name == element; }
  bool closes(std::string_view element) const { return type == Type::Close && name == element; }
  std::string_view attribute(std::string_view wanted) const;
};

// Everything here throws Failure.
class Package {
 public:
  explicit Package(std::string bytes);

  bool has(const std::string& path) const;

 private:
  friend class XmlPart;

  std::string bytes_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  std::uint64_t unpacked_ = 0;
};

// One file of a package, parsed a piece at a time.
class XmlPart {
 public:
  using Handler = std::function<void(const XmlEvent&)>;

  XmlPart(Package& package, const std::string& path, Handler handler);
  XmlPart(const XmlPart&) = delete;
  XmlPart& operator=(const XmlPart&) = delete;
  ~XmlPart() = default;

  // Returns false at the end.
  bool parse_more();
  void parse_all();

 private:
  void deliver(const XmlEvent& event);

  Package& package_;
  Handler handler_;
  std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_;
  std::exception_ptr failure_;
  int depth_ = 0;
  std::size_t bytes_since_event_ = 0;
};

}  // namespace qalaa
