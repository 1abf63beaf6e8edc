#pragma once

#include <panbar/input/input.hpp>

#include <deque>

#include "frame/canvas.hpp"

struct ImGuiContext;

namespace playground {

/// A Dear ImGui context that gets its events from an Input and draws on a canvas, so that it runs
/// the same in a window and off screen. A game would use Dear ImGui's own back ends.
class Ui {
public:
    explicit Ui(pb::Input& input);
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui();

    void begin_frame(pb::Size size);
    void end_frame();
    void draw(Canvas& canvas);
    /// Events are waiting for a frame of their own.
    bool busy() const { return !waiting_.empty(); }

private:
    bool take(const pb::Event& event);
    void load_font();

    pb::Input* input_;
    ImGuiContext* context_;
    pb::HandlerId handler_;
    std::deque<pb::Event> waiting_;
    pb::Time last_frame_;
    bool typing_ = false;
    std::shared_ptr<Image> font_;
    std::vector<Vertex> vertices_;
    std::vector<int> indices_;
};

}  // namespace playground
