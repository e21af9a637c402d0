#pragma once

#include "app/io/pipelines/kernel_file.hpp"
#include "app/widgets/editor/code_editor.hpp"
#include "tests/gui/window_driver.hpp"

#include <QAction>
#include <QMimeData>
#include <QPointer>

// The window with its source page open, and kernels to type there.
namespace gridlens::check {

/// `body` is line 5, and has the index i of each sample.
inline QString kernelWith(const QString& body, const QString& slider = {}) {
    return QString(
               "// %2\n"
               "kernel void filter(global const SAMPLE* src, global SAMPLE* dst, int width, int height, int "
               "pitch%3) {\n"
               "    const int x = get_global_id(0), y = get_global_id(1), first = y * pitch + x * CHANNELS;\n"
               "    for (int i = first; x < width && y < height && i < first + CHANNELS; ++i) {\n"
               "        %1\n"
               "    }\n"
               "}\n")
        .arg(body, slider.isEmpty() ? "A test" : "param level " + slider,
             slider.isEmpty() ? "" : ", float level");
}

inline QString filling(int value) {
    return kernelWith(QString("dst[i] = %1;").arg(value));
}

inline QString contentOf(const QString& path) {
    return toQString(readKernelFile(path.toStdString()).text);
}

struct AtTheSource : WindowDriver {
    explicit AtTheSource(const QString& image = "sample:noise:31x20") : WindowDriver(image) {
        settle();
        trigger("source-tab");
    }

    CodeEditor* code() const { return find<CodeEditor>("source-chart"); }
    QString sentence() const { return text("source-sentence"); }
    void trigger(const QString& action) const { find<QAction>(action)->trigger(); }

    void write(const QString& source) const {
        if (code()->isReadOnly()) {
            click("edit-copy-button");
        }
        code()->selectAll();
        code()->insertPlainText(source);
    }

    void run(const QString& source) {
        write(source);
        press(QKeySequence("Ctrl+Return"));
    }

    /// Waits for the picture or the failure, but not for the measurement.
    bool ran() {
        return waitFor([this] {
            return !session().files().isBusy() && (session().run().preview || session().run().failure);
        });
    }

    bool isFilledWith(int value) {
        const SharedPicture& result = session().result();
        return result && samplesOf(result->pixels) == Samples(qsizetype{31} * 20 * 3, value);
    }

    bool fillsWith(int value) { return ran() && session().run().preview && isFilledWith(value); }

    QList<int> markedLines() const {
        QList<int> lines;
        for (const CodeEditor::Mark& mark : code()->marks()) {
            lines << mark.line;
        }
        return lines;
    }

    void dropFile(const QString& path) {
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(path)});
        drop(dropped);
    }

    void rebuild() const {
        const QPointer<QWidget> old = code();
        trigger("present");
        QVERIFY(waitFor([&] { return old.isNull() && code()->isVisible(); }));
    }

    /// Nothing that the session hands out holds the kernel, or a way to it.
    void verifyWaiting(const QString& source) {
        QVERIFY(waitFor([&] {
            return session().run().failure && code()->isVisible() && code()->toPlainText() == source;
        }));
        CHECK_CONTAINS(sentence(), "waits for you");
        QVERIFY(!session().result());
        QVERIFY(std::ranges::any_of(session().steps(), [](const Step& step) {
            return step.operation == "kernel" && step.values.empty();
        }));
        QCOMPARE(find<QAction>("run-kernel")->text(), "Agree and run");
    }
};

} // namespace gridlens::check
