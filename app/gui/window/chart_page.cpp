#include "app/gui/window/chart_page.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/widgets/charts/chart_view.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/view_state.hpp"

#include <QBoxLayout>
#include <QMenu>

namespace gridlens {

ChartPage::ChartPage(Session& session, const QString& name, QWidget* body)
    : session_(session), controls_(new QHBoxLayout), sentence_(makeLabel()) {
    setObjectName(name + "-page");
    if (body == nullptr) {
        body = view_ = new ChartView;
    }
    body->setObjectName(name + "-chart");
    body->setProperty("role", "chart");
    body->setMinimumHeight(90);
    sentence_->setObjectName(name + "-sentence");
    sentence_->setWordWrap(true);
    sentence_->setAlignment(Qt::AlignTop);
    sentence_->setMinimumHeight(
        3 * QFontMetrics(sentence_->font()).lineSpacing()); // so that a note moves nothing
    controls_->setSpacing(5);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 6, 14, 6);
    layout->setSpacing(5);
    layout->addLayout(controls_);
    layout->addWidget(body, 1);
    layout->addWidget(sentence_);
    connect(sentence_, &QLabel::linkActivated, this, &ChartPage::linkClicked);
}

void ChartPage::addButton(QAction* action) {
    controls_->addWidget(makeActionButton(action));
}

void ChartPage::addPrimaryButton(QAction* action) {
    controls_->addWidget(asPrimary(makeActionButton(action)));
}

QString ChartPage::sentence() const {
    return sentence_->text();
}

QComboBox* ChartPage::addPicker(const QString& spoken) {
    QComboBox* picker = new ComboBox;
    picker->setObjectName(objectName().replace("-page", "-picker"));
    picker->setAccessibleName(spoken);
    picker->setPlaceholderText(tr("Nothing measured yet"));
    picker->setMaxVisibleItems(20);
    picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    controls_->addWidget(picker, 1);
    connect(picker, &QComboBox::activated, this, &ChartPage::invalidate);
    pickers_ << picker;
    return picker;
}

void ChartPage::fillPicker(QComboBox* picker, const QStringList& entries, int index) {
    // Entries are changed in place, so that an open list stays open while a measurement goes on.
    const int picked = index >= 0 ? index : std::max(picker->currentIndex(), 0);
    for (int row = 0; row < entries.size(); ++row) {
        if (row == picker->count()) {
            picker->addItem(entries[row]);
        } else if (picker->itemText(row) != entries[row]) {
            picker->setItemText(row, entries[row]);
        }
    }
    while (picker->count() > entries.size()) {
        picker->removeItem(picker->count() - 1);
    }
    picker->setCurrentIndex(std::min(picked, picker->count() - 1));
    picker->setEnabled(!entries.isEmpty());
}

void ChartPage::keepState(ViewState& state) {
    refresh(); // a hidden page's pickers are empty, or out of date
    for (QComboBox* picker : pickers_) {
        state.keepIndex(picker);
        refresh();
    }
    if (view_ != nullptr) {
        view_->keepState(state);
    }
}

QString ChartPage::entryFor(const Conditions& conditions, const QString& input) {
    const bool imported = conditions.origin.kind == Origin::Kind::Imported;
    return Words::joined(
        {imported ? toQString(conditions.origin.file) : QString(), Words::brief(conditions), input});
}

QMenu* ChartPage::makeMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void ChartPage::setChart(std::shared_ptr<const Chart> chart) {
    chart_ = std::move(chart);
    view_->setChart(chart_);
    setSentence(chart_->sentence());
}

void ChartPage::setSentence(const QString& text, const QString& tone) {
    sentence_->setTextFormat(Qt::PlainText);
    setTone(sentence_, tone);
    sentence_->setText(text);
    Q_EMIT sentenceChanged();
}

void ChartPage::setLinkedSentence(const QString& html) {
    setTone(sentence_, {});
    sentence_->setTextFormat(Qt::RichText);
    sentence_->setText(html);
    Q_EMIT sentenceChanged();
}

void ChartPage::addBelowBody(QWidget* widget) {
    qobject_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(sentence_), widget);
}

void ChartPage::invalidate() {
    outdated_ = !isVisible();
    if (!outdated_) {
        refresh();
    }
}

void ChartPage::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(outdated_, false)) {
        refresh();
    }
}

} // namespace gridlens
