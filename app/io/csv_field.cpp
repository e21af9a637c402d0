#include "app/io/csv_field.hpp"

#include <QRegularExpression>

namespace gridlens {

/// An apostrophe goes before what would start a formula, also where a spreadsheet that expects semicolons or
/// tabs would start a new cell.
std::string csvField(const std::string& value) {
    static const QRegularExpression formulaStart(
        R"((^|[;\t\r\n])(?=[\s"]*[-=+@\x{FF0B}\x{FF0D}\x{FF1D}\x{FF20}]))");
    QString text = QString::fromStdString(value).replace(formulaStart, R"(\1')");
    if (value.find_first_of(",;\"\t\r\n") != std::string::npos) {
        text = '"' + text.replace('"', R"("")") + '"';
    }
    return text.toStdString();
}

} // namespace gridlens
