#include "tests/support/suite.hpp"

#include <iostream>
#include <map>

namespace gridlens {
namespace {

auto& suites() {
    static std::map<std::string, int (*)(int, char**)> all;
    return all;
}

} // namespace

bool addSuite(const std::string& name, int (*run)(int, char**)) {
    return suites().emplace(name, run).second;
}

} // namespace gridlens

// Weak, because the window's benchmark links this library and has a main function of its own.
[[gnu::weak]] int main(int argc, char** argv) {
    const auto suite = gridlens::suites().find(argc > 1 ? argv[1] : "");
    if (suite == gridlens::suites().end()) {
        std::cerr << "Name a suite, and then any arguments for Qt Test:\n";
        for (const auto& [name, run] : gridlens::suites()) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    argv[1] = argv[0];
    return suite->second(argc - 1, argv + 1);
}
