#include "engine/bots/styles.h"

#include <algorithm>

#include "engine/bots/forecast.h"

namespace qalaa {
namespace {

// What a style cares for besides winning: each is for one card's worth of points, in ten-thousandths of a win.
struct Temperament {
  int spite = 0;     // That a rival loses them.
  int goodwill = 0;  // That a rival who is behind gains them.
};

Temperament temperament_of(Bot style) { return {style == Bot::Aggressive ? 600 : 0, style == Bot::Generous ? 900 : 0}; }

// What a move is worth to the player's side, in ten-thousandths of a win.
class StyledAppraisal {
 public:
  StyledAppraisal(const View& view, Temperament temperament)
      : view_(view),
        me_(view.player()),
        side_(view.side_of(me_)),
        rivals_(view.seated() - side_),
        temperament_(temperament),
        forecast_(view),
        chance_(forecast_.chance_with({})) {}

  std::int64_t of(const Move& move) const {
    const Attack& attack = view_.attack();
    switch (move.action) {
      case Action::Develop:
      case Action::Gift: return giving(*move.castle) - keeping(*move.card);
      case Action::Attack: return attacking(*move.castle) - keeping(*move.card);
      case Action::Salam: return -keeping(*move.card) - 1;
      case Action::Defend: return -hit_by(attack.attacker, attack.castle);
      case Action::Truce:
        return developed(view_.truce_castle()) - hit_by(attack.attacker, attack.castle) -
               std::max<std::int64_t>(1, giving(move.card->colour) / 2);
      case Action::Accept: return developed(view_.truce_castle());
      case Action::Refuse: return hit_by(me_, attack.castle) - 1;
      case Action::Hit: return move.slot ? blind_hit(me_, attack.castle) : development_hit(me_, attack.castle);
      case Action::Pass: break;
    }
    return 0;
  }

  std::int64_t of_gains(const Forecast::Shift& shift) const {
    // Points count for a little even when they cannot change who wins.
    constexpr int own_points = 150;
    std::int64_t liking = 0;
    for (const Colour player : side_) liking += own_points * shift[player];
    for (const Colour rival : rivals_) {
      const bool is_behind =
          forecast_.expected(rival) + std::max<std::int64_t>(0, shift[rival]) < forecast_.expected(me_);
      liking += ((is_behind ? temperament_.goodwill : 0) - (own_points / 3)) * shift[rival];
      liking -= temperament_.spite * std::min<std::int64_t>(0, shift[rival]);
    }
    return forecast_.chance_with(shift) - chance_ + (liking / forecast_.card_worth());
  }

 private:
  // That the castle's score changes by `change`, while `earner` earns some points.
  std::int64_t worth(Colour castle, std::int64_t change, Colour earner, int earned) const {
    Forecast::Shift shift;
    shift[castle] = change;
    shift[earner] += std::int64_t{100} * earned;
    return of_gains(shift);
  }

  std::int64_t developed(Colour castle, int earned = 0) const {
    return worth(castle, std::int64_t{100} * development_points(view_, castle), me_, earned);
  }

  // Nothing, for a gift that the rules bar.
  std::int64_t giving(Colour castle) const {
    if (castle == me_) return developed(me_);
    return view_.rules().has(Option::NoGifts) ? 0 : developed(castle, view_.rules().points.gift);
  }

  std::int64_t blind_hit(Colour attacker, Colour castle) const {
    const Remains remains = view_.remains(castle);
    std::int64_t total = 0;
    for (const Kind kind : every_castle_kind) {
      if (remains[kind] > 0)
        total += remains[kind] * worth(castle, -forecast_.loss(castle, kind), attacker, view_.rules().points.hit);
    }
    return total / std::max(1, remains.size());
  }

  std::int64_t development_hit(Colour attacker, Colour castle) const {
    return worth(castle, std::int64_t{-100} * development_points(view_, castle), attacker, view_.rules().points.hit);
  }

  // We would take the card that suits us best, and a rival the one that suits us least.
  std::int64_t hit_by(Colour attacker, Colour castle) const {
    const std::int64_t blind = blind_hit(attacker, castle);
    if (!view_.rules().has(Option::DevelopmentsCanBeHit) || view_.developments(castle) == 0) return blind;
    const std::int64_t aimed = development_hit(attacker, castle);
    return side_.contains(attacker) ? std::max(blind, aimed) : std::min(blind, aimed);
  }

  std::int64_t attacking(Colour castle) const {
    const ColourSet protectors =
        view_.rules().has(Option::ProtectOwnCastleOnly) ? ColourSet{castle} : view_.side_of(castle);
    const Colour paid = view_.rules().has(Option::TruceToAttackedCastle) ? castle : me_;
    const int defended = std::min(100, forecast_.likely_held(protectors, {castle, Kind::KasrArm}));
    const int offered = std::min(100, forecast_.likely_held(protectors, {paid, Kind::NaqshArm}));
    const std::int64_t hit = hit_by(me_, castle);
    const std::int64_t bought_off = offered == 0 ? hit : std::max(hit, developed(paid));
    return (hit + ((bought_off - hit) * offered / 100)) * (100 - defended) / 100;
  }

  // What a card is likely to do if it stays in the hand.
  std::int64_t keeping(Card card) const {
    if (view_.cards_held(me_) == 1) return 0;
    if (card.kind == Kind::SafwArm) {
      if (card.colour == me_ && !view_.rules().has(Option::SelfAttack)) return 0;
      return std::max<std::int64_t>(0, hit_by(me_, card.colour));
    }
    if (card.kind == Kind::KasrArm) return std::max<std::int64_t>(0, averted(card.colour, view_.seated(), 0));
    const bool to_victim = view_.rules().has(Option::TruceToAttackedCastle);
    const ColourSet attackers = to_victim ? view_.seated() : ColourSet{card.colour};
    const std::int64_t as_truce = averted(to_victim ? card.colour : me_, attackers, developed(card.colour));
    // A development is sure, so it need not wait.
    return std::max<std::int64_t>({0, giving(card.colour) * 4 / 5, as_truce});
  }

  // What it is worth to be able to stop those players' attacks on a castle, with `instead` for the hit.
  std::int64_t averted(Colour castle, ColourSet attackers, std::int64_t instead) const {
    if (castle != me_ && view_.rules().has(Option::ProtectOwnCastleOnly)) return 0;
    const ColourSet enemies = attackers - view_.side_of(castle) - ColourSet{me_};
    const int threat = std::min(100, forecast_.likely_held(enemies, {castle, Kind::SafwArm}));
    return threat == 0 ? 0 : (instead - hit_by(enemies.front(), castle)) * threat / 100;
  }

  const View& view_;
  Colour me_;
  ColourSet side_;
  ColourSet rivals_;
  Temperament temperament_;
  Forecast forecast_;
  std::int64_t chance_;
};

}  // namespace

Worths styled_worths(Bot style, const View& view, const Choice& choice) {
  return worths_by(StyledAppraisal(view, temperament_of(style)), view, choice);
}

}  // namespace qalaa
