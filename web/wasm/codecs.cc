// The codecs of a page. codecs.ts is their other end.
#include "replay/formats/codecs.h"

#include <map>

#include "replay/core/unicode.h"
#include "replay/views/json.h"

// Does the named job on the bytes, and gives the size of what it made, which take() then copies.
extern "C" [[clang::import_module("codecs"), clang::import_name("run")]] std::size_t host_run(const char* job,
                                                                                              const char* bytes,
                                                                                              std::size_t size,
                                                                                              const char* argument);
// Returns an Outcome.
extern "C" [[clang::import_module("codecs"), clang::import_name("take")]] int host_take(char* into);

namespace qalaa {
namespace {

enum class Outcome : std::uint8_t { Whole, Damaged, Cut, TooLarge, Unknown };

// With any outcome but Whole, the bytes are those before the trouble.
struct Made {
  std::string bytes;
  Outcome outcome = Outcome::Whole;
};

Made run(const char* job, std::string_view bytes, const std::string& argument = "") {
  Made made{std::string(host_run(job, bytes.data(), bytes.size(), argument.c_str()), '\0')};
  made.outcome = static_cast<Outcome>(host_take(made.bytes.data()));
  return made;
}

struct Letter {
  Category category{};
  std::u32string folded;
  std::u32string plain;
};

// A text has few different letters, and a call to the page is slow.
const Letter& letter_for(char32_t code_point) {
  static std::map<char32_t, Letter> known;
  const auto [found, is_new] = known.try_emplace(code_point);
  if (is_new) {
    const std::string number = std::to_string(code_point);
    found->second = {static_cast<Category>(run("category", {}, number).bytes.front()),
                     code_points(run("folded", {}, number).bytes), code_points(run("plain", {}, number).bytes)};
  }
  return found->second;
}

// The page's libraries take a whole file at once.
template <class Explain>
Input filtered(Input input, const char* job, const std::string& argument, Explain problem_for) {
  std::string bytes;
  for (; !input.at_end(); input.skip(input.peek(1).size())) bytes += input.peek(1);
  Made made = run(job, bytes, argument);
  std::optional<Problem> failure = input.failure();
  if (!failure && made.outcome != Outcome::Whole)
    failure =
        made.outcome == Outcome::TooLarge ? past_limit("limit.page-file"_msg) : problem_for(made.outcome, bytes.size());
  return Input::from_bytes(std::move(made.bytes), failure);
}

class PageZip final : public Zip {
 public:
  PageZip(std::string bytes, const Json& list) : bytes_(std::move(bytes)) {
    for (const Json& entry : list) entries_.push_back({entry[0], entry[1]});
  }

  std::vector<Entry> entries() const override { return entries_; }
  Input open(std::size_t index) const override {
    Made made = run("unzip", bytes_, std::to_string(index));
    if (made.outcome == Outcome::Whole) return Input::from_bytes(std::move(made.bytes));
    return Input::failed(made.outcome == Outcome::TooLarge ? past_limit("limit.page-file"_msg)
                                                           : Problem{"zip.damaged"_msg});
  }

 private:
  std::string bytes_;
  std::vector<Entry> entries_;
};

class PageXml final : public XmlParser {
 public:
  explicit PageXml(Handler handler) : handler_(std::move(handler)) {}
  ~PageXml() override { run("closeXml", {}, name_); }

  // An event comes as its number, its text and any attributes. A zero byte ends each text, and one more the event.
  bool parse(std::string_view piece, bool /*is_last*/) override {
    const Made made = run("xml", piece, name_);
    std::vector<const char*> attributes;
    for (const char* at = made.bytes.data(); at != made.bytes.data() + made.bytes.size(); ++at) {
      const auto next_text = [&at] { return std::exchange(at, at + std::string_view(at).size() + 1); };
      const auto event = static_cast<Event>(*at++);
      const char* text = next_text();
      for (attributes.clear(); *at != '\0';) attributes.insert(attributes.end(), {next_text(), next_text()});
      attributes.push_back(nullptr);
      handler_(event, text, attributes.data());
    }
    return made.outcome == Outcome::Whole;
  }

 private:
  Handler handler_;
  std::string name_ = std::to_string(reinterpret_cast<std::uintptr_t>(this));
};

class NoTextFormat final : public LogReader {
 public:
  bool next(LogEntry& /*entry*/) override { return stop(Problem{"text-format.not-in-page"_msg}); }
};

}  // namespace

std::string blake2b(std::string_view bytes, std::size_t length) {
  return run("blake2b", bytes, std::to_string(length)).bytes;
}

Category category_of(char32_t code_point) { return letter_for(code_point).category; }
std::u32string folded_parts(char32_t code_point) { return letter_for(code_point).folded; }
std::u32string plain_form(char32_t code_point) { return letter_for(code_point).plain; }

Input decoded_text(Input input, const std::string& encoding) {
  return filtered(std::move(input), "decode", encoding, [&encoding](Outcome outcome, std::size_t /*size*/) {
    return Problem{outcome == Outcome::Unknown ? "text.no-converter"_msg : "text.not-in-encoding"_msg,
                   {{"encoding", encoding}}};
  });
}

Input decompressed(Input input, Compression compression) {
  return filtered(std::move(input), compression == Compression::Gzip ? "gunzip" : "unzstd", "",
                  [](Outcome outcome, std::size_t size) {
                    return outcome == Outcome::Cut ? Problem{"compressed.cut"_msg, {}, {.byte = size}}
                                                   : Problem{"compressed.damaged"_msg};
                  });
}

Result<std::unique_ptr<Zip>> unzip(Input input) {
  Result<std::string> bytes = input.read_all(max_workbook_bytes, past_limit("limit.workbook"_msg));
  if (!bytes) return tl::unexpected(bytes.error());
  const Json list = Json::parse(run("listZip", *bytes).bytes, nullptr, false);
  if (!list.is_array()) return refusal("zip.damaged"_msg);
  return std::make_unique<PageZip>(std::move(*bytes), list);
}

std::unique_ptr<XmlParser> xml_parser(XmlParser::Handler handler) {
  return std::make_unique<PageXml>(std::move(handler));
}

std::unique_ptr<LogReader> read_text_format(Input /*input*/) { return std::make_unique<NoTextFormat>(); }
Result<std::string> text_format_of(const Game& /*game*/) { return refusal("text-format.not-in-page"_msg); }

}  // namespace qalaa
