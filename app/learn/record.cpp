#include "app/common/command_line.hpp"
#include "app/io/native_path.hpp"
#include "app/io/results/result_file.hpp"
#include "app/io/save_bytes.hpp"
#include "app/learn/answer.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/learn/lesson_runs.hpp"
#include "gpu/base/text.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/operations/user_kernel/user_kernel.hpp"
#include "gpu/platform/confinement.hpp"
#include "gpu/runtime/devices.hpp"

#include <QFileInfo>

#include <algorithm>
#include <iostream>

namespace gridlens {
namespace {

constexpr const char* usage = R"(Measures every step of lessons, for showing beside another device's times.

Usage:
  gridlens-record DEVICE RESULTS.json [LESSON.json...] [--trust-kernels]

DEVICE is an index, gpu, cpu or part of a name. Without a lesson, the shipped ones are recorded.
A lesson file with kernels of its own runs only with --trust-kernels.
)";

Lesson lessonToRecord(const QString& path, bool trustsKernels) {
    Lesson lesson = readLessonWithoutRecording(path);
    const std::vector<Step> kernels = lesson.kernels();
    if (kernels.empty() || shippedLessons().contains(path)) {
        return lesson;
    }
    if (!trustsKernels) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("“%1” runs the kernel %2. %3 If you trust it, add --trust-kernels."),
                    QFileInfo(path).fileName().toStdString(), kernelFileName(kernels.front().values),
                    confinementText()));
    }
    if (!canConfine()) {
        std::cerr << confinementText().english() << '\n';
    }
    return lesson;
}

/// Prints each row's time, or why it has none.
void printRows(const LessonStep& step, std::size_t number, const std::vector<RunResult>& runs) {
    const Answer answer = answerOf(step, runs);
    for (std::size_t i = 0; i < step.rows.size(); ++i) {
        const std::optional<Timing>& time = answer.times[i];
        std::cout << "  " << number << ". " << step.rows[i].label.toStdString() << ": "
                  << (time ? formatDuration(time->median)
                           : "no time. " + runs[step.rows[i].setup].reason.english())
                  << '\n';
    }
    std::cout << std::flush;
}

void record(const std::vector<std::string>& words, bool trustsKernels) {
    const QString target = fromNativePath(words[1]);
    checkSavable(target);
    if (QFileInfo::exists(target)) {
        readResultFile(target); // throws, so that a lesson given in its place is not overwritten
    }
    QStringList paths;
    std::transform(words.begin() + 2, words.end(), std::back_inserter(paths), fromNativePath);
    std::vector<Lesson> lessons;
    std::ranges::transform(paths.isEmpty() ? shippedLessons() : paths, std::back_inserter(lessons),
                           [&](const QString& path) { return lessonToRecord(path, trustsKernels); });

    const DeviceInfo device = chooseDevice(findDevices(), words[0]);
    std::cout << device.name << '\n';
    const std::unique_ptr<Runner> runner = makeRunner(device);
    LessonImages images;
    ResultSet results;
    for (const Lesson& lesson : lessons) {
        std::cout << lesson.title.toStdString() << '\n' << std::flush;
        for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
            const LessonStep& step = lesson.steps[i];
            if (step.isMeasured() && recordingOf(step, results.runs).empty()) {
                std::ranges::copy(forRecording(step, measureLessonStep(step, *runner, device, images, {})),
                                  std::back_inserter(results.runs));
            }
            printRows(step, i + 1, recordingOf(step, results.runs));
        }
        writeResultFile(target, results);
    }
}

} // namespace
} // namespace gridlens

int main(int argc, char** argv) {
    using namespace gridlens;
    try {
        bool help = false;
        bool version = false;
        bool trustsKernels = false;
        const std::vector<std::string> words =
            parseCommandLine({flagOption("--help", "", help), flagOption("--version", "", version),
                              flagOption("--trust-kernels", "", trustsKernels)},
                             {argv + 1, argv + argc});
        if (help || version) {
            std::cout << (help ? usage : "gridlens-record " GRIDLENS_VERSION "\n");
            return 0;
        }
        if (words.size() < 2) {
            std::cerr << usage;
            return 2;
        }
        record(words, trustsKernels);
        return 0;
    } catch (...) {
        const Error error = currentError();
        std::cerr << "gridlens-record: " << error.what() << '\n';
        return error.kind() == ErrorKind::Usage ? 2 : 1;
    }
}
