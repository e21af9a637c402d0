#include "app/session/history.hpp"

#include "app/common/qt_text.hpp"
#include "gpu/operations/catalog.hpp"

#include <algorithm>

namespace gridlens {

PastRun PastRun::of(const RunOrder& order, const Report& report) {
    const Operation& operation = findOperation(order.step.operation);
    QStringList words{toQString(operation.title)};
    for (const Parameter& parameter : operation.parameters) {
        const auto value = order.step.values.find(parameter.name);
        if (value != order.step.values.end() && value->second != parameter.defaultValue) {
            words << toQString(parameter.name + " " + valueText(value->second));
        }
    }
    const Plan& plan = report.steps.front().plan;
    const std::optional<Size3>& local = plan.launches.back().local;
    const QString variant = toQString(plan.variant);
    const QString group = local ? toQString(groupSizeText(*local)) : QObject::tr("driver's size");
    return {
        words.join(", "), variant.left(1).toUpper() + variant.mid(1) + "  " + group,
        QString("%1 %2").arg(toQString(deviceTypeName(order.device.type)).toUpper()).arg(order.device.index),
        report.kernel};
}

QStringList runLabels(const std::vector<PastRun>& runs) {
    QStringList labels;
    for (const PastRun& run : runs) {
        QStringList parts;
        for (const auto field : {&PastRun::device, &PastRun::operation}) {
            if (std::ranges::any_of(runs, [&](const PastRun& other) { return other.*field != run.*field; })) {
                parts << run.*field;
            }
        }
        labels << (parts << run.kernel).join("  ·  ");
    }
    return labels;
}

} // namespace gridlens
