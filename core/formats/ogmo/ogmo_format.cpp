#include "core/formats/ogmo/ogmo_format.hpp"

#include "core/base/limits.hpp"
#include "core/formats/ogmo/ogmo_level.hpp"
#include "core/formats/referred_files.hpp"

namespace tilewright {
namespace {

constexpr std::size_t head_length = 1 << 16;  // The keys that tell a file's kind come this early in it.
constexpr int folders_searched = 6;           // For a level's project, upwards.
constexpr double gap_between_levels = 32;     // In pixels.

bool is_project(std::string_view text) {
  const std::string_view head = text.substr(0, head_length);
  return has_top_level_key(head, "levelPaths") || has_top_level_key(head, "anglesRadians");
}

// The first versions wrote no "ogmoVersion", so a level is also known by what its layers have.
bool is_level(std::string_view text) {
  const std::string_view head = text.substr(0, head_length);
  if (!has_top_level_key(head, "height") || !has_top_level_key(head, "layers")) return false;
  return has_top_level_key(head, "ogmoVersion") || head.find("\"_eid\":") != std::string_view::npos ||
         head.find("\"gridCellWidth\":") != std::string_view::npos;
}

// With this extension, in the folder and down to `depth` folders below it.
std::set<Path> files_in(const Path& folder, std::string_view extension, int depth) {
  namespace fs = std::filesystem;
  std::set<Path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
       !error && entry != end; entry.increment(error)) {
    if (entry.depth() >= depth) entry.disable_recursion_pending();
    if (std::error_code ignored; extension_of(entry->path()) == extension && entry->is_regular_file(ignored))
      files.insert(entry->path());
  }
  return files;
}

// Levels have no places of their own, so they go side by side.
Project read_whole_project(const ReadRequest& request) {
  const JsonFile file(request.text, {});
  JsonValue json = file.root();
  LevelImport import(request.context);
  OgmoDefinitions definitions(import, json, folder_of(request.path));
  std::set<Path> files;
  for (const JsonValue& folder : json.items_of("levelPaths")) {
    files.merge(files_in(resolve_reference(definitions.folder(), folder.text()), ".json",
                         json.integer_or("directoryDepth", 5, 0, limits::nesting)));
  }
  double left = 0;
  double done = 0;
  for (const Path& path : files) {
    request.context.progress.report(done++ / static_cast<double>(files.size()));
    try {
      read_part(path, [&](std::string_view text) {
        if (!is_level(text)) return;
        Map map = read_ogmo_level(import, definitions, text, path);
        if (json.find("backgroundColor")) map.background = read_color(json["backgroundColor"]);
        if (map.position == WorldPoint{}) map.position.x = left;
        left = std::max(left, map.position.x + map.bounds.width() * map.tile.width + gap_between_levels);
        import.add_map(std::move(map));
      });
    } catch (const Error& error) {
      import.note(fmt::format("{}. The file is left out.", error.what()));
    }
  }
  if (import.project().maps.empty()) {
    import.note("No level was found in the project's level folders, so it starts with an empty one.");
    import.add_map(import.start_map("level1", {320, 240}, {}, Map{}.tile));
  }
  return std::move(import.project());
}

// The nearest project that has one of the level's layers, which it knows by an id.
Path project_of(const ReadRequest& request) {
  if (request.path.empty()) return {};
  Path found;
  Path folder = folder_of(request.path);
  const std::string_view head = request.text.substr(0, head_length);
  for (int i = 0; i < folders_searched && found.empty(); ++i, folder = folder.parent_path()) {
    for (const Path& candidate : files_in(folder, ".ogmo", 0)) {
      try {
        read_part(candidate, [&](std::string_view text) {
          const JsonFile file(text, {});
          for (JsonValue& layer : file.root().items_of("layers")) {
            if (head.find(fmt::format("\"{}\"", layer["exportID"].text())) != std::string_view::npos) found = candidate;
          }
        });
      } catch (const Error& error) {
        request.context.warnings.emplace_back(error.what());
      }
    }
  }
  return found;
}

Project read_one_level(const ReadRequest& request) {
  LevelImport import(request.context);
  std::optional<OgmoDefinitions> definitions;
  const Path owner = project_of(request);
  if (owner.empty()) {
    import.note("The level's .ogmo project was not found in its folder or above it, so it has no art.");
  } else {
    read_part(owner,
              [&](std::string_view text) { definitions.emplace(import, JsonFile(text, {}).root(), folder_of(owner)); });
  }
  if (!definitions) definitions.emplace(import, JsonFile("{}", {}).root(), folder_of(request.path));
  import.add_map(read_ogmo_level(import, *definitions, request.text, request.path));
  return std::move(import.project());
}

}  // namespace

Format ogmo_format() {
  return {.name = "ogmo",
          .label = "Ogmo project",
          .extension = ".ogmo",
          .recognises = [](std::string_view text) { return is_project(text) || is_level(text); },
          .read =
              [](const ReadRequest& request) {
                return is_project(request.text) ? read_whole_project(request) : read_one_level(request);
              }};
}

}  // namespace tilewright
