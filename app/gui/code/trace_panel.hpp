#pragma once

#include "gpu/operations/user_kernel/source_problem.hpp"

#include <QFrame>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QSlider;
class QStackedWidget;
class QTabBar;

namespace gridlens {

class LineMemoryView;
class LocalMemoryView;
class Session;
struct TraceResult;
class ViewState;

/// The tabs below a kernel's source: one line's memory accesses, the traced work-item's values, local memory,
/// what the kernel prints, and its problems. It is hidden while it has none of these.
class TracePanel : public QFrame {
    Q_OBJECT

public:
    explicit TracePanel(Session& session);

    void refresh(const std::vector<SourceProblem>& problems);
    void keepState(ViewState& state);

Q_SIGNALS:
    void lineWanted(int line);

private:
    enum Tab { MemoryTab, ValuesTab, LocalTab, OutputTab, ProblemsTab };

    QLayout* makeStepper();
    void showTab();
    void showSteps(const TraceResult* result);
    void showValues(const TraceResult& result);
    /// Returns whether the traced work-group has local memory at any barrier.
    bool showLocalMemory(const TraceResult& result);
    void showProblems(const std::vector<SourceProblem>& problems);

    Session& session_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QWidget* stepper_;
    QSlider* steps_;
    QLabel* place_;
    LineMemoryView* memory_;
    QPlainTextEdit* values_;
    LocalMemoryView* local_;
    QLabel* beforeBarrier_;
    QPlainTextEdit* output_;
    QListWidget* problems_;
    bool wasTracing_ = false;
};

} // namespace gridlens
