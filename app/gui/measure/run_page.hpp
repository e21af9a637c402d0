#pragma once

#include "app/gui/window/chart_page.hpp"

namespace gridlens {

struct KeptRun;

/// A page about one run: the latest, until the user picks another.
class RunPage : public ChartPage {
    Q_OBJECT

public:
    ResultSet shown() const override;
    std::string command() const override;
    void keepState(ViewState& state) override;
    virtual void pick(const QString& id);

protected:
    /// The page lists the runs for which `suits` is true.
    RunPage(Session& session, const QString& name, bool (*suits)(const RunResult&));

    void addRunPicker();
    /// The run that the picker shows; null if there is none.
    const KeptRun* picked() const;
    /// Refills the picker, and returns the picked entry's name. A non-empty `instead` is added as an entry,
    /// and picked in place of any run.
    QString refreshPicker(const QString& instead = {});

private:
    bool (*suits_)(const RunResult&);
    QComboBox* picker_ = nullptr;
    QStringList ids_;
    QString picked_;
};

} // namespace gridlens
