#pragma once

#include "app/io/images/image_file.hpp"

namespace gridlens {

/// Whether a name stands for a sample image. A file that really has such a name takes precedence.
bool namesSample(const QString& name);

/// Opens a file, or generates the sample image that the name asks for.
LoadedImage openImage(const QString& name, HostAllocator& allocator = heapAllocator(),
                      const Progress& progress = {}, OnLoss onLoss = OnLoss::Refuse);

} // namespace gridlens
