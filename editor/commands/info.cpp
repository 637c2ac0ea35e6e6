#include <ostream>

#include "core/base/grid_algorithms.hpp"
#include "core/base/text.hpp"
#include "core/edit/objects.hpp"
#include "core/formats/io.hpp"
#include "core/formats/json/json_writer.hpp"
#include "editor/commands/command.hpp"

namespace tilewright {
namespace {

const Option json_option{"json", "JSON", "Print JSON, for scripts", OptionKind::flag};

std::string_view orientation_of(const Map& map) {
  return orientation_names[static_cast<std::size_t>(map.geometry.orientation)];
}

// An object with no type counts under its shape.
std::map<std::string_view, int> count_types(const Project& project, const ObjectLayer& layer) {
  std::map<std::string_view, int> counts;
  for (const Object& object : layer.objects) {
    const std::string_view type = type_name_of(project, object);
    ++counts[type.empty() ? figure_names[static_cast<std::size_t>(object.figure)] : type];
  }
  return counts;
}

std::string contents_of(const Layer& layer) {
  if (const TileLayer* tiles = layer.tiles())
    return counted(count_values(tiles->cells), tiles->values ? "value" : "tile");
  if (layer.objects()) return counted(std::ssize(layer.objects()->objects), "object");
  if (layer.group()) return counted(std::ssize(layer.group()->layers), "layer");
  return "image " + make_reference(folder_of({}), layer.image()->image);
}

void print_tree(const Project& project, const Layer& layer, const std::string& indent, Sink& out) {
  out.print("{}{} {}: {}{}{}\n", indent, layer.group() ? "group" : "layer", json_string(layer.name), contents_of(layer),
            layer.style.visible ? "" : ", hidden", layer.locked ? ", locked" : "");
  if (const GroupLayer* group = layer.group()) {
    for (const Layer& inner : group->layers) print_tree(project, inner, indent + "  ", out);
  } else if (const ObjectLayer* objects = layer.objects()) {
    for (const auto& [type, count] : count_types(project, *objects))
      out.print("{}  {}: {}\n", indent, json_string(type), count);
  }
}

void print_text(const ReadResult& input, Sink& out) {
  const Project& project = input.project;
  out.print("{}: {}, {}\n", input.format->label, counted(std::ssize(project.maps), "map"),
            counted(std::ssize(project.tilesets), "tileset"));
  for (const Shared<Tileset>& tileset : project.tilesets) {
    out.print("tileset {}: {} of {} x {} pixels, {}", json_string(tileset->name), counted(tileset->tile_count, "tile"),
              tileset->layout.tile.width, tileset->layout.tile.height, counted(tileset->columns, "column"));
    out.print("{}{}\n", tileset->image.empty() ? "" : ", ", make_reference(folder_of({}), tileset->image));
  }
  for (const Shared<Map>& map : project.maps) {
    out.print("map {}: {} x {} cells of {} x {} pixels, {}\n", json_string(map->name), map->bounds.width(),
              map->bounds.height(), map->tile.width, map->tile.height, counted(std::ssize(map->layers), "layer"));
    if (map->geometry.orientation != Orientation::orthogonal || map->geometry.infinite) {
      out.print("  {}{}\n", orientation_of(*map), map->geometry.infinite ? ", infinite" : "");
    }
    for (const Layer& layer : map->layers) print_tree(project, layer, "  ", out);
  }
}

void print_layer(const Project& project, const Layer& layer, JsonWriter& json) {
  json.begin_object(layer.tiles() ? JsonWriter::Flow::one_line : JsonWriter::Flow::lines);
  json.key("name").text(layer.name);
  json.key("visible").boolean(layer.style.visible);
  if (const TileLayer* tiles = layer.tiles()) {
    json.key(tiles->values ? "values" : "tiles").integer(count_values(tiles->cells));
    json.key("tilesets").begin_array();
    for (const TilesetSlot& slot : tiles->tilesets) json.text(find_tileset(project, slot.tileset)->name);
    json.end();
  } else if (const GroupLayer* group = layer.group()) {
    json.key("layers").begin_array();
    for (const Layer& inner : group->layers) print_layer(project, inner, json);
    json.end();
  } else if (const ObjectLayer* objects = layer.objects()) {
    json.key("objects").integer(std::ssize(objects->objects));
    json.key("types").begin_object(JsonWriter::Flow::one_line);
    for (const auto& [type, count] : count_types(project, *objects)) json.key(type).integer(count);
    json.end();
  } else {
    json.key("image").text(make_reference(folder_of({}), layer.image()->image));
  }
  json.end();
}

void print_json(const ReadResult& input, Sink& out) {
  JsonWriter json(out);
  json.begin_object();
  json.key("format").text(input.format->name);
  json.key("tilesets").begin_array();
  for (const Shared<Tileset>& tileset : input.project.tilesets) {
    json.begin_object(JsonWriter::Flow::one_line);
    json.key("name").text(tileset->name);
    json.key("image").text(make_reference(folder_of({}), tileset->image));
    json.key("tileWidth").integer(tileset->layout.tile.width);
    json.key("tileHeight").integer(tileset->layout.tile.height);
    json.key("columns").integer(tileset->columns);
    json.key("tileCount").integer(tileset->tile_count);
    json.end();
  }
  json.end();
  json.key("maps").begin_array();
  for (const Shared<Map>& map : input.project.maps) {
    json.begin_object();
    json.key("name").text(map->name);
    json.key("width").integer(map->bounds.width());
    json.key("height").integer(map->bounds.height());
    json.key("tileWidth").integer(map->tile.width);
    json.key("tileHeight").integer(map->tile.height);
    json.key("orientation").text(orientation_of(*map));
    json.key("infinite").boolean(map->geometry.infinite);
    json.key("layers").begin_array();
    for (const Layer& layer : map->layers) print_layer(input.project, layer, json);
    json.end();
    json.end();
  }
  json.end();
  json.end();
}

void run(const Invocation& call) {
  const ReadResult input = read_project(to_path(call.files[0]), call.options, call.context);
  Sink out([&](std::string_view bytes) { call.out << bytes; });
  (call.options.flag(json_option) ? print_json : print_text)(input, out);
  out.flush();
}

}  // namespace

Command info_command() {
  std::vector<const Option*> options = options_of_formats(&Format::read_options);
  options.insert(options.begin(), &json_option);
  return {"info", "List a file's maps, layers, tilesets and tile counts", {{"IN", "The file to read"}}, options, run};
}

}  // namespace tilewright
