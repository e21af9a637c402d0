#pragma once

#include "gpu/base/error.hpp"

#include <QJsonValue>

namespace gridlens::io {

/// A value in a JSON file that anybody may have written. It knows its place, as in "runs[2].kernel_ns", and
/// throws a file error with that place if it is not what is asked for.
class JsonField {
public:
    explicit JsonField(QJsonValue value, std::string place = {})
        : value_(std::move(value)), place_(std::move(place)) {}

    /// Whether the field is neither missing nor null.
    explicit operator bool() const { return !value_.isUndefined() && !value_.isNull(); }
    bool isText() const { return value_.isString(); }
    bool isNumber() const { return value_.isDouble(); }
    const std::string& place() const { return place_; }

    /// A member of an object. It may be missing.
    JsonField operator[](const QString& key) const;
    /// An object's keys or a list's items, of which more than `most` are refused. A missing field has none.
    std::vector<std::string> keys(qsizetype most) const;
    std::vector<JsonField> items(qsizetype most) const;

    /// This field, or `fallback` if it is missing.
    JsonField orElse(const QJsonValue& fallback) const { return *this ? *this : JsonField(fallback, place_); }
    double number(double least, double most) const;
    std::uint64_t whole(double least, double most) const;
    /// The field as a boolean; false if it is missing.
    bool flag() const;
    /// The field as one line of text of limited length, without control characters.
    std::string text() const;
    /// The field as text of any length, given as one string or as a list of lines.
    std::string lines() const;
    /// The index of the text among `names`.
    std::size_t choice(const std::vector<std::string>& names) const;

    /// What `parse` makes of the text. If that throws an Error, the field is refused with `wanted`.
    template <typename Parse>
    auto parsed(const Parse& parse, const Message& wanted) const {
        const std::string value = text();
        try {
            return parse(value);
        } catch (const Error&) {
            refuse(wanted);
        }
    }

    /// Throws a file error for this field. `wanted` completes "should be …".
    [[noreturn]] void refuse(const Message& wanted) const;

private:
    QJsonValue value_;
    std::string place_;
};

} // namespace gridlens::io
