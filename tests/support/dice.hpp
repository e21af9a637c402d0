#pragma once

#include <QString>

#include <initializer_list>
#include <iterator>
#include <random>
#include <string>

namespace gridlens::check {

/// Seeded choices, the same with any standard library. The seed is printed first, so that a crash leaves it
/// in the log too.
class Dice {
public:
    Dice() { qInfo("GRIDLENS_TEST_SEED=%u", seed_); }

    unsigned seed() const { return seed_; }
    std::uint64_t bits() { return engine_(); }
    /// Both ends included.
    int between(int low, int high) { return low + static_cast<int>(bits() % (high - low + 1)); }
    bool oneIn(int count) { return between(1, count) == 1; }

    template <typename List>
    const auto& pick(const List& list) {
        return *std::next(std::begin(list), between(0, static_cast<int>(std::size(list)) - 1));
    }
    template <typename Item>
    Item pick(std::initializer_list<Item> list) {
        return pick<std::initializer_list<Item>>(list);
    }

    /// The text with a few pieces removed, repeated, replaced or put in.
    std::string mutated(std::string text) {
        for (int changes = between(1, 3); changes > 0; --changes) {
            const std::size_t place = between(0, static_cast<int>(text.size()));
            const std::size_t length = between(0, 3);
            const std::string byte(1, static_cast<char>(bits()));
            const std::string token =
                pick({":", ",", "=", "\"", "x", "-", "+", ".", " ", "\n", "%1", "0", "9", "e9", "e-999",
                      "nan", "inf", "4294967297", "99999999999999999999"});
            text.replace(place, length, pick<std::string>({"", byte, token, text.substr(place, 2 * length)}));
        }
        return text;
    }

private:
    unsigned seed_ = qEnvironmentVariable("GRIDLENS_TEST_SEED", "1").toUInt();
    std::mt19937_64 engine_{seed_};
};

} // namespace gridlens::check
