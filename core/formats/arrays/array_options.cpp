#include "core/formats/arrays/array_options.hpp"

#include "core/base/limits.hpp"

namespace tilewright {

const Option layout_option{
    "layout",
    "Layout",
    "rows is a[row][column], columns is a[column][row], flat is one list, rle is count,value pairs",
    OptionKind::choice,
    {"rows", "columns", "flat", "rle"}};
const Option flips_option{"flips",
                          "Flipped tiles",
                          "Flips go in a second array, in each number's top bits as Tiled has them, or nowhere",
                          OptionKind::choice,
                          {"array", "bits", "none"}};
const Option names_option{"names", "Use tile names", "Write a tile's name in place of its number, where it has one",
                          OptionKind::flag};
const Option bare_option{"bare", "Only the arrays", "Write just the array declarations, to paste into existing code",
                         OptionKind::flag};
const Option unit_option{"name", "Name", "The name of the class, namespace or package (default: the file's)"};
const Option prefix_option{"prefix", "Prefix",
                           "Starts every name in C or Go, so that several maps can share a program"};
const Option bits_option{
    "bits", "Bits a cell", "The size of each number in a binary file", OptionKind::choice, {"16", "8", "32"}};
const Option byte_order_option{"byte-order",
                               "Byte order",
                               "little puts a number's low byte first, big its high byte",
                               OptionKind::choice,
                               {"little", "big"}};

const Option in_layout_option{"in-layout", "Layout", "The layout of the arrays being read (default: by their shape)",
                              OptionKind::choice, layout_option.choices};
const Option in_first_option{
    "in-first",          "First tile", "The number of the first tile in the arrays being read (default: 0)",
    OptionKind::integer, {},           -limits::tile_number,
    limits::tile_number};
const Option in_empty_option{
    "in-empty",          "Empty cell", "The number of an empty cell in the arrays being read (default: -1)",
    OptionKind::integer, {},           -limits::tile_number,
    limits::tile_number};
const Option in_width_option{
    "in-width",          "Width", "The map's width in cells, where the arrays being read do not show it",
    OptionKind::integer, {},      1,
    limits::map_side};
const Option tileset_option{"tileset", "Tileset", "The sheet for the arrays being read (default: coloured numbers)",
                            OptionKind::image};
const Option tile_size_option{
    "tile-size",      "Tile size", "The size of a tile in pixels, for arrays (default: 16) or a picture being read",
    OptionKind::size, {},          1,
    limits::tile_side};

Path flips_file(const Path& file) { return Path(file).replace_extension(".flips" + to_text(file.extension())); }

}  // namespace tilewright
