#pragma once

namespace panbar::detail {

/// Lower case for the alphabets that keyboards print in capitals: Latin, Greek and Cyrillic.
constexpr char32_t lower_character(char32_t c) {
    const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    if (within('A', 'Z') || (within(0xC0, 0xDE) && c != 0xD7)) return c + 0x20;
    if (within(0x391, 0x3AB) || within(0x410, 0x42F)) return c + 0x20;
    if (within(0x400, 0x40F)) return c + 0x50;
    if (within(0x100, 0x12F) || within(0x132, 0x137) || within(0x14A, 0x177)) return c | 1U;
    if (within(0x139, 0x148) || within(0x179, 0x17E)) return c + c % 2;
    return c;
}

/// Whether it can be typed: a Unicode scalar value that is no control character.
constexpr bool is_printable(char32_t c) {
    return c >= 0x20 && (c < 0x7F || c > 0x9F) && (c < 0xD800 || c > 0xDFFF) && c <= 0x10FFFF;
}

/// Whether it belongs to a script that comes after Latin in Unicode, and before the symbols.
constexpr bool is_other_script(char32_t c) { return c >= 0x370 && (c < 0x1E00 || c >= 0x3000); }

}  // namespace panbar::detail
