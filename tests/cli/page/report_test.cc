#include "tests/kit/browser.h"
#include "tests/kit/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::IsEmpty;

class ReportPage : public testing::TestWithParam<std::string> {
 protected:
  void open(std::vector<std::string> logs, const std::string& fragment = "") {
    logs.insert(logs.begin(), {"report", "-o", page, "--lang", GetParam()});
    ASSERT_EQ(run_qalaa(logs).status, 0);
    browser.open(page + fragment);
  }
  std::string text_of(const std::string& selector) {
    return browser.value_of("document.querySelector('" + selector + "').textContent");
  }
  // Links are followed in a later task.
  void click(const std::string& selector) {
    browser.value_of(
        "new Promise(done => { addEventListener('hashchange', () => done(), {once: true}); document.querySelector('" +
        selector + "').click(); })");
  }
  void press_forward() { GetParam() == "ar" ? browser.press("ArrowLeft", 37) : browser.press("ArrowRight", 39); }

  void TearDown() override {
    EXPECT_THAT(browser.complaints(), IsEmpty());
    for (const std::string& request : browser.requests())
      EXPECT_TRUE(request.starts_with("file://" + page) || request == "data:,") << request;
  }

  TemporaryFolder folder;
  std::string page = folder.path("page.html");
  Browser browser;
};

TEST_P(ReportPage, StepsThroughAGameAsReplayDoes) {
  const std::vector<std::string> game{"fixtures/cases/typed/cup.en.txt", "--index", "1"};
  open(game);
  click("#games a");
  const json replay = qalaa_json({"replay", game[0], game[1], game[2], "--lang", GetParam()});
  const auto plain = [this](const json& text) {
    return browser.value_of(text.dump() + R"(.replace(/[\u2066-\u2069]/g, ""))");
  };
  for (const json& move : replay["moves"]) {
    press_forward();
    EXPECT_EQ(plain(text_of("#caption .said")), plain(move["text"]));
    for (const std::string colour : {"blue", "yellow", "red", "green"}) {
      EXPECT_EQ(text_of(".seat." + colour + " .score"), move["scores"][colour].dump()) << move["move"];
      EXPECT_EQ(browser.value_of("document.querySelectorAll('.seat." + colour + " .hand .card').length"),
                move["cards_left"][colour])
          << move["move"];
    }
  }
  EXPECT_EQ(browser.value_of("document.querySelectorAll('.castle .destroyed').length"), replay["hits"].size());
  browser.value_of("document.getElementById('back').click()");
  EXPECT_EQ(browser.value_of("location.hash"), "#game-1-move-" + std::to_string(replay["moves"].size() - 1));
}

TEST_P(ReportPage, FollowsALinkToAFoulAndFitsAPhone) {
  browser.resize(360, 740);
  open({"fixtures/tournament"});
  EXPECT_EQ(browser.value_of("document.dir"), GetParam() == "ar" ? "rtl" : "ltr");
  EXPECT_EQ(browser.value_of("[document.documentElement, ...document.querySelectorAll('section')].some(e => "
                             "e.scrollWidth > e.clientWidth)"),
            false);
  click("#attention .findings a");
  const json finding =
      qalaa_json({"verify", "fixtures/tournament/round1-table2.txt", "--lang", GetParam()})["games"][0]["findings"][0];
  EXPECT_THAT(text_of("#caption .foul"), HasSubstr(finding["message"].get<std::string>()));
  EXPECT_EQ(text_of("#moves [aria-current] span"), finding["move"].dump());
  EXPECT_EQ(browser.value_of("[viewer, board].some(e => e.scrollWidth > e.clientWidth)"), false);
  browser.press("Escape", 27);
  EXPECT_EQ(browser.value_of("viewer.open"), false);
}

TEST_P(ReportPage, KeepsHostileNamesAsText) {
  const std::string name = "</script><img src=x onerror=alert(1)>{{data}}$&<!--";
  open({folder.write("a.txt", "game: " + name + "\nevent: " + name + "\nblue: " + name +
                                  "\nyellow: b\nred: c\ngreen: d\nblue salam # " + name + "\nred salam")},
       "#game-1-move-1");
  EXPECT_EQ(browser.value_of("document.images.length"), 0);
  for (const char* place :
       {"h1", "#viewer-title", ".seat.blue bdi", "#caption .said", "#caption .note", "#standings tbody"})
    EXPECT_THAT(text_of(place), HasSubstr(name)) << place;
}

TEST_P(ReportPage, ShowsItsTablesWithoutScriptAndNamesEveryControl) {
  open({"fixtures/tournament"}, "#game-2-move-3");
  for (const json& node : browser.call("Accessibility.getFullAXTree")["nodes"].get<std::vector<json>>()) {
    const std::string role = node.value("/role/value"_json_pointer, "");
    if (role == "button" || role == "link" || role == "image" || role == "dialog") {
      EXPECT_NE(node.value("/name/value"_json_pointer, ""), "") << node;
    }
  }
  browser.call("Emulation.setScriptExecutionDisabled", {{"value", true}});
  browser.open(page + "?again");
  EXPECT_THAT(browser.value_of("document.body.innerText").get<std::string>(), HasSubstr("Faris"));
}

TEST_P(ReportPage, ThePaperFormPrintsOnOnePage) {
  ASSERT_EQ(run_qalaa({"template", "-o", page, "--lang", GetParam()}).status, 0);
  browser.open(page);
  for (const auto& [width, height] : {std::pair(8.27, 11.69), {8.5, 11.0}}) {
    const std::string pdf = browser.call("Page.printToPDF", {{"paperWidth", width}, {"paperHeight", height}})["data"];
    EXPECT_EQ(run_script("base64 -d | grep -aoE '/Count [0-9]+' | head -1", pdf).out, "/Count 1\n");
  }
}

INSTANTIATE_TEST_SUITE_P(In, ReportPage, testing::Values("en", "ar"));

}  // namespace
}  // namespace qalaa::test
