#include "app/session/exercises/exercise_work.hpp"

#include "app/common/qt_text.hpp"
#include "app/io/json/json_file.hpp"
#include "app/io/naming.hpp"
#include "app/io/save_bytes.hpp"
#include "app/session/preferences.hpp"
#include "gpu/base/text.hpp"

#include <QDir>
#include <QJsonDocument>

namespace gridlens {
namespace {

constexpr int workFormat = 1;
const std::vector<std::string> reachedNames{"nothing", "correct", "all-goals"};

/// A lecturer's exercise is known by its name and title, so its file may move.
QString workPathOf(const Exercise& exercise) {
    const QString mark =
        exercise.isShipped() ? "" : "." + toQString(checksum(exercise.words.title.toStdString()));
    return Preferences::folder() + "/exercises/" + exercise.name + mark + ".json";
}

} // namespace

ExerciseWork ExerciseWork::load(const Exercise& exercise) {
    const QString path = workPathOf(exercise);
    if (!QFileInfo::exists(path)) {
        return {};
    }
    return io::namingFailures(io::cannotOpen, path, [&] {
        const io::JsonField root(io::parseJsonObject(io::readJsonBytes(path)));
        io::refuseNewerFormat(root["format"], workFormat);
        return ExerciseWork{root["in_cuda"].flag(), root["opencl"].lines(), root["cuda"].lines(),
                            static_cast<int>(root["hints_shown"].whole(0, 1000)),
                            static_cast<Reached>(root["reached"].choice(reachedNames))};
    });
}

void ExerciseWork::store(const Exercise& exercise) const {
    const QString path = workPathOf(exercise);
    QDir().mkpath(QFileInfo(path).path());
    saveBytes(
        path,
        QJsonDocument(QJsonObject{{"format", workFormat},
                                  {"in_cuda", inCuda},
                                  {"opencl", toQString(openClText)},
                                  {"cuda", toQString(cudaText)},
                                  {"hints_shown", hintsShown},
                                  {"reached", toQString(reachedNames.at(static_cast<std::size_t>(reached)))}})
            .toJson());
}

} // namespace gridlens
