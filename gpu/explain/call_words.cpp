#include "gpu/explain/call_words.hpp"

#include <array>
#include <map>

namespace gridlens {
namespace {

struct StageWords {
    const char* title;
    const char* sentence;
};

const StageWords& wordsOfStage(CallStage stage) {
    static constexpr std::array<StageWords, 11> words{{
        {GRIDLENS_TEXT("Find the device"),
         GRIDLENS_TEXT("Which drivers and devices are there, and what can they do?")},
        {GRIDLENS_TEXT("Open it"),
         GRIDLENS_TEXT("A context holds the objects, and a queue takes the commands.")},
        {GRIDLENS_TEXT("Check its clock"),
         GRIDLENS_TEXT("Gridlens tests the device's times. Other programs need not.")},
        {GRIDLENS_TEXT("Build the kernel"),
         GRIDLENS_TEXT("The driver compiles the kernel while the program runs.")},
        {GRIDLENS_TEXT("Make buffers"), GRIDLENS_TEXT("Memory for the images. It serves every later run.")},
        {GRIDLENS_TEXT("Warm up"),
         GRIDLENS_TEXT("An untimed launch, as drivers compile again at the first one.")},
        {GRIDLENS_TEXT("Upload"), GRIDLENS_TEXT("The image goes to where the device can read it.")},
        {GRIDLENS_TEXT("Launch"), GRIDLENS_TEXT("The host sets the arguments, and queues the kernel.")},
        {GRIDLENS_TEXT("Download"),
         GRIDLENS_TEXT("The result comes back. A call that waits here also waits for the kernel.")},
        {GRIDLENS_TEXT("Wait, read times"),
         GRIDLENS_TEXT("The host waits for the device, and asks how long it took.")},
        {GRIDLENS_TEXT("Release"), GRIDLENS_TEXT("Each object that was created is given back.")},
    }};
    static_assert(words.size() == static_cast<std::size_t>(CallStage::Release) + 1);
    return words.at(static_cast<std::size_t>(stage));
}

} // namespace

Message describeCall(std::string_view name) {
    static const std::map<std::string_view, const char*> sentences{
        {"clGetPlatformIDs", GRIDLENS_TEXT("Lists the platforms: one for each installed driver.")},
        {"clGetPlatformInfo", GRIDLENS_TEXT("Asks a platform for one fact about itself.")},
        {"clGetDeviceIDs", GRIDLENS_TEXT("Lists the devices that a platform offers.")},
        {"clGetDeviceInfo", GRIDLENS_TEXT("Asks a device for one fact, such as a limit.")},
        {"clCreateContext", GRIDLENS_TEXT("Opens the device. Buffers and programs live in the context.")},
        {"clCreateCommandQueue", GRIDLENS_TEXT("Makes a queue, whose commands the device runs in order.")},
        {"clCreateBuffer", GRIDLENS_TEXT("Reserves memory that kernels can reach.")},
        {"clCreateSubBuffer", GRIDLENS_TEXT("Makes a part of a buffer look like a whole one.")},
        {"clCreateSampler", GRIDLENS_TEXT("Makes a sampler, which says how an image object is read.")},
        {"clReleaseSampler", GRIDLENS_TEXT("Frees a sampler.")},
        {"clGetKernelArgInfo", GRIDLENS_TEXT("Asks for the names and types of a kernel's parameters.")},
        {"clEnqueueCopyBufferToImage", GRIDLENS_TEXT("Queues a copy from a buffer to an image object.")},
        {"clEnqueueCopyImageToBuffer", GRIDLENS_TEXT("Queues a copy from an image object to a buffer.")},
        {"clGetSupportedImageFormats", GRIDLENS_TEXT("Lists the pixel formats of image objects.")},
        {"clCreateImage", GRIDLENS_TEXT("Reserves an image object, which a sampler can read.")},
        {"clCreateProgramWithSource", GRIDLENS_TEXT("Hands the kernel's text to the driver.")},
        {"clCreateProgramWithBinary", GRIDLENS_TEXT("Hands the driver a program that it compiled before.")},
        {"clBuildProgram", GRIDLENS_TEXT("Compiles the program for this device.")},
        {"clGetProgramBuildInfo", GRIDLENS_TEXT("Fetches the compiler's messages.")},
        {"clGetProgramInfo", GRIDLENS_TEXT("Fetches the compiled program, to keep or to show.")},
        {"clCreateKernel", GRIDLENS_TEXT("Picks one kernel function out of the program.")},
        {"clGetKernelInfo", GRIDLENS_TEXT("Asks which program a kernel belongs to.")},
        {"clGetKernelWorkGroupInfo", GRIDLENS_TEXT("Asks what this kernel needs of its work-groups.")},
        {"clSetKernelArg", GRIDLENS_TEXT("Sets one of the kernel's arguments, by its position.")},
        {"clEnqueueNDRangeKernel", GRIDLENS_TEXT("Queues a launch. It does not wait for the kernel.")},
        {"clEnqueueWriteBuffer", GRIDLENS_TEXT("Queues a copy from the host's memory to a buffer.")},
        {"clEnqueueReadBuffer", GRIDLENS_TEXT("Queues a copy from a buffer to the host's memory.")},
        {"clEnqueueCopyBuffer", GRIDLENS_TEXT("Queues a copy from one buffer to another.")},
        {"clEnqueueCopyBufferRect", GRIDLENS_TEXT("Queues a copy of rows, without their padding.")},
        {"clEnqueueFillBuffer", GRIDLENS_TEXT("Queues filling a buffer. The first use allocates it.")},
        {"clEnqueueMapBuffer",
         GRIDLENS_TEXT("Waits for the queue, then lends the host a pointer to a buffer.")},
        {"clEnqueueUnmapMemObject", GRIDLENS_TEXT("Gives a mapped buffer back to the device.")},
        {"clEnqueueMigrateMemObjects", GRIDLENS_TEXT("Queues moving a buffer to where it is needed next.")},
        {"clFlush", GRIDLENS_TEXT("Sends what is queued to the device, without waiting.")},
        {"clFinish", GRIDLENS_TEXT("Waits until the device has done all that is queued.")},
        {"clGetEventInfo", GRIDLENS_TEXT("Asks whether a command succeeded.")},
        {"clGetEventProfilingInfo", GRIDLENS_TEXT("Reads one of a command's times from the device's clock.")},
        {"clReleaseEvent", GRIDLENS_TEXT("Frees the record of a command.")},
        {"clReleaseMemObject", GRIDLENS_TEXT("Frees a buffer or an image object.")},
        {"clReleaseKernel", GRIDLENS_TEXT("Frees a kernel.")},
        {"clReleaseProgram", GRIDLENS_TEXT("Lets go of a program. Its kernels keep it alive.")},
        {"clReleaseCommandQueue", GRIDLENS_TEXT("Frees a queue.")},
        {"clReleaseContext", GRIDLENS_TEXT("Closes the device.")},
    };
    const auto found = sentences.find(name);
    return found != sentences.end() ? Message(found->second) : Message();
}

Message stageTitle(CallStage stage) {
    return Message(wordsOfStage(stage).title);
}

Message describeStage(CallStage stage) {
    return Message(wordsOfStage(stage).sentence);
}

} // namespace gridlens
