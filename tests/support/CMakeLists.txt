add_library(gridlens_test_support STATIC engine_checks.cpp)
target_link_libraries(gridlens_test_support PUBLIC gridlens_analysis gridlens_samples gridlens_common Qt6::Test)
target_compile_options(gridlens_test_support PRIVATE -O1)

# Linked into a test, or preloaded into a program, it stands between Gridlens and the OpenCL loader.
add_library(faulty_driver SHARED faulty_driver.cpp)
target_include_directories(faulty_driver PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(faulty_driver PRIVATE gridlens_opencl ${CMAKE_DL_LIBS})
