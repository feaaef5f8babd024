#include "replay/formats/protobuf/encoder.h"

#include "replay/core/settings.h"
#include "replay/formats/protobuf/schema.h"
#include "replay/formats/protobuf/wire.h"

namespace qalaa {
namespace {

using wire::put_bytes;

// proto3 leaves out a field that has its default value.
void put_unless_zero(std::string& message, std::uint32_t field, std::int64_t value) {
  if (value != 0) wire::put_number(message, field, value);
}

void put_unless_empty(std::string& message, std::uint32_t field, std::string_view bytes) {
  if (!bytes.empty()) put_bytes(message, field, bytes);
}

std::string packed_cards(RecordedCards cards) {
  std::string packed;
  for (const std::optional<Card>& card : cards) wire::put_varint(packed, schema::number_for(card));
  return packed;
}

std::string encode_seat(const Seat& seat) {
  std::string message;
  put_unless_zero(message, schema::seat::colour, schema::number_for(seat.colour));
  put_unless_empty(message, schema::seat::name, seat.name);
  put_unless_empty(message, schema::seat::hand, packed_cards(seat.hand));
  put_unless_empty(message, schema::seat::castle, packed_cards(seat.castle));
  return message;
}

std::string encode_claim(const Claim& claim) {
  std::string message;
  put_unless_zero(message, schema::score::player, schema::number_for(claim.player));
  put_unless_zero(message, schema::score::points, claim.points);
  return message;
}

std::string encode_rules(const Rules& rules) {
  std::string message;
  for (const RuleChange& change : changes_between({}, rules))
    wire::put_number(message, change.setting.field, change.value);
  for (const HouseRule& rule : rules.house_rules.all()) put_bytes(message, house_rules_field, rule.text);
  return message;
}

}  // namespace

std::string encode_game(const Game& game) {
  namespace field = schema::game;
  std::string message;
  put_unless_zero(message, field::version, schema::format_version);
  put_unless_empty(message, field::id, game.id);
  for (const Seat& seat : game.seats) put_bytes(message, field::seats, encode_seat(seat));
  for (const LoggedMove& logged : game.moves) put_bytes(message, field::moves, encode_move(logged));
  for (const Claim& claim : game.result) put_bytes(message, field::result, encode_claim(claim));
  if (game.rules != Rules{}) put_unless_empty(message, field::rules, encode_rules(game.rules));
  put_unless_empty(message, field::event, game.event);
  put_unless_empty(message, field::round, game.round);
  put_unless_empty(message, field::table, game.table);
  put_unless_empty(message, field::date, game.date);
  for (const std::string& name : game.colour_names) put_bytes(message, field::colour_names, name);
  for (const auto& [name, value] : game.tags) {
    std::string tag;
    put_bytes(tag, schema::tag::key, name);
    put_bytes(tag, schema::tag::value, value);
    put_bytes(message, field::tags, tag);
  }
  return message;
}

std::string encode_move(const LoggedMove& logged) {
  const Move& move = logged.move;
  std::string message;
  put_unless_zero(message, schema::move::player, schema::number_for(move.player));
  put_unless_zero(message, schema::move::action, schema::number_for(move.action));
  put_unless_zero(message, schema::move::card, schema::number_for(move.card));
  put_unless_zero(message, schema::move::castle, schema::number_for(move.castle));
  put_unless_zero(message, schema::move::slot, move.slot ? number_of(*move.slot) : 0);
  put_unless_empty(message, schema::move::note, logged.note);
  put_unless_zero(message, schema::move::unix_millis, logged.unix_millis);
  return message;
}

}  // namespace qalaa
