#include <ostream>

#include "core/base/grid_algorithms.hpp"
#include "core/base/text.hpp"
#include "core/formats/io.hpp"
#include "core/formats/json/json_writer.hpp"
#include "editor/commands/command.hpp"

namespace tilewright {
namespace {

const Option json_option{"json", "JSON", "Print JSON, for scripts", OptionKind::flag};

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
    for (const Layer* layer : tile_layers(*map)) {
      out.print("  layer {}: {}{}{}\n", json_string(layer->name), counted(count_values(layer->tiles()->cells), "tile"),
                layer->style.visible ? "" : ", hidden", layer->locked ? ", locked" : "");
    }
  }
}

void print_layer(const Project& project, const Layer& layer, JsonWriter& json) {
  json.begin_object(JsonWriter::Flow::one_line);
  json.key("name").text(layer.name);
  json.key("visible").boolean(layer.style.visible);
  json.key("tiles").integer(count_values(layer.tiles()->cells));
  json.key("tilesets").begin_array();
  for (const TilesetSlot& slot : layer.tiles()->tilesets) json.text(find_tileset(project, slot.tileset)->name);
  json.end();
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
    json.key("layers").begin_array();
    for (const Layer* layer : tile_layers(*map)) print_layer(input.project, *layer, json);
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
