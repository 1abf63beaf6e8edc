#pragma once

/// Elementary functions whose results are the same, bit for bit, on every platform; those of the C
/// library are not. They are accurate to a few units in the last place (docs/math.md), and NaN
/// gives NaN.
namespace panbar::math {

struct SinCos {
    double sin = 0;
    double cos = 1;
};

/// Past 2^20 radians, the result is that of an angle within a rounding of the one given.
SinCos sin_cos(double radians);
double sin(double radians);
double cos(double radians);
double tan(double radians);

/// These two clamp `x` to [-1, 1], since a dot product of unit vectors may round past it.
double asin(double x);
double acos(double x);
double atan(double x);
/// From -pi to pi. (0, 0) gives 0.
double atan2(double y, double x);

double exp(double x);
/// exp(x) - 1, accurate near 0.
double expm1(double x);
double log(double x);
/// log(1 + x), accurate near 0.
double log1p(double x);
double pow(double base, double exponent);

}  // namespace panbar::math
