#pragma once

// The few things that the playground does differently on the two SDLs.

#include "frame/mesh.hpp"

#ifdef PLAYGROUND_SDL3
#include <panbar/platform/sdl3.hpp>
#else
#define SDL_MAIN_HANDLED
#include <panbar/platform/sdl2.hpp>
#endif

namespace playground::sdl {

#ifdef PLAYGROUND_SDL3
using Backend = pb::Sdl3;
using VertexColor = SDL_FColor;
inline constexpr Uint32 quit_event = SDL_EVENT_QUIT;
inline constexpr Uint32 motion_event = SDL_EVENT_MOUSE_MOTION;

inline bool start() { return SDL_Init(SDL_INIT_VIDEO); }
inline SDL_Window* open_window(const char* title, pb::Size size) {
    return SDL_CreateWindow(title, size.width, size.height, SDL_WINDOW_RESIZABLE);
}
inline SDL_Renderer* open_renderer(SDL_Window* window) {
    SDL_Renderer* renderer = SDL_CreateRenderer(window, nullptr);
    SDL_SetRenderVSync(renderer, 1);
    return renderer;
}
inline bool poll(SDL_Event& event) { return SDL_PollEvent(&event); }
inline void set_clip(SDL_Renderer* renderer, const SDL_Rect* clip) {
    SDL_SetRenderClipRect(renderer, clip);
}
inline VertexColor vertex_color(Color color) { return {color.r, color.g, color.b, color.a}; }
#else
using Backend = pb::Sdl2;
using VertexColor = SDL_Color;
inline constexpr Uint32 quit_event = SDL_QUIT;
inline constexpr Uint32 motion_event = SDL_MOUSEMOTION;

inline bool start() { return SDL_Init(SDL_INIT_VIDEO) == 0; }
inline SDL_Window* open_window(const char* title, pb::Size size) {
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                            size.height, SDL_WINDOW_RESIZABLE);
}
inline SDL_Renderer* open_renderer(SDL_Window* window) {
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
}
inline bool poll(SDL_Event& event) { return SDL_PollEvent(&event) != 0; }
inline void set_clip(SDL_Renderer* renderer, const SDL_Rect* clip) {
    SDL_RenderSetClipRect(renderer, clip);
}
inline VertexColor vertex_color(Color color) {
    return {to_byte(color.r), to_byte(color.g), to_byte(color.b), to_byte(color.a)};
}
#endif

}  // namespace playground::sdl
