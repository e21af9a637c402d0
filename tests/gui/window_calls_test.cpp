// The page of host calls, in the real window.
#include "app/gui/code/binary_view.hpp"
#include "app/gui/code/call_list.hpp"
#include "app/io/images/image_file.hpp"
#include "app/io/save_bytes.hpp"
#include "app/session/run/call_studies.hpp"
#include "tests/gui/window_driver.hpp"
#include "tests/support/suite.hpp"

#include <QAction>
#include <QTableWidget>

using namespace gridlens;
using namespace gridlens::check;

namespace {

QStringList stagesListed(const WindowDriver& ui) {
    const auto* list = ui.find<CallList>("call-list");
    QStringList titles;
    for (int i = 0; i < list->topLevelItemCount(); ++i) {
        titles << list->topLevelItem(i)->text(CallList::Name);
    }
    return titles;
}

QByteArray savedBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool openCallsOf(WindowDriver& ui, const QString& step) {
    ui.session().setStep(stepsFrom(step).front());
    ui.find<QAction>("calls-tab")->trigger();
    return ui.settle();
}

} // namespace

class WindowCallsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsThisRunAndARunFromCold() {
        const Home home;
        WindowDriver ui("sample:noise:61x43");
        QVERIFY(openCallsOf(ui, "flip-h:variant=naive,wg=16x16"));
        ui.session().setStep(stepsFrom("flip-h:variant=naive,wg=8x8").front());
        QVERIFY(ui.settle());
        QVERIFY(stagesListed(ui).contains("Launch") && !stagesListed(ui).contains("Open it"));
        auto* list = ui.find<CallList>("call-list");
        list->setCurrentItem(
            list->findItems("clEnqueueNDRangeKernel", Qt::MatchRecursive, CallList::Name).value(0));
        QTRY_COMPARE(ui.text("calls-sentence"),
                     "clEnqueueNDRangeKernel(flip_h_naive, global {64, 48}, local {8, 8}): "
                     "Queues a launch. It does not wait for the kernel.");

        ui.click("run-from-cold-button");
        QVERIFY(ui.settle());
        const QStringList all{"Find the device", "Open it",          "Check its clock", "Build the kernel",
                              "Make buffers",    "Warm up",          "Upload",          "Launch",
                              "Download",        "Wait, read times", "Release"};
        QCOMPARE(stagesListed(ui), all);
        CHECK_CONTAINS(ui.text("calls-sentence"), "Set-up is paid once");

        ui.session().setOperation("flip-v");
        QVERIFY(ui.settle());
        QVERIFY(ui.find<QAction>("this-run")->isChecked());
        QVERIFY(stagesListed(ui).contains("Launch") && !stagesListed(ui).contains("Release"));
    }

    void aRunFromColdOutlastsThePreviewThatItInterrupts() {
        const Home home;
        WindowDriver ui("sample:noise:61x43");
        QVERIFY(ui.settle());
        ui.session().setOperation("flip-v");
        ui.find<QAction>("run-from-cold")->trigger();
        QVERIFY(ui.settle());
        QVERIFY(stagesListed(ui).contains("Release"));

        ui.click("run-from-cold-button");
        ui.session().cancel();
        QVERIFY(ui.settle());
        QVERIFY(ui.find<QAction>("this-run")->isChecked());

        ui.click("glossary-button");
        const auto* table = ui.find<QTableWidget>("glossary-table");
        QVERIFY(table->isVisible());
        const int row = table->findItems("command queue", Qt::MatchExactly).front()->row();
        QCOMPARE(table->item(row, 1)->text(), "stream");
    }

    void showsAndSavesEachCompiledProgram() {
        const Home home;
        WindowDriver ui("sample:noise:61x43");
        QVERIFY(openCallsOf(ui, "flip-hv:variant=two-pass"));
        ui.click("compiled-program-button");
        QVERIFY(ui.settle());
        ui.choose("calls-picker", "flip_v");
        CHECK_CONTAINS(ui.text("calls-sentence"), "flip_v");
        ui.click("save-binary-button");
        ui.answerDialog(home.filePath("second.bin"));
        QVERIFY(ui.settle());
        const QByteArray saved = savedBytes(home.filePath("second.bin"));
        const std::string& given = ui.session().callStudies().binaries().at(1).bytes;
        QVERIFY(saved.contains("flip_v") && given.starts_with(saved.toStdString()));
    }

    void tellsTextFromOtherBinaries() {
        BinaryView view;
        const std::string ptx = ".version 8.0\n.target sm_90\n.entry f()\n";
        view.setBinary({"f", "", ptx + '\0'});
        QCOMPARE(view.toPlainText(), toQString(ptx));
        QCOMPARE(view.fileEnding(), "ptx");
        QCOMPARE(view.bytes().toStdString(), ptx);
        view.setBinary({"f", "", std::string("ab\xFF\0", 4)});
        QCOMPARE(view.toPlainText().simplified(), "000000 61 62 ff 00 ab..");
        QCOMPARE(view.bytes().size(), 4);
        view.setBinary({"f"});
        CHECK_CONTAINS(view.description(), "does not give out");
    }

    void exportsTheSelectedStepBesideWhatIsThere() {
        const Home home;
        WindowDriver ui("sample:noise:61x43");
        const std::vector<Step> steps = stepsFrom("transpose flip-h:variant=naive");
        ui.session().editor().replace({{steps[0]}, {steps[1]}}, 1, "test");
        ui.find<QAction>("calls-tab")->trigger();
        QVERIFY(ui.settle());
        QVERIFY(QDir(home.path()).mkdir("flip_h_naive"));
        saveBytes(home.filePath("flip_h_naive/main.cpp"), "my work");
        ui.click("export-program-button");
        ui.answerDialog(home.path());
        QVERIFY(ui.settle());
        QCOMPARE(savedBytes(home.filePath("flip_h_naive/main.cpp")), "my work");
        QVERIFY(savedBytes(home.filePath("flip_h_naive-2/main.cpp")).contains("43 × 61 rgb8"));
        QVERIFY(identical(readImageFile(home.filePath("flip_h_naive-2/input.ppm")).pixels,
                          referenceOf({noise("61x43:rgb8"), {steps[0]}})));
    }
};

GRIDLENS_SUITE(WindowCallsTest, QApplication)
#include "window_calls_test.moc"
