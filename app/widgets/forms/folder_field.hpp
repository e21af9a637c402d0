#pragma once

#include <QBoxLayout>
#include <QLineEdit>

namespace gridlens {

/// The folder typed in `field`, where ~ is the home folder as in a shell.
QString typedFolder(const QLineEdit* field);

/// The field, beside a button that opens a chooser with this title. While the field is empty, the chooser
/// starts at the folder in `fallback`. The button's object name is the field's plus "-choose".
QLayout* makeFolderRow(QLineEdit* field, const QString& title, const QLineEdit* fallback = nullptr);

} // namespace gridlens
