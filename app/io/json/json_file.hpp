#pragma once

#include "app/io/json/json_field.hpp"

#include <QJsonObject>

// JSON files as people and their editors leave them. Errors are causes, without the file's name.
namespace gridlens::io {

inline constexpr qsizetype mostKeys = 1000;
inline constexpr std::uint64_t mostJsonBytes = 32'000'000;

enum class RepeatedKeys { Refused, LastCounts };

/// The first text of a file that starts as JSON does, which no image does; otherwise nothing. Never throws.
QString startOfJsonFile(const QString& path);
/// A path from ":/" is a resource.
QByteArray readJsonBytes(const QString& path, std::uint64_t mostBytes = mostJsonBytes);
/// From UTF-8 or UTF-16. A mistake is named by its line and column. A list gives an empty object.
QJsonObject parseJsonObject(const QByteArray& bytes, RepeatedKeys repeatedKeys = RepeatedKeys::Refused,
                            std::uint64_t mostBytes = mostJsonBytes);
void refuseNewerFormat(const JsonField& format, std::uint64_t newest);
/// A mistyped key would otherwise leave its default in force, unseen.
void refuseOtherKeys(const JsonField& object, const std::vector<std::string>& known,
                     const Message& hint = {});

/// Runs a check that throws a usage error, whose sentence then follows the field's place.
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
