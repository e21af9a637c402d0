find_package(Qt6 REQUIRED COMPONENTS Svg)

# A library, so that the window's tests drive the very same code.
add_library(gridlens_gui STATIC
    actions.cpp
    batch_dialog.cpp
    binary_view.cpp
    call_list.cpp
    calls_page.cpp
    chart_actions.cpp
    chart_page.cpp
    charts_panel.cpp
    compare_page.cpp
    device_page.cpp
    director.cpp
    display_panel.cpp
    file_commands.cpp
    glossary_table.cpp
    grid_commands.cpp
    headline_panel.cpp
    help.cpp
    info_page.cpp
    kernel_bar.cpp
    kernel_files.cpp
    language.cpp
    lesson_commands.cpp
    lesson_panel.cpp
    lesson_scenery.cpp
    lesson_words.cpp
    main_window.cpp
    memory_page.cpp
    pipeline_commands.cpp
    result_commands.cpp
    run_names.cpp
    run_notice.cpp
    run_page.cpp
    samples_page.cpp
    screenshot.cpp
    search_notice.cpp
    settings_panel.cpp
    shown_launch.cpp
    size_page.cpp
    source_page.cpp
    status_panel.cpp
    step_actions.cpp
    steps_panel.cpp
    sweep_page.cpp
    theme.cpp
    timeline_page.cpp
    top_bar.cpp
    window_content.cpp
    window_options.cpp)
set_target_properties(gridlens_gui PROPERTIES AUTOMOC ON)
set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(gridlens_gui resources BASE ${resources} PREFIX /
    FILES ${resources}/theme.qss ${resources}/icons/chevron.svg ${resources}/icons/gridlens.svg
          ${resources}/results/h100.json)

# Qt's LinguistTools package would need all of Qt's tools installed, for this one program.
find_program(LRELEASE NAMES lrelease lrelease-qt6 NAMES_PER_DIR
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(chinese ${CMAKE_CURRENT_BINARY_DIR}/gridlens_zh_CN.qm)
add_custom_command(OUTPUT ${chinese} DEPENDS ${resources}/translations/gridlens_zh_CN.ts
    COMMAND ${LRELEASE} -silent -nounfinished ${resources}/translations/gridlens_zh_CN.ts -qm ${chinese} VERBATIM)
qt_add_resources(gridlens_gui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${chinese})

target_link_libraries(gridlens_gui PUBLIC gridlens_session gridlens_widgets PRIVATE gridlens_export Qt6::Svg)

add_executable(gridlens main.cpp)
target_link_libraries(gridlens PRIVATE gridlens_gui)
