#pragma once

#include "gpu/core/work_group.hpp"

#include <QWidget>

#include <optional>

class QComboBox;
class QLabel;
class QSlider;

namespace gridlens {

/// Picks a work-group size: from a list, by typing its sides, or with a slider for its width.
class WorkGroupPicker : public QWidget {
    Q_OBJECT

public:
    explicit WorkGroupPicker(QWidget* parent = nullptr);

    /// `used` is the size that `group` came to. Sizes above `limit` can be typed, but are not offered.
    void present(const WorkGroup& group, const std::optional<Size3>& used, std::size_t limit);

Q_SIGNALS:
    void picked(const gridlens::WorkGroup& group);

private:
    void offerSizes();
    void readText();

    QComboBox* sizes_;
    QSlider* width_; ///< its value is the logarithm of the width
    QLabel* problem_;
    QString shownText_;
    Size3 shownSize_{1, 1, 1};
    std::size_t limit_ = 0;
};

} // namespace gridlens
