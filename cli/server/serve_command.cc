#include <csignal>
#include <ctime>
#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/server/router.h"
#include "web/site.h"

namespace qalaa {

namespace {

class Serve final : public Command {
 public:
  About about() const override {
    return {"serve",
            Topic::Tournaments,
            "serve.summary"_msg,
            "serve.details"_msg,
            {"qalaa serve cup/", "qalaa serve cup/ --host 0.0.0.0"}};
  }

  void declare(Flags& flags) override {
    flags.operands("FOLDER", "serve.flag.folder"_msg, [this](const std::string& path) { path_ = path; }).required();
    flags.text("--host", "ADDRESS", "serve.flag.host"_msg, host_);
    flags.number("--port", "serve.flag.port"_msg, port_, 0);
    flags.text("--url", "URL", "serve.flag.url"_msg, url_);
    format_.declare(flags);
  }

  ExitStatus run(Console& console) override {
    if (!url_.empty() && !url_.starts_with("http://") && !url_.starts_with("https://"))
      throw Failure("serve.bad-url"_msg, {{"url", url_}});
    Hall hall(path_);
    required(hall.cup.current());
    // With any port allowed, the last one is best: the printed cards name it.
    Result<Listener> listener = listen_on(host_, port_ == 0 ? hall.keys.port() : port_);
    if (!listener && port_ == 0) listener = listen_on(host_, 0);
    if (!listener) throw Failure(listener.error());
    hall.keys.keep_port(listener->port);

    std::vector<std::string> urls;
    if (!url_.empty()) urls.push_back(url_.substr(0, url_.find_last_not_of('/') + 1));
    for (const std::string& name : reachable_names(host_))
      urls.push_back("http://" + name + ":" + std::to_string(listener->port));
    hall.url = urls.front();
    hall.is_local = url_.empty() && listener->is_loopback;

    // The threads inherit this, so only the loop below hears a signal, and the replies that are owed go out.
    sigset_t endings{};
    ::sigemptyset(&endings);
    for (const int signal : {SIGINT, SIGTERM}) ::sigaddset(&endings, signal);
    ::pthread_sigmask(SIG_BLOCK, &endings, nullptr);
    Router router(hall, console.language());
    HttpServer server(*listener, router);
    format_.is_json() ? console.write_line(json_text(links_json(hall))) : greet(hall, urls, console);
    if (site_files().empty()) console.warn(Problem{"serve.no-pages"_msg});
    console.finish();
    for (const timespec second{1, 0}; ::sigtimedwait(&endings, nullptr, &second) < 0;) {
      server.close_laggards();
      hall.desks.close_idle();
    }
    return ExitStatus::Fine;
  }

 private:
  static Json links_json(const Hall& hall) {
    Json json{{"url", hall.url}, {"arbiter", nullptr}, {"tables", Json::array()}};
    for (const auto& [holder, token] : hall.keys.tokens()) {
      const std::string url = hall.link_for(holder, token);
      if (holder == Holder::Arbiter) {
        json["arbiter"] = {{"url", url}, {"token", token}};
      } else {
        json["tables"].push_back({{"table", static_cast<int>(holder)}, {"url", url}, {"token", token}});
      }
    }
    return json;
  }

  static void greet(const Hall& hall, const std::vector<std::string>& urls, Console& console) {
    const Texts& texts = console.texts();
    // A direction mark beside a link would be copied with it.
    console.write_line(texts.say("serve.arbiter-link"_msg) + "\n  " +
                       hall.link_for(Holder::Arbiter, hall.keys.tokens().at(Holder::Arbiter)));
    console.write_line(texts.say("serve.public-link"_msg));
    for (const std::string& url : urls) console.write_line("  " + url + "/");
    console.write_line("\n" + texts.say(hall.is_local ? "serve.only-here"_msg : "serve.open-to-the-hall"_msg));
    console.write_line(texts.say("serve.how-to-stop"_msg));
  }

  std::string path_;
  std::string host_ = "127.0.0.1";
  std::uint16_t port_ = 8052;
  std::string url_;
  FormatFlag format_;
};

}  // namespace

std::unique_ptr<Command> make_serve_command() { return std::make_unique<Serve>(); }

}  // namespace qalaa
