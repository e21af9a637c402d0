#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/platform/this_process.hpp"
#include "gpu/runtime/compiler_folder.hpp"
#include "gpu/runtime/devices.hpp"
#include "gpu/runtime/driver_advice.hpp"

#include <QJsonObject>

#include <algorithm>
#include <iostream>
#include <map>

namespace gridlens::cli {
namespace {

constexpr const char* usage = R"(Filters images on an OpenCL device, and says how long the device took.

Usage:
  gridlens-cli devices                    list the devices, and explain a missing GPU
  gridlens-cli ops                        list the operations, their keys and their variants
  gridlens-cli run INPUT OUTPUT STEP...   filter an image
  gridlens-cli batch INPUT_DIR OUTPUT_DIR STEP...
                                          filter every image of a folder
  gridlens-cli sweep INPUT STEP           time a step in every work-group size
  gridlens-cli survey INPUT FILE STEP...  measure kernels, transfers, sizes and the device into a result file
  gridlens-cli show FILE...               compare, chart, merge or convert result files
  gridlens-cli tune INPUT STEP            find the fastest variant and work-group, and remember them for auto
  gridlens-cli tune --forget [OPERATION]  forget what was found on the device
  gridlens-cli export INPUT FOLDER STEP   write a step as a standalone C++ program, with its kernel
  gridlens-cli verify [OPERATION...]      check every variant and format against the CPU
  gridlens-cli check INPUT STEP...        look for stray accesses and races in your kernels, with Oclgrind
  gridlens-cli trace INPUT STEP --item X[,Y[,Z]]
                                          follow one warp through a kernel, line by line, with Oclgrind
  gridlens-cli compare A B                say where two images differ
  gridlens-cli stats INPUT [STEP...]      give each channel's range, mean, deviation and histogram
  gridlens-cli exercises [EXERCISE]       list the exercises, or state one
  gridlens-cli grade EXERCISE FILE_OR_FOLDER...
                                          mark kernels; the exit status is 0 if all are correct

INPUT   a PNG, JPEG, TIFF, BMP, WebP, GIF, AVIF, HEIC, JPEG XL, OpenEXR, NumPy, PNM or PFM file,
        or sample:NAME[:WxH[xD][:FORMAT]] with the name card, noise or echo
OUTPUT  a file, whose ending picks the format, or none
STEP    NAME[:key=value,...]; variant and wg are keys of every step
        kernel:file=FILE.cl runs a kernel that you wrote, and FILE.cu one in CUDA C

Options:
)";

constexpr const char* usageEnd = R"(  --                what follows is not an option

Example:
  gridlens-cli run in.png out.png flip-h:variant=naive,wg=256 linear:radius=2 gain:factor=1.2

Exit status: 0 done, 1 failed, 2 wrong usage.
)";

int dispatch(const Arguments& arguments) {
    if (arguments.version) {
        std::cout << "gridlens-cli " GRIDLENS_VERSION "\n";
        return 0;
    }
    if (arguments.help || arguments.command.empty()) {
        (arguments.help ? std::cout : std::cerr) << usage << Arguments::optionsText() << usageEnd;
        return arguments.help ? 0 : 2;
    }
    const std::map<std::string, int (*)(const Arguments&)> commands{{"batch", batchCommand},
                                                                    {"check", checkCommand},
                                                                    {"compare", compareCommand},
                                                                    {"devices", devicesCommand},
                                                                    {"exercises", exercisesCommand},
                                                                    {"export", exportCommand},
                                                                    {"grade", gradeCommand},
                                                                    {"ops", opsCommand},
                                                                    {"run", runCommand},
                                                                    {"show", showCommand},
                                                                    {"stats", statsCommand},
                                                                    {"survey", surveyCommand},
                                                                    {"sweep", sweepCommand},
                                                                    {"trace", traceCommand},
                                                                    {"tune", tuneCommand},
                                                                    {"verify", verifyCommand}};
    std::vector<std::string> names;
    for (const auto& [name, command] : commands) {
        if (name == arguments.command) {
            return command(arguments);
        }
        names.push_back(name);
    }
    throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("There is no command '%1'. %2"), arguments.command,
                                          suggestName(arguments.command, names)));
}

QJsonObject errorJson(const Error& error) {
    constexpr std::array kinds{"usage",  "unavailable", "file",      "memory", "no-device", "build",
                               "device", "kernel",      "cancelled", "loss",   "link"};
    QJsonObject json{{"kind", kinds.at(static_cast<std::size_t>(error.kind()))}, {"message", error.what()}};
    std::string file = error.file();
    int line = error.line();
    if (const std::vector<SourceProblem> problems = problemsIn(error.buildLog()); !problems.empty()) {
        line = problems.front().line;
        file = error.buildLog().substr(0, error.buildLog().find(":" + std::to_string(line) + ":"));
    }
    if (!file.empty()) {
        json["file"] = QString::fromStdString(baseName(file));
    }
    if (const std::size_t start = error.buildLog().find(proposalHeading); start != std::string::npos) {
        json["proposal"] = QString::fromStdString(error.buildLog().substr(start + proposalHeading.size()));
    }
    if (line > 0) {
        json["line"] = line;
    }
    return json;
}

int reportFailure(const Error& error, const std::vector<std::string>& words) {
    const auto optionsEnd = std::ranges::find(words, "--");
    if (std::find(words.begin(), optionsEnd, "--json") != optionsEnd) {
        printJson(QJsonDocument(QJsonObject{{"format", 1}, {"error", errorJson(error)}}));
    }
    printNote(error.message());
    if (!error.buildLog().empty()) {
        std::cerr << error.buildLog() << '\n';
    }
    const bool isFar = std::any_of(words.begin(), optionsEnd,
                                   [](const std::string& word) { return word.starts_with("--host"); });
    if (error.kind() == ErrorKind::NoDevice && !isFar) {
        printAdvice(adviseOnDrivers(findDevices()), std::cerr);
    }
    return error.kind() == ErrorKind::Usage ? 2 : 1;
}

} // namespace
} // namespace gridlens::cli

int main(int argc, char** argv) {
    using namespace gridlens;
    surviveFailedWrites();
    const std::vector<std::string> words(argv + 1, argv + argc);
    try {
        prepareEnvironmentForPocl();
        const int status = cli::dispatch(cli::Arguments::parse(words));
        if (!std::cout.flush() && !readerHasLeft()) {
            throw Error(ErrorKind::File, Message(GRIDLENS_TEXT("The report could not be written.")));
        }
        return status;
    } catch (...) {
        return cli::reportFailure(withLossyHint(currentError()), words);
    }
}
