#pragma once

// The C++ bindings, with the retains and releases of their handles passing the call log. Nothing else
// includes <CL/opencl.hpp>.

#include "gpu/runtime/call_log.hpp"

#include <CL/opencl.h>

namespace gridlens {

template <typename Handle>
cl_int loggedRetain(cl_int(CL_API_CALL* retain)(Handle), Handle object) {
    CallLog::noteRetain(object);
    return retain(object);
}

template <typename Handle>
cl_int loggedRelease(const char* name, cl_int(CL_API_CALL* release)(Handle), Handle object) {
    const std::uint64_t start = hostNanoseconds();
    const cl_int status = release(object);
    CallLog::noteRelease(name, object, start);
    return status;
}

} // namespace gridlens

#define clRetainContext(object) gridlens::loggedRetain(clRetainContext, object)
#define clReleaseContext(object) gridlens::loggedRelease("clReleaseContext", clReleaseContext, object)
#define clRetainCommandQueue(object) gridlens::loggedRetain(clRetainCommandQueue, object)
#define clReleaseCommandQueue(object)                                                                        \
    gridlens::loggedRelease("clReleaseCommandQueue", clReleaseCommandQueue, object)
#define clRetainMemObject(object) gridlens::loggedRetain(clRetainMemObject, object)
#define clReleaseMemObject(object) gridlens::loggedRelease("clReleaseMemObject", clReleaseMemObject, object)
#define clRetainProgram(object) gridlens::loggedRetain(clRetainProgram, object)
#define clReleaseProgram(object) gridlens::loggedRelease("clReleaseProgram", clReleaseProgram, object)
#define clRetainKernel(object) gridlens::loggedRetain(clRetainKernel, object)
#define clReleaseKernel(object) gridlens::loggedRelease("clReleaseKernel", clReleaseKernel, object)
#define clRetainSampler(object) gridlens::loggedRetain(clRetainSampler, object)
#define clReleaseSampler(object) gridlens::loggedRelease("clReleaseSampler", clReleaseSampler, object)
#define clRetainEvent(object) gridlens::loggedRetain(clRetainEvent, object)
#define clReleaseEvent(object) gridlens::loggedRelease("clReleaseEvent", clReleaseEvent, object)

#include <CL/opencl.hpp>
