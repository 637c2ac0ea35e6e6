#include "core/formats/arrays/array_formats.hpp"

#include "core/formats/all_maps.hpp"
#include "core/formats/arrays/array_options.hpp"
#include "core/formats/arrays/read/array_reader.hpp"
#include "core/formats/arrays/read/findings.hpp"
#include "core/formats/arrays/write/array_writers.hpp"
#include "core/formats/choices.hpp"

namespace tilewright {
namespace {

constexpr std::string_view source_leaves_out =
    "Arrays hold one map's tile numbers, names, properties and objects, but no art.";
constexpr std::string_view file_leaves_out = "Each file holds one layer's tile numbers and nothing else.";

std::vector<const Option*> write_options(std::initializer_list<const Option*> more) {
  std::vector options{&map_option, &layer_option, &layout_option, &first_option, &empty_option, &flips_option};
  for (const Option* option : more) options.push_back(option);
  return options;
}

Format source_format(const Syntax& syntax) {
  Format format{.name = syntax.name,
                .label = syntax.label,
                .extension = syntax.extension,
                .leaves_out = source_leaves_out,
                .write = [&syntax](const WriteRequest& request) { write_source(request, syntax); },
                .write_options = write_options({&names_option, &bare_option})};
  if (syntax.prologue.find("$unit") != std::string_view::npos) format.write_options.push_back(&unit_option);
  if (syntax.naming.prefixed) format.write_options.push_back(&prefix_option);
  if (!syntax.maps_share_file) return with_all_maps(std::move(format));
  return with_all_maps(std::move(format),
                       [&syntax](const WriteRequest& request) { write_world_header(request, syntax); });
}

}  // namespace

std::vector<Format> array_formats() {
  const std::vector read_options{&tileset_option,  &tile_size_option, &in_layout_option,
                                 &in_width_option, &in_first_option,  &in_empty_option};
  std::vector<Format> formats;
  for (const Syntax& syntax : all_syntaxes()) formats.push_back(source_format(syntax));
  const auto add = [&](Format format) { formats.push_back(with_all_maps(std::move(format))); };
  add({.name = "csv",
       .label = "CSV",
       .extension = ".csv",
       .bare_arrays = true,
       .leaves_out = file_leaves_out,
       .recognises = [](std::string_view text) { return may_hold_arrays(text) && is_csv(text); },
       .read = read_csv,
       .read_options = read_options,
       .write = write_csv,
       .write_options = write_options({})});
  // One reader takes every language, JSON among them. It accepts any text, so it is the last to be tried.
  add({.name = "arrays",
       .label = "JSON arrays",
       .extension = ".json",
       .by_extension = false,
       .bare_arrays = true,
       .leaves_out = source_leaves_out,
       .recognises = may_hold_arrays,
       .read = read_source_arrays,
       .read_options = read_options,
       .write = write_json_arrays,
       .write_options = write_options({&names_option})});
  add({.name = "bin",
       .label = "Binary",
       .extension = ".bin",
       .binary = true,
       .leaves_out = file_leaves_out,
       .write = write_binary,
       .write_options = write_options({&bits_option, &byte_order_option})});

  return formats;
}

}  // namespace tilewright
