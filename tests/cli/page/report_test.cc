// The report in a real browser. Starting one is costly, so each test is a whole visit.
#include "tests/support/browser.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class ReportPage : public testing::TestWithParam<std::string> {
 protected:
  void open(std::vector<std::string> logs, const std::string& fragment = "") {
    logs.insert(logs.begin(), {"report", "-o", page, "--lang", GetParam()});
    const Ran ran = run_qalaa(logs);
    ASSERT_EQ(ran.status, 0) << ran.err;
    browser.open(page + "?" + std::to_string(++visits) + fragment);
  }
  json with(const std::string& selector, const std::string& member) {
    return browser.value_of("document.querySelector(" + json(selector).dump() + ")." + member);
  }
  std::string text_of(const std::string& selector) { return with(selector, "textContent"); }
  json count_of(const std::string& selector) {
    return browser.value_of("document.querySelectorAll(" + json(selector).dump() + ").length");
  }
  void click(const std::string& selector) { with(selector, "click()"); }
  // The browser moves through its history in a later task.
  void travel(const std::string& script) {
    browser.value_of("new Promise(done => { addEventListener('hashchange', () => setTimeout(done), {once: true}); " +
                     script + " })");
  }
  json games_found(const std::string& query) {
    browser.value_of("search.value = " + json(query).dump() + "; search.dispatchEvent(new Event('input'))");
    return browser.value_of("[...document.querySelectorAll('.game:not([hidden]) h4')].map(e => e.textContent)");
  }
  bool overflows(const std::string& selector) {
    return browser.value_of("[...document.querySelectorAll('" + selector +
                            "')].some(e => e.scrollWidth > e.clientWidth)");
  }
  void press_forward() { GetParam() == "ar" ? browser.press("ArrowLeft", 37) : browser.press("ArrowRight", 39); }
  std::string pages_printed(const json& paper = json::object()) {
    const std::string pdf = browser.call("Page.printToPDF", paper)["data"];
    return run_script("base64 -d | grep -aoE '/Count [0-9]+' | head -1", pdf).out;
  }

  void TearDown() override {
    EXPECT_THAT(browser.complaints(), IsEmpty());
    for (const std::string& request : browser.requests())
      EXPECT_TRUE(request.starts_with("file://" + page) || request == "data:,") << request;
  }

  TemporaryFolder folder;
  std::string page = folder.path("page.html");
  Browser browser;
  int visits = 0;
};

TEST_P(ReportPage, StepsThroughAGameOfAnyEditionAsReplayDoes) {
  const std::string log = folder.path("game.pb");
  const auto plain = [this](const json& text) {
    return browser.value_of(text.dump() + R"(.replace(/[\u2066-\u2069]/g, ""))");
  };
  for (const std::string players : {"2", "3", "4"}) {
    run_qalaa({"simulate", "--games", "1", "--set", "players=" + players, "--set", "hit_points=2", "--set",
               "kasr_feet=1", "-o", log});
    open({log});
    click("#games h4 a");
    EXPECT_EQ(count_of(".seat").dump(), players);
    const json replay = qalaa_json({"replay", log, "--lang", GetParam()});
    for (const json& move : replay["moves"]) {
      press_forward();
      EXPECT_EQ(plain(text_of("#caption .said")), plain(move["text"]));
      for (const auto& [colour, score] : move["scores"].items()) {
        EXPECT_EQ(text_of(".seat." + colour + " .score"), score.dump()) << move["move"];
        EXPECT_EQ(count_of(".seat." + colour + " .hand .card"), move["cards_left"][colour]) << move["move"];
      }
    }
    EXPECT_EQ(count_of(".walls .destroyed"), replay["hits"].size());
  }
}

TEST_P(ReportPage, FitsAPhoneAndKeepsHostileNamesAsText) {
  const std::string name = "</script><img src=x onerror=alert(1)>{{data}}$&<!--" + std::string(40, 'W');
  browser.resize(360, 740);
  open({folder.write("a.txt", "game: " + name + "\nevent: " + name + "\nround: " + name + "\nblue: " + name +
                                  "\nyellow: b\nred: c\ngreen: d\nred attack blue\nred hit\nblue salam # " + name)});
  EXPECT_EQ(browser.value_of("document.dir"), GetParam() == "ar" ? "rtl" : "ltr");
  EXPECT_FALSE(overflows("html, section, .game"));
  click("#attention .findings a");
  const json finding = qalaa_json({"verify", folder.path("a.txt"), "--lang", GetParam()})["games"][0]["findings"][0];
  EXPECT_THAT(text_of("#asides .foul"), HasSubstr(finding["message"].get<std::string>()));
  const json next_button = with("#next", "getBoundingClientRect().toJSON()");
  click("#last");
  EXPECT_EQ(with("#next", "getBoundingClientRect().toJSON()"), next_button);
  EXPECT_THAT(text_of(".seat.blue .score"), HasSubstr("–"));
  EXPECT_GT(with(".seat.blue .seat-name", "clientWidth"), 50);
  EXPECT_FALSE(overflows("#viewer, #viewer-body, #board"));
  EXPECT_EQ(browser.value_of("document.images.length"), 0);
  for (const char* place : {"h1", "#viewer-title", ".seat.blue bdi", "#caption .said", "#asides .note", "#standings"})
    EXPECT_THAT(text_of(place), HasSubstr(name)) << place;
  for (const json& node : browser.call("Accessibility.getFullAXTree")["nodes"].get<std::vector<json>>()) {
    const std::string role = node.value("/role/value"_json_pointer, "");
    if (role == "button" || role == "link" || role == "image" || role == "dialog") {
      EXPECT_NE(node.value("/name/value"_json_pointer, ""), "") << node;
    }
  }
}

TEST_P(ReportPage, IsSearchedLinkedToAndPrinted) {
  std::string logs;
  for (const std::string id : {"r2-t1", "r1-t10", "r10-t1", "r1-t2"}) {
    logs += "game: " + id + "\nblue: " + (id == "r1-t2" ? "أَمَل" : "Huda") +
            "\nyellow: Badr\nred: Dana\ngreen: Faris\n" + "blue develop # " + id + "\nyellow salam\n";
  }
  const std::vector<std::string> call{folder.write("cup.txt", logs), "--decisions",
                                      folder.write("d", "accept r2-t1: ran late\nvoid r1-t10: misdeal\n")};
  open(call);
  EXPECT_EQ(games_found("امل"), json({"r1-t2"}));
  EXPECT_EQ(games_found("R1"), json({"r1-t2", "r1-t10"}));
  EXPECT_EQ(games_found(GetParam() == "ar" ? "الجولة ١٠" : "round 10"), json({"r10-t1"}));
  EXPECT_EQ(games_found(""), json({"r1-t2", "r1-t10", "r2-t1", "r10-t1"}));
  travel("document.querySelector('a[href=\"#player=Huda\"]').click()");
  EXPECT_EQ(games_found(""), json({"r1-t10", "r2-t1", "r10-t1"}));

  click("[id='game=r1-t10'] h4 a");
  click("#last");
  EXPECT_EQ(browser.value_of("location.hash"), "#game=r1-t10&move=2");
  EXPECT_THAT(text_of("#rulings"), HasSubstr("misdeal"));
  EXPECT_THAT(text_of("#asides .outcome"), Not(HasSubstr("Huda")));
  travel("document.getElementById('close').click()");
  EXPECT_EQ(browser.value_of("location.hash"), "#player=Huda");
  travel("history.forward()");
  EXPECT_EQ(text_of("#moves [aria-current] span"), "2");
  travel("history.back()");
  EXPECT_EQ(browser.value_of("viewer.open"), false);
  travel("history.back()");
  EXPECT_EQ(browser.value_of("location.hash"), "");

  EXPECT_NE(pages_printed(), "/Count 1\n");
  browser.value_of("window.print = () => {}; document.getElementById('print').click()");
  EXPECT_EQ(pages_printed(), "/Count 1\n");

  for (const std::string link : {"#game-3-move-1", "#game=r10-t1&move=1"}) {
    open(call, link);
    EXPECT_THAT(text_of("#asides .note"), HasSubstr("r10-t1")) << link;
  }

  browser.call("Emulation.setScriptExecutionDisabled", {{"value", true}});
  open(call, "#game=r2-t1");
  click(".game:target summary");
  const std::string written = with(".game:target", "innerText");
  EXPECT_THAT(written, testing::AllOf(HasSubstr("\n2. "), HasSubstr("ran late"), HasSubstr("13")));
  EXPECT_EQ(with("#search", "checkVisibility()"), false);
}

TEST_P(ReportPage, ThePaperFormPrintsOnOnePage) {
  ASSERT_EQ(run_qalaa({"template", "-o", page, "--lang", GetParam()}).status, 0);
  browser.open(page);
  for (const auto& [width, height] : {std::pair(8.27, 11.69), {8.5, 11.0}})
    EXPECT_EQ(pages_printed({{"paperWidth", width}, {"paperHeight", height}}), "/Count 1\n");
}

INSTANTIATE_TEST_SUITE_P(In, ReportPage, testing::Values("en", "ar"));

}  // namespace
}  // namespace qalaa::test
