# What `cmake --install` puts where, and the two packages that CPack makes of it.
set(parts gridlens gridlens-cli gridlens-record gridlens-runner gridlens-remote gridlens-charts gridlens-codecs)
if(TARGET gridlens-trace)
    list(APPEND parts gridlens-trace)
endif()
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    install(TARGETS ${parts} DESTINATION bin)
    return()
endif()

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(docs ${data}/doc/gridlens)
set(made ${CMAKE_CURRENT_BINARY_DIR})

# The programs look for their parts beside themselves, so bin/ has only links.
install(TARGETS ${parts} DESTINATION lib/gridlens)
foreach(program gridlens gridlens-cli gridlens-record)
    file(CREATE_LINK ../lib/gridlens/${program} ${made}/${program} SYMBOLIC)
    install(FILES ${made}/${program} DESTINATION bin)

    add_custom_command(OUTPUT ${program}.1.gz
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual/make_page.sh $<TARGET_FILE:${program}> ${program}.1.gz
        DEPENDS ${program} manual/make_page.sh manual/${program}.1.in
        COMMENT "Writing the manual page of ${program}")
    install(FILES ${made}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
foreach(program gridlens gridlens-cli)
    install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
add_custom_target(manual-pages ALL DEPENDS gridlens.1.gz gridlens-cli.1.gz gridlens-record.1.gz)

set(id org.gridlens.Gridlens)
install(FILES desktop/${id}.desktop DESTINATION ${data}/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES desktop/file-types.xml DESTINATION ${data}/mime/packages RENAME ${id}.xml)
install(FILES ../resources/icons/gridlens.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})
install(DIRECTORY ../resources/kernels ../resources/lessons ../resources/exercises DESTINATION ${docs}/examples)

set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PACKAGE_NAME gridlens)
set(CPACK_PACKAGE_FILE_NAME gridlens-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "Gridlens maintainers <maintainers@gridlens.invalid>"
    CACHE STRING "Who answers for the packages. Debian wants an address; the default is nobody's")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "interactive image filtering on an OpenCL device")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/finish.cmake)
set(CPACK_GRIDLENS_QT_PLUGINS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
set(CPACK_GRIDLENS_QT_TRANSLATIONS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Gridlens runs image filters on a GPU or a CPU, and shows the picture, the
device's time, and why the time is what it is. It has a window for teaching
and for comparing kernels, and a command line for servers and whole folders.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd, qt6-translations-l10n, fonts-wqy-microhei, oclgrind, openssh-client")
include(CPack)
