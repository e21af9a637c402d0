#pragma once

#include "app/gui/window/chart_page.hpp"

class QSplitter;

namespace gridlens {

class CodeEditor;
class KernelBar;
struct SourceProblem;

/// The running kernel's source, and the editor for a user's.
class SourcePage : public ChartPage {
    Q_OBJECT

public:
    explicit SourcePage(Session& session);

    ResultSet shown() const override { return {}; }
    bool wantsHeight() const override { return true; }
    void keepState(ViewState& state) override;
    /// While a kernel is being edited, the place beside it for the picture. Otherwise null.
    QSplitter* roomForPicture() const;
    /// Whether the page is in view, and says all there is to say about why the run failed.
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
    /// Of the selected step's text: from its build, or else from its check.
    std::vector<SourceProblem> knownProblems() const;
    QString introduction() const;

    CodeEditor* code_;
    QSplitter* sides_;
    KernelBar* bar_;
    QLabel* title_;
    QComboBox* launches_;
    QComboBox* files_;
    std::string listed_; ///< the kernel whose files are on offer
    QString edited_;     ///< the kernel in the editor
    QString marked_;     ///< the problems that have been marked
};

} // namespace gridlens
