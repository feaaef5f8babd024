#include <fmt/format.h>

#include <cmath>

#include "cli/commands/tournament/season_flags.h"
#include "cli/framework/command.h"
#include "cli/render/text_table.h"
#include "replay/analysis/simulation/figures.h"
#include "replay/core/list_of.h"
#include "replay/tournament/audit/audit.h"
#include "replay/views/json.h"

namespace qalaa {
namespace {

constexpr std::array<std::string_view, favour_types.size()> favour_codes{"gifts", "protections", "attacks"};

std::string to_one_place(double value) { return fmt::format("{:.1f}", value); }

// "once in 2,400", rounded down to two figures so that it never sounds rarer than it is.
Phrase odds_of(double chance, const Texts& texts) {
  constexpr double rarest = 1e6;
  const double times = 1 / chance;
  if (times > rarest) return texts.phrase("audit.odds-beyond"_msg);
  const double unit = std::pow(10.0, std::floor(std::log10(times)) - 1);
  return texts.phrase("audit.odds"_msg, {{"times", static_cast<std::int64_t>(std::floor(times / unit) * unit)}});
}

// To three figures, which every machine agrees on.
Json chance_json(double chance) { return Json::parse(fmt::format("{:.2e}", chance)); }

Json seen_json(const BaseHits& seen) {
  return {{"hits", seen.hits}, {"found", seen.found}, {"expected", rounded(seen.expected)}};
}

Json seen_json(const Favours& seen) {
  Json object{{"games", seen.games}};
  for (const auto& counts : seen.by_player) {
    Json& player = object["by_player"].emplace_back();
    for (std::size_t type = 0; type < counts.size(); ++type)
      player[favour_codes[type]] = {{"to_the_other", counts[type].to_the_other},
                                    {"to_each_of_the_rest", rounded(counts[type].to_each_of_the_rest)}};
  }
  return object;
}

// A typed result takes the place of a log's scores, but its moves were still made.
Game moves_played_in(const TournamentGame& played) {
  const bool has_log_only = played.file().empty() && !played.logs().empty() && is_sound(played.logs().front().status) &&
                            played.logs().front().heading().names.values == played.heading().names.values;
  return (has_log_only ? played.logs().front() : played).entry().game;
}

// The signals of a tournament, in words that accuse nobody.
class AuditReport {
 public:
  explicit AuditReport(const Season& season) : names_(season.player_names()) {
    for (std::size_t event = 0; event < season.events().size(); ++event) {
      const Tournament& tournament = *season.events()[event].tournament;
      for (const TournamentGame& played : tournament.games()) {
        const Game game = moves_played_in(played);
        // A game with no moves shows nothing, and one with a name that is not listed waits for a decision.
        const auto is_known = [&played](Colour seat) { return played.players[seat] != TournamentGame::nobody; };
        if (game.moves.empty() || !std::ranges::all_of(game.players(), is_known)) continue;
        ByColour<std::size_t> players;
        for (const Colour seat : game.players()) players[seat] = season.player_of(event, played.players[seat]);
        games_.push_back(audited(game, players));
        references_.push_back(season.id_of(event, tournament.reference_to(played)));
      }
    }
    base_hits_ = base_hits_in(games_);
    favours_ = favours_in(games_);
    signals_ = base_hits_.signals;
    signals_.insert(signals_.end(), favours_.signals.begin(), favours_.signals.end());
  }

  std::string text(const Texts& texts, const Style& style) const {
    std::string text;
    for (const Signal& signal : signals_) text += signal_text(signal, texts, style);
    const Args args{{"games", games_.size()},          {"signals", signals_.size()},
                    {"players", base_hits_.looked_at}, {"hitters", base_hits_.testable},
                    {"pairs", favours_.looked_at},     {"tested_pairs", favours_.testable}};
    return text + style(Tone::Strong, texts.say("audit.counts"_msg, args)) + "\n" +
           paragraph(sentences({texts.say("audit.reach"_msg, args),
                                texts.say(signals_.empty() ? "audit.none"_msg : "audit.caution"_msg)}));
  }

  Json json(const Texts& texts) const {
    return {{"signals", list_of(signals_, [&](const Signal& signal) { return signal_json(signal, texts); })},
            {"summary",
             {{"games", games_.size()},
              {"players", base_hits_.looked_at},
              {"testable_players", base_hits_.testable},
              {"pairs", favours_.looked_at},
              {"testable_pairs", favours_.testable},
              {"false_alarm_rate", false_alarm_rate}}}};
  }

 private:
  std::string seen_sentence(const Signal& signal, const Texts& texts) const {
    Args args{{"player", names_[signal.players.front()]}, {"other", names_[signal.players.back()]}};
    const BaseHits* hits = std::get_if<BaseHits>(&signal.seen);
    if (hits != nullptr) {
      args.insert(args.end(),
                  {{"hits", hits->hits}, {"found", hits->found}, {"expected", Phrase{to_one_place(hits->expected)}}});
    } else {
      args.emplace_back("games", std::get<Favours>(signal.seen).games);
    }
    return sentences({texts.phrase("audit.seen", signal.kind(), args).text,
                      texts.say("audit.chance"_msg, {{"odds", odds_of(signal.corrected_chance, texts)}})});
  }

  std::string favours_table(const Signal& signal, const Texts& texts) const {
    const Favours* seen = std::get_if<Favours>(&signal.seen);
    if (seen == nullptr) return "";
    TextTable table(texts.language(), {Align::Start, Align::End});
    std::vector<std::string> heading{""};
    for (const std::string_view code : favour_codes) heading.push_back(texts.phrase("audit.deed", code).text);
    table.add(heading);
    for (std::size_t side = 0; side < seen->by_player.size(); ++side) {
      const Args args{{"player", names_[signal.players[side]]}, {"other", names_[signal.players[1 - side]]}};
      std::vector<std::string> to_other{texts.say("audit.to-other"_msg, args)};
      std::vector<std::string> to_rest{texts.say("audit.to-rest"_msg, args)};
      for (const Favours::Count& count : seen->by_player[side]) {
        to_other.push_back(std::to_string(count.to_the_other));
        to_rest.push_back(to_one_place(count.to_each_of_the_rest));
      }
      table.add(to_other);
      table.add(to_rest);
    }
    return table.render("    ");
  }

  std::string signal_text(const Signal& signal, const Texts& texts, const Style& style) const {
    constexpr std::size_t most_listed = 30;
    const auto names = list_of(signal.players, [&](std::size_t player) { return texts.quote(names_[player]); });
    std::vector<Phrase> leads;
    for (const Signal::Lead& lead : std::span(signal.leads).first(std::min(most_listed, signal.leads.size()))) {
      const auto moves = list_of(lead.moves, [](std::uint32_t move) { return Phrase{std::to_string(move)}; });
      const Phrase game = texts.quote(references_[lead.game]);
      leads.push_back(
          moves.empty() ? game : texts.phrase("audit.lead"_msg, {{"game", game}, {"moves", texts.listing(moves)}}));
    }
    if (signal.leads.size() > most_listed)
      leads.push_back(texts.phrase("audit.more"_msg, {{"count", signal.leads.size() - most_listed}}));
    return style(Tone::Strong, texts.literal(signal.kind()).text + ": " + texts.all_of(names).text) + "\n" +
           hanging("  ", 2, seen_sentence(signal, texts)) + favours_table(signal, texts) +
           hanging("  ", 2, texts.say("audit.look-at"_msg, {{"games", texts.listing(leads)}})) +
           hanging("  ", 2, texts.phrase("audit.innocent", signal.kind()).text) + "\n";
  }

  Json signal_json(const Signal& signal, const Texts& texts) const {
    Json object{{"kind", signal.kind()},
                {"players", list_of(signal.players, [this](std::size_t player) { return names_[player]; })},
                {"p", chance_json(signal.corrected_chance)},
                {"p_uncorrected", chance_json(signal.chance)},
                {"seen", std::visit([](const auto& seen) { return seen_json(seen); }, signal.seen)},
                {"message", seen_sentence(signal, texts)},
                {"games", Json::array()},
                {"moves", Json::array()}};
    for (const Signal::Lead& lead : signal.leads) {
      object["games"].push_back(references_[lead.game]);
      for (const std::uint32_t move : lead.moves)
        object["moves"].push_back({{"game", references_[lead.game]}, {"move", move}});
    }
    return object;
  }

  std::vector<AuditedGame> games_;
  std::vector<std::string> references_;  // Each game's id, or its log if it has none.
  std::vector<std::string> names_;
  Detected base_hits_;
  Detected favours_;
  std::vector<Signal> signals_;  // Of both.
};

}  // namespace

void audit_command(Command& command) {
  command.topic = Topic::Tournaments;
  command.examples = {"qalaa audit cup/", "qalaa audit spring/ autumn/ --format json"};
  auto& events = command.flags.add<SeasonFlags>();
  const auto& format = command.flags.add<FormatFlag>();
  command.run = [&](Console& console) {
    const Season season = events.read(console, Keep::Summaries);
    const AuditReport report(season);
    console.write(format.is_json() ? json_text(report.json(console.texts()), JsonLayout::Indented) + "\n"
                                   : report.text(console.texts(), console.style()));
    return status_of(season);
  };
}

}  // namespace qalaa
