#include "app/gui/scripting/window_options.hpp"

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

struct WindowOption {
    bool takesValue = true;
    std::function<void(WindowOptions&, const QString&)> take;
};

const std::map<std::string, WindowOption>& windowOptions() {
    using enum Direction::Kind;
    const auto direct = [](Direction::Kind kind) {
        return [kind](WindowOptions& to, const QString& name) { to.directions.push_back({kind, name}); };
    };
    static const std::map<std::string, WindowOption> all{
        {"--device", {true, direct(Device)}},   {"--step", {true, takeStepOption}},
        {"--panel", {true, direct(Panel)}},     {"--do", {true, direct(Command)}},
        {"--lesson", {true, takeLessonOption}}, {"--reveal", {false, direct(Reveal)}},
        {"--play", {false, direct(Play)}},      {"--screenshot", {true, takeScreenshotOption}},
        {"--size", {true, takeSizeOption}}};
    return all;
}

const WindowOption& windowOptionNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const auto& [each, option] : windowOptions()) {
        if (each == name) {
            return option;
        }
        names.push_back(each);
    }
    refuseOption("There is no option '" + name + "'. " + suggestName(name, names).english());
}

} // namespace

const char* WindowOptions::usage() {
    return R"(Opens the window on an image, and filters it on an OpenCL device. gridlens-cli needs no display.

Usage:
  gridlens [IMAGE] [FILE...] [OPTION...]

IMAGE   a file, or sample:NAME[:WxH[xD][:FORMAT]]; without one, the sample card
FILE    a pipeline, a lesson or results (.json), or a kernel (.cl)

Directions:
  --device DEVICE   an index, gpu, cpu or part of a name
  --step STEP       a step, as for gridlens-cli; several in a row make a pipeline
  --panel NAME      compare, sweep, size, timeline, samples, memory, source, calls, device or info
  --do COMMAND      a command of the menus, such as all-kernels, sweep, grid, dark or present;
                    a wrong name lists them all
  --lesson N[:K]    the question of step K of lesson N
  --reveal          measure the lesson's step, and show the answer
  --play            go through the lesson to its last answer

The directions are followed from left to right, each when the one before has ended.

Options:
  --screenshot FILE  need no display, use no stored settings, save the window as PNG, and end
  --size WxH         the window's size (default for a screenshot: 1280x720)
  --help, --version

Example:
  gridlens --step flip-h:variant=naive --do sweep --screenshot sweep.png

Exit status: 0 done, 1 failed, 2 wrong usage.
)";
}

WindowOptions WindowOptions::parse(const QStringList& words) {
    WindowOptions options;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString& word = words[i];
        const std::string name = word.section('=', 0, 0).toStdString();
        if (word == "--") {
            options.names += words.mid(i + 1);
            break;
        }
        if (!name.starts_with("--") || name.find('.') != std::string::npos) {
            options.names << word;
            continue;
        }
        const WindowOption& option = windowOptionNamed(name);
        if (!option.takesValue && word.contains('=')) {
            refuseOption(name + " takes no value.");
        }
        if (!option.takesValue || word.contains('=')) {
            option.take(options, word.section('=', 1));
        } else if (++i < words.size()) {
            option.take(options, words[i]);
        } else {
            refuseOption(name + " needs a value.");
        }
    }
    return options;
}

std::optional<QSize> WindowOptions::screenshotSizeIn(const QStringList& words) {
    const bool isAsked = !words.filter(QRegularExpression("^--screenshot(=|$)")).isEmpty();
    const WindowOptions options = isAsked ? parse(words) : WindowOptions();
    return options.screenshot.isEmpty() ? std::nullopt : std::optional(options.size);
}

} // namespace gridlens
