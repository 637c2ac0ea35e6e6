#include "core/formats/project/project_format.hpp"

#include "core/formats/choices.hpp"
#include "core/formats/json/json_reader.hpp"

namespace tilewright {

Format project_format() {
  return {.name = "project",
          .label = "Tilewright project",
          .extension = ".json",
          .recognises =
              [](std::string_view text) {
                return has_top_level_key(text, "format") ||
                       (has_top_level_key(text, "maps") && text.find("\"fileName\"") == std::string_view::npos &&
                        !has_top_level_key(text, "patterns"));
              },
          .read = read_project_file,
          .write = write_project_file,
          .write_options = {&map_option, &layer_option, &first_option, &empty_option, &rle_option}};
}

}  // namespace tilewright
