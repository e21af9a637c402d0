#include "app/gui/window/status_panel.hpp"

#include "app/session/session.hpp"
#include "app/widgets/controls.hpp"

#include <QProgressBar>
#include <QPushButton>

namespace gridlens {

StatusPanel::StatusPanel(Session& session)
    : session_(session), text_(makeLabel({}, "quiet")), progress_(new QProgressBar),
      cancel_(new QPushButton(tr("Cancel"))), readout_(makeLabel()) {
    setSizeGripEnabled(false);
    setContentsMargins(12, 0, 12, 0);
    text_->setObjectName("status");
    text_->setMinimumWidth(1); // a long name must not widen the window
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedWidth(160);
    cancel_->setObjectName("cancel-button");
    cancel_->setProperty("role", "flat");
    cancel_->setToolTip(tr("Cancel (Esc)"));
    readout_->setObjectName("readout");
    readout_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    readout_->setMinimumWidth(1);
    readout_->setMinimumHeight(fontMetrics().height() + 8); // as high as the button, so that nothing jumps
    addWidget(text_);
    addWidget(progress_);
    addWidget(cancel_);
    addPermanentWidget(readout_);

    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, &StatusPanel::refresh);
    connect(cancel_, &QPushButton::clicked, &session, &Session::cancel);
    connect(&session, &Session::runChanged, this, &StatusPanel::refresh);
    connect(&session, &Session::settingsChanged, this, [this] { announcement_.clear(); });
    refresh();
}

void StatusPanel::setReadout(const QString& text) {
    readout_->setText(text);
}

void StatusPanel::announce(const QString& text) {
    announcement_ = text;
    refresh();
}

QString StatusPanel::restingText() const {
    const RunState& run = session_.run();
    if (!announcement_.isEmpty()) {
        return announcement_;
    }
    if (session_.device() == nullptr) {
        return tr("No device");
    }
    if (session_.obstacle()) {
        return tr("Not run");
    }
    if (run.failure) {
        return run.failure->kind() == ErrorKind::Cancelled ? tr("Cancelled. F5 runs again.")
                                                           : tr("The run failed.");
    }
    return run.measurement && run.measurement->report.inputReused && !run.measurement->report.zeroCopy
               ? tr("Ready. The device held the input already, so it was not uploaded again.")
               : tr("Ready");
}

/// The estimated time left, as text. Empty until the pace is known, and for the last two seconds.
QString StatusPanel::timeLeft(double share) {
    if (share < lastShare_ || lastShare_ < 0) {
        sinceFirstShare_.start();
        firstShare_ = share;
    }
    lastShare_ = share;
    const double seconds = static_cast<double>(sinceFirstShare_.elapsed()) / 1000;
    const double left =
        seconds > 1.5 && share > firstShare_ ? seconds * (1 - share) / (share - firstShare_) : 0;
    if (left < 2) {
        return {};
    }
    return (left < 90 ? tr(" about %1 s left") : tr(" about %1 min left"))
        .arg(left < 90 ? left : left / 60, 0, 'f', 0);
}

void StatusPanel::refresh() {
    const Activity activity = session_.activity();
    const bool busy = !activity.text.isEmpty();
    const QString left = timeLeft(activity.share);
    text_->setText(busy ? activity.text + "…" + left : restingText());
    progress_->setMaximum(activity.share < 0 ? 0 : 1000);
    progress_->setValue(
        qRound(1000 * std::max(activity.share, 0.03))); // a sliver, so that it never looks dead
    progress_->setVisible(busy);
    cancel_->setVisible(busy);
    if (!busy) {
        poll_.stop();
    } else if (!poll_.isActive()) {
        poll_.start();
    }
}

} // namespace gridlens
