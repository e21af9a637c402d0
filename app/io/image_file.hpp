#pragma once

#include "gpu/core/image.hpp"
#include "gpu/core/message.hpp"
#include "gpu/core/progress.hpp"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <vector>

// Opening and saving images. Every function may run on any thread, and throws Error: one sentence
// with the file's name and the cause.
namespace gridlens {

struct LoadedImage {
    HostImage pixels;
    /// The ICC profile that describes `pixels` (gray or RGB, as they are); empty means sRGB.
    QByteArray iccProfile;
    /// What the user should know: frames left out, a conversion, a decoder's warning.
    std::vector<Message> notes;
};

/// The content decides the format. Pixels come upright and at full depth.
LoadedImage readImageFile(const QString& path, HostAllocator& allocator = heapAllocator(),
                          const Progress& progress = {});

/// The same for a file's bytes; `name` stands for it in messages.
LoadedImage decodeImage(const QByteArray& bytes, const QString& name,
                        HostAllocator& allocator = heapAllocator(), const Progress& progress = {});

/// Is told the RunningChecksum of a file that is whole, before the file gets its name.
using BeforeCommit = std::function<void(const std::string& checksum)>;

/// Saves atomically in the format that the ending names. Returns what the format could not hold.
std::vector<Message> writeImageFile(const QString& path, const HostImage& image,
                                    const QByteArray& iccProfile = {}, const Progress& progress = {},
                                    const BeforeCommit& beforeCommit = {});

/// Throws if saving to `path` is bound to fail, so that no long run is wasted on it.
void checkWritable(const QString& path);

struct EncodedImage {
    QByteArray bytes;
    std::vector<Message> losses;
};

/// The bytes of a file with this ending ("png").
EncodedImage encodeImage(const QString& ending, const HostImage& image, const QByteArray& iccProfile = {},
                         const Progress& progress = {});

struct FileType {
    QString name;        ///< "JPEG"
    QStringList endings; ///< lower case, the usual one first: "jpg", "jpeg"
    bool writable = false;
};

/// Every type that opens, PNG first.
std::vector<FileType> fileTypes();

} // namespace gridlens
