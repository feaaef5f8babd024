#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "replay/core/settings.h"
#include "replay/host/files.h"
#include "replay/views/json.h"
#include "web/site.h"

namespace qalaa {
namespace {

constexpr std::string_view edition_file = "edition.js";

bool is_in_recorder(const EmbeddedFile& file) { return !file.name.starts_with("hall/"); }

void refuse_another_site(const std::filesystem::path& folder) {
  constexpr std::size_t enough = 65536;
  const auto holds = [&folder](std::string_view name) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(folder / name, ignored));
  };
  const auto foreign = [&folder](std::string_view name) {
    return Problem{.id = "app.other-site"_msg, .file = folder / name};
  };
  if (holds(edition_file)) {
    const std::string script = required(read_file(folder / edition_file, enough, foreign(edition_file)));
    if (script.find("qalaaRules") != std::string::npos) return;
  }
  for (const EmbeddedFile& file : site_files()) {
    if (is_in_recorder(file) && holds(file.name)) throw Failure(foreign(file.name));
  }
}

}  // namespace

void app_command(Command& command) {
  command.topic = Topic::Recording;
  command.examples = {"qalaa app -o site", "qalaa app -o site --set must_defend"};
  auto& folder = command.flags.keep<std::filesystem::path>();
  const auto take_folder = [&folder](const std::string& path) { folder = path; };
  command.flags.value("--output", "FOLDER", "app.flag.output"_msg, take_folder).or_short("-o").required();
  const bool& force = command.flags.toggle("--force", "app.flag.force"_msg);
  const auto& chosen = command.flags.add<RuleFlags>();
  command.run = [&](Console& console) {
    if (site_files().empty()) throw Failure("app.not-built"_msg);
    if (!force) refuse_another_site(folder);
    std::error_code error;
    std::filesystem::create_directories(folder / "desk", error);
    if (error) throw Failure({.id = "app.no-folder"_msg, .args = {{"reason", error.message()}}, .file = folder});

    // This one marks the folder as ours, so a run that is cut short can be repeated.
    const Rules rules = chosen.rules();
    Json edition{{"qalaaRules", to_string(rules)}, {"qalaaHouseRules", Json::array()}};
    for (const HouseRule& rule : rules.house_rules.all()) edition["qalaaHouseRules"].push_back(rule.text);
    required(write_file(folder / edition_file, "Object.assign(self, " + json_text(edition) + ");\n"));
    for (const EmbeddedFile& file : site_files()) {
      if (is_in_recorder(file) && file.name != edition_file) required(write_file(folder / file.name, file.content));
    }
    console.note(
        console.texts().say("app.done"_msg, {{"folder", folder.string()}, {"page", (folder / "index.html").string()}}));
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
