#include "gpu/measure/device_profile.hpp"

#include "gpu/measure/measure.hpp"
#include "gpu/measure/timing_notes.hpp"
#include "gpu/run/conditions.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/samples/noise.hpp"

#include <algorithm>

namespace gridlens {

DeviceProfile measureProfile(Engine& engine, TransferMode transfer, const Progress& progress,
                             const Partial<DeviceProfile>& partial, std::size_t mostBytes) {
    constexpr int rowBytes = 8192;
    constexpr Repeats repeats{.budgetNs = 0.25e9, .least = 3};
    const DeviceInfo& device = engine.device();
    const Progress stopOnly{.stop = progress.stop};
    const auto copyOfNoise = [&](int width, int height) {
        Request request{.input =
                            HostImage({width, height, 1, {1, SampleType::U8}}, engine.allocator(transfer)),
                        .steps = {{.operation = "copy"}},
                        .options = {.transfer = resolveTransfer(transfer, engine.device())},
                        .inputName = "sample:noise"};
        paintNoise(request.input, 1, stopOnly);
        return request;
    };
    Request oneItem = copyOfNoise(1, 1);
    oneItem.steps[0].workGroup = WorkGroup::fixed(1);
    const auto bytes = std::min<std::uint64_t>({mostBytes, device.maxBufferBytes, device.usableBytes() / 4});
    const Request large = copyOfNoise(rowBytes, std::max(static_cast<int>(bytes / rowBytes), 1));

    DeviceProfile profile{conditionsOf(large, device), large.input.shape().imageBytes()};
    Conditions& conditions = profile.conditions;
    conditions.asked = conditions.ran = {};
    conditions.clock = engine.clock();
    conditions.notes = Report{.clock = conditions.clock}.notes();
    const Partial<DeviceProfile> show = throttled(partial);
    show(profile);
    profile.launch =
        timeInTurns({timedRunOf(engine, oneItem, stopOnly)}, repeats, progress.part(0, 2)).front();

    HostImage target;
    const auto roundTrip = [&](bool upload) {
        Report report =
            execute(engine, withTransfers(large, upload, !upload || target.isNull()), stopOnly, target);
        target = target.isNull() ? report.output : target;
        return report;
    };
    std::vector<TimedRun> laps{[&] { return roundTrip(true).uploadNs; },
                               [&] { return roundTrip(false).downloadNs; }};
    std::ranges::copy(floorRuns(engine, large, stopOnly), std::back_inserter(laps));
    std::vector<Timing> times(laps.size());
    const auto takeTimes = [&] {
        profile.upload = times[0];
        profile.download = times[1];
        profile.copy = fasterCopy(times[2], times[3]);
    };
    times = timeInTurns(laps, repeats, progress.part(1, 2), [&](std::size_t entrant, const Timing& time) {
        times[entrant] = time;
        takeTimes();
        show(profile);
    });
    takeTimes();
    std::ranges::copy(notesOnTiming(profile.copy, device.timerResolutionNs),
                      std::back_inserter(conditions.notes));
    return profile;
}

} // namespace gridlens
