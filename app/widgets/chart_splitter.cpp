#include "app/widgets/chart_splitter.hpp"

#include <QLayout>

namespace gridlens {

ChartSplitter::ChartSplitter(QWidget* upper, QWidget* picture, QWidget* charts)
    : QSplitter(Qt::Vertical), picture_(picture) {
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

QByteArray ChartSplitter::usualState() const {
    return arrangement_ == Usual ? saveState() : states_[Usual];
}

void ChartSplitter::restoreUsual(const QByteArray& state, int expectedHeight) {
    if (!restoreState(state)) {
        giveCharts(42, expectedHeight);
    }
}

void ChartSplitter::arrange() {
    const Arrangement withPicture = tall_ ? Tall : Usual;
    const Arrangement wanted = enlarged_ ? Enlarged : withPicture;
    if (wanted == arrangement_) {
        return;
    }
    states_.at(std::exchange(arrangement_, wanted)) = saveState();
    picture_->setHidden(enlarged_);
    widget(0)->layout()->activate(); // so that its least height is the new one
    if (enlarged_ || !restoreState(states_.at(wanted))) {
        giveCharts(enlarged_ ? 100 : 64, height());
    }
}

void ChartSplitter::giveCharts(int percent, int total) {
    setSizes({std::max(total * (100 - percent) / 100, 1), total * percent / 100});
}

} // namespace gridlens
