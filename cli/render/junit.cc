#include "cli/render/junit.h"

#include <fmt/format.h>

#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

std::string case_xml(const JunitCase& test, const std::string& name) {
  const std::string start = fmt::format(R"(    <testcase classname="{}" name="{}")",
                                        markup_escaped(printable(test.group)), markup_escaped(name));
  if (test.result == JunitCase::Result::Passed) return start + "/>\n";
  const std::string message = markup_escaped(test.message);
  if (test.result == JunitCase::Result::Skipped)
    return fmt::format("{}>\n      <skipped message=\"{}\"/>\n    </testcase>\n", start, message);
  return fmt::format("{0}>\n      <{1} type=\"{2}\" message=\"{3}\">{4}</{1}>\n    </testcase>\n", start,
                     test.result == JunitCase::Result::Failed ? "failure" : "error", markup_escaped(test.type), message,
                     markup_escaped(test.details));
}

}  // namespace

JunitCase case_for(const LogEntry& entry, JunitCase::Result result, std::string_view type, std::string message,
                   std::string details) {
  std::string name = entry.game.id.empty() ? "#" + std::to_string(entry.index) : entry.game.id;
  return {entry.file, std::move(name), result, std::string(type), std::move(message), std::move(details)};
}

// CI servers merge the cases of a class that share a name, so a pass could hide a failure.
std::string JunitReport::unique_name(const JunitCase& test) {
  const auto use = [&](const std::string& name) { return ++uses_[std::hash<std::string>()(test.group + '\0' + name)]; };
  std::string name = printable(test.name);
  for (std::uint32_t uses = use(name); uses > 1; uses = use(name)) name += fmt::format(" ({})", uses);
  return name;
}

void JunitReport::take(std::vector<JunitCase>& cases) {
  for (const JunitCase& test : cases) {
    xml_.write(case_xml(test, unique_name(test)));
    ++counts_.at(static_cast<std::size_t>(test.result));
  }
  cases.clear();
}

void JunitReport::write(std::string_view suite_name, ByteSink& sink) {
  const auto [passed, failures, errors, skipped] = counts_;
  const std::string counts =
      fmt::format(R"(tests="{}" failures="{}" errors="{}")", passed + failures + errors + skipped, failures, errors);
  sink.write(fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"{1}\" {0} skipped=\"{2}\">\n",
      counts, markup_escaped(suite_name), skipped));
  xml_.copy_to(sink);
  sink.write("  </testsuite>\n</testsuites>\n");
}

}  // namespace qalaa
