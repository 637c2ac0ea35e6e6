// Each export goes through its language's own compiler or interpreter, with a program that prints values from it.

#include <gmock/gmock.h>

#include <cstdlib>

#include "core/formats/arrays/syntax.hpp"
#include "tests/core/formats/arrays/samples.hpp"
#include "tests/support/everything.hpp"

namespace tilewright {
namespace {

struct Tool {
  std::string name;
  std::string format;
  std::string program;  // Skipped where this is not installed.
  std::string main_file;
  std::string main;   // Prints $values, one to a line.
  std::string print;  // One $value.
  std::string command;
  // As the language spells them: ground, its flips, "2nd floor", props, the width, the properties and their fields.
  std::array<std::string, 9> names;
};

std::ostream& operator<<(std::ostream& out, const Tool& tool) { return out << tool.name; }

const std::array<std::string, 9> script_names{"ground", "groundFlips2", "layer2ndFloor",
                                              "props",  "MAP_WIDTH",    "groundTileProperties",
                                              ".solid", ".cost",        ".type"};
const std::array<std::string, 9> pascal_names{
    "Ground", "GroundFlips2", "Layer2ndFloor", "Props", "MapWidth", "GroundTileProperties", ".Solid", ".Cost", ".Type"};

std::array<std::string, 9> snake_names(const char* width,
                                       std::array<std::string, 3> fields = {".solid", ".cost", ".type"}) {
  return {"ground",  "ground_flips_2", "layer_2nd_floor", "props", width, "ground_tile_properties",
          fields[0], fields[1],        fields[2]};
}

std::array<std::string, 9> upper_names(std::array<std::string, 3> fields) {
  return {"GROUND",  "GROUND_FLIPS_2", "LAYER_2ND_FLOOR", "PROPS", "MAP_WIDTH", "GROUND_TILE_PROPERTIES",
          fields[0], fields[1],        fields[2]};
}

const std::vector<Tool> tools{
    {"node", "js", "node", "main.mjs", "$imports$values", "console.log(String($value));\n",
     R"(echo '{"type": "module"}' >package.json && node main.mjs)", script_names},
    {"tsc", "ts", "tsc", "main.ts", "$imports declare const console: {log(text: string): void};\n$values",
     "console.log(String($value));\n", "tsc --strict --lib es5 --skipLibCheck main.ts && node main.js", script_names},
    {"gcc", "c", "gcc", "main.c",
     "#include <math.h>\n#include <stdio.h>\n$imports"
     "void text(const char* s) { puts(s); }\nvoid real(double d) { printf(\"%.12g\\n\", d); }\n"
     "#define P(x) _Generic(x, const char*: text, default: real)(x)\nint main(void) {\n$values}\n",
     "P($value);\n", "gcc -std=c11 -Wall -Wextra -Wpedantic -Werror main.c && ./a.out", snake_names("MAP_WIDTH")},
    {"gxx", "cpp", "g++", "main.cpp",
     "#include <cstdio>\n$imports"
     "void p(const char* s) { std::puts(s); }\nvoid p(double d) { std::printf(\"%.12g\\n\", d); }\nint main() "
     "{\n$values}\n",
     "p($value);\n", "g++ -std=c++11 -Wall -Wextra -Wpedantic -Werror main.cpp && ./a.out", snake_names("map_width")},
    {"mono", "csharp", "mcs", "main.cs", "class Program { static void Main() {\n$values} }\n",
     "System.Console.WriteLine($value);\n", "mcs -warnaserror -out:main.exe *.cs && LC_ALL=C.UTF-8 mono main.exe",
     pascal_names},
    {"javac", "java", "javac", "Main.java", "class Main { public static void main(String[] a) {\n$values} }\n",
     "System.out.println($value);\n", "javac -Werror *.java && LC_ALL=C.UTF-8 java Main",
     upper_names({".solid()", ".cost()", ".type()"})},
    {"python", "python", "python3", "main.py", "$imports$values", "print($value)\n", "python3 -X utf8 main.py",
     snake_names("MAP_WIDTH", {"['solid']", "['cost']", "['type']"})},
    {"lua", "lua", "lua5.4", "main.lua", "$imports$values", "print($value)\n", "lua5.4 main.lua",
     snake_names("map_width")},
    {"rustc", "rust", "rustc", "main.rs", "#![allow(dead_code)]\n$imports fn main() {\n$values}\n",
     "println!(\"{}\", $value);\n", "rustc -D warnings main.rs && ./main", upper_names({".solid", ".cost", ".type_"})},
    {"go", "go", "go", "main.go", "package main\nimport \"fmt\"\nfunc main() {\n$values}\n", "fmt.Println($value)\n",
     "go run *.go", pascal_names}};

// A program that uses several exports, each under a name of its own.
class Program {
 public:
  explicit Program(const Tool& tool) : tool_(tool) {}

  void add(const std::string& name, const Project& project, Options options) {
    const std::string& format = tool_.format;
    const std::string upper = fmt::format("{}{}", static_cast<char>(name[0] - 'a' + 'A'), name.substr(1));
    scope_ = format == "cpp" || format == "rust" ? name + "::" : name + ".";
    if (format == "csharp") scope_ = upper + ".";
    // The first export of C or Go has plain names, and the rest a prefix.
    if (format == "c" || format == "go") {
      const bool plain = exports_ == 0;
      if (!plain) options.set("prefix", name);
      scope_ = format == "go" ? upper : name + "_";
      if (plain) scope_.clear();
    }
    ++exports_;
    if (format == "go") options.set("name", "main");
    const std::string file = name + std::string(find_format(format).extension);
    Io().write(project, format, folder_ / file, options);
    const std::map<std::string, std::string> imports{{"js", "import * as $name from './$file';\n"},
                                                     {"ts", "import * as $name from './$name';\n"},
                                                     {"c", "#include \"$file\"\n"},
                                                     {"cpp", "#include \"$file\"\n"},
                                                     {"python", "import $name\n"},
                                                     {"lua", "local $name = dofile('$file')\n"},
                                                     {"rust", "mod $name;\n"}};
    if (imports.contains(format)) imports_ += filled(imports.at(format), {{"name", name}, {"file", file}});
  }

  // Of the export last added.
  void expect(std::size_t name, const std::vector<int>& indices, std::string_view value, std::string_view field = "") {
    const bool from_one = tool_.format == "lua" && field.empty();
    std::string expression = scope_ + tool_.names[name];
    for (const int index : indices) expression += fmt::format("[{}]", index + int{from_one});
    values_ += filled(tool_.print, {{"value", expression += field}});
    expected_ += fmt::format("{}\n", value);
  }

  void expect_text(const std::string& expression, std::string_view value) {
    values_ += filled(tool_.print, {{"value", scope_ + expression}});
    expected_ += fmt::format("{}\n", value);
  }

  void run() {
    write_file(folder_ / tool_.main_file, filled(tool_.main, {{"imports", imports_}, {"values", values_}}));
    const int status =
        exit_status_of(fmt::format("cd '{}' && ({}) >out.txt 2>&1", to_text(folder_.path()), tool_.command));
    std::string output = read_file(folder_ / "out.txt");
    for (const std::string_view yes : {"true", "True"}) {
      if (const std::size_t at = output.find(yes); at != std::string::npos) output.replace(at, yes.size(), "1");
    }
    EXPECT_EQ(output, expected_);
    EXPECT_EQ(status, 0);
  }

 private:
  const Tool& tool_;
  TemporaryFolder folder_;
  int exports_ = 0;
  std::string scope_;
  std::string imports_;
  std::string values_;
  std::string expected_;
};

class RealTools : public testing::TestWithParam<Tool> {};

TEST_P(RealTools, ReadTheSameValuesFromEveryLayoutWhateverTheNames) {
  const Tool& tool = GetParam();
  if (exit_status_of(fmt::format("command -v {} >/dev/null", tool.program)) != 0) GTEST_SKIP() << "no " << tool.program;
  Program program(tool);

  program.add("level", awkward_project(), {{"names", "true"}});
  for (int i = 0; i < 6; ++i) program.expect(0, {i / 3, i % 3}, i < 5 ? std::to_string(i + 1) : "-1");
  program.expect(1, {0, 1}, "5");
  program.expect(2, {1, 2}, "35");
  program.expect(3, {0, 0}, "7");
  program.expect(4, {}, "3");
  program.expect(5, {1}, "1", tool.names[6]);
  program.expect(5, {2}, "1.5", tool.names[7]);
  program.expect(5, {2},
                 "é\"\\\n?"
                 "?/</b>$name",
                 tool.names[8]);

  Project small = project_from({"123", "456"});
  program.add("columns", small, {{"layout", "columns"}});
  for (int i = 0; i < 6; ++i) program.expect(0, {i % 3, i / 3}, std::to_string(i + 1));
  program.add("flat", small, {{"layout", "flat"}, {"first", "250"}});
  for (int i = 0; i < 6; ++i) program.expect(0, {i}, std::to_string(i + 251));
  program.add("runs", awkward_project(), {{"layout", "rle"}, {"names", "true"}});
  program.expect(3, {1}, "7");
  program.expect(3, {2}, "5");
  put(small, ground, {0, 0}, Cell(0, 4, flip_horizontal));
  program.add("bits", small, {{"flips", "bits"}});
  program.expect(0, {0, 0}, tool.format == "java" ? "-2147483644" : "2147483652");
  program.add("large", large_project({200, 130}), {});
  program.expect(0, {129, 198}, std::to_string((129 * 200 + 198) * 7 % 36));
  program.expect(0, {129, 199}, "-1");

  Project everything = project_with_everything("/art");
  edit_map(everything, ground.map).geometry = {.orientation = Orientation::oblique, .skew_x = -4};
  program.add("things", everything, {});
  // The chest's type, the polygon's second point, and the gold of the chest in the first object's list.
  const std::array<std::string, 3> scripted{R"(objects[1]["type"])", R"(objects[2]["points"][1]["x"])",
                                            R"(objects[0]["properties"]["loot"][2]["gold"])"};
  const std::map<std::string, std::array<std::string, 3>> spellings{
      {"lua", {"objects[2].type", "objects[3].points[2].x", "objects[1].properties.loot[3].gold"}},
      {"c", {"objects[1].type", "object_points[1].x", "object_properties[7].text"}},
      {"cpp", {"objects[1].type", "object_points[1].x", "object_properties[7].text"}},
      {"csharp", {"Objects[1].Type", "ObjectPoints[1].X", "ObjectProperties[7].Text"}},
      {"go", {"Objects[1].Type", "ObjectPoints[1].X", "ObjectProperties[7].Text"}},
      {"java", {"OBJECTS[1].type()", "OBJECT_POINTS[1].x()", "OBJECT_PROPERTIES[7].text()"}},
      {"rust", {"OBJECTS[1].type_", "OBJECT_POINTS[1].x", "OBJECT_PROPERTIES[7].text"}}};
  const auto& spelled = spellings.contains(tool.format) ? spellings.at(tool.format) : scripted;
  program.expect_text(spelled[0], "chest");
  program.expect_text(spelled[1], "9.5");
  program.expect_text(spelled[2], "9");

  program.run();
}

INSTANTIATE_TEST_SUITE_P(Arrays, RealTools, testing::ValuesIn(tools), testing::PrintToStringParamName());

}  // namespace
}  // namespace tilewright
