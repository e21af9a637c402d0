#include "app/gui/filter/tuning_notice.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/session.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>

namespace gridlens {
namespace {

QString describeKernel(const Candidate& candidate) {
    const QString variant = toQString(candidate.variant);
    return candidate.workGroup.mode == WorkGroup::Mode::Fixed
               ? TuningNotice::tr("“%1” in groups of %2")
                     .arg(variant, toQString(groupSizeText(candidate.workGroup.size)))
               : TuningNotice::tr("“%1” in groups of the driver's choice").arg(variant);
}

QString describeFindings(const Tuning& tuning) {
    const Candidate& winner = tuning.winner();
    const Candidate& builtIn = tuning.builtIn();
    const QString count = QString::number(tuning.candidates.size());
    const QString time = toQString(formatDuration(winner.time.median));
    if (winner.isDefault) {
        return TuningNotice::tr(
                   "None of %1 candidates is clearly faster than the default, %2, at %3. Automatic keeps it.")
            .arg(count, describeKernel(winner), time);
    }
    QStringList sentences{TuningNotice::tr("The fastest of %1 candidates is %2, at %3.")
                              .arg(count, describeKernel(winner), time)};
    if (builtIn.fate == Candidate::Fate::Finalist) {
        sentences
            << TuningNotice::tr("The default takes %1.").arg(toQString(formatDuration(builtIn.time.median)));
    }
    sentences << (tuning.notSaved.empty()
                      ? TuningNotice::tr(
                            "It is remembered: Automatic now uses it for such images on this device.")
                      : TuningNotice::tr("Automatic uses it until the window is closed."));
    return sentences.join(' ');
}

} // namespace

TuningNotice::TuningNotice(Session& session) {
    setObjectName("search-notice");
    connect(&session, &Session::settingsChanged, this, &QWidget::hide);
    connect(&session, &Session::tuningStarted, this, &QWidget::hide);
    connect(&session, &Session::tuned, this, [this](const Tuning& tuning) {
        QStringList problems;
        if (!tuning.notSaved.empty()) {
            problems << toQString(tuning.notSaved);
        }
        const auto wrong = std::ranges::find(tuning.candidates, Candidate::Fate::Wrong, &Candidate::fate);
        if (wrong != tuning.candidates.end()) {
            problems << tr("%1 was left out, because its result is wrong.").arg(describeKernel(*wrong));
        }
        present(problems.isEmpty() ? Kind::Note : Kind::Error,
                (QStringList(describeFindings(tuning)) + problems).join(' '));
    });
    connect(&session, &Session::winnersForgotten, this, [this](const Outcome<std::size_t>& outcome) {
        if (const Error* error = std::get_if<Error>(&outcome)) {
            present(Kind::Error, toQString(error->message()));
        } else {
            present(Kind::Note,
                    tr("Forgotten: for this operation on this device, Automatic is the default again."));
        }
    });
}

} // namespace gridlens
