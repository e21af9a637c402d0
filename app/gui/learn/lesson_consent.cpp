#include "app/gui/learn/lesson_consent.hpp"

#include "app/common/qt_text.hpp"
#include "app/learn/lesson.hpp"
#include "app/session/user_kernels/user_kernels.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/editor/code_editor.hpp"
#include "gpu/platform/confinement.hpp"

#include <QBoxLayout>
#include <QPushButton>

namespace gridlens {
namespace {

/// The name and the text of each kernel and header that the lesson holds.
QList<std::pair<QString, QString>> codeOfLesson(const Lesson& lesson) {
    QList<std::pair<QString, QString>> files;
    for (const Step& kernel : lesson.kernels()) {
        files.emplace_back(toQString(UserKernels::nameOf(kernel)),
                           toQString(valueText(kernel.values.at(sourceKey))));
        for (const auto& [key, value] : kernel.values) {
            if (key.starts_with(headerKeyPrefix)) {
                const std::pair header(toQString(key.substr(std::string_view(headerKeyPrefix).size())),
                                       toQString(valueText(value)));
                if (!files.contains(header)) {
                    files << header;
                }
            }
        }
    }
    return files;
}

} // namespace

LessonConsent::LessonConsent(const Lesson& lesson, QWidget* window) : QDialog(window) {
    setObjectName("lesson-consent");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The lesson's kernels"));
    QLabel* words =
        makeLabel(tr("“%1” has kernels of its own. Read them first: you agree once, for the whole lesson.")
                      .arg(lesson.title) +
                  ' ' + toQString(confinementText()));
    words->setObjectName("lesson-consent-text");
    words->setWordWrap(true);

    auto* code = new CodeEditor;
    code->setObjectName("lesson-consent-code");
    code->setAccessibleName(tr("Kernel source"));
    code->setReadOnly(true);
    auto* picker = new ComboBox;
    picker->setObjectName("lesson-consent-picker");
    picker->setAccessibleName(tr("File to show"));
    connect(picker, &QComboBox::currentIndexChanged, code,
            [=] { code->present(picker->currentData().toString(), false); });
    const QList<std::pair<QString, QString>> files = codeOfLesson(lesson);
    for (const auto& [name, text] : files) {
        picker->addItem(tr("%1 of %2: %3").arg(picker->count() + 1).arg(files.size()).arg(name), text);
    }

    // Agreeing is an action, so that `--do` can name it.
    auto* agreeing = new QAction(this);
    agreeing->setObjectName("lesson-agree");
    connect(agreeing, &QAction::triggered, this, &QDialog::accept);
    auto* agree = asPrimary(new QPushButton(tr("&Agree and run")));
    agree->setObjectName("lesson-agree-button");
    agree->setAutoDefault(false); // a stray Enter must not agree
    connect(agree, &QPushButton::clicked, agreeing, &QAction::trigger);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("lesson-decline-button");
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(agree);

    auto* column = new QVBoxLayout(this);
    column->addWidget(words);
    column->addWidget(picker);
    column->addWidget(code, 1);
    column->addLayout(buttons);
    resize(QSize(860, 640).boundedTo(window->size()));
}

} // namespace gridlens
