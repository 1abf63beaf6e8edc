#include <panbar/replay/netcode.hpp>

#include <vector>

#include "bytes.hpp"
#include "game.hpp"

namespace panbar::fuzz {
namespace {

/// Random bytes would rarely pass the CRC, so this adds it, as docs/netcode.md describes it.
std::vector<std::uint8_t> sealed(std::string_view step) {
    std::string covered;
    for (const ActionId id : every_action().actions()) {
        const Action& action = *every_action().get(id);
        covered += action.name + static_cast<char>(action.look ? 5 : static_cast<int>(action.type));
    }
    unsigned crc = 0xFFFF;
    for (const char byte : covered.append(step)) {
        crc ^= unsigned{static_cast<std::uint8_t>(byte)} << 8U;
        for (int bit = 0; bit < 8; ++bit) crc = (crc << 1U) ^ ((crc & 0x8000U) != 0 ? 0x1021U : 0U);
    }
    std::vector<std::uint8_t> bytes(step.begin(), step.end());
    bytes.push_back(static_cast<std::uint8_t>(crc >> 8U));
    bytes.push_back(static_cast<std::uint8_t>(crc));
    return bytes;
}

}  // namespace

void run(std::string_view input) {
    static StepCodec codec{every_action()};
    static const std::string idle(codec.idle().size - 2U, '\0');
    require(codec.receive(sealed(idle)) == codec.idle(), "the CRC is as the docs say");

    for (const auto& bytes :
         {sealed(input), std::vector<std::uint8_t>(input.begin(), input.end())}) {
        const std::optional<PackedStep> step = codec.receive(bytes);
        if (!step) continue;
        const Actions actions = codec.read(*step);
        for (const ActionId action : every_action().actions())
            require(is_finite(actions.value(action)) && actions.releases(action) >= 0,
                    "a step's values are finite, and its counts are not negative");
        require(codec.receive(codec.predict(*step).bytes()).has_value(),
                "a prediction is a valid step");
    }
}

}  // namespace panbar::fuzz
