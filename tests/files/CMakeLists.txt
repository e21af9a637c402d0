# These suites write inputs and read outputs with other people's programs: exiftool, tifffile, Pillow, NumPy and the
# codecs' own tools. The system's Python is the one that has the packages of packaging/packages.txt.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)
foreach(suite photo_test stack_test loss_test new_formats_test)
    add_test(NAME files_${suite} COMMAND ${SYSTEM_PYTHON} -B -m unittest ${suite}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(files_${suite} PROPERTIES
        ENVIRONMENT "${GRIDLENS_TEST_ENVIRONMENT};GRIDLENS_CLI=$<TARGET_FILE:gridlens-cli>")
endforeach()
