#include "app/cli/commands.hpp"
#include "app/cli/late_device.hpp"
#include "app/common/qt_text.hpp"
#include "app/export/program_folder.hpp"
#include "gpu/operations/step_text.hpp"

#include <QJsonArray>

#include <iostream>

namespace gridlens::cli {

int exportCommand(const Arguments& arguments) {
    if (arguments.operands.size() != 3 || arguments.operands[1].empty()) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("export needs an input, a folder and one step, as in: export in.png "
                                  "mirror flip-h:variant=naive")));
    }
    const std::string& folder = arguments.operands[1];
    const Step given = parseStep(arguments.operands[2]);
    const LoadedImage image = openImage(fromNativePath(arguments.operands[0]), heapAllocator(),
                                        ProgressLine("Opening").progress(), arguments.onLoss());
    std::ranges::for_each(image.notes, printNote);
    LateDevice device(arguments);
    const Step step =
        device.runner()
            .resolve({image.pixels, withOpenedImages({given}, {}, printNote, arguments.onLoss())}, {})
            .front();
    const HostProgram program = makeHostProgram(step, image.pixels, device.runner().device());
    writeProgram(program, fromNativePath(folder), arguments.overwrite);

    QStringList names;
    for (const auto& file : program.files) {
        names << toQString(file.first);
    }
    if (arguments.json) {
        printJson(QJsonDocument(QJsonObject{{"format", 1},
                                            {"folder", toQString(folder)},
                                            {"program", toQString(program.name)},
                                            {"output", toQString(program.output)},
                                            {"files", QJsonArray::fromStringList(names)}}));
    } else {
        std::cout << "Wrote " << names.join(", ").toStdString() << " into " << folder << ". There, run:\n\n"
                  << "  cmake -S . -B build && cmake --build build && build/" << program.name << '\n';
    }
    return 0;
}

} // namespace gridlens::cli
