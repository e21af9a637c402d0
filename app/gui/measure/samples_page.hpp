#pragma once

#include "app/gui/measure/run_page.hpp"

namespace gridlens {

/// Every time that went into one median.
class SamplesPage : public RunPage {
    Q_OBJECT

public:
    explicit SamplesPage(Session& session);

    ResultSet shown() const override;
    void keepState(ViewState& state) override;
    void pick(const QString& id) override;
    /// For what is not a run, such as a cell of a sweep.
    void present(const Timing& timing, const Conditions& conditions, const QString& name);

private:
    void refresh() override;

    std::optional<RunResult> other_;
};

} // namespace gridlens
