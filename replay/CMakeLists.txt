# The layers of docs/architecture.md. Each sees only the headers of those that it links.

# qalaa_layer(TARGET FOLDER...)
function(qalaa_layer target)
  add_library(${target} STATIC)
  foreach(folder IN LISTS ARGN)
    qalaa_sources(${target} ${folder})
  endforeach()
  qalaa_expose_headers(${target} ${ARGN})
endfunction()

# The portable layers have no files, threads or exceptions, and use only libraries that are all headers.
qalaa_header_library(qalaa_expected tl/expected.hpp)
qalaa_header_library(qalaa_utf8 utf8/unchecked.h)
qalaa_header_library(qalaa_json nlohmann/json.hpp)
if(WASI)
  qalaa_header_library(qalaa_fmt fmt/format.h)
  target_compile_definitions(qalaa_fmt INTERFACE FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=44")
  add_library(fmt::fmt ALIAS qalaa_fmt)
else()
  find_package(fmt REQUIRED)
endif()

qalaa_layer(qalaa_core core)
target_link_libraries(qalaa_core PUBLIC qalaa_engine qalaa_expected PRIVATE qalaa_utf8)

qalaa_layer(qalaa_verifier verifier)
target_link_libraries(qalaa_verifier PUBLIC qalaa_core)
set_source_files_properties(verifier/judge.cc PROPERTIES COMPILE_OPTIONS "${QALAA_LINK_TIME_INLINING}")

qalaa_layer(qalaa_views views)
qalaa_embed(qalaa_views view_files views/texts/*.json)
target_link_libraries(qalaa_views PUBLIC qalaa_verifier qalaa_json fmt::fmt)

qalaa_layer(qalaa_session session)
target_link_libraries(qalaa_session PUBLIC qalaa_views)

if(WASI)
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(FORMAT_LIBRARIES REQUIRED IMPORTED_TARGET expat libutf8proc libzip libzstd uchardet zlib)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
qalaa_header_library(qalaa_toml toml++/toml.h)
target_compile_definitions(qalaa_toml INTERFACE TOML_EXCEPTIONS=0 TOML_ENABLE_FORMATTERS=0)
find_path(PROTOZERO_INCLUDE_DIR protozero/varint.hpp REQUIRED)

qalaa_layer(qalaa_replay formats analysis tournament service host)
qalaa_embed(qalaa_replay vocabulary_files formats/sheet/*.json formats/prose/*.json formats/chat/*.json)
qalaa_embed(qalaa_replay paper_files tournament/shown/paper.css)
include("${PROJECT_SOURCE_DIR}/web/report/Report.cmake")
qalaa_embed_report(qalaa_replay)
target_include_directories(qalaa_replay SYSTEM PUBLIC "${PROTOZERO_INCLUDE_DIR}")
target_link_libraries(qalaa_replay
  PUBLIC qalaa_session Threads::Threads
  PRIVATE qalaa_proto PkgConfig::FORMAT_LIBRARIES PkgConfig::SODIUM qalaa_toml)
