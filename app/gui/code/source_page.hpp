#pragma once

#include "app/gui/window/chart_page.hpp"

namespace gridlens {

class CodeEditor;
class KernelBar;
class LineLabel;
struct SourceProblem;
class TracePanel;

/// The Source tab: a built-in kernel's source, or the editor for a user's kernel.
class SourcePage : public ChartPage {
    Q_OBJECT

public:
    explicit SourcePage(Session& session);

    ResultSet shown() const override { return {}; }
    Workspace workspace() const override { return Workspace::Code; }
    /// The label with the edited kernel's name. The page has no room for it, so its owner must place it.
    QWidget* title() const;
    void keepState(ViewState& state) override;
    /// Whether this page is visible and explains the run's failure in full.
    bool explainsFailure() const;
    /// Beside a lesson's panel, the lesson's own kernels are only to be read, so that its keys type nothing.
    void setBesideLesson(bool isBeside);

Q_SIGNALS:
    void comparisonWanted(const gridlens::Step& builtIn);
    void visibilityChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    SourcePage(Session& session, CodeEditor* code);

    void refresh() override;
    void showBuiltIn();
    void showLaunch(const Launch& launch);
    void showEditor();
    bool showsLessonsKernel() const;
    /// Shows the trace if there is one of the text in sight, and returns whether there is.
    bool showTrace(bool isOfText);
    void fillLaunches(const Plan* plan);
    QString stateOfKernel(const std::vector<SourceProblem>& problems, QString& tone) const;
    void mark(const std::vector<SourceProblem>& problems);
    void showState(const std::vector<SourceProblem>& problems);
    /// The problems in the selected step's kernel: from its build, or else from Check and the trace.
    std::vector<SourceProblem> knownProblems() const;
    QString introduction() const;

    CodeEditor* code_;
    KernelBar* bar_;
    LineLabel* title_;
    TracePanel* panel_;
    QComboBox* launches_;
    QComboBox* files_;
    bool isBesideLesson_ = false;
    std::string listed_; ///< the main file of the built-in kernel that files_ lists
    QString edited_;     ///< the name of the kernel in the editor
    QString marked_;     ///< the marked problems' lines and messages, to detect a change
};

} // namespace gridlens
