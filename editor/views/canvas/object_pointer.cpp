#include "editor/views/canvas/object_pointer.hpp"

#include "core/edit/objects.hpp"
#include "editor/gpu/renderer.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

constexpr std::size_t most_shapes = 300;
constexpr std::size_t most_labels = 60;
constexpr ImU32 shadow = IM_COL32(10, 12, 16, 190);

Pointer pointer_now(const Camera& camera) {
  const ImGuiIO& io = ImGui::GetIO();
  return {camera.to_world(to_point(io.MousePos)), {io.KeyShift, io.KeyCtrl}};
}

ObjectFrame shown_frame(const Snapshot& shown, const PlacedLayer& placed, const Object& object) {
  ObjectFrame frame = frame_of(shown.project, Projection(shown.map()), object);
  frame.origin = frame.origin + placed.style.offset;
  return frame;
}

void draw_figure(const ObjectFrame& frame, const Object& object, const Camera& camera, ImU32 color, bool filled) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  std::vector<ImVec2> points;
  for (const WorldPoint point : outline_of(frame, object)) points.push_back(to_imgui(camera.to_screen(point)));
  const int count = static_cast<int>(points.size());
  if (count == 1) {
    list.AddCircleFilled(points[0], px(7), shadow);
    list.AddCircleFilled(points[0], px(5), color);
    return list.AddCircleFilled(points[0], px(2), shadow);
  }
  list.PushTextureID(solid_texture());
  if (filled && object.points.empty()) list.AddConvexPolyFilled(points.data(), count, with_alpha(color, 46));
  const ImDrawFlags ends = object.figure == Figure::polyline ? ImDrawFlags_None : ImDrawFlags_Closed;
  list.AddPolyline(points.data(), count, shadow, ends, px(3));
  list.AddPolyline(points.data(), count, color, ends, 1.5F * theme().scale);
  list.PopTextureID();
}

void draw_label(const std::string& words, const ScreenRect& object) {
  const float width = std::min(px(160), text_width(words) + px(10));
  const ScreenRect plate =
      rect_at(to_imgui({std::round(object.centre().x - width / 2), object.top - px(object.empty() ? 29 : 23)}),
              {width, px(19)});
  fill_rect(plate, shadow, px(4));
  draw_text({plate.left + px(5), plate.top, plate.right - px(4), plate.bottom}, words, IM_COL32_WHITE);
}

void draw_handle(const Handle& handle, const Camera& camera) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ScreenPoint at = camera.to_screen(handle.position);
  if (handle.kind == Handle::Kind::resize) {
    fill_rect(ScreenRect{at.x, at.y, at.x, at.y}.grown(px(5)), shadow);
    return fill_rect(ScreenRect{at.x, at.y, at.x, at.y}.grown(px(4)), IM_COL32_WHITE);
  }
  const float radius = px(handle.kind == Handle::Kind::new_point ? 3 : 5);
  list.AddCircleFilled(to_imgui(at), radius + px(1), shadow);
  list.AddCircleFilled(to_imgui(at), radius,
                       handle.kind == Handle::Kind::rotate ? colors().accent_hover : selection_color);
}

}  // namespace

void ObjectPointer::use(ObjectTool& tool, Document& document, const Camera& camera, bool hovered) {
  tool.pixel = theme().scale / camera.zoom;
  if (!ImGui::IsMousePosValid()) return;
  for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right}) {
    if (!hovered || !ImGui::IsMouseClicked(button)) continue;
    button_ = button;
    tool.press(document, pointer_now(camera), button == ImGuiMouseButton_Left ? Button::primary : Button::secondary);
  }
  if (button_ || tool.drawing(document)) tool.move(document, pointer_now(camera));
  if (!button_ || ImGui::IsMouseDown(*button_)) return;
  button_.reset();
  tool.release(document);
}

bool ObjectPointer::few_in_view(const Snapshot& shown, const Camera& camera, const DrawOptions& options) {
  std::size_t count = 0;
  for (const PlacedLayer& placed : drawn_layers(shown.map(), options)) {
    if (placed.layer->objects())
      count += index_.count(shown.project, shown.map(), *placed.layer, camera.visible().moved(-placed.style.offset));
  }
  return count <= most_shapes;
}

void ObjectPointer::draw_shapes(const Snapshot& shown, const Camera& camera, const DrawOptions& options, bool labels) {
  if (!object_layers(shown.map()).empty()) end_render_pass();
  std::vector<std::pair<std::string, ScreenRect>> names;
  for (const PlacedLayer& placed : drawn_layers(shown.map(), options)) {
    if (!placed.layer->objects()) continue;
    const WorldRect view = camera.visible().grown(px(10) / camera.zoom).moved(-placed.style.offset);
    for (const Object* object : index_.find(shown.project, shown.map(), *placed.layer, view)) {
      if (!object->visible || object->figure == Figure::text) continue;
      const ObjectFrame frame = shown_frame(shown, placed, *object);
      const ScreenRect place = camera.to_screen(bounds_of(frame.corners()));
      if (!object->tile) {
        const auto alpha = static_cast<unsigned>(255 * placed.style.opacity * object->opacity);
        draw_figure(frame, *object, camera,
                    with_alpha(packed(color_of(shown.project, *placed.layer->objects(), *object)), alpha), true);
        const ObjectType* type = find_type(shown.project, object->type);
        const double side = std::max<double>(px(9), std::min({place.width(), place.height(), 16 * camera.zoom}) / 2);
        if (type && type->icon)
          pictures_.draw(
              shown.project, *type->icon,
              ScreenRect{place.centre().x, place.centre().y, place.centre().x, place.centre().y}.grown(side));
      }
      if (labels && (!object->name.empty() || (!object->tile && !object->type.empty())))
        names.emplace_back(label_of(shown.project, *object), place);
    }
  }
  if (names.size() > most_labels) return;
  for (const auto& [name, place] : names) draw_label(name, place);
}

void ObjectPointer::draw_ghost(const ObjectTool& tool, const Snapshot& shown, const Camera& camera) {
  const Object object = tool.placed_at(shown, pointer_now(camera));
  const ObjectFrame frame = shown_frame(shown, placed_layer(shown.map(), shown.active.layer), object);
  if (object.tile) pictures_.draw(shown.project, *object.tile, camera.to_screen(bounds_of(frame.corners())), true);
  draw_figure(frame, object, camera, IM_COL32(255, 255, 255, 200), !object.tile);
}

void ObjectPointer::draw_tool(ObjectTool& tool, const Document& document, const Camera& camera, bool hovered) {
  const Snapshot& shown = document.shown();
  if (!document.layer() || !document.layer()->objects()) {
    if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    return;
  }
  if (shown.objects.size() <= most_shapes) {
    for_each_selected(shown, [&](const PlacedLayer& placed, const Object& object) {
      draw_figure(shown_frame(shown, placed, object), object, camera, selection_color, false);
    });
  }
  if (shown.objects.size() > 1)
    frame_rect(camera.to_screen(tool.bounds(shown)).grown(px(4)), with_alpha(selection_color, 150));
  if (const std::optional<WorldRect> band = tool.band(document)) {
    fill_rect(camera.to_screen(*band), with_alpha(colors().accent, 50));
    return frame_rect(camera.to_screen(*band), colors().accent_hover);
  }
  if (tool.placing) {
    if (hovered && !document.drafting()) draw_ghost(tool, shown, camera);
    return;
  }
  for (const Handle& handle : handles_of(shown, tool.bounds(shown), tool.pixel)) draw_handle(handle, camera);
  if (!hovered || document.drafting()) return;
  if (tool.handle_at(shown, pointer_now(camera).position)) return ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (const auto hit = tool.object_at(shown, pointer_now(camera).position);
      hit && !shown.objects.contains(hit->object)) {
    const Object& object = *find_object(shown.map(), hit->object).object;
    draw_figure(shown_frame(shown, placed_layer(shown.map(), hit->layer), object), object, camera, IM_COL32_WHITE,
                false);
  }
}

}  // namespace tilewright
