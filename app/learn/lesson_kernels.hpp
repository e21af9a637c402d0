#pragma once

#include "app/io/json/json_field.hpp"
#include "gpu/core/step.hpp"

#include <QString>

#include <map>

namespace gridlens {

/// Finds the texts of a lesson file's kernels: in its table `kernels`, or in the files beside it. They are
/// read with the lesson, so that the texts which the user agrees to are the ones that are measured.
class LessonKernels {
public:
    LessonKernels(const io::JsonField& table, QString lessonPath);

    /// Gives a kernel's step its text and headers, and checks its values, which `values` holds in the file. A
    /// built-in step stays as it is. Throws a file error.
    void complete(Step& step, const io::JsonField& values) const;

private:
    std::string textOf(const Step& step, const io::JsonField& name) const;

    QString lessonPath_;
    std::map<std::string, std::string> texts_; ///< the table, keyed by the kernels' names
};

} // namespace gridlens
