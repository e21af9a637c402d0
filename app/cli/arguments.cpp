#include "app/cli/arguments.hpp"

#include "app/common/command_line.hpp"
#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <functional>

namespace gridlens::cli {
namespace {

int parseCount(const char* option, const std::string& text, std::int64_t most) {
    const std::int64_t count = parseInteger(text).value_or(0);
    if (count < 1 || count > most) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("%1 must be a whole number from 1 to %2, not '%3'."), option, most, text));
    }
    return static_cast<int>(count);
}

void takeAxes(Arguments& to, const std::string& value) {
    if (value != "image" && value != "one" && value != "operation") {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("--axes takes operation, image or one, not '%1'."), value));
    }
    to.chartChoice.axes = value;
}

void takeCache(Arguments& to, const std::string& state) {
    if (state != "warm" && state != "cold") {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("--cache must be warm or cold, not '%1'."), state));
    }
    to.options.coldCache = state == "cold";
}

void takeTimeLimit(Arguments& to, const std::string& text) {
    to.options.timeLimit = parseNumber(text).value_or(0);
    if (!std::isfinite(to.options.timeLimit) || to.options.timeLimit <= 0) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("--time-limit must be a number of seconds above 0, not '%1'."), text));
    }
}

void takeMetadata(Arguments& to, const std::string& name) {
    const auto* found = std::ranges::find(metadataNames, name);
    if (found == metadataNames.end()) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("--metadata must be keep, all or none, not '%1'."), name));
    }
    to.metadata = static_cast<Metadata>(found - metadataNames.begin());
}

void takeItem(Arguments& to, const std::string& text) {
    const std::vector<std::string> parts = split(text, ',');
    Size3& item = to.item.emplace();
    for (std::size_t axis = 0; axis < parts.size(); ++axis) {
        const std::int64_t id = parseInteger(trimmed(parts[axis])).value_or(-1);
        if (id < 0 || axis == item.size()) {
            throw Error(ErrorKind::Usage,
                        Message(GRIDLENS_TEXT("--item takes a global id such as 40,12, not '%1'."), text));
        }
        item[axis] = id;
    }
}

void takeTolerance(Arguments& to, const std::string& text) {
    to.tolerance = parseNumber(text).value_or(-1);
    if (!std::isfinite(to.tolerance) || to.tolerance < 0) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("--tolerance must be a number from 0 up, not '%1'."), text));
    }
}

void takeGroups(Arguments& to, const std::string& list) {
    std::ranges::transform(split(list, ','), std::back_inserter(to.addedGroups), WorkGroup::parse);
}

/// The options, bound to `to`. Those that go with only some commands add a check of the command to `checks`.
std::vector<Option> optionsFor(Arguments& to, std::vector<std::function<void()>>& checks) {
    const auto only = [&](const std::vector<std::string>& commands, Option option) {
        option.help = join(commands, ", ") + ": " + option.help;
        option.take = [&to, &checks, commands, name = option.name,
                       take = option.take](const std::string& value) {
            take(value);
            checks.emplace_back([&to, commands, name] {
                if (std::ranges::count(commands, to.command) == 0) {
                    throw Error(ErrorKind::Usage,
                                Message(GRIDLENS_TEXT("%1 goes with %2."), name, join(commands, ", ")));
                }
            });
        };
        return option;
    };
    const auto text = [](auto& target) { return [&target](const std::string& value) { target = value; }; };
    const auto count = [](const char* name, const char* help, int& target, int most) {
        return Option{name, "N", help,
                      [=, &target](const std::string& value) { target = parseCount(name, value, most); }};
    };
    const auto with = [&to](auto take) { return std::bind_front(take, std::ref(to)); };
    const std::vector<std::string> withPipelines{"run", "batch", "survey", "check", "stats"};
    return {
        {"--device", "DEVICE",
         "an index, gpu, cpu or part of a name (default: the best GPU, else PoCL); batch: or all",
         text(to.device)},
        {"--host", "HOST", "use the devices of another computer, through your ssh", text(to.host)},
        {"--launcher", "COMMAND", "with --host: what starts the helper there, as in 'srun --gpus=1'",
         [&to, &checks](const std::string& command) {
             to.launcher = command;
             checks.emplace_back([&to] {
                 if (!to.host) {
                     throw Error(ErrorKind::Usage,
                                 Message(GRIDLENS_TEXT("%1 goes with %2."), "--launcher", "--host"));
                 }
             });
         }},
        {"--transfer", "MODE", "auto, pageable, pinned, mapped or host-ptr",
         [&to](const std::string& mode) { to.options.transfer = parseTransferMode(mode); }},
        count("--repeat", "run: time N runs (default: as many as about a second allows)", to.repeats,
              1'000'000),
        flagOption("--verify", "run: compare the result with the CPU reference, or a kernel's check line",
                   to.verify),
        only(withPipelines,
             {"--pipeline", "FILE", "the steps of a pipeline file, before any STEP", text(to.pipeline)}),
        only(withPipelines,
             flagOption("--trust-kernels",
                        "let the kernels of that file run;\nthey are confined, where the system can do that",
                        to.trustKernels)),
        only({"run"},
             {"--save-pipeline", "FILE", "also save the steps as a pipeline file", text(to.savePipeline)}),
        only({"run"},
             flagOption("--round-trips", "download and upload between the steps, to see what that costs",
                        to.options.roundTrips)),
        only(withPipelines, {"--no-fuse", "", "give each step launches of its own",
                             [&to](const std::string&) { to.options.fuses = false; }}),
        only({"run", "batch", "sweep", "survey", "tune", "export", "check", "trace", "compare", "stats"},
             flagOption("--lossy",
                        "allow what loses data:\none slice of a stack, clipped floats, merged integers",
                        to.lossy)),
        only({"run", "batch"},
             {"--metadata", "WHAT", "keep (default: all but the location), all or none", with(takeMetadata)}),
        only({"run", "batch"},
             count("--quality", "of JPEG and WebP, 1 to 100 (default: JPEG 95, WebP lossless)", to.quality,
                   100)),
        only({"batch"},
             {"--format", "EXT", "the outputs' file type (default: as each input)", text(to.format)}),
        only({"batch", "export"},
             flagOption("--overwrite", "replace every output, whatever made it", to.overwrite)),
        only({"batch"},
             {"--shard", "I/N", "only part I of N of the folder, from 1/N to N/N", text(to.shard)}),
        only({"batch"},
             count("--jobs", "work on N files at once (default: the cores, and two more)", to.jobs, 256)),
        only({"run", "sweep", "survey"},
             {"--cache", "STATE", "warm (default), or cold to empty the caches before each run",
              with(takeCache)}),
        only({"sweep", "survey"},
             {"--add", "SIZES", "more work-group sizes, as in 96,24x8", with(takeGroups)}),
        only({"sweep", "show", "grade"}, {"--csv", "FILE", "also save the times as a table", text(to.csv)}),
        only({"sweep", "show", "grade"},
             {"--chart", "FILE", "also save a chart, as .png, .svg or .pdf", text(to.chart)}),
        only({"show"}, {"--panel", "NAME[:N]",
                        "the chart: compare, round-trip,\nor the Nth curve, sweep, size, timeline or samples",
                        text(to.chartChoice.panel)}),
        only({"show"}, {"--axes", "WHICH", "compare runs by operation (default), by image, or all on one",
                        with(takeAxes)}),
        only({"show"},
             flagOption("--log-scale", "give the chart a logarithmic time axis", to.chartChoice.logScale)),
        only({"show"}, {"--trace", "FILE", "also save the runs' commands for Perfetto", text(to.trace)}),
        only({"survey"},
             flagOption("--recorded", "label the results as recorded, wherever they are shown", to.recorded)),
        only({"tune"}, flagOption("--forget", "forget the device's winners", to.forget)),
        only({"trace"}, {"--item", "X[,Y[,Z]]", "the global id of the work-item to follow", with(takeItem)}),
        only({"trace"}, count("--launch", "the step's Nth launch (default: the first)", to.launch, 1000)),
        only({"exercises"}, flagOption("--starter", "print the kernel to start from", to.starter)),
        only({"exercises"}, flagOption("--cuda", "give the starter in CUDA C", to.cuda)),
        only({"compare"},
             {"--tolerance", "N", "the largest difference that counts as none", with(takeTolerance)}),
        only({"run", "batch", "sweep", "survey", "tune", "check", "trace", "stats", "grade"},
             {"--time-limit", "S", "stop a kernel of yours\nwhen one run of it takes S seconds (default: 10)",
              with(takeTimeLimit)}),
        flagOption("--json", "print one JSON value", to.json),
        flagOption("--help", "print this text", to.help),
        flagOption("--version", "print the version", to.version),
    };
}

} // namespace

Arguments Arguments::parse(const std::vector<std::string>& words) {
    Arguments arguments;
    std::vector<std::function<void()>> checks;
    arguments.operands = parseCommandLine(optionsFor(arguments, checks), words);
    if (!arguments.operands.empty()) {
        arguments.command = arguments.operands.front();
        arguments.operands.erase(arguments.operands.begin());
        std::ranges::for_each(checks, &std::function<void()>::operator());
    }
    return arguments;
}

std::string Arguments::optionsText() {
    Arguments unused;
    std::vector<std::function<void()>> checks;
    return optionsHelp(optionsFor(unused, checks));
}

void Arguments::refuseOperands() const {
    if (!operands.empty()) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("%1 takes no argument, but was given '%2'."),
                                              command, operands.front()));
    }
}

} // namespace gridlens::cli
