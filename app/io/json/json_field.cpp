#include "app/io/json/json_field.hpp"

#include "app/io/causes.hpp"
#include "gpu/base/text.hpp"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace gridlens::io {
namespace {

std::string plainLine(QString text) {
    constexpr qsizetype longest = 4096; // enough for any path
    text.truncate(longest);
    std::ranges::replace_if(
        text, [](QChar letter) { return letter.category() == QChar::Other_Control; }, ' ');
    return text.toStdString();
}

} // namespace

JsonField JsonField::operator[](const QString& key) const {
    if (!value_.isObject()) {
        refuse(Message(GRIDLENS_TEXT("an object")));
    }
    return JsonField(value_[key], place_ + (place_.empty() ? "" : ".") + key.toStdString());
}

std::vector<std::string> JsonField::keys(qsizetype most) const {
    const QJsonObject object = value_.toObject();
    if ((*this && !value_.isObject()) || object.size() > most) {
        refuse(Message(GRIDLENS_TEXT("an object of at most %1 keys"), most));
    }
    std::vector<std::string> keys(object.size());
    std::ranges::transform(object.keys(), keys.begin(), plainLine);
    return keys;
}

std::vector<JsonField> JsonField::items(qsizetype most) const {
    const QJsonArray array = value_.toArray();
    if (*this && !value_.isArray()) {
        refuse(Message(GRIDLENS_TEXT("a list")));
    }
    if (array.size() > most) {
        throw fileError(Message(GRIDLENS_TEXT("the list %1 has %2 items, and Gridlens takes at most %3."),
                                place_, formatCount(array.size()), formatCount(most)));
    }
    std::vector<JsonField> items;
    items.reserve(array.size());
    for (qsizetype i = 0; i < array.size(); ++i) {
        items.emplace_back(array[i], place_ + "[" + std::to_string(i) + "]");
    }
    return items;
}

double JsonField::number(double least, double most) const {
    const double number = value_.toDouble(NAN);
    if (std::isnan(number) || number < least || number > most) {
        refuse(Message(GRIDLENS_TEXT("a number from %1 to %2"), formatNumber(least), formatNumber(most)));
    }
    return number;
}

std::uint64_t JsonField::whole(double least, double most) const {
    const double value = number(least, most);
    if (value != std::floor(value)) {
        refuse(Message(GRIDLENS_TEXT("a whole number")));
    }
    return static_cast<std::uint64_t>(value);
}

bool JsonField::flag() const {
    if (*this && !value_.isBool()) {
        refuse(Message(GRIDLENS_TEXT("true or false")));
    }
    return value_.toBool();
}

std::string JsonField::text() const {
    if (!isText()) {
        refuse(Message(GRIDLENS_TEXT("text")));
    }
    return plainLine(value_.toString());
}

std::string JsonField::lines() const {
    constexpr qsizetype mostLines = 100'000;
    QStringList all;
    for (const JsonField& line : value_.isArray() ? items(mostLines) : std::vector{*this}) {
        if (!line.isText()) {
            line.refuse(Message(GRIDLENS_TEXT("text")));
        }
        all << line.value_.toString();
    }
    return all.join('\n').toStdString();
}

std::size_t JsonField::choice(const std::vector<std::string>& names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) {
        refuse(Message(GRIDLENS_TEXT("one of %1"), join(names, ", ")));
    }
    return found - names.begin();
}

void JsonField::refuse(const Message& wanted) const {
    if (!*this) {
        throw damaged(Message(GRIDLENS_TEXT("%1 is missing"), place_));
    }
    if (value_.isDouble() || isText()) {
        const std::string found =
            isText() ? "“" + plainLine(value_.toString().left(40)) + "”" : formatNumber(value_.toDouble());
        throw damaged(Message(GRIDLENS_TEXT("%1 is %2, and should be %3"), place_, found, wanted));
    }
    throw damaged(Message(GRIDLENS_TEXT("%1 should be %2"), place_, wanted));
}

} // namespace gridlens::io
