#include "replay/formats/protobuf/encoder.h"

#include <protozero/pbf_writer.hpp>

#include "replay/core/settings.h"
#include "replay/formats/protobuf/schema.h"

namespace qalaa {
namespace {

using protozero::pbf_writer;

// proto3 leaves out a field that has its default value.
void put_number(pbf_writer& message, std::uint32_t field, std::int64_t value) {
  if (value != 0) message.add_int64(field, value);
}

void put_text(pbf_writer& message, std::uint32_t field, const std::string& text) {
  if (!text.empty()) message.add_string(field, text);
}

void put_cards(pbf_writer& message, std::uint32_t field, RecordedCards cards) {
  protozero::packed_field_uint32 packed(message, field);
  for (const std::optional<Card>& card : cards) packed.add_element(schema::number_for(card));
}

void put_seat(pbf_writer message, const Seat& seat) {
  put_number(message, schema::seat::colour, schema::number_for(seat.colour));
  put_text(message, schema::seat::name, seat.name);
  put_cards(message, schema::seat::hand, seat.hand);
  put_cards(message, schema::seat::castle, seat.castle);
}

void put_move(pbf_writer message, const LoggedMove& logged) {
  const Move& move = logged.move;
  put_number(message, schema::move::player, schema::number_for(move.player));
  put_number(message, schema::move::action, schema::number_for(move.action));
  put_number(message, schema::move::card, schema::number_for(move.card));
  put_number(message, schema::move::castle, schema::number_for(move.castle));
  put_number(message, schema::move::slot, move.slot ? number_of(*move.slot) : 0);
  put_text(message, schema::move::note, logged.note);
  put_number(message, schema::move::unix_millis, logged.unix_millis);
}

void put_claim(pbf_writer message, const Claim& claim) {
  put_number(message, schema::score::player, schema::number_for(claim.player));
  put_number(message, schema::score::points, claim.points);
}

void put_rules(pbf_writer message, const Rules& rules) {
  for (const RuleChange& change : changes_between({}, rules)) message.add_int32(change.setting.field, change.value);
  for (const HouseRule& rule : rules.house_rules.all()) message.add_string(house_rules_field, rule.text);
}

void put_tag(pbf_writer message, const std::string& name, const std::string& value) {
  message.add_string(schema::tag::key, name);
  message.add_string(schema::tag::value, value);
}

void put_game(pbf_writer message, const Game& game) {
  namespace field = schema::game;
  put_number(message, field::version, schema::format_version);
  put_text(message, field::id, game.id);
  for (const Seat& seat : game.seats) put_seat({message, field::seats}, seat);
  for (const LoggedMove& logged : game.moves) put_move({message, field::moves}, logged);
  for (const Claim& claim : game.result) put_claim({message, field::result}, claim);
  if (game.rules != Rules{}) put_rules({message, field::rules}, game.rules);
  put_text(message, field::event, game.event);
  put_text(message, field::round, game.round);
  put_text(message, field::table, game.table);
  put_text(message, field::date, game.date);
  for (const std::string& name : game.colour_names) message.add_string(field::colour_names, name);
  for (const auto& [name, value] : game.tags) put_tag({message, field::tags}, name, value);
}

}  // namespace

std::string encode_game(const Game& game) {
  std::string bytes;
  put_game(pbf_writer(bytes), game);
  return bytes;
}

std::string encode_move(const LoggedMove& move) {
  std::string bytes;
  put_move(pbf_writer(bytes), move);
  return bytes;
}

}  // namespace qalaa
