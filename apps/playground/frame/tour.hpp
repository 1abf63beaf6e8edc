#pragma once

#include <filesystem>
#include <functional>

#include "frame/host.hpp"

namespace playground {

/// A pair of scripted hands and a camera: plays a scene off screen, at 60 frames a second.
///
///     tour.down("key:D");
///     tour.wait(0.5);
///     tour.shot("running");
class Tour {
public:
    static constexpr pb::Size size{1280, 720};

    /// With `film`, it also writes every third frame, as `<scene's number>-film-<count>.png`.
    Tour(int scene, std::filesystem::path folder, bool film = false,
         MakeOverlay make_overlay = nullptr);

    /// Runs the script of the scene, and then that of its overlay.
    void play();
    /// The pictures that it has written.
    std::span<const std::filesystem::path> shots() const { return shots_; }

    pb::Time now() const { return now_; }
    /// Lets real time pass, and runs the frames that fall in it.
    void wait(double seconds);
    /// Runs frames until `done`. Throws if that takes over a minute of the scene's time.
    void until(const std::function<bool()>& done);
    /// Runs one frame, and writes it as `<scene's number>-<name>.png`.
    void shot(std::string_view name);

    /// Each of these happens at `now()`.
    void send(pb::Event event);
    /// A binding string of buttons: keys, mouse buttons, and pad or joystick buttons.
    void down(std::string_view buttons);
    void up(std::string_view buttons);
    /// Down, a wait, up and a short wait.
    void tap(std::string_view buttons, double seconds = 0.06);
    void point(pb::Vec2 pixel);
    /// Moves the mouse evenly over a time.
    void glide(pb::Vec2 pixels, double seconds);

private:
    void set(std::string_view buttons, bool down);
    void next_frame();
    std::filesystem::path write(std::string_view name);

    Host host_;
    Canvas canvas_;
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> shots_;
    pb::Time now_;
    pb::Time frame_due_;
    pb::Vec2 cursor_;
    bool film_;
    int frames_ = 0;
};

}  // namespace playground
