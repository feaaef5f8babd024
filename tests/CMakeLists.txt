find_package(GTest REQUIRED)
find_package(Protobuf REQUIRED)

find_package(rapidcheck REQUIRED)
find_package(ZLIB REQUIRED)

add_library(qalaa_test_support OBJECT)
qalaa_sources(qalaa_test_support support)
qalaa_expose_headers(qalaa_test_support)
target_compile_options(qalaa_test_support PRIVATE -O0)
set(QALAA_PROGRAM "${PROJECT_BINARY_DIR}/qalaa")
configure_file(support/paths.cc.in paths.cc @ONLY)
target_sources(qalaa_test_support PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/paths.cc")
target_link_libraries(qalaa_test_support
  PUBLIC qalaa_host qalaa_proto GTest::gmock rapidcheck
  PRIVATE ZLIB::ZLIB)

qalaa_precompiled(qalaa_test_headers LIBRARIES qalaa_views GTest::gmock rapidcheck
  HEADERS <filesystem> <gmock/gmock.h> <rapidcheck.h> <rapidcheck/gtest.h>)
target_compile_options(qalaa_test_headers PRIVATE -O0)
qalaa_use_precompiled(qalaa_test_headers qalaa_test_support)

# One program for each folder of tests, such as tests/replay/journal, so that each can be built alone.
add_custom_target(tests)
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cc)
list(TRANSFORM test_files REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
include(GoogleTest)
foreach(folder IN LISTS folders)
  string(MAKE_C_IDENTIFIER "test/${folder}" target)
  add_executable(${target} ${QALAA_LINK_FIRST})
  qalaa_sources(${target} ${folder})
  target_link_libraries(${target} PRIVATE qalaa_test_support GTest::gmock_main)
  if(folder MATCHES "^cli/")
    target_link_libraries(${target} PRIVATE qalaa_cli)
    add_dependencies(${target} qalaa)
  endif()
  # The time goes on compiling tests, not on running their own code.
  target_compile_options(${target} PRIVATE -O0)
  target_link_options(${target} PRIVATE -fno-lto)
  qalaa_use_precompiled(qalaa_test_headers ${target})
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${folder})
  add_dependencies(tests ${target})
endforeach()

# The pages, in real browsers, and the WebAssembly build.
if(QALAA_WASM AND QALAA_NODE)
  file(GLOB web_tests CONFIGURE_DEPENDS web/*.test.js)
  foreach(file IN LISTS web_tests)
    get_filename_component(name "${file}" NAME_WE)
    add_test(NAME Web.${name} COMMAND "${QALAA_NODE}" "${file}")
    set_tests_properties(Web.${name} PROPERTIES LABELS web COST 100 ENVIRONMENT "QALAA=${QALAA_PROGRAM}")
  endforeach()
  add_test(NAME Web.unit COMMAND npm run --silent unit WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/web")
  set_tests_properties(Web.unit PROPERTIES LABELS web ENVIRONMENT "QALAA=${QALAA_PROGRAM}")
elseif(QALAA_WEB)
  # It fails. Only -DQALAA_WEB=OFF leaves the pages untested.
  add_test(NAME Web.NeedsTheWebAssemblyToolchainAndNode COMMAND "${CMAKE_COMMAND}" -E false)
endif()

# Linked with the unoptimised test kit, the baseline would get its slow copies of libprotobuf's inline functions.
add_executable(qalaa_parse_only EXCLUDE_FROM_ALL)
qalaa_sources(qalaa_parse_only parse_only)
target_link_libraries(qalaa_parse_only PRIVATE qalaa_proto)

add_executable(qalaa_bench EXCLUDE_FROM_ALL)
qalaa_sources(qalaa_bench bench)
target_link_libraries(qalaa_bench PRIVATE qalaa_test_support)
add_dependencies(qalaa_bench qalaa qalaa_parse_only)

add_executable(qalaa_fuzz EXCLUDE_FROM_ALL)
qalaa_sources(qalaa_fuzz fuzz)
target_link_libraries(qalaa_fuzz PRIVATE qalaa_test_support qalaa_cli)
target_link_options(qalaa_fuzz PRIVATE -fsanitize=fuzzer)
