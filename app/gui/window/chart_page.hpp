#pragma once

#include "gpu/core/results.hpp"

#include <QWidget>

#include <memory>

class QBoxLayout;
class QComboBox;
class QLabel;
class QMenu;

namespace gridlens {

class Chart;
class ChartView;
class FileCommands;
class Session;
class ViewState;

enum class Workspace { Filter, Measure, Code };

/// One tab of a workspace: a row of controls, a chart, and the sentence that says what it shows.
class ChartPage : public QWidget {
    Q_OBJECT

public:
    /// What the page shows, for export.
    virtual ResultSet shown() const = 0;
    /// The command line that repeats the shown measurement; empty if there is none.
    virtual std::string command() const { return {}; }
    virtual Workspace workspace() const { return Workspace::Measure; }
    QString sentence() const;
    void setFiles(FileCommands& files) { files_ = &files; }
    /// Null on a page without a chart.
    const std::shared_ptr<const Chart>& chart() const { return chart_; }
    ChartView* view() const { return view_; }
    /// Keeps the state of the pickers and the chart. An override keeps its own state first, then calls this.
    virtual void keepState(ViewState& state);
    /// Sets a picker's entries, and picks `index`. A negative `index` keeps the current choice.
    static void fillPicker(QComboBox* picker, const QStringList& entries, int index);

Q_SIGNALS:
    /// The page asks to become the current tab.
    void wanted();
    void sentenceChanged();
    void announced(const QString& text);
    /// The user has clicked a link of setLinkedSentence().
    void linkClicked(const QString& target);
    void samplesWanted(const gridlens::Timing& timing, const gridlens::Conditions& conditions,
                       const QString& name);

protected:
    /// `name` is the prefix of the widgets' object names. Without `body`, the page gets a ChartView.
    ChartPage(Session& session, const QString& name, QWidget* body = nullptr);

    Session& session() const { return session_; }
    /// The maker of file dialogs. It is set by setFiles(), so a constructor must not use it.
    FileCommands& files() const { return *files_; }
    QBoxLayout* controls() const { return controls_; }
    void addButton(QAction* action);
    void addPrimaryButton(QAction* action);
    /// Adds a combo box that picks one of several results. `spoken` is its name for screen readers.
    QComboBox* addPicker(const QString& spoken);
    static QString entryFor(const Conditions& conditions, const QString& input);
    QMenu* makeMenu();
    void setChart(std::shared_ptr<const Chart> chart);
    void setSentence(const QString& text, const QString& tone = {});

    /// Sets a sentence in rich text, whose maker must escape what users wrote.
    void setLinkedSentence(const QString& html);
    /// Adds a widget between the body and the sentence.
    void addBelowBody(QWidget* widget);
    /// Calls refresh() now, or when the page is next shown.
    void invalidate();
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    Session& session_;
    FileCommands* files_ = nullptr;
    QBoxLayout* controls_;
    ChartView* view_ = nullptr;
    QLabel* sentence_;
    QList<QComboBox*> pickers_;
    std::shared_ptr<const Chart> chart_;
    bool outdated_ = true;
};

} // namespace gridlens
