#pragma once

#include <QFileInfo>

#include <string>

// Unsaved kernels that have left the editor, as files beside the settings.
namespace gridlens {

/// Only the latest are kept. One that cannot be written is done without.
void backUpKernel(const std::string& name, const std::string& text);

/// The latest first. Each is called as its kernel was, with a checksum before the ending.
QFileInfoList kernelBackups();

} // namespace gridlens
