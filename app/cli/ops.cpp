#include "app/cli/commands.hpp"
#include "app/cli/output.hpp"
#include "app/common/qt_text.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"

#include <QJsonArray>

#include <iostream>

namespace gridlens::cli {
namespace {

QJsonArray stringArray(const std::vector<std::string>& strings) {
    QJsonArray array;
    for (const std::string& string : strings) {
        array.append(toQString(string));
    }
    return array;
}

QJsonObject parameterJson(const Parameter& parameter) {
    QJsonObject json{{"name", toQString(parameter.name)}};
    if (parameter.namesFile()) {
        json["default"] = QJsonValue();
    } else if (!parameter.isNumeric()) {
        json["default"] = toQString(valueText(parameter.defaultValue));
        json["choices"] = stringArray(parameter.choiceNames());
    } else {
        const double* number = std::get_if<double>(&parameter.defaultValue);
        json["default"] =
            number != nullptr ? QJsonValue(*number) : toQString(valueText(parameter.defaultValue));
        json["minimum"] = parameter.allowed.minimum;
        json["maximum"] = parameter.allowed.maximum;
    }
    return json;
}

/// The variants' names in their teaching order, and "auto" last.
std::vector<std::string> variantsOf(const Operation& operation) {
    std::vector<std::string> names = operation.variantNames();
    std::ranges::rotate(names, names.begin() + 1);
    return names;
}

void printAsJson() {
    QJsonArray list;
    for (const Operation& operation : catalog()) {
        QJsonArray parameters;
        for (const Parameter& parameter : operation.parameters) {
            parameters.append(parameterJson(parameter));
        }
        list.append(QJsonObject{{"name", toQString(operation.name)},
                                {"summary", toQString(operation.summary.english())},
                                {"parameters", parameters},
                                {"variants", stringArray(variantsOf(operation))}});
    }
    printJson(QJsonDocument(list));
}

void printAsTables() {
    std::vector<Row> operations{{"Operation", "Variants", "Result"}};
    std::vector<Row> parameters{{"Operation", "Key", "Default", "Value"}};
    for (const Operation& operation : catalog()) {
        operations.push_back(
            {operation.name, join(variantsOf(operation), ", "), operation.summary.english()});
        for (const Parameter& parameter : operation.parameters) {
            parameters.push_back({operation.name, parameter.name, valueText(parameter.defaultValue),
                                  parameter.allowedText().english()});
        }
    }
    parameters.push_back({"any", "variant", "auto", "one of the operation's variants"});
    parameters.push_back({"any", "wg", "auto", "a work-group size (256, 32x4, 8x8x4), driver or auto"});
    printTable(operations);
    std::cout << '\n';
    printTable(parameters);
}

} // namespace

int opsCommand(const Arguments& arguments) {
    arguments.refuseOperands();
    if (arguments.json) {
        printAsJson();
    } else {
        printAsTables();
    }
    return 0;
}

} // namespace gridlens::cli
