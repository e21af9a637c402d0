#include "app/io/images/description/tifffile.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridlens::io {

std::optional<std::int64_t> describeFromTifffile(const QByteArray& text, double pageSamples,
                                                 Description& description) {
    const QJsonObject object = QJsonDocument::fromJson(text).object();
    const QJsonArray sizes = object["shape"].toArray();
    if (sizes.isEmpty()) {
        return std::nullopt;
    }
    const QByteArray letters = object["axes"].toString().toLatin1();
    qsizetype index = sizes.size();
    double samples = 1;
    while (index > 0 && samples < pageSamples) {
        samples *= sizes[--index].toInt(1);
    }
    double pages = 1;
    while (samples == pageSamples && index-- > 0) {
        const int size = std::max(sizes[index].toInt(), 1);
        const char letter = letters.size() == sizes.size() ? letters[index] : StackAxis::unnamed;
        pages *= size;
        if (size > 1) {
            description.axes.push_back({letter >= 'A' && letter <= 'Z' ? letter : StackAxis::unnamed, size});
        }
    }
    if (description.axes.size() == 1 && description.axes.front().letter == StackAxis::unnamed) {
        description.axes.clear();
    }
    QJsonObject own = object;
    for (const char* key : {"shape", "axes", "truncated"}) {
        own.remove(key);
    }
    if (!own.isEmpty()) {
        description.texts["tifffile"] = QJsonDocument(own).toJson(QJsonDocument::Compact);
    }
    return static_cast<std::int64_t>(std::min<double>(pages, maxImageSide));
}

QByteArray takeTifffileText(Description& description, const ImageShape& shape) {
    QJsonArray sizes{shape.height, shape.width};
    QString letters = "YX";
    if (shape.format.channels > 1) {
        sizes.append(shape.format.channels);
        letters += 'S';
    }
    if (description.axes.empty() && shape.depth > 1) {
        description.axes = {{StackAxis::unnamed, shape.depth}};
    }
    for (const StackAxis& axis : std::exchange(description.axes, {})) {
        sizes.prepend(axis.size);
        letters.prepend(axis.letter);
    }
    // tifffile recognises the text by its start, and Qt would put "shape" last.
    QJsonObject rest = QJsonDocument::fromJson(description.texts.take("tifffile").toUtf8()).object();
    rest["axes"] = letters;
    return "{\"shape\": " + QJsonDocument(sizes).toJson(QJsonDocument::Compact) + ", " +
           QJsonDocument(rest).toJson(QJsonDocument::Compact).sliced(1);
}

} // namespace gridlens::io
