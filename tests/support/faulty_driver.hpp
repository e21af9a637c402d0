#pragma once

#include <string>
#include <vector>

// Makes the real OpenCL driver misbehave as others are known to.
namespace gridlens::faulty {

/// The next call of this OpenCL function returns `status`.
void failOnce(const std::string& call, int status);
/// Every context that exists now fails from here on, as after a reset of the GPU.
void loseDevice();
/// Launches report success, but do nothing. A preloaded copy looks for FAULTY_SKIP_LAUNCHES.
void skipLaunches(bool skip);
/// The same for the kernel of this name alone. A preloaded copy looks for FAULTY_SKIP_KERNEL.
void skipKernel(const std::string& name);
/// A program whose text holds this does not build.
void failBuildsOf(const std::string& text);
/// Every kernel has this limit for its work-groups, below the device's.
void limitKernels(std::size_t items);
/// The device offers no image objects of one channel.
void dropOneChannelImages();
/// Every launch first holds up its caller.
void delayLaunches(int milliseconds);
/// Every device claims to be a GPU with memory of its own.
void poseAsDiscreteGpu(unsigned warpWidth = 32);

/// "zero", "backwards", "ticks" (42 times too short), "inflated", "missing", "maps" (missing for maps and
/// migrations alone), or "" for true times.
/// A preloaded copy takes it from the environment variable FAULTY_EVENT_TIMES.
void distortEventTimes(const std::string& how);

/// How often an OpenCL function has been called since the last reset.
int callCount(const std::string& call);
/// The most launches that delayLaunches has held up at the same time.
int mostLaunchesAtOnce();
/// The host memory that clEnqueueWriteBuffer was last given.
const void* lastUploadSource();
/// The names of the kernels that have been launched, in order.
std::vector<std::string> launches();
void reset();

} // namespace gridlens::faulty
