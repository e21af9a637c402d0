#pragma once

#include "app/common/description.hpp"
#include "gpu/base/message.hpp"
#include "gpu/base/progress.hpp"
#include "gpu/core/image.hpp"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <vector>

// Opening and saving images. Every function may run on any thread, and throws Error: one sentence
// with the file's name and the cause.
namespace gridlens {

struct LoadedImage {
    HostImage pixels;
    Description description;
    /// What the user should know: frames left out, a conversion, a decoder's warning.
    std::vector<Message> notes;
};

/// What to do where opening or saving would destroy values or slices. A refusal has the kind Loss.
enum class OnLoss { Refuse, Allow };

enum class Metadata {
    Keep, ///< all but the location, which is kept only when saving over the input
    All,
    None, ///< only what the pixels need to be read rightly: the colour space, the proportions and the axes
};

/// The names that the user writes, in the order of Metadata.
inline constexpr std::array<std::string_view, 3> metadataNames{"keep", "all", "none"};

struct SaveOptions {
    Metadata metadata = Metadata::Keep;
    OnLoss onLoss = OnLoss::Refuse;
    int quality = 0;   ///< of JPEG and WebP, 1 to 100; 0 is the format's default
    QString inputPath; ///< the file that the image was made from, if any
};

/// Opens an image file, whose content decides the format. The pixels come upright and at full depth.
LoadedImage readImageFile(const QString& path, HostAllocator& allocator = heapAllocator(),
                          const Progress& progress = {}, OnLoss onLoss = OnLoss::Refuse);

/// Like readImageFile(), for a file's bytes; `name` stands for the file in messages.
LoadedImage decodeImage(const QByteArray& bytes, const QString& name,
                        HostAllocator& allocator = heapAllocator(), const Progress& progress = {},
                        OnLoss onLoss = OnLoss::Refuse);

/// Called with the RunningChecksum of a completely written file, before the file gets its name.
using BeforeCommit = std::function<void(const std::string& checksum)>;

/// Saves atomically in the format that the ending names. Returns what was changed or left out.
std::vector<Message> writeImageFile(const QString& path, const HostImage& image,
                                    const Description& description = {}, const SaveOptions& options = {},
                                    const Progress& progress = {}, const BeforeCommit& beforeCommit = {});

/// Adds the command-line option that accepts a loss to an error of the kind Loss. Others stay unchanged.
Error withLossyHint(const Error& error);

/// Throws if saving to `path` is bound to fail, so that no long run is wasted on it.
void checkWritable(const QString& path);

struct EncodedImage {
    QByteArray bytes;
    std::vector<Message> losses;
};

/// The bytes of a file with this ending ("png").
EncodedImage encodeImage(const QString& ending, const HostImage& image, const Description& description = {},
                         const SaveOptions& options = {}, const Progress& progress = {});

struct FileType {
    QString name;        ///< "JPEG"
    QStringList endings; ///< lower case, the usual one first: "jpg", "jpeg"
    bool writable = false;
    bool readable = true;
};

/// Every type that opens or can be saved, PNG first.
std::vector<FileType> fileTypes();

} // namespace gridlens
