#include "core/document/samples.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/files.hpp"

namespace tilewright {

Path samples_folder() {
  return (program_file().parent_path() / to_path(TILEWRIGHT_SAMPLES_FROM_PROGRAM)).lexically_normal();
}

std::vector<Path> sample_projects(const Path& folder) {
  std::vector<Path> projects = files_in(folder / "projects");
  std::ranges::sort(projects);
  return projects;
}

Path own_copy_of_sample(std::string_view name, const Path& folder) {
  std::vector<std::string> names;
  Path own;
  const Path copies = data_folder() / "samples";
  for (const Path& project : sample_projects(folder)) {
    names.push_back(to_text(project.stem()));
    if (names.back() == name) own = copies / "projects" / project.filename();
  }
  if (own.empty()) {
    throw Error("there is no sample \"{}\"; {} holds {}", name, to_text(folder / "projects"),
                names.empty() ? "none" : fmt::to_string(fmt::join(names, ", ")));
  }
  for (const char* part : {"assets", "projects"}) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(copies / part, reported_by_the_write);
    for (const Path& file : files_in(folder / part)) {
      if (const Path copy = copies / part / file.filename(); !stamp_of_file(copy).exists())
        write_file(copy, read_file(file));
    }
  }
  return own;
}

}  // namespace tilewright
