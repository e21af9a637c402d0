#include "app/gui/filter/thumbnails.hpp"

#include "app/io/images/description/follow.hpp"
#include "app/widgets/image/display_range.hpp"
#include "app/widgets/image/resample.hpp"
#include "gpu/operations/catalog.hpp"

#include <cstring>

namespace gridlens {

SharedPicture shrunkPicture(const Picture& picture, QSize size) {
    const ImageShape whole = picture.pixels.shape();
    const QSize from(whole.width, whole.height);
    const QSize to = from.scaled(size, Qt::KeepAspectRatio).boundedTo(from).expandedTo({1, 1});
    HostImage small(ImageShape{to.width(), to.height(), 1, whole.format});
    const std::size_t pixelBytes = whole.format.pixelBytes();
    for (int y = 0; y < to.height(); ++y) {
        const std::byte* row =
            picture.pixels.row(static_cast<int>((y + 0.5) * whole.height / to.height()), whole.depth / 2);
        for (int x = 0; x < to.width(); ++x) {
            const auto column = static_cast<std::size_t>((x + 0.5) * whole.width / to.width());
            std::memcpy(small.writableRow(y) + x * pixelBytes, row + column * pixelBytes, pixelBytes);
        }
    }
    return makePicture(small, {.iccProfile = picture.description.iccProfile});
}

QImage thumbnailOf(const Operation& operation, const SharedPicture& small) {
    if (!operation.reference) {
        return {};
    }
    Step step{operation.name};
    for (const Parameter& parameter : operation.parameters) {
        if (parameter.kind == Parameter::Kind::Image) {
            step.values[parameter.name] = NamedImage{"itself", small->pixels};
        }
    }
    try {
        const SharedPicture result =
            makePicture(computeReference(step, small->pixels),
                        describeResult(small->description, small->pixels.shape(), {step}));
        DisplayLayer layer({result, DisplayRange().of(*result, *small)});
        return resample(layer, {}, {{}, layer.size()});
    } catch (const Error&) {
        return {};
    }
}

} // namespace gridlens
