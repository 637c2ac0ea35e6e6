#include "tests/fuzz/targets.hpp"

#include "core/base/aseprite.hpp"
#include "core/base/files.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/arrays/read/respelling.hpp"
#include "core/formats/io.hpp"
#include "core/formats/json/json_grid.hpp"
#include "core/formats/ogmo/ogmo_level.hpp"
#include "core/formats/tiled/rule_files.hpp"
#include "core/generate/rules/automap.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "core/query/problems.hpp"

namespace tilewright {
namespace {

// Inputs past these are within the limits, but take too long to say anything new.
constexpr std::int64_t most_cells = 1 << 14;
constexpr std::int64_t most_pixels = 1 << 22;

struct Run {
  ImageStore images;
  Progress progress;
  Warnings warnings;
  Context context{images, progress, warnings};

  static void may_be_refused(const std::function<void()>& work) {
    try {
      work();
    } catch (const Error&) {
      return;
    }
  }

  // What was read must be fit to use: it is checked, drawn, exported, saved and opened again.
  void use(const Project& project) {
    std::int64_t cells = 0;
    for (const auto* list : {&project.maps, &project.stamps}) {
      for (const Shared<Map>& map : *list) {
        cells += map->bounds.size().area();
        for (const Layer* layer : tile_layers(*map)) cells += layer_grid(*map, *layer->tiles()).bounds.size().area();
      }
    }
    if (cells > most_cells) return;
    find_problems(project, progress);
    if (Project ruled = project; cells < most_cells / 16) may_be_refused([&] { run_rules(ruled); });
    const auto write = [&](std::string_view format, const Options& options = {}) {
      try {
        return project_as_text(project, find_format(format), options, context);
      } catch (const Error&) {
        return std::string();
      }
    };
    write("png", {{"size", "48"}});
    write("arrays");
    if (!std::ranges::any_of(project.maps, [](const auto& map) { return has_own_grids(*map); })) write("tmx");
    if (const std::string saved = write("project"); !saved.empty()) read_project_text(saved, {}, {}, context);
  }

  void read(const std::function<Project()>& reader) {
    Project project;
    try {
      project = reader();
    } catch (const Error&) {
      return;
    }
    use(project);
  }

  void read_as(std::initializer_list<std::string_view> formats, std::string_view bytes, const Options& options = {}) {
    read([&] {
      const std::string text = without_byte_order_mark(std::string(bytes));
      for (const std::string_view name : formats) {
        const Format& format = find_format(name);
        if (format.recognises && format.recognises(text)) return format.read({text, {}, options, context});
      }
      throw Error("it is of another format");
    });
  }
};

void project(std::string_view bytes) { Run().read_as({"project"}, bytes); }

void tiled(std::string_view bytes) { Run().read_as({"tmx", "tmj"}, bytes); }

void ldtk(std::string_view bytes) { Run().read_as({"ldtk"}, bytes); }

// The first two bytes are the size, and the rest are the runs. They go to each reader of runs.
void rle(std::string_view bytes) {
  if (bytes.size() < 2) return;
  const int width = static_cast<unsigned char>(bytes[0]) % 80;
  const int height = static_cast<unsigned char>(bytes[1]) % 80;
  const std::string_view runs = bytes.substr(2);
  Run().read_as({"project"}, fmt::format(R"({{"format": "tilewright", "maps": [{{"width": {}, "height": {}, "layers": [
    {{"encoding": "rle", "data": {}}}]}}]}})",
                                         width, height, runs));
  Run().read_as({"tile-map"}, fmt::format(R"({{"tileSize": 16, "layers": [{{"name": "a", "width": {}, "data": {}}}]}})",
                                          width, runs));
  Run().read_as({"js"}, runs, {{"in-layout", "rle"}, {"in-width", std::to_string(width + 1)}});
}

// What follows a form feed holds new numbers for the text before it.
void arrays(std::string_view bytes) {
  Run().read_as({"tile-map", "arrays", "js", "csv"}, bytes);
  const std::size_t split = std::min(bytes.find('\f'), bytes.size());
  for (const bool whole : {false, true})
    Run::may_be_refused([&] { respelled(bytes.substr(0, split), bytes.substr(split), "level", 0, whole); });
}

// A project, a form feed, and one of its levels.
void ogmo(std::string_view bytes) {
  Run run;
  run.read([&] {
    const std::size_t split = std::min(bytes.find('\f'), bytes.size());
    const JsonFile file(bytes.substr(0, split), {});
    LevelImport import(run.context);
    OgmoDefinitions definitions(import, file.root(), folder_of({}));
    import.add_map(read_ogmo_level(import, definitions, bytes.substr(std::min(split + 1, bytes.size())), {}));
    return std::move(import.project());
  });
}

// A list of rule maps, or one of them, which is then applied to a small map.
void rules(std::string_view bytes) {
  Run run;
  run.read([&] {
    const std::vector<RuleMap> maps = read_rule_maps_text(std::string(bytes), {}, run.context);
    Project project = new_project({6, 5});
    for (const Shared<Tileset>& tileset : maps.front().tilesets) {
      TileLayer& tiles = edit_tiles(project, {MapId{1}, LayerId{1}});
      if (!tiles.tilesets.empty() || tileset->values) continue;
      tiles.tilesets = {{adopt_tileset(project, *tileset)}};
      for (int i = 0; i < 24; ++i) tiles.cells.set({i % 6, i / 6}, Cell(0, i % 5));
    }
    automap(project, maps, {.map = MapId{1}}, run.progress, run.warnings);
    return project;
  });
}

void aseprite(std::string_view bytes) {
  const std::optional<Size> size = aseprite_size(bytes);
  if (size && size->area() <= most_pixels) Run::may_be_refused([&] { decode_aseprite(bytes); });
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
  static constexpr std::array<FuzzTarget, 8> targets{{{"project", project},
                                                      {"rle", rle},
                                                      {"arrays", arrays},
                                                      {"tiled", tiled},
                                                      {"ldtk", ldtk},
                                                      {"ogmo", ogmo},
                                                      {"aseprite", aseprite},
                                                      {"rules", rules}}};
  return targets;
}

}  // namespace tilewright
