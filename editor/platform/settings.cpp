#include "editor/platform/settings.hpp"

#include "core/base/files.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/json/json_writer.hpp"

namespace tilewright {
namespace {

constexpr std::size_t most_recent_files = 10;

// Lists each setting once, for reading and for writing.
template <class S, class Visit>
void for_each_setting(S& settings, Visit visit) {
  visit("windowWidth", settings.window.width);
  visit("windowHeight", settings.window.height);
  visit("interfaceScale", settings.interface_scale);
  visit("paletteWidth", settings.palette_width);
  visit("sideWidth", settings.side_width);
  visit("listsPercent", settings.lists_percent);
  visit("grid", settings.grid);
  visit("numbers", settings.numbers);
  visit("animate", settings.animate);
  visit("parallax", settings.parallax);
  visit("dimOtherLayers", settings.dim);
  visit("rightClickErases", settings.right_click_erases);
  visit("exportFormat", settings.export_format);
  visit("arrayFormat", settings.array_format);
  visit("recentFiles", settings.recent_files);
  visit("lightTheme", settings.light_theme);
  visit("minimap", settings.minimap);
  visit("edgeScrolling", settings.edge_scrolling);
  visit("debugOverlay", settings.debug_overlay);
  visit("keys", settings.keys);
  visit("views", settings.views);
}

void read_value(const JsonValue& json, int& value) { value = json.integer(0, 100'000); }
void read_value(const JsonValue& json, bool& value) { value = json.boolean(); }
void read_value(const JsonValue& json, std::string& value) { value = json.text(); }
void read_value(const JsonValue& json, std::vector<Path>& paths) {
  for (const JsonValue& path : json.items()) paths.push_back(to_path(path.text()));
}
void read_value(const JsonValue& json, KeyBindings& bindings) {
  for (const auto& [id, listed] : json.fields()) {
    std::vector<std::string>& keys = bindings[id];
    for (const JsonValue& key : listed.items()) keys.push_back(key.text());
  }
}
void read_value(const JsonValue& json, std::vector<RememberedView>& views) {
  constexpr double far = 1e15;
  for (JsonValue& view : json.items()) {
    views.push_back({to_path(view["file"].text()),
                     view["map"].text(),
                     view["layer"].text(),
                     {view["x"].number(-far, far), view["y"].number(-far, far)},
                     view["zoom"].number(0, far)});
  }
}

void write_value(JsonWriter& json, const KeyBindings& bindings) {
  json.begin_object();
  for (const auto& [id, keys] : bindings) {
    json.key(id).begin_array(JsonWriter::Flow::one_line);
    for (const std::string& key : keys) json.text(key);
    json.end();
  }
  json.end();
}
void write_value(JsonWriter& json, const std::vector<RememberedView>& views) {
  json.begin_array();
  for (const RememberedView& view : views) {
    json.begin_object(JsonWriter::Flow::one_line);
    json.key("file").text(to_text(view.file));
    json.key("map").text(view.map);
    json.key("layer").text(view.layer);
    json.key("x").real(view.centre.x);
    json.key("y").real(view.centre.y);
    json.key("zoom").real(view.zoom);
    json.end();
  }
  json.end();
}
void write_value(JsonWriter& json, int value) { json.integer(value); }
void write_value(JsonWriter& json, bool value) { json.boolean(value); }
void write_value(JsonWriter& json, const std::string& value) { json.text(value); }
void write_value(JsonWriter& json, const std::vector<Path>& paths) {
  json.begin_array();
  for (const Path& path : paths) json.text(to_text(path));
  json.end();
}

}  // namespace

void Settings::remember_file(const Path& file) {
  const Path real = real_path(file);
  std::erase(recent_files, real);
  recent_files.insert(recent_files.begin(), real);
  recent_files.resize(std::min(recent_files.size(), most_recent_files));
}

Settings load_settings(const Path& file) {
  try {
    const std::string text = read_file(file);
    const JsonFile json(text, {});
    Settings settings;
    for_each_setting(settings, [&](std::string_view key, auto& value) {
      if (const auto found = json.root().find(key)) read_value(*found, value);
    });
    return settings;
  } catch (const Error&) {
    return {};
  }
}

void save_settings(const Settings& settings, const Path& file) {
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(file.parent_path(), reported_by_the_write);
  StagedFile staged(file);
  Sink sink([&](std::string_view bytes) { staged.write(bytes); });
  JsonWriter json(sink);
  json.begin_object();
  for_each_setting(settings, [&](std::string_view key, const auto& value) { write_value(json.key(key), value); });
  json.end();
  sink.flush();
  staged.commit();
}

}  // namespace tilewright
