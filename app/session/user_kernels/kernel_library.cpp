#include "app/session/user_kernels/kernel_library.hpp"

#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/convolve/weight_matrix.hpp"

#include <QFile>

#include <algorithm>

namespace gridlens {
namespace {

/// The text of a kernel in the program's resources; empty if there is none.
std::string shippedKernel(const std::string& path) {
    QFile file(QString::fromStdString(":/kernels/" + path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

std::string sliderLine(const Parameter& parameter, const Task& task) {
    const double unit = parameter.inStoredUnits ? task.input.format.white() : 1;
    const double value = task.number(parameter.name);
    return join({parameter.name, formatNumber(std::min(parameter.usual.minimum * unit, value)),
                 formatNumber(std::max(parameter.usual.maximum * unit, value)), formatNumber(value)},
                " ");
}

std::string weightRows(const WeightMatrix& matrix) {
    std::vector<std::string> rows;
    std::vector<std::string> row;
    for (const double weight : matrix.weights) {
        const QString digits = QString::number(weight, 'g', 9);
        row.push_back(digits.toStdString() + (digits.contains('.') || digits.contains('e') ? "f" : ""));
        if (std::ssize(row) == matrix.width) {
            rows.push_back("    {" + join(row, ", ") + "},");
            row.clear();
        }
    }
    return join(rows, "\n");
}

/// The text for a starter's placeholder, which stands between two @: KEY=CHOICE, KEY.slider, or KEY.rows,
/// .columns and .weights of a matrix.
std::string fillingOf(const std::string& gap, const Operation& operation, const Task& task) {
    const std::size_t mark = gap.find_first_of("=.");
    const std::string key = gap.substr(0, mark);
    const std::string wish = gap.substr(mark + 1);
    if (gap[mark] == '=') {
        return task.choice(key) == wish ? "1" : "0";
    }
    if (wish == "slider") {
        return sliderLine(operation.parameter(key), task);
    }
    const WeightMatrix matrix = WeightMatrix::of(task.values);
    if (wish == "weights") {
        return weightRows(matrix);
    }
    return std::to_string(wish == "rows" ? matrix.height : matrix.width);
}

} // namespace

std::vector<KernelLibrary::Example> KernelLibrary::examples() {
    std::vector<Example> all{{"invert.cl", tr("&Invert")},
                             {"threshold.cl", tr("&Threshold")},
                             {"sobel.cl", tr("&Sobel edges")},
                             {"median.cl", tr("&Median")},
                             {"race.cl", tr("A &race, on purpose")}};
    for (Example& example : all) {
        example.text = shippedKernel(example.name);
    }
    return all;
}

Step KernelLibrary::newStep(const std::string& operation) {
    if (!findOperation(operation).takesSource()) {
        return {operation};
    }
    const Example first = examples().front();
    return stepOf(first.name, first.text);
}

Step KernelLibrary::stepOf(const std::string& name, const std::string& text) {
    const Operation& operation = *std::ranges::find_if(catalog(), &Operation::takesSource);
    Step step{operation.name, {{operation.parameters.front().name, name}}};
    if (!text.empty()) {
        step.values[sourceKey] = text;
    }
    return step;
}

KernelLibrary::Copy KernelLibrary::copyOf(const Step& step, const ImageShape& input) {
    const std::string starter = shippedKernel("starters/" + step.operation + ".cl");
    if (starter.empty()) {
        return {shippedKernel("starters/copy.cl"), Copy::Likeness::None};
    }
    const Operation& operation = findOperation(step.operation);
    const Task task = operation.task(step.values, input);
    std::vector<std::string> pieces = split(starter, '@');
    for (std::size_t i = 1; i < pieces.size(); i += 2) {
        pieces[i] = fillingOf(pieces[i], operation, task);
    }
    return {join(pieces, ""),
            resultShape(step, input) == input ? Copy::Likeness::Same : Copy::Likeness::KeepsSize};
}

} // namespace gridlens
