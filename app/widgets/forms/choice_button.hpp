#pragma once

#include <QAbstractButton>

class QLabel;

namespace gridlens {

/// One answer to a question: its key, its words, and afterwards a mark that says where it held.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit ChoiceButton(const QString& key);

    /// A `right` one is filled in green.
    void present(const QString& words, const QString& mark, bool right);

protected:
    void paintEvent(QPaintEvent* event) override;
    void nextCheckState() override {} // the owner decides

private:
    QLabel* words_;
    QLabel* mark_;
    bool right_ = false;
};

} // namespace gridlens
