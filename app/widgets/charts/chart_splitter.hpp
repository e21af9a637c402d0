#pragma once

#include <QSplitter>

#include <array>

namespace gridlens {

class ViewState;

/// Divides the height between the picture and the charts. Tall charts have a split of their own, so that
/// turning to one and back leaves the picture as it was.
class ChartSplitter : public QSplitter {
    Q_OBJECT

public:
    /// `picture` is the part of `upper` that gives way to an enlarged chart.
    ChartSplitter(QWidget* upper, QWidget* picture, QWidget* charts);

    void setTall(bool tall);
    void setEnlarged(bool enlarged);
    /// Moves the picture to the end of `host`, a splitter within the charts. Null brings it back.
    void setPictureHost(QSplitter* host);
    bool isPictureMoved() const { return host_ != nullptr; }

    /// Keeps the splits under `name`, so that Present and the normal window each have their own.
    void keepState(ViewState& state, const QString& name);
    QByteArray usualState() const;
    /// Restores a usualState(). If that is invalid, the charts get `percent` of `expectedHeight`.
    void restoreUsual(const QByteArray& state, int expectedHeight, int percent);

protected:
    bool event(QEvent* event) override;

private:
    enum Arrangement { Usual, Tall, Enlarged };

    void arrange();
    void giveCharts(int percent, int total);

    QWidget* picture_;
    int picturePlace_;
    QSplitter* host_ = nullptr;
    bool tall_ = false;
    bool enlarged_ = false;
    Arrangement arrangement_ = Usual;
    std::array<QByteArray, 3> states_;
};

} // namespace gridlens
