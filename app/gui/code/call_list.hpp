#pragma once

#include "gpu/core/report.hpp"

#include <QTreeWidget>

#include <span>

namespace gridlens {

/// Host calls in their order, under one line for each stage.
class CallList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Part, Name, Time, Arguments };

    CallList();

    void setCalls(const std::vector<HostCall>& calls);
    /// Shows every call, or only the stages.
    void setUnfolded(bool unfolded);
    /// The selected line whole, which its columns may cut short. Empty if there is none.
    QString selectedText() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fill();
    void addStage(std::span<const HostCall> calls, bool startsPart);
    /// Of one call, or of several of the same function.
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
