#include "app/io/images/formats/tiff_stack.hpp"

#include "app/io/images/description/imagej.hpp"
#include "app/io/images/description/ome.hpp"
#include "app/io/images/description/tiff_extras.hpp"
#include "app/io/images/description/tifffile.hpp"

namespace gridlens::io {
namespace {

struct SurveyedPage {
    std::uint64_t directory = 0;
    std::optional<ImageShape> shape; ///< upright; nothing for a page that cannot be opened
    bool isPreview = false;
};

std::optional<ImageShape> uprightShape(const TiffFile& file) {
    try {
        const TiffPage page(file);
        return page.orientation.upright(page.shape);
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::vector<SurveyedPage> surveyPages(TiffFile& file, const Progress& progress) {
    std::vector<SurveyedPage> pages;
    do {
        progress.throwIfStopped();
        const auto kind = file.tag<std::uint32_t>(TIFFTAG_SUBFILETYPE, 0);
        pages.push_back({TIFFCurrentDirOffset(file.handle()), uprightShape(file),
                         (kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) != 0});
        requireBlocksInFile(file);
    } while (file.nextPage());
    return pages;
}

/// Removes all pages but those that make one stack.
void choosePages(std::vector<SurveyedPage>& pages, std::vector<Message>& notes) {
    const SurveyedPage firstInFile = pages.front();
    std::erase_if(pages, [](const SurveyedPage& page) { return page.isPreview; });
    if (pages.empty()) {
        pages = {firstInFile};
        notes.emplace_back(GRIDLENS_TEXT("Only the file's small preview could be opened."));
    } else if (std::ranges::count(pages, pages.front().shape, &SurveyedPage::shape) < std::ssize(pages)) {
        notes.emplace_back(
            GRIDLENS_TEXT("The file's %1 pages differ in size or format: only the first was opened."),
            pages.size());
        pages.resize(1);
    }
}

/// Keeps the pages that OME's document names, in its order. Returns false if the text is no such document.
bool followOme(const QByteArray& text, std::vector<SurveyedPage>& pages, Decoded& image) {
    const std::optional<OmePlanes> planes = describeFromOme(text, pages.size(), image.description);
    if (!planes) {
        return false;
    }
    image.notes = planes->notes;
    if (!planes->pages.empty()) {
        std::vector<SurveyedPage> named;
        std::ranges::transform(planes->pages, std::back_inserter(named),
                               [&](std::size_t index) { return pages[index]; });
        pages = named;
    }
    return true;
}

/// Puts the axes inside a page before those of the pages, and drops axes that do not match the stack.
void completeAxes(const TiffPage& page, std::int64_t pages, std::vector<StackAxis>& axes) {
    double product = 1;
    for (const StackAxis& axis : axes) {
        product *= axis.size;
    }
    if (product != static_cast<double>(pages * page.layers)) {
        axes.clear();
    }
    if (axes.empty() && page.shape.depth > 1) {
        axes = {{StackAxis::depth, static_cast<int>(page.layers)},
                {StackAxis::unnamed, static_cast<int>(pages)}};
    }
    axes.insert(axes.begin(), {StackAxis::channel, static_cast<int>(page.channels)});
    std::erase_if(axes, [](const StackAxis& axis) { return axis.size == 1; });
}

} // namespace

TiffStack surveyStack(TiffFile& file, const Progress& progress, Decoded& image) {
    std::vector<SurveyedPage> pages = surveyPages(file, progress);
    TagReader reader(file.source());
    const auto firstFull = std::ranges::find(pages, false, &SurveyedPage::isPreview);
    image.exif = readDescribingTags(reader, reader.firstDirectory());
    if (firstFull != pages.begin() && firstFull != pages.end()) {
        // Where the full picture and its preview both have a tag, the full picture's counts.
        const TiffTags own = readDescribingTags(reader, firstFull->directory);
        std::erase_if(image.exif,
                      [&](const TiffTag& tag) { return findTag(own, tag.id, tag.directory) != nullptr; });
        image.exif.insert(image.exif.end(), own.begin(), own.end());
    }
    Description& description = image.description;
    describeFromExtraTags(image.exif, reader.isSwapped(), description);
    const TiffTag* textTag = findTag(image.exif, TIFFTAG_IMAGEDESCRIPTION);
    const QByteArray text = textTag != nullptr ? textTag->value.constData() : "";
    const bool isOme = followOme(text, pages, image);
    choosePages(pages, image.notes);
    file.goToPage(pages.front().directory);
    const TiffPage first(file);

    std::optional<std::int64_t> claimedPages;
    if (file.isFromImageJ()) {
        claimedPages = describeFromImageJ(image.exif, reader.isSwapped(), description) / first.shape.depth;
    } else if (!isOme) {
        const double pageSamples = 1.0 * first.shape.width * first.shape.height * first.samples;
        if (const auto layers = describeFromTifffile(text, pageSamples, description)) {
            claimedPages = *layers / first.layers;
        }
    }
    if (isOme || claimedPages) {
        std::erase_if(image.exif, [](const TiffTag& tag) { return tag.id == TIFFTAG_IMAGEDESCRIPTION; });
    }

    TiffStack stack{.pages = std::ssize(pages)};
    std::ranges::transform(pages, std::back_inserter(stack.directories), &SurveyedPage::directory);
    if (claimedPages > stack.pages) {
        // ImageJ gives a stack above 4 GB one directory, and tifffile does so on request.
        const std::optional<PixelRun> run = findPixelRun(file, first);
        if (!run || stack.pages > 1 || !TIFFLastDirectory(file.handle())) {
            image.notes.emplace_back(GRIDLENS_TEXT("Only %1 of the file's %2 slices could be opened."),
                                     stack.pages, *claimedPages);
        } else if (std::cmp_greater(*claimedPages, (file.size() - run->offset) / run->bytes)) {
            throw cutOff();
        } else {
            stack.pages = *claimedPages;
        }
    }
    const int depth = checkedShape(first.shape.width, first.shape.height, stack.pages * first.shape.depth,
                                   first.shape.format)
                          .depth;
    completeAxes(first, stack.pages, description.axes);
    if (description.sliceLabels.size() > depth) {
        description.sliceLabels.clear();
    }
    description.iccProfile = first.needsSrgbConversion() ? QByteArray() : first.profile;
    description.storedType = first.storedType();
    image.orientation = first.orientation;
    return stack;
}

} // namespace gridlens::io
