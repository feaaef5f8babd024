#include "cli/framework/command.h"
#include "cli/framework/log_flags.h"
#include "cli/server/http_server.h"
#include "cli/server/links.h"
#include "replay/host/folder_store.h"
#include "web/site.h"

namespace qalaa {
namespace {

Json links_json(const Links& links) {
  Json json{{"url", links.urls[0]},
            {"arbiter", links.link_json(0, links.urls[0])},
            {"tables", Json::array()},
            {"urls", links.urls}};
  for (std::size_t table = 1, end = links.keys->tokens().size(); table < end; ++table)
    json["tables"].push_back(links.link_json(table, links.urls[0]));
  return json;
}

void greet(const Links& links, Console& console) {
  const Texts& texts = console.texts();
  // A direction mark beside a link would be copied with it.
  console.write_line(texts.say("serve.arbiter-link"_msg) + "\n  " +
                     links.link_json(0, links.urls[0])["url"].get<std::string>());
  console.write_line(texts.say("serve.public-link"_msg));
  for (const std::string& url : links.urls) console.write_line("  " + url + "/");
  if (links.urls.size() > 1) console.write_line(texts.say("serve.several-addresses"_msg));
  console.write_line("\n" + texts.say(links.is_local ? "serve.only-here"_msg : "serve.open-to-the-hall"_msg));
  console.write_line(texts.say("serve.how-to-stop"_msg));
}

}  // namespace

void serve_command(Command& command) {
  command.topic = Topic::Tournaments;
  command.examples = {"qalaa serve cup/", "qalaa serve cup/ --host 0.0.0.0"};
  Flags& flags = command.flags;
  auto& host = flags.keep<std::string>("127.0.0.1");
  auto& port = flags.keep<std::uint16_t>(8052);
  auto& url = flags.keep<std::string>();
  const std::string& path = flags.operand("FOLDER", "serve.flag.folder"_msg);
  flags.text("--host", "ADDRESS", "serve.flag.host"_msg, host);
  flags.number("--port", "serve.flag.port"_msg, port, 0);
  flags.text("--url", "URL", "serve.flag.url"_msg, url);
  const auto& reading = flags.add<ReadFlags>();
  const auto& format = flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    if (!url.empty() && !url.starts_with("http://") && !url.starts_with("https://"))
      throw Failure("serve.bad-url"_msg, {{"url", url}});
    FolderStore store(path);
    Service service(store, reading.options, link_routes());
    // No file is made in a folder that is not a sound tournament.
    const Snapshot tournament = required(service.folder().current());
    for (const Problem& warning : tournament->registry().warnings) console.warn(warning);
    Keys keys(path);
    // With any port allowed, the last one is best: the printed cards name it.
    Result<Listener> listener = listen_on(host, port == 0 ? keys.port() : port);
    if (!listener && port == 0) listener = listen_on(host, 0);
    if (!listener) throw Failure(listener.error());

    Links& links = service.kept<Links>() = {&keys, {}, url.empty() && listener->is_loopback};
    if (!url.empty()) links.urls.push_back(url.substr(0, url.find_last_not_of('/') + 1));
    for (const std::string& name : reachable_names(host))
      links.urls.push_back("http://" + name + ":" + std::to_string(listener->port));
    required(links.provide_for(*tournament).and_then([&] { return keys.keep_port(listener->port); }));

    serve_http(*listener, service, keys, console.language(), [&] {
      format.is_json() ? console.write_line(json_text(links_json(links))) : greet(links, console);
      if (site_files().empty()) console.warn(Problem{"serve.no-pages"_msg});
      console.finish();
    });
    return ExitStatus::Fine;
  };
}

}  // namespace qalaa
