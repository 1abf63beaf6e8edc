#include "tools/ui.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <utility>

namespace playground {
namespace {

/// The keys that Dear ImGui's text fields use.
constexpr auto ui_keys = std::to_array<std::pair<pb::Key, ImGuiKey>>({
    {pb::Key::tab, ImGuiKey_Tab},
    {pb::Key::left, ImGuiKey_LeftArrow},
    {pb::Key::right, ImGuiKey_RightArrow},
    {pb::Key::home, ImGuiKey_Home},
    {pb::Key::end, ImGuiKey_End},
    {pb::Key::del, ImGuiKey_Delete},
    {pb::Key::backspace, ImGuiKey_Backspace},
    {pb::Key::enter, ImGuiKey_Enter},
    {pb::Key::escape, ImGuiKey_Escape},
    {pb::Key::a, ImGuiKey_A},
    {pb::Key::c, ImGuiKey_C},
    {pb::Key::v, ImGuiKey_V},
    {pb::Key::x, ImGuiKey_X},
    {pb::Key::z, ImGuiKey_Z},
});

void feed_key(ImGuiIO& io, pb::Key key, bool down) {
    const bool is_ctrl = key == pb::Key::left_ctrl || key == pb::Key::right_ctrl;
    const bool is_shift = key == pb::Key::left_shift || key == pb::Key::right_shift;
#if IMGUI_VERSION_NUM >= 18900
    if (is_ctrl || is_shift) io.AddKeyEvent(is_ctrl ? ImGuiMod_Ctrl : ImGuiMod_Shift, down);
    for (const auto& [ours, theirs] : ui_keys)
        if (ours == key) io.AddKeyEvent(theirs, down);
#else
    if (is_ctrl || is_shift) (is_ctrl ? io.KeyCtrl : io.KeyShift) = down;
    for (const auto& [ours, theirs] : ui_keys) io.KeyMap[theirs] = static_cast<int>(ours);
    io.KeysDown[static_cast<int>(key)] = down;
#endif
}

void feed(ImGuiIO& io, const pb::Event& event) {
    const ImVec2 value{static_cast<float>(event.value.x), static_cast<float>(event.value.y)};
    if (event.type == pb::EventType::key)
        feed_key(io, static_cast<pb::Key>(event.code), event.down);
    if (event.type == pb::EventType::text) io.AddInputCharacter(event.character);
    const bool is_button = event.type == pb::EventType::mouse_button && event.code < 3;
    const bool is_place = event.type == pb::EventType::cursor;
#if IMGUI_VERSION_NUM >= 18900
    if (is_place) io.AddMousePosEvent(value.x, value.y);
    if (is_button) io.AddMouseButtonEvent(event.code, event.down);
    if (event.type == pb::EventType::wheel) io.AddMouseWheelEvent(0, value.y);
#else
    if (is_place) io.MousePos = value;
    if (is_button) io.MouseDown[event.code] = event.down;
    if (event.type == pb::EventType::wheel) io.MouseWheel += value.y;
#endif
}

void set_style() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 8;
    style.PopupRounding = 6;
    style.FrameRounding = 4;
    style.ItemSpacing = {6, 4};
    // The off-screen renderer takes the nearest texel, which would leave such lines rough.
    style.AntiAliasedLinesUseTex = false;
    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = {color.r, color.g, color.b, color.a};
    };
    paint(theme::text, {ImGuiCol_Text});
    paint(theme::dim, {ImGuiCol_TextDisabled});
    paint(theme::amber, {ImGuiCol_CheckMark});
    paint(theme::edge, {ImGuiCol_Border, ImGuiCol_Separator});
    paint(theme::background, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(rgb(0x28244A), {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_Tab,
                          ImGuiCol_TableHeaderBg});
    paint(rgb(0x403A78), {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered});
    // The colour of the chosen tab has changed its name, but not its place.
    const ImGuiCol chosen_tab = std::max<ImGuiCol>(ImGuiCol_Tab, ImGuiCol_TabHovered) + 1;
    paint(rgb(0x6253B8), {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered,
                          ImGuiCol_HeaderActive, ImGuiCol_FrameBgActive, ImGuiCol_TabHovered,
                          chosen_tab, ImGuiCol_PlotHistogram});
}

}  // namespace

Ui::Ui(pb::Input& input)
    : input_{&input}, context_{ImGui::CreateContext()}, last_frame_{input.now()} {
    ImGui::SetCurrentContext(context_);
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    set_style();
    load_font();
    waiting_.push_back(pb::events::cursor(input.devices().cursor()));
    handler_ = input.add_handler(
        {.name = "Dear ImGui", .route = pb::Route::ui, .on_event = [this](const pb::Event& event) {
             return take(event);
         }});
}

Ui::~Ui() {
    input_->remove_handler(handler_);
    ImGui::DestroyContext(context_);
}

void Ui::load_font() {
    ImFontConfig config;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.AddFontFromFileTTF(font_file(Face::regular).string().c_str(), 15, &config,
                             atlas.GetGlyphRangesCyrillic());
    unsigned char* bytes = nullptr;
    font_ = std::make_shared<Image>();
    atlas.GetTexDataAsRGBA32(&bytes, &font_->size.width, &font_->size.height);
    font_->bytes.assign(bytes, bytes + std::ptrdiff_t{4} * font_->size.width * font_->size.height);
}

bool Ui::take(const pb::Event& event) {
    ImGui::SetCurrentContext(context_);
    const bool is_key = event.type == pb::EventType::key || event.type == pb::EventType::text;
    const bool is_place = event.type == pb::EventType::cursor;
    if (!is_key && !is_place && event.type != pb::EventType::mouse_button &&
        event.type != pb::EventType::wheel)
        return false;
    if (!event.repeat) waiting_.push_back(event);
    // Keys go on to the game unless text is being typed, so that one can play while tuning.
    return is_key ? typing_ : !is_place && ImGui::GetIO().WantCaptureMouse;
}

void Ui::begin_frame(pb::Size size) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    // Version 1.86 only looks at the state in each frame, so a frame ends at a button or a key.
    for (bool first = true; !waiting_.empty(); first = false) {
        const pb::Event event = waiting_.front();
        if (event.is_button() && !first) break;
        waiting_.pop_front();
        feed(io, event);
        if (event.is_button()) break;
    }
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    const pb::Time passed = input_->now() - std::exchange(last_frame_, input_->now());
    io.DeltaTime = std::max(static_cast<float>(pb::to_seconds(passed)), 1e-4F);
    ImGui::NewFrame();
}

void Ui::end_frame() {
    ImGui::Render();
    const bool typing = ImGui::GetIO().WantTextInput;
    if (std::exchange(typing_, typing) != typing) input_->set_text_capture(typing);
}

void Ui::draw(Canvas& canvas) {
    ImGui::SetCurrentContext(context_);
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            if (command.ElemCount == 0) continue;
            const std::span indices{list.IdxBuffer.Data + command.IdxOffset, command.ElemCount};
            const auto [least, most] = std::ranges::minmax(indices);
            indices_.clear();
            for (const ImDrawIdx index : indices) indices_.push_back(index - least);
            vertices_.clear();
            for (const ImDrawVert& vertex :
                 std::span{list.VtxBuffer.Data + command.VtxOffset + least, most - least + 1UL}) {
                const ImVec4 color = ImGui::ColorConvertU32ToFloat4(vertex.col);
                vertices_.push_back({vertex.pos.x,
                                     vertex.pos.y,
                                     {color.x, color.y, color.z, color.w},
                                     vertex.uv.x,
                                     vertex.uv.y});
            }
            const ImVec4 clip = command.ClipRect;
            canvas.set_clip({clip.x, clip.y, clip.z - clip.x, clip.w - clip.y});
            canvas.triangles(vertices_, indices_, font_);
        }
    }
}

}  // namespace playground
