#include "app/io/result_file.hpp"

#include "app/io/codec/byte_source.hpp"
#include "app/io/codec/causes.hpp"
#include "app/io/codec/naming.hpp"
#include "app/io/native_path.hpp"
#include "app/io/results/from_json.hpp"
#include "app/io/results/to_json.hpp"
#include "app/io/save_bytes.hpp"
#include "gpu/core/text.hpp"

#include <QJsonDocument>
#include <QResource>
#include <QStringDecoder>

namespace gridlens {
namespace {

using namespace io;

constexpr std::uint64_t mostFileBytes = 32'000'000;

void checkSize(std::uint64_t bytes) {
    if (bytes > mostFileBytes) {
        throw fileError(Message(GRIDLENS_TEXT("it is too large: %1, and a result file holds at most %2."),
                                formatBytes(bytes), formatBytes(mostFileBytes)));
    }
}

ByteSource sourceOf(const QString& path) {
    if (const QResource resource(path); path.startsWith(":/") && resource.isValid()) {
        return ByteSource::fromMemory(resource.uncompressedData());
    }
    return ByteSource::fromFile(QByteArray::fromStdString(toNativePath(path)));
}

QStringDecoder decoderFor(const QByteArray& bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
}

QJsonObject parseObject(const QByteArray& bytes) {
    QStringDecoder decoder = decoderFor(bytes);
    const QByteArray text = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError()) {
        throw fileError(Message(GRIDLENS_TEXT("it is not text in UTF-8 or UTF-16.")));
    }
    if (text.trimmed().isEmpty()) {
        throw fileError(Message(GRIDLENS_TEXT("the file is empty.")));
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const QByteArray before = text.left(error.offset);
        const bool atTheEnd = text.mid(error.offset).trimmed().isEmpty() && !text.trimmed().endsWith('}');
        throw damaged(Message(GRIDLENS_TEXT("line %1, column %2: %3"), before.count('\n') + 1,
                              QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1,
                              atTheEnd ? Message(GRIDLENS_TEXT("it is cut off there"))
                                       : Message::verbatim(error.errorString().toStdString())));
    }
    return document.object();
}

ResultSet decode(const QByteArray& bytes, const QString& name) {
    checkSize(bytes.size());
    ResultSet results = resultsFromJson(parseObject(bytes));
    for (Conditions* conditions : results.conditions()) {
        conditions->origin.file = name.toStdString();
    }
    return results;
}

/// One result to a line: small, and still easy to search and to cut.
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
    try {
        const QByteArray start = QByteArray::fromStdString(sourceOf(path).peek(256));
        const QString text = QString(decoderFor(start)(start)).trimmed();
        return text.startsWith('{') || text.startsWith('[');
    } catch (const Error&) {
        return false;
    }
}

ResultSet readResultFile(const QString& path) {
    return namingFailures(cannotOpen, nameOf(path), [&] {
        ByteSource source = sourceOf(path);
        checkSize(source.size());
        return decode(source.read(source.size()), nameOf(path));
    });
}

ResultSet decodeResults(const QByteArray& bytes, const QString& name) {
    return namingFailures(cannotOpen, name, [&] { return decode(bytes, name); });
}

QByteArray encodeResults(const ResultSet& results) {
    return "{\"format\": " + QByteArray::number(resultFormat) + R"(, "gridlens": ")" GRIDLENS_VERSION "\"" +
           listText("runs", results.runs) + listText("sweeps", results.sweeps) +
           listText("series", results.series) + listText("profiles", results.profiles) + "}\n";
}

void writeResultFile(const QString& path, const ResultSet& results) {
    const QByteArray bytes = encodeResults(results);
    namingFailures(cannotSave, nameOf(path), [&] { decode(bytes, {}); });
    saveBytes(path, bytes);
}

} // namespace gridlens
