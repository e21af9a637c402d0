#pragma once

#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"

namespace gridlens {

/// Whether a name asks for a sample image rather than a file.
bool isSampleName(std::string_view name);

/// The shape that makeSample would give. Throws a usage error for a wrong name.
ImageShape shapeOfSample(std::string_view name);

/// The image for sample:NAME[:WxH[xD][:FORMAT]]. Throws a usage error for a wrong name.
HostImage makeSample(std::string_view name, HostAllocator& allocator = heapAllocator(),
                     const Progress& progress = {});

} // namespace gridlens
