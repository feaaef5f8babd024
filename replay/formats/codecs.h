// What libraries supply. Each program links one set of these: replay/host/codecs has C libraries behind them, and
// web/wasm/codecs.cc has the browser and npm's packages. Any thread may call them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "replay/core/game.h"
#include "replay/formats/format.h"
#include "replay/formats/reader.h"

namespace qalaa {

// With that length of output, from 16 to 64 bytes, and no key.
std::string blake2b(std::string_view bytes, std::size_t length);

// Unicode's general categories: L and Mc; Mn; Nd; Pd; Cf; Cc; Z; and the rest.
enum class Category : std::uint8_t { Letter, Mark, Digit, Dash, Format, Control, Space, Other };
Category category_of(char32_t code_point);
// Its compatibility decomposition (NFKD), with the case folded.
std::u32string folded_parts(char32_t code_point);
// Its compatibility composition (NFKC).
std::u32string plain_form(char32_t code_point);

// The text as UTF-8. It fails at the first byte that is not in that encoding, or at once if the name is not known.
Input decoded_text(Input input, const std::string& encoding);

// Files that were joined are read as one.
Input decompressed(Input input, Compression compression);

class Zip : public Interface {
 public:
  struct Entry {
    std::string path;
    std::uint64_t size = 0;  // Unpacked, as the zip states it.
  };

  virtual std::vector<Entry> entries() const = 0;
  // By its place in entries(). It fails rather than give more than the stated size, and may outlive this.
  virtual Input open(std::size_t index) const = 0;
};
// A zip that has to be held in memory is refused if it is larger than this.
inline constexpr std::size_t max_workbook_bytes = std::size_t{256} << 20U;
Result<std::unique_ptr<Zip>> unzip(Input input);

class XmlParser : public Interface {
 public:
  enum class Event : std::uint8_t { Open, Text, Close };
  // Gets an element's name, or the text. The attributes of one that opens are names and values in turn, and a null.
  using Handler = std::function<void(Event event, std::string_view text, const char* const* attributes)>;

  // Returns false if the XML is not well formed, or has a document type, whose entities could expand without end.
  virtual bool parse(std::string_view piece, bool is_last) = 0;
};
std::unique_ptr<XmlParser> xml_parser(XmlParser::Handler handler);

// Protobuf's text format, which a page refuses. The reader takes a GameLog or a bare Game.
std::unique_ptr<LogReader> read_text_format(Input input);
// One `games { … }` of a GameLog.
Result<std::string> text_format_of(const Game& game);

}  // namespace qalaa
