# What every target of the project has in common.

if(QALAA_SANITIZE)
  add_compile_options(-fsanitize=${QALAA_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${QALAA_SANITIZE})
endif()

# Without it, copying and clearing are loops over single words.
if(WASI)
  add_compile_options(-mbulk-memory)
endif()

# GCC clears each small Result with `rep stos`, which is slow to start, and a line of a score sheet makes several.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options(-mmemset-strategy=libcall:-1:noalign)
endif()

function(qalaa_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wcast-qual
    $<$<BOOL:${QALAA_WERROR}>:-Werror>
    # GCC 12 warns falsely about std::string's own code (GCC bug 105329), and about std::optional's (80635).
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-stringop-overflow;-Wno-stringop-overread;-Wno-array-bounds;-Wno-maybe-uninitialized>"
    # Clang blames std::stable_sort's caller for a deprecated call inside libstdc++ 12.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# Lets GCC inline the engine into the verifier's loop as it links. The objects keep their machine code too, so
# the installed library serves any compiler. On a game's moves, branches are guessed better than a table's jump.
set(QALAA_LINK_TIME_INLINING "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-flto=auto;-ffat-lto-objects;-fno-jump-tables>")

# Gives the target every .cc file under `folder`. They are compiled as one unit, which makes each library's templates once.
function(qalaa_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cc")
  target_sources(${target} PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${QALAA_UNITY} UNITY_BUILD_MODE GROUP)
  qalaa_warnings(${target})
endfunction()

# qalaa_precompiled(HOLDER LIBRARIES… HEADERS…) compiles the libraries' headers once, for qalaa_use_precompiled.
function(qalaa_precompiled holder)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "LIBRARIES;HEADERS")
  file(CONFIGURE OUTPUT "${holder}.cc" CONTENT "")
  add_library(${holder} OBJECT EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/${holder}.cc")
  target_link_libraries(${holder} PRIVATE ${given_LIBRARIES})
  if(NOT WASI)
    qalaa_warnings(${holder})
  endif()
  target_precompile_headers(${holder} PRIVATE
    <algorithm> <deque> <functional> <map> <memory> <ranges> <set> <span> <unordered_map> <variant>
    <fmt/format.h> <nlohmann/json.hpp> <tl/expected.hpp> ${given_HEADERS})
endfunction()

# A compiler cache does this job already, and works badly with precompiled headers.
function(qalaa_use_precompiled holder)
  foreach(target IN LISTS ARGN)
    if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
      target_precompile_headers(${target} REUSE_FROM ${holder})
    endif()
  endforeach()
endfunction()

# For code that is not on the path of every game, where the highest level costs minutes to build and gains nothing.
function(qalaa_optimise level)
  foreach(target IN LISTS ARGN)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-O3")
      target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
    endif()
  endforeach()
endfunction()

# With a target of its own, the source does not wait for the libraries that `target` links, and so nor does `target`.
function(qalaa_generated_source target name source)
  add_custom_target(${name} DEPENDS "${source}")
  add_dependencies(${target} ${name})
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -w)
endfunction()

# Builds text files into the target, as `std::span<const EmbeddedFile> function_name()`.
# Each is named by its path from the top of the project.
function(qalaa_embed target function_name)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${ARGN})
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function_name}.cc")
  list(TRANSFORM files PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function_name}" "-DFILES=${files}" "-DOUTPUT=${output}" -P cmake/Embed.cmake
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    DEPENDS ${paths} "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake"
    VERBATIM)
  qalaa_generated_source(${target} ${function_name} "${output}")
endfunction()

# Lets the target and those that link it include this folder, or only the sub-folders given, by their paths from the
# top of the project. The include path holds links to those alone, so an include of another layer fails to compile.
function(qalaa_expose_headers target)
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  set(folders "${CMAKE_CURRENT_SOURCE_DIR}")
  if(ARGN)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE folders)
  endif()
  foreach(folder IN LISTS folders)
    file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${folder}")
    get_filename_component(parent "${root}/${name}" DIRECTORY)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${folder}" "${root}/${name}" SYMBOLIC)
  endforeach()
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${root}>")
endfunction()

# A library that is all headers, found by one of them. WebAssembly is shown its folder alone, since the C library
# that stands beside it is the host's.
function(qalaa_header_library target header)
  find_path(${target}_FOLDER "${header}" PATHS /usr/include PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(root "${${target}_FOLDER}")
  if(WASI)
    get_filename_component(name "${header}" DIRECTORY)
    set(root "${PROJECT_BINARY_DIR}/include/${target}")
    file(MAKE_DIRECTORY "${root}")
    file(CREATE_LINK "${${target}_FOLDER}/${name}" "${root}/${name}" SYMBOLIC)
  endif()
  add_library(${target} INTERFACE)
  target_include_directories(${target} SYSTEM INTERFACE "${root}")
endfunction()
