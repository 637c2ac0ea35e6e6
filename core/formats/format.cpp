#include "core/formats/format.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/edit/own_grids.hpp"
#include "core/formats/all_maps.hpp"
#include "core/formats/arrays/array_formats.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/collision/rectangles_format.hpp"
#include "core/formats/ldtk/ldtk_format.hpp"
#include "core/formats/ogmo/ogmo_format.hpp"
#include "core/formats/picture/picture_reader.hpp"
#include "core/formats/picture/png_format.hpp"
#include "core/formats/project/project_format.hpp"
#include "core/formats/script/script_format.hpp"
#include "core/formats/sheet/packing.hpp"
#include "core/formats/sheet/sheet_format.hpp"
#include "core/formats/tile_map/tile_map_format.hpp"
#include "core/formats/tiled/tiled_formats.hpp"
#include "core/formats/web/html_format.hpp"

namespace tilewright {
namespace {

Format with_one_grid(Format format) {
  format.write = [write = std::move(format.write)](const WriteRequest& request) {
    Project project = request.project;
    const MapId chosen = chosen_map(project, request.options).id;
    edit_map(project, chosen) = on_one_grid(*find_map(request.project, chosen));
    write({project, request.path, request.options, request.context, request.open});
  };
  return format;
}

}  // namespace

std::span<const Format> all_formats() {
  static const std::vector<Format> formats = [] {
    std::vector<Format> table{with_packing(project_format()), picture_format(), ldtk_format(), ogmo_format()};
    std::ranges::move(tiled_formats(), std::back_inserter(table));
    table.insert(table.end(),
                 {with_one_grid(tile_map_format()), with_all_maps(png_format()), with_one_grid(html_format())});
    std::ranges::transform(array_formats(), std::back_inserter(table), with_packing);
    table.insert(table.end(), {with_all_maps(rectangles_format()), sheet_format(), script_format()});
    return table;
  }();
  return formats;
}

const Format& find_format(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Format& format : all_formats()) {
    if (format.name == lower_case(name)) return format;
    names.push_back(format.name);
  }
  throw UsageError("there is no format \"{}\"; the formats are {}", name, fmt::join(names, ", "));
}

const Format* format_for_extension(const Path& path) {
  for (const Format& format : all_formats()) {
    if (format.by_extension && format.extension == extension_of(path)) return &format;
  }
  return nullptr;
}

}  // namespace tilewright
