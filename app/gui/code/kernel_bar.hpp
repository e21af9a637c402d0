#pragma once

#include "app/gui/code/kernel_files.hpp"
#include "gpu/core/step.hpp"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;

namespace gridlens {

/// The buttons above a kernel's source, which create, run, check, compare and save a user's kernel.
class KernelBar : public QWidget {
    Q_OBJECT

public:
    /// `files` is called only when a command is used, so what it needs may be made after the bar.
    KernelBar(Session& session, std::function<KernelFiles()> files);

    void refresh();

Q_SIGNALS:
    void comparisonWanted(const gridlens::Step& builtIn);
    void linesProposed(const QString& lines);
    void announced(const QString& text);

private:
    QAction* addTool(const QString& name, const QString& text, const QString& explanation, bool forEditing);
    QMenu* addToolMenu(const QString& name, const QString& text, const QString& explanation, bool forEditing);
    void addRunning();
    void addComparing();
    void addExamples();
    void addFiles();
    void listBackups(QMenu* menu);
    void fillTimeLimits(QMenu* menu);
    void editCopy();
    void run();
    /// Adds the proposed launch lines, or else the step that converts the input.
    void mend();
    void check();
    void compareWith(const std::string& operation);

    Session& session_;
    std::function<KernelFiles()> files_;
    QBoxLayout* row_;
    QList<QWidget*> forEditing_;
    QAction* editCopy_ = nullptr;
    QAction* run_ = nullptr;
    QAction* mend_ = nullptr;
    QWidget* mendButton_ = nullptr;
    QAction* stop_ = nullptr;
    QAction* check_ = nullptr;
    QMenu* compare_ = nullptr;
    QAction* original_ = nullptr;
    QAction* save_ = nullptr;
    QAction* saveAs_ = nullptr;
    QAction* revert_ = nullptr;
    QMenu* timeLimit_ = nullptr;
};

} // namespace gridlens
