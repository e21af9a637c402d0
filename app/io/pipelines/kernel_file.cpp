#include "app/io/pipelines/kernel_file.hpp"

#include "app/io/causes.hpp"
#include "app/io/json/json_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "gpu/operations/user_kernel/kernel_script.hpp"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <filesystem>

namespace gridlens {

namespace {

/// Whether a file is in a folder or below it, once symbolic links are followed.
bool liesWithin(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code ignored;
    const std::filesystem::path inner = std::filesystem::canonical(file, ignored);
    const std::filesystem::path outer = std::filesystem::canonical(folder / ".", ignored);
    return inner.empty() ||
           std::ranges::mismatch(outer, inner).in1 == outer.end(); // a missing one is watched
}

} // namespace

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
    // The kernel that a `check` line names is read as a header is.
    const std::string text = valueText(source->second);
    const std::string checkFile = KernelScript::of(text)->check.file;
    withHeaders(checkFile.empty() ? text : "#include \"" + checkFile + "\"\n" + text,
                [&](const std::string& name) -> std::optional<std::string> {
                    const std::string key = headerKeyPrefix + name;
                    if (const auto attached = step.values.find(key); attached != step.values.end()) {
                        return valueText(attached->second);
                    }
                    const std::filesystem::path path = kernel.parent_path() / name;
                    std::optional<std::string> header =
                        liesWithin(path, kernel.parent_path()) ? read(path.string()) : std::nullopt;
                    if (header) {
                        step.values[key] = *header;
                    }
                    return header;
                });
}

} // namespace gridlens
