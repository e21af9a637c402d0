#include "app/io/images/codec/encoding.hpp"

#include "app/io/images/codec/colour_profile.hpp"
#include "app/io/images/codec/loss.hpp"
#include "app/io/images/description/exif.hpp"
#include "app/io/images/description/follow.hpp"
#include "app/io/images/description/iptc.hpp"
#include "app/io/images/description/words.hpp"
#include "app/io/images/description/xmp.hpp"
#include "gpu/base/text.hpp"

namespace gridlens::io {
namespace {

Description withoutMetadata(const Description& description) {
    Description bare{.iccProfile = description.iccProfile,
                     .codePoints = description.codePoints,
                     .axes = description.axes,
                     .storedType = description.storedType};
    if (const std::optional<PixelSize>& size = description.pixelSize; size && size->x != size->y) {
        bare.pixelSize = PixelSize{.x = 1, .y = size->y / size->x};
    }
    return bare;
}

/// Removes the location from all metadata, and returns whether there was one.
bool removeEveryLocation(Description& description) {
    const bool inExif = removeLocation(description.exif);
    const bool inXmp = removeXmpLocation(description.xmp);
    const bool inIptc = removeIptcLocation(description.iptc);
    const bool inTexts =
        description.texts.removeIf([](const auto& text) { return namesLocation(text.key()); }) > 0;
    return inExif || inXmp || inIptc || inTexts;
}

/// Keeps the type that the samples came in only if the format has it, and the values still fit it.
void chooseStoredType(const Codec& codec, const HostImage& image, Description& description,
                      std::vector<Message>& notes) {
    const std::optional<StoredType> type = std::exchange(description.storedType, std::nullopt);
    if (!type || !image.shape().format.isFloat() || !codec.holdsType(*type)) {
        return;
    }
    if (allFit(image, *type)) {
        description.storedType = type;
    } else if (*type != StoredType::Half) {
        notes.emplace_back(GRIDLENS_TEXT("The values no longer fit %1, so they were saved as 32-bit floats."),
                           typeName(*type));
    }
}

void fitProfile(PixelFormat format, Description& description) {
    if (!description.iccProfile.isEmpty()) {
        description.iccProfile = profileFor(format, description.iccProfile);
        if (description.iccProfile.isEmpty()) {
            description.dropped.emplace_back(GRIDLENS_TEXT("the colour profile"));
            description.codePoints.clear();
        }
    }
}

} // namespace

std::vector<Message> encode(const Codec& codec, const QString& fileName, const HostImage& image,
                            Description description, const SaveOptions& options, ByteSink sink,
                            const Progress& progress) {
    progress.throwIfStopped();
    if (image.isNull()) {
        throw fileError(Message(GRIDLENS_TEXT("there is no image.")));
    }
    const ImageShape& shape = image.shape();
    if (std::max(shape.width, shape.height) > codec.maxSide) {
        throw fileError(Message(GRIDLENS_TEXT("%1 holds at most %2 pixels a side, and the image is %3."),
                                codec.name, formatCount(codec.maxSide), shape.sizeText()));
    }
    const ImageShape saved{
        shape.width, shape.height, codec.holdsStacks ? shape.depth : 1,
        codec.storedFormat(shape.format, fileName.section('.', -1).toLower().toStdString())};
    std::vector<Message> notes = checkLoss(codec.name, image, description, saved, options.onLoss);

    if (options.metadata == Metadata::None) {
        description = withoutMetadata(description);
    } else if (options.metadata == Metadata::Keep && removeEveryLocation(description)) {
        notes.emplace_back(GRIDLENS_TEXT("The location was left out. To keep it, set metadata to “all”."));
    }
    if (saved.depth < shape.depth) {
        description = describeSlice(std::move(description), 0);
    }
    chooseStoredType(codec, image, description, notes);
    fitProfile(saved.format, description);

    OutputRows rows(image, saved, description.storedType, codec.encodesLate ? progress.part(0, 2) : progress);
    const Progress laterProgress = progress.part(1, 2);
    EncodeJob job{
        rows, sink, std::move(description), laterProgress, options.quality, fileName, std::move(notes)};
    codec.encode(job);
    sink.flush();

    std::ranges::move(rows.conversions(codec.name), std::back_inserter(job.notes));
    if (const std::vector<Message> rest = partNames(job.description); !rest.empty()) {
        job.notes.emplace_back(GRIDLENS_TEXT("This %1 file cannot hold, and so lacks: %2."), codec.name,
                               listOf(rest));
    }
    if (!job.description.dropped.empty()) {
        job.notes.emplace_back(GRIDLENS_TEXT("Not carried over from the input: %1."),
                               listOf(job.description.dropped));
    }
    return job.notes;
}

} // namespace gridlens::io
