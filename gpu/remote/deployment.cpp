#include "gpu/remote/deployment.hpp"

#include "gpu/base/text.hpp"
#include "gpu/helper/wire.hpp"
#include "gpu/platform/pipes.hpp"
#include "gpu/platform/this_process.hpp"

namespace gridlens::remote {
namespace {

// The braces make sh read the whole script before it runs any, so that all further input is for the commands.
//
// A file gets its name only once it is whole, so two links may copy at once. A launcher that waits in a queue
// reads no input, and would not notice a lost link. So `cat` reads for it, and then ends it.
constexpr const char* deploymentScript = R"sh({
%1
say() { printf '\001%s %s\n' "$nonce" "$*"; }
if [ "$(uname -sm)" != "$system" ]; then say system "$(uname -sm)"; exit 1; fi
folder=${XDG_CACHE_HOME:-$HOME/.cache}/gridlens/helpers/$name
(umask 077 && mkdir -p "$folder/libraries") && work=$(mktemp -d "$folder/.link-XXXXXX") || exit 1
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP PIPE TERM
matches() { [ -x "$1" ] && [ "$(sha256sum <"$1" | cut -c 1-64)" = "$2" ]; }
put() {
    matches "$folder/$2" "$4" && return
    say send "$1"
    head -c "$3" >"$work/file" && chmod 700 "$work/file" || exit 1
    matches "$work/file" "$4" || { echo "The copy in $folder is damaged, or may not be run there." >&2; exit 1; }
    mv -f "$work/file" "$folder/$2" || exit 1
}
%2
mkfifo "$work/input" || exit 1
exec 3<&0
(trap - EXIT; cat <&3 >"$work/input"; sleep 1; kill -s TERM -- -$$ || kill -s TERM $$) >/dev/null 2>&1 &
exec <"$work/input" 3<&-
rm -rf "$work"
say launch >&2
say launch
eval "exec env $launcher"' "$folder/gridlens-remote" "$version" "$nonce" "$idle"'
}
)sh";

std::string sha256Of(const std::filesystem::path& file) {
    constexpr std::size_t digits = 64;
    PipedProcess summer({findProgram("sha256sum").string(), "--zero", "--", file.string()});
    std::string sum;
    std::string errors;
    while (summer.read(sum, errors, -1)) {
    }
    if (sum.size() < digits) {
        throw fileError(Message::verbatim(trimmed(errors)));
    }
    return sum.substr(0, digits);
}

} // namespace

Deployment::Deployment() {
    for (const char* program : {"gridlens-remote", "gridlens-runner"}) {
        files_.push_back({ownPart(program), program});
    }
    // Any Linux has the C and C++ libraries. A server with only a driver may lack these.
    for (const std::string library : {"libOpenCL.so.1", "libturbojpeg.so.0", "libzstd.so.1"}) {
        files_.push_back({loadedLibraryFile(library.c_str()), "libraries/" + library});
    }
    for (File& file : files_) {
        try {
            file.sha256 = sha256Of(file.here);
        } catch (const Error& error) {
            throw fileError(Message(GRIDLENS_TEXT("%1 cannot be read here, to copy it: %2"),
                                    baseName(file.there), error.message()));
        }
    }
}

std::string Deployment::script(const HostAddress& address, const std::string& nonce) const {
    std::string sums;
    std::vector<std::string> puts;
    for (const File& file : files_) {
        sums += file.sha256;
        puts.push_back(join({"put", std::to_string(puts.size()), file.there,
                             std::to_string(file_size(file.here)), file.sha256},
                            " "));
    }
    const std::string version = GRIDLENS_VERSION;
    const std::vector<std::string> values{"nonce=" + nonce,
                                          "system=" + shellWord(systemAndProcessor()),
                                          "version=" + version,
                                          "name=" + version + "-" + checksum(sums),
                                          "launcher=" + shellWord(address.launcher),
                                          "idle=" + std::to_string(address.idleSeconds)};
    return Message(deploymentScript, join(values, "\n"), join(puts, "\n")).english();
}

std::string Deployment::bytesOf(std::size_t file) const {
    helper::requireSound(file < files_.size());
    const ReadableFile opened(files_[file].here);
    std::string bytes(opened.size(), '\0');
    bytes.resize(opened.readAt(0, bytes.data(), bytes.size()));
    return bytes;
}

} // namespace gridlens::remote
