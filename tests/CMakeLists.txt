# Every test runs without a display, and keeps its caches and settings inside the build folder.
set(GRIDLENS_TEST_CACHE ${PROJECT_BINARY_DIR}/test-home/cache CACHE PATH "Where the tests keep compiled kernels")
set(environment
    QT_QPA_PLATFORM=offscreen
    LANGUAGE=en # whatever the system speaks
    QT_LOGGING_RULES=default.warning=false # the offscreen platform lists all that it cannot do
    QTEST_FUNCTION_TIMEOUT=1500000
    POCL_WORK_GROUP_SPECIALIZATION=0
    HWLOC_PLUGINS_PATH=/dev/null # as prepareEnvironmentForPocl() does for the programs
    XDG_CACHE_HOME=${GRIDLENS_TEST_CACHE}
    XDG_CONFIG_HOME=${PROJECT_BINARY_DIR}/test-home/config)

# gridlens_test(NAME COMMAND... [FULL] [ENVIRONMENT ...]) adds a test. A FULL one is left to `./dev test --full`.
function(gridlens_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FULL" "" "ENVIRONMENT")
    add_test(NAME ${name} COMMAND ${arg_UNPARSED_ARGUMENTS})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment};${arg_ENVIRONMENT}" TIMEOUT 1500)
    if(arg_FULL)
        set_tests_properties(${name} PROPERTIES LABELS full)
    endif()
endfunction()

add_subdirectory(bench)
if(NOT GRIDLENS_WITH_QT)
    return()
endif()

# A build with a sanitizer has only the suites that match its pattern.
set(address_suites "/(core|operations|runtime|engine|kernels|parsers|remote)/|hand_off|scheduler|image_(properties|refusal)|pipeline_file|window_random")
set(thread_suites "hand_off|input_memory|output_records")
set(full_suites "huge_image|image_large|accesses")

set(bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_compile_options(-O0) # suites spend their time in the libraries, and compile faster so
add_compile_options(-Wno-subobject-linkage) # GCC takes a suite inside a unity file for a header
add_custom_target(suites)

gridlens_target(faulty_driver SHARED support/faulty_driver.cpp LINKS gridlens_opencl ${CMAKE_DL_LIBS})
gridlens_target(gridlens_test_support STATIC support/ EXCEPT faulty_driver
    LINKS faulty_driver gridlens_engine gridlens_codec Qt6::Test Qt6::Widgets)
target_compile_options(gridlens_test_support PRIVATE -O1)
target_compile_definitions(gridlens_test_support INTERFACE
    CLI_FOLDER="${bin}" CLI_PATH="${bin}/gridlens-cli" WINDOW_PATH="${bin}/gridlens" RECORDER="${bin}/gridlens-record"
    FAULTY_DRIVER_PATH="$<TARGET_FILE:faulty_driver>" RUNTIME_LIBRARY="$<TARGET_FILE:gridlens_runtime>"
    RESOURCES_FOLDER="${PROJECT_SOURCE_DIR}/resources" EXAMPLES_PATH="${PROJECT_SOURCE_DIR}/resources/kernels"
    MANUAL="${PROJECT_SOURCE_DIR}/docs/lesson-files.md" GRIDLENS_DEFAULT_TEST_IMAGES="${PROJECT_SOURCE_DIR}/../shared/images"
    NM_PATH="${CMAKE_NM}" CMAKE_PATH="${CMAKE_COMMAND}" CMAKE_GENERATOR_NAME="${CMAKE_GENERATOR}"
    COMPILER_PATH="${CMAKE_CXX_COMPILER}")

# gridlens_suites(PROGRAM FOLDER... LINKS ...) builds the Qt Test suites NAME_test.cpp of the folders into one program,
# since each program costs a reading of Qt's headers. `PROGRAM NAME_test` runs one suite.
function(gridlens_suites program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LAUNCHER;LINKS")
    list(TRANSFORM arg_UNPARSED_ARGUMENTS APPEND "/*.cpp")
    file(GLOB helpers CONFIGURE_DEPENDS ${arg_UNPARSED_ARGUMENTS})
    set(suites ${helpers})
    list(FILTER helpers EXCLUDE REGEX "_test.cpp$")
    list(FILTER suites INCLUDE REGEX "_test.cpp$")
    if(GRIDLENS_SANITIZER)
        list(FILTER suites INCLUDE REGEX "/tests(/.*)?(${${GRIDLENS_SANITIZER}_suites})")
    endif()
    if(NOT suites)
        return()
    endif()
    gridlens_target(${program} PROGRAM ${helpers} ${suites} LINKS ${arg_LINKS} gridlens_test_support)
    set_target_properties(${program} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(suites ${program})
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        gridlens_test(${name} ${arg_LAUNCHER} $<TARGET_FILE:${program}> ${name})
        if(name MATCHES ${full_suites})
            set_tests_properties(${name} PROPERTIES LABELS full RESOURCE_LOCK memory) # an image may take 10 GB
        else()
            set_tests_properties(${name} PROPERTIES LABELS suite)
        endif()
    endforeach()
endfunction()

gridlens_suites(engine_tests core operations runtime engine kernels remote LINKS gridlens_opencl gridlens_remote)
gridlens_suites(io_tests io LINKS gridlens_io)
gridlens_suites(app_tests batch cli helper learn parsers session LINKS gridlens_session)
gridlens_sources(app_tests ${PROJECT_SOURCE_DIR}/app/cli/arguments.cpp)
gridlens_suites(widget_tests charts widgets LINKS gridlens_widgets)
gridlens_suites(window_tests gui LINKS gridlens_gui)
gridlens_suites(bench_tests bench/tests LINKS gridlens_bench)
if(GRIDLENS_SANITIZER STREQUAL address)
    add_dependencies(suites gridlens-codecs)
    set_property(TEST matrix_test APPEND PROPERTY ENVIRONMENT GRIDLENS_MATRIX_PART=1/9)
    set_tests_properties(matrix_test window_random_test PROPERTIES COST 100)
endif()
if(GRIDLENS_SANITIZER)
    return()
endif()

gridlens_target(gridlens-window-bench PROGRAM gui/bench/ gui/window_driver.cpp gui/chart_driver.cpp
    LINKS gridlens_gui gridlens_test_support)
set_target_properties(gridlens-window-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${bin})

foreach(factor 1.5 2)
    gridlens_test(image_view_test_at_${factor}x widget_tests image_view_test ENVIRONMENT QT_SCALE_FACTOR=${factor})
endforeach()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
gridlens_test(layers ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)
gridlens_test(docs_links ${CMAKE_CURRENT_SOURCE_DIR}/docs/links.sh ${pages})
gridlens_test(docs_commands ${CMAKE_CURRENT_SOURCE_DIR}/docs/commands.sh ${bin} ${pages})

# These suites write inputs and read outputs with other people's programs: exiftool, tifffile, Pillow, SciPy and the
# codecs' own tools. The system's Python is the one that has the packages of packaging/packages.txt.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)
foreach(suite photo_test stack_test loss_test new_formats_test operations_test textbook_kernels_test
        exercises_test grading_test)
    gridlens_test(files_${suite} ${SYSTEM_PYTHON} -B -m unittest ${suite}
        ENVIRONMENT GRIDLENS_CLI=${bin}/gridlens-cli PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/files)
endforeach()

gridlens_test(remote_test ${SYSTEM_PYTHON} -B -m unittest remote_test ENVIRONMENT GRIDLENS_CLI=${bin}/gridlens-cli
    PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/files:${CMAKE_CURRENT_SOURCE_DIR}/remote)

# Every example in every format, and the checks that need Oclgrind wherever that may have been skipped.
gridlens_test(user_kernel_test_full app_tests user_kernel_test examplesMakeWhatTheySay oclgrindPointsAtTheLine
    FULL ENVIRONMENT GRIDLENS_FULL_TESTS=1)
gridlens_test(user_kernel_cli_test_full app_tests user_kernel_cli_test theCommandLineChecks
    FULL ENVIRONMENT GRIDLENS_FULL_TESTS=1)

gridlens_test(window_lessons_test_full window_tests window_lessons_test everyShippedLessonPlaysThrough
    FULL ENVIRONMENT GRIDLENS_FULL_TESTS=1)

# Each case of the kernel matrix runs once: a third on PoCL, a third on Oclgrind, and a third on Intel's runtime.
set_property(TEST matrix_test APPEND PROPERTY ENVIRONMENT GRIDLENS_MATRIX_PART=1/3)
gridlens_test(oclgrind ${CMAKE_CURRENT_SOURCE_DIR}/kernels/oclgrind.sh $<TARGET_FILE:engine_tests>
    FULL ENVIRONMENT GRIDLENS_MATRIX_PART=2/3)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    gridlens_test(intel ${CMAKE_CURRENT_SOURCE_DIR}/kernels/intel.sh ${PROJECT_BINARY_DIR}/intel
        $<TARGET_FILE:engine_tests> ${bin}/gridlens-cli FULL ENVIRONMENT GRIDLENS_MATRIX_PART=3/3)
endif()
# Each variant runs again in one format on larger sizes, with PoCL compiling for each work-group size as it does for users.
gridlens_test(matrix_test_full engine_tests matrix_test agreesWithTheReference
    FULL ENVIRONMENT POCL_WORK_GROUP_SPECIALIZATION=1 GRIDLENS_FULL_TESTS=1 GRIDLENS_MATRIX_PART=2/9)

find_library(OCLGRIND_LIBRARY oclgrind)
if(OCLGRIND_INCLUDE_DIR AND OCLGRIND_LIBRARY)
    # Oclgrind loads the recorder as a plug-in, and the suite links to it for what it has recorded.
    gridlens_target(access_recorder SHARED kernels/accesses/plugin/ LINKS PRIVATE gridlens_opencl ${OCLGRIND_LIBRARY})
    target_include_directories(access_recorder SYSTEM PRIVATE ${OCLGRIND_INCLUDE_DIR})
    target_compile_options(access_recorder PRIVATE -O1 -fno-rtti) # Oclgrind is built without RTTI
    gridlens_suites(access_tests kernels/accesses LINKS access_recorder
        LAUNCHER oclgrind --plugins $<TARGET_FILE:access_recorder> --build-options -cl-opt-disable --num-threads 1
            --local-mem-size 49152) # that of paperGpu()
else()
    gridlens_test(accesses_test sh -c "! echo 'This suite needs the headers of Oclgrind.'" FULL)
endif()

# The longest start first, so that none runs alone at the end.
set_tests_properties(matrix_test matrix_test_full oclgrind PROPERTIES COST 300)
set_tests_properties(window_random_test docs_commands files_exercises_test window_lessons_test_full PROPERTIES COST 100)
