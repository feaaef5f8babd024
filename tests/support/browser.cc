#include "tests/support/browser.h"

namespace qalaa::test {
namespace {

// Chromium talks on files 3 and 4, and will not run as root inside its sandbox.
constexpr std::string_view start_chromium = R"sh(
exec "${CHROMIUM:-chromium}" --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
  --disable-component-update --disable-sync --remote-debugging-pipe --user-data-dir="$0" \
  $( ((EUID == 0)) && echo --no-sandbox) 3<&0 4>&1 </dev/null >/dev/null 2>"$0/log")sh";

}  // namespace

Browser::Browser() : chromium_({"bash", "-c", std::string(start_chromium), profile_.path()}, Session::Line::Pipe) {
  const nlohmann::json target = call("Target.createTarget", {{"url", "about:blank"}});
  tab_ = call("Target.attachToTarget", {{"targetId", target.at("targetId")}, {"flatten", true}}).at("sessionId");
  for (const std::string domain : {"Page", "Runtime", "Log", "Network"}) call(domain + ".enable");
}

nlohmann::json Browser::call(const std::string& method, const nlohmann::json& parameters) {
  nlohmann::json request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
  if (!tab_.empty()) request["sessionId"] = tab_;
  chromium_.send(request.dump() + '\0');
  for (;;) {
    const nlohmann::json message = next_message();
    if (message.value("id", 0) != calls_) continue;
    if (message.contains("error")) throw std::runtime_error(message.dump());
    return message.at("result");
  }
}

nlohmann::json Browser::next_message() {
  const nlohmann::json message = nlohmann::json::parse(chromium_.until(std::string(1, '\0')).c_str());
  const std::string event = message.value("method", "");
  if (event == "Page.loadEventFired") loaded_ = true;
  if (event == "Network.requestWillBeSent") requests_.push_back(message.at("params").at("request").at("url"));
  if (event == "Runtime.exceptionThrown" || event == "Runtime.consoleAPICalled" || event == "Log.entryAdded" ||
      event == "Page.javascriptDialogOpening")
    complaints_.push_back(message.dump());
  return message;
}

void Browser::open(const std::string& path) {
  loaded_ = false;
  // Only a new document has a load event; a new fragment of the same one does not.
  if (!call("Page.navigate", {{"url", "file://" + path}}).contains("loaderId")) loaded_ = true;
  while (!loaded_) next_message();
  call("Page.captureScreenshot", {{"format", "jpeg"}, {"quality", 0}});
}

nlohmann::json Browser::value_of(const std::string& expression) {
  const nlohmann::json result =
      call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
  if (result.contains("exceptionDetails")) throw std::runtime_error(result.dump());
  return result.at("result").value("value", nlohmann::json());
}

void Browser::press(const std::string& key, int key_code) {
  for (const char* type : {"rawKeyDown", "keyUp"})
    call("Input.dispatchKeyEvent", {{"type", type}, {"key", key}, {"code", key}, {"windowsVirtualKeyCode", key_code}});
}

void Browser::resize(int width, int height) {
  call("Emulation.setDeviceMetricsOverride",
       {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

}  // namespace qalaa::test
