#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <protozero/pbf_writer.hpp>
#include <set>

#include "game_log.pb.h"
#include "replay/formats/json/json.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/schema_names.h"

namespace qalaa {
namespace {

using google::protobuf::Descriptor;
using Field = google::protobuf::FieldDescriptor;

// Shows how far the parser has read, which its events do not say.
struct WatchedIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** reached;

  reference operator*() const { return *at; }
  WatchedIterator& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

// Follows the parser's events down the schema, and writes each value as it comes.
class JsonTranscoder final : public nlohmann::json::json_sax_t {
 public:
  JsonTranscoder(std::string_view text, const Descriptor* type, std::uint32_t first_line)
      : text_(text), root_(type), line_(first_line) {}

  Result<Transcoded> run() {
    nlohmann::json::sax_parse(WatchedIterator{text_.data(), &reached_},
                              WatchedIterator{text_.data() + text_.size(), &reached_}, this);
    if (problem_) return tl::unexpected(std::move(*problem_));
    return std::move(result_);
  }

  bool start_object(std::size_t /*size*/) override {
    if (open_.empty()) {
      open_.push_back({root_});
      return true;
    }
    const Field* field = open_.back().field;
    if (field->message_type() == nullptr || open_.back().is_map() ||
        (field->is_repeated() && !field->is_map() && !open_.back().in_list))
      return fail_type();
    if (open_.size() == 1 && root_ == v1::Game::descriptor()) note_line(static_cast<std::uint32_t>(field->number()));
    if (result_.move_lines.size() > max_game_moves) return fail({"limit.game-moves"_msg, {{"most", max_game_moves}}});
    open_.push_back({field->message_type()});
    return true;
  }

  bool key(std::string& name) override {
    Open& object = open_.back();
    if (object.is_map()) {
      object.field = object.type->map_value();
      object.map_key = name;
      if (!object.map_keys.insert(name).second) return fail({"json.repeated-key"_msg, {{"name", name}}});
      return true;
    }
    object.field = object.type->FindFieldByName(name);
    if (object.field == nullptr) object.field = object.type->FindFieldByCamelcaseName(name);
    if (object.field == nullptr) return fail(unknown_field(object.type->full_name(), name));
    if (root_ == v1::Rules::descriptor()) result_.setting_lines[tag_of(object)] = line();
    const std::uint32_t bit = 1U << static_cast<unsigned>(object.field->number());
    if ((std::exchange(object.seen, object.seen | bit) & bit) != 0)
      return fail({"json.repeated-key"_msg, {{"name", name}}});
    return true;
  }

  bool end_object() override {
    Open closed = std::move(open_.back());
    open_.pop_back();
    if (open_.empty()) {
      result_.wire = std::move(closed.wire);
    } else if (closed.is_map()) {
      open_.back().wire += closed.wire;
    } else {
      protozero::pbf_writer(open_.back().wire).add_bytes(tag_of(open_.back()), closed.wire);
    }
    return true;
  }

  bool start_array(std::size_t /*size*/) override {
    if (open_.empty() || !open_.back().field->is_repeated() || open_.back().field->is_map() ||
        std::exchange(open_.back().in_list, true))
      return fail_type();
    return true;
  }
  bool end_array() override {
    open_.back().in_list = false;
    return true;
  }

  bool null() override {
    if (open_.empty() || open_.back().in_list || open_.back().is_map()) return fail_type();
    return true;
  }
  bool boolean(bool value) override {
    if (!expects_scalar() || open_.back().field->type() != Field::TYPE_BOOL) return fail_type();
    return put(value ? 1 : 0);
  }
  bool number_integer(std::int64_t value) override {
    if (!expects_scalar()) return fail_type();
    const Field::Type type = open_.back().field->type();
    const bool fits = type == Field::TYPE_INT64 ||
                      (type == Field::TYPE_UINT32 && std::in_range<std::uint32_t>(value)) ||
                      ((type == Field::TYPE_INT32 || type == Field::TYPE_ENUM) && std::in_range<std::int32_t>(value));
    if (!fits) return fail_type();
    return put(value);
  }
  bool number_unsigned(std::uint64_t value) override {
    if (!std::in_range<std::int64_t>(value)) return fail_type();
    return number_integer(static_cast<std::int64_t>(value));
  }
  bool number_float(double value, const std::string& /*text*/) override {
    constexpr double exact_up_to = 0x1p53;
    if (std::abs(value) > exact_up_to || std::trunc(value) != value) return fail_type();
    return number_integer(static_cast<std::int64_t>(value));
  }

  bool string(std::string& value) override {
    if (!expects_scalar()) return fail_type();
    const Field& field = *open_.back().field;
    if (field.type() == Field::TYPE_STRING) return put_text(value);
    if (const auto* named = field.enum_type() == nullptr ? nullptr : field.enum_type()->FindValueByName(value))
      return put(named->number());
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    if (error == std::errc() && end == value.data() + value.size()) return number_integer(number);
    if (field.enum_type() != nullptr) return fail(unknown_enum_value(value));
    return fail_type();
  }

  bool binary(binary_t& /*value*/) override { return fail_type(); }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return fail({"json.syntax"_msg});
  }

 private:
  struct Open {
    const Descriptor* type = nullptr;
    const Field* field = nullptr;
    std::string wire{};
    std::uint32_t seen = 0;
    bool in_list = false;
    std::string map_key{};
    std::set<std::string> map_keys{};

    bool is_map() const { return type->map_key() != nullptr; }
  };

  static std::uint32_t tag_of(const Open& object) { return static_cast<std::uint32_t>(object.field->number()); }

  bool expects_scalar() const { return !open_.empty() && open_.back().field->is_repeated() == open_.back().in_list; }

  bool put(std::int64_t value) {
    protozero::pbf_writer(open_.back().wire).add_int64(tag_of(open_.back()), value);
    return true;
  }

  bool put_text(const std::string& value) {
    Open& object = open_.back();
    protozero::pbf_writer message(object.wire);
    if (!object.is_map()) {
      message.add_string(tag_of(object), value);
      return true;
    }
    protozero::pbf_writer entry(message, tag_of(open_[open_.size() - 2]));
    entry.add_string(schema::tag::key, object.map_key);
    entry.add_string(schema::tag::value, value);
    return true;
  }

  std::uint32_t line() {
    for (; counted_ + 1 < reached_; ++counted_) {
      if (*counted_ == '\n' || (*counted_ == '\r' && counted_[1] != '\n')) ++line_;
    }
    return line_;
  }

  void note_line(std::uint32_t field) {
    if (field == schema::game::seats) result_.seat_lines.push_back(line());
    if (field == schema::game::moves) result_.move_lines.push_back(line());
    if (field == schema::game::result) result_.claim_lines.push_back(line());
  }

  bool fail_type() {
    if (open_.empty()) return fail({"json.not-an-object"_msg});
    return fail({"schema.wrong-type"_msg, {{"name", open_.back().field->name()}}});
  }

  // Returns false, which stops the parser. A line may be a whole file, so only the text near the fault is shown.
  bool fail(Problem problem) {
    constexpr std::size_t context = 60;
    const std::size_t end = std::max<std::size_t>(1, static_cast<std::size_t>(reached_ - text_.data())) - 1;
    const std::size_t line_start = end == 0 ? 0 : text_.find_last_of("\r\n", end - 1) + 1;
    const std::string_view near = text_.substr(std::max(line_start, end - std::min(end, context)), 2 * context);
    problem.place = {.line = line(), .text = std::string(near.substr(0, near.find_first_of("\r\n")))};
    problem_ = std::move(problem);
    return false;
  }

  std::string_view text_;
  const Descriptor* root_;
  const char* reached_ = text_.data();
  const char* counted_ = text_.data();
  std::uint32_t line_;
  std::vector<Open> open_;
  Transcoded result_;
  std::optional<Problem> problem_;
};

}  // namespace

Result<Transcoded> transcode_json(std::string_view text, std::string_view message, std::uint32_t first_line) {
  return JsonTranscoder(text, v1::Game::descriptor()->file()->FindMessageTypeByName(std::string(message)), first_line)
      .run();
}

}  // namespace qalaa
