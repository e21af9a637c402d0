#pragma once

#include <string>

// Makes the real OpenCL driver misbehave as others are known to.
namespace gridlens::faulty {

/// The next call of this OpenCL function returns `status`.
void failOnce(const std::string& call, int status);
/// Every context that exists now fails from here on, as after a reset of the GPU.
void loseDevice();
/// Launches report success, but do nothing. A preloaded copy looks for FAULTY_SKIP_LAUNCHES.
void skipLaunches(bool skip);

/// "zero", "backwards", "ticks" (42 times too short), "inflated", "missing", or "" for true times.
/// A preloaded copy takes it from the environment variable FAULTY_EVENT_TIMES.
void distortEventTimes(const std::string& how);

/// How often an OpenCL function has been called since the last reset.
int callCount(const std::string& call);
void reset();

} // namespace gridlens::faulty
