#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/io/images/image_source.hpp"
#include "app/io/native_path.hpp"
#include "gpu/base/text.hpp"
#include "gpu/verify/agreement.hpp"

#include <QJsonObject>

#include <cmath>
#include <iostream>

namespace gridlens::cli {

int compareCommand(const Arguments& arguments) {
    if (arguments.operands.size() != 2) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("compare needs two images, as in: compare got.png wanted.png")));
    }
    const auto open = [&](const std::string& name) {
        const LoadedImage image = openImage(fromNativePath(name), heapAllocator(),
                                            ProgressLine("Opening").progress(), arguments.onLoss());
        std::ranges::for_each(image.notes, printNote);
        return image.pixels;
    };
    const HostImage got = open(arguments.operands[0]);
    const HostImage wanted = open(arguments.operands[1]);
    const Agreement agreement = compareImages(got, wanted, arguments.tolerance);
    const bool areAlike = got.shape() == wanted.shape();
    const double largest = agreement.largestDifference;
    std::string sentence = largest > 0 ? "The images agree within the tolerance." : "The images are equal.";
    if (!areAlike) {
        sentence = "The images differ: one is " + describe(got.shape()) + ", and the other " +
                   describe(wanted.shape()) + ".";
    } else if (!agreement.agrees()) {
        sentence = "The images differ in " + formatCount(agreement.wrong) +
                   " samples. The first: " + agreement.firstWrong.english() + ".";
    }
    if (arguments.json) {
        // Images of two shapes have no sample in common. JSON has no infinity.
        const std::size_t all = wanted.shape().imageBytes() / wanted.shape().format.sampleBytes();
        printJson(QJsonDocument(
            QJsonObject{{"format", 1},
                        {"equal", agreement.agrees()},
                        {"wrong_samples", static_cast<qint64>(areAlike ? agreement.wrong : all)},
                        {"largest_difference", areAlike && std::isfinite(largest) ? largest : QJsonValue()},
                        {"first", firstWrongJson(agreement)},
                        {"message", QString::fromStdString(sentence)}}));
    } else {
        std::cout << sentence
                  << (largest > 0 ? " The largest difference is " + formatSample(largest) + ".\n" : "\n");
    }
    return agreement.agrees() ? 0 : 1;
}

} // namespace gridlens::cli
