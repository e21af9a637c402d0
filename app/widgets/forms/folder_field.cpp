#include "app/widgets/forms/folder_field.hpp"

#include <QCoreApplication>
#include <QFileDialog>
#include <QPushButton>

namespace gridlens {

QString typedFolder(const QLineEdit* field) {
    const QString text = field->text();
    return text == "~" || text.startsWith("~/") ? QDir::homePath() + text.mid(1) : text;
}

QLayout* makeFolderRow(QLineEdit* field, const QString& title, const QLineEdit* fallback) {
    auto* choose = new QPushButton(QCoreApplication::translate("FolderField", "Choose…"));
    choose->setObjectName(field->objectName() + "-choose");
    choose->setAccessibleName(title);
    choose->setAutoDefault(false);
    QObject::connect(choose, &QPushButton::clicked, field, [=] {
        auto* chooser =
            new QFileDialog(field->window(), title,
                            typedFolder(field->text().isEmpty() && fallback != nullptr ? fallback : field));
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setFileMode(QFileDialog::Directory);
        QObject::connect(chooser, &QFileDialog::fileSelected, field, &QLineEdit::setText);
        chooser->open();
    });
    field->setMinimumHeight(choose->sizeHint().height());
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(field, 1);
    row->addWidget(choose);
    return row;
}

} // namespace gridlens
