#include "app/cli/arguments.hpp"

#include "gpu/base/error.hpp"
#include "gpu/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <functional>

namespace gridlens::cli {
namespace {

int parseCount(const char* option, const std::string& text, std::int64_t most) {
    const std::int64_t count = parseInteger(text).value_or(0);
    if (count < 1 || count > most) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("%1 must be a whole number from 1 to %2, not '%3'."), option, most, text));
    }
    return static_cast<int>(count);
}

void takeCache(Arguments& to, const std::string& state) {
    if (state != "warm" && state != "cold") {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("--cache must be warm or cold, not '%1'."), state));
    }
    to.coldCache = state == "cold";
}

void takeTimeLimit(Arguments& to, const std::string& text) {
    to.timeLimit = parseNumber(text).value_or(0);
    if (!std::isfinite(to.timeLimit) || to.timeLimit <= 0) {
        throw Error(
            ErrorKind::Usage,
            Message(GRIDLENS_TEXT("--time-limit must be a number of seconds above 0, not '%1'."), text));
    }
}

void takeMetadata(Arguments& to, const std::string& name) {
    const auto* found = std::ranges::find(metadataNames, name);
    if (found == metadataNames.end()) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("--metadata must be keep, all or none, not '%1'."), name));
    }
    to.metadata = static_cast<Metadata>(found - metadataNames.begin());
}

void takeGroups(Arguments& to, const std::string& list) {
    std::ranges::transform(split(list, ','), std::back_inserter(to.addedGroups), WorkGroup::parse);
}

/// Either a flag or something that takes a value.
struct Option {
    std::string name;
    bool Arguments::* flag = nullptr;
    std::function<void(Arguments&, const std::string&)> take;
    std::vector<std::string> commands; ///< that it goes with; none for all
};

const std::vector<Option>& options() {
    static const std::vector<Option> all{
        {"--json", &Arguments::json},
        {"--verify", &Arguments::verify},
        {"--forget", &Arguments::forget, {}, {"tune"}},
        {"--recorded", &Arguments::recorded, {}, {"survey"}},
        {"--help", &Arguments::help},
        {"-h", &Arguments::help},
        {"--version", &Arguments::version},
        {"--device", nullptr, [](Arguments& to, const std::string& value) { to.device = value; }},
        {"--transfer", nullptr,
         [](Arguments& to, const std::string& value) { to.transfer = parseTransferMode(value); }},
        {"--repeat", nullptr,
         [](Arguments& to, const std::string& value) {
             to.repeats = parseCount("--repeat", value, 1'000'000);
         }},
        {"--cache", nullptr, takeCache, {"run", "sweep", "survey"}},
        {"--time-limit", nullptr, takeTimeLimit, {"run", "batch", "sweep", "survey", "tune", "check"}},
        {"--pipeline",
         nullptr,
         [](Arguments& to, const std::string& path) { to.pipeline = path; },
         {"run", "batch", "survey", "check"}},
        {"--save-pipeline",
         nullptr,
         [](Arguments& to, const std::string& path) { to.savePipeline = path; },
         {"run"}},
        {"--trust-kernels", &Arguments::trustKernels, {}, {"run", "batch", "survey", "check"}},
        {"--lossy", &Arguments::lossy, {}, {"run", "batch", "sweep", "survey", "tune", "export", "check"}},
        {"--metadata", nullptr, takeMetadata, {"run", "batch"}},
        {"--quality",
         nullptr,
         [](Arguments& to, const std::string& value) { to.quality = parseCount("--quality", value, 100); },
         {"run", "batch"}},
        {"--round-trips", &Arguments::roundTrips, {}, {"run"}},
        {"--format",
         nullptr,
         [](Arguments& to, const std::string& ending) { to.format = ending; },
         {"batch"}},
        {"--shard", nullptr, [](Arguments& to, const std::string& part) { to.shard = part; }, {"batch"}},
        {"--jobs",
         nullptr,
         [](Arguments& to, const std::string& value) { to.jobs = parseCount("--jobs", value, 256); },
         {"batch"}},
        {"--overwrite", &Arguments::overwrite, {}, {"batch", "export"}},
        {"--add", nullptr, takeGroups, {"sweep", "survey"}},
        {"--csv", nullptr, [](Arguments& to, const std::string& path) { to.csv = path; }, {"sweep", "show"}},
        {"--chart", nullptr, [](Arguments& to, const std::string& path) { to.chart = path; }, {"sweep"}},
        {"--trace", nullptr, [](Arguments& to, const std::string& path) { to.trace = path; }, {"show"}},
    };
    return all;
}

/// Nothing for a file's name that starts with a dash: it has an ending, or the file is there.
const Option* findOption(const std::string& word) {
    const std::string name = word.substr(0, word.find('='));
    const auto found = std::ranges::find(options(), name, &Option::name);
    if (found != options().end()) {
        return &*found;
    }
    std::error_code ignored;
    if (!word.starts_with('-') || name.find_first_of("./") != std::string::npos ||
        std::filesystem::exists(word, ignored)) {
        return nullptr;
    }
    std::vector<std::string> names(options().size());
    std::ranges::transform(options(), names.begin(), &Option::name);
    throw Error(ErrorKind::Usage,
                Message(GRIDLENS_TEXT("There is no option '%1'. %2"), name, suggestName(name, names)));
}

void refuseMisplaced(const Option* option, const std::string& command) {
    if (option != nullptr && !option->commands.empty() &&
        std::ranges::count(option->commands, command) == 0) {
        throw Error(ErrorKind::Usage,
                    Message(GRIDLENS_TEXT("%1 goes with %2."), option->name, join(option->commands, ", ")));
    }
}

} // namespace

Arguments Arguments::parse(const std::vector<std::string>& words) {
    Arguments arguments;
    std::vector<const Option*> given;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            arguments.operands.insert(arguments.operands.end(), word + 1, words.end());
            break;
        }
        const Option* option = given.emplace_back(findOption(*word));
        const std::size_t equals = word->find('=');
        if (option == nullptr) {
            arguments.operands.push_back(*word);
        } else if (option->flag != nullptr && equals != std::string::npos) {
            throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("%1 takes no value."), option->name));
        } else if (option->flag != nullptr) {
            arguments.*option->flag = true;
        } else if (equals != std::string::npos) {
            option->take(arguments, word->substr(equals + 1));
        } else if (++word != words.end()) {
            option->take(arguments, *word);
        } else {
            throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("%1 needs a value."), option->name));
        }
    }
    if (!arguments.operands.empty()) {
        arguments.command = arguments.operands.front();
        arguments.operands.erase(arguments.operands.begin());
        for (const Option* option : given) {
            refuseMisplaced(option, arguments.command);
        }
    }
    return arguments;
}

void Arguments::refuseOperands() const {
    if (!operands.empty()) {
        throw Error(ErrorKind::Usage, Message(GRIDLENS_TEXT("%1 takes no argument, but was given '%2'."),
                                              command, operands.front()));
    }
}

} // namespace gridlens::cli
