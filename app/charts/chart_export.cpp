#include "app/charts/chart_export.hpp"

#include "app/charts/sketch.hpp"
#include "gpu/base/error.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace gridlens {
namespace {

void appendBelow(Scene& page, const std::vector<Scene::Mark>& marks, double top) {
    for (Scene::Mark mark : marks) {
        if (auto* shape = std::get_if<Scene::Shape>(&mark)) {
            shape->path.translate(0, top);
        } else if (auto* box = std::get_if<Scene::Box>(&mark)) {
            box->area.translate(0, top);
        } else {
            std::get<Scene::Label>(mark).box.translate(0, top);
        }
        page.marks.push_back(std::move(mark));
    }
}

void paintOn(QPaintDevice& device, const Scene& scene, double scale) {
    QPainter painter(&device);
    if (!painter.isActive()) {
        throw Error(ErrorKind::Memory, Message(GRIDLENS_TEXT("The chart is too large to export.")));
    }
    painter.scale(scale, scale);
    painter.fillRect(scene.bounds(), scene.background);
    scene.paint(painter, scene.bounds());
}

void writeSvg(const Scene& scene, QIODevice& file) {
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(96);
    svg.setSize(scene.size.toSize());
    svg.setViewBox(scene.bounds());
    // Qt 6.4 does not escape the title and the description, so they hold nothing that a user wrote.
    svg.setTitle("Gridlens");
    svg.setDescription("Gridlens");
    paintOn(svg, scene, 1);
}

void writePdf(const Scene& scene, const QString& title, QIODevice& file) {
    constexpr double longestPage = 14'400; // points, in common readers
    const double scale = std::min(1.0, longestPage / scene.size.height());
    QPdfWriter pdf(&file);
    pdf.setTitle(title);
    pdf.setCreator("Gridlens");
    pdf.setResolution(72);
    pdf.setPageSize(QPageSize(scene.size * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, scene, scale);
}

} // namespace

ChartFormat chartFormatOf(const QString& fileName) {
    const auto format = QStringList{"png", "svg", "pdf"}.indexOf(QFileInfo(fileName).suffix().toLower());
    if (format < 0) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("A chart's file must end in .png, .svg or .pdf, and '%1' does not."),
                    fileName.toStdString()));
    }
    return static_cast<ChartFormat>(format);
}

Scene exportScene(const Chart& chart, const ExportOptions& options) {
    const Look& look = options.look;
    Sketch page({options.width, 0}, look);
    const TextStyle title = page.normal.bold().sized(look.font.pixelSize() + 4);
    double top = page.paragraph(Sketch::margin, chart.title(), title, Qt::AlignLeft);
    for (const QString& subject : chart.subjects()) {
        if (!chart.sentence().contains(subject)) { // some sentences end with the notes
            top = page.paragraph(top, subject, page.small, Qt::AlignLeft);
        }
    }
    top = page.paragraph(top + 4, chart.sentence(), page.normal, Qt::AlignLeft) + Sketch::gap;
    page.box({Sketch::margin, top, page.right() - Sketch::margin, 1}, look.shade(0.25));
    top += 4;

    const Scene body =
        chart.layOut({options.width, chart.preferredHeight(options.width, look)}, look, options.zoom);
    appendBelow(page.scene, body.marks, top);
    for (const Scene::Band& band : body.bands) {
        appendBelow(page.scene, band.marks, top);
    }
    page.scene.size.setHeight(std::ceil(top + body.size.height() + Sketch::gap));
    return page.scene;
}

QImage chartImage(const Chart& chart, const ExportOptions& options) {
    constexpr double highest = 32'000; // QPainter's coordinates end at 32,767
    const Scene scene = exportScene(chart, options);
    const double scale = std::min(2.0, highest / scene.size.height());
    QImage image((scene.size * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(scene.background);
    paintOn(image, scene, scale);
    return image.convertToFormat(QImage::Format_RGB32);
}

QByteArray exportChart(const Chart& chart, ChartFormat format, const ExportOptions& options) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    switch (format) {
    case ChartFormat::Png:
        if (!chartImage(chart, options).save(&file, "PNG")) {
            throw Error(ErrorKind::File, Message(GRIDLENS_TEXT("The chart could not be encoded as PNG.")));
        }
        break;
    case ChartFormat::Svg: {
        writeSvg(exportScene(chart, options), file);
        // Without a fallback, a computer that lacks the font would show one with serifs.
        const QByteArray family = "font-family=\"" + options.look.font.family().toUtf8();
        return file.buffer().replace(family + '"', family + ", Helvetica, Arial, sans-serif\"");
    }
    case ChartFormat::Pdf:
        writePdf(exportScene(chart, options), chart.title(), file);
        break;
    }
    return file.data();
}

} // namespace gridlens
