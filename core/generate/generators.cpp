#include "core/generate/generators.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/grid_builder.hpp"
#include "core/base/limits.hpp"
#include "core/edit/tiles.hpp"
#include "core/generate/plots.hpp"
#include "core/generate/terrain/terrain_tiles.hpp"

namespace tilewright {
namespace {

Plot plot_for(const Map& map, const Mask& region, std::uint32_t seed) {
  const CellRect area = region.empty() ? map.bounds : used_area(region);
  if (area.size().area() > limits::generated_cells) {
    throw Error("That spans {} x {} cells, and a generator takes at most {} at once. Select a part.", area.width(),
                area.height(), limits::generated_cells);
  }
  const auto count = static_cast<std::size_t>(area.size().area());
  Plot plot{area, Stagger(map.geometry), seed, std::vector<std::uint8_t>(count, 1), std::vector<std::uint8_t>(count)};
  for (int y = area.top; y < area.bottom && !region.empty(); ++y)
    region.read_row({area.left, y}, std::span(plot.inside).subspan(plot.offset({area.left, y}), area.width()));
  return plot;
}

// With a `rim`, the part reaches that far past the plot, as its outermost cells do.
Mask cells_of_part(const Plot& plot, int part, int rim) {
  const CellRect area = plot.area.grown(rim);
  GridBuilder<std::uint8_t> cells(area);
  std::vector<std::uint8_t> row(area.width());
  for (int y = area.top; y < area.bottom; ++y) {
    const std::size_t start = plot.offset({plot.area.left, std::clamp(y, plot.area.top, plot.area.bottom - 1)});
    for (int x = 0; x < plot.area.width(); ++x)
      row[rim + x] = int{plot.parts[start + x] == part} & (plot.inside[start + x] | int{rim > 0});
    std::fill_n(row.begin(), rim, row[rim]);
    std::fill_n(row.end() - rim, rim, *(row.end() - rim - 1));
    cells.add(row);
  }
  return cells.finish();
}

void check(const Recipe& recipe) {
  const Generator& generator = *recipe.generator;
  for (std::size_t i = 0; i < generator.settings.size(); ++i) {
    const GeneratorSetting& setting = generator.settings[i];
    if (recipe.values[i] < setting.least || recipe.values[i] > setting.most)
      throw Error("{} must be from {} to {}, not {}", setting.name, setting.least, setting.most, recipe.values[i]);
  }
}

}  // namespace

std::span<const Generator> all_generators() {
  static const std::array table{landscape_generator(), caves_generator(), rooms_generator(), scatter_generator()};
  return table;
}

const Generator& find_generator(std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Generator& generator : all_generators()) {
    if (generator.id == id) return generator;
    ids.push_back(generator.id);
  }
  throw Error("there is no generator \"{}\"; the generators are {}", id, fmt::join(ids, ", "));
}

Recipe usual_recipe(const Generator& generator) {
  Recipe recipe{.generator = &generator, .materials = {generator.parts.size(), Material{.keeps = true}}};
  std::ranges::transform(generator.settings, std::back_inserter(recipe.values), &GeneratorSetting::usual);
  return recipe;
}

Recipe suggested_recipe(const Generator& generator, const Project& project, const Material& brush) {
  Recipe recipe = usual_recipe(generator);
  Material own = brush;
  Material bare;
  const TerrainRef chosen = brush.terrain.value_or(TerrainRef{});
  const TerrainSet* set = find_terrain_set(project, chosen);
  if (set) {
    own.tiles = {};
    TerrainRef ground = chosen;
    ground.terrain = TerrainTiles(*find_tileset(project, ground.tileset), *set, false).background_of(ground.terrain);
    if (ground.terrain > 0 && ground != chosen) bare.terrain = ground;
  }
  const bool has_each =
      set && generator.parts.front().usually == Usually::brush && set->terrains.size() >= generator.parts.size();
  for (int part = 0; part < std::ssize(generator.parts); ++part) {
    const Usually usually = generator.parts[part].usually;
    if (usually != Usually::kept) recipe.materials[part] = usually == Usually::brush ? own : bare;
    if (has_each) recipe.materials[part] = {.terrain = TerrainRef{chosen.tileset, chosen.set, part + 1}};
  }
  return recipe;
}

void generate(Project& project, LayerRef layer, const Mask& region, const Recipe& recipe, Progress& progress) {
  check(recipe);
  Plot plot = plot_for(layer_grid(*find_map(project, layer.map), layer.layer), region, recipe.seed);
  recipe.generator->divide(plot, recipe.values, progress);
  const int parts = static_cast<int>(recipe.materials.size());
  for (int part = 0; part < parts; ++part) {
    const Material& material = recipe.materials[part];
    if (material.keeps) continue;
    progress.report(0.5);
    // A terrain joins up with what is kept, and needs that to still be there.
    if (material.terrain && std::ranges::any_of(recipe.materials, &Material::keeps)) continue;
    const Mask cells = cells_of_part(plot, part, 0);
    TileLayer& tiles = edit_tiles(project, layer);
    if (material.terrain || material.tiles.empty()) {
      fill_mask(tiles.cells, cells, Cell{});
    } else {
      check_suits(project, tiles, material.tiles);
      paint_from(tiles, cells, material.tiles, lottery(project, material.tiles, recipe.seed));
      reserve_unknown_tiles(project, tiles, material.tiles);
    }
  }
  const Mask within = region.empty() && find_map(project, layer.map)->geometry.infinite ? mask_of(plot.area) : region;
  for (int part = 0; part < parts; ++part) {
    const Material& material = recipe.materials[part];
    if (material.keeps || !material.terrain) continue;
    progress.report(0.5 + 0.5 * part / parts);
    const Mask places = cells_of_part(plot, part, paints_corners(project, *material.terrain) ? 2 : 0);
    paint_terrain(project, layer, {*material.terrain, places, within, recipe.seed});
  }
}

}  // namespace tilewright
