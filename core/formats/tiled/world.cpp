#include "core/edit/world.hpp"

#include <regex>

#include "core/base/file_listing.hpp"
#include "core/base/files.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/tiled/maps.hpp"
#include "core/formats/tiled/tiled_formats.hpp"

namespace tilewright::tiled {
namespace {

using Places = std::vector<std::pair<Path, WorldPoint>>;

// A pattern's first two groups are a map's column and row in the world.
void add_matches(JsonValue& pattern, const Path& folder, Places& places) {
  constexpr std::size_t longest = 200;  // The standard library's matcher needs stack for each character.
  const std::string text = pattern["regexp"].text();
  // Nested repeats can take longer to match than anyone would wait.
  if (text.size() > longest || std::regex_search(text, std::regex(R"([*+}]\)+[*+{])")))
    pattern.fail("the pattern is too involved");
  std::regex expression;
  try {
    expression.assign(text);
  } catch (const std::regex_error& error) {
    pattern.fail(fmt::format("the pattern is not valid: {}", error.what()));
  }
  if (expression.mark_count() < 2) pattern.fail("the pattern needs two groups, for x and y");
  const auto along = [&](const std::string& digits, const char* multiplier, const char* offset) {
    return std::clamp(std::strtod(digits.c_str(), nullptr) * pattern.number_or(multiplier, 1, -1e9, 1e9) +
                          pattern.number_or(offset, 0, -1e9, 1e9),
                      -1e9, 1e9);
  };
  std::set<std::string> names;
  for (const Path& file : files_in(folder)) names.insert(to_text(file.filename()));
  for (const std::string& name : names) {
    if (std::smatch match; std::regex_search(name, match, expression)) {
      places.emplace_back(folder / to_path(name), WorldPoint{along(match[1], "multiplierX", "offsetX"),
                                                             along(match[2], "multiplierY", "offsetY")});
    }
  }
}

}  // namespace

Project read_world(const ReadRequest& request) {
  const JsonFile file(request.text, {});
  JsonValue world = file.root();
  const Path folder = folder_of(request.path);
  Places places;
  for (JsonValue& map : world.items_of("maps")) {
    places.emplace_back(resolve_reference(folder, map["fileName"].text()),
                        WorldPoint{map.number_or("x", 0, -1e9, 1e9), map.number_or("y", 0, -1e9, 1e9)});
  }
  for (JsonValue& pattern : world.items_of("patterns")) add_matches(pattern, folder, places);
  ProjectReader reader(request.path, request.context);
  std::string last_failure = "it lists no maps";
  for (const auto& [path, position] : places) {
    try {
      Map& map = reader.add_map(without_byte_order_mark(read_referred_file(path)), path);
      map.position = position;
      rename_map(reader.project, map.id, std::string(map.name));
    } catch (const Error& error) {
      last_failure = fmt::format("the map {} is left out: {}", to_text(path.filename()), error.what());
      request.context.warnings.push_back(last_failure);
    }
  }
  if (reader.project.maps.empty()) throw Error("{}", last_failure);
  return std::move(reader.project);
}

}  // namespace tilewright::tiled
