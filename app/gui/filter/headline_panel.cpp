#include "app/gui/filter/headline_panel.hpp"

#include "app/common/qt_text.hpp"
#include "app/session/session.hpp"
#include "app/widgets/charts/transfer_bar.hpp"
#include "app/widgets/controls.hpp"
#include "gpu/base/text.hpp"

#include <QGridLayout>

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
      time_(addFigure("time", tr("device time, warm, median of %1%2").arg("201", " ±20%"))),
      speed_(addFigure("speed", tr("%1% of this device's copy speed").arg(100))),
      agreement_(addFigure("agreement", tr("matches the CPU reference"))), roundTrip_(new TransferBar),
      notes_(makeLabel({}, "quiet")) {
    setObjectName("headline");
    roundTrip_->setObjectName("round-trip");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    grid_->setContentsMargins(18, 9, 18, 10);
    grid_->setHorizontalSpacing(22);
    grid_->setVerticalSpacing(1);
    grid_->addWidget(roundTrip_, 0, columns_, 2, 1);
    roundTrip_->ensurePolished();
    notes_->setObjectName("notes");
    notes_->setWordWrap(true);
    notes_->setContentsMargins(0, 5, 0, 0);
    grid_->addWidget(notes_, 2, 0, 1, columns_ + 1);
    // In a window too narrow for everything, the round-trip bar is hidden.
    fullWidth_ = grid_->minimumSize().width();
    setMinimumWidth(fullWidth_ - roundTrip_->minimumSizeHint().width() - grid_->horizontalSpacing());
    const auto refresh = [this] {
        refreshTimes();
        refreshAgreement();
    };
    connect(&session, &Session::runChanged, this, refresh);
    refresh();
}

void HeadlinePanel::resizeEvent(QResizeEvent* /*event*/) {
    const bool fits = width() >= fullWidth_;
    roundTrip_->setVisible(fits);
    grid_->setColumnStretch(columns_, fits ? 4 : 0);
}

HeadlinePanel::Figure HeadlinePanel::addFigure(const QString& name, const QString& widestCaption) {
    const Figure figure{makeLabel(), makeLabel({}, "quiet")};
    figure.value->setObjectName(name);
    figure.value->setProperty("role", "figure");
    figure.caption->setObjectName(name + "-caption");
    figure.caption->setProperty("role", "caption");
    figure.caption->ensurePolished();
    // The columns keep their places, whatever the figures say.
    for (QLabel* label : {figure.value, figure.caption}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setMinimumWidth(figure.caption->fontMetrics().horizontalAdvance(widestCaption) + 2);
    }
    grid_->addWidget(figure.value, 0, columns_);
    grid_->addWidget(figure.caption, 1, columns_);
    grid_->setColumnStretch(columns_++, 3);
    return figure;
}

void HeadlinePanel::refreshTimes() {
    const RunState& run = session_.run();
    // A preview of only some steps gives times for the step list, but no total to show here.
    if (!run.preview || (!run.measurement && !timesAll(*run.preview, session_.steps().size()))) {
        time_.set(dash(), tr("device time"), "quiet");
        speed_.set(dash(), tr("bytes read and written"), "quiet");
        roundTrip_->setTimes(std::nullopt);
        notes_->hide();
        return;
    }
    const Report& report = *run.latest();
    const Timing& time = report.kernel;
    const bool host = report.clock == ClockSource::Host;
    const QString tone = run.measurement ? "" : "quiet";
    if (time.repeats == 1) {
        time_.set(duration(time.median), host ? tr("host clock, one run") : tr("device time, one run"), tone);
    } else {
        const int spread =
            qRound(100 * std::max(time.high - time.median, time.median - time.low) / time.median);
        const QString warmOrCold = session_.settings().options.coldCache
                                       ? tr("cold cache, median of %1%2")
                                       : tr("device time, warm, median of %1%2");
        const QString margin = time.steady() ? QString() : QString(" ±%1%").arg(spread);
        time_.set(duration(time.median), (host ? tr("host clock, median of %1%2") : warmOrCold)
                                             .arg(QString::number(time.repeats), margin));
        time_.value->setToolTip((time.hasInterval() ? tr("The median's 95% interval is %1 to %2.")
                                                    : tr("The runs took from %1 to %2."))
                                    .arg(duration(time.low), duration(time.high)));
    }

    const auto bytes = static_cast<double>(report.bytes());
    const QString speed = toQString(formatBandwidth(bytes, time.median));
    if (run.measurement) {
        const auto copiedBytes =
            static_cast<double>(2 * session_.document().picture->pixels.shape().imageBytes());
        const double percent = 100 * (bytes / time.median) / (copiedBytes / run.measurement->floorNs);
        speed_.set(
            speed,
            tr("%1% of this device's copy speed").arg(percent < 1 ? "<1" : QString::number(qRound(percent))));
        roundTrip_->setTimes({{report.uploadNs, time.median, report.downloadNs, report.zeroCopy}});
    } else {
        speed_.set(speed, tr("bytes read and written"), tone);
        roundTrip_->setTimes(std::nullopt);
    }

    QStringList notes;
    for (const Message& note : report.notes()) {
        notes << toQString(note);
    }
    notes_->setText(notes.join(' '));
    notes_->setVisible(!notes.isEmpty());
}

void HeadlinePanel::refreshAgreement() {
    const RunState& run = session_.run();
    if (!run.agreement) {
        const bool pending = run.preview && !run.failure && !session_.isTuning() && !session_.isStudying();
        agreement_.set(pending ? tr("Checking") : dash(),
                       pending ? tr("against the CPU reference") : tr("not checked"), "quiet");
    } else if (run.agreement->unchecked && run.agreement->agrees()) {
        agreement_.set(dash(), tr("no reference"), "quiet");
    } else if (run.agreement->exact()) {
        agreement_.set(tr("✓ Exact"), tr("matches the CPU reference"), "good");
    } else if (run.agreement->agrees()) {
        agreement_.set(tr("✓ Agrees"), tr("within the tolerance"), "good");
    } else {
        agreement_.set(tr("✗ Differs"), tr("from the CPU reference"), "bad");
    }
}

} // namespace gridlens
