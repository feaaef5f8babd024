#include "replay/formats/protobuf/decoder.h"

#include <algorithm>
#include <array>

#include "replay/core/fit.h"
#include "replay/core/unicode.h"
#include "replay/formats/protobuf/move_memo.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/wire.h"

namespace qalaa {
namespace {

using wire::bytes_key;
using wire::Cursor;
using wire::number_key;

MoveMemo& memo() {
  constinit thread_local MoveMemo of_this_thread;
  return of_this_thread;
}

// With the count known, the loops unroll. Returns false, and changes nothing, unless every byte is a card or a gap.
template <std::size_t Count>
bool read_plain_cards(std::string_view bytes, std::vector<std::optional<Card>>& cards) {
  if (bytes.size() != Count || !cards.empty()) return false;
  const auto number = [bytes](std::size_t place) { return static_cast<std::uint8_t>(bytes[place]); };
  for (std::size_t place = 0; place < Count; ++place) {
    if (!schema::is_card_or_none[number(place)]) return false;
  }
  cards.resize(Count);
  const std::span<std::optional<Card>, Count> places(cards);
  for (std::size_t place = 0; place < Count; ++place) places[place] = schema::cards_by_byte[number(place)];
  return true;
}

// As in libprotobuf, the last value of a scalar wins and a number is cut to 32 bits; so values are
// checked only when their message has ended. Only a game's first error is kept: the rest may be its echo.
class GameDecoder {
 public:
  GameDecoder(std::string_view bytes, std::optional<std::uint64_t> offset, LogEntry& entry, Remarks remarks)
      : bytes_(bytes), offset_(offset), entry_(entry), game_(entry.game), keep_remarks_(remarks == Remarks::Keep) {}

  void run() {
    if (bytes_.size() > max_game_bytes) {
      fail("limit.game-bytes"_msg);
      return;
    }
    Cursor cursor(bytes_);
    while (cursor.more()) {
      if (cursor.is_at(bytes_key(schema::game::moves))) cursor.advance(memo().recall(cursor.rest(), game_.moves));
      if (!cursor.more()) break;
      field_start_ = cursor.position();
      read_game_field(cursor);
    }
    finish(cursor);
    field_start_ = bytes_.data();
    if (seats_read_ < 2 || static_cast<std::size_t>(seated_.size()) != seats_read_) fail("game.seats"_msg);
    if (has_settings_) check_ranges();
    if (!house_rules_.empty()) take_house_rules();
    const bool has_own_set_up = has_settings_ && game_.rules.set_up != SetUp{};
    if (entry_.readable() && (has_own_set_up || has_high_slot_ || seats_read_ != all_colours.size())) check_set_up();
    if (version_ > schema::format_version) {
      // Whatever else looked wrong may be right in that version.
      entry_.errors.clear();
      fail("game.newer-version"_msg, {{"version", version_}, {"known", schema::format_version}});
    }
  }

 private:
  void read_game_field(Cursor& cursor) {
    namespace field = schema::game;
    switch (const std::uint32_t key = cursor.key()) {
      case bytes_key(field::moves): read_move(cursor.bytes()); break;
      case number_key(field::version): version_ = number(cursor); break;
      case bytes_key(field::id): game_.id = text(cursor); break;
      case bytes_key(field::seats): read_seat(cursor.bytes()); break;
      case bytes_key(field::result): read_claim(cursor.bytes()); break;
      case bytes_key(field::rules): read_rules(cursor.bytes()); break;
      case bytes_key(field::event): read_remark(cursor, game_.event); break;
      case bytes_key(field::round): read_remark(cursor, game_.round); break;
      case bytes_key(field::table): read_remark(cursor, game_.table); break;
      case bytes_key(field::date): read_remark(cursor, game_.date); break;
      case bytes_key(field::colour_names):
        if (const std::string_view name = text(cursor); keep_remarks_) game_.colour_names.emplace_back(name);
        break;
      case bytes_key(field::tags): read_tag(cursor.bytes()); break;
      default: skip_unknown(cursor, key, field::last);
    }
  }

  [[gnu::noinline]] void read_move(std::string_view bytes) {
    Cursor cursor(bytes);
    namespace field = schema::move;
    if (game_.moves.size() == max_game_moves) {
      if (entry_.readable()) fail("limit.game-moves"_msg, {{"most", max_game_moves}});
      return;
    }
    LoggedMove& logged = game_.moves.emplace_back();
    std::array<std::uint32_t, field::slot + 1> numbers{};
    bool says_more = false;
    while (cursor.more()) {
      const std::uint32_t key = cursor.key();
      if (key % 8 == 0 && key - number_key(field::player) < number_key(field::slot)) [[likely]] {
        numbers[wire::field_of(key)] = number(cursor);
        continue;
      }
      says_more = true;
      if (key == number_key(field::unix_millis)) {
        logged.unix_millis = static_cast<std::int64_t>(cursor.number());
      } else if (key == bytes_key(field::note)) {
        read_remark(cursor, logged.note);
      } else {
        skip_unknown(cursor, key, field::last);
      }
    }
    finish(cursor);

    Move& move = logged.move;
    const std::optional<Colour> player = known(schema::colour_from, numbers[field::player], "player");
    const std::optional<Action> action = known(schema::action_from, numbers[field::action], "action");
    move.player = player.value_or(Colour{});
    move.action = action.value_or(Action{});
    move.card = known(schema::card_from, numbers[field::card], "card");
    move.castle = known(schema::colour_from, numbers[field::castle], "castle");
    move.slot = schema::slot_from(numbers[field::slot]);
    if (!player) fail_move("game.move-without-player"_msg);
    if (!action) fail_move("game.move-without-action"_msg);
    if (numbers[field::slot] > every_slot.size()) fail_move("game.no-such-slot"_msg);
    // Whether there is such a slot depends on the game, so the memo must not learn it.
    if (numbers[field::slot] > SetUp{}.slots().size()) has_high_slot_ = says_more = true;
    if (lacks_target(move)) fail_move("game.move-without-target"_msg);
    if (entry_.readable() && !says_more)
      memo().learn({field_start_, bytes_.data() + bytes_.size()},
                   static_cast<std::size_t>(bytes.data() + bytes.size() - field_start_), move);
  }

  void read_seat(std::string_view bytes) {
    Cursor cursor(bytes);
    namespace field = schema::seat;
    // A fifth seat makes the game unreadable.
    if (++seats_read_ > game_.seats.size()) return;
    Seat& seat = game_.seats[seats_read_ - 1];
    std::uint32_t colour_number = 0;
    while (cursor.more()) {
      switch (const std::uint32_t key = cursor.key()) {
        case number_key(field::colour): colour_number = number(cursor); break;
        case bytes_key(field::name): read_remark(cursor, seat.name); break;
        case number_key(field::hand): read_card(cursor, seat.hand); break;
        case bytes_key(field::hand): read_cards(cursor.bytes(), seat.hand); break;
        case number_key(field::castle): read_card(cursor, seat.castle); break;
        case bytes_key(field::castle): read_cards(cursor.bytes(), seat.castle); break;
        default: skip_unknown(cursor, key, field::last);
      }
    }
    finish(cursor);
    if (const std::optional<Colour> colour = known(schema::colour_from, colour_number, "colour")) {
      seat.colour = *colour;
      seated_.insert(*colour);
    }
  }

  void read_card(Cursor& cursor, std::vector<std::optional<Card>>& cards) {
    cards.push_back(known(schema::card_from, number(cursor), "card"));
  }

  void read_cards(std::string_view bytes, std::vector<std::optional<Card>>& cards) {
    if (read_plain_cards<SetUp{}.hand_size()>(bytes, cards) || read_plain_cards<SetUp{}.castle_size()>(bytes, cards))
      return;
    Cursor packed(bytes);
    while (packed.more()) read_card(packed, cards);
    finish(packed);
  }

  void read_claim(std::string_view bytes) {
    Cursor cursor(bytes);
    namespace field = schema::score;
    std::uint32_t player_number = 0;
    int points = 0;
    while (cursor.more()) {
      switch (const std::uint32_t key = cursor.key()) {
        case number_key(field::player): player_number = number(cursor); break;
        case number_key(field::points): points = static_cast<int>(number(cursor)); break;
        default: skip_unknown(cursor, key, field::last);
      }
    }
    finish(cursor);
    if (const std::optional<Colour> player = known(schema::colour_from, player_number, "player")) {
      // Filled in place: copying a value just written in parts stalls the processor.
      Claim& claim = game_.result.emplace_back();
      claim.player = *player;
      claim.points = points;
    } else if (entry_.readable()) {
      fail("game.score-without-player"_msg);
    }
  }

  void read_rules(std::string_view bytes) {
    Cursor cursor(bytes);
    while (cursor.more()) {
      const std::uint32_t key = cursor.key();
      const std::uint32_t field = wire::field_of(key);
      if (key == bytes_key(house_rules_field)) {
        if (const std::string_view rule = text(cursor); house_rules_.size() <= HouseRules::most)
          house_rules_.push_back(rule);
        continue;
      }
      has_settings_ = true;
      const auto setting = std::ranges::find(all_settings(), field, &Setting::field);
      if (setting != all_settings().end() && key == number_key(field)) {
        const std::uint64_t value = cursor.number();
        setting->set_in(game_.rules, setting->is_option() ? static_cast<int>(value != 0) : static_cast<int>(value));
      } else {
        if (setting == all_settings().end() && field != 0) fail("game.unknown-option"_msg, {{"field", field}});
        skip_unknown(cursor, key, field);
      }
    }
    finish(cursor);
  }

  void read_tag(std::string_view bytes) {
    Cursor cursor(bytes);
    namespace field = schema::tag;
    std::string_view name;
    std::string_view value;
    while (cursor.more()) {
      switch (const std::uint32_t key = cursor.key()) {
        case bytes_key(field::key): name = text(cursor); break;
        case bytes_key(field::value): value = text(cursor); break;
        default: skip_unknown(cursor, key, field::last);
      }
    }
    finish(cursor);
    if (keep_remarks_) game_.tags[std::string(name)] = value;
  }

  [[gnu::noinline]] void check_ranges() {
    for (const Setting& setting : all_settings()) {
      if (const int value = setting.value_in(game_.rules); !setting.range.contains(value)) {
        const Problem problem = change_of(setting, value).error();
        fail(problem.id, problem.args);
      }
    }
  }

  [[gnu::noinline]] void take_house_rules() {
    HouseRules& rules = entry_.known_house_rules;
    if (!std::ranges::equal(house_rules_, rules.all(), {}, {}, &HouseRule::text)) {
      rules = {};
      for (const std::string_view rule : house_rules_) {
        if (const Result<> added = add_house_rule(rules, rule); !added) fail(added.error().id, added.error().args);
      }
    }
    game_.rules.house_rules = rules;
    if (const Result<> playable = check_playable(game_.rules); !playable) fail_to_fit(playable.error());
  }

  [[gnu::noinline]] void check_set_up() {
    game_.seats.resize(seats_read_);
    if (const Result<> fit = check_fit(game_, game_.rules); !fit) fail_to_fit(fit.error());
  }

  static std::uint32_t number(Cursor& cursor) { return static_cast<std::uint32_t>(cursor.number()); }

  std::string_view text(Cursor& cursor) {
    const std::string_view bytes = cursor.bytes();
    if (all_ascii_ || is_valid_utf8(bytes)) return bytes;
    fail("game.bad-text"_msg);
    return {};
  }

  void read_remark(Cursor& cursor, std::string& remark) {
    if (const std::string_view read = text(cursor); keep_remarks_) remark = read;
  }

  template <class Value>
  std::optional<Value> known(std::optional<Value> (*from)(std::uint32_t), std::uint32_t value, const char* field) {
    const std::optional<Value> result = from(value);
    if (!result && value != 0) fail_value(value, field);
    return result;
  }

  // libprotobuf would quietly skip a known field of the wrong type, and with it perhaps a move.
  void skip_unknown(Cursor& cursor, std::uint32_t key, std::uint32_t last_known) {
    cursor.skip(key);
    if (wire::field_of(key) <= last_known) {
      fail("game.damaged"_msg);
    } else if (!cursor.failed() && !std::exchange(warned_, true)) {
      warn_of_field(wire::field_of(key));
    }
  }

  void finish(const Cursor& cursor) {
    if (cursor.failed()) fail("game.damaged"_msg);
  }

  [[gnu::cold, gnu::noinline]] void warn_of_field(std::uint32_t field) {
    entry_.warnings.push_back({"game.unknown-field"_msg, {{"field", field}}, place()});
  }
  [[gnu::cold, gnu::noinline]] void fail_value(std::uint32_t value, std::string_view field) {
    if (entry_.readable()) fail("game.unknown-value"_msg, {{"field", field}, {"value", static_cast<int>(value)}});
  }
  [[gnu::cold, gnu::noinline]] void fail_move(MessageId id) {
    if (entry_.readable()) fail(id, {{"move", game_.moves.size()}});
  }
  void fail_to_fit(const Problem& problem) {
    if (entry_.readable()) entry_.errors.push_back({problem.id, problem.args, place(), {}, ProblemKind::Misfit});
  }
  [[gnu::cold, gnu::noinline]] void fail(MessageId id) { fail(id, {}); }
  [[gnu::cold, gnu::noinline]] void fail(MessageId id, Args args) {
    if (entry_.readable()) entry_.errors.push_back({id, std::move(args), place()});
  }

  Place place() const {
    if (!offset_) return entry_.place;
    return {.byte = *offset_ + static_cast<std::uint64_t>(field_start_ - bytes_.data())};
  }

  std::string_view bytes_;
  std::optional<std::uint64_t> offset_;
  LogEntry& entry_;
  Game& game_;
  bool keep_remarks_;
  bool all_ascii_ = is_ascii(bytes_);  // Most games are, and one look at the whole is quicker than one at each name.
  const char* field_start_ = bytes_.data();
  std::uint32_t version_ = 0;
  std::size_t seats_read_ = 0;
  ColourSet seated_;
  bool warned_ = false;
  StaticVector<std::string_view, HouseRules::most + 1> house_rules_;
  bool has_settings_ = false;
  bool has_high_slot_ = false;
};

}  // namespace

// Inlined, each cursor stays in registers.
[[gnu::flatten]] void decode_game(std::string_view bytes, std::optional<std::uint64_t> offset, LogEntry& entry,
                                  Remarks remarks) {
  GameDecoder(bytes, offset, entry, remarks).run();
  if (entry.readable()) return;
  // Even an unreadable game has seats of different colours, so that seat() is safe on it.
  std::vector<Seat>& seats = entry.game.seats;
  if (entry.game.seated().size() == std::ssize(seats)) return;
  for (std::size_t place = 0; place < seats.size(); ++place) seats[place].colour = all_colours[place];
}

void decode(LogEntry& entry) {
  entry.complete();
  if (entry.undecoded) decode_game(entry.wire, entry.wire_offset, entry);
  entry.undecoded = false;
}

}  // namespace qalaa
