#include "app/gui/filter/operation_picker.hpp"

#include "app/common/qt_text.hpp"
#include "app/gui/filter/thumbnails.hpp"
#include "app/session/session.hpp"
#include "app/widgets/colours.hpp"
#include "app/widgets/icons.hpp"
#include "gpu/operations/catalog.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gridlens {
namespace {

constexpr QSize thumbnailSize(78, 52);
constexpr int operationRole = Qt::UserRole; ///< empty for a group's heading
constexpr int summaryRole = Qt::AccessibleDescriptionRole;
constexpr int keywordsRole = Qt::UserRole + 1;
constexpr int thumbnailRole = Qt::UserRole + 2;

class OperationPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int line = option.fontMetrics.height();
        return {1, index.data(operationRole).isNull() ? line + 12
                                                      : std::max(thumbnailSize.height(), 3 * line) + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette palette = QApplication::palette();
        const QRect area = option.rect.adjusted(6, 4, -6, -4);
        QFont strong = option.font;
        strong.setWeight(QFont::DemiBold);
        painter->save();
        painter->setFont(strong);
        if (index.data(operationRole).isNull()) {
            painter->setPen(quietText(palette));
            painter->drawText(area, Qt::AlignBottom, index.data().toString());
            painter->restore();
            return;
        }
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->fillRect(option.rect,
                              blend(palette.color(QPalette::Base), palette.color(QPalette::Highlight), 0.12));
        }
        const QRect frame(area.topLeft(), thumbnailSize);
        painter->fillRect(frame, palette.window());
        if (const auto thumbnail = index.data(thumbnailRole).value<QImage>(); !thumbnail.isNull()) {
            QRect fitted({}, thumbnail.size().scaled(thumbnailSize, Qt::KeepAspectRatio));
            fitted.moveCenter(frame.center());
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            painter->drawImage(fitted, thumbnail);
        } else {
            index.data(Qt::DecorationRole).value<QIcon>().paint(painter, frame.adjusted(27, 14, -27, -14));
        }
        const QRect words = area.adjusted(thumbnailSize.width() + 10, 0, 0, 0);
        painter->setPen(palette.color(QPalette::Text));
        painter->drawText(words, Qt::AlignTop, index.data().toString());
        painter->setFont(option.font);
        painter->setPen(quietText(palette));
        painter->drawText(words.adjusted(0, option.fontMetrics.height() + 1, 0, 3), Qt::TextWordWrap,
                          index.data(summaryRole).toString());
        painter->restore();
    }
};

} // namespace

OperationPicker::OperationPicker(Session& session, QWidget* parent)
    : QFrame(parent, Qt::Popup), session_(session), search_(new QLineEdit), list_(new QListWidget),
      replace_(new QCheckBox) {
    setObjectName("operation-picker");
    setAttribute(Qt::WA_DeleteOnClose);
    search_->setObjectName("operation-search");
    search_->setAccessibleName(tr("Search the operations"));
    search_->setPlaceholderText(tr("Search: blur, mirror, gray…"));
    list_->setObjectName("operation-list");
    list_->setAccessibleName(tr("Operations"));
    list_->setItemDelegate(new OperationPainter(list_));
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    const PipelineEditor& editor = session.editor();
    replace_->setObjectName("replace-step");
    replace_->setText(tr("In place of “%1”").arg(toQString(findOperation(editor.step().operation).title)));
    // A lone step that the window started with is nobody's choice, and a copy changes nothing.
    const bool isUntouched =
        editor.undoName().isEmpty() && editor.path().isEmpty() && !holdsUserKernel({editor.step()});
    replace_->setChecked(editor.pipeline().size() == 1 && (isUntouched || editor.step() == Step{"copy"}));
    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addWidget(replace_);
    column->addWidget(list_);

    listOperations();
    makeThumbnails();
    narrow({});
    connect(search_, &QLineEdit::textChanged, this, &OperationPicker::narrow);
    connect(list_, &QListWidget::itemClicked, this, &OperationPicker::take);
}

void OperationPicker::showAt(QPoint corner) {
    const QRect room = parentWidget()->geometry().adjusted(8, 8, -8, -8);
    corner = {std::max(corner.x(), room.left()), std::max(corner.y(), room.top())};
    setGeometry(
        {corner, QSize(64 * fontMetrics().averageCharWidth(), std::min(room.bottom() - corner.y(), 760))});
    show();
    search_->setFocus();
}

void OperationPicker::listOperations() {
    const QStringList groups{tr("Blur, sharpen and shapes"), tr("Brightness, colour and gray"),
                             tr("Size, mirror and turn"), tr("Stacks and channels"), tr("Your own code")};
    for (int group = 0; group < groups.size(); ++group) {
        (new QListWidgetItem(groups[group], list_))->setFlags(Qt::NoItemFlags);
        for (const Operation& operation : catalog()) {
            if (static_cast<int>(operation.group) == group) {
                auto* entry = new QListWidgetItem(lineIcon(operation.takesSource() ? "code" : "result"),
                                                  toQString(operation.title), list_);
                entry->setData(operationRole, toQString(operation.name));
                entry->setData(summaryRole, toQString(operation.summary));
                entry->setData(keywordsRole, QStringList{toQString(operation.name), entry->text(),
                                                         toQString(operation.summary), groups[group]}
                                                 .join(' '));
            }
        }
    }
}

void OperationPicker::makeThumbnails() {
    const auto paintAll = [this] {
        // A step that takes the selected one's place gets that step's input, which is only at hand for the
        // first.
        const bool onInput =
            !session_.result() || (replace_->isChecked() && session_.editor().selected() == 0);
        const SharedPicture picture = onInput ? session_.document().picture : session_.result();
        painter_.cancel();
        painter_.post(
            [this, picture, size = thumbnailSize * devicePixelRatioF()](const std::stop_token& stop) {
                const SharedPicture small = picture ? shrunkPicture(*picture, size) : nullptr;
                for (const Operation& operation : catalog()) {
                    if (!small || stop.stop_requested()) {
                        return;
                    }
                    const auto show = [this, name = toQString(operation.name),
                                       image = thumbnailOf(operation, small)] {
                        const QModelIndex entry =
                            list_->model()
                                ->match(list_->model()->index(0, 0), operationRole, name, 1, Qt::MatchExactly)
                                .front();
                        list_->model()->setData(entry, image, thumbnailRole);
                    };
                    QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
                }
            });
    };
    connect(replace_, &QCheckBox::toggled, this, paintAll);
    paintAll();
}

void OperationPicker::narrow(const QString& words) {
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    QListWidgetItem* heading = nullptr;
    QListWidgetItem* best = nullptr;
    int bestScore = -1;
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* entry = list_->item(row);
        const auto holdsAll = [&](int role) {
            return std::ranges::all_of(wanted, [&](const QString& word) {
                return entry->data(role).toString().contains(word, Qt::CaseInsensitive);
            });
        };
        const bool isHeading = entry->data(operationRole).isNull();
        heading = isHeading ? entry : heading;
        entry->setHidden(isHeading || !holdsAll(keywordsRole));
        if (!entry->isHidden() && heading != nullptr) {
            heading->setHidden(false);
            const int score = holdsAll(Qt::DisplayRole) ? 2 : static_cast<int>(holdsAll(summaryRole));
            best = score > bestScore ? entry : best;
            bestScore = std::max(score, bestScore);
        }
    }
    list_->setCurrentItem(best);
}

void OperationPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        take(list_->currentItem());
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int direction = event->key() == Qt::Key_Up ? -1 : 1;
        for (int row = list_->currentRow() + direction; row >= 0 && row < list_->count(); row += direction) {
            if (!list_->item(row)->isHidden() && !list_->item(row)->data(operationRole).isNull()) {
                list_->setCurrentRow(row);
                break;
            }
        }
    } else {
        QFrame::keyPressEvent(event);
    }
}

void OperationPicker::take(const QListWidgetItem* entry) {
    if (entry == nullptr || entry->data(operationRole).isNull()) {
        return;
    }
    const std::string name = entry->data(operationRole).toString().toStdString();
    close();
    if (replace_->isChecked()) {
        session_.setOperation(name);
    } else {
        session_.editor().add(KernelLibrary::newStep(name));
    }
}

} // namespace gridlens
