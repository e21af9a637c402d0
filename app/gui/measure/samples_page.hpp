#pragma once

#include "app/gui/measure/run_page.hpp"

namespace gridlens {

/// The Samples tab: the time samples behind one median.
class SamplesPage : public RunPage {
    Q_OBJECT

public:
    explicit SamplesPage(Session& session);

    ResultSet shown() const override;
    void keepState(ViewState& state) override;
    void pick(const QString& id) override;
    /// Shows a timing that is not a run of the history, such as a cell of a sweep.
    void present(const Timing& timing, const Conditions& conditions, const QString& name);

private:
    void refresh() override;

    std::optional<RunResult> other_;
};

} // namespace gridlens
