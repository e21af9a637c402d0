cmake_minimum_required(VERSION 3.25)
project(Gridlens VERSION 0.1.0 DESCRIPTION "Interactive image filtering on an OpenCL device" LANGUAGES CXX)

option(GRIDLENS_WITH_QT "Build the window, the command line and the Qt Test suites" ON)
option(GRIDLENS_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(GRIDLENS_SANITIZER "" CACHE STRING "address (with undefined behaviour), thread, or empty")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GRIDLENS_WARNINGS_AS_ERRORS})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 reports "text" + std::string falsely
endif()

if(GRIDLENS_SANITIZER)
    add_compile_options(-fsanitize=${GRIDLENS_SANITIZER})
    add_link_options(-fsanitize=${GRIDLENS_SANITIZER})
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()
if(GRIDLENS_SANITIZER STREQUAL address)
    add_compile_options(-fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=undefined)
endif()

find_package(Threads REQUIRED)
enable_testing()

add_subdirectory(kernels)
add_subdirectory(gpu)
set_target_properties(gridlens_operations PROPERTIES UNITY_BUILD OFF) # its files share their local names
if(GRIDLENS_WITH_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Test)
    find_package(PkgConfig REQUIRED)
    add_compile_definitions(QT_NO_KEYWORDS)
    add_subdirectory(app)
endif()
add_subdirectory(tests)
