#include "core/formats/arrays/read/array_reader.hpp"

#include <fmt/format.h>

#include "core/base/files.hpp"
#include "core/base/grid_builder.hpp"
#include "core/base/image_file.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/arrays/read/array_shape.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

// Turns shaped values into cells.
class LayerBuilder {
 public:
  LayerBuilder(const ReadRequest& request, const Options& options, Size size, std::size_t layer_count)
      : request_(request),
        numbering_(numbering_read(options)),
        // -1 can be nothing but empty unless tiles start below 0.
        also_empty_(numbering_.first >= 0 && !options.text(in_empty_option) ? -1 : numbering_.empty),
        size_(size),
        all_rows_(static_cast<double>(layer_count) * size.height) {}

  Grid<Cell> build(ShapedArray& array) {
    GridBuilder<Cell> builder(CellRect::at({}, size_));
    RowReader rows(array);
    RowReader flip_rows(array.flips ? *array.flips : array);
    std::vector<Value> values(size_.width);
    std::vector<Value> flips(size_.width);
    for (int y = 0; y < size_.height; ++y) {
      rows.read(values);
      if (array.flips) flip_rows.read(flips);
      for (int x = 0; x < size_.width; ++x) builder.add(cell(array, {x, y}, values[x], flips[x]));
      request_.context.progress.report(0.7 + 0.3 * ++rows_done_ / all_rows_);
    }
    return builder.finish();
  }

  // Nothing for a value that is not a plain tile.
  std::optional<int> index_of(Value value) const {
    const Value index = value - static_cast<Value>(numbering_.first);
    return index < limits::tiles_in_tileset && !is_empty(value) ? std::optional<int>(index) : std::nullopt;
  }

  int highest_index() const { return highest_; }

 private:
  bool is_empty(Value value) const {
    return value == no_value || value == static_cast<Value>(numbering_.empty) ||
           value == static_cast<Value>(also_empty_);
  }

  Cell cell(const ShapedArray& array, CellPoint at, Value value, Flips flips) {
    if (is_empty(value)) return {};
    if (flips == no_value) flips = 0;
    if (flips > all_flips) fail(*array.flips, at, fmt::format("flips are 0 to {}, not {}", all_flips, flips));
    std::optional<int> index = index_of(value);
    if (!index) {
      index = index_of(value & ((1U << flip_shift) - 1));
      flips |= reversed_flips(value >> flip_shift);
    }
    if (!index) refuse(array, at, static_cast<std::int32_t>(value));
    highest_ = std::max(highest_, *index);
    return {0, *index, flips};
  }

  [[noreturn]] void refuse(const ShapedArray& array, CellPoint at, int number) const {
    if (number >= numbering_.first) {
      fail(array, at,
           fmt::format("tile {} is past the limit of {} tiles in a tileset; if numbers start high, use --in-first",
                       number, limits::tiles_in_tileset));
    }
    fail(array, at,
         fmt::format("{0} is below the first tile, {1}; use --in-empty {0} or --in-first {0}", number,
                     numbering_.first));
  }

  [[noreturn]] static void fail(const ShapedArray& array, CellPoint at, std::string_view cause) {
    throw Error("array \"{}\", column {}, row {}: {}", array.name, at.x, at.y, cause);
  }

  const ReadRequest& request_;
  Numbering numbering_;
  int also_empty_;
  Size size_;
  double all_rows_;
  int rows_done_ = 0;
  int highest_ = -1;
};

Size size_of(const std::vector<ShapedArray>& layers) {
  std::int64_t width = 0;
  std::int64_t height = 0;
  for (const ShapedArray& layer : layers) {
    width = std::max({width, layer.width, layer.flips ? layer.flips->width : 0});
    height = std::max(height, layer.height);
  }
  check_map_size(width, height);
  if (std::ssize(layers) > limits::arrays_in_text) {
    throw Error("{} arrays is past the limit of {} layers read from one text", layers.size(), limits::arrays_in_text);
  }
  if (width * height * std::ssize(layers) > limits::project_cells) {
    throw Error("{} layers of {} x {} cells is past the limit of {} cells in a project", layers.size(), width, height,
                limits::project_cells);
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

ShapeHints hints_from(const Options& options) {
  const std::optional<int> layout = options.choice(in_layout_option);
  return {layout ? std::optional(static_cast<Layout>(*layout)) : std::nullopt, options.integer(in_width_option)};
}

Tileset tileset_for(const ReadRequest& request, Size tile, int highest_index) {
  const std::string image = request.options.text(tileset_option).value_or("");
  if (image.empty()) return number_tileset(tile, std::max(default_number_count, ceil_div(highest_index + 1, 10) * 10));
  const Path path = real_path(to_path(image));
  Tileset sheet = tileset_for_sheet(path, read_image_size(path), {.tile = tile});
  if (highest_index >= sheet.tile_count) {
    request.context.warnings.push_back(
        fmt::format("{} has {} of {} x {} pixels, and the arrays use {}; check --tile-size and --in-first", image,
                    counted(sheet.tile_count, "tile"), tile.width, tile.height, highest_index + 1));
  }
  return sheet;
}

// The user's options win over what the text says of itself.
Options options_for(const ReadRequest& request, const Findings& findings) {
  Options options = request.options;
  for (const Option* option : {&in_layout_option, &in_first_option, &in_empty_option}) {
    const std::optional<std::string> said = findings.settings.text(*option);
    if (!said || options.text(*option)) continue;
    try {
      findings.settings.check(*option);
    } catch (const UsageError& error) {
      throw Error("the comment on how it was written: {}", error.what());
    }
    options.set(option->name, *said);
  }
  return options;
}

Layer value_layer(Project& project, const ReadRequest& request, ShapedArray& array, Size size, Size tile) {
  LayerBuilder builder(request, {{in_first_option.name, "1"}}, size, 1);
  TileLayer layer{.cells = builder.build(array), .values = true};
  Tileset set{
      .name = array.name, .layout = {tile}, .tile_count = std::max(1, builder.highest_index() + 1), .values = true};
  for (const auto& [value, name] : array.source->tile_names) {
    const std::optional<int> index = builder.index_of(value);
    if (!index) continue;
    set.tiles[*index].name = name;
    set.tile_count = std::max(set.tile_count, *index + 1);
  }
  layer.tilesets = {{add_tileset(project, std::move(set))}};
  return {.name = array.name, .style = {.opacity = value_layer_opacity}, .content = std::move(layer)};
}

Project project_from_findings(const ReadRequest& request, Findings& findings) {
  const Options options = options_for(request, findings);
  std::vector<ShapedArray> layers = shape_layers(findings, request.text, hints_from(options), request.context.warnings);
  const Size size = size_of(layers);
  const Size tile = options.size(tile_size_option).value_or(findings.tile.area() > 0 ? findings.tile : Map{}.tile);
  Project project = new_project(size, tile);
  LayerBuilder builder(request, options, size, layers.size());
  std::vector<Layer> built;
  for (ShapedArray& array : layers) {
    const int number = static_cast<int>(built.size()) + 1;
    if (array.name.empty()) array.name = number == 1 ? "ground" : fmt::format("layer{}", number);
    built.push_back({.id = LayerId{number}, .name = array.name});
    if (!array.source->values) built.back().content = TileLayer{.cells = builder.build(array)};
  }

  Tileset tileset = tileset_for(request, tile, builder.highest_index());
  std::map<Value, std::string> tile_names;
  for (const ShapedArray& array : layers) {
    if (!array.source->values) tile_names.insert(array.source->tile_names.begin(), array.source->tile_names.end());
  }
  for (const auto& [value, name] : tile_names) {
    const std::optional<int> index = builder.index_of(value);
    if (index && *index < tileset.tile_count) tileset.tiles[*index].name = name;
  }
  const TilesetId id = add_tileset(project, std::move(tileset));
  for (std::size_t i = 0; i < built.size(); ++i) {
    Layer& layer = built[i];
    if (layers[i].source->values) {
      layer = value_layer(project, request, layers[i], size, tile);
      layer.id = LayerId{static_cast<int>(i) + 1};
      continue;
    }
    layer.tiles()->tilesets = {{id}};
    reserve_unknown_tiles(project, *layer.tiles());
  }
  Map& map = project.maps.front().edit();
  map.layers = std::move(built);
  if (!request.path.empty()) map.name = to_text(request.path.stem());
  if (!findings.map_name.empty()) map.name = findings.map_name;
  return project;
}

// For the layouts that are one list, a CSV file's lines are only where that list wraps.
NumberList table_from(std::string_view text, const ReadRequest& request) {
  NumberList table = scan_csv(text, request.context);
  if (is_nested(hints_from(request.options).layout.value_or(Layout::rows))) return table;
  NumberList flat{.line_length = table.inner.size() > 1 ? static_cast<int>(table.inner.front().values.size()) : 0};
  for (const NumberList& line : table.inner) {
    if (std::ssize(line.values) != flat.line_length || flat.line_length == 1) flat.line_length = 0;
    flat.values.insert(flat.values.end(), line.values.begin(), line.values.end());
  }
  return flat;
}

}  // namespace

AmbiguousShape::AmbiguousShape(std::string_view cause, std::vector<int> likely_widths)
    : Error("{}; give the map's width with --in-width{}{}", cause, likely_widths.empty() ? "" : ", such as ",
            fmt::join(std::span(likely_widths).first(std::min<std::size_t>(likely_widths.size(), 4)), " or ")),
      widths(std::move(likely_widths)) {}

Numbering numbering_read(const Options& options) {
  const int first = options.integer(in_first_option).value_or(0);
  return {first, options.integer(in_empty_option).value_or(first > 0 ? 0 : -1)};
}

bool may_hold_arrays(std::string_view text) {
  const std::string_view start = text.substr(0, 4096);
  const auto has = [&](std::string_view part) { return start.find(part) != std::string_view::npos; };
  const bool is_binary = std::ranges::any_of(start, [](char c) { return (c & 0xE0) == 0 && !is_space(c); });
  return !is_binary && !(start.starts_with('<') && (has("<?xml") || has("<map ") || has("<tileset ")));
}

Project read_source_arrays(const ReadRequest& request) {
  Findings findings = scan_source(request.text, request.context.progress);
  // A lone number in brackets is more likely a footnote or an index than a map.
  if (findings.cells.area() != 1 && request.text.size() > 8) {
    std::erase_if(findings.arrays,
                  [](const FoundArray& found) { return found.list.inner.empty() && found.list.values.size() < 2; });
  }
  return project_from_findings(request, findings);
}

Project read_csv(const ReadRequest& request) {
  Findings findings;
  findings.arrays.push_back({.name = to_text(request.path.stem()), .list = table_from(request.text, request)});
  std::error_code ignored;
  if (const Path flips = flips_file(request.path); !request.path.empty() && is_regular_file(flips, ignored)) {
    try {
      findings.arrays.push_back({.name = to_text(flips.filename()),
                                 .list = table_from(without_byte_order_mark(read_file(flips)), request),
                                 .flips = true});
    } catch (const Error& error) {
      throw Error("its flips, {}: {}", to_text(flips), error.what());
    }
  }
  return project_from_findings(request, findings);
}

}  // namespace tilewright
