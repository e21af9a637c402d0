#pragma once

#include "app/io/results/names.hpp"

#include <QJsonObject>

// The objects of a result file, which the command line's JSON is made of too.
namespace gridlens::io {

QJsonObject toJson(const DeviceInfo& device);
QJsonObject toJson(const ImageShape& shape);
QJsonObject toJson(const RunResult& run);
QJsonObject toJson(const Sweep& sweep);
QJsonObject toJson(const SizeSeries& series);
QJsonObject toJson(const DeviceProfile& profile);

} // namespace gridlens::io
