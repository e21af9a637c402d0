#include "app/charts/words.hpp"

#include "app/common/image_name.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"

#include <QDateTime>
#include <QRegularExpression>

namespace gridlens {
namespace {

const std::vector<Step>& stepsOf(const Conditions& conditions) {
    return conditions.ran.empty() ? conditions.asked : conditions.ran;
}

/// A user's kernel goes by its file's name.
QString nameOfStep(const Step& step) {
    const auto file = step.values.find("file");
    const QString path = file != step.values.end() ? toQString(valueText(file->second)) : QString();
    return path.isEmpty() ? toQString(step.operation) : path.section('/', -1);
}

} // namespace

QString Words::joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString Words::lines(QStringList parts) {
    parts.removeAll(QString());
    return parts.join('\n');
}

QString Words::duration(double nanoseconds) {
    return toQString(formatDuration(nanoseconds));
}

QString Words::factor(double ratio) {
    if (ratio >= 99.95) {
        return toQString(formatCount(std::llround(ratio))) + "×";
    }
    return QString::number(ratio, 'f', ratio < 9.995 ? 2 : 1) + "×";
}

QString Words::comparison(const Timing& time, const Timing& baseline) {
    if (time.tiedWith(baseline)) {
        return tr("tied");
    }
    const double ratio = std::max(time.median, 1.0) / std::max(baseline.median, 1.0);
    return ratio > 1 ? tr("%1 as long").arg(factor(ratio)) : tr("%1 as fast").arg(factor(1 / ratio));
}

QString Words::timing(const Timing& time) {
    if (time.repeats < 2) {
        return tr("%1, from one run").arg(duration(time.median));
    }
    const QString spread = time.hasInterval() ? tr("95% interval: %1 to %2") : tr("Range: %1 to %2");
    return lines({tr("%1, the median of %2").arg(duration(time.median)).arg(time.repeats),
                  spread.arg(duration(time.low), duration(time.high)),
                  time.hasInterval() && !time.steady() ? tr("The median is not steady.") : QString()});
}

QString Words::operations(const Conditions& conditions) {
    QStringList steps;
    for (const Step& step : withoutIdleValues(stepsOf(conditions), conditions.image.shape)) {
        QStringList values;
        for (const auto& [name, value] : withoutSource(step.values)) {
            if (name != "file") {
                values << toQString(name + " " + valueText(value));
            }
        }
        steps << nameOfStep(step) + (values.empty() ? QString() : " (" + values.join(", ") + ")");
    }
    return steps.join(tr(", then "));
}

QString Words::operationNames(const Conditions& conditions) {
    QStringList names;
    std::ranges::transform(stepsOf(conditions), std::back_inserter(names), nameOfStep);
    return names.join(tr(", then "));
}

QString Words::variants(const Conditions& conditions) {
    QStringList names;
    for (const Step& step : stepsOf(conditions)) {
        names << toQString(step.variant);
    }
    return names.join(" → ");
}

QString Words::workGroups(const Conditions& conditions) {
    QStringList sizes;
    for (const Step& step : stepsOf(conditions)) {
        if (step.workGroup.mode == WorkGroup::Mode::Fixed) {
            sizes << toQString(groupSizeText(step.workGroup.size));
        } else if (step.workGroup.mode == WorkGroup::Mode::Driver) {
            sizes << tr("driver's size");
        }
    }
    return sizes.join(" → ");
}

QString Words::image(const Conditions& conditions) {
    const ImageIdentity& input = conditions.image;
    const QString name = toQString(input.name);
    const QString shortName =
        name.startsWith("sample:") ? name.section(':', 0, 1) : shortImageName(input.name);
    const QString shape = toQString(input.shape.sizeText() + " " + input.shape.format.name());
    return shortName.isEmpty() ? shape : shortName + ", " + shape;
}

QString Words::device(const DeviceInfo& device) {
    static const QRegularExpression prefix("^(pthread|basic|cpu)-([a-z0-9_]+-)*(?=[A-Z0-9])");
    static const QRegularExpression marks(R"(\((R|TM)\)| (CPU )?@ [\d.]+ ?GHz)");
    return toQString(device.name).remove(prefix).remove(marks) +
           toQString(device.isFar() ? " @ " + device.far.host : "");
}

QString Words::deviceAmong(const DeviceInfo& device, const std::vector<DeviceInfo>& devices) {
    const QString name = Words::device(device);
    QStringList details{device.type == DeviceType::Other ? tr("other")
                                                         : toQString(deviceTypeName(device.type)).toUpper()};
    const auto isNamesake = [&](const DeviceInfo& other) {
        return other.name != device.name && Words::device(other) == name;
    };
    if (std::ranges::any_of(devices, isNamesake)) {
        details << toQString(device.name).section('-', 0, 0); // PoCL's driver
    }
    DeviceInfo here = device;
    here.far = {};
    const QString mark = toQString(distinctName(device, devices).substr(device.name.size()));
    return Words::device(here) + mark + " (" + details.join(", ") + ")";
}

QString Words::originTag(const Conditions& conditions) {
    if (conditions.origin.kind == Origin::Kind::Here) {
        return {};
    }
    return conditions.origin.kind == Origin::Kind::Recorded ? tr("recorded") : tr("imported");
}

QString Words::origin(const Conditions& conditions) {
    if (conditions.origin.kind == Origin::Kind::Here) {
        return {};
    }
    const auto moment = QDateTime::fromSecsSinceEpoch(conditions.date.time_since_epoch().count());
    const QString day = moment.toUTC().date().toString(Qt::ISODate);
    return conditions.origin.kind == Origin::Kind::Recorded
               ? tr("recorded on %1").arg(day)
               : tr("imported from %1, measured on %2").arg(toQString(conditions.origin.file), day);
}

QString Words::method(const Conditions& conditions) {
    return joined({conditions.coldCache ? tr("cold cache") : QString(),
                   conditions.clock == ClockSource::Host ? tr("by the host's clock") : QString()});
}

QStringList Words::notes(const Conditions& conditions) {
    QStringList sentences;
    for (const Message& note : conditions.notes) {
        sentences << toQString(note);
    }
    return sentences;
}

QString Words::brief(const Conditions& conditions) {
    return joined({originTag(conditions), operations(conditions), variants(conditions),
                   device(conditions.device), method(conditions)});
}

QString Words::conditions(const Conditions& conditions, const QString& input) {
    return stepsOf(conditions).empty()
               ? QString()
               : joined({operations(conditions), variants(conditions), workGroups(conditions), input,
                         device(conditions.device), method(conditions), origin(conditions)});
}

} // namespace gridlens
