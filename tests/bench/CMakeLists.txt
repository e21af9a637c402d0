add_executable(gridlens-bench main.cpp matrix.cpp options.cpp table.cpp)
target_link_libraries(gridlens-bench PRIVATE gridlens_analysis gridlens_samples)

add_test(NAME bench COMMAND gridlens-bench --image sample:noise:301x203:rgb8 --repeat 3)
set_tests_properties(bench PROPERTIES ENVIRONMENT "${GRIDLENS_TEST_ENVIRONMENT}")
