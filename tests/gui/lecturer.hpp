#pragma once

#include "app/learn/lesson_text.hpp"
#include "app/widgets/editor/code_editor.hpp"
#include "tests/gui/chart_driver.hpp"

#include <QAction>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>

namespace gridlens::check {

/// Also gives lessons.
class Lecturer : public ChartDriver {
public:
    explicit Lecturer(const QString& name) : ChartDriver(name, false) {}

    LessonPlayer& player() { return window().lessons(); }
    CodeEditor* code() const { return find<CodeEditor>("source-chart"); }
    bool reach(LessonPlayer::Stage stage) {
        return waitFor([&] { return player().isActive() && player().stage() == stage; });
    }
    /// Triggers an action that makes the window's content anew.
    bool rebuildBy(const QString& action) {
        const QPointer<QWidget> panel = find("lesson");
        find<QAction>(action)->trigger();
        return waitFor([&] { return panel.isNull(); }) && settle();
    }
    bool isOn(const QString& action) const { return find<QAction>(action)->isChecked(); }
    bool isInSight(const QString& widget) const { return find(widget)->isVisible(); }
    /// A label's text as it reads, with single spaces.
    QString plainText(const QString& label) const {
        const bool isRich = find<QLabel>(label)->textFormat() == Qt::RichText;
        return (isRich ? QTextDocumentFragment::fromHtml(text(label)).toPlainText() : text(label))
            .simplified();
    }
    QString markOn(int choice) const {
        return find(QString("lesson-choice-%1").arg(choice))->accessibleDescription();
    }

    /// What of the lesson is not wholly in sight on projectors of 1280 × 720 and 1366 × 768.
    QString whatProjectorsHide() {
        QStringList faults;
        window().showNormal(); // the screen of the tests has another size
        for (const QSize size : {QSize(1280, 720), QSize(1366, 768)}) {
            window().resize(size);
            QCoreApplication::processEvents();
            faults << clippedLabels();
            if (window().size() != size) {
                faults << "the window's edge";
            }
            if (find("lesson")->findChild<QScrollArea*>()->verticalScrollBar()->maximum() > 0) {
                faults << "the end of the panel";
            }
            if (code()->isVisible() && !showsWholeKernel()) {
                faults << "a part of the kernel";
            }
        }
        return faults.join(" | ");
    }

private:
    bool showsWholeKernel() const {
        const QTextDocument* kernel = code()->document();
        const QRect lastLine = code()->cursorRect(QTextCursor(kernel->lastBlock()));
        return kernel->blockCount() > 1 && kernel->blockCount() <= 22 &&
               kernel->lineCount() == kernel->blockCount() && code()->verticalScrollBar()->value() == 0 &&
               code()->viewport()->rect().contains(lastLine) && !kernel->toPlainText().contains("#include");
    }
};

} // namespace gridlens::check
