#pragma once

#include "gpu/core/parameter.hpp"
#include "gpu/core/pixel_format.hpp"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace gridlens {

/// The controls for a list of parameters, made from their descriptions. Each control is named after its
/// parameter.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    /// `format` scales the sliders, and leaves out what has no effect on it.
    ParameterForm(const std::vector<Parameter>& parameters, Values values, PixelFormat format,
                  QWidget* parent = nullptr);

    const Values& values() const { return values_; }

Q_SIGNALS:
    void edited();

private:
    QWidget* addChoice(const Parameter& parameter, int row);
    QWidget* addNumber(const Parameter& parameter, int row, double white);
    Value valueOf(const Parameter& parameter) const;
    void take(const Parameter& parameter, const Value& value);

    Values values_;
    QGridLayout* grid_;
    QLabel* problem_;
};

} // namespace gridlens
