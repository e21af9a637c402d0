#include "app/gui/learn/lesson_words.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"

namespace gridlens {

QString LessonWords::title(const Lesson& lesson, int number) {
    const QString name = lessonText(lesson.title);
    return number > 0 ? QString("%1. %2").arg(number).arg(name) : name;
}

QString LessonWords::choice(const LessonStep& step, std::size_t index) {
    if (step.asksForRow()) {
        return index < step.rows.size() ? lessonText(step.rows[index].label) : tr("No real difference");
    }
    if (step.asksForCount()) {
        return toQString(formatCount(static_cast<std::uint64_t>(step.numbers[index])));
    }
    const auto limit = [&](std::size_t each) { return toQString(formatNumber(step.numbers[each])); };
    if (index == 0) {
        return tr("Under %1×").arg(limit(0));
    }
    return index == step.numbers.size() ? tr("Over %1×").arg(limit(index - 1))
                                        : tr("%1× to %2×").arg(limit(index - 1), limit(index));
}

QString LessonWords::verdict(const LessonStep& step, const Answer& answer) {
    using Ask = LessonStep::Ask;
    if (!answer.isDecided()) {
        return tr("No answer");
    }
    if (step.asksForRow()) {
        if (answer.tied) {
            return tr("No real difference");
        }
        if (answer.right.size() > 1) {
            return step.ask == Ask::Fastest ? tr("A tie for the fastest") : tr("A tie for the slowest");
        }
        return (step.ask == Ask::Fastest ? tr("Fastest: %1") : tr("Slowest: %1"))
            .arg(choice(step, answer.right.front()));
    }
    const double figure = answer.figure.value_or(0);
    if (step.asksForCount()) {
        return (step.ask == Ask::Groups ? tr("%1 work-groups") : tr("%1 work-items"))
            .arg(toQString(formatCount(static_cast<std::uint64_t>(figure))));
    }
    return (answer.tied ? tr("%1 as long: a tie") : tr("%1 as long")).arg(Words::factor(figure));
}

QString LessonWords::caveats(const std::vector<RunResult>& runs) {
    QStringList texts;
    for (const RunResult& run : runs) {
        if (run.state == ResultState::Unavailable) {
            texts << toQString(run.reason);
        } else if (run.state == ResultState::Dropped) {
            texts << tr("A time with ≈ is an estimate: that run is too slow to repeat.");
        }
    }
    texts.removeDuplicates();
    return texts.join(' ');
}

} // namespace gridlens
