#include "gpu/core/plan.hpp"

#include "gpu/base/text.hpp"
#include "gpu/core/work_group.hpp"

#include <algorithm>
#include <bit>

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
    if (const Sampler* sampler = argument.sampler()) {
        return std::to_string(2 * static_cast<int>(sampler->linear) + static_cast<int>(sampler->repeats));
    }
    return argument.localMemory() != nullptr ? std::to_string(argument.localMemory()->bytes)
                                             : argument.bytes();
}

} // namespace

std::string KernelSource::key() const {
    return file + " " + name + " " + join(defines, " ") + text + generated;
}

std::string Plan::key() const {
    if (alone) {
        return alone->key();
    }
    std::vector<std::string> parts{output.sizeText(), output.format.name()};
    for (const Launch& launch : launches) {
        parts.insert(parts.end(), {launch.kernel.key(), groupSizeText(launch.grid),
                                   launch.local ? groupSizeText(*launch.local) : "driver"});
        std::ranges::transform(launch.arguments, std::back_inserter(parts), argumentKey);
    }
    for (const BufferCopy& copy : before) {
        parts.insert(parts.end(), {copy.from ? copy.from->name : "", std::to_string(copy.to.bytes)});
    }
    for (const Repeat& repeat : repeats) {
        parts.push_back(std::to_string(repeat.count));
    }
    return join(parts, "\n");
}

std::vector<Buffer> Plan::buffers(BufferKind kind) const {
    std::vector<Buffer> found;
    const auto add = [&](const Buffer* buffer) {
        if (buffer != nullptr && buffer->kind == kind &&
            std::ranges::count(found, buffer->name, &Buffer::name) == 0) {
            found.push_back(*buffer);
        }
    };
    const auto addCopied = [&](const std::vector<BufferCopy>& copies) {
        for (const BufferCopy& copy : copies) {
            add(copy.from ? &*copy.from : nullptr);
            add(&copy.to);
        }
    };
    addCopied(before);
    for (const Launch& launch : launches) {
        addCopied(launch.before);
        for (const Argument& argument : launch.arguments) {
            add(argument.buffer());
        }
    }
    return found;
}

const Launch& Plan::pickedLaunch() const {
    const auto found = std::ranges::find(launches.rbegin(), launches.rend(), false, &Launch::hasOwnGroup);
    return found != launches.rend() ? *found : launches.back();
}

std::size_t Plan::passesOf(std::size_t launch) const {
    const auto repeat = std::ranges::find_if(
        repeats, [&](const Repeat& each) { return each.first <= launch && launch < each.end; });
    return repeat != repeats.end() ? repeat->count : 1;
}

std::size_t Plan::launchCount() const {
    std::size_t count = 0;
    for (std::size_t i = 0; i < launches.size(); ++i) {
        count += passesOf(i);
    }
    return count;
}

std::uint64_t Plan::bytes() const {
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < launches.size(); ++i) {
        total += launches[i].bytes * passesOf(i);
    }
    return total;
}

BufferCopy::Way BufferCopy::way() const {
    if (!from) {
        return Way::Zeros;
    }
    if (from->kind == BufferKind::ImageObject || to.kind == BufferKind::ImageObject) {
        return to.kind == BufferKind::ImageObject ? Way::ToImage : Way::FromImage;
    }
    if (to.pitch == 0) {
        return Way::Bytes;
    }
    return from->shape.format == to.shape.format ? Way::Rows : Way::Channels;
}

std::size_t localBytesOf(const Launch& launch, const KernelLimits& limits) {
    std::size_t bytes = limits.localBytes;
    for (const Argument& argument : launch.arguments) {
        const LocalMemory* local = argument.localMemory();
        bytes += local != nullptr ? local->bytes : 0;
    }
    return bytes;
}

Launch repackLaunch(const BufferCopy& copy) {
    const Buffer& from = copy.from.value();
    const ImageShape& shape = from.shape;
    const std::size_t sampleBytes = shape.format.sampleBytes();
    const std::string sample = NumberType{NumberType::Kind::Unsigned, sampleBytes}.name();
    const auto opaque = shape.format.isFloat() ? std::bit_cast<std::uint32_t>(1.0F)
                                               : static_cast<std::uint32_t>(shape.format.white());
    return {.kernel = {"repack", "common/repack.cl", {"SAMPLE=" + sample}},
            .arguments = {{"src", from},
                          {"dst", copy.to},
                          intArgument("width", shape.width),
                          intArgument("src_channels", shape.format.channels),
                          intArgument("src_pitch", from.pitch / sampleBytes),
                          intArgument("dst_channels", copy.to.shape.format.channels),
                          intArgument("dst_pitch", copy.to.pitch / sampleBytes),
                          {"opaque", opaque}},
            .grid = {roundUp<std::size_t>(shape.width, 64),
                     static_cast<std::size_t>(shape.height) * shape.depth, 1}};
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
