#include "tests/helper/user_kernels.hpp"

#include <QStandardPaths>

#include <algorithm>
#include <cmath>

namespace gridlens::check {
namespace {

/// What an example should make of one sample. `at` reads beside it, in any channel.
double expectedSample(const QString& name, const PixelFormat& format, int channel,
                      const std::function<double(int, int, int)>& at) {
    const auto near = [&](int dx, int dy) { return at(dx, dy, channel); };
    if (name == "median") {
        std::array<double, 9> window{};
        for (int i = 0; i < 9; ++i) {
            window.at(i) = near(i % 3 - 1, i / 3 - 1);
        }
        std::ranges::sort(window);
        return window[4];
    }
    if (channel == 3) {
        return near(0, 0);
    }
    if (name == "invert") {
        return format.white() - near(0, 0);
    }
    if (name == "threshold") {
        const double mean = format.channels == 1 ? near(0, 0) : (at(0, 0, 0) + at(0, 0, 1) + at(0, 0, 2)) / 3;
        return mean >= format.white() / 2 ? format.white() : 0;
    }
    double across = 0;
    double along = 0;
    for (const int i : {-1, 0, 0, 1}) {
        across += near(1, i) - near(-1, i);
        along += near(i, 1) - near(i, -1);
    }
    return std::min(0.25 * std::hypot(across, along), format.white());
}

} // namespace

std::string faultyText() {
    return std::string("// param fault 0 9 0\n") + head + R"(, float fault) {
    const int x = get_global_id(0), y = get_global_id(1);
    if (fault != 1 && (x >= width || y >= height)) return;
    if (fault == 2) dst[-1] = src[0];
    if (fault == 3) dst[height * pitch] = 7;
    if (fault == 4) dst[(long)width << 52] = 7;
    if (fault == 5) for (;;) ((volatile global SAMPLE*)dst)[0] = 7;
    if (fault == 6 && x + y == 0) printf("width %d\n", width);
    if (fault == 7) printf("a line for each of the many pixels\n");
    dst[y * pitch + x] = SAMPLE_MAX - src[y * pitch + x];
})";
}

Step fromText(const std::string& text) {
    return {"kernel", {{sourceKey, text}}};
}

Step faultyKernel(Fault fault) {
    return {"kernel",
            {{sourceKey, faultyText()}, {"fault", static_cast<double>(fault)}},
            "auto",
            WorkGroup::fixed(8, 8)};
}

Samples expectedOf(const QString& name, const HostImage& input) {
    const ImageShape& shape = input.shape();
    Samples samples;
    for (int row = 0; row < shape.height * shape.depth; ++row) {
        for (int i = 0; i < shape.width * shape.format.channels; ++i) {
            const auto at = [&](int dx, int dy, int channel) {
                return input.sample(std::clamp(i / shape.format.channels + dx, 0, shape.width - 1),
                                    std::clamp(row % shape.height + dy, 0, shape.height - 1),
                                    row / shape.height, channel);
            };
            samples << expectedSample(name, shape.format, i % shape.format.channels, at);
        }
    }
    return samples;
}

QList<int> linesOf(const std::vector<SourceProblem>& problems) {
    QList<int> lines;
    for (const SourceProblem& problem : problems) {
        lines << problem.line;
    }
    return lines;
}

bool hasOclgrind() {
    return !QStandardPaths::findExecutable("oclgrind").isEmpty() ||
           qEnvironmentVariableIsSet("GRIDLENS_FULL_TESTS");
}

} // namespace gridlens::check
