# Every test runs without a display, and keeps its caches and settings inside the build folder.
set(GRIDLENS_TEST_CACHE ${PROJECT_BINARY_DIR}/test-home/cache CACHE PATH "Where the tests keep compiled kernels")
set(GRIDLENS_TEST_ENVIRONMENT
    QT_QPA_PLATFORM=offscreen
    LANGUAGE=en # whatever the system speaks
    QT_LOGGING_RULES=default.warning=false # the offscreen platform lists all that it cannot do
    QTEST_FUNCTION_TIMEOUT=1500000
    POCL_WORK_GROUP_SPECIALIZATION=0
    XDG_CACHE_HOME=${GRIDLENS_TEST_CACHE}
    XDG_CONFIG_HOME=${PROJECT_BINARY_DIR}/test-home/config)

add_subdirectory(bench)

if(NOT GRIDLENS_WITH_QT)
    return()
endif()

add_custom_target(sanitized-tests)

# Most of a suite's build time would go into the headers of Qt and of the standard library. Qt Test's own depend
# on which of Qt's modules a suite links, so they are left out.
file(CONFIGURE OUTPUT no_code.cpp CONTENT "int main() {}\n")
add_executable(test_headers ${CMAKE_CURRENT_BINARY_DIR}/no_code.cpp)
target_link_libraries(test_headers PRIVATE Qt6::Core)
target_compile_options(test_headers PRIVATE -O0)
target_precompile_headers(test_headers PRIVATE <QtCore> <algorithm> <filesystem> <functional> <future> <map>
    <random> <ranges> <set> <stop_token> <variant>)
set_target_properties(test_headers PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# gridlens_test(NAME [FULL] [SANITIZE address|thread ...] [SOURCES ...] [LAUNCHER COMMAND...] LIBRARIES ...) builds
# the Qt Test suite NAME.cpp.
# A FULL suite is left to `./dev test --full`. `./dev sanitize` runs a suite under the sanitizers that it
# names, and every quick suite of the engine under AddressSanitizer.
function(gridlens_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FULL" "" "SANITIZE;SOURCES;LAUNCHER;LIBRARIES")
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE Qt6::Test ${arg_LIBRARIES})
    # Suites spend their time in the libraries, and compile faster unoptimised.
    target_compile_options(${name} PRIVATE -O0)
    target_precompile_headers(${name} REUSE_FROM test_headers)
    add_test(NAME ${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${GRIDLENS_TEST_ENVIRONMENT}" TIMEOUT 1500)
    if(arg_FULL)
        set_tests_properties(${name} PROPERTIES LABELS full)
    elseif(GRIDLENS_SANITIZER IN_LIST arg_SANITIZE OR (GRIDLENS_SANITIZER STREQUAL address AND testing_engine))
        set_tests_properties(${name} PROPERTIES LABELS sanitized)
        add_dependencies(sanitized-tests ${name})
    endif()
endfunction()

set(engine_folders core operations kernels runtime analysis)
foreach(folder support ${engine_folders} io files parsers runner batch cli lessons session charts widgets gui docs bench/tests)
    set(testing_engine OFF)
    if(folder IN_LIST engine_folders)
        set(testing_engine ON)
    endif()
    add_subdirectory(${folder})
endforeach()
