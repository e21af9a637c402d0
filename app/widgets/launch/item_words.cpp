#include "app/widgets/launch/item_words.hpp"

#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"

#include <QStringList>

#include <utility>

namespace gridlens {

QString ItemWords::id(const std::vector<std::size_t>& numbers) {
    QStringList parts;
    for (const std::size_t number : numbers) {
        parts << QString::number(number);
    }
    return parts.size() == 1 ? parts.front() : "(" + parts.join(", ") + ")";
}

QString ItemWords::name(const ItemIds& ids) {
    return tr("Work-item %1").arg(id(ids.global));
}

QString ItemWords::place(const ItemIds& ids) {
    return tr("group %1, local %2").arg(id(ids.group), id(ids.local));
}

QString ItemWords::touched(const Footprint& footprint, const ImageShape& image) {
    const auto count = [](std::uint64_t number) { return toQString(formatCount(number)); };
    QStringList parts;
    if (footprint.pixels.size() == 1) {
        const Region& box = footprint.pixels.front();
        const QString corner = image.depth > 1 ? QString("(%1, %2, %3)").arg(box.x).arg(box.y).arg(box.z)
                                               : QString("(%1, %2)").arg(box.x).arg(box.y);
        if (footprint.pixelCount() > 1) {
            parts << tr("%1 × %2 pixels from %3").arg(count(box.width), count(box.height), corner);
        } else if (std::cmp_less(footprint.imageBytes, image.format.pixelBytes())) {
            parts << tr("%1 B of pixel %2").arg(count(footprint.imageBytes), corner);
        } else {
            parts << tr("pixel %1").arg(corner);
        }
    } else if (!footprint.pixels.empty()) {
        parts << tr("%1 pixels").arg(count(footprint.pixelCount()));
    } else if (footprint.imageBytes > 0) {
        parts << tr("the padding of a row");
    }
    if (footprint.scratchBytes > 0) {
        parts << tr("%1 B of a scratch buffer").arg(count(footprint.scratchBytes));
    }
    if (footprint.tableBytes > 0) {
        parts << tr("%1 B of tables").arg(count(footprint.tableBytes));
    }
    return parts.join(tr(", ", "between the things that a work-item touches"));
}

} // namespace gridlens
