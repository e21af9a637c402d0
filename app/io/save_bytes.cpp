#include "app/io/save_bytes.hpp"

#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"
#include "gpu/platform/atomic_file.hpp"

namespace gridlens {

void saveBytes(const QString& path, const QByteArray& bytes) {
    io::namingFailures(io::cannotSave, io::nameOf(path), [&] {
        AtomicFile file(toNativePath(path));
        file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        file.commit();
    });
}

void checkSavable(const QString& path) {
    io::namingFailures(io::cannotSave, io::nameOf(path), [&] { const AtomicFile trial(toNativePath(path)); });
}

} // namespace gridlens
