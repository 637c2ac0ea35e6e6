#include "editor/views/panels/tile_usage.hpp"

#include "core/base/text.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

std::string describe_uses(Workspace& workspace, const std::vector<TileRef>& tiles) {
  workspace.usage.update(workspace.document.committed().project.maps, count_tiles);
  const TileUsage* usage = workspace.usage.result();
  if (!usage) return "Counting…";
  const std::int64_t all = uses_of(*usage, tiles);
  if (all == 0) return "Not used";
  std::string used = fmt::format("Used {}", counted(all, "time"));
  if (usage->size() == 1) return used;
  return fmt::format("{}, {} on this map", used, uses_of(*usage, tiles, workspace.document.active().map));
}

void draw_tile_usage(Workspace& workspace, const std::vector<TileRef>& tiles) {
  section("Uses", 1);
  action_icon(workspace, "tiles.highlight");
  wrapped_text(describe_uses(workspace, tiles), colors().text_dim);
  action_button(workspace, "tiles.replace");
}

}  // namespace tilewright
