// Exports programs with the real gridlens-cli, builds them with CMake, and runs them.
#include "app/export/netpbm.hpp"
#include "app/io/images/image_file.hpp"
#include "app/io/save_bytes.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace gridlens;
using namespace gridlens::check;

namespace {

struct ExportCase {
    const char* name;
    const char* shape;
    const char* step;
    const char* sameAs = nullptr; ///< a built-in step that gives the same pixels
};

constexpr std::array exportCases{
    ExportCase{"two launches", "45x22:rgb8", "flip-hv:variant=two-pass"},
    ExportCase{"a table and local memory", "45x22:gray16", "convolve:variant=local,matrix=emboss"},
    ExportCase{"an image object of a stack", "21x13x3:rgba8", "linear:variant=image,wg=driver"},
    ExportCase{"in place", "45x22:rgb32f", "gain:variant=in-place,factor=0.3,offset=-0.1"},
    ExportCase{"nested structs and another size", "24x40:gray8", "scan-convert:variant=naive"},
    ExportCase{"a user's kernel on a stack", "21x13x2:rgba16", "kernel:file=add.cl,amount=300",
               "gain:factor=1,offset=300"},
    ExportCase{"a repeat", "45x22:gray8", "kernel:file=" EXAMPLES_PATH "/life.cl,generations=3"},
    ExportCase{"a user's image objects", "45x22:rgb8", "kernel:file=" EXAMPLES_PATH "/gaussian-image.cl"},
    ExportCase{"a second input", "45x22:gray32f",
               "kernel:file=" EXAMPLES_PATH "/matrix-product.cl,b=sample:noise:9x45:gray32f"},
    ExportCase{"zeroed buffers", "45x22:gray8", "kernel:file=" EXAMPLES_PATH "/histogram.cl"},
    ExportCase{"CUDA with its own rows", "45x22:rgb8", "kernel:file=" EXAMPLES_PATH "/flip.cu", "flip-h"},
};

constexpr const char* addingKernel = R"(// param amount 0 1000 1
kernel void filter(global const SAMPLE* src, global SAMPLE* dst, int width, int height, int pitch, float amount) {
    const int x = get_global_id(0), y = get_global_id(1);
    for (int c = 0; c < CHANNELS && x < width && y < height; ++c) {
        const int i = y * pitch + x * CHANNELS + c;
        dst[i] = fmin(src[i] + (c == 3 ? 0 : amount), SAMPLE_MAX);
    }
}
)";

struct Ended {
    int status = -1;
    QString text; ///< both streams
};

Ended runIn(const QString& folder, const QString& program, const QStringList& arguments = {}) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAll()};
}

QByteArray bytesOfFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private:
    Ended cli(const QStringList& arguments) const { return runIn(home_.path(), CLI_PATH, arguments); }
    QString folderOf(int index) const { return home_.filePath(QString("case%1").arg(index)); }
    Ended runProgram(int index, const QStringList& arguments = {}) const {
        return runIn(folderOf(index), home_.filePath(QString("build/case%1/program%1").arg(index)),
                     arguments);
    }

    QTemporaryDir home_;
    QList<QJsonObject> reports_;

private Q_SLOTS:
    void initTestCase() {
        saveBytes(home_.filePath("add.cl"), addingKernel);
        // One project around them all, so that CMake looks for the compiler and OpenCL once.
        QByteArray project = "cmake_minimum_required(VERSION 3.16)\nproject(all CXX)\n";
        for (const ExportCase& each : exportCases) {
            const QString folder = folderOf(static_cast<int>(reports_.size()));
            const Ended exported =
                cli({"export", QString("sample:noise:") + each.shape, folder, each.step, "--json"});
            QVERIFY2(exported.status == 0, qPrintable(exported.text));
            project += "add_subdirectory(case" + QByteArray::number(reports_.size()) + ")\n";
            reports_ << QJsonDocument::fromJson(exported.text.toUtf8()).object();
            // Users' kernels all give one name, and a project's targets must differ.
            saveBytes(folder + "/CMakeLists.txt",
                      bytesOfFile(folder + "/CMakeLists.txt")
                          .replace(reports_.back()["program"].toString().toUtf8(),
                                   "program" + QByteArray::number(reports_.size() - 1)));
        }
        saveBytes(home_.filePath("CMakeLists.txt"), project);
        const QString compiler = QString("-DCMAKE_CXX_COMPILER=") + COMPILER_PATH;
        for (const QStringList& arguments :
             {QStringList{"-S", ".", "-B", "build", "-G", CMAKE_GENERATOR_NAME, compiler,
                          "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Werror"},
              QStringList{"--build", "build", "--parallel", "2"}}) {
            const Ended cmake = runIn(home_.path(), CMAKE_PATH, arguments);
            QVERIFY2(cmake.status == 0, qPrintable(cmake.text));
        }
    }

    void makesThePixelsThatGridlensMakes_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const ExportCase& each : exportCases) {
            QTest::newRow(each.name) << index++;
        }
    }

    void makesThePixelsThatGridlensMakes() {
        QFETCH(int, index);
        const Ended run = runProgram(index);
        QVERIFY2(run.status == 0, qPrintable(run.text));
        QVERIFY2(run.text.contains(QRegularExpression(R"(Run 2: \w+ took \d+\.\d+ ms)")),
                 qPrintable(run.text));

        const ExportCase& each = exportCases.at(static_cast<std::size_t>(index));
        const Ended ours = cli({"run", QString("sample:noise:") + each.shape, "ours.npy",
                                each.sameAs != nullptr ? each.sameAs : each.step, "--repeat", "1"});
        QVERIFY2(ours.status == 0, qPrintable(ours.text));
        const HostImage expected = readImageFile(home_.filePath("ours.npy")).pixels;
        QVERIFY(!identical(expected, noise(each.shape)));
        const QString output = folderOf(index) + "/" + reports_.at(index)["output"].toString();
        if (expected.shape().format.hasAlpha()) { // Gridlens opens no PAM
            QCOMPARE(bytesOfFile(output), QByteArray::fromStdString(netpbmFile(expected)));
        } else {
            QVERIFY(identical(readImageFile(output).pixels, expected));
        }
    }

    void takesAnotherImageOfItsSizeAndRefusesOthers() {
        const HostImage other = referenceOf({noise("45x22:rgb8"), stepsFrom("flip-h")});
        writeImageFile(home_.filePath("other.ppm"), other);
        saveBytes(home_.filePath("other.ppm"),
                  bytesOfFile(home_.filePath("other.ppm")).insert(3, "# a remark\n"));
        QCOMPARE(runProgram(0, {"../other.ppm", "turned.ppm"}).status, 0);
        QVERIFY(identical(readImageFile(folderOf(0) + "/turned.ppm").pixels,
                          referenceOf({other, stepsFrom("flip-hv")})));

        for (const char* shape : {"22x45:rgb8", "4x4:rgb8", "90x50:rgb8"}) {
            writeImageFile(home_.filePath("wrong.ppm"), noise(shape));
            const Ended refused = runProgram(0, {"../wrong.ppm"});
            QCOMPARE(refused.status, 1);
            CHECK_CONTAINS(refused.text, "is not of the size and format");
        }
        CHECK_CONTAINS(runProgram(0, {"absent.ppm"}).text, "Cannot open absent.ppm");
    }

    void overwritesOnlyWhenTold() {
        QVERIFY(QDir(home_.path()).mkdir("mine"));
        saveBytes(home_.filePath("mine/main.cpp"), "my work");
        const QStringList command{"export", "sample:noise:8x8", "mine", "flip-h"};
        const Ended refused = cli(command);
        QCOMPARE(refused.status, 1);
        CHECK_CONTAINS(refused.text, "main.cpp” is there already");
        QCOMPARE(QDir(home_.filePath("mine")).entryList(QDir::Files), QStringList("main.cpp"));
        QCOMPARE(bytesOfFile(home_.filePath("mine/main.cpp")), "my work");
        QCOMPARE(cli(command + QStringList("--overwrite")).status, 0);
        QVERIFY(bytesOfFile(home_.filePath("mine/main.cpp")).contains("clEnqueueNDRangeKernel"));
    }

    void explainsWhatItCannotDo() {
        QCOMPARE(cli({"export", "sample:noise:8x8", "two", "flip-h", "flip-v"}).status, 2);
        QCOMPARE(cli({"export", "sample:noise:8x8", "two", "transpose:variant=local,wg=driver"}).status, 1);
        QVERIFY(!QFileInfo::exists(home_.filePath("two")));
        CHECK_CONTAINS(cli({"export", "sample:noise:8x8", "CMakeLists.txt", "flip-h"}).text,
                       "Cannot make the folder");
    }
};

GRIDLENS_SUITE(ExportTest, QCoreApplication)
#include "export_test.moc"
