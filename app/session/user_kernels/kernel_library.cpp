#include "app/session/user_kernels/kernel_library.hpp"

#include "gpu/operations/catalog.hpp"

#include <QFile>

#include <algorithm>

namespace gridlens {
namespace {

/// The text of a kernel in the program's resources; empty if there is none.
std::string shippedKernel(const std::string& path) {
    QFile file(QString::fromStdString(":/kernels/" + path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace

std::vector<KernelLibrary::Example> KernelLibrary::examples() {
    std::vector<Example> all{{"invert.cl", tr("&Invert")},
                             {"threshold.cl", tr("&Threshold")},
                             {"sobel.cl", tr("&Sobel edges")},
                             {"median.cl", tr("&Median")},
                             {"race.cl", tr("A &race, on purpose")},
                             {"vector-add.cl", tr("&Vector add")},
                             {"matrix-product.cl", tr("Tiled matrix &product")},
                             {"histogram.cl", tr("&Histogram, with atomics")},
                             {"reduction.cl", tr("R&eduction")},
                             {"scan.cl", tr("S&can")},
                             {"life.cl", tr("&Life")},
                             {"sobel-uchar4.cl", tr("Sobel on &uchar4")},
                             {"gaussian-image.cl", tr("&Gaussian on image objects")},
                             {"transpose-tile.cl", tr("Transp&ose through a tile")},
                             {"flip.cu", tr("&Flip, in CUDA C")}};
    for (Example& example : all) {
        example.text = shippedKernel(example.name);
    }
    return all;
}

Values KernelLibrary::Example::imagesFor(const ImageShape& input) const {
    const auto sample = [](int width, int height) {
        return Values{
            {"b", "sample:noise:" + std::to_string(width) + "x" + std::to_string(height) + ":gray32f"}};
    };
    if (name == "matrix-product.cl") {
        return sample(256, input.width);
    }
    return name == "vector-add.cl" ? sample(input.width, input.height) : Values();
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

} // namespace gridlens
