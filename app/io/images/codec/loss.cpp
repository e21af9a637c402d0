#include "app/io/images/codec/loss.hpp"

#include "app/io/images/codec/stored_type.hpp"
#include "gpu/base/text.hpp"

#include <cmath>
#include <span>

namespace gridlens::io {
namespace {

struct FloatSurvey {
    std::uint64_t clipped = 0;
    ValueRange range; ///< of the finite values, widened to include 0 and 1
    bool allWhole = true;
};

FloatSurvey surveyFloats(const HostImage& image, const ImageShape& saved) {
    const double halfStep = 0.5 / saved.format.white();
    FloatSurvey survey;
    for (int row = 0; row < saved.height * saved.depth; ++row) {
        for (const float value : std::span(image.row<float>(row % saved.height, row / saved.height),
                                           image.shape().rowBytes() / sizeof(float))) {
            survey.clipped += value >= -halfStep && value <= 1 + halfStep ? 0 : 1;
            survey.allWhole = survey.allWhole && value == std::floor(value);
            if (std::isfinite(value)) {
                survey.range = {std::min<double>(survey.range.low, value),
                                std::max<double>(survey.range.high, value)};
            }
        }
    }
    return survey;
}

/// A `gain` step that makes the image fit `format`: it keeps integers that fit, else scales the range.
std::string fittingStep(const FloatSurvey& survey, PixelFormat format) {
    const auto [low, high] = survey.range;
    const std::string type = format.type == SampleType::U8 ? ",type=u8" : ",type=u16";
    if (survey.allWhole && low == 0 && high <= format.white()) {
        return "gain:factor=1" + type;
    }
    const double factor = format.white() / (high - low);
    const auto text = [](double value) { return QString::number(value, 'g', 6).toStdString(); };
    return "gain:factor=" + text(factor) + (low < 0 ? ",offset=" + text(-low * factor) : "") + type;
}

} // namespace

std::vector<Message> checkLoss(std::string_view fileType, const HostImage& image,
                               const Description& description, const ImageShape& saved, OnLoss onLoss) {
    std::vector<Message> notes;
    const auto lose = [&](const Message& refusal, const Message& note) {
        if (onLoss == OnLoss::Refuse) {
            throw Error(ErrorKind::Loss, refusal);
        }
        notes.push_back(note);
    };
    if (const int slices = image.shape().depth; saved.depth < slices) {
        lose(Message(
                 GRIDLENS_TEXT("%1 holds one image, so all but the first of the %2 slices would be lost. The "
                               "endings .tif and .npy keep them."),
                 fileType, slices),
             Message(GRIDLENS_TEXT("%1 holds one image: only the first of the %2 slices was kept."), fileType,
                     slices));
    }
    if (!image.shape().format.isFloat() || saved.format.isFloat()) {
        return notes;
    }
    const FloatSurvey survey = surveyFloats(image, saved);
    const std::string step = fittingStep(survey, saved.format);
    if (survey.clipped > 0) {
        lose(Message(GRIDLENS_TEXT(
                         "%1 holds only 0 to 1 as black to white, so %2 of the values would be clipped. The "
                         "endings .tif and .npy keep them, and the step %3 makes them fit."),
                     fileType, formatCount(survey.clipped), step),
             Message(
                 GRIDLENS_TEXT("%1 holds only 0 to 1 as black to white: %2 of the values lay outside that or "
                               "were NaN, and were clipped."),
                 fileType, formatCount(survey.clipped)));
    } else if (description.storedType && isInteger(*description.storedType) && survey.allWhole) {
        // Integers that are only 0 and 1 are a loss too, or one label image of a series is scaled unseen.
        lose(Message(GRIDLENS_TEXT(
                         "%1 would scale these counts so that 1 is white. The endings .tif and .npy keep "
                         "them, and so does the step %2."),
                     fileType, step),
             Message(GRIDLENS_TEXT("%1 scaled the counts so that 1 is white."), fileType));
    }
    return notes;
}

} // namespace gridlens::io
