#pragma once

#include <QDialog>

namespace gridlens {

class FarHosts;
struct Preferences;

/// Asks for another computer, and connects to it. `preferences` keeps what was typed, for the next time.
class HostDialog : public QDialog {
    Q_OBJECT

public:
    HostDialog(FarHosts& hosts, Preferences& preferences, QWidget* parent);
};

} // namespace gridlens
