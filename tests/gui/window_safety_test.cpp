// The window loses no work, and praises no wrong kernel.
#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/save_bytes.hpp"
#include "tests/gui/at_the_source.hpp"
#include "tests/support/suite.hpp"

#include <QAbstractButton>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QTextDocumentFragment>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr const char* safetyInput = "sample:noise:31x20";

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QDir draftFolder() {
    return {Preferences::folder() + "/drafts"};
}

/// What a kill would leave of the drafts: every file but the locks, by its name.
std::map<QString, QByteArray> draftFiles() {
    std::map<QString, QByteArray> files;
    for (const QFileInfo& file : draftFolder().entryInfoList({"*.json", "*.never-ran"}, QDir::Files)) {
        files[file.filePath()] = bytesOf(file.filePath());
    }
    return files;
}

} // namespace

class WindowSafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWrongKernelIsNeverTheSameOrTheFastest() {
        const Home home;
        AtTheSource ui;
        ui.run(kernelWith("if (x < width - 1) dst[i] = src[i + (width - 1 - 2 * x) * CHANNELS];"));
        for (int time = 0; time < 2; ++time) {
            QVERIFY(ui.settle());
            ui.trigger("compare-with-flip-h");
            QVERIFY(ui.settle());
            const RunResult& mine = ui.session().history().runs().rbegin()[1].run;
            CHECK_CONTAINS(toQString(mine.wrong), "The two pictures differ");
            CHECK_CONTAINS(toQString(mine.conditions.notes.rbegin()[1]),
                           "leaves 60 of 1,860 samples unwritten");
        }
    }

    void aFileThatDidNotDecodeIsNeverSavedOver() {
        const Home home;
        const QString path = home.filePath("gbk.cl");
        const QByteArray bytes = "// \xB7\xB4\xC9\xAB\n" + filling(1).toUtf8();
        saveBytes(path, bytes);
        AtTheSource ui;
        ui.dropFile(path);
        QVERIFY(ui.fillsWith(1));
        QVERIFY(ui.waitFor([&] { return ui.sentence().contains("is not UTF-8"); }));
        QCOMPARE(ui.clippedLabels(), QStringList());
        ui.write(filling(2));
        ui.trigger("save-kernel");
        ui.answerDialog(home.filePath("new.cl"));
        QVERIFY(ui.waitFor([&] { return bytesOf(home.filePath("new.cl")) == filling(2).toUtf8(); }));
        QCOMPARE(bytesOf(path), bytes);
    }

    void aKernelFollowsItsHeader() {
        const Home home;
        saveBytes(home.filePath("k.cl"), ("#include \"value.h\"\n" + kernelWith("dst[i] = VALUE;")).toUtf8());
        saveBytes(home.filePath("value.h"), "#define VALUE 3\n");
        AtTheSource ui;
        ui.dropFile(home.filePath("k.cl"));
        QVERIFY(ui.fillsWith(3));
        saveBytes(home.filePath("value.h"), "#define VALUE 4\n");
        QVERIFY(ui.waitFor([&] { return ui.isFilledWith(4); }));
    }

    void aDraftThatCannotRunStays() {
        const Home home;
        QVERIFY(draftFolder().mkpath("."));
        const Pipeline steps =
            pipelineOf({{"flip-h"}, {"add", {{"image", home.filePath("later.png").toStdString()}}}});
        writePipelineFile(draftFolder().filePath("crashed.json"), steps);
        std::map<QString, QByteArray> left;
        {
            WindowDriver ui(safetyInput);
            QVERIFY(ui.settle());
            CHECK_CONTAINS(ui.text("run-notice"), "later.png");
            left = draftFiles();
        }
        for (const auto& [path, bytes] : left) {
            saveBytes(path, bytes);
        }
        home.put("later.png", noise("31x20:rgb8"));
        WindowDriver ui(safetyInput);
        QVERIFY(ui.settle());
        QVERIFY(ui.session().editor().pipeline() == steps);
        CHECK_CONTAINS(ui.text("run-notice"), "wait for you"); // they may be what ended both windows
        ui.press(QKeySequence("F5"));
        QVERIFY(ui.settle() && ui.session().run().measurement);
        QCOMPARE(draftFiles().size(), 1U);
    }

    void savingAsksAboutAChangeFromOutside() {
        const Home home;
        const QString path = home.filePath("p.json");
        writePipelineFile(path, pipelineOf(stepsFrom("flip-h gain")));
        AtTheSource ui;
        ui.dropFile(path);
        QVERIFY(ui.settle());
        const auto saveWith = [&](const QString& step) {
            ui.session().setStep(stepsFrom(step).front());
            ui.press(QKeySequence("Ctrl+Alt+S"));
            return ui.settle();
        };
        QVERIFY(saveWith("gain:factor=2"));
        QVERIFY(readPipelineFile(path) == pipelineOf(stepsFrom("flip-h gain:factor=2")));
        writePipelineFile(path, pipelineOf(stepsFrom("transpose")));
        QVERIFY(saveWith("gain:factor=3"));
        QVERIFY(readPipelineFile(path) == pipelineOf(stepsFrom("transpose")));
        CHECK_CONTAINS(ui.window().findChild<QMessageBox*>()->text(), "Another program has changed “p.json”");
        ui.click("replace");
        QVERIFY(ui.settle());
        QVERIFY(readPipelineFile(path) == pipelineOf(stepsFrom("flip-h gain:factor=3")));
    }

    void newerSettingsAreLeftAlone() {
        const Home home;
        const QString path = Preferences::folder() + "/gridlens.ini";
        const QByteArray newer = "[General]\nformat=2\nstep=transpose\n";
        QVERIFY(QDir().mkpath(Preferences::folder()));
        saveBytes(path, newer);
        {
            WindowDriver ui(safetyInput);
            QVERIFY(ui.settle());
            CHECK_CONTAINS(ui.text("file-notice"), "from a newer Gridlens");
            QVERIFY(ui.window().close());
        }
        QCOMPARE(bytesOf(path), newer);
    }

    void aRecentFilesNameIsNoMarkup() {
        const Home home;
        const QString path = home.put("<b>bold.png", noise("31x20:rgb8"));
        WindowDriver ui(path);
        QVERIFY(ui.settle());
        const QList<QAction*> actions = ui.window().findChildren<QAction*>();
        const auto recent = std::ranges::find(actions, "<b>bold.png", &QAction::text);
        QVERIFY(recent != actions.end());
        QCOMPARE(QTextDocumentFragment::fromHtml((*recent)->toolTip()).toPlainText(), path);
    }

    void manyResultFilesAreAddedInOneGo() {
        const Home home;
        WindowDriver ui(safetyInput);
        QVERIFY(ui.settle());
        History& history = ui.session().history();
        std::vector<ResultSet> files(1001, {.runs = {history.runs().at(0).run}});
        for (std::size_t i = 0; i < files.size(); ++i) {
            files[i].runs[0].conditions.origin = {Origin::Kind::Imported, std::to_string(i) + ".json"};
        }
        int changes = 0;
        connect(&history, &History::runsChanged, &history, [&] { ++changes; });
        Q_EMIT ui.session().files().resultsOpened(files, {});
        QCOMPARE(history.runs().size(), 1002U);
        QCOMPARE(changes, 1);
        history.disconnect(&history);
    }
};

GRIDLENS_SUITE(WindowSafetyTest, QApplication)
#include "window_safety_test.moc"
