#pragma once

#include "app/charts/scale.hpp"
#include "gpu/core/results.hpp"

#include <QCoreApplication>
#include <QHash>

namespace gridlens {

/// Groups the runs that may be compared, compares each with its group's baseline, and puts that into words.
class RunVerdicts {
    Q_DECLARE_TR_FUNCTIONS(RunVerdicts)

public:
    struct Bar {
        RunResult run;
        QString id;
        QString name; ///< given by the user; empty for a label that names what differs
        bool pinned = false;
        int study = 0; ///< above 0, the same for runs that were measured against each other
    };

    /// Which runs share an axis, and so are compared.
    enum class Axes {
        EachOperation, ///< the runs of the same operations on one image, whatever their values
        EachImage,
        One,
    };

    struct Options {
        QString current;
        /// The id of the run to compare with. A group without it uses the current run, or its fastest.
        QString baseline;
        Spacing spacing = Spacing::Linear;
        bool roundTrip = false;
        Axes axes = Axes::EachOperation;
    };

    struct Row {
        Bar bar;
        QString label;
        QString tag;                ///< "recorded" or "imported"
        std::optional<Timing> time; ///< of the kernel or the round trip
        double floorNs = 0;         ///< the same for all rows of one device; 0 for none
        QString figure;             ///< "809 µs"
        QString remark;             ///< "4.52× as long"
        QString tooltip;
        QString objection; ///< why the run is not ranked: its picture is wrong, or may be

        QString fullName() const { return tag.isEmpty() ? label : label + " (" + tag + ")"; }
    };

    /// The runs of one axis.
    struct Group {
        QString heading; ///< what the runs have in common
        std::vector<Row> rows;

        /// The floor that all rows with a floor share; 0 if they differ or none has one.
        double commonFloorNs() const;
    };

    RunVerdicts(std::vector<Bar> bars, Options options);

    const Options& options() const { return options_; }
    const std::vector<Group>& groups() const { return groups_; }
    QString labelOf(const QString& id) const { return labels_.value(id); }
    QStringList findings() const;
    QString conditions() const;

private:
    /// Joins the groups of like runs as Options::axes asks, with their rows in `order`.
    void joinGroups(const QHash<QString, qsizetype>& order);
    /// The group of the current run, or else the last.
    const Group& mainGroup() const;
    void name(Group& group) const;
    void findFloors(Group& group) const;
    void compare(Group& group) const;
    QString tooltipOf(const Row& row, const QString& verdict) const;

    Options options_;
    std::vector<Group> groups_;
    QHash<QString, QString> labels_; ///< by the bars' ids
};

} // namespace gridlens
