#pragma once

#include <QDialog>

namespace gridlens {

struct Lesson;

/// Shows all kernels of a lesson file, and asks whether they may run. Accepting the dialog agrees.
class LessonConsent : public QDialog {
    Q_OBJECT

public:
    /// The dialog deletes itself when it closes.
    LessonConsent(const Lesson& lesson, QWidget* window);
};

} // namespace gridlens
