#include "cli/commands/tournament/report_page.h"

#include <algorithm>

#include "cli/render/cli_files.h"
#include "cli/commands/tournament/markup.h"

namespace qalaa {
namespace {

// A page of one file can import nothing, so its modules are joined, each after those that it needs.
std::string joined_modules() {
  std::string script;
  for (const std::string name : {"shared/parts", "report/data", "report/chart", "report/replay", "report/viewer",
                                 "report/finder", "report/report"}) {
    for (std::string_view rest = content_of(cli_files(), "web/" + name + ".js"); !rest.empty();) {
      const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
      if (!line.starts_with("import ")) script += line;
      rest.remove_prefix(line.size());
    }
  }
  return script;
}

std::string page_title(const Cup& cup, const PageChoices& choices, const Texts& texts) {
  std::string title = choices.title;
  if (title.empty() && cup.folder() != nullptr) title = cup.folder()->settings.name;
  for (const Bout& bout : cup.bouts()) {
    if (title.empty()) title = bout.heading().event;
  }
  return title.empty() ? texts.say("page.title"_msg) : printable(title);
}

std::string items_or(const std::string& items, MessageId none, const Texts& texts) {
  return items.empty() ? text_element("li", R"(class="quiet")", texts.say(none)) : items;
}

}  // namespace

std::string report_page(const Cup& cup, const PageChoices& choices, const Texts& texts) {
  constexpr std::size_t games_in_a_long_page = 200;
  const auto say = [&texts](MessageId id, const Args& args = {}) { return markup_escaped(texts.say(id, args)); };
  const bool is_public = choices.audience == Audience::Public;
  ReplayData replays(texts);
  const std::vector<GameAccount> games = accounts_of(cup, choices.audience, texts, replays);
  std::string decisions;
  for (const Decision& decision : cup.decisions().all())
    decisions += text_element("li", "", decision_line(decision, choices.audience, texts));

  Slots slots;
  slots["title"] = markup_escaped(page_title(cup, choices, texts));
  slots["state"] = say(cup.pending().empty() ? "standings.final"_msg : "standings.provisional"_msg,
                       {{"counted", cup.counted()}, {"pending", cup.pending().size()}});
  slots["audience"] = say(is_public ? "page.for-players"_msg : "page.for-arbiter"_msg);
  slots["length"] = games.size() > games_in_a_long_page ? "long" : "short";
  slots["standings"] = standings_rows(cup, games, texts);
  slots["standings-key"] = cup.folder() == nullptr || cup.folder()->rounds().empty()
                               ? ""
                               : element("p", R"(class="quiet key")", say("page.places-key"_msg));
  slots["attention-link"] = is_public ? "" : element("a", R"(href="#attention")", say("page.attention"_msg));
  slots["attention"] = "";
  if (!is_public) {
    const std::string items = items_or(attention_items(cup, games, texts), "page.no-attention"_msg, texts);
    slots["attention"] =
        element("section", R"(id="attention")",
                element("h2", "", say("page.attention"_msg)) + element("ul", R"(class="remarks")", items));
  }
  slots["decisions"] = items_or(decisions, "page.no-decisions"_msg, texts);
  slots["games"] = rounds_markup(cup, games, texts);
  slots["players"] = figures_rows(cup);
  slots["data"] = replays.json();
  slots["script"] = joined_modules();
  return filled_page("web/report/report.html", std::move(slots), texts);
}

}  // namespace qalaa
