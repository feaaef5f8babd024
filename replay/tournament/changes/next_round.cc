#include "replay/tournament/changes/next_round.h"

#include <algorithm>
#include <numeric>

#include "replay/tournament/changes/decide.h"
#include "replay/tournament/pairing/pairing.h"

namespace qalaa {
namespace {

tl::unexpected<Problem> not_now(MessageId id, Args args = {}) {
  return refusal(ProblemKind::Conflict, id, std::move(args));
}

std::string own_journal(const TournamentGame& game) {
  return std::string(logs_folder) + "/" + std::string(game.id()) + ".journal";
}

// The journals of phones that were set up for the round, and recorded nothing. They name the players as seated.
Result<> remove_empty_journals(Store& store, const Tournament& tournament, std::size_t round) {
  for (const SeatedTable& table : tournament.rounds()[round - 1].tables) {
    const TournamentGame& game = *tournament.find(table.id);
    if (Result<> removed = game.logs().empty() ? Result<>() : store.remove(own_journal(game)); !removed) return removed;
  }
  return {};
}

Result<> store_decisions(TournamentFolder& folder, const std::string& text) {
  return folder.decisions_text() == text ? Result<>() : folder.store().write(decisions_file, text);
}

Result<> check_settled(const Tournament& tournament, std::size_t from_round, MessageId reason) {
  std::vector<const TournamentGame*> open = tournament.pending();
  std::erase_if(open, [&](const TournamentGame* game) { return game->round() != 0 && game->round() < from_round; });
  if (open.empty() || tournament.rounds().empty()) return {};
  return not_now(
      reason,
      {{"round", tournament.rounds().size()}, {"count", open.size()}, {"game", tournament.reference_to(*open[0])}});
}

// Draws a round. The pairing knows players by their places in `order_`.
class Seater {
 public:
  // `standing` is the tournament as the round before left it.
  Seater(const Tournament& standing, std::size_t number)
      : standing_(standing), draw_(*standing.draw()), number_(number) {
    Group listed(draw_.players().all().size());
    std::iota(listed.begin(), listed.end(), std::size_t{0});
    Group by_name = listed;
    std::ranges::sort(by_name, {}, [this](std::size_t player) { return draw_.keys_of(player).front(); });
    use_order(by_name);
    // Version 1 drew in the order of the list, and a rotation that it began has to go on so.
    if (draw_.settings().system != PairingSystem::Rotation || began_as_planned(field_)) return;
    use_order(listed);
    if (!began_as_planned(field_)) use_order(by_name);
  }

  Result<Round> draw_round(std::size_t cut, std::vector<Problem>& remarks) {
    if (table_sizes(field_, field_.present.size()).empty())
      return not_now("pair.too-few-players"_msg, {{"players", field_.present.size()}, {"seats", field_.table_size}});
    const std::size_t last_cut = standing_.table().front().cut;
    if (cut % field_.table_size != 0 || cut > field_.present.size() || (cut != 0 && cut == last_cut))
      return refusal("pair.bad-cut"_msg, {{"seats", field_.table_size}, {"players", field_.present.size()}});
    const RoundDraw drawn = cut != 0 ? cut_round(cut, remarks) : planned_round(remarks);
    Round round{number_, {}, renumbered(drawn.byes, order_), cut};
    for (std::size_t table = 1; table <= drawn.tables.size(); ++table)
      round.tables.push_back({table_id(number_, table), number_, table, renumbered(drawn.tables[table - 1], order_)});
    return round;
  }

 private:
  void use_order(const Group& order) {
    order_ = order;
    Group places(order.size());
    const TournamentSettings& settings = draw_.settings();
    field_ = {.table_size = settings.table_size(),
              .tables_of_three = settings.tables_of_three,
              .rounds = settings.rounds,
              .seed = static_cast<std::uint64_t>(settings.seed)};
    std::unordered_map<std::string, std::size_t> clubs{{"", 0}};
    for (const std::size_t player : order) {
      places[player] = field_.entrants.size();
      const Presence presence = number_ == 1 ? draw_.presence(player, 1) : standing_.presence(player);
      if (presence == Presence::Here) field_.present.push_back(places[player]);
      const std::size_t club =
          clubs.try_emplace(name_key(draw_.players().all()[player].club), clubs.size()).first->second;
      const Standing& row = standing_.row_of(player);
      field_.entrants.push_back(number_ == 1 ? Entrant{club} : Entrant{club, row.parts, row.score});
    }
    for (const Round& round : std::span(draw_.rounds()).first(number_ - 1)) {
      RoundDraw& drawn = field_.history.emplace_back(RoundDraw{{}, renumbered(round.byes, places)});
      std::ranges::sort(drawn.byes);
      for (const SeatedTable& table : round.tables) drawn.tables.push_back(renumbered(table.players, places));
    }
  }

  RoundDraw planned_round(std::vector<Problem>& remarks) const {
    const bool is_swiss = draw_.settings().system == PairingSystem::Swiss;
    const std::vector<RoundDraw> plan = is_swiss ? std::vector{swiss_round(field_)} : rotation_plan(field_);
    const std::size_t repeats = repeats_of(field_, plan);
    const std::size_t ahead = repeats - repeats_of(field_, std::span(plan).first(1));
    if (ahead > 0) remarks.push_back({"pair.repeats-ahead"_msg, {{"repeats", ahead}}});
    if (repeats > 0)
      remarks.push_back({repeats_are_certain(field_, plan.size()) ? "pair.unavoidable"_msg : "pair.none-better"_msg});
    return plan[0];
  }

  // The seeds go along the tables and back again, so that each table is about as strong.
  RoundDraw cut_round(std::size_t cut, std::vector<Problem>& remarks) const {
    const auto rank_of = [this](std::size_t place) { return standing_.row_of(order_[place]).rank; };
    Random random = Random::stream(field_.seed, field_.history.size());
    Group seeds = field_.present;
    random.shuffle(seeds);
    std::ranges::stable_sort(seeds, {}, rank_of);
    if (cut < seeds.size() && rank_of(seeds[cut - 1]) == rank_of(seeds[cut])) {
      const auto tied_among = [&](std::span<const std::size_t> some) {
        std::string names;
        for (const std::size_t place : some) {
          if (rank_of(place) == rank_of(seeds[cut]))
            names += (names.empty() ? "" : " · ") + standing_.name_of(order_[place]);
        }
        return names;
      };
      remarks.push_back(
          {"pair.tie-at-cut"_msg,
           {{"in", tied_among(std::span(seeds).first(cut))}, {"out", tied_among(std::span(seeds).subspan(cut))}}});
    }
    const std::size_t tables = cut / field_.table_size;
    std::vector<RoundDraw> plan{{std::vector<Group>(tables)}};
    for (std::size_t seed = 0; seed < cut; ++seed)
      plan[0].tables[seed / tables % 2 == 0 ? seed % tables : tables - 1 - (seed % tables)].push_back(seeds[seed]);
    spread_seats(field_, plan, Random(random.next()));
    return plan[0];
  }

  const Tournament& standing_;
  const Draw& draw_;
  std::size_t number_;
  Group order_;
  Field field_;
};

Result<> check_number(const Tournament& tournament, std::size_t number, const SeatingOptions& options) {
  if (options.round != 0 && options.round != number) return not_now("pair.other-round"_msg, {{"round", number}});
  if (options.redo) return number == 0 ? not_now("pair.nothing-to-redo"_msg) : check_not_begun(tournament, number);
  if (number > TournamentSettings::most_rounds)
    return not_now("pair.too-many-rounds"_msg, {{"most", TournamentSettings::most_rounds}});
  return {};
}

// `standing` is the tournament as the round before left it.
Result<> check_results(const Tournament& standing, std::size_t number, std::size_t cut, bool anyway) {
  if (number == 1) return cut == 0 ? Result<>() : not_now("pair.cut-too-early"_msg);
  if (cut != 0) return check_settled(standing, 0, "pair.cut-open"_msg);
  const bool needs_results = standing.draw()->settings().system == PairingSystem::Swiss && !anyway;
  return needs_results ? check_settled(standing, number - 1, "pair.round-open"_msg) : Result<>();
}

// Adds the lines that keep each log at its table, though the new round seats the same players together.
Result<Decided> with_refilings(const Decided& decided, const Round& round, TournamentFolder& folder,
                               const SeatingOptions& options) {
  std::vector<std::string> lines = refiling_lines(*decided.after, options.language, [&round](const SeatedTable& old) {
    return std::ranges::any_of(round.tables, [&old](const SeatedTable& table) {
      return std::ranges::is_permutation(table.players, old.players);
    });
  });
  if (lines.empty()) return decided;
  lines.insert(lines.begin(), options.decisions.begin(), options.decisions.end());
  return try_decisions(folder, {lines});
}

}  // namespace

Result<Seated> seat_next_round(TournamentFolder& folder, const SeatingOptions& options) {
  Store& store = folder.store();
  const Result<Store::Lock> lock = store.lock_writers();
  const Result<Decided> decided =
      lock.and_then([&](const auto&) { return try_decisions(folder, {options.decisions}); });
  if (!decided) return tl::unexpected(decided.error());
  const Tournament& now = *decided->after;
  const TournamentSettings& settings = now.draw()->settings();
  Seated seated{nullptr, now.rounds().size() + (options.redo ? 0 : 1)};
  const std::size_t cut = options.redo && options.cut == 0 && seated.number > 0 ? now.rounds().back().cut : options.cut;
  const bool starts_anew = seated.number > 0 && (options.redo || cut != 0);
  const auto text_to_store = [&](const Decided& all) {
    return starts_anew ? decided_before(seated.number, all.text, *all.after) : all.text;
  };
  const Result<Round> round =
      check_number(now, seated.number, options)
          .and_then([&] {
            return options.redo ? folder.supposing(text_to_store(*decided), {.after_round = seated.number - 1})
                                : decided->after;
          })
          .and_then([&](const Snapshot& standing) {
            return check_results(*standing, seated.number, cut, options.anyway || options.redo).and_then([&] {
              return Seater(*standing, seated.number).draw_round(cut, seated.remarks);
            });
          });
  if (!round) return tl::unexpected(round.error());
  if (seated.number > settings.rounds && cut == 0)
    seated.remarks.push_back({"pair.beyond-plan"_msg, {{"round", seated.number}, {"planned", settings.rounds}}});
  for (const SeatedTable& table : round->tables) {
    for (const Decision* decision : now.registry().decisions.naming_game(table.id))
      seated.remarks.push_back({"pair.decided-already"_msg, {{"number", decision->serial}}});
  }
  const Result<Decided> all = with_refilings(*decided, *round, folder, options);
  if (!all) return tl::unexpected(all.error());
  return (options.redo ? remove_empty_journals(store, now, seated.number) : Result<>())
      .and_then([&] { return store_decisions(folder, text_to_store(*all)); })
      .and_then(
          [&] { return store.write(round_file(seated.number), round_text(*round, now.draw()->players(), settings)); })
      .and_then([&] { return folder.current(); })
      .map([&](Snapshot tournament) { return Seated{std::move(tournament), seated.number, seated.remarks}; });
}

Result<> check_not_begun(const Tournament& tournament, std::size_t round) {
  for (const Decision& decision : tournament.decisions()) {
    const TournamentGame* game = tournament.game_under(decision);
    // With new seats, the decision would apply to other players.
    if (game != nullptr ? game->round() == round
                        : decision.type == Decision::Type::Swap && std::cmp_equal(decision.number, round))
      return not_now("pair.round-has-decision"_msg, {{"number", decision.serial}});
  }
  for (const TournamentGame& game : tournament.games()) {
    if (game.round() != round || tournament.draw()->table(game.id()) == nullptr) continue;
    for (const TournamentGame& log : game.logs()) {
      const LogEntry entry = log.entry();
      const auto shares_file = [&](const TournamentGame& other) {
        return &other != &game && std::ranges::count(other.logs(), log.file(), &TournamentGame::file) > 0;
      };
      if (!entry.readable() || !entry.game.moves.empty() || !entry.game.result.empty() ||
          !log.file().ends_with(own_journal(game)) || std::ranges::any_of(tournament.games(), shares_file))
        return not_now("pair.round-has-log"_msg, {{"game", game.id()}, {"file", log.file()}});
    }
  }
  return {};
}

Result<std::size_t> unseat_round(TournamentFolder& folder, std::size_t round) {
  Store& store = folder.store();
  const Result<Store::Lock> lock = store.lock_writers();
  const Result<Snapshot> now = lock.and_then([&](const auto&) { return folder.current(); });
  if (!now) return tl::unexpected(now.error());
  const std::size_t last = (*now)->rounds().size();
  if (last == 0 || round > last)
    return refusal(ProblemKind::Missing, "pair.no-such-round"_msg,
                   {{"round", std::max<std::size_t>(round, 1)}, {"stored", last}});
  if (round != 0 && round != last) return not_now("pair.not-the-last"_msg, {{"round", last}});
  return check_not_begun(**now, last)
      .and_then([&] { return remove_empty_journals(store, **now, last); })
      .and_then([&] { return folder.decisions_text(); })
      .and_then([&](const std::string& text) { return store_decisions(folder, decided_before(last, text, **now)); })
      .and_then([&] { return store.remove(round_file(last)); })
      .map([last] { return last; });
}

}  // namespace qalaa
