#pragma once

#include "gpu/helper/link.hpp"
#include "gpu/helper/wire_fields.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

// Serialises values for another process of the same build.
namespace gridlens::helper {

/// The Error::status() of an answer that is damaged.
inline constexpr const char* damagedStatus = "damaged";

inline void requireSound(bool holds) {
    if (!holds) {
        throw Error(
            ErrorKind::Kernel,
            Message(GRIDLENS_TEXT(
                "The helper process gave a damaged answer. Your kernel may write outside the image.")),
            damagedStatus);
    }
}

class Writer {
public:
    explicit Writer(Topic topic = Topic::Done) : packet{topic} {}

    template <typename... Items>
    void operator()(const Items&... items) {
        (put(items), ...);
    }

    Packet packet;

private:
    template <typename Item>
    void put(const Item& item) {
        if constexpr (std::is_arithmetic_v<Item> || std::is_enum_v<Item>) {
            packet.bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
        } else if constexpr (std::ranges::range<Item>) {
            put(item.size());
            for (const auto& each : item) {
                put(each);
            }
        } else {
            std::apply(*this, fieldsOf(const_cast<Item&>(item)));
        }
    }

    void put(const std::string& text) {
        put(text.size());
        packet.bytes += text;
    }

    void put(const std::chrono::sys_seconds& date) { put(std::int64_t{date.time_since_epoch().count()}); }

    template <typename Item>
    void put(const std::optional<Item>& item) {
        put(item.has_value());
        if (item) {
            put(*item);
        }
    }

    template <typename... Kinds>
    void put(const std::variant<Kinds...>& value) {
        put(value.index());
        std::visit(*this, value);
    }

    /// Writes an image as its number among the packet's images, from 1; 0 for a null image.
    void put(const HostImage& image) {
        std::vector<HostImage>& images = packet.images;
        const auto isSame = [&](const HostImage& other) { return other.sharesStorage(image); };
        const std::size_t index = std::ranges::find_if(images, isSame) - images.begin();
        if (index == images.size() && !image.isNull()) {
            images.push_back(image);
        }
        put(image.isNull() ? 0 : index + 1);
    }
};

/// Reads what a Writer wrote. It checks every length and every value, since a stray write may have damaged
/// the sender, and another computer may send anything.
class Reader {
public:
    /// Times refuses a NaN and a huge number. A trace holds any number.
    enum class Numbers { Any, Times };

    explicit Reader(const Packet& packet, Numbers numbers = Numbers::Any)
        : images_(packet.images), rest_(packet.bytes), numbers_(numbers) {}

    template <typename... Items>
    void operator()(Items&... items) {
        (get(items), ...);
    }

    template <typename Item>
    Item take() {
        Item item{};
        get(item);
        return item;
    }

private:
    const char* skip(std::size_t bytes) {
        requireSound(bytes <= rest_.size());
        return std::exchange(rest_, rest_.substr(bytes)).data();
    }

    template <typename Item>
    void get(Item& item) {
        if constexpr (std::is_enum_v<Item>) {
            const auto number = take<std::make_unsigned_t<std::underlying_type_t<Item>>>();
            if constexpr (requires { Item::Last; }) {
                requireSound(number <= static_cast<unsigned>(Item::Last));
            } else {
                requireSound(number <= static_cast<unsigned>(std::get<Item>(lastValues)));
            }
            item = static_cast<Item>(number);
        } else if constexpr (std::is_arithmetic_v<Item>) {
            std::memcpy(&item, skip(sizeof item), sizeof item);
        } else {
            std::apply(*this, fieldsOf(item));
            if constexpr (requires { isSound(item); }) {
                requireSound(isSound(item));
            }
        }
    }

    void get(bool& flag) { flag = take<std::uint8_t>() != 0; }

    void get(double& number) {
        std::memcpy(&number, skip(sizeof number), sizeof number);
        requireSound(numbers_ == Numbers::Any || std::abs(number) < 1e15);
    }

    void get(std::chrono::sys_seconds& date) {
        const auto seconds = take<std::int64_t>();
        requireSound(seconds >= 0 && seconds < 100'000'000'000);
        date = std::chrono::sys_seconds(std::chrono::seconds(seconds));
    }

    void get(Agreement& agreement) {
        const Numbers before = std::exchange(numbers_, Numbers::Any); // a difference may be infinite
        std::apply(*this, fieldsOf(agreement));
        numbers_ = before;
    }

    void get(Message& message) { takeMessage(message, 0); }

    /// Returns the most bytes that the message can render to. A pattern may repeat an argument.
    std::size_t takeMessage(Message& message, int depth) {
        auto [text, isPattern, arguments] = message.fields();
        (*this)(text, isPattern);
        const auto count = take<std::size_t>();
        requireSound(count <= 9 && depth < 16);
        arguments.resize(count);
        std::size_t longest = 0;
        for (Message& argument : arguments) {
            longest = std::max(longest, takeMessage(argument, depth + 1) + 1);
        }
        const std::size_t bytes = text.size() + longest * std::ranges::count(text, '%');
        requireSound(bytes < 64 << 20);
        return bytes;
    }

    template <typename Item, std::size_t Count>
    void get(std::array<Item, Count>& items) {
        requireSound(take<std::size_t>() == Count);
        std::apply(*this, items);
    }

    template <typename Item>
    void get(std::vector<Item>& items) {
        items.clear();
        for (auto count = take<std::size_t>(); count > 0; --count) {
            get(items.emplace_back());
        }
    }

    void get(std::string& text) {
        const auto length = take<std::size_t>();
        text.assign(skip(length), length);
    }

    template <typename Item, typename Order>
    void get(std::map<std::string, Item, Order>& items) {
        for (auto count = take<std::size_t>(); count > 0; --count) {
            get(items[take<std::string>()]);
        }
    }

    template <typename... Kinds>
    void get(std::variant<Kinds...>& value) {
        const auto index = take<std::size_t>();
        requireSound(index < sizeof...(Kinds));
        std::size_t kind = 0;
        ((kind++ == index ? get(value.template emplace<Kinds>()) : void()), ...);
    }

    template <typename Item>
    void get(std::optional<Item>& item) {
        item = take<bool>() ? std::optional(take<Item>()) : std::nullopt;
    }

    void get(HostImage& image) {
        const auto number = take<std::size_t>();
        requireSound(number <= images_.size());
        image = number == 0 ? HostImage() : images_[number - 1];
    }

    const std::vector<HostImage>& images_;
    std::string_view rest_;
    Numbers numbers_;
};

template <typename... Items>
Packet pack(Topic topic, const Items&... items) {
    Writer writer(topic);
    writer(items...);
    return std::move(writer.packet);
}

} // namespace gridlens::helper
