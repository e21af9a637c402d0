// The ways in and out for charts and results.
#include "app/io/results/result_file.hpp"
#include "tests/gui/chart_driver.hpp"
#include "tests/support/suite.hpp"

#include <QClipboard>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr const char* sharedSample = "sample:noise:61x43";

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString putBytes(const Home& home, const QString& name, const QByteArray& bytes) {
    QFile file(home.filePath(name));
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
}

QByteArray exported(ChartDriver& ui, const char* action, const QString& path) {
    ui.find<QAction>(action)->trigger();
    ui.answerDialog(path);
    ui.settle();
    return contentsOf(path);
}

/// Runs a command line in a shell that finds gridlens-cli.
QByteArray outputOf(const QString& command) {
    QProcess shell;
    shell.start("sh", {"-c", QString("PATH='%1':$PATH; %2").arg(CLI_FOLDER, command)});
    shell.waitForFinished(120'000);
    return shell.readAllStandardOutput();
}

} // namespace

class WindowSharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exportsTheChartAndItsData() {
        const Home home;
        ChartDriver ui(sharedSample);
        QVERIFY(ui.settle());
        ui.session().history().rename(ui.runs().at(0).id, "=SUM(A1) <b>");
        QVERIFY(QImage::fromData(exported(ui, "save-chart", home.filePath("c.png")), "PNG").width() > 900);
        CHECK_CONTAINS(exported(ui, "save-chart", home.filePath("c.svg")), "=SUM(A1) &lt;b&gt;");
        QVERIFY(exported(ui, "save-chart", home.filePath("c.pdf")).startsWith("%PDF"));
        QVERIFY(exported(ui, "save-chart", home.filePath("c.xyz")).isEmpty());
        CHECK_CONTAINS(ui.text("file-notice"), "svg");
        CHECK_CONTAINS(exported(ui, "save-csv", home.filePath("c.csv")), "'=SUM(A1) <b>");
        QVERIFY(!QJsonDocument::fromJson(exported(ui, "save-trace", home.filePath("t.json")))["traceEvents"]
                     .toArray()
                     .isEmpty());

        QApplication::clipboard()->clear();
        ui.press(QKeySequence("Ctrl+Shift+C"));
        QCOMPARE(QApplication::clipboard()->image().size(), QImage(home.filePath("c.png")).size());

        ui.press(QKeySequence("Alt+6"));
        ui.find<QAction>("save-csv")->trigger();
        CHECK_CONTAINS(ui.text("file-notice"), "nothing to export");
    }

    void resultsComeBackWithTheirNamesAndSamples() {
        const Home home;
        std::vector<KeptRun> saved;
        {
            ChartDriver ui(sharedSample);
            QVERIFY(ui.settle());
            ui.click("all-kernels-button");
            QVERIFY(ui.settle());
            ui.session().history().rename(ui.runs().at(1).id, "mine");
            saved = ui.runs();
            QVERIFY(!exported(ui, "save-results", home.filePath("r.json")).isEmpty());
        }
        ChartDriver ui(home.filePath("r.json"));
        QVERIFY(ui.settle());
        ui.dropFiles({home.filePath("r.json")}); // a second time adds nothing
        QVERIFY(ui.settle());
        QCOMPARE(ui.session().document().name, "sample:card");
        std::vector<KeptRun> read = ui.runs();
        std::erase_if(read, [](const KeptRun& kept) { return kept.run.conditions.origin.file != "r.json"; });
        QCOMPARE(read.size(), saved.size());
        for (std::size_t i = 0; i < read.size(); ++i) {
            QCOMPARE(read[i].name, saved[i].name);
            QCOMPARE(read[i].run.kernel.samples, saved[i].run.kernel.samples);
        }
        ui.find<QAction>("remove-imported")->trigger();
        QCOMPARE(ui.runs().size(), 1U);
    }

    void theCopiedCommandRepeatsTheRunAndItsResultDropsIn() {
        const Home home;
        ChartDriver ui(home.put("it's $HOME; a \"test\".png", noise("31x20")));
        ui.choose("operation", "Linear");
        ui.type("radius", "3");
        ui.type("work-group", "32x1");
        QVERIFY(ui.settle());
        ui.find<QAction>("copy-command")->trigger();
        const QByteArray json = outputOf(QApplication::clipboard()->text() + " --json");

        QStringList laptops;
        for (int i = 0; i < 30; ++i) {
            laptops << putBytes(home, QString("laptop %1.json").arg(i), json);
        }
        const Conditions own = ui.runs().back().run.conditions;
        ui.click("clear-chart-button");
        ui.dropFiles(laptops);
        QVERIFY(ui.settle());
        QCOMPARE(ui.text("file-notice"), "");
        QCOMPARE(ui.itemsOf("compare").size(), 30);
        QCOMPARE(ui.runs().back().run.conditions.ran, own.ran);
        QVERIFY(likeForLike(ui.runs().back().run.conditions, own));
        CHECK_CONTAINS(ui.tooltip("compare", ui.runs().back().id), "laptop 29.json");
    }

    void refusesBadFilesByNameAndTakesTheRest() {
        const Home home;
        ChartDriver ui(sharedSample);
        QVERIFY(ui.settle());
        const QByteArray good = exported(ui, "save-results", home.filePath("good.json"));
        QJsonObject newer = QJsonDocument::fromJson(good).object();
        newer["format"] = 99;
        ui.dropFiles({putBytes(home, "newer.json", QJsonDocument(newer).toJson())});
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("file-notice"), "newer.json");

        ui.press(QKeySequence("Ctrl+Shift+O"));
        ui.answerDialog(putBytes(home, "cut.json", good.left(good.size() / 2)));
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("file-notice"), "cut.json");
        QCOMPARE(ui.runs().size(), 1U);

        ui.dropFiles({home.filePath("cut.json"), home.filePath("good.json"), home.filePath("newer.json")});
        QVERIFY(ui.settle());
        CHECK_CONTAINS(ui.text("file-notice"), "2 result files were not added");
        QCOMPARE(ui.runs().size(), 2U);
        QCOMPARE(ui.session().document().name, sharedSample);
    }

    void aRunThatThisReleaseCannotMakeIsShownButNotRestored() {
        const Home home;
        ChartDriver ui(sharedSample);
        QVERIFY(ui.settle());
        ResultSet results = ui.session().history().everything();
        Conditions& conditions = results.runs.at(0).conditions;
        conditions.asked = conditions.ran = {{.operation = "swirl"}};
        writeResultFile(home.filePath("future.json"), results);
        ui.dropFiles({home.filePath("future.json")});
        QVERIFY(ui.settle());
        ui.clickItem("compare", ui.runs().back().id);
        CHECK_CONTAINS(ui.text("status"), "no operation 'swirl'");
        QCOMPARE(ui.session().step().operation, "flip-h");
    }

    void recordedResultsSaySoEverywhere() {
        const Home home;
        ChartDriver ui(sharedSample);
        QVERIFY(ui.settle());
        ui.click("clear-chart-button");
        ui.find<QAction>("show-recorded")->trigger();
        QVERIFY(ui.settle());
        QVERIFY(ui.runs().size() > 3);
        for (const QString& id : ui.itemsOf("compare")) {
            CHECK_CONTAINS(ui.tooltip("compare", id), "recorded");
        }
        for (const auto& [keys, page] :
             {std::pair{"Alt+6", "sweep"}, {"Alt+7", "size"}, {"Alt+8", "timeline"}, {"Alt+9", "samples"}}) {
            ui.press(QKeySequence(keys));
            const QString svg = exported(ui, "save-chart", home.filePath(QString(page) + ".svg"));
            QVERIFY2(svg.contains("H100") && svg.contains("recorded"), page);
        }
        ui.press(QKeySequence("Alt+0"));
        CHECK_CONTAINS(ui.find<QComboBox>("device-picker")->itemText(1), "recorded");

        QVERIFY(ui.settle());
        exported(ui, "save-results", home.filePath("again.json"));
        QCOMPARE(readResultFile(home.filePath("again.json")).sweeps.at(0).conditions.origin.kind,
                 Origin::Kind::Recorded);
    }
};

GRIDLENS_SUITE(WindowSharingTest, QApplication)
#include "window_sharing_test.moc"
