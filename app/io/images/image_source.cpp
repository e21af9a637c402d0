#include "app/io/images/image_source.hpp"

#include "gpu/samples/samples.hpp"

#include <QFileInfo>

namespace gridlens {

bool namesSample(const QString& name) {
    return isSampleName(name.toStdString()) && !QFileInfo::exists(name);
}

LoadedImage openImage(const QString& name, HostAllocator& allocator, const Progress& progress,
                      OnLoss onLoss) {
    if (namesSample(name)) {
        return {.pixels = makeSample(name.toStdString(), allocator, progress)};
    }
    return readImageFile(name, allocator, progress, onLoss);
}

} // namespace gridlens
