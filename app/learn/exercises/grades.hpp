#pragma once

#include "app/learn/exercises/marking.hpp"
#include "app/learn/exercises/standing.hpp"
#include "app/learn/exercises/submissions.hpp"

namespace gridlens {

struct Grade {
    SubmittedFile file;
    Mark mark;
    std::size_t place = 0; ///< on the leaderboard; 0 unless it is correct
    bool isTied = false;
};

/// The marks of a class.
struct Grades {
    Exercise exercise;
    DeviceInfo device;
    double floorNs = 0;
    std::vector<Grade> submissions;
    std::vector<std::string> skipped;

    std::size_t correct() const;
    /// Gives the correct submissions their places. All that are tied with the fastest of a place share it.
    void rank();
    Leaderboard leaderboard() const;
    QByteArray json() const;
    QByteArray csv() const;
};

/// Marks the submissions one after another, on the same cases, and then times the correct ones again. `soFar`
/// gets the grades after each. Throws if Oclgrind is missing, since a race would pass without it.
Grades gradeSubmissions(const Exercise& exercise, const SubmittedFiles& files, const DeviceInfo& device,
                        double timeLimit, const Progress& progress, const Partial<Grades>& soFar = {});

} // namespace gridlens
