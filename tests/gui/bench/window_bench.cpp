#include "tests/gui/bench/window_bench.hpp"

#include "gpu/base/error.hpp"

#include <QApplication>

#include <cstdio>

namespace {

constexpr const char* usage = R"(Usage: gridlens-window-bench [--stalls | --link] [IMAGE]

Times the window's start, and counts the pictures while sliders are dragged on a 12-megapixel image.
With --stalls, times the longest pause of the window's thread on a 42-megapixel image instead.
With --link, times a far device behind tests/bench/slow-link/ssh, whose folder must be first on the PATH.
)";

int runBenchmarks(QStringList words) {
    using namespace gridlens::check;
    if (words.value(0) == "--first-result") {
        showFirstResult(words.contains("--fill-caches"));
        return 0;
    }
    const bool stalls = words.removeOne("--stalls");
    const bool link = words.removeOne("--link");
    if (words.size() > 1 || words.value(0).startsWith('-')) {
        std::fputs(usage, stderr);
        return 2;
    }
    if (link) {
        return benchLink(words.value(0, "sample:card:4000x3000"), "slow-link.invalid") ? 0 : 1;
    }
    if (stalls) {
        return benchStalls(words.value(0, "sample:card:7918x5376")) ? 0 : 1;
    }
    const bool startsInTime = benchStart(); // first, while this process keeps no driver awake
    return benchDrags(words.value(0, "sample:card:4000x3000")) && startsInTime ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    try {
        const QApplication application(argc, argv);
        return runBenchmarks(QApplication::arguments().mid(1));
    } catch (...) {
        std::fprintf(stderr, "%s\n", gridlens::currentError().what());
        return 1;
    }
}
