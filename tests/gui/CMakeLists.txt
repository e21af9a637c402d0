add_library(gridlens_window_driver STATIC chart_driver.cpp window_driver.cpp)
target_link_libraries(gridlens_window_driver PUBLIC faulty_driver gridlens_gui gridlens_test_support)
target_compile_options(gridlens_window_driver PRIVATE -O0)

foreach(suite language_test window_test window_calls_test window_charts_test window_faults_test window_files_test
        window_grid_test window_kernels_test window_lessons_test window_present_test window_safety_test window_search_test
        window_sharing_test window_stacks_test window_steps_test window_without_driver_test)
    gridlens_test(${suite} LIBRARIES gridlens_window_driver)
endforeach()
target_compile_definitions(language_test PRIVATE RESOURCES_FOLDER="${PROJECT_SOURCE_DIR}/resources")
add_dependencies(window_sharing_test gridlens-cli)
target_compile_definitions(window_sharing_test PRIVATE CLI_FOLDER="$<TARGET_FILE_DIR:gridlens-cli>")
gridlens_test(batch_dialog_test LIBRARIES faulty_driver gridlens_gui gridlens_test_support)
gridlens_test(window_random_test SANITIZE address SOURCES random_user.cpp LIBRARIES gridlens_window_driver)

gridlens_test(screenshot_test LIBRARIES gridlens_io Qt6::Gui)
add_dependencies(screenshot_test gridlens)
target_compile_definitions(screenshot_test PRIVATE WINDOW_PATH="$<TARGET_FILE:gridlens>")

add_executable(gridlens-window-bench bench_pictures.cpp bench_stalls.cpp window_bench.cpp)
target_link_libraries(gridlens-window-bench PRIVATE gridlens_window_driver)
