#include "replay/formats/journal/fingerprint.h"

#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

TEST(Fingerprint, IsTheDigestOfItsCanonicalText) {
  const Game game = sheet(
      "rules: must_defend, base_points=7\nred: دانة\nblue: Amal\ngreen:\nyellow: Badr\nhand red: blue safw, ?\n"
      "red attack blue\nred hit naqsh slot 2\nresult: red 13, blue 11");
  const std::string text =
      "qalaa fingerprint 1\nseat 3 8:دانة hand 16 0 castle\nseat 1 4:Amal hand castle\nseat 4 0: hand castle\nseat 2 "
      "4:Badr hand castle\n"
      "rule must_defend 1\nrule base_points 7\nmove 3 1 0 1 0\nmove 3 6 12 0 2\nresult 1 11\nresult 3 13\n";
  EXPECT_EQ(canonical_text(game), text);
  EXPECT_EQ(fingerprint(game), "2CT8W-X5H4N-BHN4C-ESAR1");
  EXPECT_EQ(fingerprint({}), "RS35K-6RXS7-H6K0Z-55CHR");
  // The same by another BLAKE2b.
  const std::string hex = run({"b2sum", "--length=160"}, text).out;
  std::string letters;
  for (std::size_t byte = 0; byte < 20; ++byte)
    letters.append(byte > 0 && byte % 5 == 0 ? "-" : "")
        .push_back("0123456789ABCDEFGHJKMNPQRSTVWXYZ"[std::stoi(hex.substr(2 * byte, 2), nullptr, 16) % 32]);
  EXPECT_EQ(fingerprint(game), letters);
}

RC_GTEST_PROP(Fingerprint, CoversWhatWasPlayedAndNothingElse, ()) {
  Game game = any_game();
  game.moves.push_back({any_move()});
  Game other = game;
  other.id += "x";
  other.tags["x"] = other.moves.back().note = other.round = "x";
  other.moves.back().unix_millis = 5;
  RC_ASSERT(fingerprint(other) == fingerprint(game));
  other.moves.back().move = any_move();
  RC_ASSERT((fingerprint(other) == fingerprint(game)) == (other.moves.back().move == game.moves.back().move));
}

}  // namespace
}  // namespace qalaa::test
