#pragma once

#include "gpu/remote/address.hpp"

#include <filesystem>
#include <vector>

namespace gridlens::remote {

/// The files that Gridlens copies to a server, and the script that puts them in place and starts the helper.
class Deployment {
public:
    /// Throws a file error if one of the files is missing here.
    Deployment();

    /// For sh's standard input. Each line that it prints starts with lineMark(), and is one of:
    /// "system NAME" if the server cannot run the helper; "send N", after which it reads file N; and
    /// "launch", which also goes to the standard error.
    std::string script(const HostAddress& address, const std::string& nonce) const;
    static std::string lineMark(const std::string& nonce) { return "\1" + nonce + " "; }
    /// Throws if there is no such file.
    std::string bytesOf(std::size_t file) const;

private:
    struct File {
        std::filesystem::path here;
        std::string there; ///< from the helper's folder
        std::string sha256;
    };

    std::vector<File> files_;
};

} // namespace gridlens::remote
