#pragma once

#include "app/common/description.hpp"

#include <QWidget>

class QLabel;
class QSlider;

namespace gridlens {

/// A slider for each axis of a stack. Together they pick one slice.
class AxisSliders : public QWidget {
    Q_OBJECT

public:
    AxisSliders();

    void present(const std::vector<StackAxis>& axes, int slice);

Q_SIGNALS:
    void sliceChosen(int slice);

private:
    void rebuild();
    int slice() const;

    std::vector<StackAxis> axes_;
    std::vector<std::pair<QSlider*, QLabel*>> controls_;
};

} // namespace gridlens
