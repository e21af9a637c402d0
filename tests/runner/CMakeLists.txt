add_library(gridlens_test_kernels STATIC helper_processes.cpp user_kernels.cpp)
target_link_libraries(gridlens_test_kernels PUBLIC gridlens_test_support gridlens_runner gridlens_io)
target_compile_definitions(gridlens_test_kernels PUBLIC EXAMPLES_PATH="${PROJECT_SOURCE_DIR}/resources/kernels")

gridlens_test(kernel_declaration_test LIBRARIES gridlens_test_kernels)
gridlens_test(user_kernel_test LIBRARIES gridlens_test_kernels)
add_dependencies(user_kernel_test gridlens-runner)
gridlens_test(user_kernel_cli_test LIBRARIES gridlens_test_kernels)
add_dependencies(user_kernel_cli_test gridlens-cli)
target_compile_definitions(user_kernel_cli_test PRIVATE CLI_PATH="$<TARGET_FILE:gridlens-cli>")

gridlens_test(kernel_results_test LIBRARIES gridlens_test_kernels)
add_dependencies(kernel_results_test gridlens-cli)
target_compile_definitions(kernel_results_test PRIVATE CLI_PATH="$<TARGET_FILE:gridlens-cli>")

# Every example in every format, and the checks that need Oclgrind wherever that may have been skipped.
add_test(NAME user_kernel_test_full COMMAND user_kernel_test examplesMakeWhatTheySay oclgrindPointsAtTheLine)
add_test(NAME user_kernel_cli_test_full COMMAND user_kernel_cli_test theCommandLineChecks)
set_tests_properties(user_kernel_test_full user_kernel_cli_test_full PROPERTIES
    ENVIRONMENT "${GRIDLENS_TEST_ENVIRONMENT};GRIDLENS_FULL_MATRIX=1" LABELS full TIMEOUT 1500)
