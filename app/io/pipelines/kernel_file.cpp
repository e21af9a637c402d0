#include "app/io/pipelines/kernel_file.hpp"

#include "app/io/causes.hpp"
#include "app/io/json/json_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"

#include <QRegularExpression>
#include <QStringDecoder>

#include <filesystem>

namespace gridlens {

KernelText readKernelFile(const std::string& path) {
    constexpr std::uint64_t largestBytes = 1 << 20;
    const QString file = fromNativePath(path);
    return io::namingFailures(io::cannotOpen, io::nameOf(file), [&] {
        const QByteArray bytes = io::readJsonBytes(file, largestBytes);
        QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                               QStringConverter::Flag::Stateless);
        QString text = decoder(bytes);
        if (text.contains(QChar::Null)) {
            throw fileError(Message(GRIDLENS_TEXT(
                "it is not a kernel, which is text in UTF-8, or in UTF-16 with a byte order mark.")));
        }
        static const QRegularExpression loneReturn("\r(?!\n)");
        return KernelText{text.remove(QChar::ByteOrderMark).replace(loneReturn, "\n").toStdString(),
                          decoder.hasError()};
    });
}

std::optional<std::string> readHeaderFile(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) ? std::optional(readKernelFile(path).text)
                                                           : std::nullopt;
}

void attachHeaders(Step& step, const HeaderReader& read) {
    const auto source = step.values.find(sourceKey);
    if (source == step.values.end()) {
        return;
    }
    const auto file = step.values.find("file");
    const std::filesystem::path kernel = file != step.values.end() ? valueText(file->second) : "";
    withHeaders(valueText(source->second), [&](const std::string& name) -> std::optional<std::string> {
        const std::string key = headerKeyPrefix + name;
        if (const auto attached = step.values.find(key); attached != step.values.end()) {
            return valueText(attached->second);
        }
        std::optional<std::string> text = read((kernel.parent_path() / name).string());
        if (text) {
            step.values[key] = *text;
        }
        return text;
    });
}

} // namespace gridlens
