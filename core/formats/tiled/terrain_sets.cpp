#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/formats/tiled/properties.hpp"
#include "core/formats/tiled/tilesets.hpp"

namespace tilewright::tiled {
namespace {

constexpr Limits tile_or_none{-1, Cell::highest_index};

void set_attributes(auto& element, auto& set) {
  element.always("name", set.name);
  element("class", set.type);
  element.choice("type", set.match, terrain_match_names, true);
  element.always("tile", set.tile, tile_or_none);
}

void terrain_attributes(auto& element, auto& terrain) {
  element.always("name", terrain.name);
  element("class", terrain.type);
  element.always("color", terrain.color);
  element.always("tile", terrain.tile, tile_or_none);
  element.always("probability", terrain.weight, {0, 1e9});
}

int add_terrains(const Reading& holder, const char* name, const Project& types, TerrainSet& set) {
  const std::vector<Reading> elements = holder.children(name);
  for (Reading element : elements) {
    Terrain& terrain = set.terrains.emplace_back();
    terrain_attributes(element, terrain);
    terrain.properties = read_properties(element, types, terrain.tiled);
    element.keep_rest(terrain.tiled, " properties ");
  }
  return static_cast<int>(elements.size());
}

// An empty item is -1.
std::vector<int> numbers_in(const Reading& element, const std::string& text, std::size_t count, int least) {
  std::vector<int> numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.size(), text.find(',', start));
    std::int64_t number = least;
    if (end > start) element.parse("a terrain", text.substr(start, end - start), number, {1.0 * least, most_terrains});
    numbers.push_back(static_cast<int>(number));
    start = end + 1;
  }
  if (numbers.size() != count) element.fail(fmt::format("a tile needs {} terrains, not {}", count, numbers.size()));
  return numbers;
}

TerrainSet read_set(Reading element, const Project& types) {
  TerrainSet set{.match = TerrainMatch::mixed};
  const bool states_match = element.has("type");
  set_attributes(element, set);
  set.properties = read_properties(element, types, set.tiled);
  add_terrains(element, "wangcolor", types, set);
  // Before Tiled 1.5, edges and corners had lists of their own, and a tile's id was one hexadecimal digit for each.
  const int edges = add_terrains(element, "wangedgecolor", types, set);
  const int corners = add_terrains(element, "wangcornercolor", types, set);
  if (!states_match && (edges == 0) != (corners == 0))
    set.match = edges > 0 ? TerrainMatch::edge : TerrainMatch::corner;
  for (Reading& item : element.children("wangtile")) {
    TerrainTile tile{item.get<int>("tileid", 0, {0, Cell::highest_index})};
    const auto text = item.get<std::string>("wangid");
    if (text.starts_with("0x")) {
      for (int i = 0; i < 8; ++i)
        tile.terrains[i] = static_cast<int>(std::strtoul(text.c_str(), nullptr, 16) >> (4 * i) & 15);
    } else {
      std::ranges::copy(numbers_in(item, text, 8, 0), tile.terrains.begin());
    }
    for (int i = 1; i < 8; i += 2) tile.terrains[i] += tile.terrains[i] > 0 ? edges : 0;
    // Such an entry described a flipped copy of the tile, which Tiled no longer knows.
    if (!item.get<bool>("hflip") && !item.get<bool>("vflip") && !item.get<bool>("dflip")) set.tiles.push_back(tile);
  }
  element.keep_rest(set.tiled, " properties wangcolor wangedgecolor wangcornercolor wangtile ");
  return set;
}

}  // namespace

void read_terrain_sets(const Reading& element, const Project& types, Tileset& tileset) {
  TerrainSet old{.name = "Terrains"};
  add_terrains(element.child("terraintypes"), "terrain", types, old);
  for (Reading& tile : element.children("tile")) {
    const std::optional<std::string> text = tile.take("terrain");
    if (!text) continue;
    const std::vector<int> corners = numbers_in(tile, *text, 4, -1);  // By rows, counting from 0.
    old.tiles.push_back({std::clamp(tile.node().attribute("id").as_int(), 0, Cell::highest_index),
                         {0, corners[1] + 1, 0, corners[3] + 1, 0, corners[2] + 1, 0, corners[0] + 1}});
  }
  if (!old.terrains.empty()) tileset.terrain_sets.push_back(std::move(old));
  for (const Reading& set : element.child("wangsets").children("wangset"))
    tileset.terrain_sets.push_back(read_set(set, types));
}

void write_terrain_sets(Writing& element, const Tileset& tileset) {
  if (tileset.terrain_sets.empty()) return;
  Writing sets = element.child("wangsets");
  for (const TerrainSet& set : tileset.terrain_sets) {
    Writing written = sets.child("wangset");
    set_attributes(written, set);
    for (const Terrain& terrain : set.terrains) {
      Writing color = written.child("wangcolor");
      terrain_attributes(color, terrain);
      write_properties(color, terrain.properties, terrain.tiled);
      color.restore(terrain.tiled);
    }
    for (const TerrainTile& tile : set.tiles) {
      Writing item = written.child("wangtile");
      item.always("tileid", tile.index);
      item.always("wangid", fmt::format("{}", fmt::join(tile.terrains, ",")));
    }
    write_properties(written, set.properties, set.tiled);
    written.restore(set.tiled);
  }
}

}  // namespace tilewright::tiled
