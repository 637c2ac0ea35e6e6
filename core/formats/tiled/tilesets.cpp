#include "core/formats/tiled/tilesets.hpp"

#include <sstream>

#include "core/base/hash.hpp"
#include "core/base/limits.hpp"
#include "core/formats/referred_files.hpp"
#include "core/formats/tiled/objects.hpp"
#include "core/formats/tiled/properties.hpp"

namespace tilewright::tiled {
namespace {

constexpr std::array<std::string_view, 10> alignments{
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"};
constexpr std::array<std::string_view, 2> render_sizes{"tile", "grid"};
constexpr std::array<std::string_view, 2> fill_modes{"stretch", "preserve-aspect-fit"};
constexpr Limits pixels{0, limits::tile_side};
constexpr Limits either_way{-limits::tile_side, limits::tile_side};
constexpr int picture_columns = 4;  // For a tileset of pictures that leaves it to the editor.

void transformations(auto& element, auto& tileset) {
  element.always("hflip", tileset.may_flip_horizontally);
  element.always("vflip", tileset.may_flip_vertically);
  element.always("rotate", tileset.may_rotate);
  element.always("preferuntransformed", tileset.prefers_unturned);
}

Size stated_size(const Notes& notes) {
  const auto side = [&](const char* key) {
    return std::clamp(noted_number(note(notes, key)), 0, limits::picture_side);
  };
  return {side("image/width"), side("image/height")};
}

Size real_size(const Path& image, const Notes& notes) { return size_of_image(image).value_or(stated_size(notes)); }

void read_tile(Reading element, const Project& types, Tileset& tileset, Warnings& warnings) {
  const int index = element.get<int>("id", 0, {0, limits::tiles_in_tileset - 1});
  Tile& tile = tileset.tiles[index];
  read_type(element, tile.type, tile.tiled);
  element("probability", tile.weight, 1.0, {0, 1e9});
  tile.properties.merge(read_properties(element, types, tile.tiled));
  if (element.child("image")) {
    const ImageReference image = read_image_reference(element, tile.tiled, warnings);
    const Limits within{0, limits::picture_side};
    tile.image = image.file;
    tile.corner = {element.get<int>("x", 0, within), element.get<int>("y", 0, within)};
    if (element.has("width")) tile.tiled[".part"] = {"true"};
    tile.size = {element.get("width", image.size.width, within), element.get("height", image.size.height, within)};
    if (tile.size.area() <= 0) tile.size = tileset.layout.tile;
    failing_at(element, [&] { check_layout({tile.size}); });
    if (image.color_key) tileset.color_key = image.color_key;
  }
  const Reading shapes = element.child("objectgroup");
  for (const Reading& shape : shapes.children("object")) tile.collision.push_back(read_object(shape, types, {}));
  if (!tile.collision.empty() || shapes.child("properties")) shapes.keep_rest(tile.tiled, " object ", "objectgroup/");
  for (Reading& frame : element.child("animation").children("frame")) {
    tile.animation.push_back(
        {frame.get<int>("tileid", 0, {0, Cell::highest_index}), frame.get<int>("duration", 0, {0, limits::id})});
  }
  element.keep_rest(tile.tiled, " properties image objectgroup animation ");
  if (tileset.image.empty()) tileset.tile_count = std::max(tileset.tile_count, index + 1);
  if (tile == Tile{}) tileset.tiles.erase(index);
}

void write_tile(Writing& owner, const Tileset& tileset, int index, const Tile& tile) {
  Writing element = owner.child("tile");
  element.always("id", index);
  element(type_attribute(tile.tiled), tile.type);
  element("probability", tile.weight, 1.0);
  const Size whole = tile.image.empty() ? Size{} : real_size(tile.image, tile.tiled);
  if (!tile.image.empty() &&
      (tile.corner != PixelPoint{} || (whole.area() > 0 && tile.size != whole) || tile.tiled.contains(".part"))) {
    element.always("x", tile.corner.x);
    element.always("y", tile.corner.y);
    element.always("width", tile.size.width);
    element.always("height", tile.size.height);
  }
  write_properties(element, tile.properties, tile.tiled);
  if (!tile.image.empty()) write_image_reference(element, {tile.image, whole, tileset.color_key}, tile.tiled);
  if (!tile.collision.empty() || tile.tiled.contains("objectgroup/<")) {
    Writing shapes = element.child("objectgroup");
    shapes.always("draworder",
                  tile.tiled.contains("objectgroup/draworder") ? note(tile.tiled, "objectgroup/draworder") : "index");
    shapes.restore(tile.tiled, "objectgroup/");
    for (const Object& shape : tile.collision) write_object(shapes.child("object"), shape, {});
  }
  if (!tile.animation.empty()) {
    Writing frames = element.child("animation");
    for (const Frame& frame : tile.animation) {
      Writing written = frames.child("frame");
      written.always("tileid", frame.index);
      written.always("duration", frame.milliseconds);
    }
  }
  element.restore(tile.tiled);
  // All that was known of it may be what Tiled has no place for.
  if (!element.node().first_child() && element.node().first_attribute() == element.node().last_attribute())
    owner.node().remove_child(element.node());
}

void read_settings(Reading& element, Tileset& tileset) {
  int alignment = 0;
  element.choice("objectalignment", alignment, alignments);
  if (alignment > 0) tileset.object_alignment = static_cast<Anchor>(alignment - 1);
  element.choice("tilerendersize", tileset.fits_cell, render_sizes);
  element.choice("fillmode", tileset.keeps_aspect, fill_modes);
  Reading offset = element.child("tileoffset");
  tileset.offset = {offset.get<int>("x", 0, either_way), offset.get<int>("y", 0, either_way)};
  Reading turns = element.child("transformations");
  transformations(turns, tileset);
  // Any other grid is kept as it is.
  if (Reading grid = element.child("grid");
      std::string_view(grid.node().attribute("orientation").value()) == "isometric") {
    tileset.isometric_grid = {std::max(1, grid.get<int>("width", 0, pixels)),
                              std::max(1, grid.get<int>("height", 0, pixels))};
    element.node().remove_child(grid.node());
  }
}

}  // namespace

ImageReference read_image_reference(const Reading& owner, Notes& notes, Warnings& warnings) {
  Reading element = owner.child("image");
  ImageReference image{.file = element.get<Path>("source"), .color_key = element.get<std::optional<Color>>("trans")};
  if (element.child("data"))
    warnings.push_back(
        fmt::format("{}: an image that is held inside the file is kept, but not shown", element.place()));
  element.keep_rest(notes, "", "image/");
  if (!image.file.empty()) image.size = real_size(image.file, notes);
  // The stated size matters only while the file is away.
  if (image.size.area() > 0) notes["image/width"] = {std::to_string(image.size.width)};
  if (image.size.area() > 0) notes["image/height"] = {std::to_string(image.size.height)};
  return image;
}

void write_image_reference(Writing& owner, const ImageReference& image, const Notes& notes) {
  if (image.file.empty() && !notes.contains("image/<")) return;
  Writing element = owner.child("image");
  element("source", image.file);
  if (const std::optional<Color> key = image.color_key)
    element.always("trans", color_text({key->red, key->green, key->blue}).substr(1));
  element("width", image.size.width);
  element("height", image.size.height);
  element.restore(notes, "image/");
}

Tileset read_tileset(Reading element, const Project& types, Warnings& warnings) {
  Tileset tileset{.name = element.get<std::string>("name")};
  element("class", tileset.type);
  tileset.layout = {
      {std::max(1, element.get<int>("tilewidth", 0, pixels)), std::max(1, element.get<int>("tileheight", 0, pixels))},
      element.get<int>("margin", 0, pixels),
      element.get<int>("spacing", 0, pixels)};
  const pugi::xml_node stated_image = element.node().child("image");
  const auto stated_side = [&](const char* name) {
    return std::clamp(stated_image.attribute(name).as_int(), 0, limits::picture_side);
  };
  const Size stated = fit_sheet(tileset.layout, {stated_side("width"), stated_side("height")}).tiles;
  const ImageReference image = read_image_reference(element, tileset.tiled, warnings);
  tileset.image = image.file;
  tileset.color_key = image.color_key;
  const int columns = element.get<int>("columns", 0, {0, limits::tiles_in_tileset});
  const int count = element.get<int>("tilecount", 0, {0, limits::tiles_in_tileset});
  tileset.columns = columns > 0 ? columns : picture_columns;
  if (element.child("image")) {
    Size tiles = fit_sheet(tileset.layout, image.size).tiles;
    failing_at(element, [&] { check_tile_count(tiles.area()); });
    if (tiles.area() > 0 && stated.width == columns && columns > 0 && tiles.width != columns) {
      // A sheet that was only made wider is read as it was, and then renumbered. Any other is another picture.
      if (tiles.width > columns && tiles.height == stated.height) {
        tiles = stated;
      } else {
        if (tiles.width < columns)
          tileset.tiled[".stated tiles"] = {std::to_string(stated.width), std::to_string(stated.height)};
        warnings.push_back(
            fmt::format("{}: the sheet has {} x {} tiles, and the tileset was saved with {} x {}. As in Tiled, every "
                        "cell keeps its number, so its artwork may have changed.",
                        to_text(image.file), tiles.width, tiles.height, stated.width, stated.height));
      }
    }
    if (tiles.area() > 0) tileset.columns = tiles.width;
    tileset.tile_count = tiles.area() > 0 ? static_cast<int>(tiles.area()) : count;
  } else if (columns > 0) {
    tileset.tiled[".columns"] = {"true"};
  }
  read_settings(element, tileset);
  tileset.properties = read_properties(element, types, tileset.tiled);
  read_terrain_sets(element, types, tileset);
  for (const Reading& tile : element.children("tile")) read_tile(tile, types, tileset, warnings);
  element.keep_rest(tileset.tiled, " image tileoffset transformations properties terraintypes wangsets tile ");
  return tileset;
}

void write_tileset(Writing element, const Tileset& tileset) {
  const Notes& notes = tileset.tiled;
  const bool of_pictures = tileset.image.empty() && has_art(tileset);
  element.noted(notes, "version", element.node() == element.tree().root() ? "1.10" : "");
  element.noted(notes, "tiledversion");
  // Two of a map's tilesets may have had one name, which a project does not allow.
  element.always("name", tileset.name == note(notes, ".known as") ? note(notes, ".name") : tileset.name);
  element("class", tileset.type);
  element.always("tilewidth", tileset.layout.tile.width);
  element.always("tileheight", tileset.layout.tile.height);
  element("spacing", tileset.layout.spacing);
  element("margin", tileset.layout.margin);
  const auto pictures =
      std::ranges::count_if(tileset.tiles, [](const auto& entry) { return !entry.second.image.empty(); });
  element.always("tilecount", of_pictures ? static_cast<int>(pictures) : tileset.tile_count);
  element.always("columns", tileset.image.empty() && !notes.contains(".columns") ? 0 : tileset.columns);
  element.choice("objectalignment", tileset.object_alignment ? static_cast<int>(*tileset.object_alignment) + 1 : 0,
                 alignments);
  element.choice("tilerendersize", tileset.fits_cell, render_sizes);
  element.choice("fillmode", tileset.keeps_aspect, fill_modes);
  element.restore(notes);
  if (tileset.offset != PixelPoint{}) {
    Writing offset = element.child("tileoffset");
    offset.always("x", tileset.offset.x);
    offset.always("y", tileset.offset.y);
  }
  if (tileset.isometric_grid) {
    Writing grid = element.child("grid");
    grid.always("orientation", "isometric");
    grid.always("width", tileset.isometric_grid->width);
    grid.always("height", tileset.isometric_grid->height);
  }
  if (tileset.may_flip_horizontally || tileset.may_flip_vertically || tileset.may_rotate || tileset.prefers_unturned) {
    Writing turns = element.child("transformations");
    transformations(turns, tileset);
  }
  write_properties(element, tileset.properties, notes);
  Size image = tileset.image.empty() ? Size{} : real_size(tileset.image, notes);
  // The size that is stated is the one that the tiles are numbered for.
  if (image.area() > 0 && tileset.tile_count > 0 && fit_sheet(tileset.layout, image).tiles.width != tileset.columns)
    image = sheet_size(tileset);
  write_image_reference(element, {tileset.image, image, tileset.color_key}, notes);
  for (const auto& [index, tile] : tileset.tiles) write_tile(element, tileset, index, tile);
  write_terrain_sets(element, tileset);
}

Tileset read_tileset_file(const Path& file, const Project& types, Warnings& warnings) {
  return read_part(file, [&](std::string_view text) {
    if (root_name(text) != "tileset") throw Error("it is not a Tiled tileset");
    const std::unique_ptr<Tree> tree = parse(text);
    const Path folder = file.parent_path();
    Tileset tileset = read_tileset({*tree, tree->root(), folder}, types, warnings);
    tileset.file = file;
    tileset.tiled[".read as"] = {fingerprint(tileset)};
    return tileset;
  });
}

Tileset missing_tileset(const Path& file, Size tile) {
  Tileset tileset = number_tileset(tile, default_number_count);
  tileset.name = to_text(file.stem());
  tileset.file = file;
  return tileset;
}

std::string fingerprint(const Tileset& tileset) {
  Tree tree;
  const Path folder = tileset.file.parent_path();
  write_tileset({tree, tree.document.append_child("tileset"), folder}, tileset);
  // What follows from the images is not an edit.
  for (const pugi::xpath_node image : tree.document.select_nodes("//image")) {
    for (const char* name : {"width", "height"}) image.node().remove_attribute(name);
  }
  std::ostringstream text;
  tree.root().print(text, "", pugi::format_raw);
  return fmt::format("{:016x}", hash_of(text.view()));
}

bool is_edited(const Tileset& tileset) {
  return !awaits_its_file(tileset) && fingerprint(tileset) != note(tileset.tiled, ".read as");
}

}  // namespace tilewright::tiled
