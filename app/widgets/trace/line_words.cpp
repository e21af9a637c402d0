#include "app/widgets/trace/line_words.hpp"

#include "app/common/qt_text.hpp"

namespace gridlens {

LineWords LineWords::of(const TracedLine& line, int lanes) {
    QStringList costly;
    QStringList others;
    if (const int ways = worstBankConflict(line).ways; ways > 1) {
        costly << tr("%1-way bank conflict").arg(ways);
    }
    bool isFrugal = !line.global.empty();
    for (const bool writes : {false, true}) {
        if (const LineTraffic traffic = lineTraffic(line, writes); traffic.sectors > 0) {
            const QString one = writes ? tr("writes 1 sector, %1% used") : tr("reads 1 sector, %1% used");
            const QString many =
                writes ? tr("writes %2 sectors, %1% used") : tr("reads %2 sectors, %1% used");
            const QString text = traffic.sectors == 1 ? one.arg(traffic.percent())
                                                      : many.arg(traffic.percent()).arg(traffic.sectors);
            (traffic.percent() < 50 && traffic.sectors > traffic.instructions ? costly : others) << text;
            isFrugal = isFrugal && traffic.percent() >= 80;
        }
    }
    if (line.atomicWays > 1) {
        costly << tr("%1 atomics on one address").arg(line.atomicWays);
    }
    if (line.readsImage) {
        others << tr("reads an image object");
    }
    if (others.isEmpty() && costly.isEmpty() && !line.local.empty()) {
        others << tr("no bank conflict");
    }
    if (line.active < lanes) {
        others.prepend(tr("%1 of %2 run it").arg(line.active).arg(lanes));
    }
    return {(costly + others).join(" · "), !costly.isEmpty(), isFrugal && costly.isEmpty()};
}

QString LineWords::values(const std::vector<TracedValue>& values) {
    QStringList texts;
    for (const TracedValue& value : values) {
        texts << toQString(value.name + " = " + numbersText(value.numbers));
    }
    return texts.join(", ");
}

} // namespace gridlens
