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
# The WebAssembly build holds them to that.
qalaa_header_library(qalaa_expected tl/expected.hpp)
qalaa_header_library(qalaa_utf8 utf8/unchecked.h)
qalaa_header_library(qalaa_json nlohmann/json.hpp)
qalaa_header_library(qalaa_toml toml++/toml.h)
target_compile_definitions(qalaa_toml INTERFACE TOML_EXCEPTIONS=0 TOML_ENABLE_FORMATTERS=0)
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

qalaa_layer(qalaa_formats formats)
# The largest layer is two units, so that two cores share it.
file(GLOB untold CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" formats/*.cc formats/json/*.cc formats/journal/*.cc
  formats/protobuf/*.cc formats/spreadsheet/*.cc formats/workbook/*.cc)
set_source_files_properties(${untold} PROPERTIES UNITY_GROUP files)
qalaa_embed(qalaa_formats vocabulary_files formats/sheet/*.json formats/prose/*.json formats/chat/*.json)
target_link_libraries(qalaa_formats PUBLIC qalaa_session)

qalaa_layer(qalaa_tournament tournament)
qalaa_embed(qalaa_tournament paper_files tournament/shown/paper.css)
target_link_libraries(qalaa_tournament PUBLIC qalaa_formats PRIVATE qalaa_toml)

qalaa_layer(qalaa_analysis analysis)
target_link_libraries(qalaa_analysis PUBLIC qalaa_tournament)

qalaa_layer(qalaa_service service)
include("${PROJECT_SOURCE_DIR}/web/report/Report.cmake")
qalaa_embed_report(qalaa_service)
target_link_libraries(qalaa_service PUBLIC qalaa_analysis)

qalaa_precompiled(qalaa_headers LIBRARIES fmt::fmt qalaa_json qalaa_expected)
qalaa_use_precompiled(qalaa_headers qalaa_session qalaa_tournament qalaa_analysis qalaa_service)
qalaa_optimise(-O2 qalaa_views qalaa_session qalaa_tournament)
qalaa_optimise(-O1 qalaa_analysis qalaa_service)
# The tests spend their time in these layers, so they repay their optimising. The precompiled headers are not optimised.
if(QALAA_SANITIZE MATCHES address)
  foreach(target qalaa_engine qalaa_core qalaa_verifier qalaa_views qalaa_formats)
    target_compile_options(${target} PRIVATE -O1)
  endforeach()
  # The linker keeps the first copy of a template, which should be an optimised one.
  set(QALAA_LINK_FIRST $<TARGET_OBJECTS:qalaa_views> $<TARGET_OBJECTS:qalaa_formats> PARENT_SCOPE)
else()
  qalaa_use_precompiled(qalaa_headers qalaa_views qalaa_formats)
endif()

if(WASI)
  # The desk reads games by the thousand. All else is made small.
  target_compile_options(qalaa_formats PRIVATE -Os)
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CODEC_LIBRARIES REQUIRED IMPORTED_TARGET expat libsodium libutf8proc libzip libzstd zlib)

qalaa_layer(qalaa_host host)
target_link_libraries(qalaa_host PUBLIC qalaa_service Threads::Threads PRIVATE qalaa_proto PkgConfig::CODEC_LIBRARIES)
qalaa_use_precompiled(qalaa_headers qalaa_host)
# The host defines what formats/codecs.h declares.
target_link_libraries(qalaa_formats INTERFACE $<LINK_ONLY:qalaa_host>)
