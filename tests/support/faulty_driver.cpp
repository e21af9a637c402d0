#include "tests/support/faulty_driver.hpp"

#include <CL/cl.h>
#include <dlfcn.h>

#include <array>
#include <cstdlib>
#include <map>
#include <mutex>
#include <numeric>
#include <thread>
#include <utility>

namespace gridlens::faulty {
namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

struct State {
    std::mutex mutex;
    std::map<std::string, int> failures;
    std::map<std::string, int> counts;
    std::string eventTimes = variable("FAULTY_EVENT_TIMES");
    std::string skippedKernel = variable("FAULTY_SKIP_KERNEL");
    std::string unbuildable;
    std::vector<std::string> launches;
    std::size_t kernelLimit = 0;
    unsigned warpWidth = 32;
    bool oneChannelImages = true;
    int launchDelay = 0;
    int launchesNow = 0;
    int mostLaunches = 0;
    const void* uploadSource = nullptr;
    bool discreteGpu = false;
    bool lost = false;
    bool skip = std::getenv("FAULTY_SKIP_LAUNCHES") != nullptr;
};

State& sharedState() {
    static State state;
    return state;
}

template <typename Use>
auto locked(const Use& use) {
    State& state = sharedState();
    const std::scoped_lock lock(state.mutex);
    return use(state);
}

/// Counts the call, and gives the status that it should fail with, or 0.
int intercept(const std::string& call) {
    return locked([&](State& state) {
        ++state.counts[call];
        state.lost = state.lost && call != "clCreateContext";
        return state.lost ? CL_OUT_OF_RESOURCES : std::exchange(state.failures[call], 0);
    });
}

template <typename Function, typename... Arguments>
cl_int forward(Function* /*self*/, const char* call, Arguments... arguments) {
    const int status = intercept(call);
    return status != 0 ? status : reinterpret_cast<Function*>(dlsym(RTLD_NEXT, call))(arguments...);
}

template <typename Function, typename... Arguments>
auto forwardCreation(Function* /*self*/, const char* call, cl_int* result, Arguments... arguments) {
    const int status = intercept(call);
    if (status != 0 && result != nullptr) {
        *result = status;
    }
    return status != 0 ? nullptr : reinterpret_cast<Function*>(dlsym(RTLD_NEXT, call))(arguments..., result);
}

cl_int distort(cl_event event, cl_ulong& time) {
    std::string how = locked([](State& state) { return state.eventTimes; });
    cl_command_type type = 0;
    clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, sizeof type, &type, nullptr);
    if (how == "maps" && (type == CL_COMMAND_MAP_BUFFER || type == CL_COMMAND_MIGRATE_MEM_OBJECTS)) {
        how = "missing";
    }
    const std::map<std::string, cl_ulong> times{
        {"zero", 0}, {"backwards", ~time}, {"ticks", time / 42}, {"inflated", time * 42}};
    if (const auto found = times.find(how); found != times.end()) {
        time = found->second;
    }
    return how == "missing" ? CL_PROFILING_INFO_NOT_AVAILABLE : CL_SUCCESS;
}

} // namespace

void failOnce(const std::string& call, int status) {
    locked([&](State& state) { state.failures[call] = status; });
}

void loseDevice() {
    locked([](State& state) { state.lost = true; });
}

void skipLaunches(bool skip) {
    locked([&](State& state) { state.skip = skip; });
}

void skipKernel(const std::string& name) {
    locked([&](State& state) { state.skippedKernel = name; });
}

void failBuildsOf(const std::string& text) {
    locked([&](State& state) { state.unbuildable = text; });
}

void limitKernels(std::size_t items) {
    locked([&](State& state) { state.kernelLimit = items; });
}

void dropOneChannelImages() {
    locked([](State& state) { state.oneChannelImages = false; });
}

std::vector<std::string> launches() {
    return locked([](State& state) { return state.launches; });
}

void delayLaunches(int milliseconds) {
    locked([&](State& state) { state.launchDelay = milliseconds; });
}

int mostLaunchesAtOnce() {
    return locked([](State& state) { return state.mostLaunches; });
}

void poseAsDiscreteGpu(unsigned warpWidth) {
    locked([&](State& state) {
        state.discreteGpu = true;
        state.warpWidth = warpWidth;
    });
}

const void* lastUploadSource() {
    return locked([](State& state) { return state.uploadSource; });
}

void distortEventTimes(const std::string& how) {
    locked([&](State& state) { state.eventTimes = how; });
}

int callCount(const std::string& call) {
    return locked([&](State& state) { return state.counts[call]; });
}

void reset() {
    locked([](State& state) {
        state.failures.clear();
        state.counts.clear();
        state.eventTimes.clear();
        state.skippedKernel.clear();
        state.unbuildable.clear();
        state.launches.clear();
        state.kernelLimit = 0;
        state.oneChannelImages = true;
        state.launchDelay = state.mostLaunches = 0;
        state.uploadSource = nullptr;
        state.lost = state.skip = state.discreteGpu = false;
    });
}

} // namespace gridlens::faulty

using namespace gridlens::faulty;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): OpenCL's names break this project's rules
cl_int clGetDeviceInfo(cl_device_id device, cl_device_info which, size_t size, void* value, size_t* written) {
    // Not through forward(), because a lost device is still listed.
    const auto ask = reinterpret_cast<decltype(&clGetDeviceInfo)>(dlsym(RTLD_NEXT, __func__));
    constexpr cl_device_info preferredGroupMultiple = 0x1067;
    if (which == preferredGroupMultiple && locked([](auto& state) { return state.discreteGpu; })) {
        *static_cast<size_t*>(value) = locked([](auto& state) { return state.warpWidth; });
        return CL_SUCCESS;
    }
    const cl_int status = ask(device, which, size, value, written);
    if (status == CL_SUCCESS && value != nullptr && locked([](auto& state) { return state.discreteGpu; })) {
        if (which == CL_DEVICE_TYPE) {
            *static_cast<cl_device_type*>(value) = CL_DEVICE_TYPE_GPU;
        } else if (which == CL_DEVICE_HOST_UNIFIED_MEMORY) {
            *static_cast<cl_bool*>(value) = CL_FALSE;
        }
    }
    return status;
}

cl_context clCreateContext(const cl_context_properties* properties, cl_uint count,
                           const cl_device_id* devices,
                           void(CL_CALLBACK* notify)(const char*, const void*, size_t, void*), void* data,
                           cl_int* status) {
    return forwardCreation(clCreateContext, __func__, status, properties, count, devices, notify, data);
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* status) {
    return forwardCreation(clCreateBuffer, __func__, status, context, flags, size, host);
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** texts,
                                     const size_t* lengths, cl_int* status) {
    const std::string unbuildable = locked([](auto& state) { return state.unbuildable; });
    const char* mistake = "#error The compiler gives up.\n";
    if (!unbuildable.empty() && std::string_view(*texts).find(unbuildable) != std::string::npos) {
        texts = &mistake;
        lengths = nullptr;
    }
    return forwardCreation(clCreateProgramWithSource, __func__, status, context, count, texts, lengths);
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id* devices,
                                     const size_t* lengths, const unsigned char** binaries, cl_int* statuses,
                                     cl_int* status) {
    return forwardCreation(clCreateProgramWithBinary, __func__, status, context, count, devices, lengths,
                           binaries, statuses);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                      void(CL_CALLBACK* notify)(cl_program, void*), void* data) {
    return forward(clBuildProgram, __func__, program, count, devices, options, notify, data);
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info which,
                                size_t size, void* value, size_t* written) {
    const auto ask = reinterpret_cast<decltype(&clGetKernelWorkGroupInfo)>(dlsym(RTLD_NEXT, __func__));
    const cl_int status = ask(kernel, device, which, size, value, written);
    const size_t limit = locked([](auto& state) { return state.kernelLimit; });
    if (which == CL_KERNEL_WORK_GROUP_SIZE && value != nullptr && limit > 0) {
        *static_cast<size_t*>(value) = limit;
    }
    return status;
}

cl_int clGetSupportedImageFormats(cl_context context, cl_mem_flags flags, cl_mem_object_type type,
                                  cl_uint room, cl_image_format* formats, cl_uint* count) {
    const cl_int status =
        forward(clGetSupportedImageFormats, __func__, context, flags, type, room, formats, count);
    for (cl_uint i = 0; i < room && !locked([](auto& state) { return state.oneChannelImages; }); ++i) {
        formats[i].image_channel_order = CL_RGBA;
    }
    return status;
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                            size_t size, const void* from, cl_uint waits, const cl_event* waitList,
                            cl_event* event) {
    locked([&](auto& state) { state.uploadSource = from; });
    return forward(clEnqueueWriteBuffer, __func__, queue, buffer, blocking, offset, size, from, waits,
                   waitList, event);
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                           size_t size, void* to, cl_uint waits, const cl_event* waitList, cl_event* event) {
    return forward(clEnqueueReadBuffer, __func__, queue, buffer, blocking, offset, size, to, waits, waitList,
                   event);
}

cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t fromOffset, size_t toOffset,
                           size_t size, cl_uint waits, const cl_event* waitList, cl_event* event) {
    return forward(clEnqueueCopyBuffer, __func__, queue, from, to, fromOffset, toOffset, size, waits,
                   waitList, event);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                              const size_t* offset, const size_t* global, const size_t* local, cl_uint waits,
                              const cl_event* waitList, cl_event* event) {
    std::this_thread::sleep_for(std::chrono::milliseconds(locked([](auto& state) {
        state.mostLaunches = std::max(state.mostLaunches, ++state.launchesNow);
        return state.launchDelay;
    })));
    locked([](auto& state) { --state.launchesNow; });
    std::array<char, 256> name{};
    clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size(), name.data(), nullptr);
    const size_t limit = locked([&](auto& state) {
        state.launches.emplace_back(name.data());
        return state.kernelLimit;
    });
    if (limit > 0 && local != nullptr &&
        std::reduce(local, local + dimensions, size_t{1}, std::multiplies()) > limit) {
        return CL_INVALID_WORK_GROUP_SIZE;
    }
    if (locked([&](auto& state) { return state.skip || state.skippedKernel == name.data(); })) {
        return clEnqueueMarkerWithWaitList(queue, waits, waitList, event);
    }
    return forward(clEnqueueNDRangeKernel, __func__, queue, kernel, dimensions, offset, global, local, waits,
                   waitList, event);
}

cl_int clGetEventProfilingInfo(cl_event event, cl_profiling_info which, size_t size, void* value,
                               size_t* written) {
    const cl_int status = forward(clGetEventProfilingInfo, __func__, event, which, size, value, written);
    return status != CL_SUCCESS ? status : distort(event, *static_cast<cl_ulong*>(value));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
