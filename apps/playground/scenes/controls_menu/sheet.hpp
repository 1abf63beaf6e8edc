#pragma once

#include <optional>

#include "frame/canvas.hpp"
#include "scenes/controls_menu/menu.hpp"

namespace playground::controls_menu {

/// Where the focus can be. The rows are the map's lists, and then one of buttons.
struct Cell {
    int row = 0;
    int column = 0;

    friend bool operator==(Cell, Cell) = default;
};

/// The columns of the last row.
enum class Button : std::uint8_t { try_it, reset_all, language };

/// The menu's table: where everything lies on a page of `page` units, and its drawing.
class Sheet {
public:
    static constexpr pb::Vec2 page{1280, 720};
    /// Two slots for each class, and then the row's reset.
    static constexpr int reset_column = 6;

    /// It lists the buttons and directions that have a label.
    explicit Sheet(const pb::ActionMap& map);

    int button_row() const { return static_cast<int>(rows_.size()); }
    pb::BindingSlot slot(Cell cell) const;
    Cell cell(pb::BindingSlot slot) const;
    pb::Rect area(Cell cell) const;
    std::optional<Cell> cell_at(pb::Vec2 point) const;
    /// The focus goes round at each edge.
    Cell moved(Cell from, int across, int down) const;

    void draw(Canvas& canvas, const Menu& menu, std::optional<Cell> focus) const;

private:
    struct Row {
        pb::Bindable target;
        double top = 0;
        std::string heading;  ///< The group that starts here, if one does.
    };

    int columns_in(int row) const;
    void draw_row(Canvas& canvas, const Menu& menu, int row) const;
    void draw_slot(Canvas& canvas, const Menu& menu, Cell cell) const;

    std::vector<Row> rows_;
};

/// The page, as large as fits in the middle of a window.
Space page_space(pb::Size window);

/// Text whose size is in page units, made smaller if it would be wider than `room`.
void write(Canvas& canvas, std::string_view text, pb::Vec2 place, TextStyle style,
           double room = Sheet::page.x);

}  // namespace playground::controls_menu
