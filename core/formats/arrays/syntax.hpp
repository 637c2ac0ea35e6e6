#pragma once

// What the one source writer needs to know about a language. In a pattern, `$word` stands for a value.

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace tilewright {

enum class Case { snake, upper, camel, pascal };

// How a string spells a character that cannot stand for itself.
enum class Escapes {
  utf16,    // A backslash, u and four hexadecimal digits.
  ascii,    // The same, and for everything outside ASCII, where the compiler's encoding depends on the machine.
  braced,   // The same, with the digits in braces.
  octal,    // \074 for each byte
  decimal,  // \060 for each byte
};

struct Naming {
  Case data = Case::snake;
  Case constant = Case::upper;
  Case group = Case::pascal;  // Of the group of tile names.
  Case member = Case::upper;  // Of each name in it.
  Case field = Case::snake;
  Case unit = Case::snake;        // Of the class, namespace or package.
  bool keeps_layer_names = true;  // Where they are valid as they stand, whatever their case.
  bool prefixed = false;          // With no namespaces, names may share a prefix and members start with their group.
  std::string_view reserved;      // Between spaces.
};

// Unsigned and signed 8, 16 and 32 bits, then signed 64. A type that the language lacks is empty.
using IntegerTypes = std::array<std::string_view, 7>;

struct Scalars {
  IntegerTypes integers;  // All empty where values have no declared type.
  std::string_view boolean;
  std::string_view real;
  std::string_view text;
  std::string_view yes = "true";
  std::string_view no = "false";
  std::string_view long_suffix;  // For a literal past 32 bits.
  Escapes escapes = Escapes::utf16;
};

struct Lists {
  std::string_view nested;  // Declares a list of rows and opens it: $name, $type, $outer, $inner.
  std::string_view flat;    // Likewise, for a list of any length: $name, $type.
  std::string_view close;
  std::string_view row_open;  // $type
  std::string_view row_close;
  std::string_view index;  // Before an item that must be found at $index, where lists do not count from 0.
};

// Items between an opening and a closing pattern.
struct Block {
  std::string_view open;
  std::string_view item;
  std::string_view close;
  std::string_view separator;
};

// For a language that limits the size of literals: large arrays go out as strings, which `helpers` unpack.
struct Packing {
  std::int64_t most_values = 0;  // As plain literals in one file; 0 for no limit.
  std::string_view nested;
  std::string_view nested_close;
  std::string_view flat;
  std::string_view flat_close;
  std::string_view helpers;
};

// For a language whose literals can hold anything. With no `list`, lists and classes are spread over tables.
struct Nesting {
  Block list;
  Block table;                    // For each item $key (quoted), $value.
  std::string_view type;          // Of any table.
  std::string_view computed_key;  // One that has a meaning of its own unless it is put in square brackets.
};

struct Syntax {
  std::string_view name;
  std::string_view label;
  std::string_view extension;
  std::string_view comment = "//";
  std::string_view step = "  ";  // One level of indentation.
  std::string_view prologue;     // $unit, $guard, and $public where the unit has its file's name.
  std::string_view epilogue;
  bool indents_body = false;
  Naming naming;
  Scalars scalars;
  std::string_view constant;  // $name, $value
  Lists lists;
  Block names;  // $group, and for each item $name, $value, $type.
  std::string_view name_use = "$group.$name";
  Block record_type;  // $record, and for each field $name, $type. Empty where records need no declaration.
  Block record;       // One value on one line: $record, and for each field $name, $key (quoted), $value.
  Packing packing;
  Nesting nesting;
  // For an array that stands alone in other code: a start of its declaration, and what replaces that.
  std::pair<std::string_view, std::string_view> bare;
  std::string_view bare_integer;     // A 32-bit type that needs no header.
  std::string_view signed_constant;  // Where `constant` cannot be negative.
  // Between bars: what the line that declares an array holds, with * for any text. The longest that fits tells which
  // language a pasted array is in.
  std::string_view signs;
  bool maps_share_file = false;  // With `--all-maps`, which otherwise makes a file for each.
};

std::span<const Syntax> all_syntaxes();

// Values are put in as they are, and never searched for `$` themselves.
using Substitutions = std::initializer_list<std::pair<std::string_view, std::string_view>>;
std::string filled(std::string_view pattern, Substitutions values);

}  // namespace tilewright
