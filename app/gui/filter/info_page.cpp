#include "app/gui/filter/info_page.hpp"

#include "app/common/qt_text.hpp"
#include "app/io/images/description/words.hpp"
#include "app/session/session.hpp"
#include "app/widgets/forms/fact_sheet.hpp"

#include <QComboBox>

namespace gridlens {

InfoPage::InfoPage(Session& session) : InfoPage(session, new FactSheet) {}

InfoPage::InfoPage(Session& session, FactSheet* sheet)
    : ChartPage(session, "info", sheet), sheet_(sheet), picker_(addPicker(tr("Image to describe"))) {
    sheet_->setAccessibleName(tr("Description of the image"));
    connect(&session, &Session::picturesChanged, this, &InfoPage::invalidate);
}

void InfoPage::refresh() {
    const Document& document = session().document();
    fillPicker(picker_, {tr("Input: %1").arg(document.name), tr("Result")}, -1);
    const SharedPicture picture = picker_->currentIndex() == 0 ? document.picture : session().result();
    if (!picture) {
        sheet_->setSections({});
        setSentence(tr("There is no image yet."));
        return;
    }
    std::vector<FactSheet::Section> sections;
    for (const auto& [title, facts] : io::describeInWords(picture->description, picture->pixels.shape())) {
        sections.push_back({toQString(title)});
        for (const auto& [name, value] : facts) {
            sections.back().facts.push_back({toQString(name), toQString(value)});
        }
    }
    sheet_->setSections(sections);
    const std::vector<Message>& dropped = picture->description.dropped;
    setSentence(dropped.empty()
                    ? tr("Saving keeps what the format can hold, and names the rest.")
                    : tr("Not carried over to a saved file: %1.").arg(toQString(io::listOf(dropped))));
}

} // namespace gridlens
