#include "app/gui/filter/welcome_panel.hpp"

#include "app/widgets/controls.hpp"
#include "app/widgets/icons.hpp"

#include <QBoxLayout>
#include <QPushButton>

namespace gridlens {

WelcomePanel::WelcomePanel() {
    setObjectName("welcome");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(13, 8, 13, 12);
    column->setSpacing(5);
    QLabel* heading = makeLabel(tr("START HERE"));
    heading->setProperty("role", "heading");
    column->addWidget(heading);
    const auto offer = [&](const QString& icon, const QString& text, void (WelcomePanel::*wanted)()) {
        auto* button = new QPushButton(lineIcon(icon), "  " + text);
        button->setObjectName("welcome-" + icon);
        connect(button, &QPushButton::clicked, this, wanted);
        column->addWidget(button);
    };
    offer("open", tr("Open a picture"), &WelcomePanel::pictureWanted);
    offer("lesson", tr("Take a lesson on GPUs"), &WelcomePanel::lessonWanted);
    offer("code", tr("Write a kernel"), &WelcomePanel::kernelWanted);
}

} // namespace gridlens
