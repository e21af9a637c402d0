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
        int line = 1; ///< counts from 1, as `column` does
        int column = 1;
        QString message;

        bool operator==(const Mark&) const = default;
    };

    /// What a trace says of a line, in the right margin.
    struct Remark {
        QString text;
        QColor colour;
    };

    explicit CodeEditor(QWidget* parent = nullptr);

    /// Sets the text. Returns false, and does nothing, if that is the text already. With `keepPlace`, the
    /// cursor and the scroll position stay.
    bool present(const QString& text, bool keepPlace);
    /// Sets the marks, and brings the first into view. Marks move with their lines while the text is edited.
    void setMarks(const std::vector<Mark>& marks);
    /// The marks at their current lines and columns.
    std::vector<Mark> marks() const;
    /// Sets the remarks by line, and the line that is being explained; 0 is none. That line is brought into
    /// view.
    void setRemarks(const QMap<int, Remark>& remarks, int currentLine);
    const QMap<int, Remark>& remarks() const { return remarks_; }
    /// Adds lines before the first, as one step of the editor's undo.
    void prependLines(const QString& lines);
    void goToLine(int line);

    /// Recording makes the window the QTextDocument's parent, so that it survives for the editor that
    /// restores it.
    void keepState(ViewState& state);

Q_SIGNALS:
    /// The user has changed the text. present() does not send this.
    void edited(const QString& text);
    void saveWanted();
    void lineClicked(int line);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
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
    void paintRemark(QPainter& painter, const Remark& remark, const QRectF& room) const;
    void tintMarkedLines();
    void indent(bool deeper);

    QWidget* gutter_;
    KernelHighlighter* highlighter_;
    std::vector<PlacedMark> marks_;
    QMap<int, Remark> remarks_;
    int currentLine_ = 0;
    QString given_; ///< the text last passed to present() or sent with edited()
    QString plain_; ///< given_ as the document holds it, with line ends and spaces normalised
    bool isSettingText_ = false;
};

} // namespace gridlens
