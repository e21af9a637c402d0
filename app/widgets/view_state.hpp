#pragma once

#include <QAction>
#include <QComboBox>

#include <any>
#include <map>

namespace gridlens {

/// What the user has chosen in the window's widgets: the page, the zoom, the editor's text with its undo
/// steps. Present and a change of language make new widgets, and this value outlives the old ones.
///
/// A widget lists its state once, in a function `keepState`. The window calls that function on the old widget
/// to record the state, and on the new widget to restore it.
class ViewState {
public:
    enum class Direction { Record, Restore };

    void setDirection(Direction direction) { direction_ = direction; }
    bool isRestoring() const { return direction_ == Direction::Restore; }

    /// Records `value` under `name`, or calls `restore` with what is recorded there.
    template <typename Value, typename Restore>
    void keep(const QString& name, const Value& value, const Restore& restore) {
        if (!isRestoring()) {
            values_[name] = value;
        } else if (const auto found = values_.find(name); found != values_.end()) {
            restore(std::any_cast<const Value&>(found->second));
        }
    }
    template <typename Value>
    void keep(const QString& name, Value& member) {
        keep(name, member, [&](const Value& recorded) { member = recorded; });
    }
    void keepChecked(QAction* action) {
        keep(action->objectName(), action->isChecked(), [=](bool checked) { action->setChecked(checked); });
    }
    void keepIndex(QComboBox* box) {
        keep(box->objectName(), box->currentIndex(), [=](int index) { box->setCurrentIndex(index); });
    }
    void keepFocus(const QString& name, QWidget* widget) {
        keep(name + " has the focus", widget->window()->focusWidget() == widget, [=](bool hasFocus) {
            if (hasFocus) {
                widget->setFocus();
            }
        });
    }

private:
    Direction direction_ = Direction::Record;
    std::map<QString, std::any> values_;
};

} // namespace gridlens
