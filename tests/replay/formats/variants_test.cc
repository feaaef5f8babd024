// Files as people really save and type them: none of this may change a game.
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

namespace qalaa::test {
namespace {

struct Variant {
  std::string name;
  std::string filter;  // A shell command.
};

std::ostream& operator<<(std::ostream& out, const Variant& variant) { return out << variant.name; }

void expect_same_games(const std::string& sample, const Variant& variant, bool must_change = true) {
  const std::string original = read_file(fixture(sample));
  const Ran changed = run_script(variant.filter, original);
  ASSERT_EQ(changed.status, 0) << changed.err;
  ASSERT_TRUE(changed.out != original || !must_change);
  const std::vector<Game> expected = games_in(original);
  const std::vector<Game> games = games_in(changed.out);
  ASSERT_EQ(games.size(), expected.size()) << sample;
  for (std::size_t index = 0; index < games.size(); ++index) {
    EXPECT_EQ(moves_of(games[index]), moves_of(expected[index])) << sample;
    EXPECT_EQ(games[index].result, expected[index].result) << sample;
    EXPECT_EQ(games[index].rules, expected[index].rules) << sample;
    for (const Colour colour : all_colours)
      EXPECT_EQ(games[index].seat(colour).hand, expected[index].seat(colour).hand) << sample;
  }
}

class Saved : public testing::TestWithParam<Variant> {};
class Typed : public testing::TestWithParam<Variant> {};
class Tabulated : public testing::TestWithParam<Variant> {};

TEST_P(Saved, ChangesNothing) {
  for (const std::string sample :
       {"cases/typed/cup.ar.csv", "cases/typed/cup.en.txt", "cases/typed/cup.jsonl", "findings/wrong-colour.txtpb"})
    expect_same_games(sample, GetParam(), sample.ends_with("csv"));
}
TEST_P(Typed, ChangesNothing) { expect_same_games("cases/typed/cup.ar.txt", GetParam()); }
TEST_P(Tabulated, ChangesNothing) { expect_same_games("cases/typed/cup.ar.csv", GetParam()); }

std::string variant_name(const testing::TestParamInfo<Variant>& info) { return info.param.name; }

INSTANTIATE_TEST_SUITE_P(
    As, Saved,
    testing::Values(Variant{"ByteOrderMark", R"(printf '\357\273\277'; cat)"},
                    Variant{"Utf16", "iconv -f UTF-8 -t UTF-16"},
                    Variant{"Utf16WithNoMark", "iconv -f UTF-8 -t UTF-16BE"},
                    Variant{"Windows1256", R"(sed '1s/^\xEF\xBB\xBF//' | iconv -f UTF-8 -t CP1256)"},
                    Variant{"Crlf", R"(sed 's/\r*$/\r/; $G')"}, Variant{"Cr", R"(tr -d '\r' | tr '\n' '\r')"},
                    Variant{"NoFinalNewline", R"sh(printf %s "$(cat)")sh"}, Variant{"EmptyLines", "sed G"},
                    Variant{"Gzip", "gzip"}, Variant{"Zstd", "zstd"}),
    variant_name);

INSTANTIATE_TEST_SUITE_P(
    As, Typed,
    testing::Values(Variant{"UpperCase", R"(sed 's/.*/\U&/')"},
                    Variant{"SpareSpaces", R"(sed 's/ /  /g; s/:/ :/; s/.*/\t& /')"},
                    Variant{"NoBreakSpaces", "sed 's/ /\u00a0/g'"}, Variant{"ZeroWidthSpaces", "sed 's/ا/ا\u200b/g'"},
                    Variant{"DirectionMarks", "sed 's/^/\u200f/; s/ /\u200e /g'"},
                    Variant{"LatinDigits", "sed 'y/٠١٢٣٤٥٦٧٨٩/0123456789/'"},
                    Variant{"PersianDigits", "sed 'y/٠١٢٣٤٥٦٧٨٩0123456789/۰۱۲۳۴۵۶۷۸۹۰۱۲۳۴۵۶۷۸۹/'"},
                    Variant{"Semicolons", "sed 's/[،,]/؛/g'"},
                    Variant{"NoArticle", R"(sed -E 's/(^| )ال(أ|قلعة|مقعد|لعبة|خانة|زرقاء|حمراء)/\1\2/g')"},
                    Variant{"BareAlef", "sed 'y/أإآ/ااا/'"}, Variant{"HehForTehMarbuta", "sed 's/ة/ه/g'"},
                    Variant{"YehForAlefMaksura", "sed 's/ى/ي/g'"}, Variant{"AlefMaksuraForYeh", R"(sed 's/ي\b/ى/g')"},
                    Variant{"PersianLetters", "sed 'y/كي/کی/'"}, Variant{"VowelMarks", "sed 's/م/مُّ/g'"},
                    Variant{"Tatweel", "sed 's/س/سـ/g'"}, Variant{"PresentationForms", "sed 's/لا/ﻻ/g; y/قعةأ/ﻗﻌﺔﺃ/'"},
                    Variant{"Title", "echo 'بطولة السلام ٢٠٢٦'; echo =====; cat"}),
    variant_name);

INSTANTIATE_TEST_SUITE_P(As, Tabulated,
                         testing::Values(Variant{"Semicolons", "tr , ';'"},
                                         Variant{"Tabs", R"(sed 's/, /، /g; s/,/\t/g')"},
                                         Variant{"SeparatorLine", "echo 'sep=|'; sed 's/, /، /g; s/,/|/g'"},
                                         Variant{"Title", "echo 'Spring Cup, 2026,,'; echo ',,,'; cat"},
                                         Variant{"TitleUnderTheHeader", "sed '1a Round one,,,'"},
                                         Variant{"Fenced", "echo '```csv'; cat; echo '```'"},
                                         Variant{"EmptyRows", "sed 'a,,,,'"},
                                         Variant{"Decimals", R"(sed -E 's/,([0-9]+),/,\1.0,/g')"}),
                         variant_name);

TEST(Compressed, ACutOrDamagedFileIsNoPass) {
  const std::string log = read_file(fixture("cases/binary/legal.pb"));
  for (const std::string tool : {"gzip", "zstd"}) {
    std::string packed = run({tool}, log).out;
    EXPECT_EQ(games_in(packed + packed).size(), 2 * games_in(log).size());
    EXPECT_THAT(ids_of(read_log(packed.substr(0, packed.size() - 2)).back().errors),
                testing::ElementsAre("compressed.cut"));
    packed[packed.size() - (tool == "gzip" ? 6 : 2)] ^= 1;
    EXPECT_THAT(ids_of(read_log(packed).back().errors), testing::ElementsAre("compressed.damaged"));
  }
}

}  // namespace
}  // namespace qalaa::test
