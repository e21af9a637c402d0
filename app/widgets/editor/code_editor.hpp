#pragma once

#include <QPlainTextEdit>

#include <functional>
#include <vector>

namespace gridlens {

class KernelHighlighter;
class ViewState;

/// Shows or edits OpenCL C, with line numbers, and with remarks on the lines that have a problem.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Mark {
        int line = 1; ///< both count from 1
        int column = 1;
        QString message;

        bool operator==(const Mark&) const = default;
    };

    explicit CodeEditor(QWidget* parent = nullptr);

    /// Does nothing, and gives false, if that is the text already. With `keepPlace`, the cursor and the
    /// scroll position stay.
    bool present(const QString& text, bool keepPlace);
    /// Brings the first into view. Marks move with their lines while the text is edited.
    void setMarks(const std::vector<Mark>& marks);
    /// Where they are now.
    std::vector<Mark> marks() const;
    /// Recording leaves the text's document with the window, for the editor that restores it.
    void keepState(ViewState& state);

Q_SIGNALS:
    /// By the user.
    void edited(const QString& text);
    void saveWanted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct PlacedMark {
        QTextCursor place;
        QString message;
    };

    QTextCursor cursorAt(int line, int column) const;
    QStringList messagesOn(const QTextBlock& block) const;
    void forEachVisibleLine(const std::function<void(const QTextBlock&, const QRectF&)>& visit) const;
    void followAppearance();
    void placeGutter();
    void paintGutter();
    void tintMarkedLines();
    void indent(bool deeper);

    QWidget* gutter_;
    KernelHighlighter* highlighter_;
    std::vector<PlacedMark> marks_;
    QString given_; ///< the text as it was presented or last reported
    QString plain_; ///< the same as the document has it, which evens out line ends and spaces
    bool isSettingText_ = false;
};

} // namespace gridlens
