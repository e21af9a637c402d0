#include "app/learn/lesson_text.hpp"

#include <QCoreApplication>
#include <QRegularExpression>

#include <vector>

namespace gridlens {
namespace {

struct TextBlock {
    bool isCode = false;
    QStringList lines;

    QString text() const {
        static const QRegularExpression spaces("[ \t]+"); // simplified() would also take no-break spaces
        return isCode ? lines.join('\n') : lines.join(' ').trimmed().replace(spaces, " ");
    }
};

std::vector<TextBlock> textBlocksOf(const QString& text) {
    static const QRegularExpression fence(R"(^\s*```\w*\s*$)");
    std::vector<TextBlock> blocks(1);
    for (const QString& line : text.split('\n')) {
        const bool inCode = blocks.back().isCode;
        if (line.contains(fence)) {
            blocks.push_back({!inCode});
        } else if (!inCode && line.trimmed().isEmpty()) {
            blocks.emplace_back();
        } else {
            blocks.back().lines << line;
        }
    }
    std::erase_if(blocks, [](const TextBlock& block) { return block.lines.isEmpty(); });
    return blocks;
}

const QRegularExpression& inlineCode() {
    static const QRegularExpression code("`([^`]+)`");
    return code;
}

} // namespace

QString lessonText(const QString& text) {
    static const QRegularExpression size(R"((?<=\d) × (?=\d))"); // it must not be broken across lines
    return QCoreApplication::translate("Lessons", text.toUtf8().constData()).replace(size, "\u00A0×\u00A0");
}

bool hasLessonMarkup(const QString& text) {
    return text.contains('\n') || text.contains(inlineCode());
}

QString plainWords(const QString& text) {
    QStringList texts;
    for (const TextBlock& block : textBlocksOf(text)) {
        texts << (block.isCode ? block.text() : block.text().replace(inlineCode(), "\\1"));
    }
    return texts.join('\n');
}

QString lessonHtml(const QString& text, const QString& codeFamily) {
    const QString font = QString("font-family: '%1'; font-size: small;").arg(codeFamily.toHtmlEscaped());
    QString html;
    for (const TextBlock& block : textBlocksOf(text)) {
        const QString margins = html.isEmpty() ? "margin: 0;" : "margin: 8px 0 0 0;";
        QString words = block.text().toHtmlEscaped();
        if (block.isCode) {
            html += QString(R"(<table width="100%" cellspacing="0" cellpadding="6" style="%1 )"
                            R"(background-color: rgba(128, 128, 128, 36);"><tr><td>)"
                            R"(<p style="white-space: pre-wrap;"><span style="%2">%3</span></p></table>)")
                        .arg(margins, font, words.replace('\n', "<br>"));
        } else {
            words.replace(inlineCode(), QString(R"(<span style="%1">\1</span>)").arg(font));
            html += QString(R"(<p style="%1">%2</p>)").arg(margins, words);
        }
    }
    return html;
}

} // namespace gridlens
