// Every map of a project in one C header, with the same types for all and a table to go through them by.

#include <fmt/format.h>

#include "core/formats/all_maps.hpp"
#include "core/formats/arrays/write/array_writers.hpp"
#include "core/formats/arrays/write/source_file.hpp"

namespace tilewright {
namespace {

constexpr std::size_t most_layer_fields = 64;

std::vector<std::string> layer_names(const std::vector<MapSymbols>& maps) {
  std::vector<std::string> names;
  for (const MapSymbols& map : maps) {
    for (const auto& [name, array] : map.layers) {
      if (names.size() < most_layer_fields && std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  return names;
}

// Each field's type and name, in the order of `row_of`.
std::vector<std::string> fields_of(const Syntax& syntax, const SharedSource& shared,
                                   const std::vector<std::string>& layers, std::string_view number) {
  Scope scope(syntax.naming.reserved);
  std::vector<std::string> fields;
  const auto add = [&](std::string_view type, std::string_view words) {
    fields.push_back(fmt::format("{} {};", type, scope.claim(words, Case::snake, "layer")));
  };
  add(syntax.scalars.text, "name");
  for (const char* words : {"x", "y"}) add(syntax.scalars.real, words);
  for (const char* words : {"width", "height", "tile width", "tile height"}) add("int32_t", words);
  if (shared.has_objects) {
    add("int32_t", "object count");
    for (std::size_t i = 0; i < object_tables.size(); ++i)
      add(fmt::format("const {}*", shared.object_types[i]), object_tables[i]);
  }
  for (const std::string& layer : layers) add(fmt::format("const {}*", number), layer);
  return fields;
}

std::string row_of(const Map& map, const MapSymbols& symbols, const std::vector<std::string>& layers) {
  std::string row =
      fmt::format("{{{}, {}, {}, {}, {}, {}, {}", string_literal(map.name, Escapes::octal), map.position.x,
                  map.position.y, map.bounds.width(), map.bounds.height(), map.tile.width, map.tile.height);
  for (const std::string& name : symbols.objects) row += ", " + name;
  for (const std::string& name : layers) {
    const auto found = std::ranges::find(symbols.layers, name, &MapSymbols::Named::first);
    row += ", " + (found == symbols.layers.end() ? "0" : found->second);
  }
  return row + "},";
}

}  // namespace

void write_world_header(const WriteRequest& request, const Syntax& syntax) {
  Sink& sink = request.open(request.path);
  SharedSource shared{.scope = Scope(syntax.naming.reserved),
                      .prefix = request.options.text(prefix_option).value_or("")};
  const auto claim = [&](std::string_view words, Case style) {
    return shared.scope.claim(fmt::format("{} {}", shared.prefix, words), style);
  };
  const std::string guard = claim(fmt::format("tilewright {} maps h", to_text(request.path.stem())), Case::upper);
  const std::string count = claim("map count", Case::upper);
  const std::string type = claim("map info", Case::pascal);
  const std::string number = claim("map number", Case::pascal);
  const std::string table = claim("maps", Case::snake);
  const auto same_sink = [&](const Path&) -> Sink& { return sink; };
  for_each_map_alone(request, [&](const std::string&, const Project& alone, const Options& options) {
    survey_source({alone, request.path, options, request.context, same_sink}, syntax, shared);
  });
  std::vector<MapSymbols> maps;
  for_each_map_alone(request, [&](const std::string&, const Project& alone, const Options& options) {
    if (!maps.empty()) sink.write('\n');
    maps.push_back(write_source({alone, request.path, options, request.context, same_sink}, syntax, shared));
  });
  if (request.options.flag(bare_option)) return;

  const std::vector<std::string> layers = layer_names(maps);
  SourceFile file(sink, syntax);
  sink.print("\n#ifndef {0}\n#define {0}\n\n", guard);
  file.comment(
      fmt::format("{}, placed in the world's pixels. A layer points to its first number, or is null.", maps_comment));
  file.lines(filled(syntax.constant, {{"name", count}, {"value", std::to_string(maps.size())}}));
  file.lines(fmt::format("typedef {} {};", integer_type(syntax, shared.range), number));
  file.block(syntax.record_type, {{"record", type}}, fields_of(syntax, shared, layers, number));
  file.lines(filled(syntax.lists.flat, {{"name", table}, {"type", type}}));
  for (std::size_t i = 0; i < maps.size(); ++i) file.lines(row_of(*request.project.maps[i], maps[i], layers), 1);
  file.lines(syntax.lists.close);
  sink.write(syntax.epilogue);
}

}  // namespace tilewright
