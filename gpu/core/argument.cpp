#include "gpu/core/argument.hpp"

#include "gpu/base/text.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace gridlens {

Buffer inputBuffer() {
    return {BufferKind::Input, "input"};
}

Buffer outputBuffer() {
    return {BufferKind::Output, "output"};
}

Buffer scratchBuffer(std::string name, std::size_t bytes) {
    return {BufferKind::Scratch, std::move(name), roundUp(bytes, 16)};
}

Buffer zeroedBuffer(std::string name, std::size_t bytes) {
    Buffer buffer = scratchBuffer(std::move(name), bytes);
    buffer.isZeroed = true;
    return buffer;
}

Buffer imageObject(std::string name, const ImageShape& shape) {
    return {BufferKind::ImageObject, std::move(name), shape.storageBytes(), shape};
}

Buffer tableBuffer(std::string name, std::size_t bytes, Buffer::Fill fill) {
    return {.kind = BufferKind::Table, .name = std::move(name), .bytes = bytes, .fill = std::move(fill)};
}

Buffer earlierResult(std::size_t steps, const ImageShape& shape) {
    return {BufferKind::EarlierResult, "result" + std::to_string(steps), shape.storageBytes(), shape, steps};
}

Buffer countsBuffer(std::string name, int count) {
    const ImageShape row{count, 1, 1, {1, SampleType::F32}}; // any sample of 4 bytes
    return {.kind = BufferKind::Counts,
            .name = std::move(name),
            .bytes = row.storageBytes(),
            .shape = row,
            .isZeroed = true};
}

Buffer ownBuffer(const std::string& label, std::size_t bytes) {
    return {.kind = BufferKind::Own, .name = "own " + label, .bytes = bytes, .label = label};
}

std::string Argument::typeName() const {
    if (const auto* numbers = std::get_if<NumberValue>(&value)) {
        return numbers->type.name();
    }
    constexpr std::array names{"", "", "int", "uint", "float"};
    const auto* whole = std::get_if<Struct>(&value);
    return whole != nullptr ? whole->type : names.at(value.index());
}

std::string Argument::literal() const {
    if (const auto* whole = std::get_if<Struct>(&value)) {
        std::vector<std::string> literals(whole->fields.size());
        std::ranges::transform(whole->fields, literals.begin(), &Argument::literal);
        return "{" + join(literals, ", ") + "}";
    }
    if (const auto* numbers = std::get_if<NumberValue>(&value)) {
        const bool isFloat = numbers->type.kind == NumberType::Kind::Float;
        std::vector<std::string> literals(numbers->values.size());
        std::ranges::transform(numbers->values, literals.begin(), [&](double number) {
            if (isFloat && numbers->type.scalarBytes == sizeof(float)) {
                return floatArgument({}, number).literal();
            }
            return isFloat ? formatNumber(number) : formatFixed(number, 0);
        });
        return literals.size() == 1 ? literals[0] : "{{" + join(literals, ", ") + "}}";
    }
    if (const auto* number = std::get_if<float>(&value)) {
        std::array<char, 32> digits{};
        const std::string text(digits.data(), std::to_chars(digits.data(), &digits.back(), *number).ptr);
        return text + (text.find_first_of(".e") == std::string::npos ? ".0f" : "f");
    }
    const auto* number = std::get_if<std::uint32_t>(&value);
    return number != nullptr ? std::to_string(*number) + "u" : std::to_string(std::get<std::int32_t>(value));
}

std::string Argument::bytes() const {
    std::string all;
    std::visit(
        [&]<typename Kind>(const Kind& held) {
            if constexpr (std::is_arithmetic_v<Kind>) {
                all.assign(reinterpret_cast<const char*>(&held), sizeof held);
            } else if constexpr (std::is_same_v<Kind, NumberValue>) {
                all = held.type.encode(held.values);
                all.resize(held.type.bytes());
            } else if constexpr (std::is_same_v<Kind, Struct>) {
                for (const Argument& field : held.fields) {
                    all += field.bytes();
                }
            }
        },
        value);
    return all;
}

} // namespace gridlens
