#include "app/io/results/result_file.hpp"

#include "app/io/json/json_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/results/from_json.hpp"
#include "app/io/results/to_json.hpp"
#include "app/io/save_bytes.hpp"

#include <QJsonDocument>

namespace gridlens {
namespace {

using namespace io;

constexpr std::uint64_t mostResultBytes = 200'000'000;

ResultSet decode(const QByteArray& bytes, const QString& name) {
    // Format 1 allows a key twice.
    ResultSet results = resultsFromJson(parseJsonObject(bytes, RepeatedKeys::LastCounts, mostResultBytes));
    for (Conditions* conditions : results.conditions()) {
        conditions->origin.file = name.toStdString();
    }
    return results;
}

/// A JSON list with one result to a line: small, and still easy to search and to cut.
template <typename Result>
QByteArray listText(const char* key, const std::vector<Result>& results) {
    QByteArrayList lines;
    for (const Result& result : results) {
        lines << "\n" + QJsonDocument(toJson(result)).toJson(QJsonDocument::Compact);
    }
    return ",\n\"" + QByteArray(key) + "\": [" + lines.join(',') + "]";
}

} // namespace

bool looksLikeResultFile(const QString& path) {
    return !startOfJsonFile(path).isEmpty() && !looksLikePipelineFile(path);
}

ResultSet readResultFile(const QString& path) {
    return namingFailures(cannotOpen, nameOf(path),
                          [&] { return decode(readJsonBytes(path, mostResultBytes), nameOf(path)); });
}

ResultSet decodeResults(const QByteArray& bytes, const QString& name) {
    return namingFailures(cannotOpen, name, [&] { return decode(bytes, name); });
}

QByteArray encodeResults(const ResultSet& results) {
    return "{\"format\": " + QByteArray::number(resultFormat) + R"(, "gridlens": ")" GRIDLENS_VERSION "\"" +
           listText("runs", results.runs) + listText("sweeps", results.sweeps) +
           listText("series", results.series) + listText("profiles", results.profiles) + "}\n";
}

QByteArray encodeOpenableResults(const ResultSet& results, const QString& name) {
    QByteArray bytes = encodeResults(results);
    namingFailures(cannotSave, name, [&] { decode(bytes, {}); });
    return bytes;
}

void writeResultFile(const QString& path, const ResultSet& results) {
    saveBytes(path, encodeOpenableResults(results, nameOf(path)));
}

} // namespace gridlens
