#pragma once

#include "app/common/description.hpp"
#include "gpu/core/image.hpp"

#include <QThreadPool>

#include <memory>

namespace gridlens {

/// Like std::make_shared, for things so large that freeing them would stall the window's thread.
template <typename Large, typename... Arguments>
std::shared_ptr<Large> makeFreedInBackground(Arguments&&... arguments) {
    return {new Large(std::forward<Arguments>(arguments)...), [](Large* large) {
                if (QThreadPool* pool = QThreadPool::globalInstance()) {
                    pool->start([large] { delete large; });
                } else {
                    delete large;
                }
            }};
}

/// An image and what it takes to show it.
struct Picture {
    HostImage pixels;
    Description description;
    ValueRange values; ///< the range of the finite colour samples that hold data; 0 to 255 if 8-bit
    int reduction = 0; ///< above 0 for a sketch from a far device; see Report::reduction
};

using SharedPicture = std::shared_ptr<const Picture>;

/// Reads every pixel of a 16-bit or float image, so keep it off the window's thread.
SharedPicture makePicture(HostImage pixels, Description description = {}, int reduction = 0);

} // namespace gridlens
