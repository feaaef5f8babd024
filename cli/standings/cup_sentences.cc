#include "cli/standings/cup_sentences.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/verify/text_report.h"
#include "engine/codes.h"
#include "replay/notation/spelling.h"
#include "replay/views/safe_text.h"

namespace qalaa {

std::string points_text(std::int64_t parts) {
  std::string text = fmt::format("{:.{}f}", static_cast<double>(parts) / parts_per_point,
                                 parts % (parts_per_point / 1000) == 0 ? 3 : 2);
  text.erase(text.find_last_not_of('0') + 1);
  return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string notice_text(const Notice& notice, const Texts& texts) {
  std::vector<Phrase> items;
  items.reserve(notice.items.size());
  for (const std::string& item : notice.items) items.push_back(texts.phrase("quoted"_msg, {{"text", item}}));
  Args args = notice.args;
  args.emplace_back("items", texts.all_of(items));
  return texts.phrase("notice", notice.code, args).text;
}

std::string pending_text(const Bout& bout, Language language) {
  constexpr std::size_t most_findings = 5;
  const GameTexts words(language, bout.entry.game);
  std::vector<Phrase> items;
  if (bout.status == Status::Conflict) {
    return words.say(bout.parts_at > 0 ? "pending.conflict"_msg : "pending.conflict-in-set-up"_msg,
                     {{"one", title_of(bout.entry, words)},
                      {"other", title_of(bout.rivals.front(), words)},
                      {"move", bout.parts_at}});
  }
  if (bout.status == Status::Unreadable)
    items.push_back({words.say(bout.entry.errors.front().id, bout.entry.errors.front().args)});
  for (const Finding& finding :
       std::span(bout.findings)
           .first(bout.status == Status::Illegal ? std::min(most_findings, bout.findings.size()) : 0)) {
    items.push_back(words.phrase("pending.finding"_msg, {{"code", words.literal(code_of(finding.fault))},
                                                         {"place", place_in_game(finding, words)},
                                                         {"player", words.player(finding.player)}}));
  }
  if (bout.status == Status::Illegal && bout.findings.size() > most_findings) items.push_back({"…"});
  for (const Colour player : bout.entry.game.players()) {
    if (bout.status == Status::UnknownScore && !bout.scores[player])
      items.push_back(words.phrase("player.scores"_msg,
                                   {{"player", words.player(player)}, {"score", words.score(bout.possible[player])}}));
  }
  return words.phrase("pending", code_of(bout.status), {{"items", words.listing(items)}}).text;
}

std::vector<std::string> settling_lines(const Bout& bout, const Texts& texts) {
  using Type = Decision::Type;
  std::vector<std::string> lines;
  const auto add = [&](Type type, const std::string& subject) {
    lines.push_back(fmt::format("{} {}: {}", verb_for(type, texts.language()), printable(subject),
                                texts.say("pending.reason"_msg)));
  };
  const std::string game = reference_to(bout.entry);
  if (bout.status == Status::Conflict) {
    add(Type::Void, reference_to(bout.entry, true));
    for (const LogEntry& rival : bout.rivals) add(Type::Void, reference_to(rival, true));
    return lines;
  }
  if (bout.status == Status::Illegal || bout.status == Status::Unfinished) add(Type::Accept, game);
  for (const Colour player : bout.entry.game.players()) {
    if (bout.status != Status::UnknownScore || bout.scores[player]) continue;
    add(Type::Score,
        fmt::format("{} {} {}", game, Spelling(texts.language()).player(player), texts.say("pending.points"_msg)));
  }
  add(Type::Void, reference_to(bout.entry, bout.shares_id));
  return lines;
}

}  // namespace qalaa
