#pragma once

#include "gpu/core/work_group.hpp"

#include <QWidget>

#include <optional>

class QComboBox;
class QLabel;
class QPushButton;

namespace gridlens {

/// Picks a work-group size: by its sides, from the usual sizes, or by leaving it to the driver or `auto`.
class WorkGroupPicker : public QWidget {
    Q_OBJECT

public:
    explicit WorkGroupPicker(QWidget* parent = nullptr);

    /// Shows `group`. `used` is the size that `auto` chose. Sizes above `limit` can be typed, but not picked.
    void present(const WorkGroup& group, const std::optional<Size3>& used, std::size_t limit, bool stack);

Q_SIGNALS:
    void picked(const gridlens::WorkGroup& group);

private:
    QComboBox* makeSide(std::size_t axis);
    QPushButton* makeButton(const QString& text, const WorkGroup& group);
    void readSides();

    std::array<QComboBox*, 3> sides_{};
    QStringList shown_;
    QLabel* depthSign_;
    QLabel* total_;
    /// The buttons, each with its size. They are not in a QButtonGroup, where Tab would reach only one.
    std::vector<std::pair<QPushButton*, WorkGroup>> buttons_;
    std::size_t limit_ = 0;
};

} // namespace gridlens
