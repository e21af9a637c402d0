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
    /// The page offers the runs that `suits`.
    RunPage(Session& session, const QString& name, bool (*suits)(const RunResult&));

    void addRunPicker();
    /// Null if there is none.
    const KeptRun* picked() const;
    /// Brings the list up to date, and returns the picked run's name. With `instead`, no run is picked.
    QString refreshPicker(const QString& instead = {});

private:
    bool (*suits_)(const RunResult&);
    QComboBox* picker_ = nullptr;
    QStringList ids_;
    QString picked_;
};

} // namespace gridlens
