#include "app/batch/output_names.hpp"

#include "app/batch/shard.hpp"
#include "app/io/images/image_file.hpp"
#include "app/io/native_path.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <map>

namespace gridlens {
namespace {

const std::map<std::string, FileType>& knownEndings() {
    static const auto endings = [] {
        std::map<std::string, FileType> all;
        for (const FileType& type : fileTypes()) {
            for (const QString& ending : type.endings) {
                all[ending.toStdString()] = type;
            }
        }
        return all;
    }();
    return endings;
}

bool canSave(const std::string& ending) {
    const auto found = knownEndings().find(lowerCase(ending));
    return found != knownEndings().end() && found->second.writable;
}

std::string lowerEnding(const std::string& name) {
    const std::size_t dot = name.rfind('.');
    return name.starts_with('.') || dot == std::string::npos ? "" : lowerCase(name.substr(dot + 1));
}

/// An output's name by `attempt`. For a.png as a JPEG: a.jpg, then a.png.jpg, then such as a-1f3c9e2b.jpg.
std::string candidateName(const std::string& input, const std::string& format, int attempt) {
    const std::size_t dot = input.rfind('.');
    const std::string own = input.substr(dot + 1);
    const std::string kept = canSave(own) ? own : "png";
    const std::string ending = "." + (format.empty() ? kept : format);
    if (attempt < 2) {
        return (attempt == 0 ? input.substr(0, dot) : input) + ending;
    }
    std::size_t length = std::min<std::size_t>(dot, 230);
    while (length > 1 && (input[length] & 0xC0) == 0x80) {
        --length; // do not cut inside a UTF-8 character
    }
    const QString mark = QString::number(nameHash(input + std::to_string(attempt)) >> 32, 16);
    return input.substr(0, length) + "-" + mark.rightJustified(8, '0').toStdString() + ending;
}

/// Names with the same key are one file on some disks.
QString clashKey(const std::string& name) {
    return fromNativePath(name).normalized(QString::NormalizationForm_D).toCaseFolded();
}

} // namespace

bool isImageName(const std::string& name) {
    const auto found = knownEndings().find(lowerEnding(name));
    return found != knownEndings().end() && found->second.readable;
}

bool isUnsupportedImageName(const std::string& name) {
    static const std::vector<std::string> endings =
        split("arw cr2 cr3 czi dcm dds dng fits hdr ico j2k jp2 jxr lif nd2 nef orf pcx pef psb psd qoi raf "
              "rw2 tga xcf",
              ' ');
    return std::ranges::count(endings, lowerEnding(name)) > 0;
}

std::string checkedFormat(const std::string& format) {
    std::string ending = lowerCase(format.substr(format.starts_with('.') ? 1 : 0));
    if (format.empty() || canSave(ending)) {
        return ending;
    }
    std::vector<std::string> names;
    for (const auto& [name, type] : knownEndings()) {
        if (type.writable) {
            names.push_back(name);
        }
    }
    throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("Images cannot be saved as '%1'. %2"), format,
                                          suggestName(ending, names)));
}

std::string plainOutputName(const std::string& input, const std::string& format) {
    return candidateName(input, format, 0);
}

std::vector<std::string> outputNames(const std::vector<std::string>& inputs, const std::string& format) {
    constexpr std::size_t longestName = 255;
    std::vector<std::string> names(inputs.size());
    std::vector<int> attempts(inputs.size());
    for (bool settled = false; !settled;) {
        std::map<QString, int> uses;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            names[i] = candidateName(inputs[i], format, attempts[i]);
            ++uses[clashKey(names[i])];
        }
        settled = true;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (uses[clashKey(names[i])] > 1 || names[i].size() > longestName) {
                ++attempts[i];
                settled = false;
            }
        }
    }
    return names;
}

} // namespace gridlens
