#pragma once

#include "app/io/json/json_field.hpp"

#include <QJsonObject>

// Reading JSON files that people have edited. The errors lack the file's name, which the caller adds.
namespace gridlens::io {

inline constexpr qsizetype mostKeys = 1000;
inline constexpr std::uint64_t mostJsonBytes = 32'000'000;

enum class RepeatedKeys { Refused, LastCounts };

/// The beginning of a file that starts as JSON does, which no image does; otherwise empty. Never throws.
QString startOfJsonFile(const QString& path);
/// A file's bytes. A path that starts with ":/" is a Qt resource.
QByteArray readJsonBytes(const QString& path, std::uint64_t mostBytes = mostJsonBytes);
/// Parses UTF-8 or UTF-16. A mistake is reported with its line and column. A list gives an empty object.
QJsonObject parseJsonObject(const QByteArray& bytes, RepeatedKeys repeatedKeys = RepeatedKeys::Refused,
                            std::uint64_t mostBytes = mostJsonBytes);
void refuseNewerFormat(const JsonField& format, std::uint64_t newest);
/// Throws if `object` has a key that is not `known`: a mistyped key would leave its default in force, unseen.
void refuseOtherKeys(const JsonField& object, const std::vector<std::string>& known,
                     const Message& hint = {});

/// Runs `check`, and turns a usage error from it into a file error at the field's place.
template <typename Check>
decltype(auto) atPlaceOf(const JsonField& field, const Check& check) {
    try {
        return check();
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Usage) {
            throw;
        }
        throw Error(ErrorKind::File, Message(GRIDLENS_TEXT("at %1: %2"), field.place(), error.message()));
    }
}

} // namespace gridlens::io
