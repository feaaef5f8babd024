find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(REPLAY_LIBRARIES REQUIRED IMPORTED_TARGET expat libsodium libutf8proc libzip libzstd zlib)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/varint.hpp REQUIRED)

add_library(qalaa_replay STATIC)
qalaa_sources(qalaa_replay .)
set_source_files_properties(verifier/judge.cc PROPERTIES COMPILE_OPTIONS "${QALAA_LINK_TIME_INLINING}")
qalaa_expose_headers(qalaa_replay)
qalaa_embed(qalaa_replay replay_files *.json)
target_include_directories(qalaa_replay SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
target_link_libraries(qalaa_replay
  PUBLIC qalaa_engine Threads::Threads
  PRIVATE qalaa_proto fmt::fmt nlohmann_json::nlohmann_json PkgConfig::REPLAY_LIBRARIES "${CSV_LIBRARY}")
