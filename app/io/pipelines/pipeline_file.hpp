#pragma once

#include "app/io/json/json_field.hpp"
#include "gpu/core/pipeline.hpp"

#include <QByteArray>
#include <QString>

// The JSON pipeline file. Failures are file errors: one sentence with the file's name, the place and the
// cause. In the file, the path of a step's image is relative to the file's folder; in a Pipeline it is not.
namespace gridlens {

/// Tells a pipeline from an image or a result file, even if it is damaged. Never throws.
bool looksLikePipelineFile(const QString& path);

/// Reads a pipeline. It has at least one step, and every name and value in it is one that the catalog takes.
Pipeline readPipelineFile(const QString& path);
/// Saves atomically.
void writePipelineFile(const QString& path, const Pipeline& pipeline);

/// Reading and writing in memory, for the bytes of a pipeline file at `path`.
Pipeline decodePipeline(const QByteArray& bytes, const QString& path);
QByteArray encodePipeline(const Pipeline& pipeline, const QString& path);

/// Reads a list of steps inside another JSON file at `path`. Its errors lack the file's name.
Pipeline pipelineIn(const io::JsonField& steps, const QString& path);

} // namespace gridlens
