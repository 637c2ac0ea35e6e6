#include "core/formats/arrays/all_maps.hpp"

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

void write_each(const WriteRequest& request, const std::function<void(const WriteRequest&)>& write, bool in_one_file) {
  if (request.path.empty() && !in_one_file)
    throw UsageError("--all-maps makes a file for each map; name a file to write");
  Sink* shared = in_one_file ? &request.open(request.path) : nullptr;
  std::set<std::string> taken;
  for (const Shared<Map>& map : request.project.maps) {
    const std::string name = unused_name(
        file_name_part(map->name), [&](const std::string& one) { return !taken.insert(as_in_code(one)).second; }, "_");
    Project alone = request.project;
    alone.maps = {map};
    Options options = request.options;
    options.erase(map_option.name);
    options.set(prefix_option.name, fmt::format("{} {}", options.text(prefix_option).value_or(""), name));
    const Path file = shared ? request.path : named_after(request.path, name);
    if (shared && taken.size() > 1) shared->write('\n');
    write({alone, file, options, request.context,
           [&](const Path& path) -> Sink& { return shared ? *shared : request.open(path); }});
  }
}

}  // namespace

const Option all_maps_option{
    "all-maps", "Every map",
    "Write every map: in one header for C, and otherwise each to a file that is named after it", OptionKind::flag};

Format with_all_maps(Format format, bool in_one_file) {
  format.write = [=, write = format.write](const WriteRequest& request) {
    request.options.flag(all_maps_option) ? write_each(request, write, in_one_file) : write(request);
  };
  format.write_options.insert(format.write_options.begin(), &all_maps_option);
  return format;
}

}  // namespace tilewright
