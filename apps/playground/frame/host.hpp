#pragma once

#include <optional>

#include "frame/scene.hpp"

namespace playground {

/// Runs one scene with its overlay, and draws its title and controls.
class Host {
public:
    /// Throws if there is no such scene.
    explicit Host(int number, MakeOverlay make_overlay = nullptr);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    const SceneEntry& entry() const { return entry_; }
    Scene& scene() const { return *scene_; }
    /// The scene, and then its overlay.
    std::span<Layer* const> layers() const { return layers_; }

    void update(pb::Time now, pb::Size size);
    void draw(Canvas& canvas) const;
    bool changed() const;
    /// When the next frame is needed if no event comes.
    pb::Time next_due() const;

    /// The scene that a number key asked for, or `quit` after Escape.
    std::optional<int> request() const { return request_; }
    static constexpr int quit = 0;

private:
    bool take_key(const pb::Event& event);

    SceneEntry entry_;
    std::unique_ptr<Scene> scene_;
    std::unique_ptr<Layer> overlay_;
    std::vector<Layer*> layers_;
    std::optional<int> request_;
    pb::Size size_;
};

}  // namespace playground
