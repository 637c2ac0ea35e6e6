#include "core/compare/merge.hpp"

#include <ostream>

#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/compare/versions.hpp"
#include "core/formats/tiled/tiled_formats.hpp"
#include "editor/commands/command.hpp"
#include "editor/commands/git.hpp"

namespace tilewright {

const Option path_option{"path", "Path", "Where the file belongs, which is where its references start from",
                         OptionKind::file};

namespace {

const Option merged_option{"output", "Output", "The file to write (default: OURS)", OptionKind::file};
const Option or_text_option{"or-text", "Or as text", "Leave a file that is not a map to git's own merge of lines",
                            OptionKind::flag};

bool is_map_file(const Path& file) {
  const std::string bytes = read_file(file);
  try {
    return recognise_text(bytes, {}).format->holds_document();
  } catch (const Error&) {
    return false;
  }
}

void run(const Invocation& call) {
  const Path ours_file = to_path(call.files[1]);
  const Path given = to_path(call.options.text(path_option).value_or(""));
  const Path output = to_path(call.options.text(merged_option).value_or(call.files[1]));
  const std::string name = to_text(given.empty() ? output : given);
  if (call.options.flag(or_text_option) && !is_map_file(ours_file)) {
    if (output != ours_file) throw UsageError("--or-text merges into OURS, so it takes no -o");
    if (merge_lines(call.files[0], call.files[1], call.files[2])) return;
    throw Error("{}: the lines are in conflict", name);
  }
  const Path home = given.empty() ? home_of({ours_file, output}) : given;
  // Git's names for the three say nothing of which is which.
  const auto read = [&](std::size_t position) {
    const std::string& file = call.files[position];
    try {
      ReadResult version = read_version(to_path(file), home, call.context);
      if (!version.format->holds_document())
        throw Error("{}: only project files and Tiled maps can be merged, and this is: {}", file,
                    version.format->label);
      return version;
    } catch (const Error& error) {
      throw Error("{}, {}", std::array{"the base", "ours", "theirs"}.at(position), error.what());
    }
  };
  ReadResult ours = read(1);
  // For a file that both sides added, git gives an empty base.
  std::error_code unreadable;
  const Project base = file_size(to_path(call.files[0]), unreadable) == 0 ? Project{} : read(0).project;
  Project theirs = read(2).project;
  if (ours.format->losses) {
    for (Project* version : {&ours.project, &theirs}) trust_stated_columns(*version, base);
  }
  Merge merge = merge_projects(base, ours.project, theirs);
  if (ours.format->losses && merge.project.maps.size() > 1) {
    merge.project = ours.project;
    merge.conflicts.clear();
    merge.conflicts.emplace_back().text = "both sides added this map, differently, so the file is ours";
  }
  write_version(merge.project, *ours.format, output, given.empty() && output.has_extension() ? output : home,
                call.context);
  for (const Finding& conflict : merge.conflicts) call.out << name << ": " << conflict.line() << '\n';
  if (merge.conflicts.empty()) return;
  throw Error("{}: {}. The file has ours there, and both sides' changes everywhere else.", name,
              counted(std::ssize(merge.conflicts), "conflict"));
}

}  // namespace

Command merge_command() {
  return {"merge",
          "Merge two versions of a project or Tiled map, by cell, object and property",
          {{"BASE", "The version that both started from"}, {"OURS", "Our version"}, {"THEIRS", "Their version"}},
          {&merged_option, &path_option, &or_text_option},
          run};
}

}  // namespace tilewright
