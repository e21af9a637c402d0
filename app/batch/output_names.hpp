#pragma once

#include <string>
#include <vector>

namespace gridlens {

/// Whether a name has the ending of a file type that opens, and is not hidden.
bool isImageName(const std::string& name);

/// Whether a name has the ending of an image that does not open, such as a camera's raw file.
bool isUnsupportedImageName(const std::string& name);

/// "png" for "png", ".png" or "PNG"; empty stays empty. Throws a usage error unless such files can be saved.
std::string checkedFormat(const std::string& format);

/// The output's name for each of a folder's images. It ends in `format`, or if that is empty as the input
/// does. No two are the same, even on a disk that ignores case. Where two would be, neither gets the plain
/// name, so that an input which joins the folder later never takes another's output for its own.
std::vector<std::string> outputNames(const std::vector<std::string>& inputs, const std::string& format);

/// The name that an input gets if it clashes with no other.
std::string plainOutputName(const std::string& input, const std::string& format);

} // namespace gridlens
