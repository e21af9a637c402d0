#include "gpu/helper/kernel_check.hpp"

#include "gpu/base/text.hpp"
#include "gpu/helper/helper_process.hpp"
#include "gpu/helper/wire.hpp"
#include "gpu/operations/user_kernel/kernel_headers.hpp"
#include "gpu/operations/user_kernel/kernel_script.hpp"
#include "gpu/platform/folders.hpp"
#include "gpu/verify/step_checks.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace gridlens {
namespace {

/// Parts of the middle of the image. The first has prime sides, so that work-items lie beyond both edges in
/// any work-group. The second has rows without padding, where a read beyond the last row's end is stray.
///
/// A file with `launch` lines may need sizes that its work-groups divide, so it gets crops that are awkward
/// only as far as the image is.
std::vector<Region> cropsToCheck(const ImageShape& shape, bool hasLaunchLines) {
    constexpr int unpaddedWidth = 64; // a row of this width has no padding in any format
    if (hasLaunchLines) {
        const auto side = [](int whole) { return std::min(whole, 32 + (whole + 31) % 32 + 1); };
        return {{0, 0, 0, side(shape.width), side(shape.height), std::min(shape.depth, 4)}};
    }
    if (shape.width < unpaddedWidth) {
        return {{0, 0, 0, 61, 37}};
    }
    return {{0, 0, 0, 61, 37}, {0, 0, 0, unpaddedWidth, 37}};
}

HostImage middleOf(const HostImage& image, const Region& most) {
    const ImageShape& shape = image.shape();
    const int width = std::min(shape.width, most.width);
    const int height = std::min(shape.height, most.height);
    const int depth = std::min(shape.depth, most.depth);
    return crop(image, {(shape.width - width) / 2, (shape.height - height) / 2, (shape.depth - depth + 1) / 2,
                        width, height, depth});
}

/// The step for a crop of its input. A side of a further image that equals one of the input's is cut alike.
Step onCrop(Step step, const ImageShape& whole, const ImageShape& part) {
    const auto cut = [&](int side, bool isWidth) {
        if (side == whole.width && (isWidth || side != whole.height)) {
            return part.width;
        }
        return side == whole.height ? part.height : side;
    };
    for (auto& [key, value] : step.values) {
        if (auto* image = std::get_if<NamedImage>(&value)) {
            const ImageShape shape = image->pixels.shape();
            image->pixels =
                middleOf(image->pixels, {0, 0, 0, cut(shape.width, true), cut(shape.height, false),
                                         shape.depth == whole.depth ? part.depth : shape.depth});
        }
    }
    return step;
}

bool needsWholeInput(const Step& step) {
    return !KernelScript::of(valueText(step.values.at(sourceKey)))->expects.sizes.empty();
}

/// One of Oclgrind's reports: its first line, and the places that the indented ones name.
struct Finding {
    std::string title;
    std::vector<SourceProblem> places;
    bool isOfKernel = false; ///< false for a line of output that is no report

    bool says(std::string_view words) const { return title.find(words) != std::string::npos; }
};

std::vector<Finding> splitFindings(const std::string& log) {
    std::vector<Finding> findings;
    for (const std::string& line : split(log, '\n')) {
        constexpr std::string_view place = "\tAt line ";
        if (!line.empty() && !line.starts_with('\t')) {
            findings.push_back({line});
        } else if (line.starts_with(place) && !findings.empty()) {
            // As in: At line 7 (column 3) of input.cl:
            SourceProblem problem;
            std::string word;
            std::string file;
            std::istringstream(line.substr(place.size())) >> problem.line >> word >> problem.column >> word >>
                word >> file;
            findings.back().places.push_back(placedInKernel(file.substr(0, file.rfind(':')), problem));
        } else if (line.starts_with("\tKernel: ") && !findings.empty()) {
            findings.back().isOfKernel = true;
        }
    }
    return findings;
}

Message explained(const Finding& finding, int otherLine) {

    if (finding.says("data race")) {
        return Message(
            finding.says("Write-write")
                ? GRIDLENS_TEXT(
                      "A race with line %1: two work-items write to the same place, and either may be last.")
                : GRIDLENS_TEXT("A race with line %1: one work-item reads what another writes, and either "
                                "may be first."),
            otherLine);
    }
    if (finding.says("Invalid write of size")) {
        return Message(finding.says("global") ? GRIDLENS_TEXT("A stray write, outside the image.")
                                              : GRIDLENS_TEXT("A stray write, outside an array."));
    }
    if (finding.says("Invalid read of size")) {
        return Message(finding.says("global") ? GRIDLENS_TEXT("A stray read, outside the image.")
                                              : GRIDLENS_TEXT("A stray read, outside an array."));
    }
    if (finding.says("exceeds static array size")) {
        return Message(GRIDLENS_TEXT("An index lies outside its array."));
    }
    if (finding.says("divergence")) {
        return Message(GRIDLENS_TEXT("Not all work-items of the group reach this barrier."));
    }
    return Message::verbatim(finding.title.substr(0, finding.title.find(" 0x")));
}

std::string simulatorLog(const std::vector<Request>& requests, const Progress& progress) {
    std::ostringstream log;
    try {
        helper::HelperProcess simulator(log,
                                        oclgrindCommand("--data-races --uniform-writes --max-errors 100000"));
        for (const Request& request : requests) {
            simulator.ask({helper::pack(helper::Topic::Simulate, request), request.options.timeLimit},
                          progress);
        }
    } catch (const Error& error) {
        // If the kernel crashed or timed out, keep the findings so far: they may be the cause.
        if (error.kind() != ErrorKind::Kernel || findingsIn(log.str()).empty()) {
            throw;
        }
        log << '\n' << helper::printingCutShort << '\n';
    }
    throwIfOclgrindFailed(log.str());
    return log.str();
}

} // namespace

std::vector<std::string> oclgrindCommand(const std::string& options) {
    const std::string path = findProgram("oclgrind").string();
    if (path.empty()) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT(
                        "Checking and tracing a kernel need Oclgrind, which is not installed. On Debian and "
                        "Ubuntu: sudo apt install oclgrind")));
    }
    // Oclgrind cannot run optimised code. Its limits are raised to those of any real device.
    std::vector<std::string> words =
        split("--build-options -cl-opt-disable --num-threads 1 --max-wgsize 8192 --local-mem-size 4194304 " +
                  options,
              ' ');
    words.insert(words.begin(), path);
    return words;
}

void throwIfOclgrindFailed(const std::string& log) {
    if (const std::size_t fatal = log.find("OCLGRIND FATAL ERROR"); fatal != std::string::npos) {
        throw Error(ErrorKind::Unavailable, Message(GRIDLENS_TEXT("Oclgrind cannot run this kernel: %1"),
                                                    split(log.substr(fatal) + "\n", '\n').at(1)));
    }
}

std::vector<SourceProblem> findingsIn(const std::string& log) {
    std::vector<SourceProblem> problems;
    for (Finding& finding : splitFindings(log)) {
        if (finding.isOfKernel && finding.places.empty()) {
            finding.places.emplace_back();
        }
        for (std::size_t i = 0; i < finding.places.size(); ++i) {
            SourceProblem problem = finding.places[i];
            problem.message = explained(finding, finding.places[finding.places.size() - 1 - i].line);
            problem.isRace = finding.says("data race") || finding.says("divergence");
            const auto isSame = [&](const SourceProblem& other) {
                return other.line == problem.line && other.message == problem.message;
            };
            if (std::ranges::none_of(problems, isSame)) {
                problems.push_back(problem);
            }
        }
    }
    std::ranges::sort(problems, {}, [](const SourceProblem& each) {
        return std::tuple(each.line == 0, each.line, each.column, each.message.english());
    });
    if (log.find("suppressing further errors") != std::string::npos ||
        log.find(helper::printingCutShort) != std::string::npos) {
        problems.push_back(
            {.message = Message(GRIDLENS_TEXT(
                 "The check was cut short, and may have missed more. Mend these, and check again."))});
    }
    return problems;
}

std::vector<SourceProblem> checkUncropped(std::vector<Request> requests, const Progress& progress) {
    for (Request& request : requests) {
        request.options.transfer = TransferMode::Pageable;
    }
    return findingsIn(simulatorLog(requests, progress));
}

std::vector<std::vector<SourceProblem>> checkKernels(Runner& runner, const Request& request,
                                                     const Progress& progress) {
    std::vector<std::vector<SourceProblem>> problems(request.steps.size());
    for (std::size_t i = 0; i < request.steps.size(); ++i) {
        if (!holdsUserKernel({request.steps[i]})) {
            continue;
        }
        HostImage input;
        try {
            input = resultAfter(runner, request, i, progress);
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Kernel) {
                throw;
            }
            problems[i] = {
                {.message = Message(GRIDLENS_TEXT("Not checked, because an earlier step fails: %1"),
                                    error.message())}};
            continue;
        }
        std::string log;
        for (const Region& size : cropsToCheck(input.shape(), hasLaunchLines(request.steps[i]))) {
            const HostImage part = needsWholeInput(request.steps[i]) ? input : middleOf(input, size);
            log += simulatorLog(
                {{.input = part,
                  .steps = {onCrop(request.steps[i], input.shape(), part.shape())},
                  .options = {.transfer = TransferMode::Pageable, .timeLimit = request.options.timeLimit}}},
                progress);
        }
        problems[i] = findingsIn(log);
    }
    return problems;
}

} // namespace gridlens
