#include "gpu/core/memory_layout.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

namespace gridlens {
namespace {

/// The slot of each step's result. The last takes slot 0, and a plain pipeline writes to 0 and 1 in turn.
std::vector<std::size_t> resultSlots(const std::vector<Plan>& plans) {
    std::vector<std::size_t> lastReader(plans.size());
    for (std::size_t step = 0; step < plans.size(); ++step) {
        lastReader[step] = std::min(step + 1, plans.size() - 1);
        for (const Buffer& earlier : plans[step].buffers(BufferKind::EarlierResult)) {
            if (earlier.steps > 0 && earlier.steps <= step) { // a step may be planned without those before it
                lastReader.at(earlier.steps - 1) = step;
            }
        }
    }
    std::vector<std::size_t> slots(plans.size());
    for (std::size_t step = plans.size(); step-- > 0;) {
        if (plans[step].isFusedAway()) {
            slots[step] = slots[step + 1];
            continue;
        }
        const auto writtenMeanwhile = std::span(slots).subspan(step + 1, lastReader[step] - step);
        while (std::ranges::count(writtenMeanwhile, slots[step]) > 0) {
            ++slots[step];
        }
    }
    return slots;
}

void addOnce(std::vector<Buffer>& held, const std::vector<Buffer>& buffers) {
    std::ranges::copy_if(buffers, std::back_inserter(held), [&](const Buffer& buffer) {
        return std::ranges::none_of(held, [&](const Buffer& other) {
            return other.name == buffer.name && other.shape == buffer.shape;
        });
    });
}

} // namespace

MemoryLayout::MemoryLayout(const std::vector<Plan>& plans)
    : slotBytes{{inputSlot, plans.front().input.storageBytes()}}, slotOf(plans.size()) {
    const std::vector<std::size_t> results = resultSlots(plans);
    for (std::size_t step = 0; step < plans.size(); ++step) {
        const Plan& plan = plans[step];
        const auto place = [&](const std::string& name, const std::string& slot, std::size_t bytes) {
            slotOf[step][name] = slot;
            slotBytes[slot] = std::max(slotBytes[slot], bytes);
        };
        place(outputBuffer().name, "result " + std::to_string(results[step]),
              plan.isFusedAway() ? 0 : plan.output.storageBytes());
        int scratches = 0;
        for (const Buffer& own : plan.buffers(BufferKind::Own)) {
            place(own.name, "scratch " + std::to_string(scratches++),
                  plan.margins.before + own.bytes + plan.margins.after);
        }
        for (const Buffer& scratch : plan.buffers(BufferKind::Scratch)) {
            place(scratch.name, "scratch " + std::to_string(scratches++), scratch.bytes);
        }
        for (const Buffer& counts : plan.buffers(BufferKind::Counts)) {
            place(counts.name, "counts " + std::to_string(step) + ' ' + counts.name, counts.bytes);
        }
        addOnce(imageObjects, plan.buffers(BufferKind::ImageObject));
        addOnce(tables, plan.buffers(BufferKind::Table));
    }
}

std::vector<std::size_t> MemoryLayout::sizes() const {
    std::vector<std::size_t> all;
    std::ranges::transform(slotBytes, std::back_inserter(all), [](const auto& slot) { return slot.second; });
    std::ranges::transform(imageObjects, std::back_inserter(all), &Buffer::bytes);
    std::ranges::transform(tables, std::back_inserter(all), &Buffer::bytes);
    return all;
}

std::size_t MemoryLayout::total() const {
    const std::vector<std::size_t> all = sizes();
    return std::reduce(all.begin(), all.end());
}

std::size_t MemoryLayout::largest() const {
    return std::ranges::max(sizes());
}

bool fitsDevice(const std::vector<Plan>& plans, const DeviceInfo& device) {
    for (const Plan& plan : plans) {
        for (const Launch& launch : plan.launches) {
            // Kernels, and some drivers, keep a work-item's number in an int.
            if (std::ranges::max(launch.global()) > std::numeric_limits<std::int32_t>::max()) {
                return false;
            }
        }
    }
    const MemoryLayout layout(plans);
    return layout.largest() <= device.maxBufferBytes && layout.total() <= device.usableBytes();
}

} // namespace gridlens
