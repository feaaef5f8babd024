# The site needs the WebAssembly toolchain, Node.js and `npm ci` in this folder. Without them it is left empty.
find_program(QALAA_NODE node)
file(GLOB bundler CONFIGURE_DEPENDS node_modules/esbuild/package.json)

set(site "${CMAKE_CURRENT_BINARY_DIR}/site")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/site_files.cc")
set(embedder "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
set(embed "${CMAKE_COMMAND}" -DFUNCTION=site_files "-DOUTPUT=${embedded}")

if(QALAA_WASM AND QALAA_NODE AND bundler)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS desk/* public/* recorder/* shared/* texts/* wasm/* "${PROJECT_SOURCE_DIR}/fixtures/spring-cup/*"
       "${PROJECT_SOURCE_DIR}/fixtures/disputes/*")
  add_custom_command(
    OUTPUT "${embedded}"
    COMMAND "${QALAA_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/build.js" "${QALAA_WASM}" "${QALAA_DESK_WASM}" "${site}"
    COMMAND "${CMAKE_COMMAND}" -E chdir "${site}" ${embed} -P "${embedder}"
    DEPENDS ${sources} build.js package-lock.json "${embedder}" qalaa_wasm "${QALAA_WASM}" "${QALAA_DESK_WASM}"
            "${PROJECT_SOURCE_DIR}/replay/views/texts/vocabulary.json"
    COMMENT "Bundling the site"
    VERBATIM)
else()
  message(STATUS "The pages are left out; docs/development.md says what they need")
  add_custom_command(OUTPUT "${embedded}" COMMAND ${embed} -DFILES= -P "${embedder}" DEPENDS "${embedder}" VERBATIM)
endif()

add_library(qalaa_site STATIC)
qalaa_generated_source(qalaa_site site_files "${embedded}")
target_link_libraries(qalaa_site PUBLIC qalaa_core)
# The header alone is shown, since this folder also holds node_modules.
configure_file(site.h "${PROJECT_BINARY_DIR}/include/qalaa_site/web/site.h" COPYONLY)
target_include_directories(qalaa_site PUBLIC "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include/qalaa_site>")
