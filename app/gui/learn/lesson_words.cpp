#include "app/gui/learn/lesson_words.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/learn/lesson_text.hpp"
#include "gpu/base/text.hpp"

namespace gridlens {

QString LessonWords::title(const Lesson& lesson, int number) {
    const QString name = lessonText(lesson.title);
    return number > 0 ? QString("%1. %2").arg(number).arg(name) : name;
}

QString LessonWords::choice(const LessonStep& step, std::size_t index) {
    if (!step.isMeasured()) {
        return lessonText(step.choices[index].label);
    }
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
        return answer.noisy ? tr("Too noisy to tell") : tr("No answer");
    }
    if (step.asksForRow()) {
        if (answer.tied) {
            return tr("No real difference");
        }
        if (answer.right.size() > 1) {
            return step.ask == Ask::Fastest ? tr("A tie for the fastest") : tr("A tie for the slowest");
        }
        return (step.ask == Ask::Fastest ? tr("Fastest: %1") : tr("Slowest: %1"))
            .arg(plainWords(choice(step, answer.right.front())));
    }
    const double figure = answer.figure.value_or(0);
    if (step.asksForCount()) {
        return (step.ask == Ask::Groups ? tr("%1 work-groups") : tr("%1 work-items"))
            .arg(toQString(formatCount(static_cast<std::uint64_t>(figure))));
    }
    return (answer.tied ? tr("%1 as long: a tie") : tr("%1 as long")).arg(Words::factor(figure));
}

QString LessonWords::outcome(const LessonStep& step, const Judgement& judgement,
                             std::optional<std::size_t> prediction) {
    QStringList sentences;
    if (judgement.here.noisy) {
        sentences << (judgement.recorded.isDecided()
                          ? tr("Noise ties the times here, so the recording decides.")
                          : tr("Noise ties the times here, so they decide nothing."));
    }
    if (prediction && judgement.isDecided()) {
        const bool isRight = judgement.isRight(*prediction);
        // A count or an author's answer is a fact, unless the devices launch different grids.
        const bool devicesDiffer = isRight && judgement.here.isDecided() && judgement.recorded.isDecided() &&
                                   judgement.here.right != judgement.recorded.right;
        if (!step.isMeasured() || (step.asksForCount() && !devicesDiffer)) {
            sentences << (isRight ? tr("Right.") : tr("Wrong."));
        } else {
            sentences << outcomeOfTimes(step, judgement, *prediction);
        }
    }
    return sentences.join(' ');
}

QString LessonWords::outcomeOfTimes(const LessonStep& step, const Judgement& judgement,
                                    std::size_t prediction) {
    const auto& [here, recorded] = judgement;
    if (!recorded.isDecided()) {
        if (!here.holds(prediction)) {
            return tr("This device says otherwise.");
        }
        return here.right.size() > 1 ? tr("It may hold: too close to call.")
                                     : tr("The prediction holds here.");
    }
    const QString other = step.recorded.front().conditions.device.type == DeviceType::Gpu
                              ? tr("the recorded GPU")
                              : tr("the recorded device");
    if (!here.isDecided()) {
        return (recorded.holds(prediction) ? tr("Right for %1.") : tr("Wrong for %1.")).arg(other);
    }
    const std::array texts{tr("Wrong, here and for %1."), tr("Right here, but not for %1."),
                           tr("Right for %1. This device differs."), tr("Right, here and for %1.")};
    return texts.at((here.holds(prediction) ? 1 : 0) + (recorded.holds(prediction) ? 2 : 0)).arg(other);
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
