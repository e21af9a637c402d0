#include "app/io/pipelines/pipeline_file.hpp"
#include "app/io/results/result_file.hpp"
#include "app/io/save_bytes.hpp"
#include "gpu/operations/step_text.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// Format 1, as it is written. Every later release must open it.
const char* const formatOneFile = R"({
  "format": 1,
  "type": "pipeline",
  "steps": [
    {"op": "flip-h", "values": {}, "variant": "naive", "wg": "256x1", "enabled": true},
    {"op": "convolve", "values": {"matrix": "1 2 1; 2 4 2; 1 2 1"}, "variant": "auto", "wg": "driver", "enabled": false},
    {"op": "gain", "values": {"factor": 0.1, "type": "u16"}, "variant": "auto", "wg": "auto", "enabled": true}
  ]
}
)";

Pipeline example() {
    return {{parseStep("flip-h:variant=naive,wg=256")},
            {parseStep("convolve:matrix=1 2 1; 2 4 2; 1 2 1,wg=driver"), false},
            {parseStep("gain:factor=0.1,type=u16")}};
}

QByteArray withStep(const QByteArray& step) {
    return R"({"format": 1, "steps": [{"op": "copy"}, )" + step + "]}";
}

} // namespace

class PipelineFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewLineInAMatrixStartsARow() {
        const Pipeline column{{parseStep("convolve:matrix=1;2;1")}};
        const Pipeline typed{{parseStep("convolve:matrix=1\n2\r\n1")}};
        QVERIFY(decodePipeline(encodePipeline(typed, "p.json"), "p.json") == column);
        const QByteArray step = R"({"op": "convolve", "values": {"matrix": "1\n2\n1"}})";
        QVERIFY(decodePipeline(withStep(step), "p.json").back() == column.front());
    }

    void itsTypeOutweighsAKeyOfResults() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.json");
        saveBytes(path, R"({"format": 1, "device": "gpu", "type" : "pipeline", "steps": [{"op": "copy"}]})");
        QVERIFY(looksLikePipelineFile(path));
        CHECK_CONTAINS(errorOf(ErrorKind::File, [&] { readPipelineFile(path); }), "device");
    }

    void isWrittenForPeopleToEdit() { QCOMPARE(encodePipeline(example(), "p.json"), formatOneFile); }

    void opensAlikeAsEditorsSaveIt_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("as written") << QByteArray(formatOneFile);
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + QByteArray(formatOneFile);
        QTest::newRow("CRLF") << QByteArray(formatOneFile).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                .encode(QString(formatOneFile)));
        QTest::newRow("other order, and less said")
            << QByteArray(R"({"steps":[{"wg":256,"variant":"naive","op":"flip-h"},
               {"enabled":false,"wg":"driver","values":{"matrix":"1 2 1; 2 4 2; 1 2 1"},"op":"convolve"},
               {"values":{"type":"u16","factor":"0.1"},"op":"gain","wg":null}],"format":1.0})");
    }
    void opensAlikeAsEditorsSaveIt() {
        QFETCH(QByteArray, bytes);
        const QString path = folder_.filePath("p.json");
        saveBytes(path, bytes);
        QVERIFY(looksLikePipelineFile(path) && !looksLikeResultFile(path));
        QVERIFY(readPipelineFile(path) == example());
    }

    void aWrongFileGetsThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& bytes, const char* message) {
            QTest::newRow(message) << bytes << message;
        };
        add("", "empty");
        add(QByteArray(formatOneFile).left(60), "line 5, column 9: it is cut off");
        add(QByteArray(formatOneFile).replace("true}\n", "true},\n"),
            "line 7, column 111: JSON allows no comma");
        add(R"({"format": 2, "steps": 5, "future": 1})", "newer Gridlens: its format is 2");
        add(R"({"steps": [{"op": "copy"}]})", "format is missing");
        add(R"({"format": 1, "steps": []})", "steps should be a list of at least one step");
        add(R"({"format": 1, "runs": []})", "not a pipeline file");
        add(R"([{"op": "copy"}])", "not a pipeline file, which");
        add(withStep(R"("linear")"), "steps[1] is “linear”, and should be an object");
        add(withStep(R"({"op": "copy", "values": {}, "op" : "flip-h"})"),
            "line 1, column 70: the key “op” is there twice");
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc misreads an odd number of quotes in a raw string
        add(withStep("{\"wg\": \"\\\"}:\", \"w\\u0067\": 8}"), "the key “wg” is there twice");
        add(withStep("{}"), "steps[1].op is missing");
        add(withStep(R"({"op": "liner"})"), "at steps[1].op: There is no operation 'liner'. Did you mean");
        add(withStep(R"({"op": "copy", "enable": false})"),
            "at steps[1].enable: There is no such key. Did you mean");
        add(withStep(R"({"op": "copy", "enabled": "no"})"),
            "steps[1].enabled is “no”, and should be true or false");
        add(withStep(R"({"op": "linear", "radius": 2})"), "own keys go into \"values\"");
        add(withStep(R"({"op": "copy", "values": {"wg": 8}})"), "at steps[1].values.wg: It belongs beside");
        add(withStep(R"({"op": "copy", "wg": "3y4"})"), "at steps[1].wg: ");
        add(withStep(R"({"op": "copy", "variant": "local"})"),
            "at steps[1].variant: copy has no variant 'local'");
        add(withStep(R"({"op": "linear", "values": {"radius": 65}})"),
            "at steps[1].values.radius: radius must be a whole number from 1 to 64, not '65'");
        add(withStep(R"({"op": "gain", "values": {"factor": "1,5"}})"), "has a comma in it");
        add(withStep(R"({"op": "gain", "values": {"factor": [1]}})"), "factor should be a number or text");
        add(withStep(R"({"op": "convolve", "values": {"matrix": "1 2"}})"), "at steps[1].values.matrix: ");
    }
    void aWrongFileGetsThePlaceAndTheCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QString error = errorOf(ErrorKind::File, [&] { decodePipeline(bytes, "/some/where/p.json"); });
        CHECK_CONTAINS(error, "Cannot open “p.json”: ");
        CHECK_CONTAINS(error, message);
    }

    void aDamagedFileIsReadOrRefused() {
        Dice dice;
        int refused = 0;
        for (int i = 0; i < 2000; ++i) {
            QByteArray bytes = formatOneFile;
            bytes[dice.between(0, static_cast<int>(bytes.size()) - 1)] =
                static_cast<char>(dice.between(0, 255));
            try {
                const Pipeline read = decodePipeline(bytes, "p.json");
                QVERIFY(decodePipeline(encodePipeline(read, "p.json"), "p.json") == read);
            } catch (const Error& error) {
                QCOMPARE(error.kind(), ErrorKind::File);
                ++refused;
            }
        }
        QVERIFY(refused > 1000);
    }

    void imagesBesideTheFileMoveWithIt() {
        const QString top = QFileInfo(folder_.path()).canonicalFilePath();
        QVERIFY(QDir(top).mkdir("old"));
        const auto adding = [](const QStringList& images) {
            Pipeline pipeline;
            for (const QString& image : images) {
                pipeline.push_back({{"add", {{"image", image.toStdString()}}}});
            }
            return pipeline;
        };
        writePipelineFile(top + "/old/p.json", adding({top + "/old/ä, \"b\".png", top + "/old/sample:card",
                                                       top + "/far.png", "sample:card"}));
        QVERIFY(QDir(top).rename("old", "new"));
        QVERIFY(
            readPipelineFile(top + "/new/p.json") ==
            adding({top + "/new/ä, \"b\".png", top + "/new/sample:card", top + "/far.png", "sample:card"}));
    }

    void whatCouldNotBeOpenedAgainIsNotSaved() {
        const QString path = folder_.filePath("kept.json");
        writePipelineFile(path, example());
        CHECK_CONTAINS(
            errorOf(ErrorKind::File, [&] { writePipelineFile(path, {{{"add", {{"image", "\xFF.png"}}}}}); }),
            "not UTF-8");
        QVERIFY(readPipelineFile(path) == example());
    }

private:
    QTemporaryDir folder_;
};

GRIDLENS_SUITE(PipelineFileTest, NoApplication)
#include "pipeline_file_test.moc"
