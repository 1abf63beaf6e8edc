#include <panbar/replay/netcode.hpp>

#include <vector>

#include "bytes.hpp"
#include "game.hpp"

// Random bytes rarely pass the check at their end, so each input is also tried with the last byte
// that it gives and every value of the one before.
void panbar::fuzz::run(std::string_view input) {
    static StepCodec codec{every_action()};
    std::vector<std::uint8_t> bytes(input.begin(), input.end());
    for (int tries = 0; tries < (bytes.size() < 2 ? 1 : 256); ++tries) {
        if (const std::optional<PackedStep> step = codec.receive(bytes)) {
            const Actions actions = codec.read(*step);
            for (const ActionId action : every_action().actions())
                require(is_finite(actions.value(action)), "a step's values are finite");
            require(codec.receive(codec.predict(*step).bytes()).has_value(),
                    "a prediction is a valid step");
        }
        if (bytes.size() >= 2) ++bytes[bytes.size() - 2];
    }
}
