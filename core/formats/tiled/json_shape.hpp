#pragma once

// How Tiled's JSON differs from TMX in shape, for turning either into the other.

#include <algorithm>
#include <array>
#include <string_view>

namespace tilewright::tiled {

// Whether `word` is one of `words`, which have a space before and after each.
constexpr bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t at = words.find(word); at != std::string_view::npos && !word.empty();
       at = words.find(word, at + 1)) {
    if (at > 0 && words[at - 1] == ' ' && words[at + word.size()] == ' ') return true;
  }
  return false;
}

inline constexpr std::string_view boolean_attributes =
    " infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning hflip vflip dflip rotate "
    "preferuntransformed ";
inline constexpr std::string_view number_attributes =
    " x y width height tilewidth tileheight hexsidelength skewx skewy compressionlevel nextlayerid nextobjectid "
    "parallaxoriginx parallaxoriginy firstgid spacing margin tilecount columns id probability tileid duration tile "
    "opacity "
    "offsetx offsety parallaxx parallaxy gid rotation pixelsize ";
inline constexpr std::string_view text_attributes =
    " version tiledversion class type name orientation renderorder staggeraxis staggerindex backgroundcolor source "
    "objectalignment tilerendersize fillmode color tintcolor mode draworder template fontfamily halign valign target "
    "format "
    "encoding compression ";

// Children that are one object, under the element's own name.
inline constexpr std::string_view single_children = " editorsettings chunksize export tileoffset grid transformations ";
// Children that are only `true`.
inline constexpr std::string_view marks = " ellipse capsule point ";
inline constexpr std::string_view layer_elements = " layer objectgroup imagelayer group ";

// Children that are a list in JSON. `wrapper` is the element around them in TMX, if any.
struct ListShape {
  std::string_view parent;
  std::string_view key;
  const char* wrapper;
  const char* element;
};
inline constexpr std::array<ListShape, 10> list_shapes{{{"map", "tilesets", nullptr, "tileset"},
                                                        {"tileset", "tiles", nullptr, "tile"},
                                                        {"tileset", "wangsets", "wangsets", "wangset"},
                                                        {"tileset", "terrains", "terraintypes", "terrain"},
                                                        {"tile", "animation", "animation", "frame"},
                                                        {"objectgroup", "objects", nullptr, "object"},
                                                        {"wangset", "colors", nullptr, "wangcolor"},
                                                        {"wangset", "cornercolors", nullptr, "wangcornercolor"},
                                                        {"wangset", "edgecolors", nullptr, "wangedgecolor"},
                                                        {"wangset", "wangtiles", nullptr, "wangtile"}}};

// The attributes of an <image> that are fields of its parent in JSON.
inline constexpr std::array<std::pair<const char*, std::string_view>, 4> image_fields{
    {{"source", "image"}, {"trans", "transparentcolor"}, {"width", "imagewidth"}, {"height", "imageheight"}}};

}  // namespace tilewright::tiled
