#include "app/widgets/editor/kernel_highlighter.hpp"

#include "app/widgets/colours.hpp"

#include <QRegularExpression>

#include <utility>

namespace gridlens {
namespace {

enum Token { OpenComment = 1, Slider, Comment, Quoted, Directive, Keyword, Type, WorkItem, Literal };

constexpr int endsInsideComment = 1;

const QRegularExpression& tokenPattern() {
    static const QRegularExpression pattern(
        R"((/\*(?!.*\*/).*)|(^\s*//(?:\s*param\s|@).*)|(//.*|/\*.*?\*/)|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'))"
        R"(|(^\s*#\s*\w+))"
        R"(|\b((?:__)?(?:kernel|global|local|constant|private|read_only|write_only)|const|restrict|volatile)"
        R"(|static|inline|typedef|struct|union|enum|sizeof|if|else|for|while|do|switch|case|default|break)"
        R"(|continue|goto|return|__(?:global|device|shared|constant|restrict)__)\b)"
        R"(|\b((?:u?(?:char|short|int|long)|float|double|half)(?:2|3|4|8|16)?|void|bool|unsigned|signed)"
        R"(|size_t|image[123]d_t|sampler_t|SAMPLE)\b)"
        R"(|\b(get_(?:global|local|group|num|work)_\w+|barrier|mem_fence|atomic(?:_|[A-Z])\w+)"
        R"(|threadIdx|block(?:Idx|Dim)|gridDim|__syncthreads)\b)"
        R"(|((?<![\w.])\.?\d(?:[eEpP][+-]|[\w.])*|\b(?:true|false)\b))");
    return pattern;
}

} // namespace

void KernelHighlighter::setPalette(const QPalette& palette) {
    const bool dark = isDark(palette);
    const QColor keyword(dark ? 0xD2A0F5 : 0x7A2DB5);
    const QList<QColor> colours{{},
                                quietText(palette),
                                goodColour(palette),
                                quietText(palette),
                                goodColour(palette),
                                keyword,
                                keyword,
                                QColor(dark ? 0x82B4FF : 0x1A56C4),
                                QColor(dark ? 0x5AD1D6 : 0x00707A),
                                warningColour(palette)};
    if (std::exchange(colours_, colours) != colours) {
        rehighlight();
    }
}

void KernelHighlighter::highlightBlock(const QString& line) {
    const auto paint = [this](qsizetype start, qsizetype length, int token) {
        QTextCharFormat format;
        format.setForeground(colours_.value(token));
        if (token == WorkItem || token == Slider) {
            format.setFontWeight(QFont::Bold);
        }
        setFormat(static_cast<int>(start), static_cast<int>(length), format);
    };
    bool open = false;
    qsizetype start = 0;
    if (previousBlockState() == endsInsideComment) {
        const qsizetype end = line.indexOf("*/");
        open = end < 0;
        start = open ? line.size() : end + 2;
        paint(0, start, Comment);
    }
    for (const QRegularExpressionMatch& match : tokenPattern().globalMatch(line, start)) {
        paint(match.capturedStart(), match.capturedLength(), match.lastCapturedIndex());
        open = match.lastCapturedIndex() == OpenComment;
    }
    setCurrentBlockState(open ? endsInsideComment : 0);
}

} // namespace gridlens
