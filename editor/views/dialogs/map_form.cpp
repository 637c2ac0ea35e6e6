#include "editor/views/dialogs/map_form.hpp"

#include "core/base/limits.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/world_lines.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

constexpr std::array<const char*, orientation_names.size()> orientation_labels{"Orthogonal", "Isometric", "Staggered",
                                                                               "Hexagonal", "Oblique"};

std::string problem_with(const MapSettings& settings) {
  return problem_from([&] { check_geometry(settings.geometry, settings.tile); });
}

void draw_sample_grid(const MapSettings& settings, const ScreenRect& room, ImU32 color) {
  if (!problem_with(settings).empty()) return;
  Size cells{3, 3};
  if (settings.geometry.orientation == Orientation::staggered) {
    cells = settings.geometry.stagger_axis == StaggerAxis::y ? Size{2, 5} : Size{4, 3};
  }
  const Map map{.bounds = CellRect::at({}, cells), .tile = settings.tile, .geometry = settings.geometry};
  const Projection projection(map);
  const WorldBox extent = projection.box(map.bounds);
  const Camera camera{room.grown(px(2)), to_rect(extent).centre(),
                      std::min(room.width() / extent.width(), room.height() / extent.height())};
  draw_segments(grid_lines(projection, map.bounds, extent), camera, color, px(1));
}

// The chosen card shows the grid as the form has it. In a low window, the cards are names alone.
void projection_cards(MapSettings& settings, bool is_new) {
  const float spacing = px(6);
  const float width = std::floor((ImGui::GetContentRegionAvail().x + spacing) / orientation_labels.size()) - spacing;
  const bool pictured = ImGui::GetIO().DisplaySize.y >= px(480);
  for (std::size_t i = 0; i < orientation_labels.size(); ++i) {
    const auto orientation = static_cast<Orientation>(i);
    const MapSettings usual = with_orientation(settings, orientation);
    if (i > 0) ImGui::SameLine(0, spacing);
    if (ImGui::InvisibleButton(orientation_labels[i], {width, px(pictured ? 92 : 32)}) &&
        orientation != settings.geometry.orientation) {
      settings = is_new ? usual : with_orientation(settings, orientation, settings.tile);
    }
    const bool chosen = orientation == settings.geometry.orientation;
    const ScreenRect card = last_item_rect();
    const ImU32 ground = ImGui::IsItemHovered() ? colors().control_hover : colors().control;
    fill_rect(card, chosen ? colors().accent_soft : ground, px(6));
    if (pictured) {
      draw_sample_grid(chosen ? settings : usual,
                       {card.left + px(10), card.top + px(12), card.right - px(10), card.bottom - px(32)},
                       chosen ? colors().accent_text : colors().text_dim);
    }
    draw_text({card.left, card.bottom - px(28), card.right, card.bottom - px(4)}, orientation_labels[i],
              chosen ? colors().accent_text : colors().text, 0.5F);
  }
  gap(4);
}

void stagger_fields(MapSettings& settings) {
  MapGeometry& geometry = settings.geometry;
  const bool hexagonal = geometry.orientation == Orientation::hexagonal;
  if (hexagonal) {
    const int most = geometry.stagger_axis == StaggerAxis::y ? settings.tile.height : settings.tile.width;
    integer_line("Straight side", geometry.hex_side, 0, limits::tile_side,
                 fmt::format("pixels; {} for a regular hexagon", most / 2));
  }
  form_label("Shifted");
  const std::string_view rows = hexagonal ? " (pointed tops)" : "";
  const std::string_view columns = hexagonal ? " (flat tops)" : "";
  const int now = static_cast<int>(geometry.stagger_axis) * 2 + static_cast<int>(geometry.stagger_index);
  const std::optional<int> chosen =
      drop_down("##stagger", now,
                {fmt::format("Odd rows{}", rows), fmt::format("Even rows{}", rows),
                 fmt::format("Odd columns{}", columns), fmt::format("Even columns{}", columns)},
                px(240));
  if (!chosen) return;
  if (hexagonal && *chosen / 2 != now / 2) std::swap(settings.tile.width, settings.tile.height);
  geometry.stagger_axis = static_cast<StaggerAxis>(*chosen / 2);
  geometry.stagger_index = static_cast<StaggerIndex>(*chosen % 2);
}

void skew_fields(MapGeometry& geometry) {
  integer_line("Skew", geometry.skew_x, -limits::tile_side, limits::tile_side, "right a row");
  ImGui::SameLine(0, px(16));
  integer_field("##skew_y", geometry.skew_y, -limits::tile_side, limits::tile_side, px(64));
  note_after("down a column");
}

void order_field(MapGeometry& geometry) {
  form_label("Paint order");
  if (const auto chosen =
          drop_down("##order", static_cast<int>(geometry.render_order),
                    {"Right, then down", "Right, then up", "Left, then down", "Left, then up"}, px(240))) {
    geometry.render_order = static_cast<RenderOrder>(*chosen);
  }
  tooltip("Paint order", {}, "Where art is larger than its cell, what is painted later is in front.");
}

}  // namespace

std::string map_form(MapSettings& settings, Size* cells, bool focus) {
  MapGeometry& geometry = settings.geometry;
  projection_cards(settings, cells != nullptr);
  if (cells) {
    ImGui::BeginDisabled(geometry.infinite);
    size_line("Map", *cells, limits::map_side, "cells", focus);
    ImGui::EndDisabled();
    ImGui::SameLine(0, px(24));
  } else {
    form_label("Map");
  }
  checkbox("Infinite", geometry.infinite);
  tooltip("Infinite", {}, "Paint anywhere. The map's size follows what you paint.");
  size_line("Cell", settings.tile, limits::tile_side, "pixels");
  if (geometry.staggers()) stagger_fields(settings);
  if (geometry.orientation == Orientation::oblique) skew_fields(geometry);
  if (!geometry.staggers() && geometry.orientation != Orientation::isometric) order_field(geometry);
  std::string problem = problem_with(settings);
  if (cells && problem.empty()) problem = problem_from([&] { check_map_size(cells->width, cells->height); });
  if (!problem.empty()) remark(icon::error, problem, colors().danger);
  return problem;
}

}  // namespace tilewright
