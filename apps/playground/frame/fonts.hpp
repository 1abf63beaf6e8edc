#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <unordered_map>

#include "frame/mesh.hpp"

namespace playground {

enum class Face : std::uint8_t { regular, bold, mono };

/// Throws if there is none.
std::filesystem::path font_file(Face face);

/// The system's fonts, with each glyph drawn into one texture when it is first used.
class Fonts {
public:
    struct Glyph {
        pb::Rect place{};   ///< In the texture, in pixels.
        pb::Vec2 offset{};  ///< From the pen on the baseline to the top left corner.
        double advance = 0;
    };

    /// Throws if there is no font. The variable PANBAR_FONT names a TrueType file to use.
    Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    /// `size` is the pixels to an em.
    const Glyph& glyph(Face face, int size, char32_t character);
    /// Empties the texture if it has filled up. Call it between frames.
    void make_room();
    std::shared_ptr<const Image> texture() const { return texture_; }

private:
    struct File;

    Glyph draw(const File& file, int size, char32_t character);

    std::array<std::unique_ptr<File>, 3> files_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    std::shared_ptr<Image> texture_;
    int pen_x_ = 0;
    int shelf_top_ = 0;
    int shelf_bottom_ = 0;
    bool full_ = false;
};

}  // namespace playground
