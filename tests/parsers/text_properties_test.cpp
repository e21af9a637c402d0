// What is written reads back the same; and damaged text is either read as something valid, or refused.
#include "app/cli/arguments.hpp"
#include "app/session/preferences.hpp"
#include "gpu/base/text.hpp"
#include "gpu/operations/catalog.hpp"
#include "gpu/operations/step_text.hpp"
#include "gpu/samples/samples.hpp"
#include "gpu/verify/noise_images.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_checks.hpp"
#include "tests/support/suite.hpp"

#include <QSettings>
#include <QTemporaryDir>

#include <bit>
#include <cmath>

using namespace gridlens;
using namespace gridlens::check;

namespace {

constexpr int rounds = 3000;

QByteArray escapedForLog(const std::string& text) {
    return QByteArray::fromStdString(text).toPercentEncoding(" :,=\"+");
}

/// Gives mutations of valid texts to `readsAsValid`, which may only refuse them with a usage error.
void checkMutations(Dice& dice, const std::function<std::string()>& validText,
                    const std::function<bool(const std::string&)>& readsAsValid) {
    int refused = 0;
    for (int round = 0; round < rounds; ++round) {
        const std::string text = dice.mutated(validText());
        try {
            QVERIFY2(readsAsValid(text), escapedForLog(text));
        } catch (...) {
            const Error error = currentError();
            QVERIFY2(error.kind() == ErrorKind::Usage, escapedForLog(text + " gave " + error.what()));
            ++refused;
        }
    }
    QVERIFY(refused > 0 && refused < rounds);
}

WorkGroup anyWorkGroup(Dice& dice) {
    const auto side = [&] { return static_cast<std::size_t>(dice.oneIn(3) ? 1 : dice.between(1, 2000)); };
    return dice.pick<WorkGroup>(
        {{}, WorkGroup::driver(), {WorkGroup::Mode::Fixed, {side(), side(), side()}}});
}

Value anyValue(Dice& dice, const Parameter& parameter) {
    if (parameter.kind == Parameter::Kind::Choice) {
        return dice.pick(parameter.choices).name;
    }
    if (parameter.kind == Parameter::Kind::Text) {
        return dice.oneIn(2) ? dice.pick(parameter.choices).name
                             : dice.pick({"1 2 1; 2 4.5 2; 1 2 1", "-1,0,1", "2e3"});
    }
    if (parameter.kind == Parameter::Kind::Image) {
        return dice.pick({"a.png", "C:/my photos/a=1, b.tif", "sample:noise:64x48"});
    }
    const auto [low, high] = parameter.allowed;
    const double inside = std::lerp(low, high, std::ldexp(static_cast<double>(dice.bits()), -64));
    const double tiny = std::clamp(std::ldexp(inside, -dice.between(0, 200)), low, high);
    const double number = dice.pick({low, high, inside, tiny});
    return parameter.kind == Parameter::Kind::Integer ? std::round(number) : number;
}

Step anyStep(Dice& dice) {
    const Operation& operation = dice.pick(builtInOperations());
    Step step{operation.name, {}, dice.pick(operation.variantNames()), anyWorkGroup(dice)};
    for (const Parameter& parameter : operation.parameters) {
        if (dice.oneIn(2)) {
            step.values[parameter.name] = anyValue(dice, parameter);
        }
    }
    return step;
}

/// Whether it reads back from its text, and is planned or else ruled out by the device or by its result's
/// size.
bool isValid(const Step& step) {
    try {
        planStep(withNoiseImages({step}, {64, 48}).front(), {64, 48}, paperGpu());
    } catch (const Error& error) {
        if (error.kind() != ErrorKind::Unavailable && error.kind() != ErrorKind::Memory) {
            return false;
        }
    }
    return parseStep(stepText(step)) == step;
}

ImageShape anyShape(Dice& dice) {
    return {dice.between(1, 9), dice.between(1, 9), dice.between(1, 2), dice.pick(allPixelFormats)};
}

std::string sampleName(Dice& dice, const ImageShape& shape) {
    const QString size = QString("%1x%2x%3").arg(shape.width).arg(shape.height).arg(shape.depth);
    return join({"sample", dice.pick({"card", "noise", "echo"}), size.toStdString(), shape.format.name()},
                ":");
}

/// A mutated name can ask for gigabytes.
struct TinyAllocator : HostAllocator {
    std::shared_ptr<std::byte> allocate(std::size_t bytes) override {
        if (bytes > 20'000) {
            throw Error(ErrorKind::Memory, Message::verbatim("too large for this test"));
        }
        return heapAllocator().allocate(bytes);
    }
};

cli::Arguments anyArguments(Dice& dice) {
    cli::Arguments arguments;
    arguments.command = "run";
    arguments.operands = {dice.pick({"in.png", "-in.png", "a b=c.tif"}), "out", stepText(anyStep(dice))};
    arguments.device = dice.pick({"0", "gpu", "a=b", "--json"});
    arguments.options.transfer = dice.pick(allTransferModes);
    arguments.repeats = dice.between(1, 1'000'000);
    arguments.json = dice.oneIn(2);
    arguments.verify = dice.oneIn(2);
    return arguments;
}

/// With the options anywhere, and each value after a space or an equals sign.
std::vector<std::string> wordsFor(Dice& dice, const cli::Arguments& arguments) {
    std::vector<std::string> groups = arguments.operands;
    groups.insert(groups.begin(), arguments.command);
    const auto add = [&](const std::string& option) {
        groups.insert(groups.begin() + dice.between(0, static_cast<int>(groups.size())), option);
    };
    add(join({"--device", arguments.device}, dice.pick({"=", "\t"})));
    add(join({"--transfer", transferModeName(arguments.options.transfer)}, dice.pick({"=", "\t"})));
    add(join({"--repeat", std::to_string(arguments.repeats)}, dice.pick({"=", "\t"})));
    if (arguments.json) {
        add("--json");
    }
    if (arguments.verify) {
        add("--verify");
    }
    return split(join(groups, "\t"), '\t');
}

auto fieldsOf(const cli::Arguments& all) {
    return std::tie(all.command, all.operands, all.device, all.options.transfer, all.repeats, all.json,
                    all.verify);
}

Preferences anyPreferences(Dice& dice) {
    const auto anyName = [&] {
        return dice.pick<QString>({"/a, b.png", "@Variant(x)", " 图 \"c\" ", "d\\e;#=", "line\nbreak"});
    };
    Preferences preferences{anyStep(dice), anyName(), dice.pick(allTransferModes), 2.5, "dark",
                            "zh_CN",       "wipe"};
    for (int count = dice.between(0, 3); count > 0; --count) {
        preferences.addRecentFile(anyName());
    }
    preferences.geometry = QByteArray::fromStdString(dice.mutated("geometry"));
    return preferences;
}

auto fieldsOf(const Preferences& all) {
    return std::tie(all.step, all.device, all.transfer, all.timeLimit, all.theme, all.language, all.view,
                    all.recentFiles, all.geometry);
}

/// Qt remembers the files that it has read, so each round takes a new folder.
struct SettingsFolder : QTemporaryDir {
    SettingsFolder() {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path());
        QDir(path()).mkdir("gridlens");
    }

    QFile file{filePath("gridlens/gridlens.ini")};
};

} // namespace

class TextPropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void steps() {
        Dice dice;
        for (int round = 0; round < rounds; ++round) {
            const Step step = anyStep(dice);
            QVERIFY2(isValid(step), stepText(step).c_str());
        }
        checkMutations(
            dice, [&] { return stepText(anyStep(dice)); },
            [](const std::string& text) { return isValid(parseStep(text)); });
    }

    void workGroups() {
        Dice dice;
        for (int round = 0; round < rounds; ++round) {
            const WorkGroup group = anyWorkGroup(dice);
            QVERIFY2(WorkGroup::parse(group.text()) == group, group.text().c_str());
        }
        checkMutations(
            dice, [&] { return anyWorkGroup(dice).text(); },
            [](const std::string& text) {
                const WorkGroup group = WorkGroup::parse(text);
                const auto [x, y, z] = group.size;
                return std::min({x, y, z}) > 0 && x * y * z / z / y == x &&
                       WorkGroup::parse(group.text()) == group;
            });
    }

    void numbers() {
        Dice dice;
        for (int round = 0; round < rounds; ++round) {
            const auto whole = std::bit_cast<std::int64_t>(dice.bits()) >> dice.between(0, 63);
            QCOMPARE(parseInteger(std::to_string(whole)), whole);
            const double number =
                dice.pick({std::bit_cast<double>(dice.bits()), static_cast<double>(whole) / 8});
            QVERIFY2(!std::isnormal(number) || parseNumber(formatNumber(number)) == number,
                     formatNumber(number).c_str());

            // Whatever is accepted means the same to the C library, to its last character.
            const std::string text = dice.mutated(formatNumber(number));
            char* end = nullptr;
            if (const auto read = parseNumber(text)) {
                const double expected = std::strtod(text.c_str(), &end);
                QVERIFY2(*read == expected || (std::isnan(*read) && std::isnan(expected)),
                         escapedForLog(text));
            }
            if (const auto read = parseInteger(text)) {
                QVERIFY2(*read == std::strtoll(text.c_str(), &end, 10), escapedForLog(text));
            }
            QVERIFY2(end == nullptr || end == text.c_str() + text.size(), escapedForLog(text));
        }
    }

    void sampleNames() {
        Dice dice;
        for (int round = 0; round < rounds / 10; ++round) {
            const ImageShape shape = anyShape(dice);
            const std::string name = sampleName(dice, shape);
            QVERIFY2(makeSample(name).shape() == shape, name.c_str());
        }
        checkMutations(
            dice, [&] { return sampleName(dice, anyShape(dice)); },
            [](const std::string& name) {
                try {
                    TinyAllocator allocator;
                    return makeSample(name, allocator).shape().imageBytes() > 0;
                } catch (const Error& error) {
                    if (error.kind() != ErrorKind::Memory) {
                        throw;
                    }
                    return QString(error.what()).contains("too large");
                }
            });
    }

    void commandLines() {
        Dice dice;
        for (int round = 0; round < rounds; ++round) {
            const cli::Arguments arguments = anyArguments(dice);
            const std::vector<std::string> words = wordsFor(dice, arguments);
            QVERIFY2(fieldsOf(cli::Arguments::parse(words)) == fieldsOf(arguments), join(words, " ").c_str());
        }
        checkMutations(
            dice, [&] { return join(wordsFor(dice, anyArguments(dice)), "\t"); },
            [](const std::string& line) {
                const std::vector<std::string> words = split(line, '\t');
                const cli::Arguments read = cli::Arguments::parse(words);
                return read.repeats >= 0 && read.repeats <= 1'000'000 &&
                       std::ranges::all_of(read.operands, [&](const std::string& operand) {
                           return std::ranges::count(words, operand) > 0;
                       });
            });
    }

    void settings() {
        Dice dice;
        for (int round = 0; round < rounds / 10; ++round) {
            const Preferences stored = anyPreferences(dice);
            SettingsFolder written;
            stored.store();
            QVERIFY(written.file.open(QIODevice::ReadOnly));
            const std::string text = written.file.readAll().toStdString();
            const auto load = [](const std::string& content) {
                SettingsFolder folder;
                folder.file.open(QIODevice::WriteOnly);
                folder.file.write(QByteArray::fromStdString(content));
                folder.file.close();
                return Preferences::load();
            };
            QVERIFY2(fieldsOf(load(text)) == fieldsOf(stored), escapedForLog(text));
            const std::string damaged = dice.mutated(dice.mutated(text));
            const Preferences loaded = load(damaged);
            QVERIFY2(isValid(loaded.step) && !loaded.recentFiles.contains(""), escapedForLog(damaged));
        }
    }
};

GRIDLENS_SUITE(TextPropertiesTest, NoApplication)
#include "text_properties_test.moc"
