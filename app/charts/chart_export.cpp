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

constexpr QSizeF slideSize(1280, 720);
constexpr double slideMargin = 28;

void appendMarks(Scene& page, const std::vector<Scene::Mark>& marks, double top) {
    for (Scene::Mark mark : marks) {
        if (auto* shape = std::get_if<Scene::Shape>(&mark)) {
            shape->path.translate(slideMargin, top);
        } else if (auto* box = std::get_if<Scene::Box>(&mark)) {
            box->area.translate(slideMargin, top);
        } else {
            std::get<Scene::Label>(mark).box.translate(slideMargin, top);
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
    const QSizeF width(slideSize.width() - 2 * slideMargin, 0);
    const QStringList findings = chart.findings();
    Sketch head(width, options.look);
    double top = head.paragraph(slideMargin, findings.front(), head.normal.bold().sized(32), Qt::AlignLeft);
    TextStyle line = head.small.sized(20);
    while (line.font.pixelSize() > 14 && line.width(chart.conditions()) > head.right() - Sketch::margin) {
        line = line.sized(line.font.pixelSize() - 1);
    }
    head.text({Sketch::margin, top + 16}, Qt::AlignLeft, chart.conditions(), line,
              head.right() - Sketch::margin);
    top += 44;
    Sketch foot(width, options.look);
    const double footHeight =
        foot.paragraph(Sketch::gap, findings.mid(1).join(' '), foot.small.sized(18), Qt::AlignLeft) +
        slideMargin;

    // The type is as large as the slide allows. A chart that needs more room still makes the page longer.
    const QSizeF room(width.width(), std::max(slideSize.height() - top - footHeight, 200.0));
    Look look = options.look;
    look.hasHeading = false;
    Scene body;
    for (const int pixels : {22, 19, 16, 13}) {
        look.font.setPixelSize(pixels);
        body = chart.layOut(room, look, options.zoom);
        if (body.size.height() <= room.height() + 0.5) {
            break;
        }
    }
    Scene page{{slideSize.width(), std::round(top + body.size.height() + footHeight)}, look.background};
    appendMarks(page, head.scene.marks, 0);
    appendMarks(page, body.marks, top);
    for (const Scene::Band& band : body.bands) {
        appendMarks(page, band.marks, top);
    }
    appendMarks(page, foot.scene.marks, top + body.size.height());
    return page;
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
