#include "gpu/core/plan.hpp"

#include "gpu/base/text.hpp"
#include "gpu/core/work_group.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace gridlens {
namespace {

Message counted(std::size_t count, const char* one, const char* many) {
    return Message(count == 1 ? one : many, formatCount(count));
}

Message workItems(std::size_t count) {
    return counted(count, GRIDLENS_TEXT("%1 work-item"), GRIDLENS_TEXT("%1 work-items"));
}

Message groups(std::size_t count) {
    return counted(count, GRIDLENS_TEXT("%1 group"), GRIDLENS_TEXT("%1 groups"));
}

Message describeRows(const Launch& launch, const Size3& local) {
    const std::size_t rows = launch.grid[1] / local[1] * (launch.grid[2] / local[2]);
    if (launch.dimensions == 1 && rows == 1) {
        return Message(GRIDLENS_TEXT("all in one line"));
    }
    return Message(GRIDLENS_TEXT("%1 per row, %2"), groups(launch.grid[0] / local[0]),
                   counted(rows, GRIDLENS_TEXT("%1 row"), GRIDLENS_TEXT("%1 rows")));
}

Message describeIdle(const Launch& launch) {
    const std::size_t idle = product(launch.grid) - product(launch.needed);
    if (idle == 0) {
        return Message(GRIDLENS_TEXT("no idle work-items"));
    }
    const double percent = 100.0 * static_cast<double>(idle) / static_cast<double>(product(launch.grid));
    const std::string share =
        percent < 0.05 ? "<0.1" : formatFixed(std::min(percent, 99.9), percent < 10 || percent > 99 ? 1 : 0);
    const std::size_t rows = launch.needed[1] * launch.needed[2];
    const bool perRow = rows > 1 && rows == launch.grid[1] * launch.grid[2];
    const Message count = counted(perRow ? idle / rows : idle, GRIDLENS_TEXT("%1 idle work-item"),
                                  GRIDLENS_TEXT("%1 idle work-items"));
    return Message(perRow ? GRIDLENS_TEXT("%1 per row (%2%)") : GRIDLENS_TEXT("%1 (%2%)"), count, share);
}

std::string argumentKey(const Argument& argument) {
    if (const auto* role = std::get_if<BufferRole>(&argument)) {
        return std::to_string(static_cast<int>(*role));
    }
    if (const auto* local = std::get_if<LocalMemory>(&argument)) {
        return std::to_string(local->bytes);
    }
    if (const auto* table = std::get_if<Table>(&argument)) {
        return table->key;
    }
    const auto& bytes = std::get<std::vector<std::byte>>(argument);
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace

std::string KernelSource::key() const {
    return file + " " + name + " " + join(defines, " ") + text;
}

std::string Plan::key() const {
    std::vector<std::string> parts{output.sizeText(), output.format.name()};
    for (const Launch& launch : launches) {
        parts.insert(parts.end(), {launch.kernel.key(), groupSizeText(launch.grid),
                                   launch.local ? groupSizeText(*launch.local) : "driver"});
        std::ranges::transform(launch.arguments, std::back_inserter(parts), argumentKey);
    }
    return join(parts, "\n");
}

std::vector<Table> tablesOf(const std::vector<Plan>& plans) {
    std::vector<Table> tables;
    for (const Plan& plan : plans) {
        for (const Launch& launch : plan.launches) {
            for (const Argument& argument : launch.arguments) {
                const auto* table = std::get_if<Table>(&argument);
                if (table != nullptr && std::ranges::count(tables, table->key, &Table::key) == 0) {
                    tables.push_back(*table);
                }
            }
        }
    }
    return tables;
}

std::uint64_t Plan::bytes() const {
    std::uint64_t total = 0;
    for (const Launch& launch : launches) {
        total += launch.bytes;
    }
    return total;
}

BufferSizes BufferSizes::of(const std::vector<Plan>& plans) {
    BufferSizes sizes{.input = plans.front().input.storageBytes()};
    for (std::size_t step = 0; step < plans.size(); ++step) {
        std::size_t& result = sizes.results[resultOf(step, plans.size())];
        result = std::max(result, plans[step].output.storageBytes());
        sizes.scratch = std::max(sizes.scratch, plans[step].byUser() ? plans[step].input.storageBytes()
                                                                     : plans[step].scratchBytes);
        const std::optional<ImageShape>& object = plans[step].imageObject;
        if (object && std::ranges::count(sizes.imageObjects, *object) == 0) {
            sizes.imageObjects.push_back(*object);
        }
    }
    std::ranges::transform(tablesOf(plans), std::back_inserter(sizes.tables), &Table::bytes);
    return sizes;
}

std::size_t BufferSizes::total() const {
    std::size_t bytes = std::reduce(tables.begin(), tables.end(), input + results[0] + results[1] + scratch);
    for (const ImageShape& object : imageObjects) {
        bytes += object.storageBytes();
    }
    return bytes;
}

std::size_t BufferSizes::largest() const {
    std::size_t bytes = std::max({input, results[0], results[1], scratch});
    for (const std::size_t table : tables) {
        bytes = std::max(bytes, table);
    }
    for (const ImageShape& object : imageObjects) {
        bytes = std::max(bytes, object.storageBytes());
    }
    return bytes;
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
    const BufferSizes sizes = BufferSizes::of(plans);
    return sizes.largest() <= device.maxBufferBytes && sizes.total() <= device.usableBytes();
}

std::vector<Message> describeLaunch(const Launch& launch) {
    if (!launch.local) {
        return {workItems(product(launch.grid)), Message(GRIDLENS_TEXT("the driver chooses the groups")),
                describeIdle(launch)};
    }
    return {Message(GRIDLENS_TEXT("%1 × %2"), groups(*launch.groups()), workItems(product(*launch.local))),
            describeRows(launch, *launch.local), describeIdle(launch)};
}

} // namespace gridlens
