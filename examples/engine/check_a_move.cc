// Asks the engine what is wrong with a move, and how the game could still end.
#include <iostream>

#include "engine/codes.h"
#include "engine/outlook.h"

int main() {
  using qalaa::Colour;
  qalaa::Position position{qalaa::Rules{}};
  const qalaa::Card green_safw{Colour::Green, qalaa::Kind::SafwArm};
  const qalaa::Move attack{Colour::Blue, qalaa::Action::Attack, green_safw, Colour::Red};
  for (const qalaa::Fault fault : position.play(attack).faults) std::cout << code_of(fault) << '\n';

  const qalaa::Prospect red = qalaa::outlook_of(position).players[Colour::Red];
  std::cout << "red ends with " << red.min_score.value_or(0) << " to " << red.max_score.value_or(0) << '\n';
}
