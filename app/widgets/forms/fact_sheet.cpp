#include "app/widgets/forms/fact_sheet.hpp"

#include "app/widgets/colours.hpp"

#include <QEvent>
#include <QScrollBar>

namespace gridlens {

FactSheet::FactSheet(QWidget* parent) : QTextBrowser(parent) {
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(10);
}

void FactSheet::setSections(const std::vector<Section>& sections) {
    if (std::exchange(sections_, sections) != sections) {
        typeset();
    }
}

void FactSheet::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        typeset();
    }
}

void FactSheet::typeset() {
    const QString quiet = quietText(palette()).name();
    QString rows;
    for (const Section& section : sections_) {
        if (section.facts.empty()) {
            continue;
        }
        rows +=
            QString(
                "<tr><td colspan=3 style='color:%1; font-size:8.5pt; font-weight:600; padding-top:%2px'>%3")
                .arg(quiet, rows.isEmpty() ? "0" : "14", section.title.toUpper().toHtmlEscaped());
        for (const Fact& fact : section.facts) {
            const QString meaning =
                QString("<td style='color:%1'>%2").arg(quiet, fact.meaning.toHtmlEscaped());
            rows += QString("<tr><td width=27%>%1<td %2 style='font-weight:600'>%3%4")
                        .arg(fact.name.toHtmlEscaped(), fact.meaning.isEmpty() ? "colspan=2" : "width=27%",
                             fact.value.toHtmlEscaped(), fact.meaning.isEmpty() ? "" : meaning);
        }
    }
    const int scrolled = verticalScrollBar()->value();
    setHtml("<table width=100% cellpadding=3 cellspacing=0>" + rows + "</table>");
    verticalScrollBar()->setValue(scrolled);
}

} // namespace gridlens
