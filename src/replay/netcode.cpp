#include <panbar/base/problem.hpp>
#include <panbar/base/text.hpp>
#include <panbar/replay/netcode.hpp>

#include <algorithm>
#include <cmath>

namespace panbar {

/// One action of a step, in whole numbers.
struct StepCodec::Item {
    bool held = false;
    bool was_held = false;
    int presses = 0;
    /// A button has a strength in x, where 0 means that of a key.
    std::int32_t x = 0;
    std::int32_t y = 0;

    int releases() const { return presses + (was_held ? 1 : 0) - (held ? 1 : 0); }
    bool has_numbers() const { return x != 0 || y != 0; }
    bool is_idle() const { return !held && !was_held && presses == 0 && !has_numbers(); }
};

namespace {

// The bits of an action's first byte.
constexpr unsigned held_bit = 1;
constexpr unsigned was_held_bit = 2;
constexpr unsigned numbers_bit = 4;
constexpr unsigned presses_shift = 3;
constexpr int most_presses = 31;

constexpr std::int32_t most_strength = 255;
constexpr std::size_t check_bytes = 2;

// CRC-16 with the polynomial 0x1021, highest bit first.
std::uint16_t crc_step(std::uint16_t crc, std::uint8_t byte) {
    unsigned bits = crc ^ (unsigned{byte} << 8U);
    for (int i = 0; i < 8; ++i) bits = (bits << 1U) ^ ((bits & 0x8000U) != 0 ? 0x1021U : 0U);
    return static_cast<std::uint16_t>(bits);
}

std::uint16_t crc_of(std::uint16_t crc, std::span<const std::uint8_t> bytes) {
    for (const std::uint8_t byte : bytes) crc = crc_step(crc, byte);
    return crc;
}

double unit_of(const Action& action) {
    switch (action.type) {
    case ActionType::button: return 1.0 / most_strength;
    case ActionType::delta: return action.look ? 0x1p-16 : 0x1p-8;
    case ActionType::position: return 0x1p-4;
    default: return 0x1p-12;
    }
}

bool has_y(ActionType type) { return type != ActionType::button && type != ActionType::axis; }

// Towards zero, so that a vector of length 1 does not grow.
std::int32_t whole_units(double units) {
    return std::isnan(units) ? 0 : static_cast<std::int32_t>(std::clamp(units, -0x1p30, 0x1p30));
}

void put_byte(PackedStep& step, unsigned byte) {
    step.data[step.size++] = static_cast<std::uint8_t>(byte);
}

// Zigzag, then seven bits a byte from the lowest.
void put_number(PackedStep& step, std::int32_t number) {
    std::uint32_t bits =
        (static_cast<std::uint32_t>(number) << 1U) ^ (number < 0 ? 0xFFFFFFFFU : 0U);
    for (; bits >= 0x80; bits >>= 7U) put_byte(step, bits | 0x80U);
    put_byte(step, bits);
}

// Refuses a spelling that is longer than it need be, so that each number has one.
bool take_number(std::span<const std::uint8_t>& bytes, std::int32_t& number) {
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 35 && !bytes.empty(); shift += 7) {
        const std::uint8_t byte = bytes.front();
        bytes = bytes.subspan(1);
        bits |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte >= 0x80) continue;
        const auto half = static_cast<std::int32_t>((bits >> 1U) & 0x7FFFFFFFU);
        number = (bits & 1U) != 0 ? -half - 1 : half;
        return bits <= 0x80000000U && (byte != 0 || shift == 0);
    }
    return false;
}

}  // namespace

StepCodec::StepCodec(const ActionMap& map, std::span<const ActionId> actions, bool y_up)
    : seed_{0xFFFF} {
    const std::vector<ActionId> all = map.actions();
    if (actions.empty()) actions = all;
    std::size_t worst = (actions.size() + 7) / 8 + check_bytes;
    for (const ActionId id : actions) {
        const Action* action = map.get(id);
        if (!action) fail("a StepCodec was given an action that its map does not have");
        slots_.push_back({id, action->type, unit_of(*action), {}});
        const std::size_t number_bytes = action->type == ActionType::button ? 2 : 5;
        worst += 1 + number_bytes * (has_y(action->type) ? 2 : 1);
        for (const char letter : lower_case(action->name))
            seed_ = crc_step(seed_, static_cast<std::uint8_t>(letter));
        seed_ = crc_step(
            seed_, static_cast<std::uint8_t>(action->look ? 5 : static_cast<int>(action->type)));
    }
    require(worst <= PackedStep::capacity,
            "too many actions for a StepCodec: list those that the simulation reads");
    readings_.flags.resize(map.action_limit());
    readings_.details.resize(map.action_limit());
    readings_.extras.resize(map.action_limit());
    readings_.y_up = y_up;
}

template <class Make>
PackedStep StepCodec::encode(Make make) const {
    PackedStep step{.size = static_cast<std::uint8_t>((slots_.size() + 7) / 8)};
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        const Item item = make(i);
        if (item.is_idle()) continue;
        step.data[i / 8] = static_cast<std::uint8_t>(step.data[i / 8] | (1U << (i % 8)));
        put_byte(step, (item.held ? held_bit : 0) | (item.was_held ? was_held_bit : 0) |
                           (item.has_numbers() ? numbers_bit : 0) |
                           (static_cast<unsigned>(item.presses) << presses_shift));
        if (!item.has_numbers()) continue;
        put_number(step, item.x);
        if (has_y(slots_[i].type)) put_number(step, item.y);
    }
    const unsigned crc = crc_of(seed_, step.bytes());
    put_byte(step, crc >> 8U);
    put_byte(step, crc);
    return step;
}

template <class Take>
bool StepCodec::decode(std::span<const std::uint8_t> bytes, Take take) const {
    const std::size_t mask_bytes = (slots_.size() + 7) / 8;
    if (bytes.size() < mask_bytes + check_bytes || bytes.size() > PackedStep::capacity ||
        crc_of(seed_, bytes) != 0)
        return false;
    std::span<const std::uint8_t> rest =
        bytes.subspan(mask_bytes, bytes.size() - mask_bytes - check_bytes);
    for (std::size_t i = 0; i < mask_bytes * 8; ++i) {
        if ((bytes[i / 8] & (1U << (i % 8))) == 0) continue;
        if (i >= slots_.size() || rest.empty()) return false;
        const unsigned first = rest.front();
        rest = rest.subspan(1);
        Item item{(first & held_bit) != 0, (first & was_held_bit) != 0,
                  static_cast<int>(first >> presses_shift)};
        if ((first & numbers_bit) != 0 &&
            !(take_number(rest, item.x) && (!has_y(slots_[i].type) || take_number(rest, item.y)) &&
              item.has_numbers()))
            return false;
        const bool too_strong =
            slots_[i].type == ActionType::button && (item.x < 0 || item.x > most_strength);
        if (item.is_idle() || item.releases() < 0 || too_strong) return false;
        take(i, item);
    }
    return rest.empty();
}

PackedStep StepCodec::pack(const Actions& actions) {
    return encode([&](std::size_t i) {
        Slot& slot = slots_[i];
        const int presses = actions.presses(slot.action);
        const bool held = actions.held(slot.action);
        Item item{held, actions.releases(slot.action) + (held ? 1 : 0) > presses,
                  std::min(presses, most_presses)};
        const Vec2 value = actions.value(slot.action) + slot.remainder;
        if (slot.type == ActionType::button) {
            item.x = std::clamp(whole_units(std::ceil(value.x * most_strength)), 0, most_strength);
            if (held && item.x == most_strength) item.x = 0;
            return item;
        }
        item.x = whole_units(value.x / slot.unit);
        item.y = has_y(slot.type) ? whole_units(value.y / slot.unit) : 0;
        if (slot.type == ActionType::delta && is_finite(value))
            slot.remainder = {std::fmod(value.x, slot.unit), std::fmod(value.y, slot.unit)};
        return item;
    });
}

PackedStep StepCodec::idle() const {
    return encode([](std::size_t /*slot*/) { return Item{}; });
}

PackedStep StepCodec::predict(const PackedStep& last) const {
    std::array<Item, PackedStep::capacity / 3> items{};
    const bool sound = decode(last.bytes(), [&](std::size_t i, const Item& item) {
        const bool lasts = slots_[i].type != ActionType::delta;
        items[i] = {item.held, item.held, 0, lasts ? item.x : 0, lasts ? item.y : 0};
    });
    return sound ? encode([&](std::size_t i) { return items[i]; }) : idle();
}

std::optional<PackedStep> StepCodec::receive(std::span<const std::uint8_t> bytes) const {
    if (!decode(bytes, [](std::size_t /*slot*/, const Item& /*item*/) {})) return std::nullopt;
    PackedStep step{.size = static_cast<std::uint8_t>(bytes.size())};
    std::copy(bytes.begin(), bytes.end(), step.data.begin());
    return step;
}

Actions StepCodec::read(const PackedStep& step, Time end) {
    const auto clear = [&] {
        for (const Slot& slot : slots_) {
            readings_.flags[slot.action.index] = 0;
            readings_.details[slot.action.index] = {};
        }
    };
    clear();
    readings_.now = end;
    const bool sound = decode(step.bytes(), [&](std::size_t i, const Item& item) {
        const Slot& slot = slots_[i];
        const bool is_button = slot.type == ActionType::button;
        unsigned flags = item.held ? Readings::held : 0U;
        if (item.presses > 0) flags |= unsigned{Readings::pressed} | Readings::unused_press;
        if (item.releases() > 0) flags |= Readings::released;
        if (slot.type == ActionType::delta)
            flags |= unsigned{Readings::delta} | Readings::moved;
        else if (!is_button || item.has_numbers())
            flags |= Readings::valued;
        if (is_button) flags |= Readings::button;
        readings_.flags[slot.action.index] = static_cast<std::uint8_t>(flags);
        readings_.extras[slot.action.index] = {
            .presses = static_cast<std::uint32_t>(std::max(item.presses - 1, 0)),
            .releases = static_cast<std::uint32_t>(std::max(item.releases() - 1, 0))};
        readings_.details[slot.action.index] = {
            .pressed_at = item.presses > 0 || item.was_held ? end : -never,
            .released_at = item.releases() > 0 ? end : -never,
            .value = {item.x * slot.unit, item.y * slot.unit}};
    });
    if (!sound) clear();
    return Actions{readings_};
}

}  // namespace panbar
