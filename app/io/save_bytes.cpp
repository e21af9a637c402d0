#include "app/io/save_bytes.hpp"

#include "app/io/images/codec/atomic_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/native_path.hpp"

namespace gridlens {

void saveBytes(const QString& path, const QByteArray& bytes) {
    io::namingFailures(io::cannotSave, io::nameOf(path), [&] {
        io::AtomicFile file(toNativePath(path));
        file.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        file.commit();
    });
}

void checkSavable(const QString& path) {
    io::namingFailures(io::cannotSave, io::nameOf(path),
                       [&] { const io::AtomicFile trial(toNativePath(path)); });
}

} // namespace gridlens
