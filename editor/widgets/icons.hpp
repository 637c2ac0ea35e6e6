#pragma once

#include <array>

// Glyphs of the Material Design Icons font, for use in any text.
namespace tilewright::icon {

inline constexpr const char* add = "\uF415";
inline constexpr const char* array = "\uF16A";
inline constexpr const char* brush = "\uF0E3";
inline constexpr const char* capsule = "\uF402";
inline constexpr const char* check = "\uF12C";
inline constexpr const char* close = "\uF156";
inline constexpr const char* collision = "\uF5C6";
inline constexpr const char* copy = "\uF18F";
inline constexpr const char* cut = "\uF190";
inline constexpr const char* done = "\uF5E0";
inline constexpr const char* down = "\uF045";
inline constexpr const char* duplicate = "\uF191";
inline constexpr const char* edit = "\uF3EB";
inline constexpr const char* ellipse = "\uF130";
inline constexpr const char* error = "\uF028";
inline constexpr const char* expand = "\uF140";
inline constexpr const char* export_file = "\uF207";
inline constexpr const char* file = "\uF219";
inline constexpr const char* fill = "\uF266";
inline constexpr const char* fit = "\uF293";
inline constexpr const char* flip_horizontal = "\uF4E1";
inline constexpr const char* flip_vertical = "\uF4E2";
inline constexpr const char* folder = "\uF24B";
inline constexpr const char* grid = "\uF2C1";
inline constexpr const char* hidden = "\uF209";
inline constexpr const char* home = "\uF2DC";
inline constexpr const char* image = "\uF2E9";
inline constexpr const char* invert = "\uF487";
inline constexpr const char* keyboard = "\uF30C";
inline constexpr const char* layers = "\uF328";
inline constexpr const char* list = "\uF279";
inline constexpr const char* locked = "\uF33E";
inline constexpr const char* mirror_x = "\uF0D2";
inline constexpr const char* mirror_y = "\uF0CA";
inline constexpr const char* more = "\uF1D8";
inline constexpr const char* new_file = "\uF224";
inline constexpr const char* numbers = "\uF3A0";
inline constexpr const char* objects = "\uF495";
inline constexpr const char* paste = "\uF192";
inline constexpr const char* pattern = "\uF50C";
inline constexpr const char* play = "\uF40A";
inline constexpr const char* point = "\uF34E";
inline constexpr const char* pointer = "\uF1B5";
inline constexpr const char* polygon = "\uF560";
inline constexpr const char* polyline = "\uF561";
inline constexpr const char* random = "\uF1CE";
inline constexpr const char* rectangle = "\uF131";
inline constexpr const char* redo = "\uF44E";
inline constexpr const char* remove = "\uF1C0";
inline constexpr const char* resize = "\uF19E";
inline constexpr const char* rotate_left = "\uF465";
inline constexpr const char* rotate_right = "\uF467";
inline constexpr const char* round = "\uF12F";
inline constexpr const char* rules = "\uF068";
inline constexpr const char* save = "\uF193";
inline constexpr const char* script = "\uF169";
inline constexpr const char* search = "\uF349";
inline constexpr const char* select = "\uF485";
inline constexpr const char* select_add = "\uF564";
inline constexpr const char* select_subtract = "\uF55A";
inline constexpr const char* shift = "\uF041";
inline constexpr const char* snap = "\uF347";
inline constexpr const char* stamps = "\uF0C0";
inline constexpr const char* submenu = "\uF142";
inline constexpr const char* subtract = "\uF374";
inline constexpr const char* terrain = "\uF509";
inline constexpr const char* text = "\uF284";
inline constexpr const char* undo = "\uF54C";
inline constexpr const char* unlocked = "\uF340";
inline constexpr const char* up = "\uF05D";
inline constexpr const char* visible = "\uF208";
inline constexpr const char* warning = "\uF026";
inline constexpr const char* web = "\uF59F";
inline constexpr const char* world = "\uF1E7";
inline constexpr const char* zoom_in = "\uF34B";
inline constexpr const char* zoom_out = "\uF34A";

// Only these and the tools' are put in the font atlas, which keeps starting quick.
// clang-format off
inline constexpr std::array all{
    add, array, brush, capsule, check, close, collision, copy, cut, done, down, duplicate, edit, ellipse, error,
    expand, export_file, file, fill, fit, flip_horizontal, flip_vertical, folder, grid, hidden, home, image, invert,
    keyboard, layers, list, locked, mirror_x, mirror_y, more, new_file, numbers, objects, paste, pattern, play, point,
    pointer, polygon, polyline, random, rectangle, redo, remove, resize, rotate_left, rotate_right, round, rules,
    save, script, search, select, select_add, select_subtract, shift, snap, stamps, submenu, subtract, terrain, text,
    undo, unlocked, up, visible, warning, web, world, zoom_in, zoom_out};
// clang-format on

}  // namespace tilewright::icon
