#include <fmt/format.h>

#include <algorithm>

#include "cli/commands/tournament/markup.h"
#include "engine/codes.h"
#include "replay/service/report/labels.h"
#include "replay/tournament/cup_sentences.h"

namespace qalaa {
namespace {

std::string game_link(const GameAccount& game, std::size_t move, std::string_view inside) {
  return element("a",
                 fmt::format(R"(href="#game={}{}")", game.anchor, move == 0 ? "" : fmt::format("&amp;move={}", move)),
                 inside);
}

std::string status_badge(const GameAccount& game) {
  const Status status = game.bout->status;
  return text_element("span", fmt::format(R"(class="status {}")", is_pending(status) ? "pending" : code_of(status)),
                      game.status);
}

std::string paragraphs_of(std::span<const std::string> texts, std::string_view attributes) {
  std::string markup;
  for (const std::string& text : texts) markup += text_element("p", attributes, text);
  return markup;
}

std::string codes_of(std::span<const std::string> codes) {
  std::string markup;
  for (const std::string& code : codes) markup += text_element("code", R"(dir="auto")", code) + " ";
  return markup;
}

std::string seats_list(const GameAccount& game, const Texts& texts) {
  const std::string star = element(
      "span", fmt::format(R"(class="won" role="img" aria-label="{}")", markup_escaped(texts.say("page.winner"_msg))),
      "★");
  std::string items;
  for (const SeatAccount& seat : game.seats) {
    items += fmt::format(R"(<li><span class="emblem {}"></span>{}{}{} <b>{}</b></li>)", code_of(seat.colour),
                         text_element("bdi", R"(class="who")", seat.name), seat.won ? star : "",
                         seat.forfeited ? text_element("small", "", texts.say("page.forfeit"_msg)) : "",
                         markup_escaped(seat.score));
  }
  return items.empty() ? "" : element("ul", R"(class="seated")", items);
}

std::string findings_list(const GameAccount& game, bool with_reasons, const Texts& texts) {
  std::string items;
  for (const ShownFinding& finding : game.findings) {
    std::string item = game_link(game, finding.frame, markup_escaped(finding.heading));
    if (with_reasons)
      item += " " + element("code", R"(dir="ltr")", code_of(finding.fault)) +
              text_element("span", R"(class="why")", finding.why);
    items += element("li", "", item);
  }
  if (game.more_findings > 0)
    items += text_element("li", "", texts.say("page.more-findings"_msg, {{"count", game.more_findings}}));
  return items.empty() ? "" : element("ul", R"(class="findings")", items);
}

// All that the replay shows in words, for where no script runs.
std::string written_record(const GameAccount& game, const Texts& texts) {
  std::string record = text_element("p", R"(class="outcome")", game.outcome);
  if (!game.moves.empty()) record += text_element("p", R"(class="written")", game.moves);
  for (const ShownFinding& finding : game.findings)
    record +=
        element("p", R"(class="foul")", text_element("strong", "", finding.heading) + markup_escaped(finding.why));
  if (!game.fingerprints.empty()) {
    record += element("p", "",
                      markup_escaped(texts.say("page.fingerprint"_msg)) + " " +
                          element("span", R"(class="prints")", codes_of(game.fingerprints)));
  }
  const MessageId summary = game.moves.empty() ? "page.written-result"_msg : "page.written-moves"_msg;
  return element("details", "", text_element("summary", "", texts.say(summary)) + record);
}

std::string game_entry(const GameAccount& game, const Texts& texts) {
  std::vector<std::size_t> rows;
  for (const SeatAccount& seat : game.seats) {
    if (seat.row) rows.push_back(*seat.row);
  }
  const std::string title = text_element("bdi", "", game.title);
  const Status status = game.bout->status;
  const std::string body =
      status == Status::Unreadable || status == Status::Missing
          ? paragraphs_of(std::span(game.problems).first(game.problems.empty() ? 0 : 1), R"(class="why")")
          : findings_list(game, false, texts) + written_record(game, texts);
  return element("article",
                 fmt::format(R"(class="game" id="game={}" data-players="{}")", game.anchor, fmt::join(rows, " ")),
                 element("header", "",
                         element("h4", "", game.has_replay ? game_link(game, 0, title) : title) + status_badge(game)) +
                     seats_list(game, texts) + paragraphs_of(game.rulings, R"(class="ruling")") + body) +
         "\n";
}

std::string byes_of(const std::string& round, const Cup& cup, const Texts& texts) {
  std::string markup;
  for (const Round& seated : cup.folder() == nullptr ? std::span<const Round>() : cup.folder()->rounds()) {
    if (natural_key(std::to_string(seated.number)) != natural_key(round)) continue;
    for (const std::size_t player : seated.byes) {
      const Standing& row = cup.row_of(player);
      if (std::ranges::none_of(row.rounds, [&](const RoundRecord& it) { return it.bye && it.round == seated.number; }))
        continue;
      markup +=
          element("p", fmt::format(R"(class="bye" data-players="{}")", &row - cup.table().data()),
                  text_element("span", R"(class="who")", texts.say("page.bye"_msg, {{"player", cup.name_of(row)}})));
    }
  }
  return markup;
}

std::string round_markup(std::string_view heading, std::span<const GameAccount> games, std::string_view byes,
                         const Texts& texts) {
  // A browser lays out only the groups that are near the screen.
  constexpr std::size_t games_in_a_group = 24;
  std::string markup = text_element("h3", "", heading);
  for (std::size_t first = 0; first < games.size(); first += games_in_a_group) {
    std::string entries;
    for (const GameAccount& game : games.subspan(first, std::min(games_in_a_group, games.size() - first)))
      entries += game_entry(game, texts);
    markup += element("div", R"(class="tables")", entries);
  }
  return element("div", R"(class="round")", markup.append(byes));
}

// A round that is called by a word, such as "Final", needs no other.
std::string round_heading(const std::string& round, bool is_only_round, const Texts& texts) {
  if (round.empty()) return texts.say(is_only_round ? "page.all-games"_msg : "page.other-games"_msg);
  return natural_key(round).starts_with('0') ? texts.say("page.round"_msg, {{"round", round}}) : round;
}

}  // namespace

std::string rounds_markup(const Cup& cup, std::span<const GameAccount> games, const Texts& texts) {
  std::string markup;
  for (auto first = games.begin(); first != games.end();) {
    const std::string& round = first->round;
    const auto end = std::find_if(first, games.end(), [&round](const GameAccount& game) {
      return game.round != round && natural_key(game.round) != natural_key(round);
    });
    markup += round_markup(round_heading(round, first == games.begin(), texts), {first, end},
                           byes_of(round, cup, texts), texts);
    first = end;
  }
  return markup;
}

std::string attention_items(const Cup& cup, std::span<const GameAccount> games, const Texts& texts) {
  std::string items;
  std::string awaited;
  for (const GameAccount& game : games) {
    if (!is_pending(game.bout->status)) continue;
    const std::string title = game_link(game, 0, text_element("bdi", "", game.title));
    // A whole round may simply be still playing.
    if (game.bout->status == Status::Missing && game.bout->decisions().empty()) {
      awaited += " " + title;
      continue;
    }
    const std::string settle = markup_escaped(texts.say("page.settle"_msg)) + " " + codes_of(game.settling_lines);
    items += element("li", "",
                     element("h3", "", title + " " + status_badge(game)) +
                         paragraphs_of(game.problems, R"(class="written")") + findings_list(game, true, texts) +
                         element("p", R"(class="settle")", settle));
  }
  if (!awaited.empty())
    items += element("li", R"(class="awaited")", markup_escaped(texts.say("page.awaited"_msg)) + awaited);
  for (const Notice& notice : cup.notices()) items += text_element("li", "", notice_text(notice, texts));
  return items;
}

}  // namespace qalaa
