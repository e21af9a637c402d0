# Every test runs without a display, and keeps its caches and settings inside the build folder.
set(GRIDLENS_TEST_ENVIRONMENT
    QT_QPA_PLATFORM=offscreen
    QT_LOGGING_RULES=default.warning=false # the offscreen platform lists all that it cannot do
    QTEST_FUNCTION_TIMEOUT=1500000
    POCL_WORK_GROUP_SPECIALIZATION=0
    XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-home/cache
    XDG_CONFIG_HOME=${PROJECT_BINARY_DIR}/test-home/config)

add_subdirectory(bench)

if(NOT GRIDLENS_WITH_QT)
    return()
endif()

# gridlens_test(NAME [FULL] [SOURCES ...] LIBRARIES ...) builds the Qt Test suite NAME.cpp.
# A FULL suite is left to `./dev test --full`.
function(gridlens_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FULL" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    # Suites spend their time in the libraries, and compile faster unoptimised.
    target_compile_options(${name} PRIVATE -O0)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${GRIDLENS_TEST_ENVIRONMENT}" TIMEOUT 1500)
    if(arg_FULL)
        set_tests_properties(${name} PROPERTIES LABELS full)
    endif()
endfunction()

foreach(folder support core operations kernels runtime analysis io cli widgets gui bench/tests)
    add_subdirectory(${folder})
endforeach()
