#pragma once

#include "app/gui/window/chart_page.hpp"

class QStackedWidget;
class QToolButton;

namespace gridlens {

class BinaryView;
class CallList;
class GlossaryTable;

/// The Host calls tab: the OpenCL calls of a run, their names in other APIs, the compiled program, and the
/// export of the step as a standalone program.
class CallsPage : public ChartPage {
    Q_OBJECT

public:
    explicit CallsPage(Session& session);

    ResultSet shown() const override { return {}; }
    void keepState(ViewState& state) override;

private:
    CallsPage(Session& session, QStackedWidget* views);
    QAction* makeAction(const QString& name, const QString& text, const QString& explanation);
    void addControls();
    void takeView(QAction* view);
    void refresh() override;
    QString showThisRun();
    QString showColdRun();
    QString showBinary();
    void saveBinary();
    void askForProgramFolder();
    void exportProgram(const QString& parent);

    QStackedWidget* views_;
    CallList* list_;
    GlossaryTable* table_;
    BinaryView* binary_;
    QAction* thisRun_ = nullptr;
    QAction* fromCold_ = nullptr;
    QAction* glossary_ = nullptr;
    QAction* compiled_ = nullptr;
    QAction* export_ = nullptr;
    QToolButton* unfold_ = nullptr;
    QToolButton* save_ = nullptr;
    QComboBox* picker_ = nullptr;
};

} // namespace gridlens
