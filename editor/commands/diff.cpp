#include <ostream>

#include "core/base/files.hpp"
#include "core/base/image_file.hpp"
#include "core/base/text.hpp"
#include "core/compare/differences.hpp"
#include "core/compare/versions.hpp"
#include "core/formats/choices.hpp"
#include "editor/commands/command.hpp"

namespace tilewright {
namespace {

const Option picture_option{"picture", "Picture", "Also draw a map before and after, as a PNG file", OptionKind::file};
const Option drawn_map_option{"map", "Map", "The map to draw (default: the first that differs)", OptionKind::map};

void write_picture(const Invocation& call, const Path& file, const Project& before, const Project& after,
                   const std::vector<Finding>& found) {
  const auto first = std::ranges::find_if(found, [&](const Finding& one) { return find_map(after, one.where.map); });
  const MapId map = first == found.end() || call.options.text(drawn_map_option) ? chosen_map(after, call.options).id
                                                                                : first->where.map;
  for (const Project* project : {&before, &after}) {
    for (const Path& image : images_of(*project)) {
      if (real_path(image) == real_path(file)) throw Error("{} is one of the project's own images", to_text(file));
    }
  }
  write_file(file, text_from([&](Sink& sink) {
               write_png(sink, difference_picture(before, after, map, call.context.images));
             }));
}

void run(const Invocation& call) {
  const Path a = to_path(call.files[0]);
  const Path b = to_path(call.files[1]);
  const Path home = home_of({to_path(call.options.text(path_option).value_or("")), b, a});
  const Project before = read_version(a, home, call.context).project;
  const Project after = read_version(b, home, call.context).project;
  const std::vector<Finding> found = differences(before, after);
  if (const auto picture = call.options.text(picture_option))
    write_picture(call, to_path(*picture), before, after, found);
  for (const Finding& one : found) call.out << one.line() << '\n';
  if (!found.empty()) throw Error("{}", counted(std::ssize(found), "difference"));
}

}  // namespace

Command diff_command() {
  return {"diff",
          "List the cells, objects and settings that differ",
          {{"A", "The earlier file"}, {"B", "The later file"}},
          {&picture_option, &drawn_map_option, &path_option},
          run};
}

}  // namespace tilewright
