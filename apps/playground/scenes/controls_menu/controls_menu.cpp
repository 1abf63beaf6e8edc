#include "scenes/controls_menu/controls_menu.hpp"

#include <algorithm>
#include <utility>

#include "frame/tour.hpp"
#include "scenes/controls_menu/french.hpp"
#include "scenes/scenes.hpp"

namespace playground::controls_menu {

ControlsMenu::Navigation::Navigation(pb::ActionMap& map)
    : context{map.add_context({.name = "menu", .priority = 1, .active = true})} {
    map.add_context({.name = "game", .active = true});
    const auto add = [&map](const std::string& name, std::vector<std::string> bindings,
                            pb::TriggerType trigger = pb::TriggerType::press) {
        return map.add({.name = "menu_" + name,
                        .bindings = std::move(bindings),
                        .trigger = {.type = trigger},
                        .contexts = {"menu"},
                        .rebindable = false});
    };
    constexpr auto repeat = pb::TriggerType::repeat;
    up = add("up", {"key:Up", "pad:DPadUp", "axis:LeftY-"}, repeat);
    down = add("down", {"key:Down", "pad:DPadDown", "axis:LeftY+"}, repeat);
    left = add("left", {"key:Left", "pad:DPadLeft", "axis:LeftX-"}, repeat);
    right = add("right", {"key:Right", "pad:DPadRight", "axis:LeftX+"}, repeat);
    select = add("select", {"key:Enter", "pad:A"});
    clear = add("clear", {"key:Delete", "key:Backspace", "pad:X"});
    click = add("click", {"mouse:Left"});
    right_click = add("right_click", {"mouse:Right"});
    pointer = map.add({.name = "menu_pointer",
                       .type = pb::ActionType::position,
                       .bindings = {"mouse:Position"},
                       .rebindable = false});
}

ControlsMenu::ControlsMenu() {
    menu_.naming.translate = [this](const char* context, const char* text) {
        return french_ ? in_french(context, text) : std::string{text};
    };
    if (store_) menu_.message = store_->load(input_, french_);
}

void ControlsMenu::set_open(bool open) {
    menu_.message.clear();
    if (open)
        input_.push_context(navigation_.context);
    else
        input_.pop_context(navigation_.context);
}

void ControlsMenu::select() {
    menu_.message.clear();
    if (focus_.row == sheet_.button_row()) {
        switch (static_cast<Button>(focus_.column)) {
        case Button::try_it: set_open(false); break;
        case Button::reset_all: menu_.rebinder.reset_all(); break;
        case Button::language: french_ = !french_; break;
        }
    } else if (focus_.column == Sheet::reset_column) {
        menu_.rebinder.reset(sheet_.slot(focus_).target);
    } else {
        menu_.click(sheet_.slot(focus_));
    }
}

void ControlsMenu::navigate(const pb::Actions& frame) {
    const Navigation& keys = navigation_;
    focus_ = sheet_.moved(focus_, frame.presses(keys.right) - frame.presses(keys.left),
                          frame.presses(keys.down) - frame.presses(keys.up));
    const pb::Vec2 point = (frame.value(keys.pointer) - page_.origin) / page_.x.x;
    const std::optional<Cell> under = sheet_.cell_at(point);
    const bool pointed = std::exchange(pointer_, point) != point;
    const bool clicked = under && frame.pressed(keys.click);
    const bool right_clicked = under && frame.pressed(keys.right_click);
    if (under && (pointed || clicked || right_clicked)) focus_ = *under;

    if (clicked || frame.pressed(keys.select)) select();
    const bool on_slot = focus_.row != sheet_.button_row() && focus_.column != Sheet::reset_column;
    if (on_slot && (right_clicked || frame.pressed(keys.clear)))
        menu_.rebinder.clear(sheet_.slot(focus_));
}

void ControlsMenu::update(pb::Size size) {
    page_ = page_space(size);
    for (const pb::Step& step : steps_.steps()) yard_.step(step);

    const std::pair before{menu_.rebinder.version(), french_};
    const pb::Actions frame = input_.frame();
    menu_.update();
    if (frame.pressed(yard_.pause()))
        set_open(!is_open());
    else if (is_open() && !menu_.capture.active())
        navigate(frame);

    if (!store_ || before == std::pair{menu_.rebinder.version(), french_}) return;
    if (std::string problem = store_->save(input_, french_); !problem.empty())
        menu_.message = std::move(problem);
}

void ControlsMenu::draw(Canvas& canvas) {
    canvas.gradient(canvas.area(), rgb(0x1E1A45), rgb(0x2E1B45));
    canvas.set_space(page_);
    sheet_.draw(canvas, menu_, is_open() ? std::optional{focus_} : std::nullopt);
    yard_.draw(canvas, menu_);
}

std::vector<Hint> ControlsMenu::hints() const {
    const auto hint = [this](std::initializer_list<const char*> controls, const char* effect) {
        std::string keys;
        for (const char* control : controls) {
            std::string name = menu_.name(pb::binding(control));
            std::ranges::replace(name, ' ', '_');
            keys.append(name).append(" ");
        }
        return Hint{keys, menu_.say(effect)};
    };
    if (!is_open()) return {hint({"key:P", "mouse:Middle", "pad:Start"}, "back to the menu")};
    if (menu_.capture.active())
        return {hint({"key:Escape", "pad:Back"}, "cancel"), hint({"key:Delete"}, "clear")};
    return {{"← ↑ ↓ →", menu_.say("choose")},
            hint({"key:Enter", "mouse:Left", "pad:A"}, "change"),
            hint({"key:Delete", "mouse:Right", "pad:X"}, "clear")};
}

// A number key that the player has bound does not switch scenes.
bool ControlsMenu::uses(pb::Key key) const {
    const pb::Binding pressed{
        .control = {.kind = pb::ControlKind::key, .code = static_cast<std::uint32_t>(key)}};
    return std::ranges::any_of(map_.bindables(), [&](pb::Bindable target) {
        return std::ranges::count(input_.bindings(target), pressed) > 0;
    });
}

void ControlsMenu::tour(Tour& tour) {
    // The tour neither shows nor changes what the player has saved.
    store_.reset();
    menu_.rebinder.reset_all();
    french_ = false;
    const auto click = [&](Cell cell) {
        tour.point(page_.to_pixels(center(sheet_.area(cell))));
        tour.tap("mouse:Left");
    };
    const auto first_key_of = [&](const char* action) { return sheet_.cell({map_.find(action)}); };
    click(first_key_of("jump"));
    tour.wait(1.5);
    tour.shot("press-a-key");
    tour.tap("key:C");
    tour.down("key:C");
    tour.down("key:W");
    tour.wait(0.3);
    tour.shot("swapped");
    tour.up("key:W");
    tour.up("key:C");

    click({sheet_.button_row(), static_cast<int>(Button::language)});
    click(first_key_of("fire"));
    tour.tap("key:P");
    tour.down("key:H");
    tour.wait(0.5);
    tour.shot("french");
    tour.up("key:H");
}

}  // namespace playground::controls_menu

std::unique_ptr<playground::Scene> playground::make_controls_menu() {
    return std::make_unique<controls_menu::ControlsMenu>();
}
