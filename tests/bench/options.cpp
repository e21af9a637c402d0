#include "tests/bench/options.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/bench/peer.hpp"

#include <algorithm>

namespace gridlens::bench {

const char* const usage = R"(Usage: gridlens-bench [OPTION...] [STEP...]

Times each variant of each step, in turns with a plain copy and with other libraries, and checks every
result against the CPU reference. Without steps it takes every operation, and each value that has a target.
A step that names a variant runs that one alone.

  --device DEVICE   an index, gpu, cpu or part of a name (default: the best GPU)
  --size WxH        noise of this size; may be repeated (default: 7918x5376)
  --format LIST     its pixel formats, with commas, or all (default: rgb8)
  --image SAMPLE    any other sample; may be repeated
  --auto            leave out the variants other than auto
  --peers LIST      of npp, opencv and opencv-cl, or none (default: all on a GPU, otherwise opencv)
  --wg SIZE         may be repeated (default: each step's own)
  --cache STATE     cold (the default: an untimed copy comes before each run) or warm
  --transfer MODE   auto, pageable, pinned, mapped or host-ptr
  --no-transfers    leave out the table of transfer modes
  --budget MS       the time for each candidate's repeats (default: 1000)
  --repeat N        so many timed runs instead
  --longest MS      leave out a candidate whose single run would take longer (default: 3000)
  --target          mark each miss of a target, and fail if there is one
  --build-only      time nothing: fill the kernel caches. Several of these can run at once
  --matrix SIDE     time nothing: verify all formats on awkward sizes of up to SIDE pixels
  --sweeps N        time N work-group sweeps of each step instead, and judge how long they take and how
                    well they agree (default step: flip-h:variant=naive)
)";

namespace {

int wholeNumber(const std::string& option, const std::string& text, int least) {
    const std::int64_t number = parseInteger(text).value_or(0);
    if (number < least || number > 100'000) {
        throw Error(ErrorKind::Usage, Message("%1 takes a whole number from %2 to 100000.", option, least));
    }
    return static_cast<int>(number);
}

void addFormats(Options& options, const std::string& list) {
    if (list == "all") {
        options.formats.assign(allPixelFormats.begin(), allPixelFormats.end());
        return;
    }
    std::ranges::transform(split(list, ','), std::back_inserter(options.formats), parsePixelFormat);
}

std::vector<std::string> parsePeers(const std::string& list) {
    std::vector<std::string> names = list == "none" ? std::vector<std::string>{} : split(list, ',');
    const std::vector<std::string> known = peerNames();
    for (const std::string& name : names) {
        if (std::ranges::find(known, name) == known.end()) {
            throw Error(ErrorKind::Usage,
                        Message("There is no peer '%1'. %2", name, suggestName(name, known)));
        }
    }
    return names;
}

bool parseColdCache(const std::string& state) {
    if (state != "cold" && state != "warm") {
        throw Error(ErrorKind::Usage, Message("--cache takes cold or warm."));
    }
    return state == "cold";
}

void addNoiseImages(Options& options) {
    if (options.sizes.empty() && (options.images.empty() || !options.formats.empty())) {
        options.sizes = {"7918x5376"};
    }
    if (options.formats.empty()) {
        options.formats = {parsePixelFormat("rgb8")};
    }
    for (const std::string& size : options.sizes) {
        for (const PixelFormat& format : options.formats) {
            options.images.push_back("sample:noise:" + size + ":" + format.name());
        }
    }
}

std::vector<Step> stepsOf(std::string_view texts) {
    std::vector<Step> steps;
    std::ranges::transform(split(texts, ' '), std::back_inserter(steps), parseStep);
    return steps;
}

std::vector<Step> defaultSteps() {
    std::vector<Step> steps;
    const std::vector<Step> further =
        stepsOf("linear:radius=7 linear:radius=64 gaussian:sigma=10 resize:width=1920 "
                "resize:width=1920,filter=area rotate:angle=10 "
                "threshold:level=100 median:radius=2 median:radius=3 median:radius=7 dilate:radius=7 "
                "dilate:radius=64");
    for (const Operation& operation : builtInOperations()) {
        steps.push_back({.operation = operation.name});
        std::ranges::copy_if(further, std::back_inserter(steps),
                             [&](const Step& step) { return step.operation == operation.name; });
    }
    return steps;
}

void setOption(Options& options, const std::string& name, const std::string& value) {
    if (name == "--device") {
        options.device = value;
    } else if (name == "--image") {
        options.images.push_back(value);
    } else if (name == "--wg") {
        options.workGroups.push_back(WorkGroup::parse(value));
    } else if (name == "--transfer") {
        options.transfer = parseTransferMode(value);
    } else if (name == "--repeat") {
        options.repeats.count = wholeNumber(name, value, 1);
    } else if (name == "--budget") {
        options.repeats.budgetNs = wholeNumber(name, value, 1) * 1e6;
    } else if (name == "--longest") {
        options.longestNs = wholeNumber(name, value, 1) * 1e6;
    } else if (name == "--size") {
        options.sizes.push_back(value);
    } else if (name == "--format") {
        addFormats(options, value);
    } else if (name == "--peers") {
        options.peers = parsePeers(value);
    } else if (name == "--cache") {
        options.coldCache = parseColdCache(value);
    } else if (name == "--sweeps") {
        options.sweeps = wholeNumber(name, value, 1);
    } else if (name == "--matrix") {
        options.matrix = true;
        options.longestSide = wholeNumber(name, value, 16);
    } else {
        throw Error(ErrorKind::Usage, Message("There is no option %1. See --help.", name));
    }
}

} // namespace

Options parseOptions(const std::vector<std::string>& arguments) {
    Options options;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& word = arguments[i];
        if (word == "--help") {
            options.help = true;
        } else if (word == "--target") {
            options.target = true;
        } else if (word == "--auto") {
            options.autoOnly = true;
        } else if (word == "--no-transfers") {
            options.transfers = false;
        } else if (word == "--build-only") {
            options.buildOnly = true;
        } else if (!word.starts_with('-')) {
            options.steps.push_back(parseStep(word));
        } else if (++i < arguments.size()) {
            setOption(options, word, arguments[i]);
        } else {
            throw Error(ErrorKind::Usage,
                        Message("%1 is not an option, or lacks its value. See --help.", word));
        }
    }
    addNoiseImages(options);
    if (options.steps.empty()) {
        options.steps = options.sweeps > 0 ? std::vector{parseStep("flip-h:variant=naive")} : defaultSteps();
    }
    return options;
}

} // namespace gridlens::bench
