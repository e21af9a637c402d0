#include "app/charts/words.hpp"

#include "app/common/image_name.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"

#include <QDateTime>
#include <QRegularExpression>

namespace gridlens {
namespace {

const std::vector<Step>& stepsOf(const Conditions& conditions) {
    return conditions.ran.empty() ? conditions.asked : conditions.ran;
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
    for (const Step& step : stepsOf(conditions)) {
        QString title = toQString(step.operation);
        QStringList values;
        for (const auto& [name, value] : withoutSource(step.values)) {
            if (name != "file") {
                values << toQString(name + " " + valueText(value));
            } else if (!valueText(value).empty()) { // a user's kernel goes by its file's name
                title = toQString(valueText(value)).section('/', -1);
            }
        }
        steps << title + (values.empty() ? QString() : " (" + values.join(", ") + ")");
    }
    return steps.join(tr(", then "));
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

QString Words::shortDeviceName(const DeviceInfo& device) {
    static const QRegularExpression prefix("^(pthread|basic|cpu)-([a-z0-9_]+-)*(?=[A-Z0-9])");
    static const QRegularExpression marks(R"(\((R|TM)\))");
    return toQString(device.name).remove(prefix).remove(marks);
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

QString Words::withNotes(const QString& sentence, const Conditions& conditions) {
    QStringList sentences(sentence);
    for (const Message& notice : conditions.notes) {
        sentences << toQString(notice);
    }
    return sentences.join(' ');
}

QString Words::brief(const Conditions& conditions) {
    return joined({originTag(conditions), operations(conditions), variants(conditions),
                   shortDeviceName(conditions.device), method(conditions)});
}

QStringList Words::subjects(const Conditions& conditions, const QString& input) {
    if (stepsOf(conditions).empty()) {
        return {};
    }
    QStringList all{joined({operations(conditions), variants(conditions), workGroups(conditions), input,
                            toQString(conditions.device.name), method(conditions), origin(conditions)})};
    for (const Message& notice : conditions.notes) {
        all << toQString(notice);
    }
    return all;
}

} // namespace gridlens
