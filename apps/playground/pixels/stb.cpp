#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
// Debian's Dear ImGui calls these too, and counts on stb_truetype using this packer.
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
