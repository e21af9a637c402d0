#pragma once

#include "app/io/images/image_file.hpp"
#include "gpu/core/step.hpp"

#include <set>

namespace gridlens {

/// A second image or a kernel's file that a step names: a path as the command line gives it, or a sample
/// image.
struct StepFile {
    std::string name;
    Parameter::Kind kind = Parameter::Kind::Image;

    auto operator<=>(const StepFile&) const = default;
};

/// The content of each StepFile: a NamedImage, or a kernel's text.
using StepImages = std::map<StepFile, Value>;

/// Calls `visit` with each value of a step that names a file.
void forEachFileName(Step& step, const std::function<void(Value&, Parameter::Kind)>& visit);
/// The files that the steps name and that are not open yet. A step that holds its kernel's text needs no
/// file.
std::set<StepFile> imageNames(std::vector<Step> steps);
/// The steps with the contents in `images` put in: an image in place of its name, and a kernel's text as the
/// value `sourceKey`.
std::vector<Step> withImages(std::vector<Step> steps, const StepImages& images);

/// Called with each of a decoder's notes on a second image.
using NoteTaker = std::function<void(const Message&)>;

/// Opens the files. Throws as openImage() and readKernelFile() do.
StepImages openStepImages(const std::set<StepFile>& names, const Progress& progress = {},
                          const NoteTaker& note = {}, OnLoss onLoss = OnLoss::Refuse);
/// The steps with their files opened by openStepImages(), and with their kernels' headers.
std::vector<Step> withOpenedImages(const std::vector<Step>& steps, const Progress& progress = {},
                                   const NoteTaker& note = {}, OnLoss onLoss = OnLoss::Refuse);

} // namespace gridlens
