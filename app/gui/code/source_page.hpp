#pragma once

#include "app/gui/window/chart_page.hpp"

class QSplitter;

namespace gridlens {

class CodeEditor;
class KernelBar;
struct SourceProblem;

/// The Source tab: a built-in kernel's source, or the editor for a user's kernel.
class SourcePage : public ChartPage {
    Q_OBJECT

public:
    explicit SourcePage(Session& session);

    ResultSet shown() const override { return {}; }
    bool wantsHeight() const override { return true; }
    void keepState(ViewState& state) override;
    /// The splitter that takes the picture beside the editor. Null unless a user's kernel is selected.
    QSplitter* roomForPicture() const;
    /// Whether this page is visible and explains the run's failure in full.
    bool explainsFailure() const;

Q_SIGNALS:
    void comparisonWanted(const gridlens::Step& builtIn);

private:
    SourcePage(Session& session, CodeEditor* code);

    void refresh() override;
    void showBuiltIn();
    void showLaunch(const Launch& launch);
    void showEditor();
    void mark(const std::vector<SourceProblem>& problems);
    void showState(const std::vector<SourceProblem>& problems);
    /// The problems in the selected step's kernel: from its build, or else from "Check kernel".
    std::vector<SourceProblem> knownProblems() const;
    QString introduction() const;

    CodeEditor* code_;
    QSplitter* sides_;
    KernelBar* bar_;
    QLabel* title_;
    QComboBox* launches_;
    QComboBox* files_;
    std::string listed_; ///< the main file of the built-in kernel that files_ lists
    QString edited_;     ///< the name of the kernel in the editor
    QString marked_;     ///< the marked problems' lines and messages, to detect a change
};

} // namespace gridlens
