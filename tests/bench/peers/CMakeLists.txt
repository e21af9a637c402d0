# Each peer is built where its library is found. Both are searched for file by file, because Debian's OpenCV
# modules and NVIDIA's wheels come without CMake packages. What is missing is looked for at every configure.

# add_peer(NAME HEADERS ... LIBRARIES ... SOURCES ...) defines GRIDLENS_HAS_NAME if all are found.
function(add_peer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES;SOURCES")
    option(GRIDLENS_WITH_${name} "Time ${name} in gridlens-bench, if it is installed" ON)
    if(NOT GRIDLENS_WITH_${name})
        return()
    endif()
    set(cuda $ENV{CUDA_PATH} /usr/local/cuda)
    foreach(header IN LISTS arg_HEADERS)
        string(MAKE_C_IDENTIFIER "PEER_HEADER_${header}" found)
        find_path(${found} ${header} PATHS ${cuda} PATH_SUFFIXES include opencv4)
        list(APPEND folders ${${found}})
    endforeach()
    foreach(library IN LISTS arg_LIBRARIES)
        find_library(PEER_LIBRARY_${library} NAMES ${library} lib${library}.so.13
                     PATHS ${cuda} PATH_SUFFIXES lib64 lib)
        list(APPEND libraries ${PEER_LIBRARY_${library}})
    endforeach()
    if("${folders};${libraries}" MATCHES NOTFOUND)
        message(STATUS "gridlens-bench is built without ${name}")
        return()
    endif()
    gridlens_sources(gridlens_bench ${arg_SOURCES})
    target_include_directories(gridlens_bench SYSTEM PRIVATE ${folders})
    target_link_libraries(gridlens_bench PRIVATE ${libraries} gridlens_opencl)
    target_compile_definitions(gridlens_bench PUBLIC GRIDLENS_HAS_${name})
endfunction()

add_peer(NPP
    HEADERS nppi.h cuda_runtime_api.h
    LIBRARIES nppial nppicc nppidei nppif nppig nppc cudart
    SOURCES npp/npp.cpp npp/npp_calls.cpp)
add_peer(OPENCV
    HEADERS opencv2/imgproc.hpp
    LIBRARIES opencv_imgproc opencv_core
    SOURCES opencv/opencv.cpp opencv/opencv_calls.cpp opencv/opencv_cl.cpp opencv/opencv_filters.cpp)
