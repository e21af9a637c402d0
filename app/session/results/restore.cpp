#include "app/session/results/restore.hpp"

#include "app/common/image_name.hpp"
#include "app/common/qt_text.hpp"
#include "app/session/session.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/fusion/fusion.hpp"

namespace gridlens {
namespace {

/// A result's steps. Throws if the window cannot run them, since a result file may name anything.
std::vector<Step> checkedSteps(const Conditions& conditions) {
    // On another computer, "auto" may have stood for another variant.
    const std::vector<Step>& steps =
        conditions.origin.kind == Origin::Kind::Here ? conditions.asked : conditions.ran;
    if (steps.empty() || steps.size() > mostPipelineSteps) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("A pipeline has 1 to %1 steps, and this result has %2."),
                            mostPipelineSteps, steps.size()));
    }
    for (const Step& step : steps) {
        const Operation& operation = findOperation(step.operation);
        operation.task(step.values, conditions.image.shape);
        if (step.variant != autoVariant) {
            operation.variant(step.variant);
        }
    }
    return steps;
}

bool wouldFuse(const std::vector<Step>& steps, const Conditions& conditions) {
    try {
        return !findFusedSteps(steps, steps, conditions.image.shape, conditions.device).empty();
    } catch (const Error&) {
        return false; // a step's second image is not open
    }
}

/// The editor's pipeline with a result's steps in place of those of the same operations; nothing if they do
/// not match.
std::optional<Pipeline> inTheirPlaces(const PipelineEditor& editor, const std::vector<Step>& steps) {
    Pipeline pipeline = editor.pipeline();
    if (std::ranges::equal(enabledSteps(pipeline), steps, {}, &Step::operation, &Step::operation)) {
        std::vector<std::size_t> places{0}; // of the input and the enabled steps, as "@N" counts them
        for (std::size_t i = 0; i < pipeline.size(); ++i) {
            if (pipeline[i].enabled) {
                pipeline[i].step = withRenumberedResults(steps[places.size() - 1], [&](std::size_t made) {
                    return made < places.size() ? places[made] : made;
                });
                places.push_back(i + 1);
            }
        }
        return pipeline;
    }
    if (steps.size() == 1 && steps.front().operation == editor.step().operation) {
        pipeline[editor.selected()].step = steps.front();
        return pipeline;
    }
    return std::nullopt;
}

QString restore(Session& session, const Conditions& conditions, const std::optional<WorkGroup>& group,
                const QString& id) {
    if (!session.canMeasure()) {
        return Session::tr("Nothing can run without an image and a device.");
    }
    Settings settings = session.settings();
    std::vector<Step> steps;
    try {
        steps = checkedSteps(conditions);
    } catch (const Error& error) {
        return toQString(error.message());
    }
    steps.front().workGroup = group.value_or(steps.front().workGroup);
    const std::optional<Pipeline> placed = inTheirPlaces(session.editor(), steps);
    settings.options.roundTrips = steps.size() > 1 ? conditions.roundTrips : settings.options.roundTrips;
    settings.options.coldCache = conditions.coldCache;
    if (conditions.isFused) {
        settings.options.fuses = true;
    } else if (conditions.origin.kind == Origin::Kind::Here && !conditions.roundTrips &&
               wouldFuse(steps, conditions)) {
        settings.options.fuses = false;
    }
    const bool fromHere = conditions.origin.kind == Origin::Kind::Here;
    if (fromHere) {
        settings.device = conditions.device.index;
    }
    // The automatic transfer mode stays if it gives the result's mode on the result's device.
    if (resolveTransfer(settings.options.transfer, conditions.device) != conditions.transfer) {
        settings.options.transfer = conditions.transfer;
    }
    QStringList notes;
    if (!fromHere) {
        notes << Session::tr("The same settings, on this computer's device.");
    }
    if (!placed && session.editor().pipeline().size() > 1) {
        notes << Session::tr("That result's steps have replaced yours. Undo brings them back.");
    }
    if (conditions.image.name != session.inputName() && conditions.image.name != session.stepInputName()) {
        notes
            << Session::tr("That result is of another image, %1.").arg(shortImageName(conditions.image.name));
    }
    // The settings are set last, because that may change the history that holds `conditions`.
    const Pipeline pipeline = placed.value_or(pipelineOf(steps));
    session.setSettings(settings, pipeline, enabledSteps(pipeline).size() == steps.size() ? id : QString());
    return notes.join(' ');
}

} // namespace

QString restoreRun(Session& session, const QString& id) {
    const KeptRun* kept = session.history().find(id);
    if (kept == nullptr) {
        return {};
    }
    if (kept->run.onHost) {
        return Session::tr("Plain C++ has no settings to restore.");
    }
    if (kept->run.state == ResultState::Unavailable) {
        return toQString(kept->run.reason);
    }
    return restore(session, kept->run.conditions, std::nullopt, id);
}

bool isOfSettings(const Session& session, const Conditions& conditions) {
    const auto outcome = session.plan(session.step());
    const Plan* plan = outcome ? std::get_if<Plan>(&*outcome) : nullptr;
    return plan != nullptr && conditions.origin.kind == Origin::Kind::Here &&
           conditions.device.index == session.device()->index &&
           conditions.image.name == session.stepInputName() && conditions.ran.size() == 1 &&
           conditions.ran.front().operation == plan->operation &&
           conditions.ran.front().variant == plan->variant;
}

const SweepCell& cellOf(const Sweep& sweep, const WorkGroup& group) {
    const auto found = std::ranges::find(sweep.cells, group, &SweepCell::workGroup);
    return found != sweep.cells.end() ? *found : sweep.driver;
}

QString applySweepCell(Session& session, const Sweep& sweep, const WorkGroup& group) {
    const SweepCell& cell = cellOf(sweep, group);
    if (cell.state == ResultState::Unavailable) {
        return toQString(cell.reason);
    }
    // "auto" may pick another variant for another size, so the one that was swept is named.
    Conditions conditions = sweep.conditions;
    for (std::size_t i = 0; i < std::min(conditions.asked.size(), conditions.ran.size()); ++i) {
        conditions.asked[i].variant = conditions.ran[i].variant;
    }
    return restore(session, conditions, group, {});
}

} // namespace gridlens
