#include <fmt/format.h>

#include "core/base/characters.hpp"
#include "core/base/text.hpp"
#include "core/formats/arrays/write/array_text.hpp"
#include "core/formats/arrays/write/array_writers.hpp"
#include "core/formats/arrays/write/source_file.hpp"
#include "core/formats/arrays/write/source_objects.hpp"
#include "core/formats/arrays/write/tile_tables.hpp"
#include "core/formats/choices.hpp"

namespace tilewright {
namespace {

constexpr std::array<std::string_view, 4> layout_notes{"Arrays are [row][column]", "Arrays are [column][row]",
                                                       "A cell is at [row * width + column]",
                                                       "Arrays are count,value pairs in row order"};

class SourceWriter {
 public:
  SourceWriter(const WriteRequest& request, const Syntax& syntax, SharedSource& shared)
      : syntax_(syntax),
        shared_(shared),
        naming_(syntax.naming),
        arrays_(request),
        bare_(request.options.flag(bare_option)),
        tables_(bare_ ? std::vector<TileTable>{} : tile_tables(arrays_)),
        objects_(bare_ ? std::vector<Record>{} : object_records(arrays_)),
        sink_(request.open(request.path)),
        file_(sink_, syntax),
        scope_(shared.scope),
        prefix_(naming_.prefixed ? request.options.text(prefix_option).value_or("") : ""),
        // Numbers are indices unless that needs negative ones, or a long run of unused records.
        first_record_(arrays_.numbering.first < 0 || arrays_.numbering.first > 1024 ? arrays_.numbering.first : 0) {}

  // All layers share one type, so that one function of the game can take any of them, and any named tile.
  void survey() {
    shared_.has_objects = shared_.has_objects || !objects_.empty();
    if (syntax_.scalars.integers.back().empty()) return;
    for (const Layer* layer : arrays_.layers) shared_.range.include(arrays_.range({layer}));
    const int empty = arrays_.numbering.empty;
    for (const TileTable& table : tables_) {
      for (const auto& [number, tile] : table.tiles) {
        if (!tile->name.empty()) shared_.range.include({std::min(number, empty), std::max(number, empty)});
      }
    }
  }

  MapSymbols write() {
    choose_storage();
    if (bare_) {
      write_bare();
      return {};
    }
    warn_of_layers_left_out(arrays_.map, arrays_.request.options, true, arrays_.request.context.warnings);
    write_heading();
    const std::string unit = claim_unit();
    const std::string guard = scope_.claim(fmt::format("tilewright {} {} h", prefix_, unit), Case::upper);
    const bool is_file = unit == to_text(arrays_.request.path.stem());
    sink_.write(filled(syntax_.prologue, {{"unit", unit}, {"guard", guard}, {"public", is_file ? "public " : ""}}));
    width_ = write_constant("map width", arrays_.map.bounds.width());
    height_ = write_constant("map height", arrays_.map.bounds.height());
    write_constant("tile width", arrays_.map.tile.width);
    write_constant("tile height", arrays_.map.tile.height);
    write_geometry();
    const std::vector<std::string> identifiers = claim_layers();
    for (const TileTable& table : tables_) write_names(table);
    write_arrays(identifiers);
    for (const TileTable& table : tables_) write_properties(table);
    MapSymbols symbols;
    std::set<std::string> taken;
    for (std::size_t i = 0; i < identifiers.size(); ++i) {
      symbols.layers.emplace_back(
          unused_name(arrays_.layers[i]->name, [&](const std::string& name) { return !taken.insert(name).second; }),
          identifiers[i] + (is_nested(arrays_.layout) ? "[0]" : ""));
    }
    if (shared_.has_objects) {
      const ObjectNaming naming{[&](std::string_view words, Case style) { return claim(words, style); },
                                [&](std::string_view words, Case style) {
                                  return scope_.claim(fmt::format("{} {}", shared_.prefix, words), style, "layer");
                                },
                                shared_.object_types};
      symbols.objects = write_objects(file_, syntax_, objects_, arrays_.numbering.empty, naming);
    }
    if (packed_) file_.lines(fmt::format("\n{}", syntax_.packing.helpers));
    sink_.write(filled(syntax_.epilogue, {{"unit", unit}}));
    return symbols;
  }

 private:
  // As the code spells them.
  struct Sizes {
    std::string width;
    std::string height;
  };

  void write_bare() {
    if (arrays_.layers.empty()) throw Error("the map \"{}\" has no tile layer to write", arrays_.map.name);
    file_.leave_body();
    width_ = std::to_string(arrays_.map.bounds.width());
    height_ = std::to_string(arrays_.map.bounds.height());
    write_arrays(claim_layers());
    if (packed_) file_.lines(fmt::format("\n{}", syntax_.packing.helpers));
  }

  // The map's, or for a layer with its own grid, constants of its own.
  Sizes write_sizes(const Layer& layer) {
    const std::optional<OwnGrid>& grid = layer.tiles()->grid;
    if (!grid) return {width_, height_};
    if (bare_) return {std::to_string(grid->bounds.width()), std::to_string(grid->bounds.height())};
    sink_.write('\n');
    Sizes sizes{write_constant(layer.name + " width", grid->bounds.width()),
                write_constant(layer.name + " height", grid->bounds.height())};
    write_constant(layer.name + " tile width", grid->tile.width);
    write_constant(layer.name + " tile height", grid->tile.height);
    return sizes;
  }

  void write_arrays(const std::vector<std::string>& identifiers) {
    for (std::size_t i = 0; i < identifiers.size(); ++i) {
      const Sizes sizes = write_sizes(*arrays_.layers[i]);
      arrays_.for_each_array(*arrays_.layers[i], [&](CellArray array) { write_array(array, identifiers[i], sizes); });
    }
  }

  void write_geometry() {
    for (const auto& [name, value] : geometry_record(arrays_.map)) {
      if (const auto* words = std::get_if<std::string>(&value)) {
        file_.comment(fmt::format("The map's {} is {}.", name, *words));
      } else {
        write_constant(name, static_cast<int>(std::get<std::int64_t>(value)), syntax_.signed_constant);
      }
    }
  }

  std::string_view type_for(Range range) const {
    if (!bare_ || syntax_.bare_integer.empty()) return integer_type(syntax_, range);
    return range.most > std::numeric_limits<int>::max() ? "long long" : syntax_.bare_integer;
  }

  std::string values_note(const Layer& layer) const {
    std::string note(values_comment);
    for (const TileTable& table : tables_) {
      if (std::ranges::count(table.layers, &layer) == 0) continue;
      for (const auto& [number, tile] : table.tiles) {
        if (!tile->name.empty()) note += fmt::format(", {} {}", number, file_.quoted(tile->name));
      }
    }
    return note;
  }

  void choose_storage() {
    if (syntax_.scalars.integers.back().empty()) return;
    const Range range = shared_.range;
    std::int64_t record_cost = 0;
    for (const Record& object : objects_) {
      for (const auto& [name, value] : object) record_cost += 1 + 2 * (std::ssize(flattened({{name, value}})) - 1);
    }
    for (const TileTable& table : tables_) {
      std::set<std::string_view> fields;
      for (const auto& [number, tile] : table.tiles) {
        for (const auto& entry : tile->properties) fields.insert(entry.first);
      }
      if (!fields.empty()) record_cost += (table.end - first_record_) * (4 + std::ssize(fields)) * 3 / 8;
    }
    constexpr int highest = std::numeric_limits<int>::max();
    is_signed_ = range.most > highest && syntax_.scalars.integers.front().empty();
    type_ = type_for(is_signed_ ? Range{-1, highest} : range);
    if (const std::int64_t most = syntax_.packing.most_values; most > 0) {
      packed_ = exceeds(most - record_cost);
      if (record_cost < most) return;
      arrays_.request.context.warnings.push_back(fmt::format(
          "{} may refuse to compile so many properties or objects; --to arrays has no such limit", syntax_.label));
    }
  }

  bool exceeds(std::int64_t values) const {
    if (arrays_.map.bounds.size().area() * std::ssize(arrays_.layers) > 1 << 20) return true;
    for (const Layer* layer : arrays_.layers) {
      arrays_.for_each_array(*layer, [&](CellArray array) {
        arrays_.for_each_line(array, [&](ArrayExport::Line line) { values -= std::ssize(line) + 2; });
      });
    }
    return values < 0;
  }

  // Users' text stays out of the first two lines, where Python looks for an encoding.
  void write_heading() {
    const auto layout = static_cast<std::size_t>(arrays_.layout);
    const auto [first, empty] = arrays_.numbering;
    sink_.print("{} {}--layout {} --first {} --empty {}\n", syntax_.comment, settings_comment,
                layout_option.choices[layout], first, empty);
    sink_.print("{} {}{}. Tiles count from {}, and {} is an empty cell.\n", syntax_.comment, layout_notes[layout],
                syntax_.lists.index.empty() ? "" : ", with 1 added to each index", first, empty);
    if (arrays_.flip_mode == FlipMode::bits) {
      sink_.print("{} Bits 31, 30 and 29 flip a tile horizontally, vertically and diagonally.\n", syntax_.comment);
    }
    sink_.print("{} {}{}\n\n", syntax_.comment, map_comment, file_.quoted(arrays_.map.name));
  }

  std::string claim_unit() {
    const std::string stem = to_text(arrays_.request.path.stem());
    std::string wanted = arrays_.request.options.text(unit_option).value_or(stem.empty() ? arrays_.map.name : stem);
    // Only a class shares a scope with its members.
    Scope outer(naming_.reserved);
    Scope& scope = syntax_.indents_body ? scope_ : outer;
    const bool keeps = naming_.unit == Case::snake || (syntax_.prologue.starts_with("$public") && !stem.empty()) ||
                       arrays_.request.options.text(unit_option);
    return keeps && scope.claim_as_is(wanted) ? wanted : scope.claim(wanted, naming_.unit, "map");
  }

  std::string claim(std::string_view text, Case style, std::string_view noun = "layer") {
    return scope_.claim(fmt::format("{} {}", prefix_, text), style, noun);
  }

  std::string write_constant(std::string_view words, int value, std::string_view pattern = {}) {
    std::string name = claim(words, naming_.constant);
    file_.lines(
        filled(pattern.empty() ? syntax_.constant : pattern, {{"name", name}, {"value", std::to_string(value)}}));
    return name;
  }

  // A layer whose name is valid keeps it, even if a layer below would be respelled to the same.
  std::vector<std::string> claim_layers() {
    std::vector<std::string> names;
    for (const Layer* layer : arrays_.layers) {
      // A name with no small letter may be one of C's many macros.
      const bool keeps = naming_.keeps_layer_names && prefix_.empty() && std::ranges::any_of(layer->name, is_lower);
      names.push_back(keeps && scope_.claim_as_is(layer->name) ? layer->name : "");
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (names[i].empty()) names[i] = claim(arrays_.layers[i]->name, naming_.data);
    }
    return names;
  }

  // "tile", or "ground tile" where layers disagree about what the numbers mean.
  std::string subject_of(const TileTable& table) const {
    if (table.of_values()) return table.layers.front()->name + " value";
    const auto of_tiles = std::ranges::count(tables_, false, &TileTable::of_values);
    return of_tiles == 1 ? "tile" : table.layers.front()->name + " tile";
  }

  void write_table_comment(const TileTable& table, std::string_view text) {
    std::vector<std::string> names;
    names.reserve(table.layers.size());
    for (const Layer* layer : table.layers) names.push_back(file_.quoted(layer->name));
    sink_.write('\n');
    file_.comment(tables_.size() == 1 ? fmt::format("{}.", text)
                                      : fmt::format("{}, on {}.", text, fmt::join(names, " and ")));
  }

  void write_names(const TileTable& table) {
    if (!table.has_names()) return;
    const std::string subject = subject_of(table);
    const std::string group = claim(subject, naming_.group);
    Scope members(naming_.reserved);
    members.claim_as_is(group);
    std::vector<std::string> items;
    std::map<std::int64_t, std::string> uses;
    const auto add = [&](int number, const std::string& text) {
      const std::string name =
          naming_.prefixed ? claim(subject + " " + text, naming_.member) : members.claim(text, naming_.member);
      items.push_back(filled(syntax_.names.item, {{"name", name}, {"value", std::to_string(number)}, {"type", type_}}));
      uses.try_emplace(number, filled(syntax_.name_use, {{"group", group}, {"name", name}}));
    };
    for (const auto& [number, tile] : table.tiles) {
      if (!tile->name.empty()) add(number, tile->name);
    }
    add(arrays_.numbering_for(*table.layers.front()).empty, "empty");
    std::rotate(items.begin(), items.end() - 1, items.end());
    write_table_comment(table, table.of_values() ? "The named values" : "The numbers of named tiles");
    file_.block(syntax_.names, {{"group", group}, {"type", type_}}, items);
    if (!arrays_.request.options.flag(names_option)) return;
    if (packed_) {
      return arrays_.request.context.warnings.push_back(
          fmt::format("the map is too large for {} to hold names in its arrays, so they hold numbers", syntax_.label));
    }
    for (const Layer* layer : table.layers) names_[layer] = uses;
  }

  void write_array(CellArray array, const std::string& identifier, const Sizes& sizes) {
    if (std::exchange(has_array_, true) || !bare_) sink_.write('\n');
    if (array.flips) {
      file_.comment(fmt::format("{}: 1 horizontal, 2 vertical, 4 diagonal (done first), added up.", flips_comment));
    } else if (identifier != array.layer->name && !bare_) {
      file_.comment(fmt::format("{}{}", layer_comment, file_.quoted(array.layer->name)));
    }
    if (!array.flips && !bare_ && array.layer->tiles()->values) file_.comment(values_note(*array.layer));
    const bool nested = is_nested(arrays_.layout);
    const bool by_columns = arrays_.layout == Layout::columns;
    const std::string_view type = array.flips && !type_.empty() ? type_for(arrays_.range(array)) : type_;
    LineStyle style{.open = file_.indentation(1), .spaced = arrays_.is_small(), .is_signed = is_signed_};
    std::string_view open = nested ? syntax_.lists.nested : syntax_.lists.flat;
    std::string_view close = syntax_.lists.close;
    if (packed_) {
      open = nested ? syntax_.packing.nested : syntax_.packing.flat;
      close = nested ? syntax_.packing.nested_close : syntax_.packing.flat_close;
      style.open += '"';
      style.close = ",\"";
      style.longest_string = 60'000;
      style.joint = " +\n";
    } else if (nested) {
      style.open += filled(syntax_.lists.row_open, {{"type", type}});
      style.close = syntax_.lists.row_close;
    }
    if (!array.flips) style.names = names_[array.layer];
    const std::string name = array.flips ? scope_.claim(identifier + " flips", naming_.data) : identifier;
    std::string opening(open);
    if (bare_) opening.replace(0, syntax_.bare.first.size(), syntax_.bare.second);
    file_.lines(filled(opening, {{"name", name},
                                 {"type", type},
                                 {"outer", by_columns ? sizes.width : sizes.height},
                                 {"inner", by_columns ? sizes.height : sizes.width}}));
    write_lines(sink_, arrays_, array, style);
    sink_.write(packed_ ? "\n" : ",\n");
    file_.lines(close);
  }

  void write_properties(const TileTable& table) {
    if (!table.has_properties()) return;
    const int first_record = table.of_values() ? 0 : first_record_;
    std::map<int, Properties> flat;
    SourceFile::Records records{.name = claim(subject_of(table) + " properties", naming_.data),
                                .type = claim(subject_of(table) + " info", Case::pascal),
                                .count = table.end - first_record};
    for (const auto& [number, tile] : table.tiles) {
      flat[number] = flattened(plain_properties(arrays_.request, tile->properties));
      records.values.push_back(&flat[number]);
    }
    records.at = [&](int index) -> std::pair<const Properties*, std::string> {
      const int number = index + first_record;
      const auto found = table.tiles.find(number);
      if (found == table.tiles.end()) return {nullptr, std::to_string(number)};
      const Tile& tile = *found->second;
      const std::string note = fmt::format("{} {}", number, file_.quoted(tile.name));
      return {&flat[number], tile.name.empty() ? std::to_string(number) : note};
    };
    const std::string shift = first_record == 0 ? "" : fmt::format(" minus {}", first_record);
    write_table_comment(table, fmt::format("{}{}", properties_comment, shift));
    file_.records(records);
  }

  const Syntax& syntax_;
  SharedSource& shared_;
  const Naming& naming_;
  const ArrayExport arrays_;
  const bool bare_;
  const std::vector<TileTable> tables_;
  const std::vector<Record> objects_;
  Sink& sink_;
  SourceFile file_;
  Scope& scope_;
  const std::string prefix_;
  const int first_record_;
  std::string_view type_;
  bool is_signed_ = false;
  bool packed_ = false;
  bool has_array_ = false;
  std::string width_;
  std::string height_;
  std::map<const Layer*, std::map<std::int64_t, std::string>> names_;
};

}  // namespace

void survey_source(const WriteRequest& request, const Syntax& syntax, SharedSource& shared) {
  SourceWriter(request, syntax, shared).survey();
}

MapSymbols write_source(const WriteRequest& request, const Syntax& syntax, SharedSource& shared) {
  return SourceWriter(request, syntax, shared).write();
}

void write_source(const WriteRequest& request, const Syntax& syntax) {
  SharedSource own{.scope = Scope(syntax.naming.reserved),
                   .prefix = syntax.naming.prefixed ? request.options.text(prefix_option).value_or("") : ""};
  SourceWriter writer(request, syntax, own);
  writer.survey();
  writer.write();
}

}  // namespace tilewright
