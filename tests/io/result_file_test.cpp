#include "app/io/pipelines/command_text.hpp"
#include "app/io/results/result_csv.hpp"
#include "app/io/results/result_file.hpp"
#include "app/io/results/result_trace.hpp"
#include "app/io/save_bytes.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <cmath>
#include <random>

using namespace gridlens;
using namespace gridlens::check;

namespace {

ResultSet examples() {
    Conditions conditions{.device = paperGpu(),
                          .image = {"größe.png", {640, 480}, "123"},
                          .asked = stepsFrom("linear:radius=2"),
                          .ran = stepsFrom("linear:radius=2,alpha=weighted,variant=naive,wg=32x4"),
                          .transfer = TransferMode::Pinned,
                          .coldCache = true,
                          .date = std::chrono::sys_seconds(std::chrono::seconds(1800000000)),
                          .notes = {Message("Near 1 µs.")},
                          .origin = {Origin::Kind::Recorded}};
    conditions.device.extensions = {"cl_khr_fp64"};
    const Timing time = Timing::of({3000, 1000, 2000});
    const std::vector<Command> commands{{Command::Kind::Upload, 0, "upload", 0, 100, 500, 1500},
                                        {Command::Kind::Kernel, 0, "linear_naive", 200, 300, 1500, 3750}};
    return {{{conditions, "naive", false, ResultState::Measured, {}, time, 40, 50, 60, 70, commands},
             {conditions, "image", false, ResultState::Unavailable, Message("No images.")}},
            {{conditions,
              {{WorkGroup::fixed(1), ResultState::Dropped, {}, {9e6}},
               {WorkGroup::fixed(2), ResultState::Measured, {}, time},
               {WorkGroup::fixed(4)},
               {WorkGroup::fixed(3, 5), ResultState::Unavailable, Message("Too large."), {}, true}},
              {WorkGroup::driver(), ResultState::Measured, {}, time}}},
            {{conditions, {{{16, 16}, time, time, time}, {{32, 32}, time, time, {}}}}},
            {{conditions, 4096, time, time, {}, time}}};
}

QString resultRefusalOf(const QByteArray& bytes) {
    return errorOf(ErrorKind::File, [&] { decodeResults(bytes, "r.json"); });
}

/// As RFC 4180 has it.
QList<QStringList> parseCsv(const QString& csv) {
    static const QRegularExpression field(R"((?:\x22((?:[^\x22]|\x22{2})*)\x22|([^,\x22\r\n]*))(,|\r\n))");
    QList<QStringList> rows{{}};
    for (const QRegularExpressionMatch& match : field.globalMatch(csv)) {
        rows.back() << match.captured(1).replace(R"("")", "\"") + match.captured(2);
        if (match.captured(3) != ",") {
            rows.emplace_back();
        }
    }
    rows.pop_back();
    return rows;
}

} // namespace

class ResultFileTest : public QObject {
    Q_OBJECT

private:
    QTemporaryDir folder_;
    QByteArray good_ = encodeResults(examples());

private Q_SLOTS:
    void aFileReadsBack() {
        const QString path = folder_.filePath("class.json");
        writeResultFile(path, examples());
        const ResultSet read = readResultFile(path);
        QCOMPARE(encodeResults(read), good_);
        const RunResult original = examples().runs[0];
        const RunResult& run = read.runs.at(0);
        QCOMPARE(run.kernel.samples, original.kernel.samples);
        QCOMPARE(run.roundTripNs(), 2090);
        QCOMPARE(run.commands.at(1).submitted, 300);
        QVERIFY(run.conditions.asked == original.conditions.asked &&
                run.conditions.ran == original.conditions.ran);
        QVERIFY(run.conditions.date == original.conditions.date &&
                likeForLike(run.conditions, original.conditions));
        QCOMPARE(run.conditions.origin.kind, Origin::Kind::Recorded);
        QCOMPARE(run.conditions.origin.file, "class.json");
        QVERIFY(read.sweeps.at(0).best() == &read.sweeps[0].cells.at(1));

        CHECK_CONTAINS(errorOf(ErrorKind::File, [&] { writeResultFile(path, {}); }), "no results");
        QCOMPARE(readResultFile(path).runs.size(), 2);
    }

    void filesAsPeopleSaveThemOpenAlike() {
        const QString text = QString(QJsonDocument::fromJson(good_).toJson()).replace("\n", "\r\n");
        const QString path = folder_.filePath("saved.png");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            saveBytes(path, QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)("\r\n" + text));
            QVERIFY(looksLikeResultFile(path));
            QCOMPARE(encodeResults(readResultFile(path)), good_);
        }
        saveBytes(path, "P5 1 1 255 {");
        QVERIFY(!looksLikeResultFile(path) && !looksLikeResultFile(folder_.path()));
    }

    void theLeastThatTheCommandLinePromisesIsEnough() {
        const RunResult run =
            decodeResults(
                R"({"format": 1, "device": {"name": "X", "type": "gpu"},)"
                R"("input": {"width": 4, "height": 3, "depth": 1, "format": "rgb8"},)"
                R"("upload_ns": 1, "kernel_ns": 20, "download_ns": 3,)"
                R"("steps": [{"op": "from-the-future", "variant": "naive", "kernel_ns": 20, "bytes": 72}]})",
                "a.json")
                .runs.at(0);
        QCOMPARE(run.label, "from-the-future:variant=naive");
        QCOMPARE(run.roundTripNs(), 24);
        QCOMPARE(run.bytes, 72);
        QCOMPARE(run.conditions.origin.kind, Origin::Kind::Imported);
        const Sweep sweep =
            decodeResults(
                R"({"format": 1, "device": {"name": "X"}, "cells": [)"
                R"({"wg": "32x4", "kernel_ns": 100}, {"wg": "64", "kernel_ns": 101}, {"wg": "8", "kernel_ns": 300},)"
                R"({"wg": "9x9", "unavailable": "why"}]})",
                "b.json")
                .sweeps.at(0);
        QCOMPARE(sweep.tied().size(), 2);
        QCOMPARE(sweep.conditions.ran.size(), 1);
    }

    void refusalsGiveThePlaceAndTheCause() {
        const auto changed = [&](const char* from, const char* to) {
            return resultRefusalOf(QByteArray(good_).replace(from, to));
        };
        CHECK_CONTAINS(changed(R"("format": 1)", R"("format": 2)"), "newer Gridlens");
        CHECK_CONTAINS(changed(R"("kernel_ns":2000)", R"("kernel_ns":-5)"), "runs[0].kernel_ns is -5");
        CHECK_CONTAINS(changed(R"("kernel_ns":2000)", R"("kernel":2000)"), "runs[0].kernel_ns is missing");
        CHECK_CONTAINS(changed("[3000,", "[1e300,"), "runs[0].kernel_samples_ns[0] is 1e+300");
        CHECK_CONTAINS(changed(R"("end_ns":3750)", R"("end_ns":2)"), "commands[1].end_ns");
        CHECK_CONTAINS(changed(R"("4x1")", R"("2x1")"), "sweeps[0].cells[2].wg is “2x1”");
        CHECK_CONTAINS(changed(R"("rgb8")", R"("cmyk")"), "a pixel format");
        CHECK_CONTAINS(changed("größe", "gr\xF6\xDF"), "UTF-8");
        CHECK_CONTAINS(resultRefusalOf("{\n  \"format\": 1,\n  oops\n}"), "line 3");
        CHECK_CONTAINS(resultRefusalOf(good_.left(good_.indexOf("Near"))), "cut off");
        CHECK_CONTAINS(resultRefusalOf(QByteArray(100000, '[')), "too deeply nested");
        CHECK_CONTAINS(resultRefusalOf("[1]"), "no results");
        CHECK_CONTAINS(resultRefusalOf(" "), "Cannot open “r.json”: the file is empty");

        QFile huge(folder_.filePath("huge.json"));
        QVERIFY(huge.open(QFile::WriteOnly) && huge.resize(400'000'000));
        CHECK_CONTAINS(errorOf(ErrorKind::File, [&] { readResultFile(huge.fileName()); }),
                       "too large: 400 MB");
    }

    void aMutatedFileIsRefusedOrUsable() {
        const QString text = good_;
        QList<QRegularExpressionMatch> values;
        for (const auto& match :
             QRegularExpression(R"((?<=[:\[,])("[^\x22]*"(?!:)|\d+|true|false))").globalMatch(text)) {
            values << match;
        }
        const QStringList odd{"-1", "0",  "1e308", "1e-300",        "1e15", "null",
                              "[]", "{}", R"("")", R"("%1\u0000")", "true"};
        std::mt19937 dice(5);
        int opened = 0;
        constexpr int trials = 600;
        for (int trial = 0; trial < trials; ++trial) {
            const QRegularExpressionMatch& value = values[static_cast<qsizetype>(dice() % values.size())];
            QByteArray bytes = QString(text)
                                   .replace(value.capturedStart(), value.capturedLength(),
                                            odd[static_cast<qsizetype>(dice() % odd.size())])
                                   .toUtf8();
            if (trial % 4 == 0) {
                bytes[static_cast<qsizetype>(dice() % bytes.size())] = static_cast<char>(dice());
            }
            ResultSet results;
            try {
                results = decodeResults(bytes, "r.json");
            } catch (const Error& error) {
                QVERIFY2(!QString(error.what()).contains("Unexpected"), error.what());
                continue;
            }
            ++opened;
            const QByteArray again = encodeResults(results);
            QCOMPARE(encodeResults(decodeResults(again, "again.json")), again);
            QVERIFY(!resultsCsv(results).contains(",nan") && !resultsTrace(results.runs).contains(":null"));
            for (const SizeSeries& series : results.series) {
                QVERIFY(std::isfinite(series.breakEvenPixels().value_or(0)));
            }
            for (const Sweep& sweep : results.sweeps) {
                QVERIFY(sweepCommandText(sweep).starts_with("gridlens-cli sweep "));
            }
        }
        QVERIFY(opened > trials / 10 && opened < trials * 9 / 10);
    }

    void theTableReadsBack() {
        const QList<QStringList> rows = parseCsv(resultsCsv(examples()));
        QCOMPARE(rows.size(), 1 + 5 + 5 + 5 + 3);
        const auto at = [&](int row, const char* column) { return rows[row].value(rows[0].indexOf(column)); };
        for (int row = 1; row < rows.size(); ++row) {
            QCOMPARE(rows[row].size(), rows[0].size());
            QCOMPARE(at(row, "origin"), "recorded");
        }
        QCOMPARE(at(1, "median_ns"), "2000");
        QCOMPARE(at(1, "samples_ns"), "3000 1000 2000");
        QCOMPARE(at(1, "steps"), "linear:alpha=weighted,radius=2,variant=naive,wg=32x4");
        QCOMPARE(at(5, "notes"), "No images.");
        QCOMPARE(at(7, "mark"), "best");
    }

    void aColumnTellsRoundTripsApart() {
        const QList<QStringList> rows =
            parseCsv(resultsCsv({.runs = {{.conditions = {.roundTrips = true}}, {.label = "plain"}}}));
        const qsizetype column = rows.at(0).indexOf("round_trips");
        QCOMPARE(column, 26);
        QCOMPARE(rows.at(1).at(column), "true");
        QCOMPARE(rows.at(2).at(column), "false");
    }

    void aLabelIsNeverAFormula() {
        const std::map<QString, QString> written{
            {"=1+1", "'=1+1"}, {"+1", "'+1"},     {"-1", "'-1"},       {"@SUM(A1)", "'@SUM(A1)"},
            {" =1", "' =1"},   {"a;=1", "a;'=1"}, {"a\n=1", "a\n'=1"}, {"C++, \"b\"", "C++, \"b\""}};
        for (const auto& [label, field] : written) {
            QCOMPARE(parseCsv(resultsCsv({.runs = {{.label = label.toStdString()}}})).at(1).at(1), field);
        }
    }

    void theTraceHoldsEveryTime() {
        QStringList events;
        const QJsonArray all =
            QJsonDocument::fromJson(resultsTrace(examples().runs)).object()["traceEvents"].toArray();
        for (const QJsonValue event : all) {
            QCOMPARE(event["pid"], 1);
            events << QString("%1 %2 %3+%4")
                          .arg(event["ph"].toString(), event["name"].toString())
                          .arg(event["ts"].toDouble())
                          .arg(event["dur"].toDouble());
        }
        QCOMPARE(events.mid(7), (QStringList{"X linear_naive 1.5+2.25", "b queued 0.2+0", "e queued 0.3+0",
                                             "b submitted 0.3+0", "e submitted 1.5+0"}));
        CHECK_CONTAINS(all[0]["args"]["name"].toString(), "(recorded)");
    }

    void aCommandSurvivesTheShell() {
        Sweep sweep = examples().sweeps[0];
        sweep.conditions.device.name = "Intel(R) Arc";
        sweep.conditions.ran = stepsFrom("gain:factor=-0.1");
        sweep.conditions.image.name = "in.png";
        QCOMPARE(sweepCommandText(sweep), "gridlens-cli sweep in.png gain:factor=-0.1 --add 3x5 --device "
                                          "'Intel(R) Arc' --transfer pinned --cache cold");
        for (const char* name :
             {"a b.png", "it's", "''", "$HOME `id` $(id)", "*", "~", "a\nb", "#x!", "\\\"", "图;&|"}) {
            sweep.conditions.image.name = name;
            QProcess shell;
            shell.start("sh", {"-c", "set -- " + toQString(runCommandText(sweep.conditions)) +
                                         "; printf %s \"$# $3\""});
            QVERIFY(shell.waitForFinished());
            QCOMPARE(shell.readAllStandardOutput(), QByteArray("11 ") + name);
        }
    }
};

GRIDLENS_SUITE(ResultFileTest, QCoreApplication)
#include "result_file_test.moc"
