// The WebAssembly end of referee.ts: one JSON request in, one JSON answer out.
#include <map>
#include <memory>
#include <string>

#include "replay/core/settings.h"
#include "replay/session/chat_sheet.h"
#include "replay/session/schema_json.h"
#include "replay/session/strict_json.h"
#include "replay/session/table_session.h"
#include "replay/verifier/timeline.h"
#include "replay/views/game_json.h"
#include "replay/views/replay_json.h"

extern "C" [[clang::import_module("host"), clang::import_name("blake2b")]] void host_blake2b(const char* bytes,
                                                                                             std::size_t size,
                                                                                             char* digest,
                                                                                             std::size_t length);

namespace qalaa {
namespace {

std::string digest_by_host(std::string_view bytes, std::size_t length) {
  std::string digest(length, '\0');
  host_blake2b(bytes.data(), bytes.size(), digest.data(), length);
  return digest;
}

Json error_json(const Problem& problem, Language language) {
  return {{"error", Texts(language).say(problem.id, problem.args)}};
}

Json preview(TableSession tried, Json event, Language language) {
  event["seq"] = tried.live().changes().size() + 1;
  const Receipt receipt = tried.take(Result<Json>(tl::in_place, std::move(event)));
  if (receipt.refusal) return error_json(receipt.refusal->problem, language);
  return live_findings_json(receipt.findings, tried.live().game(), language);
}

Json replay_of(const Json& json, Language language) {
  const Result<Game> game = game_from(json);
  if (!game) return error_json(game.error(), language);
  const bool is_over = Timeline(*game, game->rules).end().phase() == Phase::Over;
  return replay_json(*game, is_over ? Audience::Arbiter : Audience::Table, language, Record::Live);
}

Json verdict_on(const Json& json, Language language) {
  LogEntry entry;
  Result<Game> game = game_from(json);
  game ? void(entry.game = std::move(*game)) : entry.errors.push_back(game.error());
  return game_json(JudgedGame(entry, entry.game.rules), language);
}

Json settings_json(Language language) {
  Json list = Json::array();
  for (const Setting& setting : all_settings()) {
    list.push_back({{"name", setting.name},
                    {"switch", setting.is_option()},
                    {"standard", setting.value_in({})},
                    {"least", setting.range.least},
                    {"most", setting.range.most},
                    {"description", Texts(language).phrase("option", setting.name).text}});
  }
  return list;
}

Json rules_from(std::string_view text, Language language) {
  RuleChoice choice;
  for (std::size_t end = 0; text.find_first_not_of(' ') != std::string_view::npos;
       text.remove_prefix(std::min(end + 1, text.size()))) {
    end = std::min(text.find(','), text.size());
    const Result<RuleChange> change = parse_rule_change(text.substr(0, end));
    if (!change) return error_json(change.error(), language);
    choice.changes.push_back(*change);
  }
  Game game;
  game.rules = choice.applied_to({});
  if (const Result<> playable = check_playable(game.rules); !playable) return error_json(playable.error(), language);
  return {{"rules", schema_json(game).value("rules", Json::object())},
          {"text", to_string(game.rules)},
          {"players", game.rules.set_up.players}};
}

Json ask_table(const std::string& what, int number, const Json& value, Language language) {
  static SessionHost host;
  static std::map<int, TableSession> tables;
  TableSession& table = tables.try_emplace(number, host, digest_by_host).first->second;
  const Game& game = table.live().game();
  if (what == "send") return table.answer(table.take(Result<Json>(tl::in_place, value)), language, Audience::Table);
  if (what == "preview") return preview(table, value, language);
  if (what == "game") return schema_json(game);
  if (what == "sheet") return chat_sheet(game, language);
  if (what == "findings")
    return findings_json(judge(game, game.rules, Record::Live).findings, game, Audience::Table, language, Record::Live);
  if (what == "describe") {
    const Result<LoggedMove> move = move_from(value);
    return move && game.seated().contains(move->move.player)
               ? GameTexts(language, game).move(view_of(move->move, Audience::Table)).text
               : "";
  }
  tables.erase(number);
  return {};
}

// A request is [what, language, table, value].
Json respond(std::string_view text) {
  const Result<Json> request = parse_strictly(text);
  if (!request) return error_json(request.error(), Language::English);
  const std::string what = request->at(0);
  const Language language = request->at(1) == "ar" ? Language::Arabic : Language::English;
  const Json& value = request->at(3);
  if (what == "verify") return verdict_on(value, language);
  if (what == "settings") return settings_json(language);
  if (what == "rules") return rules_from(value.get_ref<const std::string&>(), language);
  if (what == "replay") return replay_of(value, language);
  return ask_table(what, request->at(2), value, language);
}

std::string& exchanged_text() {
  static std::string text;
  return text;
}

}  // namespace
}  // namespace qalaa

// Where the host is to write a request of that size.
[[clang::export_name("room")]] char* qalaa_room(std::size_t size) {
  qalaa::exchanged_text().resize(size);
  return qalaa::exchanged_text().data();
}

// The answer, ending in a zero byte.
[[clang::export_name("ask")]] const char* qalaa_ask() {
  std::string& text = qalaa::exchanged_text();
  text = qalaa::json_text(qalaa::respond(text));
  return text.c_str();
}
