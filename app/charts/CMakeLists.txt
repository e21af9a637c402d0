find_package(Qt6 REQUIRED COMPONENTS Svg)

add_library(gridlens_charts STATIC
    chart.cpp
    chart_export.cpp
    compare_chart.cpp
    comparison.cpp
    look.cpp
    samples_chart.cpp
    scale.cpp
    scene.cpp
    size_chart.cpp
    sketch.cpp
    sweep_chart.cpp
    timeline_chart.cpp
    words.cpp)
target_link_libraries(gridlens_charts PUBLIC gridlens_common Qt6::Gui PRIVATE Qt6::Svg)
