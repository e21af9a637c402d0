#pragma once

#include <QApplication>
#include <QTest>

#include <filesystem>

// Several Qt Test suites share one program, whose first argument names the suite to run.
namespace gridlens {

/// Makes `run` the program's main function under `name`. The result only lets a static variable call this.
bool addSuite(const std::string& name, int (*run)(int argc, char** argv));

/// For a suite that needs no event loop.
struct NoApplication {
    NoApplication(int& /*argc*/, char** /*argv*/) {}
};

template <typename Suite, typename Application>
int runSuite(int argc, char** argv) {
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace gridlens

/// Adds a suite under the name of its file.
#define GRIDLENS_SUITE(Suite, Application)                                                                   \
    const bool isAdded##Suite =                                                                              \
        gridlens::addSuite(std::filesystem::path(__FILE__).stem(), gridlens::runSuite<Suite, Application>);
