#include "replay/session/strict_json.h"
#include <algorithm>
#include <string>
#include <vector>

namespace qalaa {

namespace {

class ShapeCheck final : public Json::json_sax_t {
 public:
  Problem problem{"event.not-json"_msg};

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(Json::number_integer_t /*value*/) override { return true; }
  bool number_unsigned(Json::number_unsigned_t /*value*/) override { return true; }
  bool number_float(Json::number_float_t /*value*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*value*/) override { return true; }
  bool binary(Json::binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }
  bool key(std::string& name) override {
    constexpr std::size_t most_keys = 256;
    std::vector<std::string>& seen = keys_.back();
    if (seen.size() == most_keys) return fail({"event.too-deep"_msg});
    if (std::ranges::count(seen, name) > 0) return fail({"event.repeated-key"_msg, {{"name", name}}});
    seen.push_back(name);
    return true;
  }

 private:
  bool open() {
    constexpr std::size_t deepest = 16;
    keys_.emplace_back();
    return keys_.size() <= deepest || fail({"event.too-deep"_msg});
  }
  bool close() {
    keys_.pop_back();
    return true;
  }
  bool fail(Problem why) {
    problem = std::move(why);
    return false;
  }

  std::vector<std::vector<std::string>> keys_;
};

}  // namespace

Result<Json> parse_strictly(std::string_view text) {
  ShapeCheck check;
  if (!Json::sax_parse(text, &check)) return tl::unexpected(check.problem);
  return Json::parse(text, nullptr, false);
}

}  // namespace qalaa
