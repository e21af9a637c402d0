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
    /// The `input` scales the sliders, and parameters without an effect on it are left out.
    ParameterForm(const std::vector<Parameter>& parameters, Values values, const ImageShape& input,
                  QWidget* parent = nullptr);

    const Values& values() const { return values_; }

Q_SIGNALS:
    void edited(const std::string& name);
    /// The user wants to see the kernel's text.
    void sourceWanted();
    /// The user wants to pick a file for this parameter.
    void imageWanted(const std::string& name);

private:
    QWidget* addChoice(const Parameter& parameter, int row);
    QWidget* addControl(const Parameter& parameter, int row, const ImageShape& input);
    QWidget* addText(const Parameter& parameter, int row);
    QWidget* addImage(const Parameter& parameter, int row);
    QWidget* addSource(const Parameter& parameter, int row);
    void complain(const QString& problem);
    QWidget* addNumber(const Parameter& parameter, int row, const ImageShape& input);
    Value valueOf(const Parameter& parameter) const;
    void take(const Parameter& parameter, const Value& value);

    Values values_;
    QGridLayout* grid_;
    QLabel* problem_;
};

} // namespace gridlens
