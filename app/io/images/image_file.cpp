#include "app/io/images/image_file.hpp"

#include "app/io/images/codec/codec.hpp"
#include "app/io/images/codec/decoding.hpp"
#include "app/io/images/codec/encoding.hpp"
#include "app/io/images/running_checksum.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "gpu/base/text.hpp"
#include "gpu/platform/atomic_file.hpp"

#include <algorithm>

namespace gridlens {
namespace {

using namespace io;

const std::vector<Codec>& codecs() {
    static const std::vector all{pngCodec(), jpegCodec(), tiffCodec(), bmpCodec(), webpCodec(),
                                 gifCodec(), avifCodec(), heicCodec(), jxlCodec(), exrCodec(),
                                 npyCodec(), pnmCodec(),  pbmCodec(),  pfmCodec(), csvCodec()};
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
    const std::string start = source.peek(64);
    std::vector<std::string> names;
    for (const Codec& codec : codecs()) {
        if (!codec.decode) {
            continue;
        }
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

LoadedImage decode(ByteSource source, HostAllocator& allocator, const Progress& progress, OnLoss onLoss) {
    progress.throwIfStopped();
    return finishDecoding(codecForContent(source).decode({source, allocator, progress}), onLoss);
}

} // namespace

LoadedImage readImageFile(const QString& path, HostAllocator& allocator, const Progress& progress,
                          OnLoss onLoss) {
    return namingFailures(cannotOpen, nameOf(path), [&] {
        return decode(ByteSource::fromFile(QByteArray::fromStdString(toNativePath(path))), allocator,
                      progress, onLoss);
    });
}

LoadedImage decodeImage(const QByteArray& bytes, const QString& name, HostAllocator& allocator,
                        const Progress& progress, OnLoss onLoss) {
    return namingFailures(cannotOpen, name,
                          [&] { return decode(ByteSource::fromMemory(bytes), allocator, progress, onLoss); });
}

Error withLossyHint(const Error& error) {
    if (error.kind() != ErrorKind::Loss) {
        return error;
    }
    return Error(ErrorKind::Loss, Message(GRIDLENS_TEXT("%1 --lossy allows the loss."), error.message()))
        .at(error.file(), 0);
}

std::vector<Message> writeImageFile(const QString& path, const HostImage& image,
                                    const Description& description, const SaveOptions& options,
                                    const Progress& progress, const BeforeCommit& beforeCommit) {
    return namingFailures(cannotSave, nameOf(path), [&] {
        const Codec& codec = codecForEnding(endingOf(path));
        SaveOptions chosen = options;
        if (std::error_code ignored;
            options.metadata == Metadata::Keep &&
            std::filesystem::equivalent(toNativePath(options.inputPath), toNativePath(path), ignored)) {
            chosen.metadata = Metadata::All;
        }
        AtomicFile file(toNativePath(path));
        RunningChecksum sum;
        const auto drain = [&](std::string_view bytes) {
            file.write(bytes);
            sum.add(bytes);
        };
        std::vector<Message> losses =
            encode(codec, nameOf(path), image, description, chosen, ByteSink(drain), progress);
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

EncodedImage encodeImage(const QString& ending, const HostImage& image, const Description& description,
                         const SaveOptions& options, const Progress& progress) {
    const QString name = "." + ending;
    return namingFailures(cannotSave, name, [&] {
        EncodedImage result;
        const auto drain = [&](std::string_view bytes) { result.bytes.append(QByteArrayView(bytes)); };
        result.losses = encode(codecForEnding(endingOf(name)), name, image, description, options,
                               ByteSink(drain), progress);
        return result;
    });
}

std::vector<FileType> fileTypes() {
    const auto text = [](std::string_view view) { return QString::fromStdString(std::string(view)); };
    std::vector<FileType> types;
    for (const Codec& codec : codecs()) {
        FileType& type = types.emplace_back(
            FileType{text(codec.name), {}, codec.encode != nullptr, codec.decode != nullptr});
        std::ranges::transform(codec.endings, std::back_inserter(type.endings), text);
    }
    return types;
}

} // namespace gridlens
