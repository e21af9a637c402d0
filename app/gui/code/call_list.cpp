#include "app/gui/code/call_list.hpp"

#include "app/common/qt_text.hpp"
#include "app/widgets/colours.hpp"
#include "gpu/base/text.hpp"
#include "gpu/explain/call_words.hpp"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridlens {
namespace {

using Calls = std::span<const HostCall>;

constexpr int timeShareRole = Qt::UserRole;
constexpr int wholeLineRole = Qt::UserRole + 1;
constexpr int meaningRole = Qt::UserRole + 2;

/// The application's accent colour. The list's own palette has the style sheet's pale selection instead.
QColor listAccent() {
    return QApplication::palette().color(QPalette::Active, QPalette::Highlight);
}

/// Draws a call's explanation after its arguments, in the room that they leave.
class MeaningDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QFontMetrics& metrics = option.fontMetrics;
        const int gap = metrics.height();
        const int taken = metrics.horizontalAdvance(index.data().toString()) + 3 * gap / 2;
        const QRect room = option.rect.adjusted(std::max(taken, option.rect.width() - 24 * gap), 0, 0, 0);
        if (room.width() > 8 * gap) {
            painter->save();
            painter->setPen(quietText(QApplication::palette()));
            painter->drawText(
                room, Qt::AlignVCenter,
                metrics.elidedText(index.data(meaningRole).toString(), Qt::ElideRight, room.width()));
            painter->restore();
        }
    }
};

/// Draws a bar behind a line's time, for its share of the total.
class TimeShareDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar = QRectF(option.rect).adjusted(0, 2, 0, -2);
        bar.setLeft(bar.right() - bar.width() * index.data(timeShareRole).toDouble());
        QColor colour = listAccent();
        colour.setAlphaF(0.2F);
        painter->fillRect(bar, colour);
    }
};

/// Splits the calls into groups wherever `key` changes.
template <typename Key>
std::vector<Calls> stretchesOf(Calls calls, Key HostCall::* key) {
    std::vector<Calls> stretches;
    while (!calls.empty()) {
        const auto end = std::ranges::find_if(
            calls, [&](const HostCall& call) { return call.*key != calls.front().*key; });
        stretches.emplace_back(calls.begin(), end);
        calls = {end, calls.end()};
    }
    return stretches;
}

QString partOf(CallStage stage) {
    if (stage == CallStage::Release) {
        return CallList::tr("End");
    }
    return isSetUp(stage) ? CallList::tr("Set-up") : CallList::tr("This run");
}

} // namespace

double nanosecondsIn(Calls calls) {
    double sum = 0;
    for (const HostCall& call : calls) {
        sum += static_cast<double>(call.end - call.start);
    }
    return sum;
}

CallList::CallList() {
    setObjectName("call-list");
    setAccessibleName(tr("OpenCL calls"));
    setFrameShape(NoFrame);
    setHeaderLabels({"", tr("Call"), tr("Time"), tr("Arguments")});
    setHeaderHidden(true); // the columns explain themselves, and the panel has little height
    setTreePosition(Name);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAllColumnsShowFocus(true);
    setItemDelegateForColumn(Time, new TimeShareDelegate(this));
    setItemDelegateForColumn(Arguments, new MeaningDelegate(this));
    connect(this, &QTreeWidget::expanded, this, &CallList::fitColumns);
    connect(this, &QTreeWidget::collapsed, this, &CallList::fitColumns);
}

void CallList::setCalls(const std::vector<HostCall>& calls) {
    if (!std::ranges::equal(calls, calls_, {}, &HostCall::start, &HostCall::start)) {
        calls_ = calls;
        totalNs_ = nanosecondsIn(calls_);
        fill();
    }
}

void CallList::setUnfolded(bool unfolded) {
    unfolded_ = unfolded;
    const QSignalBlocker quietly(this); // so that fitColumns() runs once, not for each line
    for (int i = 0; i < topLevelItemCount(); ++i) {
        topLevelItem(i)->setExpanded(unfolded);
    }
    fitColumns();
}

QString CallList::selectedText() const {
    const QList<QTreeWidgetItem*> selected = selectedItems();
    return selected.isEmpty() ? QString() : selected.front()->data(Name, wholeLineRole).toString();
}

void CallList::fill() {
    const int scrolled = verticalScrollBar()->value();
    clear();
    QString part;
    for (const Calls stage : stretchesOf(calls_, &HostCall::stage)) {
        const QString before = std::exchange(part, partOf(stage.front().stage));
        addStage(stage, part != before);
    }
    setUnfolded(unfolded_);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void CallList::addStage(Calls calls, bool startsPart) {
    const CallStage stage = calls.front().stage;
    const QString title = toQString(stageTitle(stage));
    const QString meaning = toQString(describeStage(stage));
    auto* line = new QTreeWidgetItem(this);
    QStringList names;
    for (const Calls same : stretchesOf(calls, &HostCall::name)) {
        names << toQString(same.front().name);
        // Repeated calls fold into one line, except clSetKernelArg: each kernel argument is worth its own.
        if (same.size() > 2 && names.back() != "clSetKernelArg") {
            addCalls(line, same);
            continue;
        }
        for (const HostCall& call : same) {
            addCalls(line, {&call, 1});
        }
    }
    names.removeDuplicates();
    line->setText(Part, startsPart ? partOf(stage) : QString());
    line->setText(Name, title);
    line->setText(Arguments, names.join(", "));
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    line->setFont(Part, strong);
    line->setFont(Name, strong);
    line->setForeground(Part, isSetUp(stage) || stage == CallStage::Release
                                  ? quietText(QApplication::palette())
                                  : listAccent());
    fillLine(line, nanosecondsIn(calls), tr("%1: %2").arg(title, meaning));
}

void CallList::addCalls(QTreeWidgetItem* parent, Calls calls) {
    const QString name = toQString(calls.front().name);
    const QString meaning = toQString(describeCall(calls.front().name));
    auto* line = new QTreeWidgetItem(parent);
    line->setText(Name, name);
    line->setData(Arguments, meaningRole, meaning);
    if (calls.size() == 1) {
        const QString arguments = toQString(calls.front().arguments);
        line->setText(Arguments, arguments);
        fillLine(line, nanosecondsIn(calls),
                 tr("%1: %2").arg(arguments.isEmpty() ? name : name + "(" + arguments + ")", meaning));
        return;
    }
    line->setText(Arguments, tr("%1 times").arg(calls.size()));
    fillLine(line, nanosecondsIn(calls), tr("%1: %2").arg(name, meaning));
    for (const HostCall& call : calls) {
        addCalls(line, {&call, 1});
    }
}

void CallList::fillLine(QTreeWidgetItem* line, double nanoseconds, const QString& whole) const {
    line->setText(Time, toQString(formatDuration(nanoseconds)));
    line->setTextAlignment(Time, Qt::AlignRight | Qt::AlignVCenter);
    line->setData(Time, timeShareRole, totalNs_ > 0 ? nanoseconds / totalNs_ : 0);
    line->setData(Name, wholeLineRole, whole);
    for (const Column column : {Name, Arguments}) {
        line->setToolTip(column, "<p>" + whole.toHtmlEscaped() + "</p>");
    }
}

void CallList::fitColumns() {
    const QFontMetrics metrics = fontMetrics();
    const int gap = metrics.height();
    int part = 0;
    for (const CallStage stage : {CallStage::Build, CallStage::Launch, CallStage::Release}) {
        part = std::max(part, metrics.horizontalAdvance(partOf(stage)) + gap);
    }
    setIndentation(gap);
    header()->setMinimumSectionSize(0);
    setColumnWidth(Part, part);
    // The Name column makes room for the long function names only while they are visible.
    int name = 0;
    for (int i = 0; i < topLevelItemCount(); ++i) {
        const QTreeWidgetItem* stage = topLevelItem(i);
        name = std::max(name, QFontMetrics(stage->font(Name)).horizontalAdvance(stage->text(Name)));
        for (int call = 0; stage->isExpanded() && call < stage->childCount(); ++call) {
            const QTreeWidgetItem* line = stage->child(call);
            name = std::max(name, metrics.horizontalAdvance(line->text(Name)) +
                                      (line->childCount() > 0 ? 2 : 1) * gap);
        }
    }
    setColumnWidth(Name, name + 2 * gap);
    setColumnWidth(Time, metrics.horizontalAdvance("0.000 ms") + gap / 2);
    setColumnWidth(Arguments, viewport()->width() - part - columnWidth(Name) - columnWidth(Time));
}

void CallList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void CallList::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        fill();
    }
}

} // namespace gridlens
