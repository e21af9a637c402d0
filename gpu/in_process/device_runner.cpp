#include "gpu/in_process/device_runner.hpp"

#include "gpu/measure/compare.hpp"
#include "gpu/measure/device_profile.hpp"
#include "gpu/measure/measure.hpp"
#include "gpu/measure/size_series.hpp"
#include "gpu/measure/sweep.hpp"
#include "gpu/measure/timing_notes.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/run/kernel_limits.hpp"
#include "gpu/runtime/call_log.hpp"
#include "gpu/tune/tune.hpp"

#include "gpu/core/pipeline.hpp"
#include "gpu/in_process/fusion_choice.hpp"
#include "gpu/in_process/slider_kernels.hpp"
#include "gpu/operations/fusion/fusion.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include <algorithm>
#include <set>

namespace gridlens {

Engine& DeviceRunner::engine() {
    if (!engine_) {
        engine_ = std::make_unique<Engine>(device_, options_);
    }
    return *engine_;
}

template <typename Work>
auto DeviceRunner::withEngine(const Work& work) {
    try {
        return work(engine());
    } catch (const Error& error) {
        // These errors can leave the OpenCL context broken. A streaming runner shares its context with a
        // sibling, so its owner must replace it.
        if ((error.kind() == ErrorKind::Device || error.kind() == ErrorKind::Memory) && !options_.streaming) {
            engine_.reset();
            known_ = {};
        }
        throw;
    }
}

template <typename Work>
auto DeviceRunner::withEngine(const Request& request, const Work& work) {
    const HostImage& input = request.input;
    const bool isKnown = known_.input.sharesStorage(input) && known_.revision == input.revision() &&
                         known_.transfer == request.options.transfer;
    if (!isKnown && !options_.streaming) {
        known_ = {input, input.revision(), request.options.transfer};
    }
    return withEngine(work);
}

/// Times of two clocks do not mix, so work during which the clock changes is done again.
template <typename Work>
auto DeviceRunner::onOneClock(const Work& work) {
    return withEngine([&](Engine& opened) {
        const ClockSource clock = opened.clock();
        auto result = work(opened);
        return opened.clock() == clock ? result : work(opened);
    });
}

std::shared_ptr<HostAllocator> DeviceRunner::open(TransferMode transfer) {
    const Engine& opened = engine();
    return resolveTransfer(transfer, device_) == TransferMode::Pinned ? opened.pinnedMemory() : nullptr;
}

std::unique_ptr<Runner> DeviceRunner::sibling() {
    auto other = std::make_unique<DeviceRunner>(device_, options_, winners_);
    other->engine_ = engine().sibling();
    return other;
}

RunnerReply DeviceRunner::perform(const RunnerCall& call, const CallContext& context) {
    const Request request = withInputOpened(call.request);
    const Progress& progress = context.progress;
    using enum RunnerCall::Kind;
    switch (call.kind) {
    case Resolve:
        return resolveSteps(request, progress);
    case Preview:
        return runOnce(request, context);
    case Measure:
        return runRepeatedly(request, call.repeats, progress);
    case Floor:
        return floorOf(request, progress);
    case Tune: {
        const auto tuning =
            withEngine(request, [&](Engine& opened) { return tuneStep(opened, request, progress); });
        progress.throwIfStopped();
        return winners_ ? winners_->remember(tuning, request, device_) : tuning;
    }
    case Compare:
        return onOneClock([&](Engine& opened) {
            const Resolver checked = [&](const Request& each) { return checkedSteps(each, progress); };
            return compareRuns(opened, call.contenders, checked, progress, context.partial);
        });
    case Sweep:
        return sweepStep(call, context);
    case SizeSeries:
        return onOneClock([&](Engine& opened) {
            return measureSizes(opened, request, checkedSteps(request, progress).steps, progress,
                                context.partial);
        });
    case Profile:
        return onOneClock([&](Engine& opened) {
            return measureProfile(opened, request.options.transfer, progress, context.partial);
        });
    case RunFromCold:
        return callsFromCold(request, progress);
    case LaunchState:
        return withEngine(request, [&](Engine& opened) {
            const Plan plan = planFor(opened, {onlyStep(request)}, request.input.shape()).front();
            if (call.index > 0 && !fitsDevice({plan}, device_)) {
                throw Error(ErrorKind::Unavailable,
                            Message(GRIDLENS_TEXT(
                                "This image runs in bands, so only the first launch can be traced.")));
            }
            return opened.stateBefore(plan, call.index, request.input, progress);
        });
    default:
        return binariesOf(request, progress);
    }
}

std::vector<Step> DeviceRunner::winnersFor(const Request& request) const {
    return winners_ ? winners_->resolve(request.steps, request.input.shape(), device_) : request.steps;
}

CheckedSteps DeviceRunner::checkedSteps(const Request& request, const Progress& progress) {
    CheckedSteps trusted =
        driverCheck_.choose(engine(), request.steps, winnersFor(request), request.input.shape(), progress,
                            request.options.waitsForKernels);
    chooseFusion(engine(), driverCheck_, request, trusted.steps, progress);
    return trusted;
}

std::vector<Step> DeviceRunner::resolveSteps(const Request& request, const Progress& progress) {
    return withEngine([&](Engine& opened) {
        std::vector<Step> steps = checkedSteps(request, progress).steps;
        ImageShape input = request.input.shape();
        for (Step& step : steps) {
            step = withinKernelLimits(opened, step, input);
            input = resultShape(step, input);
        }
        return steps;
    });
}

Report DeviceRunner::withWinners(const Request& request, const Progress& progress,
                                 const std::function<Report(Engine&, const Request&)>& work) {
    const std::vector<Step> remembered = winnersFor(request);
    const auto setAsideWinnersNotIn = [&](const std::vector<Step>& ran) {
        ImageShape input = request.input.shape();
        for (std::size_t i = 0; i < ran.size(); ++i) {
            if (remembered[i] != request.steps[i] && remembered[i] != ran[i]) {
                winners_->setAside(request.steps[i], input, device_);
            }
            input = resultShape(ran[i], input);
        }
    };
    const auto run = [&](const std::vector<Step>& preferred) {
        return withEngine(request, [&](Engine& opened) {
            CheckedSteps trusted =
                driverCheck_.choose(opened, request.steps, preferred, request.input.shape(), progress,
                                    request.options.waitsForKernels);
            Request chosen = request;
            chosen.steps = std::move(trusted.steps);
            const std::vector<Step> apart = chosen.steps;
            chooseFusion(opened, driverCheck_, request, chosen.steps, progress);
            Report report = work(opened, chosen);
            std::ranges::move(trusted.pictureNotes, std::back_inserter(report.pictureNotes));
            setAsideWinnersNotIn(apart);
            return report;
        });
    };
    try {
        return run(remembered);
    } catch (const Error& error) {
        const bool refused = error.kind() == ErrorKind::Unavailable || error.kind() == ErrorKind::Memory ||
                             error.kind() == ErrorKind::Build;
        if (!refused || remembered == request.steps) {
            throw;
        }
    }
    // Only a launch shows what a device refuses. If the defaults run, a winner was the cause.
    return run(request.steps);
}

Report DeviceRunner::runOnce(const Request& request, const CallContext& context) {
    const HostImage target =
        context.resultMemory == nullptr
            ? HostImage()
            : HostImage(resultShape(request.steps, request.input.shape()), *context.resultMemory);
    return withWinners(request, context.progress, [&](Engine& opened, const Request& resolved) {
        Report report = execute(opened, resolved, context.progress, target);
        if (report.inputReused) {
            report.uploadNs = known_.uploadNs.value_or(0);
        }
        if (!request.options.waitsForKernels && device_.type == DeviceType::Gpu) {
            buildAhead(opened, request);
        }
        // Keep a long preview's times, so that nobody waits for it again only to have it timed.
        const bool isLong = report.kernel.median > longRunNs;
        if (known_.steps.complete(resolved.steps, report) && isLong && resolved.options.keepResults &&
            !report.roundTrips) {
            known_.steps.remember(resolved.steps, report);
            if (!report.inputReused && report.bands == 1) {
                known_.uploadNs = report.uploadNs;
            }
        }
        return report;
    });
}

/// A CPU device does not get this, since the compiler would take its cores.
void DeviceRunner::buildAhead(Engine& opened, const Request& request) {
    ImageShape input = request.input.shape();
    for (const Step& step : request.steps) {
        Step unmoved = step;
        std::erase_if(unmoved.values,
                      [](const auto& value) { return std::holds_alternative<double>(value.second); });
        if (!holdsUserKernel({step}) &&
            known_.builtAhead.insert(stepText(unmoved) + input.format.name()).second) {
            for (const KernelSource& kernel : sliderKernels(step, input, device_)) {
                if (opened.readiness(kernel) == KernelReadiness::Absent) {
                    opened.buildInBackground(kernel);
                }
            }
        }
        input = resultShape(step, input);
    }
}

Report DeviceRunner::runRepeatedly(const Request& request, int repeats, const Progress& progress) {
    return withWinners(request, progress, [&](Engine& opened, Request resolved) {
        const bool fromEarlier = known_.uploadNs && !resolved.options.coldCache;
        resolved.options.mayReuse =
            std::min(resolved.options.mayReuse, fromEarlier ? known_.steps.knownOf(resolved.steps) : 0);
        Report report = gridlens::measure(opened, resolved, {.count = repeats}, !known_.uploadNs, progress);
        if (report.inputReused) {
            report.uploadNs = known_.uploadNs.value_or(0);
        } else if (report.bands == 1 && !report.roundTrips) {
            known_.uploadNs = report.uploadNs;
        }
        known_.steps.complete(resolved.steps, report);
        if (report.stepsReused > 0) {
            std::ranges::move(notesOnTiming(report.kernel, device_.timerResolutionNs),
                              std::back_inserter(report.timingNotes));
        }
        if (resolved.options.keepResults && !resolved.options.coldCache && !report.roundTrips) {
            known_.steps.remember(resolved.steps, report);
        }
        return report;
    });
}

double DeviceRunner::floorOf(const Request& request, const Progress& progress) {
    return withEngine(request, [&](Engine& opened) {
        std::optional<double>& floorNs = request.options.coldCache ? known_.coldFloorNs : known_.warmFloorNs;
        if (!floorNs) {
            floorNs = measureFloor(opened, request, progress);
        }
        return *floorNs;
    });
}

Sweep DeviceRunner::sweepStep(const RunnerCall& call, const CallContext& context) {
    const Request request = withInputOpened(call.request);
    Request anySize = request;
    const Step& step = onlyStep(request);
    anySize.steps = {{step.operation, step.values, step.variant}};
    const std::string variant = resolveSteps(anySize, context.progress).front().variant;
    return onOneClock([&](Engine& opened) {
        return sweepGroups(opened, request, variant, call.addedGroups, context.progress, context.partial);
    });
}

std::vector<HostCall> DeviceRunner::callsFromCold(const Request& request, const Progress& progress) {
    Request resolved = request;
    resolved.steps = resolve(request, progress);
    EngineOptions options = options_;
    options.cacheFolder.clear();
    CallLog calls;
    {
        const CallLog::Listening listening(calls);
        Engine cold(device_, options);
        execute(cold, resolved, progress);
    }
    return calls.take();
}

std::vector<ProgramBinary> DeviceRunner::binariesOf(const Request& request, const Progress& progress) {
    return withEngine([&](Engine& opened) {
        std::vector<ProgramBinary> binaries;
        std::set<std::string> seen;
        const std::vector<Step> steps = resolve(request, progress);
        for (const Plan& plan : fusePlans(steps, planSteps(steps, request.input.shape(), device_), device_)) {
            for (const Launch& launch : plan.launches) {
                progress.throwIfStopped();
                if (seen.insert(launch.kernel.key()).second) {
                    binaries.push_back(opened.programBinary(launch.kernel));
                }
            }
        }
        return binaries;
    });
}

} // namespace gridlens
