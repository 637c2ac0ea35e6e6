#include "core/formats/tiled/tiled_formats.hpp"

#include <fmt/format.h>

#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/own_grids.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/all_maps.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/tiled/maps.hpp"
#include "core/formats/tiled/tilesets.hpp"

namespace tilewright {

const Option rewritten_option{"rewritten", "", "", OptionKind::text};

namespace {

using tiled::Syntax;

Project read_map(const ReadRequest& request) {
  tiled::ProjectReader reader(request.path, request.context);
  reader.add_map(request.text, request.path);
  return std::move(reader.project);
}

// A tileset, a template or a project has no map, so it opens with a blank one.
Project read_part(const ReadRequest& request) {
  tiled::ProjectReader reader(request.path, request.context);
  Project& project = reader.project;
  const Path file = real_path(request.path);
  const std::string_view kind = tiled::root_name(request.text);
  if (kind == "tileset") add_tileset(project, read_tiled_tileset(file, project, request.context.warnings));
  const std::optional<Object> object =
      kind == "template" ? std::optional(reader.read_template(request.text, file)) : std::nullopt;
  project.maps =
      new_project(default_map_size, project.tilesets.empty() ? Size{16, 16} : project.tilesets.front()->layout.tile)
          .maps;
  if (object) {
    Object instance = *object;
    instance.template_file = file;
    instance.x = instance.y = 4.0 * project.maps.front()->tile.height;
    const MapId map = project.maps.front()->id;
    add_objects(project, {map, add_object_layer(project, {map, {}})}, {instance});
  }
  return std::move(project);
}

// Tiled has one grid to a map, and scales a picture only as an object.
void reduce_for_tiled(Project& project, MapId id) {
  Map map = on_one_grid(*find_map(project, id));
  for (Layer* layer : all_layers(map)) {
    const ImageLayer* image = layer->image();
    if (!image || (!image->part && !image->scaled)) continue;
    const PixelRect source = image->source(image->size);
    const Size size = image->shown_size(image->size);
    const Tile art{.image = image->image, .size = source.size(), .corner = source.origin()};
    const TilesetId tileset =
        add_tileset(project, {.name = layer->name, .layout = {source.size()}, .tile_count = 1, .tiles = {{0, art}}});
    layer->content.emplace<ObjectLayer>().objects.push_back({.id = ObjectId{++map.last_object_id},
                                                             .figure = Figure::tile,
                                                             .y = 1.0 * size.height,
                                                             .width = 1.0 * size.width,
                                                             .height = 1.0 * size.height,
                                                             .tile = TileRef{tileset, 0}});
  }
  edit_map(project, id) = std::move(map);
}

Format map_format(std::string_view name, std::string_view label, std::string_view extension, Syntax syntax,
                  bool (*recognises)(std::string_view)) {
  const auto write = [syntax](const WriteRequest& request) {
    Project one = request.project;
    one.exports.clear();  // They stay with the project, and this may be one of them.
    if (request.options.text(map_option)) one.maps = {Shared(chosen_map(request.project, request.options))};
    if (const std::vector<std::string> lost = tiled::losses(one);
        !lost.empty() && !request.options.flag(accepts_losses_option)) {
      request.context.warnings.push_back(fmt::format("a Tiled map has no place for {}", fmt::join(lost, "; ")));
    }
    Project held = request.project;
    reduce_for_tiled(held, chosen_map(held, request.options).id);
    tiled::write_map({held, request.path, request.options, request.context, request.open}, syntax);
  };
  return {.name = name,
          .label = label,
          .extension = extension,
          .leaves_out = "A Tiled map holds one map. Tileset files that you have edited are written too.",
          .losses = tiled::losses,
          .recognises = recognises,
          .read = read_map,
          .write = write,
          .write_options = {&map_option, &layer_option, &tiled::encoding_option, &tiled::embed_option}};
}

// Its columns and rows as its map or file has them, if the image has fewer columns.
Size stated_tiles(const Tileset& tileset) {
  const auto noted = tileset.tiled.find(".stated tiles");
  if (noted == tileset.tiled.end() || noted->second.size() != 2) return {tileset.columns, 0};
  return {tiled::noted_number(noted->second[0]), tiled::noted_number(noted->second[1])};
}

template <Syntax wanted>
bool is_map(std::string_view text) {
  return tiled::syntax_of(text) == wanted && tiled::root_name(text) == "map";
}

bool is_part(std::string_view text) {
  return !tiled::root_name(text).empty() ||
         (text.size() < 10'000'000 && has_top_level_key(text, "folders") && has_top_level_key(text, "commands")) ||
         (text.size() < 10'000'000 && has_top_level_key(text, "propertyTypes"));
}

bool is_world(std::string_view text) {
  const auto mentions = [&](std::string_view word) {
    return text.size() < 10'000'000 && text.find(word) != std::string_view::npos;
  };
  return (mentions("\"fileName\"") || mentions("\"regexp\"")) && !has_top_level_key(text, "format") &&
         (has_top_level_key(text, "maps") || has_top_level_key(text, "patterns"));
}

}  // namespace

std::vector<Format> tiled_formats() {
  return {with_all_maps(map_format("tmx", "Tiled map (TMX)", ".tmx", Syntax::xml, is_map<Syntax::xml>)),
          with_all_maps(map_format("tmj", "Tiled map (JSON)", ".tmj", Syntax::json, is_map<Syntax::json>)),
          {.name = "tiled-world",
           .label = "Tiled world",
           .extension = ".world",
           .recognises = is_world,
           .read = tiled::read_world},
          {.name = "tiled-part",
           .label = "Tiled tileset, template or project",
           .extension = ".tsx",
           .recognises = is_part,
           .read = read_part}};
}

Tileset read_tiled_tileset(const Path& file, const Project& types, Warnings& warnings) {
  return tiled::read_tileset_file(file, types, warnings);
}

void trust_stated_columns(Project& version, const Project& base) {
  for (Shared<Tileset>& shared : version.tilesets) {
    const Size tiles = stated_tiles(*shared);
    const auto is_narrower = [&](const Shared<Tileset>& old) {
      return old->image == shared->image && stated_tiles(*old).width < tiles.width;
    };
    if (tiles.width <= shared->columns || !shared->file.empty() || tiles.height < 1 ||
        tiles.area() > limits::tiles_in_tileset || std::ranges::none_of(base.tilesets, is_narrower))
      continue;
    Tileset& tileset = shared.edit();
    tileset.columns = tiles.width;
    tileset.tile_count = static_cast<int>(tiles.area());
    tileset.tiled.erase(".stated tiles");
  }
}

void locate_tileset(Project& project, TilesetId id, const Path& file, Warnings& warnings) {
  Tileset found = read_tiled_tileset(file, project, warnings);
  replace_sheet(project, id, found);
  Tileset& tileset = edit_tileset(project, id);
  found.id = id;
  found.tiled[".name"] = {std::exchange(found.name, tileset.name)};
  found.tiled[".known as"] = {found.name};
  tileset = std::move(found);
}

}  // namespace tilewright
