# Gives the target report_files(): the report's script and styles. Without esbuild it has only the plain page's style.
function(qalaa_embed_report target)
  set(web "${PROJECT_SOURCE_DIR}/web")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/report_files")
  set(embedder "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  file(GLOB bundler CONFIGURE_DEPENDS "${web}/node_modules/.bin/esbuild")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${web}/report/*" "${web}/shared/*" "${web}/texts/table.json"
       "${web}/texts/results.json" "${PROJECT_SOURCE_DIR}/replay/views/texts/vocabulary.json")
  if(bundler)
    set(bundle
      COMMAND "${bundler}" "${web}/report/report.tsx" --bundle --minify --charset=utf8 --target=es2022,safari16
              --log-level=warning --outdir=.
      COMMAND "${CMAKE_COMMAND}" -E copy "${web}/node_modules/preact/LICENSE" .)
  endif()
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(
    OUTPUT "${folder}.cc"
    ${bundle}
    COMMAND "${CMAKE_COMMAND}" -E copy "${web}/report/plain.css" .
    COMMAND "${CMAKE_COMMAND}" -DFUNCTION=report_files "-DOUTPUT=${folder}.cc" -P "${embedder}"
    WORKING_DIRECTORY "${folder}"
    DEPENDS ${sources} "${embedder}"
    COMMENT "Bundling the report"
    VERBATIM)
  qalaa_generated_source(${target} report_files "${folder}.cc")
endfunction()
