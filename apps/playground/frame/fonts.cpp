#include "frame/fonts.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

namespace playground {
namespace {

constexpr int atlas_side = 1024;

struct Family {
    const char* folder;
    std::array<const char*, 3> files;  ///< One for each Face.
};

constexpr std::array dejavu{"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"};
constexpr std::array families{
    Family{"/usr/share/fonts/truetype/dejavu", dejavu},
    Family{"/usr/share/fonts/dejavu-sans-fonts", dejavu},
    Family{"/usr/share/fonts/TTF", dejavu},
    Family{"/usr/share/fonts/truetype", dejavu},
    Family{"/usr/local/share/fonts/dejavu", dejavu},
    Family{"/System/Library/Fonts/Supplemental",
           {"Arial.ttf", "Arial Bold.ttf", "Andale Mono.ttf"}},
    Family{"C:/Windows/Fonts", {"segoeui.ttf", "segoeuib.ttf", "consola.ttf"}},
};

}  // namespace

std::filesystem::path font_file(Face face) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the playground has one thread.
    if (const char* chosen = std::getenv("PANBAR_FONT")) return chosen;
    for (const Family& family : families) {
        for (const char* file :
             {family.files.at(static_cast<std::size_t>(face)), family.files[0]}) {
            auto path = std::filesystem::path{family.folder} / file;
            if (std::filesystem::is_regular_file(path)) return path;
        }
    }
    throw std::runtime_error{
        "found no font: install fonts-dejavu-core, or set PANBAR_FONT to a TrueType file"};
}

struct Fonts::File {
    explicit File(const std::filesystem::path& path) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(path, error);
        bytes.resize(error ? 0 : size);
        std::ifstream{path, std::ios::binary}.read(reinterpret_cast<char*>(bytes.data()),
                                                   static_cast<std::streamsize>(bytes.size()));
        constexpr std::size_t header_size = 16;
        const int start =
            bytes.size() < header_size ? -1 : stbtt_GetFontOffsetForIndex(bytes.data(), 0);
        if (start < 0 || stbtt_InitFont(&info, bytes.data(), start) == 0)
            throw std::runtime_error{"cannot read the font " + path.string()};
    }

    std::vector<unsigned char> bytes;
    stbtt_fontinfo info{};
};

Fonts::Fonts() : texture_{std::make_shared<Image>()} {
    for (std::size_t face = 0; face < files_.size(); ++face)
        files_.at(face) = std::make_unique<File>(font_file(static_cast<Face>(face)));
    texture_->size = {atlas_side, atlas_side};
    texture_->bytes.resize(std::size_t{4} * atlas_side * atlas_side);
}

Fonts::~Fonts() = default;

const Fonts::Glyph& Fonts::glyph(Face face, int size, char32_t character) {
    const std::uint64_t key = (static_cast<std::uint64_t>(face) << 56U) |
                              (static_cast<std::uint64_t>(size) << 32U) | character;
    const auto [entry, is_new] = glyphs_.try_emplace(key);
    if (is_new) entry->second = draw(*files_.at(static_cast<std::size_t>(face)), size, character);
    return entry->second;
}

void Fonts::make_room() {
    if (!full_) return;
    glyphs_.clear();
    pen_x_ = shelf_top_ = shelf_bottom_ = 0;
    full_ = false;
}

Fonts::Glyph Fonts::draw(const File& file, int size, char32_t character) {
    const float scale = stbtt_ScaleForMappingEmToPixels(&file.info, static_cast<float>(size));
    const int index = stbtt_FindGlyphIndex(&file.info, static_cast<int>(character));
    int advance = 0;
    stbtt_GetGlyphHMetrics(&file.info, index, &advance, nullptr);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBox(&file.info, index, scale, scale, &left, &top, &right, &bottom);
    const int width = right - left;
    const int height = bottom - top;
    Glyph glyph{.offset = {1.0 * left, 1.0 * top}, .advance = advance * double{scale}};

    if (pen_x_ + width > atlas_side) {
        pen_x_ = 0;
        shelf_top_ = shelf_bottom_;
    }
    full_ = full_ || shelf_top_ + height > atlas_side;
    if (full_) return glyph;

    std::vector<unsigned char> coverage(static_cast<std::size_t>(width) * height);
    stbtt_MakeGlyphBitmap(&file.info, coverage.data(), width, height, width, scale, scale, index);
    auto next = coverage.begin();
    for (std::ptrdiff_t y = shelf_top_; y < shelf_top_ + height; ++y) {
        auto out = texture_->bytes.begin() + 4 * (y * atlas_side + pen_x_);
        for (int x = 0; x < width; ++x) {
            out = std::fill_n(out, 3, 0xFF);
            *out++ = *next++;
        }
    }
    ++texture_->version;
    glyph.place = {1.0 * pen_x_, 1.0 * shelf_top_, 1.0 * width, 1.0 * height};
    pen_x_ += width + 1;
    shelf_bottom_ = std::max(shelf_bottom_, shelf_top_ + height + 1);
    return glyph;
}

}  // namespace playground
