cmake_minimum_required(VERSION 3.25)
project(qalaa VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Referee and replay recorder for the card game Haykal al-Hakim: The Castle")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
option(QALAA_TESTS "Build the tests and benchmarks, which need more packages" OFF)
option(QALAA_WERROR "Treat warnings as errors" OFF)
option(QALAA_UNITY "Compile each folder as one translation unit, which is several times quicker" ON)
set(QALAA_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(proto)
add_subdirectory(engine)
add_subdirectory(replay)
add_subdirectory(cli)
if(QALAA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
