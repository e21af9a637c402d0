#include "app/io/image_file.hpp"

#include "app/io/codec/atomic_file.hpp"
#include "app/io/codec/codec.hpp"
#include "app/io/codec/colour_profile.hpp"
#include "app/io/codec/naming.hpp"
#include "app/io/native_path.hpp"
#include "app/io/running_checksum.hpp"
#include "gpu/core/text.hpp"

#include <algorithm>

namespace gridlens {
namespace {

using namespace io;

const std::vector<Codec>& codecs() {
    static const std::vector all{pngCodec(), jpegCodec(), tiffCodec(), bmpCodec(), webpCodec(),
                                 gifCodec(), pnmCodec(),  pbmCodec(),  pfmCodec()};
    return all;
}

std::string endingOf(const QString& path) {
    const QString name = path.section('/', -1);
    return name.contains('.') ? lowerCase(name.section('.', -1).toStdString()) : std::string();
}

const Codec& codecForContent(ByteSource& source) {
    if (source.size() == 0) {
        throw fileError(Message(GRIDLENS_TEXT("the file is empty.")));
    }
    const std::string start = source.peek(32);
    std::vector<std::string> names;
    for (const Codec& codec : codecs()) {
        if (codec.recognises(start)) {
            return codec;
        }
        names.emplace_back(codec.name);
    }
    throw fileError(Message(GRIDLENS_TEXT("its content is damaged or unsupported (Gridlens opens %1)."),
                            join(names, ", ")));
}

const Codec& codecForEnding(const std::string& ending) {
    std::vector<std::string> known;
    for (const Codec& codec : codecs()) {
        if (!codec.encode) {
            continue;
        }
        if (std::ranges::find(codec.endings, ending) != codec.endings.end()) {
            return codec;
        }
        known.insert(known.end(), codec.endings.begin(), codec.endings.end());
    }
    throw fileError(Message(GRIDLENS_TEXT("its ending must be one of .%1."), join(known, ", .")));
}

LoadedImage decode(ByteSource source, HostAllocator& allocator, const Progress& progress) {
    progress.throwIfStopped();
    LoadedImage image = codecForContent(source).decode({source, allocator, progress});
    if (!image.iccProfile.isEmpty()) {
        image.iccProfile = profileFor(image.pixels.shape().format, image.iccProfile);
        if (image.iccProfile.isEmpty()) {
            image.notes.emplace_back(
                GRIDLENS_TEXT("The colour profile is damaged or does not fit the pixels, and was ignored."));
        }
    }
    return image;
}

std::vector<Message> encode(const Codec& codec, const std::string& ending, const HostImage& image,
                            const QByteArray& profile, ByteSink sink, const Progress& progress) {
    progress.throwIfStopped();
    if (image.isNull()) {
        throw fileError(Message(GRIDLENS_TEXT("there is no image.")));
    }
    const ImageShape& shape = image.shape();
    if (std::max(shape.width, shape.height) > codec.maxSide) {
        throw fileError(Message(GRIDLENS_TEXT("%1 holds at most %2 pixels a side, and the image is %3."),
                                codec.name, formatCount(codec.maxSide), shape.sizeText()));
    }

    const PixelFormat format = codec.storedFormat(shape.format, ending);
    OutputRows rows(image, format, codec.holdsStacks ? shape.depth : 1,
                    codec.encodesLate ? progress.part(0, 2) : progress);
    const Progress laterProgress = progress.part(1, 2);
    EncodeJob job{rows, sink, profileFor(format, profile), laterProgress};
    codec.encode(job);
    sink.flush();

    std::vector<Message> losses = rows.losses(codec.name);
    if (format.channels == 1 && isRgbProfile(profile)) {
        losses.emplace_back(
            GRIDLENS_TEXT("The colour profile cannot describe a gray image: it was left out."));
    } else if (!profile.isEmpty() && !job.profileSaved) {
        losses.emplace_back(GRIDLENS_TEXT("This %1 file cannot hold the colour profile: it was left out."),
                            codec.name);
    }
    return losses;
}

} // namespace

LoadedImage readImageFile(const QString& path, HostAllocator& allocator, const Progress& progress) {
    return namingFailures(cannotOpen, nameOf(path), [&] {
        return decode(ByteSource::fromFile(QByteArray::fromStdString(toNativePath(path))), allocator,
                      progress);
    });
}

LoadedImage decodeImage(const QByteArray& bytes, const QString& name, HostAllocator& allocator,
                        const Progress& progress) {
    return namingFailures(cannotOpen, name,
                          [&] { return decode(ByteSource::fromMemory(bytes), allocator, progress); });
}

std::vector<Message> writeImageFile(const QString& path, const HostImage& image, const QByteArray& iccProfile,
                                    const Progress& progress, const BeforeCommit& beforeCommit) {
    return namingFailures(cannotSave, nameOf(path), [&] {
        const std::string ending = endingOf(path);
        const Codec& codec = codecForEnding(ending);
        AtomicFile file(toNativePath(path));
        RunningChecksum sum;
        const auto drain = [&](std::string_view bytes) {
            file.write(bytes);
            sum.add(bytes);
        };
        std::vector<Message> losses = encode(codec, ending, image, iccProfile, ByteSink(drain), progress);
        progress.throwIfStopped();
        if (beforeCommit) {
            beforeCommit(sum.text());
        }
        file.commit();
        return losses;
    });
}

void checkWritable(const QString& path) {
    namingFailures(cannotSave, nameOf(path), [&] {
        codecForEnding(endingOf(path));
        const AtomicFile trial(toNativePath(path));
    });
}

EncodedImage encodeImage(const QString& ending, const HostImage& image, const QByteArray& iccProfile,
                         const Progress& progress) {
    return namingFailures(cannotSave, "." + ending, [&] {
        const std::string plainEnding = lowerCase(ending.toStdString());
        EncodedImage result;
        const auto drain = [&](std::string_view bytes) { result.bytes.append(QByteArrayView(bytes)); };
        result.losses =
            encode(codecForEnding(plainEnding), plainEnding, image, iccProfile, ByteSink(drain), progress);
        return result;
    });
}

std::vector<FileType> fileTypes() {
    const auto text = [](std::string_view view) { return QString::fromStdString(std::string(view)); };
    std::vector<FileType> types;
    for (const Codec& codec : codecs()) {
        FileType& type = types.emplace_back(FileType{text(codec.name), {}, codec.encode != nullptr});
        std::ranges::transform(codec.endings, std::back_inserter(type.endings), text);
    }
    return types;
}

} // namespace gridlens
