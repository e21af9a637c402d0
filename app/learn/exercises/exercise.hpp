#pragma once

#include "gpu/core/step.hpp"

#include <QMap>
#include <QStringList>

// An exercise as plain values. docs/exercises.md describes its file.
namespace gridlens {

/// An input to try a kernel on. Its pixels are drawn anew for each marking.
struct ExerciseCase {
    ImageShape shape;
    std::optional<int> most; ///< the samples are whole numbers from 0 to this; without it, of the whole range
    Values values;

    /// Whether the case is small enough for Oclgrind.
    bool isSimulated() const {
        return std::int64_t{shape.width} * shape.height * shape.depth <= mostSimulated;
    }
    /// "37 × 19 rgb8, sigma=2"
    std::string text() const;

    static constexpr int mostSimulated = 2048; ///< pixels
};

/// What an exercise asks for beyond a right result.
struct Goal {
    enum class Kind { Coalesced, NoBankConflict, Reads, Atomics, Speed };

    Kind kind = Kind::Coalesced;
    double most = 0;
    std::optional<double> mostOnCpu; ///< without it, a Speed goal is for other devices alone
};

/// The names of Goal::Kind in files.
inline const std::vector<std::string> goalNames{"coalesced", "no-bank-conflict", "reads", "atomics", "speed"};

/// Texts with the markup of lessons.
struct ExerciseWords {
    QString title;
    QString statement;
    QStringList hints;
};

struct Exercise {
    QString name;
    QString path;
    ExerciseWords words;
    QMap<QString, ExerciseWords> translations; ///< by language, such as "zh"
    std::string starter;
    std::string cudaStarter;         ///< may be empty
    std::vector<Step> reference;     ///< built-in steps, or one kernel with its text
    std::vector<std::string> inputs; ///< the names of further images, each of the case's shape
    std::vector<ExerciseCase> cases;
    ExerciseCase timed;
    std::string picture; ///< the sample image that the window shows, with the timed case's values
    double tolerance = 0;
    std::vector<Goal> goals;

    bool isShipped() const { return path.startsWith(":/"); }
    /// The words in the user's language, if the file has that.
    ExerciseWords shownWords() const;
};

} // namespace gridlens
