#pragma once

#include "gpu/explain/trace.hpp"
#include "gpu/run/runner.hpp"
#include "gpu/tune/winners_file.hpp"

#include <tuple>

// The values that cross to another process: their fields, and what a sound one looks like.
namespace gridlens::helper {

struct Failure {
    ErrorKind kind = ErrorKind::Device;
    Message message;
    std::string status;
    std::string buildLog;
};

/// The device and the winners, which are sent at the start of every Call packet.
struct Setting {
    DeviceInfo device;
    WinnerRecords winners;
};

// Names every field in order, so that one which is added to a struct and not here does not compile.
#define GRIDLENS_FIELDS(Type, ...)                                                                           \
    inline auto fieldsOf(std::type_identity_t<Type>& record) {                                               \
        auto& [__VA_ARGS__] = record;                                                                        \
        return std::tie(__VA_ARGS__);                                                                        \
    }

GRIDLENS_FIELDS(Failure, kind, message, status, buildLog)
GRIDLENS_FIELDS(Setting, device, winners)
GRIDLENS_FIELDS(RunnerCall, kind, request, repeats, addedGroups, contenders, index)
GRIDLENS_FIELDS(KernelParameter, name, type, kind, writes)
GRIDLENS_FIELDS(KernelSignature, kernel, parameters, requiredGroup)
GRIDLENS_FIELDS(LaunchState, resources, buffers)
GRIDLENS_FIELDS(WinnerRecord, release, device, driver, format, size, step)
GRIDLENS_FIELDS(DeviceInfo, index, name, platform, driverVersion, type, maxWorkGroup, maxWorkItems,
                computeUnits, clockMegahertz, memoryBytes, maxBufferBytes, sharesHostMemory, localMemoryBytes,
                maxImageObject, vendor, platformVersion, openClVersion, languageVersion, cacheBytes,
                cacheLineBytes, constantMemoryBytes, hasOwnLocalMemory, correctsErrors, timerResolutionNs,
                extensions, warpWidth, far)
GRIDLENS_FIELDS(NamedImage, name, pixels)
GRIDLENS_FIELDS(BandPlace, whole, source, result, pixels)
GRIDLENS_FIELDS(Step, operation, values, variant, workGroup, band, countsClipping, lacksGuard, signatures,
                joinsNext)
GRIDLENS_FIELDS(Request, input, steps, options, inputName)
GRIDLENS_FIELDS(Contender, label, request, onHost)
GRIDLENS_FIELDS(Timing, median, low, high, repeats, samples)
GRIDLENS_FIELDS(Command, kind, step, name, queued, submitted, start, end)
GRIDLENS_FIELDS(HostCall, name, arguments, stage, start, end)
GRIDLENS_FIELDS(ProgramBinary, kernel, options, bytes)
GRIDLENS_FIELDS(StepReport, plan, kernelNs, bytes, timing, counts, fusedInto, fusedPlan)
GRIDLENS_FIELDS(Report, output, steps, kernel, uploadNs, downloadNs, transfer, zeroCopy, clock, inputReused,
                stepsReused, roundTrips, bands, regions, commands, hostCalls, timingNotes, pictureNotes,
                printed, reduction, linkNs)
GRIDLENS_FIELDS(TracedLine, line, active, passes, global, local, readsImage, atomicWays)
GRIDLENS_FIELDS(TracedValue, name, numbers)
GRIDLENS_FIELDS(LocalArray, name, columns, cells)
GRIDLENS_FIELDS(TraceStep, line, skipped, values, accessesEnd, localMemory)
GRIDLENS_FIELDS(Trace, lanes, lines, steps, itemAccesses, warpAccesses, writer, isComplete, traffic)
GRIDLENS_FIELDS(Candidate, variant, workGroup, isDefault, fate, time, reason)
GRIDLENS_FIELDS(Tuning, candidates, notSaved)
GRIDLENS_FIELDS(ImageIdentity, name, shape, fingerprint)
GRIDLENS_FIELDS(Origin, kind, file)
GRIDLENS_FIELDS(Conditions, device, image, asked, ran, transfer, coldCache, roundTrips, clock, date, notes,
                origin, isFused)
GRIDLENS_FIELDS(RunResult, conditions, label, onHost, state, reason, kernel, uploadNs, downloadNs, floorNs,
                bytes, commands, wrong)
GRIDLENS_FIELDS(SweepCell, workGroup, state, reason, kernel, added)
GRIDLENS_FIELDS(Sweep, conditions, cells, driver, oneDimensional, floorNs, bytes)
GRIDLENS_FIELDS(SizePoint, shape, kernel, roundTrip, host)
GRIDLENS_FIELDS(SizeSeries, conditions, points)
GRIDLENS_FIELDS(DeviceProfile, conditions, bytes, copy, upload, download, launch)
GRIDLENS_FIELDS(RunOptions, transfer, poison, coldCache, roundTrips, keepResults, mayReuse, timeLimit,
                countsClipping, forceUpload, download, leadIn, driverCopy, fuses, waitsForKernels, sketch)
GRIDLENS_FIELDS(SketchWish, width, height, standsIn)
GRIDLENS_FIELDS(WorkGroup, mode, size)
GRIDLENS_FIELDS(Region, x, y, z, width, height, depth)
GRIDLENS_FIELDS(ImageShape, width, height, depth, format, stack)
GRIDLENS_FIELDS(PixelFormat, channels, type)
GRIDLENS_FIELDS(StackLayout, slices, axes)
GRIDLENS_FIELDS(AxisSpan, size, stride)
GRIDLENS_FIELDS(KernelResources, registers, spillBytes, localBytes, computeCapability)
GRIDLENS_FIELDS(Access, buffer, writes, instruction, offset, bytes)
GRIDLENS_FIELDS(LaneAccess, lane, access)
GRIDLENS_FIELDS(GroupTraffic, items, bytesRead, atomics)
GRIDLENS_FIELDS(TracePlace, launch, item, pixel)
GRIDLENS_FIELDS(SamplePlace, x, y, z, channel)
GRIDLENS_FIELDS(Agreement, inexact, wrong, firstWrong, unchecked, firstPlace, largestDifference, reference)
GRIDLENS_FIELDS(DriverAdvice, problem, command)
#undef GRIDLENS_FIELDS

inline auto fieldsOf(Message& message) {
    return message.fields();
}

inline std::tuple<> fieldsOf(Plan& /*plan*/) {
    return {};
}

inline std::tuple<> fieldsOf(FarPlace& /*place*/) {
    return {};
}

template <typename First, typename Second>
auto fieldsOf(std::pair<First, Second>& pair) {
    return std::tie(pair.first, pair.second);
}

/// The last value of each enumeration that is sent.
inline constexpr std::tuple lastValues{ErrorKind::Link,
                                       RunnerCall::Kind::Check,
                                       KernelParameter::Kind::Sampler,
                                       DeviceType::Other,
                                       TransferMode::HostPointer,
                                       WorkGroup::Mode::Fixed,
                                       SampleType::F32,
                                       Command::Kind::Download,
                                       CallStage::Release,
                                       ClockSource::Host,
                                       Candidate::Fate::Unavailable,
                                       Origin::Kind::Recorded,
                                       ResultState::Unavailable,
                                       BufferKind::Own};

// Whether other code can compute with a value without dividing by zero or overflowing.
bool isSound(const PixelFormat& format);
bool isSound(const ImageShape& shape);
bool isSound(const WorkGroup& group);
bool isSound(const KernelSignature& signature);
bool isSound(const DeviceInfo& device);
bool isSound(const Timing& time);
bool isSound(const Command& command);
bool isSound(const HostCall& call);

} // namespace gridlens::helper
