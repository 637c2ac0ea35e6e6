#pragma once

#include <cstdint>

// docs/limits.md states these for users.
namespace tilewright::limits {

inline constexpr int map_side = 65'536;
inline constexpr int infinite_reach = map_side / 2;  // Cells each way from the origin of an infinite map.
inline constexpr std::int64_t map_cells = std::int64_t{16'384} * 16'384;
inline constexpr std::int64_t project_cells = map_cells * 8;  // Over all layers of all maps.
// In Tiled's compressed layers, at four bytes each: in one layer, and in all those of a map or world.
inline constexpr std::int64_t packed_layer_cells = map_cells / 2;
inline constexpr std::int64_t packed_cells = map_cells;
inline constexpr int plain_packing = 64;  // A file that unpacks to less than so many times its size is not counted.
inline constexpr std::int64_t generated_cells = std::int64_t{8'192} * 8'192;  // By one run of a generator.
inline constexpr int tile_side = 4'096;
inline constexpr int tiles_in_tileset = 1'000'000;
inline constexpr int tilesets_in_layer = 256;
inline constexpr int tile_number = 1'000'000'000;  // The size of a first or empty number.
inline constexpr std::int64_t image_pixels = std::int64_t{16'384} * 8'192;
inline constexpr std::int64_t packed_image_pixels = image_pixels * 2;  // In all the images of a project.
inline constexpr std::int64_t picture_pixels = std::int64_t{32'768} * 32'768;
inline constexpr int picture_side = 1'000'000;
inline constexpr int arrays_in_text = 4'096;
inline constexpr int offset = 10'000'000;        // Of a layer, in pixels.
inline constexpr int id = 2'000'000'000;         // Of a layer or an object.
inline constexpr int layers_from_stack = 4'096;  // Made from one imported layer whose tiles overlap.
inline constexpr int nesting = 200;
inline constexpr std::int64_t rule_map_cells = 20'000'000;  // Of one map's rules, counted in each of its layers.
inline constexpr int rule_files = 1'000;                    // Read through one list of rules.
inline constexpr int objects_from_rules = 1'000'000;
inline constexpr std::int64_t script_bytes = std::int64_t{1} << 30;

}  // namespace tilewright::limits
