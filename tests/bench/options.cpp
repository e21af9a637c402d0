#include "tests/bench/bench.hpp"

#include "gpu/core/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"

namespace gridlens::bench {

const char* const usage = R"(Usage: gridlens-bench [OPTION...] [STEP...]

Checks each variant of each step against the CPU reference, and times it beside a plain copy.
Without steps it takes every operation; a step that names a variant runs that one alone.

  --device DEVICE   an index, gpu, cpu or part of a name (default: the best GPU)
  --image SAMPLE    may be repeated (default: sample:noise:7918x5376:rgb8)
  --wg SIZE         may be repeated (default: each step's own)
  --transfer MODE   auto, pageable, pinned, mapped or host-ptr
  --repeat N        timed runs (default: as many as a second allows)
  --target          fail if auto, with default values, takes more than 1.5 times the floor
  --matrix SIDE     time nothing: verify all formats on awkward sizes of up to SIDE pixels
)";

namespace {

int wholeNumber(const std::string& option, const std::string& text, int least) {
    const std::int64_t number = parseInteger(text).value_or(0);
    if (number < least || number > 100'000) {
        throw Error(ErrorKind::Usage, Message("%1 takes a whole number from %2 to 100000.", option, least));
    }
    return static_cast<int>(number);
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
        options.repeats = wholeNumber(name, value, 1);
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
        } else if (!word.starts_with('-')) {
            options.steps.push_back(parseStep(word));
        } else if (++i < arguments.size()) {
            setOption(options, word, arguments[i]);
        } else {
            throw Error(ErrorKind::Usage,
                        Message("%1 is not an option, or lacks its value. See --help.", word));
        }
    }
    if (options.images.empty()) {
        options.images = {"sample:noise:7918x5376:rgb8"};
    }
    if (options.steps.empty()) {
        for (const Operation& operation : catalog()) {
            options.steps.push_back({.operation = operation.name});
        }
    }
    return options;
}

} // namespace gridlens::bench
