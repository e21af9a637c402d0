#include "gpu/explain/trace.hpp"

#include "gpu/base/text.hpp"
#include "gpu/explain/access_model.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace gridlens {
namespace {

std::map<std::pair<std::uint32_t, bool>, std::vector<LaneAccess>>
byInstruction(const std::vector<LaneAccess>& accesses) {
    std::map<std::pair<std::uint32_t, bool>, std::vector<LaneAccess>> instructions;
    for (const LaneAccess& each : accesses) {
        instructions[{each.access.instruction, each.access.writes}].push_back(each);
    }
    return instructions;
}

/// A turn serves one word of each bank, so wide accesses are served a part of the warp at a time.
BankConflict conflictOf(const std::vector<LaneAccess>& lanes) {
    const std::size_t together =
        std::clamp<std::size_t>(localBanks * bankBytes / lanes.front().access.bytes, 1, localBanks);
    std::map<std::pair<std::size_t, std::size_t>, std::set<std::uint64_t>> words;
    BankConflict worst{.lanes = lanes};
    for (const auto& [lane, access] : lanes) {
        for (std::uint64_t word = access.offset / bankBytes; word * bankBytes < access.offset + access.bytes;
             ++word) {
            std::set<std::uint64_t>& asked = words[{lane / together, word % localBanks}];
            asked.insert(word);
            if (std::ssize(asked) > worst.ways) {
                worst.ways = static_cast<int>(asked.size());
                worst.bank = word % localBanks;
            }
        }
    }
    return worst;
}

} // namespace

const TracedLine* Trace::line(int number) const {
    const auto found = std::ranges::find(lines, number, &TracedLine::line);
    return found != lines.end() ? &*found : nullptr;
}

int LineTraffic::percent() const {
    return sectors == 0 ? 0 : static_cast<int>(100 * bytesUsed / (sectors * sectorBytes));
}

LineTraffic lineTraffic(const TracedLine& line, bool writes) {
    LineTraffic sum;
    for (const auto& [key, lanes] : byInstruction(line.global)) {
        if (key.second == writes) {
            const WarpModel model = modelOf(lanes);
            const Traffic& traffic = writes ? model.writes : model.reads;
            sum = {sum.instructions + 1, sum.sectors + traffic.sectors, sum.bytesUsed + traffic.bytesUsed};
        }
    }
    return sum;
}

BankConflict worstBankConflict(const TracedLine& line) {
    BankConflict worst;
    for (const auto& [key, lanes] : byInstruction(line.local)) {
        if (BankConflict conflict = conflictOf(lanes); worst.lanes.empty() || conflict.ways > worst.ways) {
            worst = std::move(conflict);
        }
    }
    return worst;
}

std::size_t numberInGroup(const Size3& item, const Size3& local) {
    return (item[2] % local[2] * local[1] + item[1] % local[1]) * local[0] + item[0] % local[0];
}

Size3 itemOfSameGroup(const Size3& item, const Size3& local, std::size_t number) {
    Size3 other{};
    for (std::size_t axis = 0; axis < other.size(); ++axis) {
        other[axis] = item[axis] - item[axis] % local[axis] + number % local[axis];
        number /= local[axis];
    }
    return other;
}

std::string numbersText(const std::vector<double>& numbers) {
    std::vector<std::string> texts(numbers.size());
    std::ranges::transform(numbers, texts.begin(), [](double number) {
        return number == std::floor(number) && std::abs(number) < 1e20 ? formatFixed(number, 0)
                                                                       : formatSample(number);
    });
    return texts.size() == 1 ? texts[0] : "(" + join(texts, ", ") + ")";
}

} // namespace gridlens
