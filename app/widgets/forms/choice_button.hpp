#pragma once

#include <QAbstractButton>

class QLabel;

namespace gridlens {

/// A button for one answer to a lesson's question: its key, its text, and afterwards a mark for the devices
/// on which it was right.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit ChoiceButton(const QString& key);

    /// Sets the text and the mark. A `right` answer is filled in green.
    void present(const QString& words, const QString& mark, bool right);
    /// Shows the text of the last present() as rich text, whose maker must escape what users wrote.
    void setRichWords(const QString& html);

protected:
    void paintEvent(QPaintEvent* event) override;
    void nextCheckState() override {} // a click does not check the button; its owner does

private:
    QLabel* words_;
    QLabel* mark_;
    bool right_ = false;
};

} // namespace gridlens
