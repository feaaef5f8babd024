# What `cmake --install` and the Debian package carry.
include(CMakePackageConfigHelpers)

install(TARGETS qalaa)
install(FILES proto/game_log.proto proto/journal.proto DESTINATION ${CMAKE_INSTALL_DATADIR}/qalaa/proto)
install(DIRECTORY fixtures/tournament fixtures/design fixtures/disputes fixtures/editions fixtures/findings fixtures/spring-cup
        DESTINATION ${CMAKE_INSTALL_DATADIR}/qalaa/samples)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md README.ar.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The program describes itself as it is installed, so these cannot fall behind its flags.
function(qalaa_install_generated what language folder name)
  set(file "${PROJECT_BINARY_DIR}/generated/${what}-${language}")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/generated")
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:qalaa>\" generate ${what} --lang ${language}
                                ${ARGN} OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${file}" DESTINATION ${folder} RENAME ${name})
endfunction()
if(QALAA_WASM AND EXISTS "${PROJECT_SOURCE_DIR}/web/node_modules")
  set(desk "${PROJECT_BINARY_DIR}/qalaa.html")
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:qalaa>\" desk -o \"${desk}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${desk}" DESTINATION ${CMAKE_INSTALL_DATADIR}/qalaa)
endif()
qalaa_install_generated(man en ${CMAKE_INSTALL_MANDIR}/man1 qalaa.1.gz "COMMAND gzip -9n")
qalaa_install_generated(man ar ${CMAKE_INSTALL_MANDIR}/ar/man1 qalaa.1.gz "COMMAND gzip -9n")
qalaa_install_generated(bash en ${CMAKE_INSTALL_DATADIR}/bash-completion/completions qalaa)
qalaa_install_generated(zsh en ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions _qalaa)
qalaa_install_generated(fish en ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d qalaa.fish)

# The engine, for other projects: find_package(qalaa), and link qalaa::engine.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/qalaa)
set_target_properties(qalaa_engine PROPERTIES EXPORT_NAME engine)
install(TARGETS qalaa_engine EXPORT qalaa INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/qalaa)
install(DIRECTORY engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/qalaa FILES_MATCHING PATTERN "*.h")
install(EXPORT qalaa NAMESPACE qalaa:: FILE qalaaConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(qalaaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/qalaaConfigVersion.cmake" DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The qalaa developers")
set(CPACK_PACKAGE_DESCRIPTION "It records games, replays their logs through the rules, and says which\nmoves were illegal and why.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS minisign)
include(CPack)
