#include "app/common/carried_fonts.hpp"
#include "app/gui/scripting/screenshot.hpp"
#include "app/gui/scripting/script_player.hpp"
#include "app/gui/window/file_commands.hpp"
#include "app/gui/window/main_window.hpp"
#include "app/io/native_path.hpp"
#include "app/io/side_outputs.hpp"
#include "app/session/run/far_hosts.hpp"
#include "gpu/platform/this_process.hpp"
#include "gpu/runtime/compiler_folder.hpp"

#include <QApplication>

#include <clocale>

#include <iostream>

namespace gridlens {
namespace {

constexpr QSize usualScreenshotSize(1280, 720);

bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Prints the error, and returns the exit status for it.
int report(const Error& error) {
    std::cerr << "gridlens: " << error.what() << '\n';
    return error.kind() == ErrorKind::Usage ? 2 : 1;
}

WindowOptions readOptions(int argc, char** argv) {
    QStringList words;
    std::transform(argv + 1, argv + argc, std::back_inserter(words), fromNativePath);
    WindowOptions options = WindowOptions::parse(words);
    if (std::ranges::count_if(options.names, FileCommands::isImageName) > 1) {
        throw Error(ErrorKind::Usage, Message::verbatim("The window opens one image at a time. "
                                                        "See gridlens --help."));
    }
    if (!options.screenshot.isEmpty()) {
        std::vector<std::string> inputs;
        std::ranges::transform(options.names, std::back_inserter(inputs), toNativePath);
        checkSideOutputs({{toNativePath(options.screenshot), SideOutput::Kind::Picture}}, inputs);
    }
    return options;
}

int takeScreenshot(MainWindow& window, const WindowOptions& options) {
    window.session().farHosts().askOnTerminal();
    const ScriptPlayer player(window, options.directions);
    std::optional<Error> problem;
    QObject::connect(&player, &ScriptPlayer::finished, [&](const std::optional<Error>& found) {
        problem = found;
        QCoreApplication::exit();
    });
    QApplication::exec();
    // A failed run still gets a screenshot, which shows its message. A usage error gets none.
    if (!problem || problem->kind() != ErrorKind::Usage) {
        saveScreenshot(window, options.screenshot);
    }
    return problem ? report(*problem) : 0;
}

int runWindow(int argc, char** argv, const std::optional<QSize>& screenshotSize) {
    std::optional<OffscreenSetup> offscreen;
    if (screenshotSize) {
        offscreen.emplace(*screenshotSize);
    }
    useCarriedFonts();
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("org.gridlens.Gridlens");
    // Qt adopts the user's locale, and drivers' compilers then misread decimal points.
    std::setlocale(LC_NUMERIC, "C");
    const WindowOptions options = readOptions(argc, argv); // Qt has taken its own options out
    MainWindow window(options.names);
    if (options.size.isValid() || screenshotSize) {
        window.resize(screenshotSize.value_or(options.size));
    }
    window.show();
    if (screenshotSize) {
        return takeScreenshot(window, options);
    }
    std::optional<ScriptPlayer> player;
    if (!options.directions.empty()) {
        QObject::connect(&player.emplace(window, options.directions), &ScriptPlayer::finished,
                         [](const std::optional<Error>& problem) {
                             if (problem) {
                                 report(*problem);
                             }
                         });
    }
    return QApplication::exec();
}

int runProgram(int argc, char** argv) {
    QStringList words;
    std::transform(argv + 1, argv + argc, std::back_inserter(words), fromNativePath);
    if (words.contains("--help") || words.contains("-h") || words.contains("--version")) {
        std::cout << (words.contains("--version") ? "gridlens " GRIDLENS_VERSION "\n"
                                                  : WindowOptions::usage());
        return 0;
    }
    surviveFailedWrites();
    prepareEnvironmentForPocl();
    if (const std::optional<QSize> size = WindowOptions::screenshotSizeIn(words)) {
        return runWindow(argc, argv, size->isValid() ? *size : usualScreenshotSize);
    }
    if (!hasDisplay() && !words.contains("-platform")) {
        std::cerr
            << "gridlens: There is no display for the window. gridlens-cli and --screenshot need none.\n";
        return 1;
    }
    return runWindow(argc, argv, std::nullopt);
}

} // namespace
} // namespace gridlens

int main(int argc, char** argv) {
    try {
        return gridlens::runProgram(argc, argv);
    } catch (...) {
        return gridlens::report(gridlens::currentError());
    }
}
