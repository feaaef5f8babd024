#include "replay/formats/workbook/book.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace qalaa {
namespace {

constexpr std::size_t most_tabs = 65'536;
// Excel allows a few hundred.
constexpr std::size_t most_formats = 4096;

// Every row has a copy of its tab's name. Excel allows 31 letters.
std::string short_attribute(Package& package, const XmlEvent& event, std::string_view name) {
  constexpr std::size_t longest = 1024;
  if (event.attribute(name).size() > longest) package.fail();
  return std::string(event.attribute(name));
}

// The parts that one part refers to.
struct Links {
  std::map<std::string, std::string> by_id;
  std::map<std::string, std::string> by_type;  // Its last word, such as "styles".
};

// `target` as a path from the top of the zip. Unless it starts with a slash, it is from `folder`.
std::string resolved(const std::string& folder, std::string target) {
  std::ranges::replace(target, '\\', '/');
  if (!target.starts_with('/')) target.insert(0, folder);
  std::string path;
  for (const auto piece : std::views::split(target, '/')) {
    const std::string_view name(piece.begin(), piece.end());
    if (name == "..") path.erase(std::min(path.rfind('/'), path.size()));
    if (name != ".." && name != "." && !name.empty()) path.append("/").append(name);
  }
  return path;
}

Links links_of(Package& package, const std::string& part) {
  const std::string folder = part.substr(0, part.rfind('/') + 1);
  Links links;
  XmlPart(package, folder + "_rels/" + part.substr(folder.size()) + ".rels", [&](const XmlEvent& event) {
    if (!event.opens("Relationship")) return;
    const std::string path = resolved(folder, short_attribute(package, event, "Target"));
    const std::string type = short_attribute(package, event, "Type");
    links.by_id[short_attribute(package, event, "Id")] = path;
    // A part may be linked though it was never written.
    if (package.has(path)) links.by_type[type.substr(type.rfind('/') + 1)] = path;
    // Besides its tabs, a workbook has a few other parts.
    if (std::max(links.by_id.size(), links.by_type.size()) > 2 * most_tabs) package.stop(past_limit("limit.tabs"_msg));
  }).parse_all();
  return links;
}

std::uint32_t index_in(const XmlEvent& event, std::string_view attribute) {
  return number_in<std::uint32_t>(event.attribute(attribute)).value_or(0);
}

}  // namespace

std::optional<std::string> book_path(const ZipFile& zip) {
  if (zip.has("xl/workbook.xml")) return "xl/workbook.xml";
  if (!zip.has("_rels/.rels")) return std::nullopt;
  // A letter or a slide show is packed in the same way.
  Package package(zip);
  const std::string path = links_of(package, "").by_type["officeDocument"];
  const bool lists_tabs = path.ends_with(".xml") && package.may_mention(path, "sheetId");
  return lists_tabs ? std::optional(path.substr(1)) : std::nullopt;
}

Book::Book(ZipFile zip, const std::string& path) : Package(std::move(zip)) {
  Links links = links_of(*this, path);
  XmlPart(*this, path, [&](const XmlEvent& event) {
    // Excel adds a second element of this name, which says nothing of dates.
    if (event.opens("workbookPr") && event.is_set("date1904")) epoch = Epoch::From1904;
    if (event.opens("calcPr")) awaits_calculation = event.is_set("fullCalcOnLoad");
    if (!event.opens("sheet")) return;
    if (tabs.size() == most_tabs) stop(past_limit("limit.tabs"_msg));
    tabs.push_back({unescaped(short_attribute(*this, event, "name")), links.by_id[short_attribute(*this, event, "id")],
                    event.attribute("state") == "hidden" || event.attribute("state") == "veryHidden"});
  }).parse_all();
  if (links.by_type.contains("sharedStrings")) read_strings(links.by_type["sharedStrings"]);
  if (links.by_type.contains("styles")) read_styles(links.by_type["styles"]);
}

CellText Book::shared_string(std::string_view index) {
  const std::size_t at = number_in<std::size_t>(index).value_or(struck_strings_.size());
  if (at >= struck_strings_.size()) {
    fail();
    return {};
  }
  return {strings_.substr(string_ends_[at], string_ends_[at + 1] - string_ends_[at]), struck_strings_[at]};
}

CellStyle Book::style(std::string_view index) const {
  const std::size_t at = number_in<std::size_t>(index).value_or(0);
  return at < styles_.size() ? styles_[at] : CellStyle{};
}

void Book::read_strings(const std::string& path) {
  RichText string;
  XmlPart(*this, path, [&](const XmlEvent& event) {
    string.add(event);
    if (!event.closes("si")) return;
    const CellText shown = std::exchange(string, {}).shown();
    strings_ += shown.text;
    string_ends_.push_back(static_cast<std::uint32_t>(strings_.size()));
    struck_strings_.push_back(shown.struck);
  }).parse_all();
}

// The schema puts the formats and the fonts before the styles that use them. Other lists have elements of those names.
void Book::read_styles(const std::string& path) {
  std::map<std::uint32_t, std::uint32_t> format_by_id;
  const auto add_format = [&](std::uint32_t id, NumberFormat format) {
    if (formats_.size() == most_formats) fail();
    format_by_id[id] = static_cast<std::uint32_t>(formats_.size());
    formats_.push_back(std::move(format));
  };
  std::vector<bool> struck_fonts;
  std::string list;
  XmlPart(*this, path, [&](const XmlEvent& event) {
    if (event.opens("numFmts") || event.opens("fonts") || event.opens("cellXfs")) list = event.name;
    if (event.closes(list)) list.clear();
    if (list == "numFmts" && event.opens("numFmt"))
      add_format(index_in(event, "numFmtId"), NumberFormat(event.attribute("formatCode")));
    if (list == "fonts" && event.opens("font")) struck_fonts.push_back(false);
    if (list == "fonts" && event.strikes() && !struck_fonts.empty()) struck_fonts.back() = true;
    if (list != "cellXfs" || !event.opens("xf")) return;
    const std::uint32_t id = index_in(event, "numFmtId");
    const std::uint32_t font = index_in(event, "fontId");
    if (!format_by_id.contains(id)) add_format(id, NumberFormat::built_in(id));
    styles_.push_back({format_by_id[id], font < struck_fonts.size() && struck_fonts[font]});
  }).parse_all();
}

}  // namespace qalaa
