# Only configured by the WebAssembly build; see cmake/WebAssembly.cmake.
add_executable(referee referee.cc)
qalaa_warnings(referee)
target_link_libraries(referee PRIVATE qalaa_session)
target_link_options(referee PRIVATE -mexec-model=reactor -Wl,--strip-all -Wl,-z,stack-size=1048576)
set_target_properties(referee PROPERTIES SUFFIX .wasm)
