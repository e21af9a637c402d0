#include "gpu/base/text.hpp"
#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/histogram.hpp"
#include "gpu/operations/framework/point.hpp"

#include <bit>

namespace gridlens::threshold {
namespace {

constexpr const char* levelsKey = "levels";

bool usesOtsu(const Task& task) {
    return !std::holds_alternative<double>(task.values.at("level"));
}

auto arithmetic(const Task& task) {
    return [level = static_cast<float>(task.number("level")),
            white = task.input.format.white()](const double* pixel, const double*, int channel) {
        const double binary = pixel[channel] > level ? white : 0;
        return channel == 3 ? pixel[channel] : binary;
    };
}

/// The first bin that parts the histogram with the greatest variance between its classes. The means are
/// rounded as in kernels/threshold/otsu.cl, so that both pick the same of two that nearly tie.
std::size_t otsuBin(const std::vector<std::uint32_t>& bins) {
    __extension__ using Variance = unsigned __int128;
    const std::uint64_t unit = (std::uint64_t{1} << 32) / bins.size();
    std::uint64_t above = 0;
    std::uint64_t sumAbove = 0;
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
        above += bins[bin];
        sumAbove += bins[bin] * bin;
    }
    std::uint64_t below = 0;
    std::uint64_t sumBelow = 0;
    std::optional<Variance> greatest;
    std::size_t best = 0;
    for (std::size_t bin = 0; bin < bins.size(); ++bin) {
        below += bins[bin];
        above -= bins[bin];
        sumBelow += bins[bin] * bin;
        sumAbove -= bins[bin] * bin;
        if (bins[bin] == 0 || below == 0) {
            continue;
        }
        const std::uint64_t apart = above == 0 ? 0 : sumAbove * unit / above - sumBelow * unit / below;
        if (const Variance variance = Variance{below} * above * apart * apart; variance > greatest) {
            greatest = variance;
            best = bin;
        }
    }
    return best;
}

std::vector<double> otsuTable(const Histograms::Channel& channel, const PixelFormat& format) {
    std::vector<double> table(otsuBin(channel.bins) + 1, 0);
    table.resize(channel.bins.size(), format.white());
    return table;
}

Plan planOtsu(const PlanContext& context, const std::string& variant) {
    // Counts are added up over the bands, so only the first band reports.
    const Region part = context.source();
    const int count = static_cast<int>(Histograms::countFor(context.whole().input));
    return planLookUp(context, variant,
                      {"threshold",
                       "otsu",
                       sizeof(std::uint64_t) * (4 * (256 + 16) + 2 * (257 + 16)),
                       "best",
                       {{levelsKey, countsBuffer(levelsKey, count)},
                        intArgument("reports", part.x + part.y + part.z == 0)}});
}

std::optional<StepFinding> levelsFound(const StepReport& report) {
    if (!report.counts.contains(levelsKey)) {
        return std::nullopt;
    }
    StepFinding found{levelsKey};
    std::vector<std::string> texts;
    for (const std::uint64_t bits : report.counts.at(levelsKey)) {
        found.numbers.push_back(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
        texts.push_back(formatSample(found.numbers.back()));
    }
    found.sentence = Message(texts.size() == 1 ? GRIDLENS_TEXT("Otsu's level is %1.")
                                               : GRIDLENS_TEXT("Otsu's levels are %1."),
                             join(texts, ", "));
    return found;
}

} // namespace

/// With a number it is a point operation. With Otsu's level each pixel depends on all others.
Operation operation() {
    const Operation described{
        .name = "threshold",
        .title = Message(GRIDLENS_TEXT("Threshold")),
        .summary = Message(
            GRIDLENS_TEXT("White above the level, else black. Otsu's method finds a level by itself.")),
        .parameters = {{.name = "level",
                        .title = Message(GRIDLENS_TEXT("Level")),
                        .defaultValue = "otsu",
                        .allowed = {-1e12, 1e12},
                        .usual = {0, 1},
                        .choices = {{"otsu"}},
                        .unit = Parameter::Unit::White}},
        .reference =
            [](const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
                usesOtsu(task) ? lookUpReference(otsuTable, task, input, output, progress)
                               : pointReference(arithmetic)(task, input, output, progress);
            },
        .furtherCases =
            [](const PixelFormat& format) { return std::vector<Values>{{{"level", 0.4 * format.white()}}}; },
        .replacesValues = true,
        .finding = levelsFound,
    };
    Operation made = pointOperation(described, {.ignoresChannels = lacksAlpha});
    for (Variant& variant : made.variants) {
        variant.plan = [name = variant.name, byNumber = variant.plan](const PlanContext& context) {
            return usesOtsu(context) ? planOtsu(context, name) : byNumber(context);
        };
    }
    made.pointCall = [byNumber = made.pointCall](const PlanContext& context) {
        return usesOtsu(context) ? std::nullopt : byNumber(context);
    };
    return made;
}

} // namespace gridlens::threshold
