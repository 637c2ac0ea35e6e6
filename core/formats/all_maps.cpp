#include "core/formats/all_maps.hpp"

#include <set>

#include "core/base/characters.hpp"
#include "core/base/text.hpp"
#include "core/formats/arrays/array_options.hpp"
#include "core/formats/choices.hpp"

namespace tilewright {
namespace {

// Names that differ only in case or punctuation would be one name in code.
std::string as_in_code(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return !is_word(c) || c == '_'; });
  return letters;
}

void write_each(const WriteRequest& request, const std::function<void(const WriteRequest&)>& write) {
  if (request.path.empty()) throw UsageError("--all-maps makes a file for each map; name a file to write");
  // Each map may write a file that they share, such as an edited tileset.
  std::set<Path> written;
  Sink nowhere([](std::string_view) {});
  const auto open = [&](const Path& file) -> Sink& {
    return written.insert(file).second ? request.open(file) : nowhere;
  };
  for_each_map_alone(request, [&](const std::string& name, const Project& alone, const Options& options) {
    write({alone, named_after(request.path, name), options, request.context, open});
  });
}

}  // namespace

void for_each_map_alone(const WriteRequest& request, const VisitMap& visit) {
  std::set<std::string> taken;
  Project alone = request.project;
  for (const Shared<Map>& map : request.project.maps) {
    const std::string name = unused_name(
        file_name_part(map->name), [&](const std::string& one) { return !taken.insert(as_in_code(one)).second; }, "_");
    alone.maps = {map};
    Options options = request.options;
    options.erase(map_option.name);
    options.set(prefix_option.name, fmt::format("{} {}", options.text(prefix_option).value_or(""), name));
    visit(name, alone, options);
  }
  std::set<std::string> given;
  std::erase_if(request.context.warnings, [&](const std::string& warning) { return !given.insert(warning).second; });
}

const Option all_maps_option{
    "all-maps", "Every map",
    "Write every map: in one header for C, and otherwise each to a file that is named after it", OptionKind::flag};

Format with_all_maps(Format format, std::function<void(const WriteRequest&)> write_all) {
  format.write = [write_all = std::move(write_all), write = format.write](const WriteRequest& request) {
    if (!request.options.flag(all_maps_option)) return write(request);
    write_all ? write_all(request) : write_each(request, write);
  };
  format.write_options.insert(format.write_options.begin(), &all_maps_option);
  return format;
}

}  // namespace tilewright
