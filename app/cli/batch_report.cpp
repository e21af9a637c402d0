#include "app/cli/batch_report.hpp"

#include "app/batch/batch_words.hpp"
#include "app/cli/output.hpp"
#include "gpu/base/text.hpp"

#include <QJsonArray>

#include <iostream>

namespace gridlens::cli {
namespace {

QJsonObject deviceWorkJson(const DeviceWork& work) {
    return {
        {"index", work.device.index},
        {"name", QString::fromStdString(work.device.name)},
        {"type", QString::fromStdString(deviceTypeName(work.device.type))},
        {"transfer", QString::fromStdString(transferModeName(work.transfer))},
        {"queues", static_cast<qint64>(work.queues)},
        {"files", static_cast<qint64>(work.files)},
        {"files_not_timed", static_cast<qint64>(work.filesNotTimed)},
        {"transfer_ns", work.transferNs},
        {"kernel_ns", work.kernelNs},
        {"overlap_ns", work.overlapNs ? QJsonValue(*work.overlapNs) : QJsonValue()},
        {"failure", work.failure.empty() ? QJsonValue() : QString::fromStdString(work.failure.english())}};
}

QJsonObject batchNoteJson(const BatchNote& note) {
    QJsonArray files;
    for (const auto& [name, text] : note.files) {
        files.append(QJsonObject{{"file", QString::fromStdString(name)},
                                 {"text", QString::fromStdString(text.english())}});
    }
    return {{"text", QString::fromStdString(note.files.front().text.english())},
            {"count", files.size()},
            {"files", files}};
}

QJsonObject failedFileJson(const FailedFile& file) {
    return {{"file", QString::fromStdString(file.name)},
            {"cause", QString::fromStdString(file.cause.english())}};
}

template <typename Item>
QJsonArray batchListJson(const std::vector<Item>& items, QJsonObject (*convert)(const Item&)) {
    QJsonArray array;
    for (const Item& item : items) {
        array.append(convert(item));
    }
    return array;
}

} // namespace

void printBatchAsTable(const BatchResult& result) {
    std::vector<Row> rows{{"Device", "Files", "Kernels", "Transfers", "Overlap"}};
    std::vector<DeviceInfo> devices;
    std::ranges::transform(result.devices, std::back_inserter(devices), &DeviceWork::device);
    for (const DeviceWork& work : result.devices) {
        rows.push_back({distinctName(work.device, devices), formatCount(work.files),
                        formatDuration(work.kernelNs), formatDuration(work.transferNs),
                        work.overlapNs && work.queues > 1 ? formatDuration(*work.overlapNs) : "-"});
    }
    if (!result.devices.empty()) {
        printTable(rows, {1, 2, 3, 4});
    }
    std::cout << batchSummary(result).english() << '\n';
}

void printBatchAsJson(const BatchResult& result, const Shard& shard) {
    const BatchCounts& counts = result.counts;
    const auto number = [](std::uint64_t count) { return static_cast<qint64>(count); };
    printJson(QJsonDocument(
        QJsonObject{{"format", 1},
                    {"shard", QJsonObject{{"index", number(shard.index)}, {"count", number(shard.count)}}},
                    {"total", number(counts.total)},
                    {"written", number(counts.written)},
                    {"skipped", number(counts.skipped)},
                    {"failed", number(counts.failed)},
                    {"left", number(counts.left())},
                    {"cancelled", result.cancelled},
                    {"seconds", counts.seconds},
                    {"files_per_second", counts.filesPerSecond()},
                    {"peak_image_bytes", number(result.peakImageBytes)},
                    {"failures", batchListJson(result.failures, failedFileJson)},
                    {"notes", batchListJson(result.notes, batchNoteJson)},
                    {"devices", batchListJson(result.devices, deviceWorkJson)}}));
}

} // namespace gridlens::cli
