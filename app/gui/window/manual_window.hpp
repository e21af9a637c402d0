#pragma once

#include <QTextBrowser>

namespace gridlens {

/// The manual, which is built into the program, without its pictures. It deletes itself when it closes.
class ManualWindow : public QTextBrowser {
    Q_OBJECT

public:
    /// Opens at a page such as "window.md" or "window.md#keys".
    ManualWindow(const QString& page, QWidget* parent);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace gridlens
