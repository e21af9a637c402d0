pkg_check_modules(LCMS REQUIRED IMPORTED_TARGET lcms2)

add_library(gridlens_widgets STATIC
    axis_sliders.cpp
    bar_table.cpp
    chart_splitter.cpp
    chart_view.cpp
    chart_view_input.cpp
    choice_button.cpp
    code_editor.cpp
    colour_profile.cpp
    display_layer.cpp
    display_range.cpp
    fact_sheet.cpp
    grid_overlay.cpp
    grid_overlay_paint.cpp
    image_overlay.hpp
    image_view.cpp
    image_view_input.cpp
    item_footprint.cpp
    item_words.cpp
    kernel_highlighter.cpp
    launch_map.cpp
    notice_bar.cpp
    parameter_form.cpp
    resample.cpp
    sector_strip.cpp
    step_list.cpp
    transfer_bar.cpp
    viewport.cpp
    warp_view.cpp
    work_group_picker.cpp)
set_target_properties(gridlens_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(gridlens_widgets PUBLIC gridlens_charts Qt6::Widgets PRIVATE gridlens_codec PkgConfig::LCMS)
