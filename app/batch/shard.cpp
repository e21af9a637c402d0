#include "app/batch/shard.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

#include <QCryptographicHash>
#include <QtEndian>

namespace gridlens {

Shard Shard::parse(const std::string& text) {
    const std::vector<std::string> parts = split(text, '/');
    const std::int64_t index = parts.size() == 2 ? parseInteger(parts[0]).value_or(0) : 0;
    const std::int64_t count = parts.size() == 2 ? parseInteger(parts[1]).value_or(0) : 0;
    if (index < 1 || index > count) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("A shard is I/N with I from 1 to N, as in 1/4, not '%1'."), text));
    }
    return {static_cast<std::uint64_t>(index), static_cast<std::uint64_t>(count)};
}

bool Shard::holds(const std::string& name) const {
    return nameHash(name) % count == index - 1;
}

std::uint64_t nameHash(const std::string& name) {
    const QByteArray digest = QCryptographicHash::hash(QByteArrayView(name), QCryptographicHash::Sha256);
    return qFromBigEndian<std::uint64_t>(digest.constData());
}

} // namespace gridlens
