// What a script can do, on the whole of every layer and map, and one small piece at a time.
#include <fmt/format.h>

#include "core/script/script.hpp"
#include "tests/bench/wide.hpp"

namespace tilewright {
namespace {

// `each` calls a function for the layers of one kind in all maps, and `patches` for small areas all over one.
constexpr std::string_view preamble = R"(
local function each(kind, work)
  for _, map in ipairs(project.maps) do
    for _, layer in ipairs(map.layers) do if layer.kind == kind then work(layer) end end
  end
end
local function patches(work)
  each("tiles", function(layer)
    for y = 0, layer.height - 8, 32 do
      for x = 0, layer.width - 8, 32 do work(layer, {x = x, y = y, width = 4, height = 4}) end
    end
  end)
end
local ground = map.layers[1]
)";

constexpr std::array<std::pair<const char*, std::string_view>, 22> scripts{{
    {"get and set",
     "for y = 0, map.height - 1 do for x = 0, map.width - 1 do ground:set(x, y, ground:get(x, y) ~ 1) end end"},
    {"read and write", "each('tiles', function(l) l:write(l:read()) end)"},
    {"read and write patches", "patches(function(l, area) l:write(l:read(area), area) end)"},
    {"fill", "each('tiles', function(l) l:fill(3) end)"},
    {"fill patches", "patches(function(l, area) l:fill(3, area) end)"},
    {"replace", "each('tiles', function(l) l:replace(0, 1) end)"},
    {"replace patches", "patches(function(l, area) l:replace(0, 1, area) end)"},
    {"flood", "each('tiles', function(l) l:flood(1, 1, 5) end)"},
    {"tile", "patches(function(l, area) l:tile(l:get(area.x, area.y)) end)"},
    {"terrain", "ground:terrain('land')"},
    {"terrain patches", "patches(function(l, area) if l.name == 'ground' then l:terrain('land', area) end end)"},
    {"landscape", "ground:generate('landscape', {land = 1, low = 2, high = 3})"},
    {"caves", "ground:generate('caves', {floor = 1, wall = 2})"},
    {"rooms", "ground:generate('rooms', {floor = 1, wall = 2, corridor = 3})"},
    {"scatter", "ground:generate('scatter', {things = {1, 2}})"},
    {"rectangles", "each('tiles', function(l) l:rectangles() end)"},
    {"resize", "for _, m in ipairs(project.maps) do m:resize(m.width + 3, m.height - 3) end"},
    {"add and remove layers", "each('tiles', function(l) l.map:add_layer('more'):fill(1) l:remove() end)"},
    {"add maps", "for i = 1, #project.maps do project:add_map('new ' .. i):set_property('number', i) end"},
    {"add objects", "each('objects', function(l) for _, o in ipairs(l:objects()) do l:add_object(o) end end)"},
    {"change objects",
     "each('objects', function(l) for _, o in ipairs(l:objects()) do l:change_object(o.id, {x = 1}) end end)"},
    {"remove objects", "each('objects', function(l) for _, o in ipairs(l:objects()) do l:remove_object(o.id) end end)"},
}};

// A script that does not suit the project, such as a terrain where there is none, is not timed.
Times times_of(const Project& project, Io& io) {
  Times times;
  for (const auto& [name, text] : scripts) {
    const Script script{name, fmt::format("{}{}", preamble, text)};
    const auto run = [&] { run_script(script, {project, all_tile_layers(project).front()}, {}, io.progress); };
    bool done = false;
    const double time = milliseconds_of([&] { done = error_from(run) == "no error"; });
    if (done) times[name] = time;
  }
  return times;
}

[[maybe_unused]] const bool registered = register_wide(
    "lua", [](benchmark::State& state, const LargeProject& kind) { report_growth(state, kind, times_of); });

}  // namespace
}  // namespace tilewright
