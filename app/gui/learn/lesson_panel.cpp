#include "app/gui/learn/lesson_panel.hpp"

#include "app/gui/learn/lesson_commands.hpp"
#include "app/gui/learn/lesson_words.hpp"
#include "app/session/lesson_player.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/forms/choice_button.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace gridlens {
namespace {

int lessonPixels(const QWidget& widget, bool presenting) {
    const int usual = QFontInfo(QApplication::font()).pixelSize();
    const QSize screen = widget.screen()->size();
    return presenting ? std::max(usual, std::min(screen.height() / 31, screen.width() / 55)) : usual * 5 / 4;
}

QLabel* lessonLabel(const char* name, const char* role = "") {
    QLabel* label = makeLabel();
    label->setObjectName(name);
    label->setProperty("role", role);
    label->setWordWrap(true);
    return label;
}

void showUnlessEmpty(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

} // namespace

LessonPanel::LessonPanel(LessonPlayer& player, const LessonCommands& commands, bool presenting)
    : player_(player), title_(lessonLabel("lesson-title", "small-print")),
      place_(lessonLabel("lesson-place", "small-print")), text_(lessonLabel("lesson-text")),
      question_(lessonLabel("lesson-question", "strong")), outcome_(lessonLabel("lesson-outcome", "strong")),
      explanation_(lessonLabel("lesson-explanation")), scroll_(new QScrollArea) {
    setObjectName("lesson");
    setStyleSheet(typeSizes(*this, presenting));
    setFixedWidth(lessonPixels(*this, presenting) * 20);
    place_->setWordWrap(false);
    setTone(title_, "quiet");
    setTone(place_, "quiet");
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(place_, 0, Qt::AlignTop);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setWidgetResizable(true);
    scroll_->setWidget(makePage());
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeActionButton(commands.leave()));
    buttons->addStretch();
    buttons->addWidget(makeActionButton(commands.back()));
    buttons->addWidget(asPrimary(makeActionButton(commands.next())));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 10, 16, 10);
    column->setSpacing(8);
    column->addLayout(heading);
    column->addWidget(scroll_, 1);
    column->addLayout(buttons);
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::refresh);
    connect(&player, &LessonPlayer::moved, this, [this] { scroll_->verticalScrollBar()->setValue(0); });
    refresh();
}

QString LessonPanel::typeSizes(const QWidget& widget, bool presenting) {
    const int pixels = lessonPixels(widget, presenting);
    return QString("* { font-size: %1px; } QLabel[role=\"small-print\"], QToolButton { font-size: %2px; }")
        .arg(pixels)
        .arg(pixels * 4 / 5);
}

QWidget* LessonPanel::makePage() {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(text_);
    column->addWidget(question_);
    auto* list = new QVBoxLayout;
    list->setSpacing(5);
    for (std::size_t i = 0; i < mostLessonChoices; ++i) {
        auto* choice = choices_.emplace_back(new ChoiceButton(LessonWords::letter(i)));
        choice->setObjectName(QString("lesson-choice-%1").arg(i + 1));
        connect(choice, &QAbstractButton::clicked, this, [this, i] { player_.predict(i); });
        list->addWidget(choice);
    }
    column->addLayout(list);
    column->addWidget(outcome_);
    column->addWidget(explanation_);
    column->addStretch();
    return page;
}

void LessonPanel::refresh() {
    if (!player_.isActive()) {
        return;
    }
    using Stage = LessonPlayer::Stage;
    const Lesson& lesson = player_.lesson();
    const LessonStep& step = player_.step();
    const bool atTheEnd = player_.stage() == Stage::Summary;
    const bool revealed = player_.stage() == Stage::Revealed;
    title_->setText(LessonWords::title(lesson, player_.number()));
    place_->setText(atTheEnd ? tr("Summary")
                             : tr("%1 of %2").arg(player_.index() + 1).arg(lesson.steps.size()));
    showUnlessEmpty(text_, revealed ? QString() : lessonText(atTheEnd ? lesson.summary : step.text));
    showUnlessEmpty(question_, atTheEnd ? QString() : lessonText(step.question));
    showUnlessEmpty(outcome_, revealed || atTheEnd ? outcome() : QString());
    showUnlessEmpty(explanation_, revealed ? lessonText(step.explanation) : QString());
    refreshChoices();
}

void LessonPanel::refreshChoices() {
    const LessonStep& step = player_.step();
    const bool revealed = player_.stage() == LessonPlayer::Stage::Revealed;
    const Answer here = revealed ? answerOf(step, player_.runs()) : Answer();
    const Answer recorded =
        revealed && step.ask != LessonStep::Ask::RatioToRecording ? answerOf(step, step.recorded) : Answer();
    const std::array marks{QString(), tr("✓ here"), tr("✓ recorded"), tr("✓ both")};
    const std::size_t count = player_.stage() == LessonPlayer::Stage::Summary ? 0 : step.choiceCount();
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        choices_[i]->setVisible(i < count);
        if (i < count) {
            const std::size_t mark = (here.holds(i) ? 1 : 0) + (recorded.holds(i) ? 2 : 0);
            choices_[i]->present(LessonWords::choice(step, i), marks.at(mark), here.holds(i));
            choices_[i]->setChecked(player_.prediction() == i);
        }
    }
}

QString LessonPanel::outcome() const {
    if (player_.stage() == LessonPlayer::Stage::Summary) {
        const auto [held, made] = player_.score();
        return made > 0 ? tr("Predictions that held here: %1 of %2.").arg(held).arg(made) : QString();
    }
    const Answer answer = answerOf(player_.step(), player_.runs());
    const std::optional<std::size_t> choice = player_.prediction();
    if (!choice || !answer.isDecided()) {
        return {};
    }
    if (!answer.holds(*choice)) {
        return tr("This device says otherwise.");
    }
    return answer.right.size() > 1 ? tr("It may hold: too close to call.") : tr("The prediction holds here.");
}

} // namespace gridlens
