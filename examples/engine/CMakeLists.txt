# A project of its own that links the installed engine:
#   cmake -S . -B build && cmake --build build && build/check_a_move
cmake_minimum_required(VERSION 3.25)
project(check_a_move LANGUAGES CXX)

find_package(qalaa 1.0 REQUIRED)
add_executable(check_a_move check_a_move.cc)
target_link_libraries(check_a_move PRIVATE qalaa::engine)
