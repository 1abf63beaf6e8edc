#include "window/screen.hpp"

#include <span>
#include <stdexcept>
#include <string>

namespace playground {

Screen::Screen(pb::Size size)
    : window_{sdl::open_window("panbar playground", size), SDL_DestroyWindow},
      renderer_{window_ ? sdl::open_renderer(window_.get()) : nullptr, SDL_DestroyRenderer} {
    if (!renderer_)
        throw std::runtime_error{std::string{"cannot open a window: "} + SDL_GetError()};
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
}

SDL_Texture* Screen::texture_for(const std::shared_ptr<const Image>& image) {
    if (!image) return nullptr;
    const auto [entry, is_new] = uploads_.try_emplace(image);
    Upload& upload = entry->second;
    if (is_new || upload.version != image->version) {
        upload.version = image->version;
        upload.texture.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32,
                                               SDL_TEXTUREACCESS_STATIC, image->size.width,
                                               image->size.height));
        SDL_SetTextureBlendMode(upload.texture.get(), SDL_BLENDMODE_BLEND);
        SDL_UpdateTexture(upload.texture.get(), nullptr, image->bytes.data(),
                          4 * image->size.width);
    }
    return upload.texture.get();
}

void Screen::show(const Mesh& mesh) {
    std::erase_if(uploads_, [](const auto& entry) { return entry.first.use_count() == 1; });
    vertices_.clear();
    for (const Vertex& vertex : mesh.vertices)
        vertices_.push_back(
            {{vertex.x, vertex.y}, sdl::vertex_color(vertex.color), {vertex.u, vertex.v}});

    SDL_RenderClear(renderer_.get());
    for (const Mesh::Batch& batch : mesh.batches) {
        if (batch.index_count == 0 || batch.clip.width * batch.clip.height == 0) continue;
        const SDL_Rect clip{static_cast<int>(batch.clip.x), static_cast<int>(batch.clip.y),
                            static_cast<int>(batch.clip.width),
                            static_cast<int>(batch.clip.height)};
        sdl::set_clip(renderer_.get(), &clip);
        SDL_RenderGeometry(renderer_.get(), texture_for(batch.texture),
                           &vertices_[batch.first_vertex], static_cast<int>(batch.vertex_count),
                           &mesh.indices[batch.first_index], static_cast<int>(batch.index_count));
    }
    SDL_RenderPresent(renderer_.get());
}

}  // namespace playground
