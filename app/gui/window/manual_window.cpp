#include "app/gui/window/manual_window.hpp"

#include <QDesktopServices>
#include <QFile>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace gridlens {
namespace {

/// A heading's name in a link, as Markdown sites make it.
QString anchorOf(const QString& heading) {
    static const QRegularExpression marks(R"([^\w\- ])");
    return heading.toLower().remove(marks).replace(' ', '-');
}

} // namespace

ManualWindow::ManualWindow(const QString& page, QWidget* parent) : QTextBrowser(parent) {
    setObjectName("manual-window");
    setWindowFlag(Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Gridlens manual"));
    setOpenLinks(false);
    resize(QSize(900, 800).boundedTo(parent->size()));
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const QUrl target = source().resolved(link);
        if (target.scheme() == "https") {
            QDesktopServices::openUrl(target);
        } else if (QFile::exists(":" + target.path())) {
            setSource(target);
        }
    });
    setSource("qrc:/manual/docs/" + page);
}

QVariant ManualWindow::loadResource(int type, const QUrl& name) {
    static const QRegularExpression pictures(R"(!\[[^\]]*\]\([^)]*\)|<!--.*?-->)");
    if (type != QTextDocument::MarkdownResource) {
        return {};
    }
    const QString contents = QString("[%1](qrc:/manual/README.md)\n\n").arg(tr("Contents"));
    return contents +
           QString::fromUtf8(QTextBrowser::loadResource(type, name).toByteArray()).remove(pictures);
}

void ManualWindow::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(name, type);
    document()->setDocumentMargin(22);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            format.setCellPadding(5);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0) {
            QTextCursor heading(block);
            QTextBlockFormat room;
            room.setTopMargin(16);
            heading.mergeBlockFormat(room);
            heading.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            heading.mergeCharFormat(anchor);
        }
    }
    scrollToAnchor(name.fragment());
}

void ManualWindow::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel)) {
        close();
    } else {
        QTextBrowser::keyPressEvent(event);
    }
}

} // namespace gridlens
