add_library(gridlens_chart_examples STATIC examples.cpp)
target_link_libraries(gridlens_chart_examples PUBLIC gridlens_charts)
target_compile_options(gridlens_chart_examples PRIVATE -O0)

foreach(suite scale_test compare_chart_test scenes_test chart_export_test)
    gridlens_test(${suite} LIBRARIES gridlens_chart_examples)
endforeach()
find_package(Qt6 REQUIRED COMPONENTS Svg)
target_link_libraries(chart_export_test PRIVATE Qt6::Svg)
