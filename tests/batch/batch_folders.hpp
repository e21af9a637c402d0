#pragma once

#include "app/batch/batch_settings.hpp"
#include "app/io/images/image_file.hpp"
#include "app/io/native_path.hpp"
#include "tests/support/engine_checks.hpp"

#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>

namespace gridlens::check {

/// An input folder to fill, and the place for an output folder.
class BatchFolders {
    QTemporaryDir root_;

public:
    using Names = std::set<std::string>;

    BatchFolders() { std::filesystem::create_directory(in); }
    // Qt cannot remove a file whose name is not UTF-8.
    ~BatchFolders() { std::filesystem::remove_all(in.parent_path()); }

    void add(const std::string& name, const QString& shape = "21x9:rgb8") const {
        const EncodedImage file = encodeImage(fromNativePath(name).section('.', -1), noise(shape));
        std::ofstream(in / name) << file.bytes.toStdString();
    }

    /// 0.png, 1.png and so on, each of another size.
    Names addMany(int count, const char* format = "rgb8") const {
        Names names;
        for (int i = 0; i < count; ++i) {
            const std::string name = std::to_string(i) + ".png";
            add(name, QString("%1x%2:%3").arg(20 + i % 40).arg(3 + i / 40).arg(format));
            names.insert(name);
        }
        return names;
    }

    /// Hidden files too, but for the folder of records.
    Names outputs() const {
        Names names;
        for (const auto& entry : std::filesystem::directory_iterator(out)) {
            names.insert(entry.path().filename());
        }
        names.erase(".gridlens");
        return names;
    }

    bool isResultOf(const std::string& output, const std::string& input,
                    const QString& steps = "flip-h") const {
        const HostImage source = readImageFile(fromNativePath(in / input)).pixels;
        return identical(readImageFile(fromNativePath(out / output)).pixels,
                         referenceOf({source, stepsFrom(steps)}));
    }

    /// The output folder holds nothing but results of the inputs of the same names.
    bool holdsOnlyResults(const QString& steps = "flip-h") const {
        return std::ranges::all_of(outputs(),
                                   [&](const std::string& name) { return isResultOf(name, name, steps); });
    }

    std::filesystem::path in = root_.filePath("in").toStdString();
    std::filesystem::path out = root_.filePath("out").toStdString();
};

inline BatchSettings settingsFor(const BatchFolders& folders, const QString& steps = "flip-h") {
    return {folders.in, folders.out, stepsFrom(steps), {testDevice()}};
}

} // namespace gridlens::check
