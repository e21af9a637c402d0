#include "app/io/json/json_file.hpp"

#include "app/io/causes.hpp"
#include "app/io/images/codec/byte_source.hpp"
#include "app/io/native_path.hpp"
#include "gpu/base/text.hpp"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QResource>
#include <QStringDecoder>

#include <algorithm>
#include <set>

namespace gridlens::io {
namespace {

void checkSize(std::uint64_t bytes, std::uint64_t mostFileBytes) {
    if (bytes > mostFileBytes) {
        throw fileError(Message(GRIDLENS_TEXT("it is too large: %1, and such a file holds at most %2."),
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

Error mistakeAt(const QByteArray& text, qsizetype offset, const Message& cause) {
    const QByteArray before = text.left(offset);
    const auto line = static_cast<int>(before.count('\n') + 1);
    const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1;
    return fileError(
               Message(GRIDLENS_TEXT("there is a mistake at line %1, column %2: %3."), line, column, cause))
        .at({}, line);
}

/// The error for invalid JSON. It names a comment or a trailing comma, which Qt's own message does not.
Error syntaxMistake(const QByteArray& text, const QJsonParseError& error) {
    static const QRegularExpression stringOrHabit(R"("(?:[^"\\]++|\\.)*+"|(/[/*])|(,)\s*+[\]}])");
    for (const QRegularExpressionMatch& match :
         stringOrHabit.globalMatch(QString::fromLatin1(text.left(error.offset + 2)))) {
        if (match.hasCaptured(1) || match.hasCaptured(2)) {
            return mistakeAt(text, match.capturedStart(),
                             Message(match.hasCaptured(1)
                                         ? GRIDLENS_TEXT("JSON allows no comments")
                                         : GRIDLENS_TEXT("JSON allows no comma after the last item")));
        }
    }
    const bool atTheEnd = text.mid(error.offset).trimmed().isEmpty() && !text.trimmed().endsWith('}');
    return mistakeAt(text, error.offset,
                     atTheEnd ? Message(GRIDLENS_TEXT("it is cut off there"))
                              : Message::verbatim(error.errorString().toStdString()));
}

/// Throws if an object has a key twice, where Qt would keep only the last value. `text` is valid JSON.
void refuseRepeatedKeys(const QByteArray& text) {
    std::vector<std::set<QString>> keysOfOpenObjects;
    qsizetype stringStart = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            for (stringStart = i++; i < text.size() && text[i] != '"';) {
                i += text[i] == '\\' ? 2 : 1;
            }
        } else if (text[i] == '{') {
            keysOfOpenObjects.emplace_back();
        } else if (text[i] == '}') {
            keysOfOpenObjects.pop_back();
        } else if (text[i] == ':') {
            const QByteArray asList = '[' + text.mid(stringStart, i - stringStart) + ']';
            const QString key = QJsonDocument::fromJson(asList)[0].toString();
            if (!keysOfOpenObjects.back().insert(key).second) {
                throw mistakeAt(text, stringStart,
                                Message(GRIDLENS_TEXT("the key “%1” is there twice"), key.toStdString()));
            }
        }
    }
}

} // namespace

QString startOfJsonFile(const QString& path) {
    try {
        ByteSource source = sourceOf(path);
        const auto start = [&](std::size_t bytes) {
            const QByteArray read = QByteArray::fromStdString(source.peek(bytes));
            return QString(decoderFor(read)(read)).trimmed();
        };
        const QString first = start(256);
        return first.startsWith('{') || first.startsWith('[') ? start(1 << 16) : QString();
    } catch (const Error&) {
        return {};
    }
}

QByteArray readJsonBytes(const QString& path, std::uint64_t mostBytes) {
    ByteSource source = sourceOf(path);
    checkSize(source.size(), mostBytes);
    return source.read(source.size());
}

QJsonObject parseJsonObject(const QByteArray& bytes, RepeatedKeys repeatedKeys, std::uint64_t mostBytes) {
    checkSize(bytes.size(), mostBytes);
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
        throw syntaxMistake(text, error);
    }
    if (repeatedKeys == RepeatedKeys::Refused) {
        refuseRepeatedKeys(text);
    }
    return document.object();
}

void refuseNewerFormat(const JsonField& format, std::uint64_t newest) {
    if (const std::uint64_t found = format.whole(1, 1e15); found > newest) {
        throw fileError(Message(GRIDLENS_TEXT("it is from a newer Gridlens: its format is %1, and this "
                                              "release reads format %2."),
                                found, newest));
    }
}

void refuseOtherKeys(const JsonField& object, const std::vector<std::string>& known, const Message& hint) {
    for (const std::string& key : object.keys(mostKeys)) {
        if (std::ranges::count(known, key) == 0) {
            throw fileError(Message(GRIDLENS_TEXT("at %1: There is no such key. %2%3"),
                                    object[QString::fromStdString(key)].place(), suggestName(key, known),
                                    hint));
        }
    }
}

} // namespace gridlens::io
