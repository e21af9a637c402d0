find_package(OpenCL REQUIRED)
find_path(OPENCL_CLHPP_INCLUDE_DIR CL/opencl.hpp HINTS ${OpenCL_INCLUDE_DIRS} REQUIRED)
add_library(gridlens_opencl INTERFACE)
target_include_directories(gridlens_opencl SYSTEM INTERFACE ${OPENCL_CLHPP_INCLUDE_DIR})
target_link_libraries(gridlens_opencl INTERFACE OpenCL::OpenCL)
target_compile_definitions(gridlens_opencl INTERFACE
    CL_TARGET_OPENCL_VERSION=120 CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120)

gridlens_target(gridlens_core STATIC base/ platform/ core/ LINKS Threads::Threads ${CMAKE_DL_LIBS})
gridlens_target(gridlens_operations STATIC samples/ operations/ LINKS gridlens_core PRIVATE gridlens_kernels)
target_compile_options(gridlens_operations PRIVATE -fno-math-errno)
gridlens_target(gridlens_runtime STATIC runtime/ LINKS gridlens_core PRIVATE gridlens_kernels gridlens_opencl)
gridlens_target(gridlens_engine STATIC run/ verify/ measure/ tune/ explain/ in_process/ helper/
    EXCEPT "/helper/(program|trace_plugin)/" LINKS gridlens_operations gridlens_runtime)
gridlens_target(gridlens-runner PROGRAM helper/program/ LINKS gridlens_engine gridlens_kernels)

if(GRIDLENS_WITH_QT) # only the window and the command line reach other computers
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(LINK_LIBRARIES REQUIRED IMPORTED_TARGET libzstd libturbojpeg>=2.1)
    gridlens_target(gridlens_remote STATIC remote/ EXCEPT /remote/program/ LINKS gridlens_engine PRIVATE PkgConfig::LINK_LIBRARIES)
    gridlens_target(gridlens-remote PROGRAM remote/program/ LINKS gridlens_remote)
    add_dependencies(gridlens-remote gridlens-runner)
    # On a server, the libraries that came along lie there.
    set_target_properties(gridlens-remote gridlens-runner PROPERTIES INSTALL_RPATH $ORIGIN/libraries BUILD_WITH_INSTALL_RPATH ON)
endif()

# Oclgrind loads this plug-in, and brings the symbols of its own library and of LLVM that the plug-in uses.
find_path(OCLGRIND_INCLUDE_DIR oclgrind/Plugin.h)
if(OCLGRIND_INCLUDE_DIR)
    gridlens_target(gridlens-trace MODULE helper/trace_plugin/ LINKS gridlens_core)
    target_include_directories(gridlens-trace SYSTEM PRIVATE ${OCLGRIND_INCLUDE_DIR} ${OpenCL_INCLUDE_DIRS})
    target_compile_definitions(gridlens-trace PRIVATE CL_TARGET_OPENCL_VERSION=120)
    target_compile_options(gridlens-trace PRIVATE -fno-rtti) # Oclgrind is built without RTTI
    add_dependencies(gridlens-runner gridlens-trace)
endif()
