#include "cli/report/report_page.h"

#include <fmt/format.h>

#include "cli/output/page.h"
#include "cli/report/replay_data.h"
#include "cli/verify/text_report.h"
#include "engine/codes.h"
#include "replay/tournament/cup_sentences.h"
#include "replay/views/finding_sentences.h"
#include "replay/views/safe_text.h"

namespace qalaa {
namespace {

std::string user_text(std::string_view text) { return element("bdi", "", markup_escaped(printable(text))); }

std::string code_text(std::string_view text) { return element("code", R"(dir="auto")", markup_escaped(text)); }

std::string number_cells(std::initializer_list<std::int64_t> numbers) {
  std::string cells;
  for (const std::int64_t number : numbers) cells += element("td", "", std::to_string(number));
  return cells;
}

std::string emblem(Colour colour) { return fmt::format(R"(<span class="emblem {}"></span>)", code_of(colour)); }

std::string name_of(const LogEntry& entry) {
  return entry.game.id.empty() ? fmt::format("{}@{}", entry.file, entry.index) : entry.game.id;
}

class Page {
 public:
  Page(const Cup& cup, const Texts& texts) : cup_(cup), texts_(texts), data_(texts) {}

  std::string build(std::string title) {
    constexpr std::size_t rows_in_a_group = 25;
    std::size_t rows = 0;
    for (const Bout& bout : cup_.bouts()) {
      if (title.empty()) title = bout.heading().event;
      if (++rows % rows_in_a_group == 0) slots_["games"] += "</tbody><tbody>";
      add_bout(bout);
    }
    slots_["length"] = rows > 2 * rows_in_a_group ? "long" : "short";
    add_players();
    for (const Notice& notice : cup_.notices())
      slots_["attention"] += element("li", "", markup_escaped(notice_text(notice, texts_)));
    for (const Decision& decision : cup_.decisions().all()) {
      slots_["decisions"] += element("li", "", code_text(printable(decision.text)) + " " + user_text(decision.reason));
    }
    if (slots_["attention"].empty())
      slots_["attention"] = element("li", R"(class="quiet")", say("page.no-attention"_msg));
    if (slots_["decisions"].empty())
      slots_["decisions"] = element("li", R"(class="quiet")", say("page.no-decisions"_msg));
    slots_["title"] = title.empty() ? say("page.title"_msg) : markup_escaped(printable(title));
    slots_["state"] = say(cup_.pending().empty() ? "standings.final"_msg : "standings.provisional"_msg,
                          {{"counted", cup_.counted()}, {"pending", cup_.pending().size()}});
    slots_["data"] = data_.json();
    return filled_page("cli/report/report.html", std::move(slots_), texts_);
  }

 private:
  std::string say(MessageId id, const Args& args = {}) const { return markup_escaped(texts_.say(id, args)); }

  static std::string link(std::size_t game, std::size_t move, const std::string& inside) {
    return element(
        "a",
        move == 0 ? fmt::format(R"(href="#game-{}")", game) : fmt::format(R"(href="#game-{}-move-{}")", game, move),
        inside);
  }

  void add_players() {
    for (const Standing& row : cup_.table()) {
      const std::string name = element("th", R"(scope="row")", user_text(cup_.name_of(row)));
      const auto count = [&row](Action action) { return row.actions[static_cast<std::size_t>(action)]; };
      const std::string rank = element(
          "span",
          row.rank <= 3 && row.games > 0 ? fmt::format(R"(class="rank medal-{}")", row.rank) : R"(class="rank")",
          std::to_string(row.rank));
      slots_["standings"] +=
          element("tr", "",
                  element("td", "", rank) + name +
                      element("td", R"(class="points")", element("bdi", R"(dir="ltr")", points_text(row.parts))) +
                      number_cells({row.score, row.wins, row.games}));
      slots_["players"] += element("tr", "",
                                   name + number_cells({count(Action::Attack), count(Action::Defend),
                                                        count(Action::Truce), count(Action::Gift), row.fouls}));
    }
    for (const char* slot : {"standings", "players"}) slots_.try_emplace(slot);
  }

  void add_bout(const Bout& bout) {
    const LogEntry entry = bout.entry();
    std::string name = user_text(name_of(entry));
    std::string findings;
    std::string players;
    if (entry.readable()) {
      const Case told(entry, entry.game.rules, texts_.language());
      const std::size_t number = data_.add(told, printable(name_of(entry)));
      name = link(number, 0, name);
      findings = findings_list(told, number);
      players = players_list(bout, told.words());
    }
    const std::string status =
        element("span", fmt::format(R"(class="status {}")", is_pending(bout.status) ? "pending" : code_of(bout.status)),
                markup_escaped(texts_.phrase("page.status", code_of(bout.status)).text));
    std::string fingerprints;
    for (const Bout::Log& log : bout.logs()) {
      if (!log.fingerprint.empty() && fingerprints.find(log.fingerprint) == std::string::npos)
        fingerprints += code_text(log.fingerprint);
    }
    const std::string round =
        entry.game.round.empty() ? "" : element("small", "", say("page.round"_msg, {{"round", entry.game.round}}));
    slots_["games"] += element("tr", "",
                               element("th", R"(scope="row")", name + round) + element("td", "", players) +
                                   element("td", "", status + (is_pending(bout.status) ? "" : findings)) +
                                   element("td", R"(class="prints")", fingerprints)) +
                       "\n";
    if (!is_pending(bout.status)) return;

    std::string lines;
    for (const std::string& line : settling_lines(bout, cup_, texts_)) lines += code_text(line);
    const std::string reason = bout.status == Status::Illegal
                                   ? ""
                                   : element("p", "", markup_escaped(pending_text(bout, cup_, texts_.language())));
    slots_["attention"] += element("li", "",
                                   element("h3", "", name + " " + status) + reason + findings +
                                       element("p", R"(class="settle")", say("page.settle"_msg) + " " + lines));
  }

  std::string findings_list(const Case& told, std::size_t game) const {
    constexpr std::size_t most_listed = 10;
    const std::vector<Explanation>& explanations = told.judged().explanations;
    std::string items;
    for (const Explanation& explanation : std::span(explanations).first(std::min(most_listed, explanations.size()))) {
      const Finding& finding = explanation.finding;
      const GameTexts& words = told.words();
      const std::string heading = say("page.finding"_msg, {{"place", place_in_game(finding, words)},
                                                           {"player", words.player(finding.player)},
                                                           {"title", words.phrase("fault", code_of(finding.fault))}});
      items += element("li", "",
                       link(game, finding.fault == Fault::WrongScore ? told.timeline().size() : finding.move, heading) +
                           " " + code_text(code_of(finding.fault)) +
                           element("span", R"(class="why")",
                                   markup_escaped(sentences_for(explanation, told.timeline(), words).message())));
    }
    if (explanations.size() > most_listed)
      items += element("li", "", say("page.more-findings"_msg, {{"count", explanations.size() - most_listed}}));
    return items.empty() ? "" : element("ul", R"(class="findings")", items);
  }

  std::string players_list(const Bout& bout, const GameTexts& words) const {
    const ColourSet winners = bout.status == Status::Counted ? bout.winners : ColourSet{};
    std::string items;
    for (const Seat& seat : words.game().seats) {
      const std::optional<int>& score = bout.scores[seat.colour];
      const std::string name = seat.name.empty() ? markup_escaped(words.word(seat.colour).text) : user_text(seat.name);
      const std::string points =
          bout.status == Status::Void ? "" : element("b", "", score ? std::to_string(*score) : say("card.unseen"_msg));
      const std::string star =
          winners.contains(seat.colour)
              ? element("span", fmt::format(R"(class="won" role="img" aria-label="{}")", say("page.winner"_msg)), "★")
              : "";
      items += element("li", "", fmt::format("{}{} {}{}", emblem(seat.colour), name, points, star));
    }
    return element("ul", R"(class="seated")", items);
  }

  const Cup& cup_;
  const Texts& texts_;
  ReplayData data_;
  Slots slots_;
};

}  // namespace

std::string report_page(const Cup& cup, const std::string& title, const Texts& texts) {
  return Page(cup, texts).build(title);
}

}  // namespace qalaa
