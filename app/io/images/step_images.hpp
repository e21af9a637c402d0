#pragma once

#include "app/io/images/image_file.hpp"
#include "gpu/core/step.hpp"

#include <set>

namespace gridlens {

/// A further image or a kernel's file that a step names: a path as the command line gives it, or a sample.
struct StepFile {
    std::string name;
    Parameter::Kind kind = Parameter::Kind::Image;

    auto operator<=>(const StepFile&) const = default;
};

/// What those files hold: a NamedImage, or a kernel's text.
using StepImages = std::map<StepFile, Value>;

/// Calls `visit` with each value of a step that names a file.
void forEachFileName(Step& step, const std::function<void(Value&, Parameter::Kind)>& visit);
/// Of those that have not been opened. A step that carries its kernel's text needs no file.
std::set<StepFile> imageNames(std::vector<Step> steps);
/// The steps, with what `images` has for them: an image for its name, a kernel's text as the value
/// `sourceKey`.
std::vector<Step> withImages(std::vector<Step> steps, const StepImages& images);

/// Is told what a decoder has to say of a further image.
using NoteTaker = std::function<void(const Message&)>;

/// Both throw as openImage and readKernelFile do.
StepImages openStepImages(const std::set<StepFile>& names, const Progress& progress = {},
                          const NoteTaker& note = {}, OnLoss onLoss = OnLoss::Refuse);
/// Kernels get their headers too.
std::vector<Step> withOpenedImages(const std::vector<Step>& steps, const Progress& progress = {},
                                   const NoteTaker& note = {}, OnLoss onLoss = OnLoss::Refuse);

} // namespace gridlens
