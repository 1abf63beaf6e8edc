#pragma once

#include "frame/scene.hpp"
#include "scenes/controls_menu/sheet.hpp"
#include "scenes/controls_menu/store.hpp"
#include "scenes/controls_menu/yard.hpp"

namespace playground::controls_menu {

/// A controls menu that a keyboard, a mouse or a pad can work alone, beside the game that it is
/// for.
class ControlsMenu final : public Scene {
public:
    ControlsMenu();

    pb::Input& input() override { return input_; }
    void update(pb::Size size) override;
    void draw(Canvas& canvas) override;
    std::vector<Hint> hints() const override;
    bool moving() const override { return menu_.capture.active() || yard_.moving(); }
    bool uses(pb::Key key) const override;
    void tour(Tour& tour) override;

    const Menu& menu() const { return menu_; }
    const Sheet& sheet() const { return sheet_; }
    bool is_open() const { return input_.has_context(navigation_.context); }

private:
    /// The menu's own actions. While it is open, their controls are kept from the game.
    struct Navigation {
        explicit Navigation(pb::ActionMap& map);

        pb::ContextId context;
        pb::ActionId up, down, left, right;
        pb::ActionId select, clear;
        pb::ActionId pointer, click, right_click;
    };

    void navigate(const pb::Actions& frame);
    void select();
    void set_open(bool open);

    pb::ActionMap map_;
    Yard yard_{map_};
    Navigation navigation_{map_};
    Sheet sheet_{map_};
    pb::Input input_{map_};
    pb::FixedStep steps_{input_, pb::milliseconds(4)};
    Menu menu_{input_};
    std::optional<Store> store_{std::in_place};

    Space page_;
    Cell focus_;
    pb::Vec2 pointer_;
    bool french_ = false;
};

}  // namespace playground::controls_menu
