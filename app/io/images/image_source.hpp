#pragma once

#include "app/io/images/image_file.hpp"

namespace gridlens {

/// Whether a name stands for a generated sample. A file that really has such a name comes first.
bool namesSample(const QString& name);

/// Opens a file, or makes the sample that the name asks for.
LoadedImage openImage(const QString& name, HostAllocator& allocator = heapAllocator(),
                      const Progress& progress = {}, OnLoss onLoss = OnLoss::Refuse);

} // namespace gridlens
