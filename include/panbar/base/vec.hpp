#pragma once

// Only single operations are inline here. Anything longer is compiled with the library's own
// floating-point flags, where the caller's cannot fuse or reorder it.

namespace panbar {

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec2 operator*(double k, Vec2 a) { return a * k; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double k) { return {a.x * k, a.y * k, a.z * k}; }
    friend constexpr Vec3 operator*(double k, Vec3 a) { return a * k; }
    friend constexpr Vec3 operator/(Vec3 a, double k) { return {a.x / k, a.y / k, a.z / k}; }
    constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
    constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
};

double dot(Vec2 a, Vec2 b);
double dot(Vec3 a, Vec3 b);
Vec3 cross(Vec3 a, Vec3 b);
double length(Vec2 a);
double length(Vec3 a);
double distance(Vec2 a, Vec2 b);
double distance(Vec3 a, Vec3 b);
bool is_finite(Vec2 a);
bool is_finite(Vec3 a);

/// `a` at length 1, or `fallback` if it has no direction: zero, infinite or NaN.
Vec2 normalized(Vec2 a, Vec2 fallback = {});
Vec3 normalized(Vec3 a, Vec3 fallback = {});

/// Exactly `a` at 0 and exactly `b` at 1. `t` is not clamped.
double lerp(double a, double b, double t);
Vec2 lerp(Vec2 a, Vec2 b, double t);
Vec3 lerp(Vec3 a, Vec3 b, double t);

/// Turned from +x towards +y.
Vec2 rotated(Vec2 a, double radians);

/// Each part times the other's.
constexpr Vec2 scaled(Vec2 a, Vec2 by) { return {a.x * by.x, a.y * by.y}; }
constexpr Vec3 scaled(Vec3 a, Vec3 by) { return {a.x * by.x, a.y * by.y, a.z * by.z}; }

constexpr Vec2 xy(Vec3 a) { return {a.x, a.y}; }
constexpr Vec3 with_z(Vec2 a, double z = 0) { return {a.x, a.y, z}; }

/// Copies `x`, `y`, `z` and `w` by name, whatever their order and type, between our vectors and
/// rotations and anyone's: `convert<glm::quat>(pose.rotation)`, `convert<Vec3>(body.position)`.
/// A part that `from` lacks keeps the value that `To{}` gives it.
template <class To, class From>
constexpr To convert(const From& from) {
    To to{};
    to.x = static_cast<decltype(to.x)>(from.x);
    to.y = static_cast<decltype(to.y)>(from.y);
    if constexpr (requires {
                      to.z;
                      from.z;
                  })
        to.z = static_cast<decltype(to.z)>(from.z);
    if constexpr (requires {
                      to.w;
                      from.w;
                  })
        to.w = static_cast<decltype(to.w)>(from.w);
    return to;
}

/// A rectangle that starts at its least x and y.
struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    friend constexpr bool operator==(Rect, Rect) = default;
};

Vec2 center(Rect rect);
/// Edges included.
bool contains(Rect rect, Vec2 point);

/// A size in pixels.
struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

inline constexpr double pi = 3.14159265358979323846;

/// Angles in code are radians: `degrees(90)` is a quarter turn.
constexpr double degrees(double count) { return count * (pi / 180); }
constexpr double to_degrees(double radians) { return radians / (pi / 180); }

/// The same direction as an angle from -pi to pi. `wrap_angle(to - from)` is the short way round.
double wrap_angle(double radians);

}  // namespace panbar
