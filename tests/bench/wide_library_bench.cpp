// Every format, and the edits that go through a whole project, as calls to the library.
#include <fmt/format.h>

#include "core/compare/differences.hpp"
#include "core/compare/merge.hpp"
#include "core/document/document.hpp"
#include "core/document/journal.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/replace_tiles.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "core/generate/terrain/terrain_paint.hpp"
#include "core/query/problems.hpp"
#include "tests/bench/wide.hpp"

namespace tilewright {
namespace {

Times times_of_formats(const Project& project, Io& io) {
  Times times;
  static std::string text;  // Kept, so that its own growth is not timed.
  for (const Format& format : all_formats()) {
    if (!format.write) continue;
    text.clear();
    const Options options = format.name == "png" ? Options{{"size", "2048"}} : Options{};
    const auto drain = [&](const Path&) -> Sink::Drain { return [&](std::string_view bytes) { text += bytes; }; };
    const auto attempt = [&](const char* verb, const std::function<void()>& work) {
      bool done = false;
      const double time = milliseconds_of([&] { done = error_from(work) == "no error"; });
      if (done) times[fmt::format("{} {}", verb, format.name)] = time;
    };
    attempt("write", [&] { write_through(project, format, "/out", options, io.context(), drain); });
    if (std::string copy = text; format.read && !copy.empty()) attempt("read", [&] { io.parse(std::move(copy)); });
  }
  return times;
}

Times times_of(const Project& project, Io& io) {
  Times times = times_of_formats(project, io);
  const LayerRef first = all_tile_layers(project).front();
  const CellRect bounds = project.maps.front()->bounds;
  const auto edit = [&](const char* name, const std::function<void(Project&)>& change) {
    Document document(project);
    times[name] = milliseconds_of([&] { document.apply(name, [&](Snapshot& s) { change(s.project); }); });
  };
  const TilesetId sheet = project.tilesets.front()->id;
  edit("replace", [&](Project& p) { replace_tiles(p, {{sheet, 0}, {sheet, 130}}, {sheet, 1}); });
  edit("shift", [&](Project& p) { shift_map(p, first.map, {3, 5}); });
  if (!project.maps.front()->geometry.infinite)
    edit("resize", [&](Project& p) { resize_map(p, first.map, bounds.grown(3).size(), Anchor::centre); });
  if (!project.rule_sets.empty()) edit("rules", run_rules);
  for (const TerrainRef terrain : all_terrains(project))
    edit("terrain", [&](Project& p) { paint_terrain(p, first, {terrain, mask_of(bounds)}); });

  const Project base = io.parse(io.text(project, "project"));
  const Project theirs = io.parse(io.text(with_edits(project, 0), "project"));
  const Project ours = io.parse(io.text(with_edits(project, 1), "project"));
  times["merge"] = milliseconds_of([&] { merge_projects(base, ours, theirs); });
  times["diff"] = milliseconds_of([&] { differences(base, ours); });
  times["check"] = milliseconds_of([&] { find_problems(project, io.progress); });
  times["recovery"] = milliseconds_of([&] { write_journal_entry(nullptr, {project}, "/a", [](std::string_view) {}); });
  return times;
}

[[maybe_unused]] const bool registered = register_wide(
    "library", [](benchmark::State& state, const LargeProject& kind) { report_growth(state, kind, times_of); });

}  // namespace
}  // namespace tilewright
