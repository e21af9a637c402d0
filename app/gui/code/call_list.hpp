#pragma once

#include "gpu/core/report.hpp"

#include <QTreeWidget>

#include <span>

namespace gridlens {

/// The host's OpenCL calls in order, grouped under one line for each CallStage.
class CallList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Part, Name, Time, Arguments };

    CallList();

    void setCalls(const std::vector<HostCall>& calls);
    /// Shows every call, or only the stages.
    void setUnfolded(bool unfolded);
    /// The selected line's full text, which the columns may cut short. Empty without a selection.
    QString selectedText() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fill();
    void addStage(std::span<const HostCall> calls, bool startsPart);
    /// Adds one line for a call, or for several calls of the same function.
    void addCalls(QTreeWidgetItem* parent, std::span<const HostCall> calls);
    void fillLine(QTreeWidgetItem* line, double nanoseconds, const QString& whole) const;
    void fitColumns();

    std::vector<HostCall> calls_;
    double totalNs_ = 0;
    bool unfolded_ = false;
};

/// The time that the host spent inside these calls.
double nanosecondsIn(std::span<const HostCall> calls);

} // namespace gridlens
