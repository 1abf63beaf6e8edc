#include <panbar/base/text.hpp>
#include <panbar/input/key.hpp>

#include "input/key_names.hpp"

namespace panbar {

using detail::first_modifier_key;
using detail::first_named_key;
using detail::key_names;
using detail::modifier_key_names;

static_assert(first_named_key + key_names.size() - 1 == static_cast<std::size_t>(Key::f24));

std::string key_name(Key key) {
    const auto usage = static_cast<std::size_t>(key);
    if (usage - first_named_key < key_names.size())
        return std::string{key_names[usage - first_named_key]};
    if (usage - first_modifier_key < modifier_key_names.size())
        return std::string{modifier_key_names[usage - first_modifier_key]};
    return std::string{"Usb"}.append(std::to_string(usage));
}

std::optional<Key> find_key(std::string_view name) {
    if (const auto index = find_name(key_names, name))
        return key_from_usb(first_named_key + *index);
    if (const auto index = find_name(modifier_key_names, name))
        return key_from_usb(first_modifier_key + *index);
    if (!same_name(name.substr(0, 3), "Usb")) return std::nullopt;
    const Key key = key_from_usb(parse_integer(name.substr(3)).value_or(0));
    return key == Key::none ? std::nullopt : std::optional{key};
}

char32_t us_character(Key key) {
    using namespace std::string_view_literals;
    constexpr auto typed = "abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\\0;'`,./"sv;
    const std::size_t index = static_cast<std::size_t>(key) - first_named_key;
    return index < typed.size() ? static_cast<unsigned char>(typed[index]) : 0;
}

}  // namespace panbar
