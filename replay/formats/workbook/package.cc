#include "replay/formats/workbook/package.h"

#include <array>

#include "replay/core/game.h"
#include "replay/io/failure.h"

namespace qalaa {
namespace {

constexpr int deepest_element = 64;

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

std::string_view XmlEvent::attribute(std::string_view wanted) const {
  for (const char** pair = attributes; pair != nullptr && *pair != nullptr; pair += 2) {
    if (local_name(pair[0]) == wanted) return pair[1];
  }
  return {};
}

Package::Package(std::string bytes) : bytes_(std::move(bytes)) {
  zip_source_t* source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, nullptr);
  zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!zip_) {
    zip_source_free(source);
    throw Failure("workbook.damaged"_msg);
  }
  // Sizes can lie, so XmlPart counts again.
  std::uint64_t claimed = 0;
  for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
    zip_stat_t part{};
    zip_stat_index(zip_.get(), static_cast<zip_uint64_t>(index), 0, &part);
    if (part.size > max_workbook_bytes - claimed) throw Failure("limit.workbook"_msg);
    claimed += part.size;
  }
}

bool Package::has(const std::string& path) const {
  return zip_name_locate(zip_.get(), path.c_str(), ZIP_FL_NOCASE) >= 0;
}

XmlPart::XmlPart(Package& package, const std::string& path, Handler handler)
    : package_(package),
      handler_(std::move(handler)),
      file_(zip_fopen(package.zip_.get(), path.c_str(), ZIP_FL_NOCASE), zip_fclose),
      parser_(XML_ParserCreate(nullptr), XML_ParserFree) {
  using Type = XmlEvent::Type;
  if (!file_ || !parser_) throw Failure("workbook.damaged"_msg);
  XML_SetUserData(parser_.get(), this);
  XML_SetElementHandler(
      parser_.get(),
      [](void* self, const char* name, const char** attributes) {
        static_cast<XmlPart*>(self)->deliver({Type::Open, local_name(name), attributes});
      },
      [](void* self, const char* name) { static_cast<XmlPart*>(self)->deliver({Type::Close, local_name(name)}); });
  XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int length) {
    static_cast<XmlPart*>(self)->deliver({Type::Text, {text, static_cast<std::size_t>(length)}});
  });
  // No workbook has a document type, and entities could expand without end.
  XML_SetStartDoctypeDeclHandler(parser_.get(), [](void* self, const char*, const char*, const char*, int) {
    XML_StopParser(static_cast<XmlPart*>(self)->parser_.get(), XML_FALSE);
  });
}

bool XmlPart::parse_more() {
  std::array<char, 16384> piece{};
  const zip_int64_t length = zip_fread(file_.get(), piece.data(), piece.size());
  if (length < 0) throw Failure("workbook.damaged"_msg);
  package_.unpacked_ += static_cast<std::uint64_t>(length);
  bytes_since_event_ += static_cast<std::size_t>(length);
  if (package_.unpacked_ > max_workbook_bytes) throw Failure("limit.workbook"_msg);
  const bool parsed =
      XML_Parse(parser_.get(), piece.data(), static_cast<int>(length), length == 0 ? 1 : 0) == XML_STATUS_OK;
  if (failure_) std::rethrow_exception(failure_);
  // The parser holds a whole tag in memory, and reads it again for each piece.
  if (!parsed || bytes_since_event_ > max_game_bytes) throw Failure("workbook.damaged"_msg);
  return length > 0;
}

void XmlPart::parse_all() {
  while (parse_more()) {
  }
}

// An exception must not pass through the C parser.
void XmlPart::deliver(const XmlEvent& event) {
  if (failure_) return;
  try {
    bytes_since_event_ = 0;
    if (event.type == XmlEvent::Type::Open && ++depth_ > deepest_element) throw Failure("limit.nesting"_msg);
    if (event.type == XmlEvent::Type::Close) --depth_;
    handler_(event);
  } catch (...) {
    failure_ = std::current_exception();
    XML_StopParser(parser_.get(), XML_FALSE);
  }
}

}  // namespace qalaa
