set(resources ${PROJECT_SOURCE_DIR}/resources)

# libtiff 4.5 is the first with error handlers for each file, which threads need.
pkg_check_modules(IMAGE_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL
    lcms2 libdeflate libexif libjpeg libpng libtiff-4>=4.5 libwebp libwebpdemux pugixml zlib)
pkg_check_modules(MODULE_LIBRARIES REQUIRED IMPORTED_TARGET libheif>=1.15 libjxl>=0.7 libjxl_threads OpenEXR>=3.1)
find_package(GIF 5 REQUIRED)

find_package(CLI11 2.1 REQUIRED)
gridlens_target(gridlens_command_line STATIC common/command_line.cpp LINKS gridlens_core PRIVATE CLI11::CLI11)

gridlens_target(gridlens_codec STATIC common/ io/images/codec/ io/images/description/ EXCEPT command_line
    LINKS gridlens_operations Qt6::Core PkgConfig::IMAGE_LIBRARIES)
gridlens_target(gridlens-codecs MODULE io/images/module/ LINKS gridlens_codec PkgConfig::MODULE_LIBRARIES)
gridlens_target(gridlens_io STATIC io/ EXCEPT "/images/(codec|description|module)/" LINKS gridlens_codec GIF::GIF)

gridlens_target(gridlens_jobs STATIC batch/ export/ learn/ EXCEPT /learn/record.cpp LINKS gridlens_io gridlens_remote gridlens_command_line)
file(GLOB lessons CONFIGURE_DEPENDS ${resources}/lessons/*.json ${resources}/exercises/*/*)
qt_add_resources(gridlens_jobs lessons BASE ${resources} PREFIX / FILES ${lessons} ${resources}/results/h100-lessons.json)
gridlens_target(gridlens-record PROGRAM learn/record.cpp LINKS gridlens_jobs)

gridlens_target(gridlens_charts STATIC charts/ LINKS gridlens_codec Qt6::Gui Qt6::Svg)
gridlens_target(gridlens-charts MODULE cli/chart_drawing.cpp LINKS gridlens_charts)
gridlens_target(gridlens-cli PROGRAM cli/ EXCEPT /cli/chart_drawing.cpp LINKS gridlens_jobs)

gridlens_target(gridlens_session STATIC session/ LINKS gridlens_jobs gridlens_kernels)
file(GLOB_RECURSE user_kernels CONFIGURE_DEPENDS ${resources}/kernels/*.c[lu])
qt_add_resources(gridlens_session user_kernels BASE ${resources} PREFIX / FILES ${user_kernels})

gridlens_target(gridlens_widgets STATIC widgets/ LINKS gridlens_charts gridlens_engine Qt6::Widgets)

# A library, so that the window's tests drive the very same code.
gridlens_target(gridlens_gui STATIC gui/ EXCEPT /gui/main.cpp LINKS gridlens_session gridlens_widgets)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/README.md)
qt_add_resources(gridlens_gui manual BASE ${PROJECT_SOURCE_DIR} PREFIX /manual FILES ${manual})
qt_add_resources(gridlens_gui resources BASE ${resources} PREFIX / FILES ${resources}/theme.qss
    ${icons} ${resources}/results/h100.json)
set_target_properties(gridlens_session gridlens_widgets gridlens_gui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)

# Qt's LinguistTools package would need all of Qt's tools installed, for this one program.
find_program(LRELEASE NAMES lrelease lrelease-qt6 NAMES_PER_DIR HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(chinese ${CMAKE_CURRENT_BINARY_DIR}/gridlens_zh_CN.qm)
add_custom_command(OUTPUT ${chinese} DEPENDS ${resources}/translations/gridlens_zh_CN.ts
    COMMAND ${LRELEASE} -silent -nounfinished ${resources}/translations/gridlens_zh_CN.ts -qm ${chinese} VERBATIM)
qt_add_resources(gridlens_gui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${chinese})

gridlens_target(gridlens PROGRAM gui/main.cpp LINKS gridlens_gui)
foreach(program gridlens gridlens-cli gridlens-record)
    add_dependencies(${program} gridlens-runner gridlens-remote gridlens-codecs gridlens-charts)
endforeach()

# These have no loop over pixels, and compile in half the time so.
foreach(target gridlens_command_line gridlens-cli gridlens_session gridlens_gui)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
