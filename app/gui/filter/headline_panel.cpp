#include "app/gui/filter/headline_panel.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/filter/recent_runs.hpp"
#include "app/session/session.hpp"
#include "app/widgets/charts/transfer_bar.hpp"
#include "app/widgets/controls.hpp"
#include "gpu/base/text.hpp"

#include <QGridLayout>
#include <QStackedLayout>

namespace gridlens {
namespace {

QString duration(double nanoseconds) {
    return toQString(formatDuration(nanoseconds));
}

QString dash() {
    return "–";
}

} // namespace

void HeadlinePanel::Figure::set(const QString& text, const QString& explanation, const QString& tone) const {
    value->setText(text);
    value->setAccessibleDescription(explanation);
    value->setToolTip({});
    setTone(value, tone);
    caption->setText(explanation);
}

HeadlinePanel::HeadlinePanel(Session& session)
    : session_(session), grid_(new QGridLayout(this)),
      time_(addFigure("time", "0.00 ms", tr("device time, warm%1").arg(" ±200%"))),
      speed_(addFigure("speed", "0,000 GB/s", tr("%1% of a copy's speed").arg(100))),
      agreement_(addFigure("agreement", tr("✓ Exact") + "00", tr("matches its check"))),
      roundTrip_(new TransferBar), recent_(new RecentRuns(session)), extras_(new QStackedLayout),
      notes_(new LineLabel) {
    setObjectName("headline");
    roundTrip_->setObjectName("round-trip");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    grid_->setContentsMargins(18, 6, 18, 4);
    grid_->setHorizontalSpacing(20);
    grid_->setVerticalSpacing(2);
    grid_->addLayout(extras_, 0, columns_, 2, 1);
    extras_->addWidget(recent_);
    extras_->addWidget(roundTrip_);
    grid_->setColumnStretch(columns_, 1);
    roundTrip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    notes_->setObjectName("notes");
    setTone(notes_, "warning");
    grid_->addWidget(notes_, 2, 0, 1, columns_ + 1);
    connect(recent_, &RecentRuns::clicked, this, &HeadlinePanel::comparisonWanted);
    const auto refresh = [this] {
        refreshTimes();
        refreshAgreement();
    };
    connect(&session, &Session::runChanged, this, refresh);
    refresh();
}

void HeadlinePanel::setShowsRoundTrip(bool shows) {
    extras_->setCurrentIndex(shows ? 1 : 0);
}

void HeadlinePanel::setSaidElsewhere(const QString& sentence) {
    saidElsewhere_ = sentence;
    refreshTimes();
}

HeadlinePanel::Figure HeadlinePanel::addFigure(const QString& name, const QString& widestValue,
                                               const QString& widestCaption) {
    const Figure figure{makeLabel(), makeLabel({}, "quiet")};
    figure.value->setObjectName(name);
    figure.value->setProperty("role", "figure");
    figure.caption->setObjectName(name + "-caption");
    figure.caption->setProperty("role", "caption");
    figure.caption->ensurePolished();
    figure.value->ensurePolished();
    // The columns keep their places, whatever the figures say.
    for (QLabel* label : {figure.value, figure.caption}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setMinimumWidth(std::max(figure.caption->fontMetrics().horizontalAdvance(widestCaption),
                                        figure.value->fontMetrics().horizontalAdvance(widestValue)) +
                               2);
    }
    grid_->addWidget(figure.value, 0, columns_);
    grid_->addWidget(figure.caption, 1, columns_);
    figure.value->setAlignment(Qt::AlignBottom);
    figure.caption->setAlignment(Qt::AlignTop);
    grid_->setColumnMinimumWidth(columns_++, figure.caption->minimumWidth());
    return figure;
}

void HeadlinePanel::refreshTimes() {
    const RunState& run = session_.run();
    // A preview of only some steps gives times for the step list, but no total to show here.
    if (!run.preview || (!run.measurement && !timesAll(*run.preview, session_.steps().size()))) {
        time_.set(dash(), tr("device time"), "quiet");
        speed_.set(dash(), tr("read and written"), "quiet");
        roundTrip_->setTimes(std::nullopt);
        notes_->present({});
        return;
    }
    const Report& report = *run.latest();
    const Timing& time = report.kernel;
    const bool host = report.clock == ClockSource::Host;
    const QString tone = run.measurement ? "" : "quiet";
    if (time.repeats == 1) {
        time_.set(duration(time.median), host ? tr("host clock, one run") : tr("device time, one run"), tone);
    } else {
        const int spread = qRound(100 * std::max(time.high - time.median, time.median - time.low) /
                                  std::max(time.median, 1.0));
        const QString warmOrCold =
            session_.settings().options.coldCache ? tr("device time, cold%1") : tr("device time, warm%1");
        const QString margin = time.steady() ? QString() : QString(" ±%1%").arg(std::min(spread, 999));
        time_.set(duration(time.median), (host ? tr("host clock%1") : warmOrCold).arg(margin));
        time_.value->setToolTip(Words::timing(time));
    }

    const auto bytes = static_cast<double>(report.bytes());
    const QString speed = toQString(formatBandwidth(bytes, time.median));
    if (run.measurement) {
        const auto copiedBytes =
            static_cast<double>(2 * session_.document().picture->pixels.shape().imageBytes());
        const double percent =
            100 * (bytes / std::max(time.median, 1.0)) / (copiedBytes / run.measurement->floorNs);
        speed_.set(speed,
                   tr("%1% of a copy's speed").arg(percent < 1 ? "<1" : QString::number(qRound(percent))));
        roundTrip_->setTimes({{report.uploadNs, time.median, report.downloadNs, report.zeroCopy}});
    } else {
        speed_.set(speed, tr("read and written"), tone);
        roundTrip_->setTimes(std::nullopt);
    }

    QStringList notes;
    for (const Message& note : report.notes()) {
        notes << toQString(note);
    }
    notes.removeIf([this](const QString& note) { return saidElsewhere_.contains(note); });
    notes_->present(notes.join(' '));
}

void HeadlinePanel::refreshAgreement() {
    const RunState& run = session_.run();
    const QString check = run.agreement ? toQString(run.agreement->reference) : QString();
    if (!run.agreement) {
        const bool pending = run.preview && !run.failure && !session_.isTuning() && !session_.isStudying();
        agreement_.set(pending ? tr("Checking") : dash(), pending ? tr("against the CPU") : tr("not checked"),
                       "quiet");
    } else if (run.agreement->unchecked && run.agreement->agrees()) {
        agreement_.set(dash(), tr("no reference"), "quiet");
    } else if (run.agreement->exact()) {
        agreement_.set(tr("✓ Exact"), check.isEmpty() ? tr("matches the CPU") : tr("matches its check"),
                       "good");
    } else if (run.agreement->agrees()) {
        agreement_.set(tr("✓ Agrees"), tr("within tolerance"), "good");
    } else {
        agreement_.set(tr("✗ Differs"), check.isEmpty() ? tr("from the CPU") : tr("from its check"), "bad");
        agreement_.value->setToolTip(
            Qt::convertFromPlainText(toQString(differenceText(*run.agreement)), Qt::WhiteSpaceNormal));
    }
}

} // namespace gridlens
