#include "frame/host.hpp"

#include <algorithm>
#include <stdexcept>

#include "frame/hud.hpp"

namespace playground {
namespace {

const SceneEntry* find_scene(int number) {
    for (const SceneEntry& entry : scenes())
        if (entry.number == number && entry.make) return &entry;
    return nullptr;
}

SceneEntry required_scene(int number) {
    if (const SceneEntry* entry = find_scene(number)) return *entry;
    throw std::runtime_error{"there is no scene " + std::to_string(number)};
}

}  // namespace

Host::Host(int number, MakeOverlay make_overlay)
    : entry_{required_scene(number)},
      scene_{entry_.make()},
      overlay_{make_overlay ? make_overlay(*scene_, number) : nullptr},
      layers_{scene_.get()} {
    if (overlay_) layers_.push_back(overlay_.get());
    scene_->input().add_handler(
        {.name = "playground",
         .route = pb::Route::unhandled,
         .always = true,
         .on_event = [this](const pb::RoutedEvent& event) { return take_key(event); }});
}

Host::~Host() = default;

bool Host::take_key(const pb::Event& event) {
    if (event.type != pb::EventType::key || !event.down || event.repeat) return false;
    const auto key = static_cast<pb::Key>(event.code);
    if (scene_->input().text_capture() ||
        std::ranges::any_of(layers_, [key](const Layer* layer) { return layer->uses(key); }))
        return false;
    const int number = event.code - static_cast<int>(pb::Key::digit1) + 1;
    if (key != pb::Key::escape && !find_scene(number)) return false;
    request_ = key == pb::Key::escape ? quit : number;
    return true;
}

void Host::update(pb::Time now, pb::Size size) {
    size_ = size;
    scene_->input().update(now);
    for (Layer* layer : layers_) layer->update(size);
    // This routes the events after the last step, which a scene may not have asked for.
    scene_->input().devices();
}

void Host::draw(Canvas& canvas) const {
    const auto reset = [&canvas] {
        canvas.set_space();
        canvas.set_clip(canvas.area());
    };
    std::vector<Hint> hints;
    for (const Layer* layer : layers_)
        for (Hint& hint : layer->hints()) hints.push_back(std::move(hint));

    canvas.begin(size_);
    scene_->draw(canvas);
    reset();
    draw_title(canvas, entry_);
    draw_hints(canvas, hints);
    if (overlay_) overlay_->draw(canvas);
}

bool Host::changed() const { return std::ranges::any_of(layers_, &Layer::changed); }

pb::Time Host::next_due() const {
    const pb::Input& input = scene_->input();
    return std::ranges::any_of(layers_, &Layer::moving) ? input.now() : input.next_due();
}

}  // namespace playground
