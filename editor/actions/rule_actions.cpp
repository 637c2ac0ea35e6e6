#include "core/base/text.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/formats/tiled/rule_files.hpp"
#include "core/generate/rules/automap.hpp"
#include "core/query/usage.hpp"
#include "editor/actions/action.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/workspace/project_files.hpp"
#include "editor/workspace/rule_editor.hpp"

namespace tilewright {
namespace {

bool has_rule_layer(const Workspace& w) { return rule_layer_at_hand(w.document).has_value(); }

bool has_cells_by_hand(const Workspace& w) {
  const std::optional<LayerRef> layer = rule_layer_at_hand(w.document);
  return layer && !find_layer(w.document.project(), *layer)->tiles()->by_hand.empty();
}

// The source stays active, since that is the one to paint on.
void add(Workspace& w) {
  // A project that can take no more layers says so here, before any rule is drawn.
  Project trial = w.document.committed().project;
  add_rule_layer(trial, w.document.active());
  w.ask(RulesRequest{.layer = w.document.active(), .adds = true});
}

void edit(Workspace& w) {
  if (const std::optional<LayerRef> layer = rule_layer_at_hand(w.document)) w.ask(RulesRequest{*layer});
}

void give_back(Workspace& w) {
  if (const std::optional<LayerRef> layer = rule_layer_at_hand(w.document))
    w.edit_through(stored_cells(w.document.map()), "Hand back to the rules",
                   [=](Snapshot& s) { hand_back(edit_tiles(s.project, *layer), s.selection); });
}

void apply_file(Workspace& w, const Path& file) {
  w.document.cancel();
  const Snapshot before = w.document.committed();
  const Automapping where{before.active.map, w.document.path(), before.selection, w.toolbox.options.seed++};
  const auto work = [=, &w](Context context) -> Jobs::Finish {
    Project project = before.project;
    const std::int64_t count =
        automap(project, read_rule_maps(file, context), where, context.progress, context.warnings);
    return [=, &w] {
      w.document.apply("Tiled rules", [&](Snapshot& s) { s.project = project; });
      w.tell(fmt::format("The rules in {} applied {}.", to_text(file.filename()), counted(count, "time")));
    };
  };
  w.start_job("Applying the rules", "The rules were not applied", work, true);
}

void choose_file(Workspace& w) {
  const auto lists = [](const Path& path) {
    return std::set<std::string>{".txt", ".tmx", ".tmj", ".json"}.contains(extension_of(path));
  };
  w.ask(FileRequest{.title = "Choose a rules.txt or a rule map",
                    .start = likely_folder(w),
                    .lists = lists,
                    .then = [&w](const Path& file) { apply_file(w, file); }});
}

void apply_usual_file(Workspace& w) {
  const Path file = usual_rules_file(w.document.path());
  file.empty() ? choose_file(w) : apply_file(w, file);
}

}  // namespace

std::vector<Action> rule_actions() {
  return {
      {.id = "rules.add",
       .label = "Add rule layer…",
       .icon = icon::rules,
       .run = add,
       .enabled = has_tile_layer,
       .hint = "Its tiles follow this layer as you paint: edges, shadows, decoration."},
      {.id = "rules.edit", .label = "Edit rules…", .icon = icon::edit, .run = edit, .enabled = has_rule_layer},
      {.id = "rules.hand_back",
       .label = "Hand back to the rules",
       .run = give_back,
       .enabled = has_cells_by_hand,
       .hint = "Cells that you edited on the rule layer follow the rules again: those selected, or else all."},
      {.id = "rules.detach",
       .label = "Keep tiles, drop rules",
       .run = [](Workspace& w) { w.edit("Drop rules", [](Snapshot& s) { detach_rules(s.project, s.active); }); },
       .enabled = [](const Workspace& w) { return rule_layer_at_hand(w.document) == w.document.active(); },
       .hint = "Makes it an ordinary tile layer."},
      {.id = "rules.tiled",
       .label = "Apply Tiled rules",
       .keys = {"Ctrl+Shift+R"},
       .run = apply_usual_file,
       .hint = "Those of the rules.txt beside the map, or of its Tiled project. Only the selection changes, if any."},
      {.id = "rules.tiled_from", .label = "Apply Tiled rules from…", .run = choose_file},
  };
}

}  // namespace tilewright
