add_library(gridlens_core STATIC
    host_allocator.cpp
    image.cpp
    message.cpp
    pixel_format.cpp
    text.cpp)
target_include_directories(gridlens_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(gridlens_core PUBLIC GRIDLENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridlens_core PUBLIC Threads::Threads)
