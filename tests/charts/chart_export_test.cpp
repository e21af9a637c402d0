#include "app/charts/chart_export.hpp"
#include "app/charts/sweep_chart.hpp"
#include "gpu/base/error.hpp"
#include "tests/charts/examples.hpp"
#include "tests/support/suite.hpp"

#include <QPainter>
#include <QProcess>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QTest>
#include <QXmlStreamReader>

using namespace gridlens;
using namespace gridlens::examples;

namespace {

constexpr const char* markup = "<b>x</b> & <img src=y> %1";

CompareChart awkwardChart() {
    std::vector<CompareChart::Bar> all = sixBars();
    all[0].name = markup;
    all[1].name = "bell\a\nline";
    all[2].run.conditions.origin = {Origin::Kind::Recorded, "h100.json"};
    for (CompareChart::Bar& bar : all) {
        bar.run.conditions.image.name = "/photos/]]><i>&amp;.png";
    }
    return {all, {"5"}};
}

/// Empty if the file is not well formed.
QStringList svgTexts(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

} // namespace

class ChartExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theEndingPicksTheFormat() {
        QCOMPARE(chartFormatOf("a.b/c.PNG"), ChartFormat::Png);
        QCOMPARE(chartFormatOf("c.png.svg"), ChartFormat::Svg);
        QCOMPARE(chartFormatOf("c.pdf"), ChartFormat::Pdf);
        QVERIFY_THROWS_EXCEPTION(Error, chartFormatOf("c.jpg"));
        QVERIFY_THROWS_EXCEPTION(Error, chartFormatOf("png"));
    }

    void aPngHasTheBarsWhereTheSceneDoes() {
        const CompareChart chart(sixBars(), {"5"});
        for (const Look& look : {Look::light(), Look::dark()}) {
            const Scene scene = exportScene(chart, {look});
            const QImage image = QImage::fromData(exportChart(chart, ChartFormat::Png, {look}), "PNG");
            QCOMPARE(image.size(), (scene.size * 2).toSize());
            QCOMPARE(image.pixelColor(1, 1), look.background);
            QCOMPARE(image.pixelColor((areasOf(scene, look.accent).at(0).center() * 2).toPoint()),
                     look.accent);
        }
    }

    void anSvgHasTheBarsWhereTheSceneDoes() {
        const CompareChart chart(sixBars(), {"5"});
        QSvgRenderer svg(exportChart(chart, ChartFormat::Svg));
        QImage image(svg.viewBox().size(), QImage::Format_RGB32);
        image.fill(Qt::red);
        QPainter painter(&image);
        svg.render(&painter);
        const QColor accent = Look::light().accent;
        QCOMPARE(image.pixelColor(areasOf(exportScene(chart), accent).at(0).center().toPoint()), accent);
        QCOMPARE(image.pixelColor(1, image.height() - 1), Look::light().background);
    }

    void everySvgHoldsAllOfItsChartsTexts() {
        for (const auto& [name, chart] : gallery()) {
            const QStringList texts = svgTexts(exportChart(*chart, ChartFormat::Svg));
            QCOMPARE(texts, textsOf(exportScene(*chart)));
            for (QString finding : chart->findings()) {
                QVERIFY2(texts.join("").remove(' ').contains(finding.remove(' ')), qPrintable(name));
            }
            QVERIFY2(name.endsWith("empty") ||
                         !texts.filter(QRegularExpression("^(flip-h|linear)")).isEmpty(),
                     qPrintable(name));
        }
    }

    void anExportIsASlideWithItsFindingAsTheTitle() {
        const CompareChart chart(sixBars(), {"5"});
        const Scene slide = exportScene(chart);
        QCOMPARE(slide.size, QSizeF(1280, 720));
        const std::vector<Scene::Label> labels = labelsOf(slide);
        QCOMPARE(labels.at(0).text, "Kernel time: vector · 256 × 1 is the fastest of 6, at 89.5 µs.");
        QCOMPARE(labels.at(1).text, "flip-h · coffee.jpg, 7918 × 5376 rgb8 · NVIDIA H100 80GB HBM3");
        QCOMPARE(textsOf(slide).filter("H100").size(), 1);
        QVERIFY(std::ranges::all_of(labels,
                                    [](const Scene::Label& label) { return label.font.pixelSize() >= 18; }));
    }

    void anSvgKeepsLabelsPlain() {
        const QStringList texts = svgTexts(exportChart(awkwardChart(), ChartFormat::Svg));
        QVERIFY(texts.contains(markup));
        QVERIFY(texts.contains("bell  line"));
        QVERIFY(texts.contains("recorded"));
        QVERIFY(texts.at(1).startsWith("flip-h · ]]><i>&amp;.png, 7918 × 5376 rgb8 · NVIDIA H100 80GB HBM3"));
    }

    void aPdfKeepsLabelsPlain() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed");
        }
        QProcess reader;
        reader.start("pdftotext", {"-raw", "-", "-"});
        reader.write(exportChart(awkwardChart(), ChartFormat::Pdf));
        reader.closeWriteChannel();
        QVERIFY(reader.waitForFinished());
        const QString text = QString::fromUtf8(reader.readAllStandardOutput()).simplified();
        for (const char* part :
             {markup, "recorded", "809 µs", "NVIDIA H100 80GB HBM3", "is the fastest of 6"}) {
            QVERIFY2(text.contains(part), qPrintable(text));
        }
    }

    void anExportCarriesItsDoubts() {
        Sweep noisy = sweep();
        noisy.conditions.notes = {Message("This computer is noisy.")};
        QCOMPARE(textsOf(exportScene(SweepChart(noisy))).join(' ').count("This computer is noisy."), 1);
        RunResult byHost = run("naive", 32, 1e5);
        byHost.conditions.clock = ClockSource::Host;
        QVERIFY(textsOf(exportScene(CompareChart(bars({byHost}), {}))).at(1).endsWith("by the host's clock"));
    }

    void anExportHoldsEveryBarAndTheZoom() {
        const auto charts = gallery();
        QCOMPARE(textsOf(exportScene(*charts.at("compare-60"))).join(' ').count("imported"), 1);
        QCOMPARE(textsOf(exportScene(*charts.at("compare-60")))
                         .filter(QRegularExpression(R"(^[\d.]+ [µm]s$)"))
                         .size() >= 60,
                 true);
        QVERIFY(textsOf(exportScene(*charts.at("timeline"), {.zoom = {2.5e6, 2.6e6}})).contains("2.60 ms"));
    }
};

GRIDLENS_SUITE(ChartExportTest, QApplication)
#include "chart_export_test.moc"
