#include "core/base/file_listing.hpp"
#include "core/base/files.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/tiled/maps.hpp"
#include "core/formats/tiled/properties.hpp"
#include "core/formats/tiled/tiled_formats.hpp"
#include "core/formats/tiled/tilesets.hpp"

namespace tilewright::tiled {

Path nearest_project_file(const Path& file) {
  constexpr int most_levels = 6;
  Path folder = folder_of(file);
  for (int level = 0; level < most_levels && !file.empty(); ++level, folder = folder.parent_path()) {
    Path found;
    for (const Path& path : files_in(folder)) {
      if (to_text(path).ends_with(".tiled-project") && (found.empty() || path < found)) found = path;
    }
    if (!found.empty() || !folder.has_relative_path()) return found;
  }
  return {};
}

ProjectReader::ProjectReader(const Path& file, Context context) : context_(context) {
  const Path types = extension_of(file) == ".tiled-project" ? file : nearest_project_file(file);
  try {
    if (!types.empty()) read_types(without_byte_order_mark(read_referred_file(types)), folder_of(types), project);
  } catch (const Error& error) {
    if (types == file) throw;
    context_.warnings.push_back(fmt::format("{}: {}. Its property types are not used.", to_text(types), error.what()));
  }
  if (!project.object_types.empty() || !project.enums.empty()) project.tiled[".types"] = {types_fingerprint(project)};
}

TilesetId ProjectReader::add(Tileset tileset) {
  for (const Shared<Tileset>& known : project.tilesets) {
    tileset.id = known->id;
    // The maps of a world often each hold a copy of one tileset. Two in one map stay two.
    if (known->id <= last_of_earlier_maps_ && tileset == *known) return known->id;
  }
  const std::string name = tileset.name;
  const TilesetId id = add_tileset(project, std::move(tileset), CellSizes::keep);
  if (const std::string given = find_tileset(project, id)->name; given != name) {
    edit_tileset(project, id).tiled[".name"] = {name};
    edit_tileset(project, id).tiled[".known as"] = {given};
  }
  return id;
}

TilesetId ProjectReader::add_tileset_file(const Path& file, Size likely_tile) {
  const auto known = std::ranges::find_if(project.tilesets, [&](const auto& tileset) { return tileset->file == file; });
  if (known != project.tilesets.end()) return (*known)->id;
  try {
    return add(read_tileset_file(file, project, context_.warnings));
  } catch (const Error& error) {
    context_.warnings.push_back(fmt::format("{}. Its tiles show as placeholders, and no cell is lost.", error.what()));
    return add(missing_tileset(file, likely_tile));
  }
}

std::vector<ProjectReader::GidRange> ProjectReader::read_tilesets(const Reading& owner, Size likely_tile) {
  std::vector<GidRange> ranges;
  for (Reading& element : owner.children("tileset")) {
    const auto first = static_cast<std::uint32_t>(element.get<int>("firstgid", 1, {1, 0x0FFFFFFF}));
    const auto file = element.get<Path>("source");
    ranges.push_back({first, file.empty() ? add(read_tileset(element, project, context_.warnings))
                                          : add_tileset_file(file, likely_tile)});
  }
  std::ranges::stable_sort(ranges, {}, &GidRange::first);
  // A tileset that is away has as many tiles as the next one leaves it.
  for (std::size_t i = 0; i + 1 < ranges.size(); ++i) {
    if (!awaits_its_file(*find_tileset(project, ranges[i].tileset))) continue;
    edit_tileset(project, ranges[i].tileset).tile_count =
        static_cast<int>(std::min<std::uint32_t>(ranges[i + 1].first - ranges[i].first, limits::tiles_in_tileset));
  }
  return ranges;
}

TileRef ProjectReader::tile_of(const std::vector<GidRange>& ranges, std::uint32_t number) {
  const auto after = std::ranges::upper_bound(ranges, number, {}, &GidRange::first);
  if (after == ranges.begin() || number - (after - 1)->first > Cell::highest_index)
    throw Error("the tile id {} belongs to no tileset", number);
  return {(after - 1)->tileset, static_cast<int>(number - (after - 1)->first)};
}

Object ProjectReader::read_template(std::string_view text, const Path& file) {
  if (root_name(text) != "template") throw Error("it is not a Tiled template");
  const std::unique_ptr<Tree> tree = parse(text);
  const Path folder = file.parent_path();
  const Reading root(*tree, tree->root(), folder);
  if (!root.child("object")) root.fail("the template has no object");
  const std::vector<GidRange> ranges = read_tilesets(root, {16, 16});
  // A template cannot be an instance of another, so none can lead back to itself.
  return read_object(root.child("object"), project,
                     {.tile_of = [&](std::uint32_t number) { return tile_of(ranges, number); }});
}

const Object* ProjectReader::template_in(const Path& file) {
  const auto [entry, added] = templates_.try_emplace(file);
  std::optional<Object>& object = entry->second;
  try {
    if (added) object = read_template(without_byte_order_mark(read_referred_file(file)), file);
  } catch (const Error& error) {
    context_.warnings.push_back(fmt::format("the template {}: {}. Its instances keep their own values only.",
                                            to_text(file.filename()), error.what()));
  }
  return object ? &*object : nullptr;
}

}  // namespace tilewright::tiled
