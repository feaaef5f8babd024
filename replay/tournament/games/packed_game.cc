#include "replay/tournament/games/packed_game.h"

#include <algorithm>
#include <utility>

#include "replay/core/settings.h"
#include "replay/formats/protobuf/wire.h"

namespace qalaa {
namespace {

template <class Enum>
constexpr std::size_t ordinal(Enum value) {
  return static_cast<std::size_t>(value);
}

constexpr std::size_t card_numbers = 1 + (all_colours.size() * all_kinds.size());
constexpr std::size_t cards_in_a_number = 6;  // They fit in 32 bits.

std::size_t take_digit(std::size_t& digits, std::size_t base) { return std::exchange(digits, digits / base) % base; }

// Nothing is 0, and so takes the least room.
constexpr std::size_t card_number(const std::optional<Card>& card) {
  return card ? 1 + ordinal(card->colour) + (all_colours.size() * ordinal(card->kind)) : 0;
}

constexpr std::optional<Card> numbered_card(std::size_t number) {
  if (number == 0) return std::nullopt;
  return Card{all_colours[(number - 1) % all_colours.size()], all_kinds[(number - 1) / all_colours.size()]};
}

class Packer {
 public:
  void number(std::size_t value) { wire::put_varint(bytes, value); }
  void text(std::string_view value) {
    number(value.size());
    bytes += value;
  }
  void rules(const Rules& value) {
    const std::vector<RuleChange> changes = value == Rules{} ? std::vector<RuleChange>() : changes_between({}, value);
    number(changes.size());
    for (const RuleChange& change : changes) {
      number(change.setting.field);
      number(static_cast<std::uint32_t>(change.value));
    }
    number(value.house_rules.all().size());
    for (const HouseRule& rule : value.house_rules.all()) text(rule.text);
  }
  // Several cards make one number, and so do a move's parts, with the rarest highest.
  void cards(RecordedCards list) {
    number(list.size());
    for (; !list.empty(); list = list.subspan(std::min(list.size(), cards_in_a_number))) {
      std::size_t digits = 0;
      for (std::size_t place = std::min(list.size(), cards_in_a_number); place-- > 0;)
        digits = (digits * card_numbers) + card_number(list[place]);
      number(digits);
    }
  }
  void move(const LoggedMove& logged) {
    const Move& made = logged.move;
    std::size_t digits = made.slot ? ordinal(*made.slot) : 0;
    const auto add = [&digits](std::size_t digit, std::size_t base) { digits = (digits * base) + digit; };
    digits += (largest_castle + 1) * (ordinal(logged.struck) + (2 * ordinal(logged.replaced)));
    add(made.castle ? 1 + ordinal(*made.castle) : 0, all_colours.size() + 1);
    add(card_number(made.card), card_numbers);
    add(ordinal(made.action), all_actions.size());
    add(ordinal(made.player), all_colours.size());
    number(digits);
  }

  std::string bytes;
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : cursor_(bytes) {}

  std::size_t number() { return static_cast<std::size_t>(cursor_.number()); }
  std::string_view text() { return cursor_.bytes(); }
  Rules rules() {
    Rules value;
    for (std::size_t changes = number(); changes > 0; --changes) {
      const Setting& setting = *std::ranges::find(all_settings(), number(), &Setting::field);
      setting.set_in(value, static_cast<int>(number()));
    }
    for (std::size_t rules = number(); rules > 0; --rules) add_house_rule(value.house_rules, text());
    return value;
  }
  PackedGame::Heading heading() {
    PackedGame::Heading read{text(), text(), text(), text(), {}, {}};
    for (std::size_t seats = number(); seats > 0; --seats) {
      read.players.push_back(all_colours[number()]);
      read.names[read.players.back()] = text();
    }
    return read;
  }
  std::vector<std::optional<Card>> cards() {
    std::vector<std::optional<Card>> list(number());
    for (std::size_t place = 0, digits = 0; place < list.size(); ++place) {
      if (place % cards_in_a_number == 0) digits = number();
      list[place] = numbered_card(take_digit(digits, card_numbers));
    }
    return list;
  }
  LoggedMove move() {
    std::size_t digits = number();
    LoggedMove logged{{all_colours[take_digit(digits, all_colours.size())],
                       all_actions[take_digit(digits, all_actions.size())],
                       numbered_card(take_digit(digits, card_numbers))}};
    if (const std::size_t castle = take_digit(digits, all_colours.size() + 1); castle != 0)
      logged.move.castle = all_colours[castle - 1];
    if (const std::size_t slot = take_digit(digits, largest_castle + 1); slot != 0)
      logged.move.slot = static_cast<Slot>(slot);
    logged.struck = digits % 2 != 0;
    logged.replaced = digits >= 2;
    return logged;
  }

 private:
  wire::Cursor cursor_;
};

}  // namespace

std::string PackedGame::pack(const Game& game) {
  Packer out;
  for (const std::string* label : {&game.id, &game.event, &game.round, &game.date}) out.text(*label);
  out.number(game.seats.size());
  for (const Seat& seat : game.seats) {
    out.number(ordinal(seat.colour));
    out.text(seat.name);
  }
  out.rules(game.rules);
  out.text(game.table);
  for (const Seat& seat : game.seats) {
    out.cards(seat.hand);
    out.cards(seat.castle);
    out.number(ordinal(game.awarded[seat.colour].value_or(-1) + 1));
  }
  out.number(game.colour_names.size());
  for (const std::string& name : game.colour_names) out.text(name);
  out.number(game.moves.size());
  for (const LoggedMove& logged : game.moves) out.move(logged);
  out.number(game.inserted.size());
  for (const std::size_t place : game.inserted) out.number(place);
  out.number(game.result.size());
  for (const Claim& claim : game.result) {
    out.number(ordinal(claim.player));
    out.number(static_cast<std::uint32_t>(claim.points));
  }
  return std::move(out.bytes);
}

PackedGame::Heading PackedGame::heading() const { return Unpacker(bytes()).heading(); }

Rules PackedGame::rules() const {
  Unpacker in(bytes());
  in.heading();
  return in.rules();
}

Game PackedGame::unpacked() const {
  Unpacker in(bytes());
  const Heading labels = in.heading();
  Game game{.id = std::string(labels.id), .seats = {}, .rules = in.rules()};
  game.event = labels.event;
  game.round = labels.round;
  game.date = labels.date;
  game.table = in.text();
  for (const Colour colour : labels.players) {
    game.seats.push_back({colour, std::string(labels.names[colour]), in.cards(), in.cards()});
    if (const std::size_t awarded = in.number(); awarded != 0) game.awarded[colour] = static_cast<int>(awarded - 1);
  }
  game.colour_names.resize(in.number());
  for (std::string& name : game.colour_names) name = in.text();
  game.moves.resize(in.number());
  for (LoggedMove& logged : game.moves) logged = in.move();
  game.inserted.resize(in.number());
  for (std::size_t& place : game.inserted) place = in.number();
  game.result.resize(in.number());
  for (Claim& claim : game.result) claim = {all_colours[in.number()], static_cast<int>(in.number())};
  return game;
}

}  // namespace qalaa
