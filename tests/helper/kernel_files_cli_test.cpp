// compare, trace, and what a kernel file may reach, through the command line.
#include "gpu/platform/confinement.hpp"
#include "tests/support/command_line.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <sys/syscall.h>

using namespace gridlens;
using namespace gridlens::check;

class KernelFilesCliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void compareSaysWhereImagesDiffer() {
        const CommandLine cli;
        cli.put("a.pgm", "P2 3 2 255 1 2 3 4 5 6\n");
        cli.put("b.pgm", "P2 3 2 255 1 2 3 4 9 7\n");
        QCOMPARE(cli("compare a.pgm a.pgm").status, 0);
        QVERIFY(at(cli("compare a.pgm a.pgm --json").json(), "first").isNull());
        const Finished differ = cli("compare a.pgm b.pgm --json");
        QCOMPARE(differ.status, 1);
        QCOMPARE((QJsonArray{at(differ.json(), "equal"), at(differ.json(), "wrong_samples"),
                             at(differ.json(), "largest_difference"), at(differ.json(), "first.x"),
                             at(differ.json(), "first.y")}),
                 (QJsonArray{false, 2, 4, 1, 1}));
        CHECK_CONTAINS(cli("compare a.pgm b.pgm --tolerance 1").out,
                       "in 1 samples. The first: channel 0 of pixel (1, 1) in slice 0 is 5, and should be 9");
        QCOMPARE(cli("compare a.pgm b.pgm --tolerance 4").status, 0);
        QCOMPARE(cli("compare a.pgm sample:card").status, 1);
        QCOMPARE(cli("compare a.pgm").status, 2);
    }

    void traceGivesLinesAndValues() {
        const CommandLine cli;
        const QStringList command{"trace",
                                  "sample:noise:64x64:gray32f",
                                  QString("kernel:file=%1/transpose-tile.cl").arg(EXAMPLES_PATH),
                                  "--item",
                                  "21,16",
                                  "--json"};
        const QJsonValue traced = cli(command).json();
        QCOMPARE((QJsonArray{at(traced, "lines.3.line"), at(traced, "lines.3.active"),
                             at(traced, "lines.3.read_sectors"), at(traced, "lines.7.write_sectors"),
                             at(traced, "lines.7.bank_ways"), at(traced, "cause.line")}),
                 (QJsonArray{14, 32, 4, 4, 8, 18}));
        QCOMPARE(at(traced, "values.2").toObject(), (QJsonObject{{"line", 11}, {"name", "i"}, {"value", 5}}));
        CHECK_CONTAINS(at(cli(command, {"PATH=/nowhere"}).json(), "error.message").toString(),
                       "sudo apt install oclgrind");
    }

    void aKernelWithoutAGuardIsSweptInTheSizesThatDivide() {
        const CommandLine cli;
        cli.put("k.cl",
                "//@ launch k(input, output)\nkernel void k(global const uchar* a, global uchar* b) {\n"
                "const int i = get_global_id(1) * get_global_size(0) + get_global_id(0); b[i] = a[i]; }\n");
        const Finished swept = cli("sweep sample:noise:4x2:gray8 kernel:file=k.cl --json");
        QCOMPARE(swept.status, 0);
        CHECK_CONTAINS(swept.out, "has no guard");
        QCOMPARE(cli("tune sample:noise:4x2:gray8 kernel:file=k.cl").status, 0);
    }

    void theProposalIsPrinted() {
        const CommandLine cli;
        cli.put(
            "k.cu",
            "__global__ void k(const uchar4* in, uchar4* out, int n) { out[blockIdx.x] = in[blockIdx.x]; }");
        const Finished refused = cli("run sample:card none kernel:file=k.cu --json");
        QCOMPARE(refused.status, 1);
        QCOMPARE(at(refused.json(), "error.proposal"),
                 "//@ expects rgba8\n//@ launch k(input, output, width * height) over width * height\n");
        CHECK_CONTAINS(refused.err, "//@ launch k(");
    }

    void anIncludeStaysInTheKernelsFolder() {
        const CommandLine cli;
        cli.put("secret.h", "#define VALUE 7\n");
        cli.put("own/below/near.h", "#define VALUE 7\n");
        QVERIFY(QFile::link(cli.filePath("secret.h"), cli.filePath("own/link.h")));
        const auto statusWith = [&](const QString& line) {
            cli.put("own/k.cl",
                    (line + "\n//@ launch k(output) over 1\nkernel void k(global uchar* o) { o[0] = VALUE; }")
                        .toUtf8());
            return cli("run sample:noise:1x1:gray8 none kernel:file=own/k.cl --repeat 1").status;
        };
        QCOMPARE(statusWith("#include \"below/near.h\""), 0);
        QCOMPARE(statusWith("#include \"../secret.h\""), 1);
        QCOMPARE(statusWith("#include \"link.h\""), 1);
        QCOMPARE(statusWith("#include \"" + cli.filePath("secret.h") + "\""), 1);
        QCOMPARE(statusWith("#define FAR \"" + cli.filePath("secret.h") + "\"\n#include FAR"),
                 canConfine() ? 1 : 0);
    }

    /// On a CPU a kernel is native code, and can call the system itself.
    void aKernelGetsNoFilesAndNoNetwork() {
        if (!canConfine() || !testDevice().isPocl() || QSysInfo::buildCpuArchitecture() != "x86_64") {
            QSKIP("This needs Landlock, and PoCL on x86-64.");
        }
        const CommandLine cli;
        cli.put("secret.txt", "secret");
        cli.put("k.cl", QString(R"(//@ output gray32f 6 1
//@ launch k(output) over 1
long call(long number, long a, long b, long c) {
    long result;
    __asm__ volatile("syscall" : "=a"(result) : "a"(number), "D"(a), "S"(b), "d"(c) : "rcx", "r11", "memory");
    return result < 0 ? result : 1;
}
constant char null[] = "/dev/null", secret[] = "%1/secret.txt", fresh[] = "%1/fresh.txt";
kernel void k(global float* o) {
    o[0] = call(%2, (long)null, 0, 0);
    o[1] = call(%2, (long)secret, 0, 0);
    o[2] = call(%2, (long)fresh, 65, 0600);
    o[3] = call(%3, (long)secret, 0, 0);
    o[4] = call(%4, 2, 1, 0);
    o[5] = call(%4, 1, 2, 0);
})")
                            .arg(cli.path())
                            .arg(SYS_open)
                            .arg(SYS_chmod)
                            .arg(SYS_socket)
                            .toUtf8());
        QCOMPARE(cli("run sample:noise:1x1:gray8 out.csv kernel:file=k.cl --repeat 1").status, 0);
        QCOMPARE(cli.bytesOf("out.csv").trimmed(), "1,-13,-13,-13,-13,-13");
        QVERIFY(!QFile::exists(cli.filePath("fresh.txt")));
    }
};

GRIDLENS_SUITE(KernelFilesCliTest, QCoreApplication)
#include "kernel_files_cli_test.moc"
