#include "app/io/images/description/iptc.hpp"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace gridlens::io {
namespace {

constexpr QByteArrayView iptcResource = "8BIM\x04\x04";

/// The datasets whose record and number pass the test. Only previews are long enough to need the extended
/// form of a length, so the list ends at the first such dataset.
QByteArray datasetsWhere(const QByteArray& iptc, bool (*isKept)(int record, int number)) {
    constexpr qsizetype headerBytes = 5;
    QByteArray kept;
    for (qsizetype start = 0; start + headerBytes <= iptc.size() && iptc[start] == '\x1c';) {
        const qsizetype length = qFromBigEndian<qint16>(iptc.constData() + start + 3);
        if (length < 0 || start + headerBytes + length > iptc.size()) {
            break;
        }
        if (isKept(static_cast<quint8>(iptc[start + 1]), static_cast<quint8>(iptc[start + 2]))) {
            kept += iptc.sliced(start, headerBytes + length);
        }
        start += headerBytes + length;
    }
    return kept;
}

} // namespace

QByteArray iptcInPhotoshopResources(const QByteArray& resources) {
    constexpr qsizetype shortestHeader = 12;
    for (qsizetype start = 0; start + shortestHeader <= resources.size();) {
        // The resource's name and its data are both padded to an even length.
        const qsizetype data = start + shortestHeader + (static_cast<quint8>(resources[start + 6]) & ~1);
        const qsizetype length =
            data <= resources.size() ? qFromBigEndian<quint32>(resources.constData() + data - 4) : 0;
        if (resources.sliced(start, iptcResource.size()) == iptcResource) {
            return resources.mid(data, length);
        }
        start = data + length + length % 2;
    }
    return {};
}

QByteArray photoshopResourceOf(const QByteArray& iptc) {
    QByteArray nameAndLength(6, '\0');
    qToBigEndian(static_cast<quint32>(iptc.size()), nameAndLength.data() + 2);
    return iptcResource.toByteArray() + nameAndLength + iptc + QByteArray(iptc.size() % 2, '\0');
}

QByteArray cleanIptc(const QByteArray& iptc) {
    return datasetsWhere(iptc, [](int record, int number) {
        constexpr int rasterisedCaption = 125;
        constexpr int firstOfPreview = 200;
        return record == 1 ||
               (record == 2 && number != rasterisedCaption && (number < firstOfPreview || number > 202));
    });
}

bool removeIptcLocation(QByteArray& iptc) {
    const qsizetype before = iptc.size();
    iptc = datasetsWhere(iptc, [](int record, int number) {
        // The content's location as code and name; city, sublocation and province; the country as code and
        // name.
        constexpr std::array places{26, 27, 90, 92, 95, 100, 101};
        return record != 2 || std::ranges::count(places, number) == 0;
    });
    return iptc.size() != before;
}

} // namespace gridlens::io
