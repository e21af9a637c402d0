#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/histogram.hpp"

#include <numeric>

namespace gridlens::equalize {
namespace {

std::vector<double> equalizingTable(const Histograms::Channel& channel, const PixelFormat& format) {
    const std::vector<std::uint32_t>& bins = channel.bins;
    const auto lowest = std::ranges::find_if(bins, std::identity());
    std::vector<double> table(bins.size());
    if (lowest == bins.end()) {
        return table;
    }
    const double only = format.isFloat() ? channel.low : static_cast<double>(lowest - bins.begin());
    std::inclusive_scan(bins.begin(), bins.end(), table.begin(), std::plus(), -1.0 * *lowest);
    const double others = table.back();
    for (double& result : table) {
        result = others == 0 ? only : std::max(result, 0.0) / others * format.white();
    }
    return table;
}

Variant variantNamed(const std::string& name, const Message& title) {
    return {name, title, [name](const PlanContext& context) {
                return planLookUp(context, name,
                                  {"equalize", "table", sizeof(std::uint64_t) * 2 * (257 + 16), "masses"});
            }};
}

} // namespace

Operation operation() {
    return {.name = "equalize",
            .title = Message(GRIDLENS_TEXT("Equalize")),
            .summary =
                Message(GRIDLENS_TEXT("Spreads each channel's values so that its histogram becomes flat.")),
            .variants = {variantNamed("naive", naiveTitle()), variantNamed("vector", vectorTitle()),
                         variantNamed("rows", rowsTitle())},
            .defaultVariant = rowsOnCpuElseVector,
            .reference = std::bind_front(lookUpReference, equalizingTable),
            .floatTolerance = always(1e-5),
            .integerTolerance = always(1),
            .group = OperationGroup::Points,
            .replacesValues = true};
}

} // namespace gridlens::equalize
