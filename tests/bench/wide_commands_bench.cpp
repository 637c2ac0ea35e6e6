// Every command, and every format in and out, as whole runs of the program on files.
#include <fmt/format.h>

#include "core/formats/io.hpp"
#include "tests/bench/wide.hpp"

namespace tilewright {
namespace {

// In a folder of its own, with its sheets beside it.
Project on_disk(Project project, const TemporaryFolder& folder, Io& io) {
  for (Shared<Tileset>& tileset : project.tilesets) {
    const Path sheet = folder.path() / tileset->image.filename();
    write_image(sheet, *io.images.get(tileset->image).image);
    tileset.edit().image = sheet;
  }
  io.write(project, "project", folder / "base.json");
  io.write(with_edits(project, 0), "project", folder / "ours.json");
  io.write(with_edits(project, 1), "project", folder / "theirs.json");
  return project;
}

Times times_of(const Project& made, Io& io) {
  const TemporaryFolder folder;
  const Project project = on_disk(made, folder, io);
  Times times;
  // A format that cannot hold this kind of project is not timed.
  const auto run = [&](const std::string& name, const std::string& arguments, int wanted = 0) {
    const std::string command =
        fmt::format("cd '{}' && '{}' {} >/dev/null 2>&1", to_text(folder.path()), TILEWRIGHT_PROGRAM, arguments);
    int status = 0;
    const double time = milliseconds_of([&] { status = exit_status_of(command); });
    if (status == wanted) times[name] = time;
  };
  for (const Format& format : all_formats()) {
    if (!format.write) continue;
    const std::string file = fmt::format("out_{}{}", format.name, format.extension);
    const char* options = format.name == "png"      ? "--size 2048"
                          : format.name == "script" ? "--script :/text_rows.lua"
                                                    : "";
    run(fmt::format("to {}", format.name), fmt::format("convert base.json {} --to {} {}", file, format.name, options));
    if (format.read && format.name != "png")
      run(fmt::format("from {}", format.name), fmt::format("convert {} back.json", file));
  }
  run("info", "info base.json");
  run("check", "check base.json");
  run("diff", "diff base.json ours.json", 1);
  run("diff --picture", "diff base.json ours.json --picture changes.png", 1);
  run("merge", "merge base.json ours.json theirs.json -o merged.json");
  if (!project.rule_sets.empty()) run("rules", "rules ours.json ruled.json");
  write_file(folder / "edit.lua", "for _, m in ipairs(project.maps) do m.layers[1]:replace(0, 1) end");
  run("script", "script edit.lua base.json -o scripted.json");
  return times;
}

[[maybe_unused]] const bool registered = register_wide(
    "commands", [](benchmark::State& state, const LargeProject& kind) { report_growth(state, kind, times_of); });

}  // namespace
}  // namespace tilewright
