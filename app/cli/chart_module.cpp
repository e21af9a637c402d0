#include "app/cli/chart_module.hpp"

#include "gpu/core/error.hpp"
#include "gpu/platform/folders.hpp"

#include <dlfcn.h>

namespace gridlens::cli {

const ChartModule& loadChartModule() {
    const auto path = ownFolder() / "gridlens-charts.so";
    void* library = dlopen(path.c_str(), RTLD_NOW);
    const void* found = library != nullptr ? dlsym(library, "gridlensChartModule") : nullptr;
    if (found == nullptr) {
        throw Error(ErrorKind::File, Message(GRIDLENS_TEXT("Charts cannot be drawn here: %1"), dlerror()));
    }
    return *static_cast<const ChartModule*>(found);
}

} // namespace gridlens::cli
