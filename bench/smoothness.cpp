// How much the frame rate shows in a following camera, in pixels: ours beside the usual damper.

#include <panbar/director/director.hpp>

#include "harness.hpp"
#include "support/random.hpp"

#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace panbar::bench {
namespace {

constexpr double pixels_per_unit = 100;
constexpr double follow_damping = 5;
constexpr Time physics_step = milliseconds(20);
constexpr std::array frame_rates{30, 60, 144, 240};

using Course = Vec3 (*)(double seconds);
Vec3 line_course(double t) { return {10 * t, 0}; }
Vec3 circle_course(double t) { return {5 * std::cos(pi * t), 5 * std::sin(pi * t)}; }

/// Where a frame drew things.
struct Drawn {
    Time time;
    Vec3 camera;
    Vec3 target;
};
using Take = std::vector<Drawn>;

/// `stepped` says whether the game moves its target in fixed steps, or once a frame.
using Filming = Take (*)(Course course, const std::vector<Time>& frames, bool stepped);

Take film_usual_damper(Course course, const std::vector<Time>& frames, bool stepped) {
    Take take{{Time{}, course(0), course(0)}};
    for (const Time time : frames) {
        const Time known = stepped ? physics_step * (time.ns / physics_step.ns) : time;
        const Vec3 target = course(to_seconds(known));
        const double share = 1 - std::exp(-follow_damping * to_seconds(time - take.back().time));
        take.push_back({time, lerp(take.back().camera, target, share), target});
    }
    return take;
}

void add_smoothness_cameras(Director& director, TargetId hero, bool everything) {
    VirtualCamera camera{.lens = Orthographic{.zoom = pixels_per_unit},
                         .time_domain = TimeDomain::game,
                         .follow = Follow{.target = hero}};
    camera.follow->damping = {follow_damping, follow_damping};
    if (!everything) {
        camera.follow->dead_zone = {};
        camera.follow->lookahead = {};
    }
    const CameraId chase = director.add_camera(camera);
    if (!everything) return;
    camera.follow.reset();
    director.add_zone(
        {.camera = director.add_camera(camera), .target = hero, .area = {-9, -2, 6, 4}});
    director.add_zone({.camera = chase, .area = {2, -1, 15, 6}, .zoom = 80});
}

template <bool Everything>
Take film_director(Course course, const std::vector<Time>& frames, bool stepped) {
    Director director;
    const TargetId hero = director.add_target();
    director.move(hero, course(0));
    add_smoothness_cameras(director, hero, Everything);
    Take take{{Time{}, course(0), course(0)}};
    Time reached{};
    const auto step_to = [&](Time end) {
        director.move(hero, course(to_seconds(end)));
        director.step({{reached, reached}, {end, end}});
        reached = end;
    };
    for (const Time time : frames) {
        if (!stepped) step_to(time);
        while (reached + physics_step <= time) step_to(reached + physics_step);
        director.update(Instant{time, stepped ? time - physics_step : time});
        take.push_back({time, director.logical_pose().position, director.position(hero)});
    }
    return take;
}

/// Frames for so many seconds. Whatever their rate and unevenness, one falls on each sixth of a
/// second, so that takes can be compared there.
std::vector<Time> frame_times(int fps, int length, double unevenness) {
    test::Random random{static_cast<std::uint64_t>(fps)};
    std::vector<Time> times;
    for (int sixth = 0; sixth < 6 * length; ++sixth) {
        std::vector<double> ends{0};
        for (int i = 0; i < fps / 6; ++i)
            ends.push_back(ends.back() + random.number(1 - unevenness, 1 + unevenness));
        for (std::size_t i = 1; i < ends.size(); ++i)
            times.push_back(seconds((sixth + ends[i] / ends.back()) / 6));
    }
    return times;
}

double spread_of(Filming film, Course course, bool stepped) {
    constexpr int length = 10;
    std::vector<std::vector<Vec3>> seen(std::size_t{6} * length);
    double spread = 0;
    for (const int fps : frame_rates) {
        for (const double unevenness : {0.0, 0.25}) {
            const Take take = film(course, frame_times(fps, length, unevenness), stepped);
            for (std::size_t sixth = 0; sixth < seen.size(); ++sixth) {
                const Vec3 camera = take[(sixth + 1) * static_cast<std::size_t>(fps / 6)].camera;
                for (const Vec3 other : seen[sixth])
                    spread = std::max(spread, distance(camera, other));
                seen[sixth].push_back(camera);
            }
        }
    }
    return spread * pixels_per_unit;
}

/// The camera has settled behind the target by then.
constexpr Time settled = seconds(10);

/// Frames with one of 100 ms, half a second after the camera has settled.
std::vector<Time> frames_with_hitch(int fps) {
    std::vector<Time> times = frame_times(fps, 12, 0);
    std::erase_if(times, [](Time time) { return time > seconds(10.5) && time < seconds(10.5999); });
    return times;
}

double screen_lead(const Drawn& drawn) {
    return (drawn.target.x - drawn.camera.x) * pixels_per_unit;
}

struct Unsteadiness {
    double largest = 0;
    double rms = 0;
};

Unsteadiness unsteadiness_of(const Take& take) {
    Unsteadiness found;
    double count = 0;
    for (std::size_t i = 1; i < take.size(); ++i) {
        if (take[i].time < settled) continue;
        const double change = screen_lead(take[i]) - screen_lead(take[i - 1]);
        found = {std::max(found.largest, std::abs(change)), found.rms + change * change};
        ++count;
    }
    return {found.largest, std::sqrt(found.rms / count)};
}

void print_smoothness_row(std::string_view name, Filming film, bool stepped, bool with_jitter) {
    fmt::print("{:<44}{:>13.4f}{:>15.4f}{:>15.4f}", name, spread_of(film, line_course, stepped),
               spread_of(film, circle_course, stepped),
               unsteadiness_of(film(line_course, frames_with_hitch(60), stepped)).largest);
    if (with_jitter)
        fmt::print("{:>15.4f}",
                   unsteadiness_of(film(line_course, frame_times(144, 12, 0), true)).rms);
    fmt::print("\n");
}

/// One panel of the plot: the target's place on screen over a second, at each frame rate.
void plot_panel(fmt::ostream& svg, double left, std::string_view title, Filming film) {
    constexpr std::array colors{"#d1495b", "#edae49", "#00798c", "#30638e"};
    const auto y_of = [](double lead) { return 50 + (210 - lead) * 3.7; };
    svg.print(R"svg(<text x="{}" y="28" font-weight="bold">{}</text>)svg"
              "\n",
              left, title);
    for (int lead = 160; lead <= 200; lead += 10)
        svg.print(R"svg(<path d="M{0} {1}h340" stroke="#ddd"/>)svg"
                  R"svg(<text x="{2}" y="{3}" text-anchor="end">{4}</text>)svg"
                  "\n",
                  left, y_of(lead), left - 6, y_of(lead) + 4, lead);
    for (std::size_t i = frame_rates.size(); i-- > 0;) {
        svg.print(R"svg(<polyline fill="none" stroke="{}" points=")svg", colors[i]);
        for (const Drawn& drawn : film(line_course, frames_with_hitch(frame_rates[i]), true)) {
            const double t = to_seconds(drawn.time - settled);
            if (t >= 0 && t <= 1)
                svg.print("{:.1f},{:.1f} ", left + 340 * t, y_of(screen_lead(drawn)));
        }
        svg.print(R"svg("/><text x="{}" y="268" fill="{}">{} fps</text>)svg"
                  "\n",
                  left + 70.0 * static_cast<double>(i), colors[i], frame_rates[i]);
    }
}

void print_smoothness(std::string_view folder) {
    fmt::print("{:<44}{:>13}{:>15}{:>15}{:>15}\n", "pixels", "spread, line", "spread, circle",
               "jump at hitch", "jitter, 50 Hz");
    print_smoothness_row("the usual damper, once a frame", film_usual_damper, false, true);
    print_smoothness_row("panbar, position given once a frame", film_director<false>, false, false);
    print_smoothness_row("panbar, position given by a fixed step", film_director<false>, true,
                         true);
    print_smoothness_row("  with lookahead, dead zone, zones, blends", film_director<true>, true,
                         true);

    const std::string path = fmt::format("{}/smoothness.svg", folder);
    fmt::ostream svg = fmt::output_file(path);
    svg.print(R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 310" )svg"
              R"svg(font-family="sans-serif" font-size="13">)svg"
              "\n"
              R"svg(<rect width="820" height="310" fill="white"/>)svg"
              "\n");
    plot_panel(svg, 50, "The usual damper, once a frame", film_usual_damper);
    plot_panel(svg, 460, "panbar: all four lie on one line", film_director<false>);
    svg.print(R"svg(<text x="50" y="296">Pixels by which a 50 Hz target leads the camera, )svg"
              "over one second with a 100 ms hitch in the middle.</text>\n</svg>\n");
    fmt::print("The plot is in {}\n", path);
}

const Report smoothness_report{"smoothness", print_smoothness};

}  // namespace
}  // namespace panbar::bench
