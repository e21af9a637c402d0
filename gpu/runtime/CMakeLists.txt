find_package(OpenCL REQUIRED)
find_path(OPENCL_CLHPP_INCLUDE_DIR CL/opencl.hpp HINTS ${OpenCL_INCLUDE_DIRS} REQUIRED)

add_library(gridlens_opencl INTERFACE)
target_include_directories(gridlens_opencl SYSTEM INTERFACE ${OPENCL_CLHPP_INCLUDE_DIR})
target_link_libraries(gridlens_opencl INTERFACE OpenCL::OpenCL)
target_compile_definitions(gridlens_opencl INTERFACE
    CL_TARGET_OPENCL_VERSION=120 CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120)

add_library(gridlens_runtime STATIC
    allocators.cpp
    buffers.cpp
    call_log.cpp
    compiler_folder.cpp
    devices.cpp
    disk_cache.cpp
    driver_advice.cpp
    engine.cpp
    kept_results.cpp
    kernel_signature.cpp
    launcher.cpp
    program_text.cpp
    programs.cpp
    regions.cpp
    tables.cpp
    timed_queue.cpp
    transfers.cpp)
target_link_libraries(gridlens_runtime PUBLIC gridlens_core PRIVATE gridlens_kernels gridlens_opencl)
