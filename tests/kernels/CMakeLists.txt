gridlens_test(matrix_test LIBRARIES gridlens_test_support)

if(GRIDLENS_SANITIZER) # it sees the host's code alone, which differs little between formats
    set_property(TEST matrix_test APPEND PROPERTY ENVIRONMENT GRIDLENS_COVERING_SUBSET=1)
endif()

# The covering subset on larger sizes, with PoCL compiling for each work-group size as it does for users.
add_test(NAME matrix_test_full COMMAND matrix_test)
set(specialising ${GRIDLENS_TEST_ENVIRONMENT})
list(FILTER specialising EXCLUDE REGEX POCL_WORK_GROUP_SPECIALIZATION)
set_tests_properties(matrix_test_full PROPERTIES
    ENVIRONMENT "${specialising};GRIDLENS_FULL_MATRIX=1;GRIDLENS_COVERING_SUBSET=1" LABELS full TIMEOUT 2400 COST 900)

add_test(NAME oclgrind COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/oclgrind.sh $<TARGET_FILE:matrix_test>)
set_tests_properties(oclgrind PROPERTIES ENVIRONMENT "${GRIDLENS_TEST_ENVIRONMENT}" LABELS full TIMEOUT 2400 COST 800)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_test(NAME intel COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/intel.sh
        ${PROJECT_BINARY_DIR}/intel $<TARGET_FILE:matrix_test> $<TARGET_FILE:gridlens-cli>)
    set_tests_properties(intel PROPERTIES ENVIRONMENT "${GRIDLENS_TEST_ENVIRONMENT}" LABELS full TIMEOUT 2400 COST 700)
endif()

add_subdirectory(accesses)
