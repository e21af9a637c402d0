#include "gpu/helper/kernel_check.hpp"

#include "gpu/base/text.hpp"
#include "gpu/helper/helper_process.hpp"
#include "gpu/helper/wire.hpp"
#include "gpu/operations/user_kernel/kernel_headers.hpp"
#include "gpu/platform/folders.hpp"
#include "gpu/verify/step_checks.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace gridlens {
namespace {

std::vector<std::string> oclgrindCommand() {
    const std::string path = findProgram("oclgrind").string();
    if (path.empty()) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("Checking a kernel needs Oclgrind, which is not installed. On Debian and "
                                  "Ubuntu: sudo apt install oclgrind")));
    }
    // Oclgrind cannot run optimised code. Its limits are raised to those of any real device.
    std::vector<std::string> words =
        split("--build-options -cl-opt-disable --data-races --uniform-writes "
              "--num-threads 1 --max-errors 100000 --max-wgsize 8192 --local-mem-size 4194304",
              ' ');
    words.insert(words.begin(), path);
    return words;
}

/// Parts of the middle of the image. The first has prime sides, so that work-items lie beyond both edges in
/// any work-group. The second has rows without padding, where a read beyond the last row's end is stray.
std::vector<HostImage> cropsToCheck(const HostImage& image) {
    const ImageShape& shape = image.shape();
    const auto middle = [&](int mostWidth, int mostHeight) {
        const int width = std::min(shape.width, mostWidth);
        const int height = std::min(shape.height, mostHeight);
        return crop(image,
                    {(shape.width - width) / 2, (shape.height - height) / 2, shape.depth / 2, width, height});
    };
    constexpr int unpaddedWidth = 64; // a row of this width has no padding in any format
    if (shape.width < unpaddedWidth) {
        return {middle(61, 37)};
    }
    return {middle(61, 37), middle(unpaddedWidth, 37)};
}

/// One of Oclgrind's reports: its first line, and the places that the indented ones name.
struct Finding {
    std::string title;
    std::vector<SourceProblem> places;
    bool isOfKernel = false; ///< false for a line of output that is no report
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
    const auto says = [&](std::string_view words) { return finding.title.find(words) != std::string::npos; };
    if (says("data race")) {
        return Message(
            says("Write-write")
                ? GRIDLENS_TEXT(
                      "A race with line %1: two work-items write to the same place, and either may be last.")
                : GRIDLENS_TEXT("A race with line %1: one work-item reads what another writes, and either "
                                "may be first."),
            otherLine);
    }
    if (says("Invalid write of size")) {
        return Message(says("global") ? GRIDLENS_TEXT("A stray write, outside the image.")
                                      : GRIDLENS_TEXT("A stray write, outside an array."));
    }
    if (says("Invalid read of size")) {
        return Message(says("global") ? GRIDLENS_TEXT("A stray read, outside the image.")
                                      : GRIDLENS_TEXT("A stray read, outside an array."));
    }
    if (says("exceeds static array size")) {
        return Message(GRIDLENS_TEXT("An index lies outside its array."));
    }
    if (says("divergence")) {
        return Message(GRIDLENS_TEXT("Not all work-items of the group reach this barrier."));
    }
    return Message::verbatim(finding.title.substr(0, finding.title.find(" 0x")));
}

std::string simulatorLog(const Request& request, const Progress& progress) {
    std::ostringstream log;
    try {
        helper::HelperProcess(log, oclgrindCommand())
            .ask({helper::pack(helper::Topic::Simulate, request), request.options.timeLimit}, progress);
    } catch (const Error& error) {
        // If the kernel crashed or timed out, keep the findings so far: they may be the cause.
        if (error.kind() != ErrorKind::Kernel || findingsIn(log.str()).empty()) {
            throw;
        }
        log << '\n' << helper::printingCutShort << '\n';
    }
    if (const std::size_t fatal = log.view().find("OCLGRIND FATAL ERROR"); fatal != std::string::npos) {
        throw Error(ErrorKind::Unavailable, Message(GRIDLENS_TEXT("Oclgrind cannot run this kernel: %1"),
                                                    split(log.str().substr(fatal) + "\n", '\n').at(1)));
    }
    return log.str();
}

} // namespace

std::vector<SourceProblem> findingsIn(const std::string& log) {
    std::vector<SourceProblem> problems;
    for (Finding& finding : splitFindings(log)) {
        if (finding.isOfKernel && finding.places.empty()) {
            finding.places.emplace_back();
        }
        for (std::size_t i = 0; i < finding.places.size(); ++i) {
            SourceProblem problem = finding.places[i];
            problem.message = explained(finding, finding.places[finding.places.size() - 1 - i].line);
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
        for (const HostImage& part : cropsToCheck(input)) {
            log += simulatorLog(
                {.input = part,
                 .steps = {request.steps[i]},
                 .options = {.transfer = TransferMode::Pageable, .timeLimit = request.options.timeLimit}},
                progress);
        }
        problems[i] = findingsIn(log);
    }
    return problems;
}

} // namespace gridlens
