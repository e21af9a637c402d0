#include "app/gui/learn/lesson_panel.hpp"

#include "app/gui/learn/lesson_commands.hpp"
#include "app/gui/learn/lesson_words.hpp"
#include "app/learn/lesson_text.hpp"
#include "app/session/lesson_player.hpp"
#include "app/widgets/controls.hpp"
#include "app/widgets/forms/choice_button.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QFontDatabase>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace gridlens {
namespace {

int lessonPixels(const QWidget& window, bool presenting) {
    const int usual = QFontInfo(QApplication::font()).pixelSize();
    return presenting ? std::max(usual, std::min(window.height() / 31, window.width() / 55)) : usual * 5 / 4;
}

QLabel* lessonLabel(const char* name, const char* role = "") {
    QLabel* label = makeLabel();
    label->setObjectName(name);
    label->setProperty("role", role);
    label->setWordWrap(true);
    return label;
}

QString richLessonText(const QString& text) {
    return lessonHtml(text, QFontDatabase::systemFont(QFontDatabase::FixedFont).family());
}

void showUnlessEmpty(QLabel* label, const QString& text) {
    const bool isRich = hasLessonMarkup(text);
    label->clear(); // or the old text would be read in the new format
    label->setTextFormat(isRich ? Qt::RichText : Qt::PlainText);
    label->setText(isRich ? richLessonText(text) : plainWords(text));
    label->setHidden(text.isEmpty());
}

} // namespace

LessonPanel::LessonPanel(LessonPlayer& player, const LessonCommands& commands, bool presenting)
    : player_(player), presenting_(presenting), title_(lessonLabel("lesson-title", "small-print")),
      place_(lessonLabel("lesson-place", "small-print")), text_(lessonLabel("lesson-text")),
      question_(lessonLabel("lesson-question", "strong")), outcome_(lessonLabel("lesson-outcome", "strong")),
      explanation_(lessonLabel("lesson-explanation")),
      exercise_(asPrimary(makeActionButton(commands.exercise()))), scroll_(new QScrollArea) {
    setObjectName("lesson");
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

QString LessonPanel::typeSizes(const QWidget& window, bool presenting) {
    const int pixels = lessonPixels(window, presenting);
    return QString("* { font-size: %1px; } QLabel[role=\"small-print\"], QToolButton { font-size: %2px; }")
        .arg(pixels)
        .arg(pixels * 4 / 5);
}

void LessonPanel::sizeTypeFor(const QWidget& window) {
    const int pixels = lessonPixels(window, presenting_);
    if (std::exchange(pixels_, pixels) != pixels) {
        setStyleSheet(typeSizes(window, presenting_));
        setFixedWidth(pixels * 20);
        fitTexts();
    }
}

void LessonPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitTexts();
}

void LessonPanel::fitTexts() {
    if (!player_.isActive() || pixels_ == 0) {
        return;
    }
    layout()->activate();
    QWidget* page = scroll_->widget();
    for (int pixels = pixels_; pixels >= pixels_ * 3 / 4; --pixels) {
        page->setStyleSheet(QString("* { font-size: %1px; }").arg(pixels));
        if (page->layout()->totalHeightForWidth(scroll_->width()) <= scroll_->height()) {
            break;
        }
    }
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
    column->addWidget(exercise_, 0, Qt::AlignLeft);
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
    const bool revealed = player_.stage() == Stage::Revealed && step.hasQuestion();
    title_->setText(LessonWords::title(lesson, player_.number()));
    place_->setText(atTheEnd ? tr("Summary")
                             : tr("%1 of %2").arg(player_.index() + 1).arg(lesson.steps.size()));
    // The table of times says what was measured, but a multiple choice needs its text beside the answer.
    showUnlessEmpty(text_, revealed && step.isMeasured() ? QString()
                                                         : lessonText(atTheEnd ? lesson.summary : step.text));
    showUnlessEmpty(question_, atTheEnd ? QString() : lessonText(step.question));
    showUnlessEmpty(outcome_, revealed || atTheEnd ? outcome() : QString());
    showUnlessEmpty(explanation_, revealed ? lessonText(step.explanation) : QString());
    exercise_->setVisible(player_.offersExercise());
    refreshChoices();
    fitTexts();
}

void LessonPanel::refreshChoices() {
    const LessonStep& step = player_.step();
    const bool revealed = player_.stage() == LessonPlayer::Stage::Revealed;
    const Judgement judgement = revealed ? judgementOf(step, player_.runs()) : Judgement();
    const std::array marks{QString(), step.isMeasured() ? tr("✓ here") : QString("✓"), tr("✓ recorded"),
                           tr("✓ both")};
    const std::size_t count = player_.stage() == LessonPlayer::Stage::Summary ? 0 : step.choiceCount();
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        choices_[i]->setVisible(i < count);
        if (i < count) {
            const std::size_t mark =
                (judgement.here.holds(i) ? 1 : 0) + (judgement.recorded.holds(i) ? 2 : 0);
            const QString words = LessonWords::choice(step, i);
            choices_[i]->present(plainWords(words), marks.at(mark), judgement.isRight(i));
            if (hasLessonMarkup(words)) {
                choices_[i]->setRichWords(richLessonText(words));
            }
            choices_[i]->setChecked(player_.prediction() == i);
        }
    }
}

QString LessonPanel::outcome() const {
    if (player_.stage() == LessonPlayer::Stage::Summary) {
        const auto [held, made] = player_.score();
        return made > 0 ? tr("Right predictions: %1 of %2.").arg(held).arg(made) : QString();
    }
    return LessonWords::outcome(player_.step(), judgementOf(player_.step(), player_.runs()),
                                player_.prediction());
}

} // namespace gridlens
