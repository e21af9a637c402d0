#include "gpu/runtime/driver_advice.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QProcess>
#include <QTemporaryDir>

using namespace gridlens;
using namespace gridlens::check;

namespace {

/// A made-up computer in a temporary folder.
struct Computer {
    QTemporaryDir root;
    std::vector<DeviceInfo> devices{{.type = DeviceType::Cpu}};
    bool entriesFromEnvironment = false;

    void put(const QString& path, const QByteArray& content = {}) const {
        QVERIFY(QDir().mkpath(QFileInfo(root.filePath(path)).path()));
        QFile file(root.filePath(path));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(content + '\n');
    }

    std::vector<DriverAdvice> advice() const {
        const std::filesystem::path base = root.path().toStdString();
        return adviseOnDrivers(devices,
                               {base / "vendors", entriesFromEnvironment, {base / "lib"}, base / "pci"});
    }

    QString text() const {
        QString all;
        for (const DriverAdvice& each : advice()) {
            all += toQString(each.problem) + " $ " + toQString(each.command) + "\n";
        }
        return all;
    }
};

} // namespace

class DriverAdviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysNothingWhenThereIsAGpu() {
        Computer computer;
        computer.devices.push_back(paperGpu());
        QCOMPARE(computer.text(), "");
    }

    void explainsAMissingLoaderEntry() {
        Computer computer;
        computer.devices.clear();
        CHECK_CONTAINS(computer.text(), "holds no loader entry");
        CHECK_CONTAINS(computer.text(), "$ sudo apt install pocl-opencl-icd");
        computer.entriesFromEnvironment = true;
        CHECK_CONTAINS(computer.text(), "$ unset OCL_ICD_VENDORS");
    }

    void explainsAMissingDriver() {
        const Computer computer;
        computer.put("pci/0000:01:00.0/class", "0x020000");
        computer.put("pci/0000:01:00.0/vendor", "0x8086");
        CHECK_CONTAINS(computer.text(), "shows no GPU"); // that is a network card
        computer.put("pci/0000:02:00.0/class", "0x030200");
        computer.put("pci/0000:02:00.0/vendor", "0x10de");
        CHECK_CONTAINS(computer.text(),
                       "GPU from NVIDIA, but not its OpenCL driver. $ sudo apt install nvidia-opencl-icd");
        computer.put("vendors/intel.icd", "/nowhere/libigdrcl.so");
        CHECK_CONTAINS(computer.text(), "which is not installed. $ sudo apt install intel-opencl-icd");
    }

    void itsCommandRegistersAnInstalledLibrary() {
        const Computer computer;
        computer.put("lib/libnvidia-opencl.so.1");
        CHECK_CONTAINS(computer.text(), "(libnvidia-opencl.so.1) is installed, but not registered");
        QCOMPARE(QProcess::execute("sh", {"-c", toQString(computer.advice().back().command)}), 0);
        QCOMPARE(computer.advice().size(), 1U);
        CHECK_CONTAINS(computer.text(), "NVIDIA driver is registered, but finds no GPU");
    }
};

GRIDLENS_SUITE(DriverAdviceTest, QCoreApplication)
#include "driver_advice_test.moc"
