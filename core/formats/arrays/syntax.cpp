#include "core/formats/arrays/syntax.hpp"

#include <algorithm>

namespace tilewright {
namespace {

constexpr Naming script_naming{
    .data = Case::camel,
    .member = Case::camel,
    .field = Case::camel,
    .reserved =
        "arguments await break case catch class const continue debugger default delete do else enum eval export "
        "exports extends false finally for function if implements import in instanceof interface let new null package "
        "private protected public require return static super switch this throw true try typeof undefined var void "
        "while with yield Infinity NaN Object"};

// For C and C++ alike, since either may include the header. The library's names are those that a layer might have.
constexpr std::string_view c_reserved =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return co_yield "
    "compl concept const const_cast consteval constexpr constinit continue decltype default delete do double "
    "dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable namespace "
    "new noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires "
    "restrict return short signed sizeof static static_assert static_cast struct switch template this thread_local "
    "throw true try typedef typeid typename typeof typeof_unqual union unsigned using virtual void volatile while xor "
    "xor_eq abs assert ceil clock cos div errno exit exp floor free gamma index link linux log main pipe pow printf "
    "rand random read remove round signal sin sqrt std stderr stdin stdout system tan time unix write y0 y1";

constexpr Block braced_values{"{", "$value", "}", ", "};
constexpr Block quoted_keys{"{", "$key: $value", "}", ", "};

constexpr Block bracketed_values{"[", "$value", "]", ", "};

constexpr Syntax javascript{.name = "js",
                            .label = "JavaScript",
                            .extension = ".js",
                            .naming = script_naming,
                            .constant = "export const $name = $value;",
                            .lists = {"export const $name = [", "export const $name = [", "];", "[", "]"},
                            .names = {"export const $group = Object.freeze({", "$name: $value,", "});"},
                            .record = {"{ ", "$name: $value", " }", ", "},
                            .nesting = {bracketed_values, quoted_keys, "", "__proto__"},
                            .bare = {"export ", ""},
                            .signs = ": [|const |let |var |this."};

constexpr Syntax typescript{
    .name = "ts",
    .label = "TypeScript",
    .extension = ".ts",
    .naming = script_naming,
    .scalars = {{"number", "number", "number", "number", "number", "number", "number"}, "boolean", "number", "string"},
    .constant = javascript.constant,
    .lists = {"export const $name: $type[][] = [", "export const $name: $type[] = [", "];", "[", "]"},
    .names = {"export const $group = {", "$name: $value,", "} as const;"},
    .record_type = {"export interface $record {", "$name: $type;", "}"},
    .record = javascript.record,
    .nesting = {bracketed_values, quoted_keys, "Record<string, any>", javascript.nesting.computed_key},
    .bare = javascript.bare,
    .signs = ": number[]"};

constexpr Syntax c{
    .name = "c",
    .label = "C",
    .extension = ".h",
    .prologue = "#ifndef $guard\n#define $guard\n\n#include <stdbool.h>\n#include <stdint.h>\n\n",
    .epilogue = "\n#endif\n",
    .naming = {.group = Case::upper, .prefixed = true, .reserved = c_reserved},
    .scalars = {.integers = {"uint8_t", "int8_t", "uint16_t", "int16_t", "uint32_t", "int32_t", "int64_t"},
                .boolean = "bool",
                .real = "double",
                .text = "const char*",
                .escapes = Escapes::octal},
    .constant = "#define $name $value",
    .lists = {"static const $type $name[$outer][$inner] = {", "static const $type $name[] = {", "};", "{", "}"},
    .names = {"enum {", "$name = $value,", "};"},
    .name_use = "$name",
    .record_type = {"typedef struct {", "$type $name;", "} $record;"},
    .record = braced_values,
    .bare_integer = "int",
    .signs = "] =|]=",
    .maps_share_file = true};

constexpr Syntax cpp{
    .name = "cpp",
    .label = "C++",
    .extension = ".hpp",
    .prologue = "#ifndef $guard\n#define $guard\n\n#include <cstdint>\n\nnamespace $unit {\n\n",
    .epilogue = "\n}  // namespace $unit\n\n#endif\n",
    .naming = {.constant = Case::snake, .member = Case::snake, .reserved = c_reserved},
    .scalars = {.integers = {"std::uint8_t", "std::int8_t", "std::uint16_t", "std::int16_t", "std::uint32_t",
                             "std::int32_t", "std::int64_t"},
                .boolean = "bool",
                .real = "double",
                .text = "const char*",
                .escapes = Escapes::octal},
    .constant = "constexpr int $name = $value;",
    .lists = {"constexpr $type $name[$outer][$inner] = {", "constexpr $type $name[] = {", "};", "{", "}"},
    .names = {"struct $group {\n  enum : $type {", "  $name = $value,", "  };\n};"},
    .name_use = "$group::$name",
    .record_type = {"struct $record {", "$type $name;", "};"},
    .record = braced_values,
    .bare_integer = "int",
    .signs = "std::|constexpr "};

constexpr Syntax csharp{
    .name = "csharp",
    .label = "C#",
    .extension = ".cs",
    .step = "    ",
    .prologue = "public static class $unit\n{\n",
    .epilogue = "}\n",
    .indents_body = true,
    .naming = {Case::pascal, Case::pascal, Case::pascal, Case::pascal, Case::pascal, Case::pascal, false, false,
               "Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals System ToString"},
    .scalars = {{"byte", "sbyte", "ushort", "short", "uint", "int", "long"}, "bool", "double", "string"},
    .constant = "public const int $name = $value;",
    .lists = {"public static readonly $type[][] $name =\n{", "public static readonly $type[] $name =\n{", "};",
              "new $type[] { ", " }"},
    .names = {"public static class $group\n{", "public const $type $name = $value;", "}"},
    .record_type = {"public struct $record\n{", "public $type $name;", "}"},
    .record = {"new $record { ", "$name = $value", " }", ", "},
    .signs = "[,]|readonly "};

constexpr Syntax java{
    .name = "java",
    .label = "Java",
    .extension = ".java",
    .step = "    ",
    .prologue = "$publicfinal class $unit {\n",
    .epilogue = "}\n",
    .indents_body = true,
    .naming = {Case::upper, Case::upper, Case::pascal, Case::upper, Case::camel, Case::pascal, false, false,
               "abstract assert boolean break byte case catch char class clone const continue default do double else "
               "enum extends false final finalize finally float for getClass goto hashCode if implements import "
               "instanceof int interface java long native new notify notifyAll null package permits private protected "
               "public record return sealed short static strictfp super switch synchronized this throw throws toString "
               "transient true try var void volatile wait while yield Integer Object String System"},
    .scalars = {.integers = {"", "byte", "", "short", "", "int", "long"},
                .boolean = "boolean",
                .real = "double",
                .text = "String",
                .long_suffix = "L",
                .escapes = Escapes::ascii},
    .constant = "public static final int $name = $value;",
    .lists = {"public static final $type[][] $name = {", "public static final $type[] $name = {", "};", "{", "}"},
    .names = {"public static final class $group {", "public static final $type $name = $value;", "}"},
    .record_type = {"public record $record(", "$type $name", ") {}", ","},
    .record = {"new $record(", "$value", ")", ", "},
    // A class has 64 KiB of code to fill its arrays, and a value takes up to 8 bytes of it.
    .packing = {8000, "public static final int[][] $name = split($inner, unpack(", "));",
                "public static final int[] $name = unpack(", ");",
                R"(// Java limits the size of array literals, so these arrays are held as text.
private static int[] unpack(String... parts) {
    return java.util.Arrays.stream(parts)
        .flatMap(part -> java.util.Arrays.stream(part.split(",")))
        .mapToInt(number -> Integer.parseInt(number.trim()))
        .toArray();
}

private static int[][] split(int length, int[] all) {
    int[][] lines = new int[all.length / length][];
    java.util.Arrays.setAll(lines, i -> java.util.Arrays.copyOfRange(all, i * length, (i + 1) * length));
    return lines;
})"},
    .signs = "int[]"};

constexpr Syntax python{
    .name = "python",
    .label = "Python",
    .extension = ".py",
    .comment = "#",
    .step = "    ",
    .naming = {.reserved = "and as assert async await break class continue def del elif else enum except finally for "
                           "from global if import in is lambda nonlocal not or pass raise return try while with yield "
                           "False None True"},
    .scalars = {.yes = "True", .no = "False"},
    .constant = "$name = $value",
    .lists = {"$name = [", "$name = [", "]", "[", "]"},
    .names = {"class $group:", "$name = $value", ""},
    .record = quoted_keys,
    .nesting = {bracketed_values, quoted_keys},
    .signs = "="};

constexpr Syntax lua{
    .name = "lua",
    .label = "Lua",
    .extension = ".lua",
    .comment = "--",
    .prologue = "local map = {}\n\n",
    .epilogue = "\nreturn map\n",
    .naming = {.constant = Case::snake,
               .member = Case::snake,
               .reserved = "and break do else elseif end false for function global goto if in local nil not or repeat "
                           "return then true until while"},
    .scalars = {.escapes = Escapes::decimal},
    .constant = "map.$name = $value",
    .lists = {"map.$name = {", "map.$name = {", "}", "{", "}", "[$index] = "},
    .names = {"map.$group = {", "$name = $value,", "}"},
    .name_use = "map.$group.$name",
    .record = {"{ ", "$name = $value", " }", ", "},
    .nesting = {braced_values, {"{", "[$key] = $value", "}", ", "}},
    .bare = {"map.", "local "},
    .signs = "local |="};

constexpr Syntax rust{
    .name = "rust",
    .label = "Rust",
    .extension = ".rs",
    .step = "    ",
    .naming = {.data = Case::upper,
               .group = Case::snake,
               .keeps_layer_names = false,
               .reserved = "abstract as async await become box break const continue crate do dyn else enum extern "
                           "false final fn for gen if impl in let loop macro match mod move mut override priv pub ref "
                           "return self static struct super trait true try type typeof unsafe unsized use virtual "
                           "where while yield"},
    .scalars = {.integers = {"u8", "i8", "u16", "i16", "u32", "i32", "i64"},
                .boolean = "bool",
                .real = "f64",
                .text = "&'static str",
                .escapes = Escapes::braced},
    .constant = "pub const $name: usize = $value;",
    .lists = {"pub static $name: [[$type; $inner]; $outer] = [", "pub static $name: &[$type] = &[", "];", "[", "]"},
    .names = {"pub mod $group {", "pub const $name: $type = $value;", "}"},
    .name_use = "$group::$name",
    .record_type = {"#[derive(Clone, Copy, Debug)]\npub struct $record {", "pub $name: $type,", "}"},
    .record = {"$record { ", "$name: $value", " }", ", "},
    .signed_constant = "pub const $name: i32 = $value;",
    .signs = ": [*;*] =|: &[*] = &"};

constexpr Syntax go{
    .name = "go",
    .label = "Go",
    .extension = ".go",
    .step = "\t",
    .prologue = "package $unit\n\n",
    .naming = {Case::pascal, Case::pascal, Case::pascal, Case::pascal, Case::pascal, Case::snake, false, true,
               "break case chan const continue default defer else fallthrough for func go goto if import interface "
               "map package range return select struct switch type var"},
    .scalars = {.integers = {"uint8", "int8", "uint16", "int16", "uint32", "int32", "int64"},
                .boolean = "bool",
                .real = "float64",
                .text = "string",
                .escapes = Escapes::octal},
    .constant = "const $name = $value",
    .lists = {"var $name = [$outer][$inner]$type{", "var $name = []$type{", "}", "{", "}"},
    .names = {"const (", "$name = $value", ")"},
    .name_use = "$name",
    .record_type = {"type $record struct {", "$name $type", "}"},
    .record = {"{", "$name: $value", "}", ", "},
    .signs = "]int|]uint"};

constexpr Syntax gdscript{
    .name = "gdscript",
    .label = "GDScript",
    .extension = ".gd",
    .comment = "#",
    .step = "\t",
    .prologue = "extends RefCounted\n\n",
    .naming = {.data = Case::upper, .keeps_layer_names = false, .reserved = "AABB INF IP JSON NAN OS PI RID TAU UPNP"},
    .constant = "const $name = $value",
    .lists = {"const $name = [", "const $name = [", "]", "[", "]"},
    .names = {"enum $group {", "$name = $value,", "}"},
    .record = quoted_keys,
    .nesting = {bracketed_values, quoted_keys}};

}  // namespace

std::span<const Syntax> all_syntaxes() {
  static constexpr std::array table{javascript, typescript, c, cpp, csharp, java, python, lua, rust, go, gdscript};
  return table;
}

std::string filled(std::string_view pattern, Substitutions values) {
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const auto* value = std::ranges::find_if(
        values, [&](const auto& entry) { return pattern[i] == '$' && pattern.substr(i + 1).starts_with(entry.first); });
    if (value == values.end()) {
      text += pattern[i];
    } else {
      text += value->second;
      i += value->first.size();
    }
  }
  return text;
}

}  // namespace tilewright
