#include "app/common/command_line.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

#include <CLI/CLI.hpp>

namespace gridlens {

Option flagOption(std::string name, std::string help, bool& given) {
    return {std::move(name), "", std::move(help), [&given](const std::string&) { given = true; }};
}

std::vector<std::string> parseCommandLine(const std::vector<Option>& options,
                                          const std::vector<std::string>& words) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    std::vector<std::string> names;
    for (const Option& option : options) {
        names.push_back(option.name);
        const auto take = [&option](const CLI::results_t& values) {
            if (option.valueName.empty() && values.back() != "true") {
                throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("%1 takes no value."), option.name));
            }
            option.take(values.back());
            return true;
        };
        parser.add_option(option.name, take)->expected(option.valueName.empty() ? 0 : 1)->trigger_on_parse();
    }
    const auto optionsEnd = std::ranges::find(words, "--");
    std::vector<std::string> reversed(std::make_reverse_iterator(optionsEnd), words.rend());
    std::ranges::replace(reversed, std::string("-h"), std::string("--help"));
    try {
        parser.parse(std::move(reversed));
    } catch (const CLI::ParseError&) { // only the last word can lack its value
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("%1 needs a value."), split(optionsEnd[-1], '=').front()));
    }
    std::vector<std::string> operands = parser.remaining();
    for (const std::string& word : operands) {
        const std::string name = word.substr(0, word.find('='));
        if (std::error_code ignored; word.starts_with('-') && name.find_first_of("./") == std::string::npos &&
                                     !std::filesystem::exists(word, ignored)) {
            throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("There is no option '%1'. %2"), name,
                                                  suggestName(name, names)));
        }
    }
    operands.insert(operands.end(), optionsEnd + (optionsEnd == words.end() ? 0 : 1), words.end());
    return operands;
}

std::string optionsHelp(const std::vector<Option>& options) {
    constexpr std::size_t column = 20;
    const std::string newLine = '\n' + std::string(column, ' ');
    std::string help;
    for (const Option& option : options) {
        const std::string term = "  " + trimmed(option.name + ' ' + option.valueName);
        help.append(term).append(term.size() + 2 > column ? newLine : std::string(column - term.size(), ' '));
        help.append(join(split(option.help, '\n'), newLine)) += '\n';
    }
    return help;
}

} // namespace gridlens
