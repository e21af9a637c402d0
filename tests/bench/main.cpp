#include "gpu/base/text.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/run/execute.hpp"
#include "gpu/runtime/devices.hpp"
#include "gpu/samples/samples.hpp"
#include "tests/bench/checking.hpp"
#include "tests/bench/contest.hpp"
#include "tests/bench/matrix.hpp"
#include "tests/bench/summary.hpp"
#include "tests/bench/sweeps.hpp"
#include "tests/bench/table.hpp"
#include "tests/bench/transfers.hpp"

#include <algorithm>
#include <iostream>

namespace gridlens::bench {
namespace {

Peers openPeers(const Options& options, const DeviceInfo& device) {
    Peers peers;
    const auto usual = device.type == DeviceType::Gpu ? peerNames() : std::vector<std::string>{"opencv"};
    for (const std::string& name : options.peers.value_or(usual)) {
        try {
            peers.push_back(openPeer(name, device));
            std::cout << "- " << peers.back()->title() << ": " << peers.back()->description() << '\n';
        } catch (...) {
            std::cout << "- " << name << " is left out. " << currentError().what() << '\n';
        }
    }
    return peers;
}

bool isOwnFailure(const Entry& entry) {
    return entry.kind != Entry::Kind::Peer && entry.state == Entry::State::Wrong;
}

bool buildKernels(Engine& engine, const Peers& peers, const Options& options) {
    bool passed = true;
    for (const std::string& name : options.images) {
        Contest contest(engine, peers, options, makeSample(name, engine.allocator(options.transfer)));
        for (const Step& step : contest.steps()) {
            for (const Entry& entry : contest.build(step)) {
                passed = passed && !isOwnFailure(entry);
                if (entry.state == Entry::State::Wrong) {
                    std::cout << join({name, stepText(step), entry.name, entry.how, entry.remark}, " ")
                              << '\n';
                }
            }
        }
    }
    while (engine.saveOneProgram()) {
    }
    return passed;
}

bool timeImage(Engine& engine, const Peers& peers, const Options& options, const HostImage& image,
               Summary& summary) {
    Contest contest(engine, peers, options, image);
    std::cout << (contest.isCold() ? "Cold cache: an untimed copy comes before each run" : "Warm cache")
              << ". An empty launch takes " << formatDuration(contest.emptyLaunchNs()) << ".\n";
    for (const Message& note :
         execute(engine, {image, {{"copy"}}, {.transfer = options.transfer, .download = false}}).notes()) {
        std::cout << note.english() << '\n';
    }
    printTableHeader();
    summary.startImage(image.shape());
    bool passed = true;
    for (const Step& step : contest.steps()) {
        const StepResult result = contest.run(step);
        const Verdict verdict = options.target ? judge(result, engine.device().type) : Verdict{};
        printTableRows(result, verdict);
        summary.add(result, verdict);
        passed = passed && !verdict.misses() && std::ranges::none_of(result.entries, isOwnFailure);
    }
    return passed;
}

bool timeImages(Engine& engine, const Peers& peers, const Options& options) {
    std::cout << "\nA time marked ~ is not steady. A peer counts if its picture is within "
              << formatNumber(peerTolerance({.type = SampleType::U8})) << " of the reference, or "
              << formatFixed(peerTolerance({.type = SampleType::F32}), 4) << " for floats, edges included.\n";
    if (options.target) {
        std::cout << targetRules << '\n';
    }
    const Stopwatch watch;
    Summary summary;
    const bool hasRgb8 =
        std::ranges::any_of(options.images, [](const std::string& name) { return name.ends_with(":rgb8"); });
    bool passed = true;
    for (const std::string& name : options.images) {
        const HostImage image = makeSample(name, engine.allocator(options.transfer));
        std::cout << "\n### " << name << "\n\n";
        passed = timeImage(engine, peers, options, image, summary) && passed;
        // A transfer moves bytes whatever their format, so rgb8 can stand for all.
        if (options.transfers && (!hasRgb8 || name.ends_with(":rgb8"))) {
            passed = printTransfers(engine, options, image) && passed;
        }
    }
    std::cout << "\n### Summary\n";
    summary.print();
    std::cout << '\n'
              << (passed ? "Passed" : "FAILED") << " in " << formatDuration(watch.elapsedNs()) << ".\n"
              << std::flush;
    return passed;
}

bool runBench(const Options& options) {
    const std::vector<DeviceInfo> devices = findDevices();
    const DeviceInfo& device = chooseDevice(devices, options.device);
    std::cout << device.name << " (" << device.platform << ", driver " << device.driverVersion << ")\n";
    DeviceRunner runner(device);
    if (options.matrix) {
        return runMatrix(runner, options);
    }
    if (options.sweeps > 0) {
        return runSweeps(runner, options);
    }
    const Peers peers = openPeers(options, device);
    return options.buildOnly ? buildKernels(runner.engine(), peers, options)
                             : timeImages(runner.engine(), peers, options);
}

} // namespace
} // namespace gridlens::bench

int main(int argc, char** argv) {
    using namespace gridlens;
    try {
        const bench::Options options = bench::parseOptions({argv + 1, argv + argc});
        if (options.help) {
            std::cout << bench::usage;
            return 0;
        }
        return bench::runBench(options) ? 0 : 1;
    } catch (...) {
        const Error error = currentError();
        std::cerr << "gridlens-bench: " << error.what() << '\n' << error.buildLog();
        return error.kind() == ErrorKind::Usage ? 2 : 1;
    }
}
