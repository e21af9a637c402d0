#pragma once

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace gridlens {

class ViewState;

/// A message inside the window, which blocks nothing and stays until it is replaced or closed.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    enum class Kind { Note, Error };

    explicit NoticeBar(QWidget* parent = nullptr);

    /// `details` is for text to copy: commands, or a build log.
    void present(Kind kind, const QString& text, const QString& details = {});
    /// Adds a button to the present message.
    void offer(const QString& text, const std::function<void()>& act);
    QString text() const;
    void keepState(ViewState& state);

private:
    Kind kind_ = Kind::Note;
    QLabel* text_;
    QPlainTextEdit* details_;
    QPushButton* button_;
};

} // namespace gridlens
