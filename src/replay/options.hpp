#pragma once

#include "replay/words.hpp"

namespace panbar::detail {

/// Reads or writes any settings as a line's options, such as `follow.damping=6,6 handheld=none`.
/// Writing gives every field, and reading changes those that are given.
class Options final : public FieldWalker {
public:
    /// With `ranged`, a number that is read must be in its field's range.
    Options(Words& words, bool ranged) : words_{&words}, ranged_{ranged} {}

    /// Ends reading: an option that nothing took is an error, which names the nearest key.
    void finish();

    bool flag(const Field& field, bool& value) override;
    bool numbers(const Field& field, Shape shape, std::span<double> values) override;
    bool angles(const Field& field, Shape shape, std::span<double> radians) override;
    bool points(const Field& field, std::size_t width, std::vector<double>& values) override;
    bool text(const Field& field, std::string& value) override;
    bool texts(const Field& field, std::vector<std::string>& values) override;
    bool choice(const Field& field, std::span<const std::string_view> names, int& index) override;
    bool reference(const Field& field, std::string_view kind, Id<void>& id) override;
    bool present(const Field& field, bool is_present) override;
    std::size_t count(const Field& field, std::size_t size) override;

private:
    const Words::Word* given(const Field& field);
    bool refuse(const Field& field, const std::string& message);
    bool list(const Field& field, bool are_angles, std::vector<double>& values);
    bool group(const Field& field, Shape shape, bool are_angles, std::span<double> values);

    Words* words_;
    bool ranged_;
    std::vector<std::string> known_;
};

template <class Settings>
void options(Words& words, Settings& settings, bool ranged) {
    Options fields{words, ranged};
    describe(fields, settings);
    fields.finish();
}

}  // namespace panbar::detail
