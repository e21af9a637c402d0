#pragma once

#include <QListWidget>

namespace gridlens {

/// A pipeline's steps, each with a switch and a time. It only reports what the user asks for: its rows change
/// through present().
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

    explicit StepList(QWidget* parent = nullptr);

    void present(const std::vector<Row>& rows, int selected);
    QString timeOf(int row) const;

Q_SIGNALS:
    void picked(int row);
    void switched(int row, bool enabled);
    void moved(int from, int to);

protected:
    void startDrag(Qt::DropActions actions) override;
    void dropEvent(QDropEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitRows();

    bool presenting_ = false;
};

} // namespace gridlens
