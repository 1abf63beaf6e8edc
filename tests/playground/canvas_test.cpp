#include <gtest/gtest.h>

#include <cmath>

#include "frame/solids.hpp"
#include "pixels/raster.hpp"

namespace playground {
namespace {

constexpr Color white = rgb(0xFFFFFF);

class Drawing : public testing::Test {
protected:
    Drawing() { clear(); }

    void clear() {
        canvas.begin({100, 100});
        canvas.gradient(canvas.area(), rgb(0), rgb(0));
    }
    /// How many pixels' worth of full red there is.
    double ink() const {
        const Image image = rasterize(canvas.mesh());
        double sum = 0;
        for (std::size_t i = 0; i < image.bytes.size(); i += 4) sum += image.bytes[i] / 255.0;
        return sum;
    }

    Canvas canvas;
};

TEST_F(Drawing, ShapesCoverTheirTrueAreaWhereverTheyLieOnThePixels) {
    for (const double shift : {0.0, 0.3, 0.5}) {
        clear();
        canvas.rect({10 + shift, 10 + shift, 30.4, 20}, white);
        EXPECT_NEAR(ink(), 30.4 * 20, 1.5);
        clear();
        canvas.circle({50 + shift, 50}, 20, white);
        EXPECT_NEAR(ink(), pb::pi * 400, 12);
        clear();
        canvas.line({10, 10 + shift}, {70, 90 + shift}, white, 0.5);
        EXPECT_NEAR(ink(), 50, 1);
    }
}

TEST_F(Drawing, TranslucentShapeHasNoSeamBetweenItsTriangles) {
    canvas.circle({50, 50}, 200, faded(white, 0.4));
    EXPECT_NEAR(ink(), 4000, 1e-6);
}

TEST_F(Drawing, SpaceAndClipApply) {
    canvas.set_space(Space{}.within({50, 50}, {-10, 10}, pb::pi / 2));
    canvas.set_clip({50, -20, 500, 500});
    canvas.rect({-1, -2, 2, 4}, white);
    EXPECT_NEAR(ink(), 400, 1);
}

TEST_F(Drawing, TextIsReadAsUtf8) {
    const TextStyle mono{.size = 20, .color = white, .face = Face::mono};
    EXPECT_EQ(canvas.text_width("éЖ→", mono), canvas.text_width("abc", mono));
    EXPECT_EQ(canvas.text_width("a\xFF!", mono), canvas.text_width("abc", mono));
    canvas.text("Ж", {10, 50}, mono);
    EXPECT_GT(ink(), 30);
}

TEST_F(Drawing, TextGoesOnAfterTheGlyphsHaveFilledTheirTexture) {
    canvas.text("A", {10, 50}, {.color = white});
    const double before = ink();
    for (int size = 190; size < 200; ++size)
        canvas.text("ABCDEFGHIJKLMNOP", {}, {.size = 1.0 * size});
    clear();
    canvas.text("A", {10, 50}, {.color = white});
    EXPECT_EQ(ink(), before);
}

TEST_F(Drawing, NonsenseDrawsNothing) {
    const double nan = std::nan("");
    canvas.circle({nan, 0}, 5, white);
    canvas.circle({50, 50}, nan, white);
    canvas.rect({10, 10, -5, 20}, white);
    canvas.polygon({{1, 1}, {1, 1}, {1, 1}}, white);
    canvas.polyline({}, white);
    canvas.glow({nan, nan}, 10, white);
    EXPECT_EQ(ink(), 0);
}

TEST_F(Drawing, NearerSolidHidesAFartherOneAndNothingBehindTheEyeShows) {
    Solids solids;
    solids.begin({pb::Pose{}, pb::Perspective{.fov = pb::degrees(90)}, {100, 100}});
    solids.set_lighting({.ambient = 1});
    solids.box({{0, 0, -6}}, {2, 2, 2}, white);
    solids.box({{0, 0, -20}}, {2, 2, 2}, rgb(0));
    solids.box({{0, 0, 6}}, {9, 9, 2}, white);
    solids.draw(canvas);
    // The front is 20 pixels wide, and a facet's soft edge adds half a pixel all round.
    EXPECT_NEAR(ink(), 21 * 21, 2);
}

}  // namespace
}  // namespace playground
