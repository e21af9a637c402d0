// project, and slice, which is the greatest of one plane.
#include "gpu/operations/built_in.hpp"
#include "gpu/operations/framework/point.hpp"
#include "gpu/operations/framework/shared_parameters.hpp"
#include "gpu/operations/framework/window.hpp"

#include <bit>
#include <numeric>
#include <ranges>

namespace gridlens::project {
namespace {

/// HOW of the kernels in kernels/project.
enum class How { Max, Min, Mean };

Parameter axisParameter() {
    return choiceParameter("axis", Message(GRIDLENS_TEXT("Axis")),
                           {{"z", Message(GRIDLENS_TEXT("z (depth)"))},
                            {"c", Message(GRIDLENS_TEXT("c (channel)"))},
                            {"t", Message(GRIDLENS_TEXT("t (time)"))}});
}

Parameter howParameter() {
    return choiceParameter("how", Message(GRIDLENS_TEXT("How")),
                           {{"max", Message(GRIDLENS_TEXT("Maximum"))},
                            {"min", Message(GRIDLENS_TEXT("Minimum"))},
                            {"mean", Message(GRIDLENS_TEXT("Mean"))}});
}

/// The planes of a stack, or the channels of a colour image, that a task makes one.
struct Planes {
    explicit Planes(const Task& task);

    Axis axis;
    AxisSpan span;
    bool areColours; ///< `first` and `count` are of the pixel format's channels
    bool isSlice;
    int first = 0;
    int count = 1;
    How how = How::Max;
};

Planes::Planes(const Task& task)
    : axis(std::array{Axis::Depth, Axis::Channel, Axis::Time}.at(choiceIndex(task, axisParameter()))),
      span(task.whole().input.along(axis)),
      areColours(axis == Axis::Channel && span.size == 1 && task.input.format.channels > 1),
      isSlice(task.values.contains("index")) {
    const ImageShape input = task.whole().input;
    if (!areColours && span.size == 1 && input.depth > 1) {
        throw Error(
            ErrorKind::Unavailable,
            Message(GRIDLENS_TEXT("This stack has no axis %1. Along z, c and t it has %2, %3 and %4 planes."),
                    task.choice("axis"), input.along(Axis::Depth).size, input.along(Axis::Channel).size,
                    input.along(Axis::Time).size));
    }
    if (!isSlice) {
        count = areColours ? 3 : span.size;
        how = static_cast<How>(choiceIndex(task, howParameter()));
        return;
    }
    first = task.integer("index");
    if (const int size = areColours ? input.format.channels : span.size; first >= size) {
        throw Error(ErrorKind::Unavailable,
                    Message(GRIDLENS_TEXT("Along %1, index must be from 0 to %2, not %3."),
                            task.choice("axis"), size - 1, first));
    }
}

ImageShape outputShape(const Task& task) {
    const Planes planes(task);
    ImageShape shape = task.input.without(planes.axis);
    shape.format.channels = planes.areColours ? 1 : shape.format.channels;
    return shape;
}

Region sourceOf(const Task& task, Region region) {
    if (const Planes planes(task); !planes.areColours) {
        const int last = planes.span.sliceOf(planes.first + planes.count - 1, region.z + region.depth - 1);
        region.z = planes.span.sliceOf(planes.first, region.z);
        region.depth = last - region.z + 1;
    }
    return region;
}

/// A band makes all of its input's columns and rows, and each slice whose planes it holds.
Region resultOf(const Task& task, Region region) {
    if (const Planes planes(task); !planes.areColours) {
        const auto slices = std::views::iota(0, task.input.depth / planes.span.size);
        const auto reaching = [&](int plane, int slice) {
            return static_cast<int>(
                std::ranges::partition_point(slices,
                                             [&](int z) { return planes.span.sliceOf(plane, z) < slice; }) -
                slices.begin());
        };
        const int end = reaching(planes.first + planes.count - 1, region.z + region.depth);
        region.z = reaching(planes.first, region.z);
        region.depth = end - region.z;
    }
    return region;
}

Plan planPlanes(const std::string& variant, const PlanContext& context) {
    const Planes planes(context);
    const std::string how = define("HOW", static_cast<std::size_t>(planes.how));
    if (planes.areColours) {
        const PointCall channels{.kernel = {"channels", "project/channels.cl", {how}},
                                 .numbers = {floatArgument("first", planes.first),
                                             floatArgument("last", planes.first + planes.count - 1)}};
        return planPoint(channels, variant == "vector" ? rowsOnCpuElseVector(context) : variant, context);
    }
    const PixelFormat format = context.input.format;
    const bool isNarrow = planes.count * format.white() * (format.hasAlpha() ? format.white() : 1) < 0x1p31;
    const std::string sum = format.isFloat() ? "float" : std::array{"ulong", "uint"}.at(isNarrow);
    const Struct numbers{"Planes",
                         {intArgument("first", planes.first), intArgument("count", planes.count),
                          intArgument("planes", planes.span.size), intArgument("stride", planes.span.stride),
                          intArgument("source", context.source().z),
                          intArgument("result", context.resultIn(context.output).z),
                          floatArgument("scale", 1.0 / std::bit_ceil(static_cast<unsigned>(planes.count)))}};
    Launch launch =
        gridLaunch(context, {.kernel = kernelOf("project", variant,
                                                planes.isSlice ? moveDefines(format) : formatDefines(format),
                                                {how, "SUM=" + sum}),
                             .item = variant == "vector" ? ItemBlock{chunkBytes} : onePixel(context),
                             .arguments = {shapeArgument("shape", context.output), {"planes", numbers}},
                             .reads = 1.0 * planes.count});
    launch.bytes = (planes.count + std::size_t{1}) * context.output.imageBytes();
    return {.launches = {launch}};
}

double folded(How how, double total, double value) {
    if (how == How::Mean) {
        return total + value;
    }
    return withPlainNan(isLesser(total, value) == (how == How::Max) ? value : total);
}

void foldColours(const Planes& planes, const HostImage& input, HostImage& output, const Progress& progress) {
    const std::size_t channels = input.shape().format.channels;
    DoubleRows rows(input);
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        const double* first = rows.row(y, z).data() + planes.first;
        for (double& result : row) {
            result =
                std::accumulate(first + 1, first + planes.count, *first, std::bind_front(folded, planes.how));
            result /= planes.how == How::Mean ? planes.count : 1;
            first += channels;
        }
    });
}

void reference(const Task& task, const HostImage& input, HostImage& output, const Progress& progress) {
    const Planes planes(task);
    if (planes.areColours) {
        foldColours(planes, input, output, progress);
        return;
    }
    const ImageShape shape = output.shape();
    const auto sliceOf = [&](int plane, int z) {
        return planes.span.sliceOf(planes.first + plane, task.resultIn(shape).z + z) - task.source().z;
    };
    if (planes.isSlice) {
        for (int z = 0; z < shape.depth; ++z) {
            copyRegion(input, {0, 0, sliceOf(0, z), shape.width, shape.height}, output, {0, 0, z});
        }
        return;
    }
    const bool weighted = planes.how == How::Mean && shape.format.hasAlpha();
    DoubleRows rows(input, 0, 0, weighted);
    fillRows(output, progress, [&](int y, int z, DoubleRow& row) {
        std::ranges::transform(rows.row(y, sliceOf(0, z)), row.begin(), withPlainNan);
        for (int plane = 1; plane < planes.count; ++plane) {
            std::ranges::transform(row, rows.row(y, sliceOf(plane, z)), row.begin(),
                                   std::bind_front(folded, planes.how));
        }
        if (weighted) {
            unpremultiply(row);
        }
        for (std::size_t i = weighted ? 3 : 0; planes.how == How::Mean && i < row.size();
             i += weighted ? 4 : 1) {
            row[i] /= planes.count;
        }
    });
}

Values withinPlainStack(const Task& task, const ImageShape& /*other*/) {
    Values values = task.values;
    if (!Planes(task).areColours) {
        values["axis"] = "z";
        values.erase("index");
    }
    return values;
}

Operation operationOf(Operation described) {
    described.variants = {{"naive", naiveTitle(), std::bind_front(planPlanes, "naive")},
                          {"vector", vectorTitle(), std::bind_front(planPlanes, "vector")}};
    described.outputShape = outputShape;
    described.sourceRegion = sourceOf;
    described.resultRegion = resultOf;
    described.reference = reference;
    described.floatTolerance = [](const Task& task) {
        const Planes planes(task);
        return planes.how == How::Mean || planes.areColours ? toleranceOfTaps(planes.count) : 0;
    };
    described.group = OperationGroup::Stacks;
    described.valuesOnSize = withinPlainStack;
    return described;
}

std::vector<Values> otherWays(const PixelFormat& format) {
    std::vector<Values> cases{{{"how", "mean"}}};
    if (format.channels == 1) {
        cases.push_back({{"how", "min"}});
    } else {
        cases.push_back(
            {{"axis", "c"},
             {"how", howParameter()
                         .choices.at((format.channels + static_cast<std::size_t>(format.type)) % 3)
                         .name}});
    }
    return cases;
}

} // namespace

Operation operation() {
    return operationOf({.name = "project",
                        .title = Message(GRIDLENS_TEXT("Project")),
                        .summary = Message(GRIDLENS_TEXT(
                            "The maximum, minimum or mean of the planes along one axis of a stack.")),
                        .parameters = {axisParameter(), howParameter()},
                        .furtherCases = otherWays});
}

} // namespace gridlens::project

gridlens::Operation gridlens::slice::operation() {
    const auto lastChannel = [](const PixelFormat& format) {
        return format.channels == 1 ? std::vector<Values>()
                                    : std::vector<Values>{{{"axis", "c"}, {"index", format.channels - 1.0}}};
    };
    return project::operationOf(
        {.name = "slice",
         .title = Message(GRIDLENS_TEXT("Slice")),
         .summary = Message(GRIDLENS_TEXT("One plane of a stack, or one channel of a colour image.")),
         .parameters = {project::axisParameter(),
                        {.name = "index",
                         .title = Message(GRIDLENS_TEXT("Index")),
                         .kind = Parameter::Kind::Integer,
                         .defaultValue = 0.0,
                         .allowed = {0, maxImageSide},
                         .usual = {0, 1},
                         .unit = Parameter::Unit::Plane}},
         .furtherCases = lastChannel});
}
