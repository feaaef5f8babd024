#include "cli/output/junit.h"

#include <fmt/format.h>

#include "replay/views/safe_text.h"

namespace qalaa {

JunitCase case_for(const LogEntry& entry) {
  return {entry.file, entry.game.id.empty() ? "#" + std::to_string(entry.index) : entry.game.id};
}

void JunitCases::add(const JunitCase& test) {
  using Result = JunitCase::Result;
  ++tests;
  xml += fmt::format(R"(    <testcase classname="{}" name="{}")", markup_escaped(printable(test.group)),
                     markup_escaped(printable(test.name)));
  const std::string message = markup_escaped(test.message);
  if (test.result == Result::Passed) {
    xml += "/>\n";
  } else if (test.result == Result::Skipped) {
    ++skipped;
    xml += fmt::format(">\n      <skipped message=\"{}\"/>\n    </testcase>\n", message);
  } else {
    ++(test.result == Result::Failed ? failures : errors);
    xml += fmt::format(">\n      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n    </testcase>\n",
                       test.result == Result::Failed ? "failure" : "error", markup_escaped(test.type), message,
                       markup_escaped(test.details));
  }
}

void JunitReport::take(JunitCases& cases) {
  xml_.write(cases.xml);
  counts_.tests += cases.tests;
  counts_.failures += cases.failures;
  counts_.errors += cases.errors;
  counts_.skipped += cases.skipped;
  cases = {};
}

void JunitReport::write(std::string_view suite_name, ByteSink& sink) {
  const std::string counts =
      fmt::format(R"(tests="{}" failures="{}" errors="{}")", counts_.tests, counts_.failures, counts_.errors);
  sink.write(fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"{1}\" {0} skipped=\"{2}\">\n",
      counts, markup_escaped(suite_name), counts_.skipped));
  xml_.copy_to(sink);
  sink.write("  </testsuite>\n</testsuites>\n");
}

}  // namespace qalaa
