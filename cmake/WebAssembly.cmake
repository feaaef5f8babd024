# Builds this project again for WebAssembly, where the toolchain is installed. QALAA_WASM is then the referee's path.
option(QALAA_WEB "Build the pages, if their toolchain is installed" ON)
find_program(WASM_COMPILER clang++-19)
find_program(WASM_LINKER wasm-ld-19)
find_file(WASM_CXX_LIBRARY libc++.a PATHS /usr/lib/wasm32-wasi /usr/lib/llvm-19/lib/wasm32-wasi NO_DEFAULT_PATH)
if(NOT (QALAA_WEB AND WASM_COMPILER AND WASM_LINKER AND WASM_CXX_LIBRARY))
  return()
endif()

include(ExternalProject)
set(QALAA_DESK_WASM "" CACHE FILEPATH "A desk.wasm that is already built, which spares a long build while working on the pages")
set(programs referee)
if(NOT QALAA_DESK_WASM)
  set(QALAA_DESK_WASM "${PROJECT_BINARY_DIR}/wasm/desk.wasm")
  list(APPEND programs desk)
endif()
list(TRANSFORM programs REPLACE ".+" "${PROJECT_BINARY_DIR}/wasm/\\0.wasm" OUTPUT_VARIABLE products)
set(QALAA_WASM "${PROJECT_BINARY_DIR}/wasm/referee.wasm")
ExternalProject_Add(qalaa_wasm
  SOURCE_DIR "${PROJECT_SOURCE_DIR}"
  BINARY_DIR "${PROJECT_BINARY_DIR}/wasm"
  CMAKE_ARGS --log-level=WARNING "-DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/WasiToolchain.cmake"
             "-DCMAKE_CXX_COMPILER=${WASM_COMPILER}" -DCMAKE_BUILD_TYPE=MinSizeRel "-DQALAA_WERROR=${QALAA_WERROR}"
             "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
  BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target ${programs}
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS ${products}
  EXCLUDE_FROM_ALL ON
  INSTALL_COMMAND "")
