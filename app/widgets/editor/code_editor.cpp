#include "app/widgets/editor/code_editor.hpp"

#include "app/widgets/colours.hpp"
#include "app/widgets/editor/kernel_highlighter.hpp"
#include "app/widgets/view_state.hpp"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QTimer>
#include <QToolTip>

#include <algorithm>
#include <limits>
#include <utility>

namespace gridlens {
namespace {

constexpr int indentWidth = 4;
constexpr int wantedColumns = 78; // a kernel's 72, and the line numbers
constexpr qreal smallestPoints = 9;

int leadingSpaces(const QString& line) {
    return static_cast<int>(std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); }) -
                            line.begin());
}

/// A fixed-width font as large as the window's, or smaller if a kernel's lines would wrap in `width`.
QFont fontFitting(int width) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    qreal points = QApplication::font().pointSizeF();
    font.setPointSizeF(points);
    while (points > smallestPoints && wantedColumns * QFontMetricsF(font).horizontalAdvance('0') > width) {
        points -= 0.25;
        font.setPointSizeF(points);
    }
    return font;
}

/// Whether the key is Ctrl+Y, which Qt takes for redo on Windows only.
bool isRedo(const QKeyEvent& key) {
    return key.keyCombination() == QKeyCombination(Qt::ControlModifier, Qt::Key_Y);
}

} // namespace

CodeEditor::CodeEditor(QWidget* parent)
    : QPlainTextEdit(parent), gutter_(new QWidget(this)), highlighter_(new KernelHighlighter(document())) {
    setFont(fontFitting(std::numeric_limits<int>::max()));
    setAcceptDrops(false); // a dropped file is the window's to open
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isSettingText_ && toPlainText() != plain_) { // highlighting sends textChanged too
            given_ = plain_ = toPlainText();
            Q_EMIT edited(QString(given_));
        }
    });
    followAppearance();
}

bool CodeEditor::present(const QString& text, bool keepPlace) {
    if (std::exchange(given_, text) == text) {
        return false;
    }
    const QScopedValueRollback quietly(isSettingText_, true);
    const int line = textCursor().blockNumber() + 1;
    const int column = textCursor().positionInBlock() + 1;
    const int top = verticalScrollBar()->value();
    setMarks({});
    setPlainText(text);
    plain_ = toPlainText();
    if (keepPlace) {
        setTextCursor(cursorAt(line, column));
        verticalScrollBar()->setValue(top);
    }
    return true;
}

void CodeEditor::keepState(ViewState& state) {
    const QScopedValueRollback quietly(isSettingText_, true);
    if (!state.isRestoring()) {
        document()->setParent(window());
    }
    state.keep("editor document", document(), [this](QTextDocument* recorded) {
        recorded->documentLayout()->setPaintDevice(viewport()); // it still points to the old editor's
        setDocument(recorded);                                  // the document holds the undo steps
        recorded->setParent(this);
        recorded->setDefaultFont(font());
    });
    state.keep("editor highlighter", highlighter_);
    state.keep("editor marks", marks_);
    state.keep("editor given text", given_);
    state.keep("editor plain text", plain_);
    state.keep("editor cursor", textCursor(), [this](const QTextCursor& cursor) { setTextCursor(cursor); });
    state.keep("editor top line", verticalScrollBar()->value(), [this](int top) {
        QTimer::singleShot(0, this,
                           [this, top] { verticalScrollBar()->setValue(top); }); // once it has its size
    });
    state.keepFocus("editor", this);
    followAppearance();
}

QTextCursor CodeEditor::cursorAt(int line, int column) const {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    return cursor;
}

void CodeEditor::setMarks(const std::vector<Mark>& marks) {
    marks_.clear();
    for (const Mark& mark : marks) {
        marks_.push_back({cursorAt(mark.line, mark.column), mark.message});
    }
    if (!marks_.empty() &&
        !viewport()->rect().contains(QPoint(0, cursorRect(marks_.front().place).bottom()))) {
        setTextCursor(marks_.front().place);
        centerCursor();
    }
    tintMarkedLines();
}

std::vector<CodeEditor::Mark> CodeEditor::marks() const {
    std::vector<Mark> now(marks_.size());
    std::ranges::transform(marks_, now.begin(), [](const PlacedMark& mark) {
        return Mark{mark.place.blockNumber() + 1, mark.place.positionInBlock() + 1, mark.message};
    });
    return now;
}

void CodeEditor::setRemarks(const QMap<int, Remark>& remarks, int currentLine) {
    remarks_ = remarks;
    if (std::exchange(currentLine_, currentLine) != currentLine && currentLine > 0) {
        const QRect box = cursorRect(cursorAt(currentLine, 1));
        if (box.top() < 0 || box.bottom() + box.height() > viewport()->height()) {
            goToLine(currentLine);
        }
    }
    tintMarkedLines();
}

void CodeEditor::goToLine(int line) {
    setTextCursor(cursorAt(line, 1));
    centerCursor();
}

void CodeEditor::prependLines(const QString& lines) {
    setTextCursor(cursorAt(1, 1));
    insertPlainText(lines);
}

void CodeEditor::mouseReleaseEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection()) {
        Q_EMIT lineClicked(textCursor().blockNumber() + 1);
    }
}

/// A remark that has no room is cut short, and its tooltip has it whole.
void CodeEditor::paintRemark(QPainter& painter, const Remark& remark, const QRectF& room) const {
    QFont small = QApplication::font();
    small.setPointSizeF(0.9 * std::min(small.pointSizeF(), font().pointSizeF() + 1));
    painter.save();
    painter.setFont(small);
    painter.setPen(remark.colour);
    QString text = remark.text;
    while (painter.fontMetrics().horizontalAdvance(text) > room.width() && text.contains(" · ")) {
        text = text.section(" · ", 0, -2);
    }
    painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width())));
    painter.restore();
}

QStringList CodeEditor::messagesOn(const QTextBlock& block) const {
    QStringList messages;
    for (const PlacedMark& mark : marks_) {
        if (mark.place.block() == block) {
            messages << mark.message;
        }
    }
    messages.removeDuplicates();
    return messages;
}

void CodeEditor::tintMarkedLines() {
    QColor tint = badColour(palette());
    tint.setAlpha(36);
    QList<QTextEdit::ExtraSelection> selections;
    for (const PlacedMark& mark : marks_) {
        QTextEdit::ExtraSelection line{mark.place, {}};
        line.format.setBackground(tint);
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
        selections << line;
    }
    if (currentLine_ > 0) {
        QColor current = palette().color(QPalette::Highlight);
        current.setAlpha(36);
        selections << QTextEdit::ExtraSelection{cursorAt(currentLine_, 1), {}};
        selections.back().format.setBackground(current);
        selections.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(selections);
    viewport()->update();
    gutter_->update();
}

void CodeEditor::followAppearance() {
    highlighter_->setPalette(QApplication::palette());
    setTabStopDistance(indentWidth * QFontMetricsF(font()).horizontalAdvance(' '));
    placeGutter();
    tintMarkedLines();
}

void CodeEditor::placeGutter() {
    const auto digits = static_cast<int>(QString::number(std::max(blockCount(), 10)).size());
    const int width = (digits + 2) * fontMetrics().horizontalAdvance('0');
    if (viewportMargins().left() != width) {
        setViewportMargins(width, 0, 0, 0);
    }
    gutter_->setGeometry(contentsRect().left(), viewport()->y(), width, viewport()->height());
}

void CodeEditor::forEachVisibleLine(
    const std::function<void(const QTextBlock&, const QRectF&)>& visit) const {
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF box = blockBoundingGeometry(block).translated(contentOffset());
        if (box.top() > viewport()->height()) {
            break;
        }
        visit(block, box);
    }
}

void CodeEditor::paintGutter() {
    QPainter painter(gutter_);
    painter.setFont(font());
    const int digit = fontMetrics().horizontalAdvance('0');
    forEachVisibleLine([&](const QTextBlock& block, const QRectF& box) {
        const QRectF cell(0, box.top(), gutter_->width(), block.layout()->lineAt(0).height());
        const bool marked = !messagesOn(block).isEmpty();
        if (marked) {
            painter.fillRect(cell, badColour(palette()));
        }
        const QColor plain = remarks_.value(block.blockNumber() + 1, {{}, quietText(palette())}).colour;
        painter.setPen(marked ? QApplication::palette().color(QPalette::Base) : plain);
        painter.drawText(cell.adjusted(0, 0, -digit, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(block.blockNumber() + 1));
    });
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(QApplication::font());
    painter.setPen(badColour(palette()));
    forEachVisibleLine([&](const QTextBlock& block, const QRectF& box) {
        const QRectF last = block.layout()
                                ->lineAt(block.layout()->lineCount() - 1)
                                .naturalTextRect()
                                .translated(box.topLeft());
        const QRectF rest(QPointF(last.right() + last.height(), last.top()),
                          QPointF(viewport()->width(), last.bottom()));
        if (const QStringList messages = messagesOn(block); !messages.isEmpty() && rest.width() > 0) {
            painter.drawText(rest, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText("← " + messages.join(" · "), Qt::ElideRight,
                                                              static_cast<int>(rest.width())));
        } else if (const auto remark = remarks_.find(block.blockNumber() + 1);
                   remark != remarks_.end() && rest.width() > 0) {
            paintRemark(painter, *remark, rest.adjusted(-0.5 * last.height(), 0, -6, 0));
        }
    });
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    if (const QFont fitting = fontFitting(width()); fitting.pointSizeF() != font().pointSizeF()) {
        setFont(fitting);
    }
    placeGutter();
}

bool CodeEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // In the editor these keys work on the text, instead of the window's shortcuts.
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool edits =
            key->matches(QKeySequence::Save) || key->matches(QKeySequence::DeleteEndOfWord) || isRedo(*key);
        const bool moves =
            QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(key->key());
        if ((key->matches(QKeySequence::Copy) && textCursor().hasSelection()) ||
            ((edits || moves) && !isReadOnly())) {
            event->accept();
            return true;
        }
    }
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
        event->type() == QEvent::StyleChange) {
        followAppearance();
    }
    return handled;
}

bool CodeEditor::focusNextPrevChild(bool next) {
    // Shift+Tab without a selection is the keyboard's way out of the editor.
    const bool leaves = isReadOnly() || (!next && !textCursor().hasSelection());
    return leaves && QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call)
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

bool CodeEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QTextBlock block = cursorForPosition(help->pos()).block();
    const QString text =
        (messagesOn(block) << remarks_.value(block.blockNumber() + 1).text).join('\n').trimmed();
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : Qt::convertFromPlainText(text), this);
    return true;
}

void CodeEditor::indent(bool deeper) {
    QTextCursor cursor = textCursor();
    if (deeper && !cursor.hasSelection()) {
        cursor.insertText(QString(indentWidth - cursor.positionInBlock() % indentWidth, ' '));
        return;
    }
    const int last = document()->findBlock(cursor.selectionEnd() - 1).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        QTextCursor start(block);
        start.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                           deeper ? 0 : std::min(leadingSpaces(block.text()), indentWidth));
        start.insertText(QString(deeper ? indentWidth : 0, ' '));
    }
    cursor.endEditBlock();
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const bool editable = !isReadOnly();
    if (editable && event->matches(QKeySequence::Save)) {
        Q_EMIT saveWanted();
    } else if (editable && isRedo(*event)) {
        redo();
    } else if (editable && event->key() == Qt::Key_Tab && event->modifiers() == Qt::NoModifier) {
        indent(true);
    } else if (editable && event->key() == Qt::Key_Backtab && textCursor().hasSelection()) {
        indent(false);
    } else if (editable && (event->matches(QKeySequence::InsertParagraphSeparator) ||
                            event->matches(QKeySequence::InsertLineSeparator))) {
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        const bool opens = before.trimmed().endsWith('{');
        insertPlainText('\n' + before.left(leadingSpaces(before)) + QString(opens ? indentWidth : 0, ' '));
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace gridlens
