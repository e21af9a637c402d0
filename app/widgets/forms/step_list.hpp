#pragma once

#include <QListWidget>

namespace gridlens {

/// A pipeline's steps as cards, each with a switch and a time. The selected card is open, and holds the
/// step's controls. The list only reports what the user asks for: its cards change when they are presented
/// again.
class StepList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        QString title;
        bool enabled = true;
        QString time;
        bool timeIsRough = false;
        QString explanation;
    };

    /// `controls` covers the open card. Its first row stands in place of the title, within titleMargins().
    explicit StepList(QWidget* controls);

    static int titleHeight(const QFontMetrics& font) { return font.height() + 20; }
    /// The room beside a card's title: for the switch and the number on its left, and for the time on its
    /// right.
    static QMargins titleMargins(const QFontMetrics& font);

    void present(const std::vector<Row>& rows, int selected);
    int cardHeight(int row) const;

Q_SIGNALS:
    void picked(int row);
    void switched(int row, bool enabled);
    void moved(int from, int to);

protected:
    void startDrag(Qt::DropActions actions) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void updateGeometries() override;

private:
    QWidget* controls_;
    int open_ = -1;
    bool isPresenting_ = false;
};

} // namespace gridlens
