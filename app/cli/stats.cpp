#include "app/cli/commands.hpp"
#include "app/cli/given_steps.hpp"
#include "app/cli/late_device.hpp"
#include "app/cli/output.hpp"
#include "app/io/images/image_source.hpp"
#include "app/io/native_path.hpp"
#include "gpu/base/text.hpp"
#include "gpu/core/channel_statistics.hpp"

#include <QJsonArray>

#include <iostream>

namespace gridlens::cli {
namespace {

HostImage resultFor(const Arguments& arguments) {
    const std::vector<Step> steps =
        withOpenedImages(givenSteps(arguments, 1), {}, printNote, arguments.onLoss());
    const auto open = [&](HostAllocator& memory) {
        const LoadedImage image = openImage(fromNativePath(arguments.operands[0]), memory,
                                            ProgressLine("Opening").progress(), arguments.onLoss());
        std::ranges::for_each(image.notes, printNote);
        return image.pixels;
    };
    if (steps.empty()) {
        return open(heapAllocator());
    }
    LateDevice device(arguments);
    const Request request{open(device.memoryFor(steps)), steps, arguments.options};
    const Report report =
        device.runner().preview(request, ProgressLine("Running").progress(), &heapAllocator());
    std::ranges::for_each(report.pictureNotes, printNote);
    return report.output;
}

void printStatisticsAsJson(const std::vector<ChannelStatistics>& channels) {
    QJsonArray list;
    for (const ChannelStatistics& channel : channels) {
        QJsonArray histogram;
        for (const std::uint64_t count : channel.histogram) {
            histogram.append(static_cast<qint64>(count));
        }
        list.append(QJsonObject{{"min", channel.minimum},
                                {"max", channel.maximum},
                                {"mean", channel.mean},
                                {"stddev", channel.deviation},
                                {"not_finite", static_cast<qint64>(channel.notFinite)},
                                {"histogram", histogram}});
    }
    printJson(QJsonDocument(QJsonObject{{"format", 1}, {"channels", list}}));
}

void printStatisticsAsTable(const std::vector<ChannelStatistics>& channels, const ImageShape& shape) {
    const std::size_t colours = shape.format.channels;
    const auto digits = [](double value) { return QString::number(value, 'g', 7).toStdString(); };
    std::vector<Row> rows{{"Channel", "Minimum", "Maximum", "Mean", "Std. deviation", "Not finite"}};
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const ChannelStatistics& channel = channels[i];
        std::string name = channels.size() > colours ? "c=" + std::to_string(i / colours) + " " : "";
        name += colours == 1 ? "gray" : std::array{"red", "green", "blue", "alpha"}.at(i % colours);
        rows.push_back({name, digits(channel.minimum), digits(channel.maximum), digits(channel.mean),
                        digits(channel.deviation), formatCount(channel.notFinite)});
    }
    for (Row& row : rows) {
        row.resize(shape.format.isFloat() ? 6 : 5);
    }
    std::cout << describe(shape) << "\n\n";
    printTable(rows, {1, 2, 3, 4, 5});
}

} // namespace

int statsCommand(const Arguments& arguments) {
    if (arguments.operands.empty()) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("stats needs an input, and may have steps, as in: stats in.png median")));
    }
    const HostImage image = resultFor(arguments);
    const std::vector<ChannelStatistics> channels = channelStatistics(image);
    if (arguments.json) {
        printStatisticsAsJson(channels);
    } else {
        printStatisticsAsTable(channels, image.shape());
    }
    return 0;
}

} // namespace gridlens::cli
