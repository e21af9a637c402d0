#include "app/common/command_line.hpp"
#include "app/io/native_path.hpp"
#include "app/io/results/result_file.hpp"
#include "app/io/save_bytes.hpp"
#include "app/learn/lesson_file.hpp"
#include "app/learn/lesson_runs.hpp"
#include "gpu/helper/router.hpp"
#include "gpu/runtime/devices.hpp"

#include <QFileInfo>

#include <algorithm>
#include <iostream>

namespace gridlens {
namespace {

constexpr const char* usage = R"(Measures every step of lessons, for showing beside another device's times.

Usage:
  gridlens-record DEVICE RESULTS.json [LESSON.json...]

DEVICE is an index, gpu, cpu or part of a name. Without a lesson, the shipped ones are recorded.
)";

void record(const std::vector<std::string>& words) {
    const QString target = fromNativePath(words[1]);
    checkSavable(target);
    if (QFileInfo::exists(target)) {
        readResultFile(target); // throws, so that a lesson given in its place is not overwritten
    }
    QStringList paths;
    std::transform(words.begin() + 2, words.end(), std::back_inserter(paths), fromNativePath);
    std::vector<Lesson> lessons;
    std::ranges::transform(paths.isEmpty() ? shippedLessons() : paths, std::back_inserter(lessons),
                           readLessonWithoutRecording);

    const DeviceInfo device = chooseDevice(findDevices(), words[0]);
    std::cout << device.name << '\n';
    const std::unique_ptr<Runner> runner = makeRunner(device);
    LessonImages images;
    ResultSet results;
    for (const Lesson& lesson : lessons) {
        std::cout << lesson.title.toStdString() << '\n' << std::flush;
        for (const LessonStep& step : lesson.steps) {
            if (recordingOf(step, results.runs).empty()) {
                std::ranges::copy(forRecording(step, measureLessonStep(step, *runner, device, images, {})),
                                  std::back_inserter(results.runs));
            }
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
        const std::vector<std::string> words = parseCommandLine(
            {flagOption("--help", "", help), flagOption("--version", "", version)}, {argv + 1, argv + argc});
        if (help || version) {
            std::cout << (help ? usage : "gridlens-record " GRIDLENS_VERSION "\n");
            return 0;
        }
        if (words.size() < 2) {
            std::cerr << usage;
            return 2;
        }
        record(words);
        return 0;
    } catch (...) {
        const Error error = currentError();
        std::cerr << "gridlens-record: " << error.what() << '\n';
        return error.kind() == ErrorKind::Usage ? 2 : 1;
    }
}
