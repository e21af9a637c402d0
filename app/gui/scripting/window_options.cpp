#include "app/gui/scripting/window_options.hpp"

#include "app/common/command_line.hpp"
#include "app/io/native_path.hpp"
#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/step_text.hpp"

#include <QRegularExpression>

#include <map>

namespace gridlens {
namespace {

[[noreturn]] void refuseOption(const std::string& text) {
    throw Error(ErrorKind::Usage, Message::verbatim(text));
}

void takeStepOption(WindowOptions& to, const QString& text) {
    if (to.directions.empty() || to.directions.back().kind != Direction::Kind::Steps) {
        to.directions.push_back({Direction::Kind::Steps});
    }
    to.directions.back().steps.push_back(parseStep(toNativePath(text)));
}

void takeLessonOption(WindowOptions& to, const QString& text) {
    const auto parts = QRegularExpression(R"(^(\d{1,3})(?::(\d{1,3}))?$)").match(text);
    if (!parts.hasMatch()) {
        refuseOption("--lesson takes a number, or LESSON:STEP, not '" + text.toStdString() + "'.");
    }
    to.directions.push_back({.kind = Direction::Kind::Lesson,
                             .lesson = parts.captured(1).toInt(),
                             .lessonStep = parts.hasCaptured(2) ? parts.captured(2).toInt() : 1});
}

void takeLauncherOption(WindowOptions& to, const QString& command) {
    if (to.directions.empty() || to.directions.back().kind != Direction::Kind::Host) {
        refuseOption("--launcher must follow --host.");
    }
    to.directions.back().launcher = command;
}

void takeSizeOption(WindowOptions& to, const QString& text) {
    const auto parts = QRegularExpression(R"(^(\d{3,4})x(\d{3,4})$)").match(text);
    to.size = QSize(parts.captured(1).toInt(), parts.captured(2).toInt());
    if (to.size.isEmpty()) {
        refuseOption("--size takes WxH, as in 1280x720, not '" + text.toStdString() + "'.");
    }
}

void takeScreenshotOption(WindowOptions& to, const QString& path) {
    if (!path.endsWith(".png", Qt::CaseInsensitive)) {
        refuseOption("A screenshot's name must end in .png, and '" + toNativePath(path) + "' does not.");
    }
    to.screenshot = path;
}

Option optionOf(WindowOptions& to, const char* name, const char* valueName, const char* help,
                const std::function<void(WindowOptions&, const QString&)>& take) {
    return {name, valueName, help,
            [&to, take](const std::string& value) { take(to, fromNativePath(value)); }};
}

std::vector<Option> directionOptions(WindowOptions& to) {
    using enum Direction::Kind;
    const auto direct = [](Direction::Kind kind) {
        return [kind](WindowOptions& options, const QString& name) {
            options.directions.push_back({kind, name});
        };
    };
    return {optionOf(to, "--host", "HOST",
                     "connect to another computer through your ssh, and use its best device", direct(Host)),
            optionOf(to, "--launcher", "COMMAND",
                     "after --host: what starts the helper there, as in 'srun --gpus=1'", takeLauncherOption),
            optionOf(to, "--device", "DEVICE", "an index, gpu, cpu or part of a name", direct(Device)),
            optionOf(to, "--step", "STEP", "a step, as for gridlens-cli; several in a row make a pipeline",
                     takeStepOption),
            optionOf(to, "--panel", "NAME",
                     "compare, sweep, curve, size, timeline, samples, memory, source, calls, device or info",
                     direct(Panel)),
            optionOf(to, "--do", "COMMAND",
                     "a command of the menus, such as all-kernels, sweep, grid, dark or present;\na wrong "
                     "name lists them all",
                     direct(Command)),
            optionOf(to, "--lesson", "N[:K]", "the question of step K of lesson N", takeLessonOption),
            optionOf(to, "--reveal", "", "measure the lesson's step, and show the answer", direct(Reveal)),
            optionOf(to, "--play", "", "go through the lesson to its last answer", direct(Play))};
}

std::vector<Option> otherOptions(WindowOptions& to) {
    return {optionOf(to, "--screenshot", "FILE",
                     "need no display, use no stored settings, save the window as PNG, and end",
                     takeScreenshotOption),
            optionOf(to, "--size", "WxH", "the window's size (default for a screenshot: 1280x720)",
                     takeSizeOption)};
}

} // namespace

std::string WindowOptions::usage() {
    WindowOptions unused;
    return R"(Opens the window on an image, and filters it on an OpenCL device. gridlens-cli needs no display.

Usage:
  gridlens [IMAGE] [FILE...] [OPTION...]

IMAGE   a file, or sample:NAME[:WxH[xD][:FORMAT]]; without one, the sample card
FILE    a pipeline, a lesson, an exercise or results (.json), or a kernel (.cl, .cu)

Directions:
)" + optionsHelp(directionOptions(unused)) +
           R"(
The directions are followed from left to right, each when the one before has ended.

Options:
)" + optionsHelp(otherOptions(unused)) +
           R"(  --help, --version

Example:
  gridlens --step flip-h:variant=naive --do sweep --screenshot sweep.png

Exit status: 0 done, 1 failed, 2 wrong usage.
)";
}

WindowOptions WindowOptions::parse(const QStringList& words) {
    WindowOptions parsed;
    std::vector<Option> options = directionOptions(parsed);
    std::ranges::move(otherOptions(parsed), std::back_inserter(options));
    std::vector<std::string> native;
    std::ranges::transform(words, std::back_inserter(native), toNativePath);
    std::ranges::transform(parseCommandLine(options, native), std::back_inserter(parsed.names),
                           fromNativePath);
    return parsed;
}

std::optional<QSize> WindowOptions::screenshotSizeIn(const QStringList& words) {
    const bool isAsked = !words.filter(QRegularExpression("^--screenshot(=|$)")).isEmpty();
    const WindowOptions options = isAsked ? parse(words) : WindowOptions();
    return options.screenshot.isEmpty() ? std::nullopt : std::optional(options.size);
}

} // namespace gridlens
