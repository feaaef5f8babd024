find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CLI_LIBRARIES REQUIRED IMPORTED_TARGET libedit libmicrohttpd libsodium libutf8proc qrcodegencpp xlsxwriter)

# A file NAME_command.cc defines NAME_command(), and that is all it takes to add a command.
file(GLOB_RECURSE command_files CONFIGURE_DEPENDS *_command.cc)
foreach(file IN LISTS command_files)
  string(REGEX REPLACE ".*/|_command.cc" "" name "${file}")
  string(APPEND DECLARATIONS "void ${name}_command(Command& command);\n")
  string(APPEND ADDITIONS "  ${name}_command(commands.emplace_back(\"${name}\"));\n")
endforeach()
configure_file(framework/all_commands.cc.in all_commands.cc @ONLY)

add_library(qalaa_cli STATIC "${CMAKE_CURRENT_BINARY_DIR}/all_commands.cc")
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
list(FILTER folders EXCLUDE REGEX "\\.")
foreach(folder IN LISTS folders)
  qalaa_sources(qalaa_cli ${folder})
endforeach()
# The last layer is two units, so that two cores share it.
file(GLOB_RECURSE analysing CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" commands/design/*.cc commands/dispute/*.cc
  commands/logs/*.cc render/*.cc)
set_source_files_properties(${analysing} PROPERTIES UNITY_GROUP analysing)
qalaa_expose_headers(qalaa_cli)
qalaa_embed(qalaa_cli cli_files *.json *.css *.txt.in "${PROJECT_SOURCE_DIR}/fixtures/findings/*.txtpb"
  "${PROJECT_SOURCE_DIR}/web/shared/colours.css" ${QALAA_TEXTS})
target_link_libraries(qalaa_cli
  PUBLIC qalaa_host qalaa_site
  PRIVATE CLI11::CLI11 PkgConfig::CLI_LIBRARIES)
qalaa_use_precompiled(qalaa_headers qalaa_cli)
qalaa_optimise(-O1 qalaa_cli)

add_executable(qalaa ${QALAA_LINK_FIRST} main.cc)
qalaa_warnings(qalaa)
target_link_libraries(qalaa PRIVATE qalaa_cli)
