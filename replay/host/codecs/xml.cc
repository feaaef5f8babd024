#include <expat.h>

#include "replay/formats/codecs.h"

namespace qalaa {
namespace {

class Expat final : public XmlParser {
 public:
  explicit Expat(Handler handler) : handler_(std::move(handler)) {
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* name, const char** attributes) { of(self).handler_(Event::Open, name, attributes); },
        [](void* self, const char* name) { of(self).handler_(Event::Close, name, nullptr); });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int length) {
      of(self).handler_(Event::Text, {text, static_cast<std::size_t>(length)}, nullptr);
    });
    XML_SetStartDoctypeDeclHandler(parser_.get(), [](void* self, const char*, const char*, const char*, int) {
      XML_StopParser(of(self).parser_.get(), XML_FALSE);
    });
  }

  bool parse(std::string_view piece, bool is_last) override {
    return XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()), is_last ? 1 : 0) == XML_STATUS_OK;
  }

 private:
  static Expat& of(void* self) { return *static_cast<Expat*>(self); }

  Handler handler_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate(nullptr), XML_ParserFree};
};

}  // namespace

std::unique_ptr<XmlParser> xml_parser(XmlParser::Handler handler) {
  return std::make_unique<Expat>(std::move(handler));
}

}  // namespace qalaa
