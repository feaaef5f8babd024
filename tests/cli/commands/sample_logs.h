#pragma once

namespace qalaa::test {

inline constexpr const char* legal_log = "fixtures/tournament/round1-table1.txt";
inline constexpr const char* illegal_log = "fixtures/findings/wrong-colour.txtpb";
inline constexpr const char* unfinished_log = "fixtures/disputes/abandoned.txt";

}  // namespace qalaa::test
