#include "app/gui/measure/device_page.hpp"

#include "app/charts/words.hpp"
#include "app/common/qt_text.hpp"
#include "app/gui/measure/chart_actions.hpp"
#include "app/session/session.hpp"
#include "app/widgets/forms/fact_sheet.hpp"
#include "gpu/base/text.hpp"
#include "gpu/explain/device_words.hpp"

#include <QComboBox>

namespace gridlens {
namespace {

FactSheet::Section translatedSection(const DeviceSection& section) {
    FactSheet::Section result{toQString(section.title)};
    for (const DeviceFact& fact : section.facts) {
        result.facts.push_back({toQString(fact.name), toQString(fact.value), toQString(fact.meaning)});
    }
    return result;
}

QString deviceText(const Conditions& conditions) {
    return Words::joined({Words::deviceAmong(conditions.device, {}), Words::origin(conditions)});
}

QString describeProfile(const DeviceProfile& profile) {
    if (profile.copy.repeats == 0) {
        return DevicePage::tr("This is what the driver says of the device. Its speeds are not measured yet.");
    }
    const QString speed =
        toQString(formatBandwidth(2.0 * static_cast<double>(profile.bytes), profile.copy.median));
    const QStringList found(DevicePage::tr("The device copies within its memory at %1. No filter of an "
                                           "image larger than its caches can be faster.")
                                .arg(speed));
    return (found + Words::notes(profile.conditions)).join(' ');
}

} // namespace

DevicePage::DevicePage(Session& session, const ChartActions& actions)
    : DevicePage(session, actions, new FactSheet) {}

DevicePage::DevicePage(Session& session, const ChartActions& actions, FactSheet* sheet)
    : ChartPage(session, "device", sheet), sheet_(sheet) {
    sheet_->setAccessibleName(tr("Facts of the device"));
    addPrimaryButton(actions.deviceSpeeds);
    picker_ = addPicker(tr("Device to show"));
    connect(&session.history(), &History::profilesChanged, this, [this](int index) {
        latest_ = index >= 0 ? index : latest_;
        invalidate();
    });
    connect(&session, &Session::settingsChanged, this, &DevicePage::invalidate);
}

ResultSet DevicePage::shown() const {
    const int index = picker_->currentIndex();
    const bool measured = index >= 0 && listed_.at(index).copy.repeats > 0;
    return measured ? ResultSet{.profiles = {listed_.at(index)}} : ResultSet();
}

bool DevicePage::lacksSpeeds() const {
    return picker_->currentIndex() == 0 && session().device() != nullptr && shown().empty();
}

void DevicePage::refresh() {
    const DeviceInfo* chosen = session().device();
    const std::vector<DeviceProfile>& profiles = session().history().profiles();
    const int latest = std::exchange(latest_, -1);
    int toPick = -1;
    listed_.clear();
    if (chosen != nullptr) {
        listed_.push_back({{.device = *chosen}});
    }
    for (int i = 0; i < std::ssize(profiles); ++i) {
        const Conditions& conditions = profiles[i].conditions;
        const bool own = chosen != nullptr && conditions.origin.kind == Origin::Kind::Here &&
                         conditions.device.index == chosen->index;
        (own ? listed_.front() : listed_.emplace_back()) = profiles[i];
        if (i == latest) {
            toPick = own ? 0 : static_cast<int>(listed_.size()) - 1;
        }
    }
    QStringList entries;
    for (const DeviceProfile& profile : listed_) {
        entries << deviceText(profile.conditions);
    }
    fillPicker(picker_, entries, toPick);
    if (listed_.empty()) {
        sheet_->setSections({});
        setSentence(tr("There is no OpenCL device."));
        return;
    }
    const DeviceProfile& profile = listed_.at(picker_->currentIndex());
    std::vector<DeviceSection> sections = describeDevice(profile.conditions.device);
    sections.insert(sections.begin(), describeSpeeds(profile));
    std::vector<FactSheet::Section> translated(sections.size());
    std::ranges::transform(sections, translated.begin(), translatedSection);
    sheet_->setSections(translated);
    setSentence(describeProfile(profile));
}

} // namespace gridlens
