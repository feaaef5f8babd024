#include "replay/views/catalog.h"

#include <nlohmann/json.hpp>

namespace qalaa {
namespace {

// A text of several lines is a list.
std::string text_from(const nlohmann::json& value) {
  if (value.is_string()) return value;
  std::string text;
  for (const nlohmann::json& line : value) text.append(line.get_ref<const std::string&>()).push_back('\n');
  if (!text.empty()) text.pop_back();
  return text;
}

Forms forms_from(const nlohmann::json& value) {
  if (!value.is_object()) return {{"other", text_from(value)}};
  Forms forms;
  for (const auto& [form, text] : value.items()) forms[form] = text_from(text);
  return forms;
}

std::span<const EmbeddedFile>& host_files() {
  static std::span<const EmbeddedFile> files;
  return files;
}

}  // namespace

Catalog catalog_of(std::span<const EmbeddedFile> files) {
  Catalog loaded;
  for (const EmbeddedFile& file : files) {
    if (!file.name.ends_with(".json") || file.name.find("/texts/") == std::string_view::npos) continue;
    const nlohmann::json messages = nlohmann::json::parse(file.content);
    for (const auto& [id, texts] : messages.items()) {
      for (const Language language : all_languages) {
        const auto text = texts.find(code_of(language));
        if (text != texts.end()) loaded[id][static_cast<std::size_t>(language)] = forms_from(*text);
      }
    }
  }
  return loaded;
}

// The host's texts are most of them, and many a run needs none.
const Translations* translations_of(std::string_view id) {
  static const Catalog of_views = catalog_of(view_files());
  if (const auto found = of_views.find(id); found != of_views.end()) return &found->second;
  static const Catalog of_host = catalog_of(host_files());
  const auto found = of_host.find(id);
  return found == of_host.end() ? nullptr : &found->second;
}

void add_texts(std::span<const EmbeddedFile> files) { host_files() = files; }

std::string_view plural_form(Language language, std::int64_t count) {
  if (count == 1) return "one";
  if (language == Language::English) return "other";
  if (count == 0) return "zero";
  if (count == 2) return "two";
  if (count % 100 >= 3 && count % 100 <= 10) return "few";
  return count % 100 >= 11 ? "many" : "other";
}

}  // namespace qalaa
