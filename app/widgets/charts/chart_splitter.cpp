#include "app/widgets/charts/chart_splitter.hpp"

#include "app/widgets/view_state.hpp"

#include <QBoxLayout>
#include <QEvent>

#include <algorithm>
#include <utility>

namespace gridlens {

ChartSplitter::ChartSplitter(QWidget* upper, QWidget* picture, QWidget* charts)
    : QSplitter(Qt::Vertical), picture_(picture), picturePlace_(upper->layout()->indexOf(picture)) {
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(upper);
    addWidget(charts);
    setStretchFactor(0, 3);
    setStretchFactor(1, 1);
}

void ChartSplitter::setTall(bool tall) {
    tall_ = tall;
    arrange();
}

void ChartSplitter::setEnlarged(bool enlarged) {
    enlarged_ = enlarged;
    arrange();
}

void ChartSplitter::setPictureHost(QSplitter* host) {
    if (std::exchange(host_, host) == host) {
        return;
    }
    if (host != nullptr) {
        host->addWidget(picture_);
        host->setSizes({2 * width(), width()});
    } else {
        static_cast<QBoxLayout*>(widget(0)->layout())->insertWidget(picturePlace_, picture_, 1);
    }
    arrange();
}

bool ChartSplitter::event(QEvent* event) {
    const bool handled = QSplitter::event(event);
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        // QSplitter ignores the height of labels that wrap, so the minimum is set here.
        widget(0)->setMinimumHeight(std::max(widget(0)->layout()->minimumHeightForWidth(width()), 0));
    }
    if (event->type() == QEvent::LayoutRequest && arrangement_ == Enlarged) {
        giveCharts(100, height()); // a notice that has gone gives its room back
    }
    return handled;
}

void ChartSplitter::keepState(ViewState& state, const QString& name) {
    states_.at(arrangement_) = saveState();
    state.keep(name, states_, [this](const auto& recorded) {
        states_ = recorded;
        restoreState(states_.at(arrangement_));
    });
    if (host_ != nullptr) {
        state.keep(name + " beside the editor", host_->saveState(),
                   [this](const QByteArray& shares) { host_->restoreState(shares); });
    }
}

QByteArray ChartSplitter::usualState() const {
    return arrangement_ == Usual ? saveState() : states_[Usual];
}

void ChartSplitter::restoreUsual(const QByteArray& state, int expectedHeight, int percent) {
    if (!restoreState(state)) {
        giveCharts(percent, expectedHeight);
    }
}

void ChartSplitter::arrange() {
    const Arrangement withPicture = tall_ ? Tall : Usual;
    const Arrangement wanted = enlarged_ || host_ != nullptr ? Enlarged : withPicture;
    picture_->setHidden(enlarged_);
    if (wanted == arrangement_) {
        return;
    }
    states_.at(std::exchange(arrangement_, wanted)) = saveState();
    widget(0)->setMinimumHeight(0);
    widget(0)->layout()->activate(); // updates the upper part's minimum height
    if (wanted == Enlarged || !restoreState(states_.at(wanted))) {
        giveCharts(wanted == Enlarged ? 100 : 64, height());
    }
}

void ChartSplitter::giveCharts(int percent, int total) {
    setSizes({std::max(total * (100 - percent) / 100, 1), total * percent / 100});
}

} // namespace gridlens
