#pragma once

#include "gpu/base/error.hpp"

#include <QString>

// Puts a file's name in front of the cause of a failure.
namespace gridlens::io {

inline constexpr const char* cannotOpen = GRIDLENS_TEXT("Cannot open “%1”: %2");
inline constexpr const char* cannotSave = GRIDLENS_TEXT("Cannot save “%1”: %2");

// A path's last part. QFileInfo is no use here: it takes a leading colon for a resource.
inline QString nameOf(const QString& path) {
    const QString name = path.section('/', -1, -1, QString::SectionSkipEmpty);
    return name.isEmpty() ? path : name;
}

/// Runs `work`, and puts the file's name and the cause of any failure into `sentence`.
template <typename Work>
auto namingFailures(const char* sentence, const QString& name, const Work& work) {
    try {
        return work();
    } catch (const std::exception&) {
        const Error cause = currentError();
        if (cause.kind() == ErrorKind::Cancelled) {
            throw;
        }
        const bool keepsKind = cause.kind() == ErrorKind::Memory || cause.kind() == ErrorKind::Loss;
        throw Error(keepsKind ? cause.kind() : ErrorKind::File,
                    Message(sentence, name.toStdString(), cause.message()))
            .at(name.toStdString(), cause.line());
    }
}

} // namespace gridlens::io
