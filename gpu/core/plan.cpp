#include "gpu/core/plan.hpp"

#include "gpu/base/text.hpp"
#include "gpu/core/work_group.hpp"

#include <algorithm>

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
    if (const Buffer* buffer = argument.buffer()) {
        return buffer->name;
    }
    return argument.localMemory() != nullptr ? std::to_string(argument.localMemory()->bytes)
                                             : argument.bytes();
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

std::vector<Buffer> Plan::buffers(BufferKind kind) const {
    std::vector<Buffer> found;
    for (const Launch& launch : launches) {
        for (const Argument& argument : launch.arguments) {
            const Buffer* buffer = argument.buffer();
            if (buffer != nullptr && buffer->kind == kind &&
                std::ranges::count(found, buffer->name, &Buffer::name) == 0) {
                found.push_back(*buffer);
            }
        }
    }
    return found;
}

std::uint64_t Plan::bytes() const {
    std::uint64_t total = 0;
    for (const Launch& launch : launches) {
        total += launch.bytes;
    }
    return total;
}

std::string sizeLiteral(const Size3& size, int dimensions) {
    std::vector<std::string> sides(dimensions);
    std::transform(size.begin(), size.begin() + dimensions, sides.begin(),
                   [](std::size_t side) { return std::to_string(side); });
    return "{" + join(sides, ", ") + "}";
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
