#pragma once

#include <QWidget>

#include <optional>

namespace gridlens {

/// The upload, the kernel and the download of a round trip, to scale.
class TransferBar : public QWidget {
    Q_OBJECT

public:
    struct Times {
        double uploadNs = 0;
        double kernelNs = 0;
        double downloadNs = 0;
        bool zeroCopy = false; ///< the transfers moved nothing
    };

    explicit TransferBar(QWidget* parent = nullptr);

    void setTimes(const std::optional<Times>& times);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The labels of the upload, the download and the kernel, in that order.
    QStringList texts() const;

    std::optional<Times> times_;
};

} // namespace gridlens
