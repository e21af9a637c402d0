#include "app/gui/filter/rectangle_dragging.hpp"

#include "app/session/session.hpp"
#include "app/widgets/image/image_view.hpp"
#include "gpu/operations/catalog.hpp"

namespace gridlens {

void connectRectangleDragging(Session& session, ImageView& view) {
    QObject::connect(&session, &Session::runChanged, &view, [&session, &view] {
        const PipelineEditor& editor = session.editor();
        const bool takesOne = findOperation(session.step().operation).valuesForRectangle &&
                              editor.pipeline()[editor.selected()].enabled;
        const bool showsOwnResult =
            session.run().preview &&
            session.stepsShown() == enabledSteps(editor.pipeline(), editor.selected() + 1).size();
        view.setSelectable(takesOne && session.stepInputIsInPlace(), takesOne && showsOwnResult);
    });
    QObject::connect(
        &view, &ImageView::rectangleChosen, &view, [&session](ImageView::Side side, QRect pixels) {
            Step step = session.step();
            const Operation& operation = findOperation(step.operation);
            const std::optional<ImageShape> input = session.stepInput();
            if (!operation.valuesForRectangle || !input) {
                return;
            }
            if (side == ImageView::Result) {
                const Region present = operation.sourceRegion(operation.task(step, *input), {});
                pixels.translate(present.x, present.y);
            }
            step.values =
                operation.valuesForRectangle({pixels.x(), pixels.y(), 0, pixels.width(), pixels.height()});
            session.setStep(step);
        });
}

} // namespace gridlens
