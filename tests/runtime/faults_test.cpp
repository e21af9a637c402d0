#include "gpu/in_process/device_runner.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/verify/agreement.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/faulty_driver.hpp"
#include "tests/support/suite.hpp"

using namespace gridlens;
using namespace gridlens::check;

class FaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { faulty::reset(); }

    void aFailureGivesAMessageAndAWorkingNextRun_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<ErrorKind>("kind");
        QTest::addColumn<QString>("words");
        QTest::newRow("clCreateBuffer") << -4 << ErrorKind::Memory << "not enough memory";
        QTest::newRow("clBuildProgram")
            << -11 << ErrorKind::Build << "could not build the kernel gain_vector";
        QTest::newRow("clEnqueueWriteBuffer")
            << -4 << ErrorKind::Memory << "CL_MEM_OBJECT_ALLOCATION_FAILURE";
        QTest::newRow("clEnqueueNDRangeKernel") << -5 << ErrorKind::Device << "CL_OUT_OF_RESOURCES";
        QTest::newRow("clEnqueueReadBuffer") << -9999 << ErrorKind::Device << "status -9999";
    }

    void aFailureGivesAMessageAndAWorkingNextRun() {
        QFETCH(int, status);
        QFETCH(ErrorKind, kind);
        QFETCH(QString, words);
        DeviceRunner runner(testDevice(), {.cacheFolder = {}});
        runner.preview({noise("9x9:rgb8"), stepsFrom("copy")}, {});
        faulty::failOnce(QTest::currentDataTag(), status);
        const Request named{request_.input, stepsFrom("gain:variant=vector"),
                            request_.options}; // `auto` would take another
        CHECK_CONTAINS(errorOf(kind, [&] { runner.preview(named, {}); }), words);
        QVERIFY(identical(runner.preview(named, {}).output, referenceOf(named)));
    }

    void aLostDeviceIsOpenedAgain() {
        DeviceRunner runner(testDevice());
        runner.preview(request_, {});
        faulty::loseDevice();
        CHECK_CONTAINS(errorOf(ErrorKind::Device, [&] { runner.measure(request_, 3, {}); }),
                       "stopped answering");
        faulty::failOnce("clCreateContext", -2);
        CHECK_CONTAINS(errorOf(ErrorKind::Device, [&] { runner.preview(request_, {}); }),
                       "CL_DEVICE_NOT_AVAILABLE");
        const Report report = runner.preview(request_, {});
        QVERIFY(!report.inputReused && identical(report.output, referenceOf(request_)));
    }

    void aBuildErrorCarriesTheCompilersLog() {
        Engine engine(testDevice());
        Job job{request_.input, planSteps(request_.steps, request_.input.shape(), testDevice())};
        job.plans[0].launches[0].kernel.defines.emplace_back("Parameters=+");
        QString log;
        try {
            engine.run(job);
        } catch (const Error& error) {
            log = toQString(error.buildLog());
        }
        CHECK_CONTAINS(log, "expected ';' after struct");
    }

    void impossibleEventTimesFallBackToTheHostClock_data() {
        QTest::addColumn<QString>("how");
        QTest::addColumn<bool>("fromTheStart");
        for (const char* how : {"zero", "backwards", "ticks", "inflated", "missing"}) {
            QTest::newRow(how) << how << true;
        }
        for (const char* how : {"zero", "backwards", "missing"}) {
            QTest::addRow("%s later", how) << how << false;
        }
    }

    void impossibleEventTimesFallBackToTheHostClock() {
        QFETCH(QString, how);
        QFETCH(bool, fromTheStart);
        DeviceRunner runner(testDevice());
        if (!fromTheStart) {
            QCOMPARE(runner.measure(request_, 3, {}).clock, ClockSource::DeviceEvents);
        }
        faulty::distortEventTimes(how.toStdString());
        const Report report = runner.measure(request_, 3, {});
        QCOMPARE(report.clock, ClockSource::Host);
        QVERIFY(report.kernel.median > 0 && report.uploadNs > 0 && report.downloadNs > 0);
        CHECK_CONTAINS(toQString(report.notes().at(0)), "host clock");
        QVERIFY(identical(report.output, referenceOf(request_)));
    }

    void mapsThatCannotBeTimedLeaveTheKernelsTheirEvents() {
        faulty::distortEventTimes("maps");
        DeviceRunner runner(testDevice());
        Request request = request_;
        for (const TransferMode mode :
             {TransferMode::HostPointer, TransferMode::Mapped, TransferMode::Pageable}) {
            request.options.transfer = mode;
            const Report report = runner.measure(request, 3, {});
            QCOMPARE(report.clock, ClockSource::DeviceEvents);
            QCOMPARE(std::ranges::any_of(report.notes(),
                                         [](const Message& note) {
                                             return note.english().starts_with(
                                                 "Upload and download are timed by the host");
                                         }),
                     mode != TransferMode::Pageable);
            QVERIFY(identical(report.output, referenceOf(request)));
            // On one clock, the whole round trip is far less than a minute.
            QVERIFY(report.commands.back().end - report.commands.front().queued < 60'000'000'000U);
        }
    }

    void poisonExposesAKernelThatWritesNothing() {
        DeviceRunner runner(testDevice());
        Request request = request_;
        runner.preview(request, {});
        faulty::skipLaunches(true);
        const auto agrees = [&] {
            return checkAgainstReference(request.steps[0], request.input, runner.preview(request, {}).output)
                .agrees();
        };
        QVERIFY(agrees()); // the last result is still in the buffer
        request.options.poison = true;
        QVERIFY(!agrees());
    }

private:
    Request request_{noise("101x33:rgb8"), stepsFrom("gain"), {TransferMode::Pageable}};
};

GRIDLENS_SUITE(FaultsTest, NoApplication)
#include "faults_test.moc"
