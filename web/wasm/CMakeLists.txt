# Only configured by the WebAssembly build; see cmake/WebAssembly.cmake.
add_executable(referee referee.cc)
target_link_libraries(referee PRIVATE qalaa_session)

add_executable(desk desk.cc codecs.cc)
qalaa_embed(desk desk_texts ${QALAA_TEXTS})
target_link_libraries(desk PRIVATE qalaa_service)

foreach(program referee desk)
  target_sources(${program} PRIVATE stack_guard.cc)
  qalaa_warnings(${program})
  target_link_options(${program} PRIVATE -mexec-model=reactor -Wl,--strip-all -Wl,--stack-first -Wl,-z,stack-size=1048576)
  set_target_properties(${program} PROPERTIES SUFFIX .wasm)
endforeach()
