#pragma once

#include <QFileInfo>

#include <string>

// Backups of unsaved kernels that have left the editor, as files in the settings folder.
namespace gridlens {

/// Writes a backup, and deletes the oldest ones beyond a limit. A failure to write is ignored.
void backUpKernel(const std::string& name, const std::string& text);

/// The backups, the latest first. Each has its kernel's name, with a checksum before the ending.
QFileInfoList kernelBackups();

} // namespace gridlens
