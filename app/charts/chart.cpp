#include "app/charts/chart.hpp"

namespace gridlens {

double Chart::preferredHeight(double width, const Look& look) const {
    return layOut({width, std::round(width * 0.42)}, look, {}).size.height();
}

} // namespace gridlens
