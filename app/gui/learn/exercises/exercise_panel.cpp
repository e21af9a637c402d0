#include "app/gui/learn/exercises/exercise_panel.hpp"

#include "app/common/qt_text.hpp"
#include "app/learn/lesson_text.hpp"
#include "app/session/exercises/exercise_player.hpp"
#include "app/widgets/colours.hpp"
#include "app/widgets/controls.hpp"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPushButton>
#include <QScrollArea>

namespace gridlens {
namespace {

QLabel* exerciseLabel(const QString& name, Qt::TextFormat format = Qt::PlainText) {
    QLabel* label = makeLabel();
    label->setObjectName("exercise-" + name);
    label->setTextFormat(format);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored,
                         QSizePolicy::Preferred); // a long word must not widen the panel
    return label;
}

QPushButton* exerciseButton(const QString& name, const QString& text, const char* role = "") {
    auto* button = new QPushButton(text);
    button->setObjectName("exercise-" + name);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QString exerciseHtml(const QString& text) {
    return lessonHtml(text, QFontDatabase::systemFont(QFontDatabase::FixedFont).family());
}

} // namespace

ExercisePanel::ExercisePanel(ExercisePlayer& player, const Session& session)
    : player_(player), session_(session), title_(exerciseLabel("title")),
      statement_(exerciseLabel("statement", Qt::RichText)), verdict_(exerciseLabel("verdict")),
      reason_(exerciseLabel("reason")), goals_(exerciseLabel("goals", Qt::RichText)),
      hints_(exerciseLabel("hints", Qt::RichText)), language_(new ComboBox),
      wrongPixel_(exerciseButton("wrong-pixel", {}, "strong")),
      picture_(exerciseButton("picture", tr("Back to the picture"), "flat")),
      hint_(exerciseButton("hint", {}, "flat")), next_(exerciseButton("next", tr("Next →"))) {
    setObjectName("exercise");
    setFixedWidth(fontMetrics().horizontalAdvance('x') * 46);
    title_->setProperty("role", "strong");
    verdict_->setProperty("role", "strong");
    language_->setObjectName("exercise-language");
    language_->setAccessibleName(tr("Language of the kernel"));
    language_->addItems({"OpenCL C", "CUDA C"});
    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(language_);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    scroll->setWidget(makePage());
    QPushButton* leave = exerciseButton("leave", tr("Leave"));
    QPushButton* startOver = exerciseButton("start-over", tr("Start over"));
    startOver->setToolTip(tr("Puts the starter in place of your kernel. Edit → Undo brings yours back."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(leave);
    buttons->addWidget(startOver);
    buttons->addStretch();
    buttons->addWidget(next_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 10, 10);
    column->addLayout(heading);
    column->addWidget(scroll, 1);
    column->addLayout(buttons);

    connect(language_, &QComboBox::activated, &player,
            [&player](int index) { player.setInCuda(index == 1); });
    connect(wrongPixel_, &QPushButton::clicked, &player, &ExercisePlayer::showWrongPixel);
    connect(picture_, &QPushButton::clicked, &player, &ExercisePlayer::showPicture);
    connect(hint_, &QPushButton::clicked, this, [this, scroll] {
        player_.showHint();
        QTimer::singleShot(50, this,
                           [this, scroll] { scroll->ensureVisible(0, hints_->geometry().bottom()); });
    });
    connect(leave, &QPushButton::clicked, &player, &ExercisePlayer::leave);
    connect(startOver, &QPushButton::clicked, &player, &ExercisePlayer::startOver);
    connect(next_, &QPushButton::clicked, &player, [&player] { player.start(player.nextName()); });
    connect(&player, &ExercisePlayer::changed, this, &ExercisePanel::refresh);
    connect(&session, &Session::settingsChanged, this, &ExercisePanel::refresh);
    refresh();
}

QWidget* ExercisePanel::makePage() {
    auto* card = new QFrame;
    card->setProperty("role", "chart");
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(10, 8, 10, 8);
    inside->setSpacing(6);
    inside->addWidget(verdict_);
    inside->addWidget(reason_);
    inside->addWidget(wrongPixel_, 0, Qt::AlignLeft);
    inside->addWidget(picture_, 0, Qt::AlignLeft);
    inside->addWidget(goals_);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(10);
    column->addWidget(statement_);
    column->addWidget(card);
    column->addWidget(hints_);
    column->addWidget(hint_, 0, Qt::AlignLeft);
    column->addStretch(1);
    return page;
}

void ExercisePanel::refresh() {
    if (!player_.isActive()) {
        return;
    }
    const ExerciseWords words = player_.exercise().shownWords();
    title_->setText(words.title);
    statement_->setText(exerciseHtml(words.statement));
    language_->setVisible(!player_.exercise().cudaStarter.empty());
    language_->setCurrentIndex(player_.work().inCuda ? 1 : 0);
    const QStringList hints = words.hints.mid(0, player_.work().hintsShown);
    hints_->setText(exerciseHtml(hints.join("\n\n")));
    hints_->setVisible(!hints.isEmpty());
    hint_->setText(tr("Show hint %1 of %2").arg(hints.size() + 1).arg(words.hints.size()));
    hint_->setVisible(hints.size() < words.hints.size());
    next_->setVisible(!player_.nextName().isEmpty());
    picture_->setVisible(player_.showsWrongCase());
    showMark();
    showGoals();
}

void ExercisePanel::showMark() {
    const std::optional<Mark>& mark = player_.mark();
    wrongPixel_->setVisible(mark && mark->wrongCase);
    if (!mark) {
        setTone(verdict_, "quiet");
        verdict_->setText(player_.isMarking() ? tr("Marking…") : tr("Not marked yet"));
        reason_->setText(
            session_.kernels().awaitsConsent(session_.step())
                ? tr("Agreeing to run the kernel also runs the exercise's reference.")
                : tr("Each text that you run, with Ctrl+Enter, is marked on fresh random pictures."));
        return;
    }
    const bool isCorrect = mark->verdict == Verdict::Correct;
    QString verdict = toQString(verdictTitle(mark->verdict));
    if (isCorrect && mark->goalCount() > 0) {
        verdict = tr("Correct. Goals met: %1 of %2").arg(mark->goalsMet()).arg(mark->goalCount());
    }
    setTone(verdict_, isCorrect ? "good" : "bad");
    verdict_->setText(verdict);
    reason_->setText(toQString(mark->reason));
    wrongPixel_->setText(mark->wrongPlace
                             ? tr("Trace pixel (%1, %2)").arg(mark->wrongPlace->x).arg(mark->wrongPlace->y)
                             : tr("Show that case"));
}

void ExercisePanel::showGoals() {
    const DeviceType device = session_.device() != nullptr ? session_.device()->type : DeviceType::Gpu;
    const std::optional<Mark>& mark = player_.mark();
    const std::array signs{"✓", "✗", "○", "–"}; // in the order of GoalResult::State
    const std::array colours{goodColour(palette()), badColour(palette()), quietText(palette()),
                             quietText(palette())};
    QString rows;
    for (const GoalResult& result : mark ? mark->goals : openGoals(player_.exercise(), device)) {
        const auto state = static_cast<std::size_t>(result.state);
        const QString finding = QString(R"(<br><span style="color: %1">%2</span>)")
                                    .arg(colours.back().name(), toQString(result.finding).toHtmlEscaped());
        rows += QString(R"(<tr><td width="18" style="color: %1">%2</td><td>%3%4</td></tr>)")
                    .arg(colours.at(state).name(), signs.at(state),
                         toQString(goalText(result.goal, device)).toHtmlEscaped(),
                         result.finding.empty() ? QString() : finding);
    }
    goals_->setText(R"(<table cellspacing="0" cellpadding="1">)" + rows + "</table>");
    goals_->setVisible(!rows.isEmpty());
}

} // namespace gridlens
