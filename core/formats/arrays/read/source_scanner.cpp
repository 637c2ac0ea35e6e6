#include <sstream>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/formats/arrays/array_options.hpp"
#include "core/formats/arrays/read/source_cursor.hpp"

namespace tilewright {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// Walks the text for lists, and keeps just enough of what it passes to name them and to know its constants.
class SourceScanner {
 public:
  SourceScanner(const SourceCursor& start, Progress& progress) : cursor_(start), progress_(progress) {}

  Findings scan() {
    cursor_.skip_spaces();
    const bool is_json = cursor_.peek() == '{' || cursor_.peek() == '[';
    for (; !cursor_.done(); cursor_.skip_spaces()) {
      if (std::exchange(cursor_.new_line, false)) start_line();
      step();
    }
    const bool has_problem = std::ranges::any_of(found_.arrays, [](const FoundArray& a) { return !a.problem.empty(); });
    if (is_json && !open_.empty() && !has_problem) {
      throw Error("{}: the text ends before this bracket is closed", place_in(cursor_.text, open_.back().offset));
    }
    return std::move(found_);
  }

 private:
  enum class After { other, operand, assignment, array };

  struct Container {
    std::size_t offset;
    std::size_t first_array;
    std::string name;  // From a field `name`, as in {"name": "ground", "data": [...]}.
  };

  bool is_ours() const { return !found_.settings.values().empty(); }

  void start_line() {
    annotated_ = false;
    if (after_ == After::operand) after_ = After::other;
  }

  void step() {
    if (const auto comment = cursor_.take_comment()) return read_comment(*comment);
    if (std::optional<std::string> text = cursor_.take_string()) return read_string(std::move(*text));
    if (const std::string_view number = cursor_.take_number(); !number.empty()) return read_number(number);
    if (const std::string_view word = cursor_.take_word(); !word.empty()) return read_word(word);
    const char mark = cursor_.peek();
    if (mark == '[' || mark == '{' || mark == '(') return read_bracket(mark);
    ++cursor_.at;
    if (mark == ':' && cursor_.peek() == ':') {
      ++cursor_.at;
    } else if (mark == ':' || mark == '=') {
      // In `ground: number[][] =`, the name is the word before the colon.
      if (mark == ':' || !annotated_) name_ = word_;
      annotated_ = mark == ':';
      in_enum_head_ = in_enum_head_ && mark == ':';
      after_ = After::assignment;
      has_layers_field_ = has_layers_field_ || (quoted_ && name_ == "layers");
      refuse_other_formats();
      skip_our_records();
    } else if (mark == ']' || mark == '}' || mark == ')') {
      close_container();
    } else if (mark != ',' || after_ != After::array) {
      if (mark == ',' || (mark == ';' && !annotated_)) forget_name();
      after_ = mark == '!' || mark == '&' ? After::assignment : After::other;
    }
  }

  void forget_name() {
    name_.clear();
    annotated_ = false;
  }

  // Other maps hold lists of numbers too, but as plain arrays they would lose their meaning.
  void refuse_other_formats() const {
    const bool is_field = quoted_ && is_one_of(name_, {"tilesets", "firstgid", "__header__", "layerInstances",
                                                       "gridCellWidth", "ogmoVersion"});
    if ((is_field || name_ == "tiledversion") && !is_ours() && group_ != "names") {
      throw Error("{}: \"{}\" belongs to a map or project file, and this is not one that Tilewright reads",
                  place_in(cursor_.text, cursor_.at - 1), name_);
    }
  }

  // The objects and tile details in our own JSON hold lists that are not layers.
  void skip_our_records() {
    const bool is_record = open_.size() == 1
                               ? name_ == "objects" && !found_.arrays.empty()
                               : open_.size() == 3 && is_one_of(name_, {"properties", "animations", "collisionShapes"});
    if (!is_record || !quoted_ || !has_layers_field_) return;
    SourceCursor ahead = cursor_;
    ahead.skip_spaces();
    const bool in_list = ahead.peek() == '[';
    ahead.at += int{in_list};
    ahead.skip_spaces();
    if (ahead.peek() != '{') return;
    for (int depth = int{in_list}; !ahead.done();) {
      if (ahead.take_string()) continue;
      const char mark = ahead.text[ahead.at++];
      depth += int{mark == '{' || mark == '['} - int{mark == '}' || mark == ']'};
      if (depth > 0) continue;
      cursor_ = ahead;
      after_ = After::operand;
      return;
    }
  }

  // Such as `, 1 "solid", 2 "water"`.
  void read_value_names(SourceCursor list) {
    next_is_values_ = true;
    value_names_.clear();
    while (list.peek() == ',') {
      ++list.at;
      list.skip_spaces();
      const std::optional<Value> value = parse_value(list.take_number());
      list.skip_spaces();
      const std::optional<std::string> name = list.take_string();
      if (value && name) value_names_[*value] = *name;
    }
  }

  void read_comment(std::string_view comment) {
    if (comment.starts_with(' ')) comment.remove_prefix(1);
    const auto quoted_after = [&](std::string_view start) {
      return comment.starts_with(start) ? SourceCursor{comment.substr(start.size())}.take_string() : std::nullopt;
    };
    if (comment.starts_with(settings_comment)) {
      std::istringstream words{std::string(comment.substr(settings_comment.size()))};
      for (std::string name, value; words >> name >> value;) found_.settings.set("in" + name.erase(0, 1), value);
    }
    if (const auto name = quoted_after(map_comment)) found_.map_name = *name;
    if (const auto name = quoted_after(layer_comment)) layer_name_ = name;
    next_is_flips_ = next_is_flips_ || comment.starts_with(flips_comment);
    if (comment.starts_with(values_comment)) read_value_names({comment.substr(values_comment.size())});
    if (is_ours() && (comment.starts_with(objects_comment) || comment.starts_with(maps_comment)))
      cursor_.at = cursor_.text.size();
    // Records can look like rows of cells. They end at a blank line.
    if (is_ours() && comment.starts_with(properties_comment)) {
      const std::string_view gap = cursor_.peek() == '\r' ? "\r\n\r\n" : "\n\n";
      cursor_.at = std::min(cursor_.text.size(), cursor_.text.find(gap, cursor_.at));
    }
  }

  void read_string(std::string text) {
    if (after_ == After::assignment && name_ == "name" && !open_.empty()) open_.back().name = text;
    word_ = std::move(text);
    quoted_ = true;
    after_ = After::operand;
  }

  void read_number(std::string_view number) {
    SourceCursor ahead = cursor_;
    ahead.skip_spaces();
    const bool is_whole_value = ahead.new_line || std::string_view("*+|<").find(ahead.peek()) == std::string_view::npos;
    if (const auto value = parse_value(number); value && after_ == After::assignment && is_whole_value) {
      define(name_, *value);
      forget_name();
    }
    after_ = After::operand;
  }

  void read_word(std::string_view word) {
    const bool names_group =
        !quoted_ && after_ == After::operand && is_one_of(word_, {"enum", "class", "struct", "mod"});
    if (names_group) group_ = word;
    if (after_ == After::operand && word_ == "define") {
      name_ = word;
      after_ = After::assignment;
      return;
    }
    if (word == "true" && name_ == "values" && has_layers_field_) read_value_names({});
    if (word == "PROGMEM") return;  // Arduino puts this between the name and the `=`.
    in_enum_head_ = in_enum_head_ || word == "enum";
    word_ = word;
    quoted_ = false;
    after_ = word == "return" || word == "default" ? After::assignment : After::operand;
  }

  void define(std::string_view name, Value value) {
    constants_[std::string(name)] = value;
    constants_[fmt::format("{}.{}", group_, name)] = value;
    if (next_is_values_) value_names_[value] = name;
    std::string plain = lower_case(name);
    std::erase(plain, '_');
    const auto note = [&](int& size, int most, std::string_view ending, std::initializer_list<std::string_view> names) {
      const bool matches = plain.ends_with(ending) || is_one_of(plain, names);
      if (matches && size == 0 && value <= static_cast<Value>(most)) size = static_cast<int>(value);
    };
    note(found_.cells.width, limits::map_side, "mapwidth", {"width", "columns", "cols", "mapcolumns", "mapcols"});
    note(found_.cells.height, limits::map_side, "mapheight", {"height", "rows", "maprows"});
    note(found_.tile.width, limits::tile_side, "tilewidth", {"tilesize"});
    note(found_.tile.height, limits::tile_side, "tileheight", {"tilesize"});
  }

  // Members count up from the last value given.
  void read_enum() {
    ++cursor_.at;
    for (Value next = 0;; ++next, ++cursor_.at) {
      cursor_.skip_blank();
      const std::string_view name = cursor_.take_word();
      cursor_.skip_blank();
      if (cursor_.peek() == '=') {
        ++cursor_.at;
        cursor_.skip_blank();
        const std::optional<Value> value = parse_value(cursor_.take_number());
        if (!value) return;
        next = *value;
        cursor_.skip_blank();
      }
      if (!name.empty() && std::string_view(",;}").find(cursor_.peek()) != std::string_view::npos) define(name, next);
      if (cursor_.peek() != ',') return;
    }
  }

  // Passes `[20]` or `[HEIGHT]` where it is an index or part of a type.
  bool skip_dimension() {
    const std::string_view rest = cursor_.text.substr(cursor_.at, 80);
    const std::size_t end = rest.find_first_of("[]\n", 1);
    if (end == std::string_view::npos || rest[end] != ']') return false;
    const char next = cursor_.peek(end + 1);
    const bool before_type = (next == '[' || is_letter(next)) && rest.find(',') > end;
    if (after_ != After::operand && !before_type) return false;
    cursor_.at += end + 1;
    after_ = After::operand;
    return true;
  }

  void read_bracket(char bracket) {
    if (bracket == '[' && skip_dimension()) return;
    if (bracket == '{' && std::exchange(in_enum_head_, false)) {
      forget_name();
      open_.push_back({cursor_.at, found_.arrays.size()});
      return read_enum();
    }
    const bool is_call = bracket == '(' && after_ == After::operand && !makes_list(word_);
    if (!is_call) {
      if (std::optional<FoundArray> array = parse_list(cursor_, constants_, progress_)) return add(std::move(*array));
    }
    if (open_.size() >= limits::nesting)
      throw Error("{}: nesting is past the limit of {} levels", place_in(cursor_.text, cursor_.at), limits::nesting);
    open_.push_back({cursor_.at, found_.arrays.size()});
    ++cursor_.at;
    if (bracket == '{') {
      if (after_ != After::operand && !name_.empty()) group_ = name_;
      forget_name();
    }
    after_ = After::other;
  }

  void close_container() {
    after_ = After::operand;
    if (open_.empty()) return;
    const Container& container = open_.back();
    for (std::size_t i = container.first_array; i < found_.arrays.size() && !container.name.empty(); ++i) {
      if (is_one_of(found_.arrays[i].name, {"data", "tiles"})) found_.arrays[i].name = container.name;
    }
    open_.pop_back();
  }

  void add(FoundArray array) {
    cursor_.new_line = false;
    // Rows that were copied without the brackets around them.
    if (after_ == After::array && array.list.inner.empty() && loose_rows_) {
      FoundArray& rows = found_.arrays.back();
      if (rows.list.inner.empty()) rows.list = {.inner = {rows.list}, .offset = rows.list.offset};
      rows.list.end = array.list.end;
      rows.list.inner.push_back(std::move(array.list));
      rows.tile_names.merge(array.tile_names);
      if (rows.problem.empty())
        std::tie(rows.problem, rows.problem_offset) = std::tie(array.problem, array.problem_offset);
      return;
    }
    // C++ may leave out the `=`.
    if (name_.empty() && after_ == After::operand && !quoted_ && !makes_list(word_)) name_ = word_;
    loose_rows_ = array.list.inner.empty();
    const bool is_second_field = !open_.empty() && found_.arrays.size() > open_.back().first_array;
    array.flips = std::exchange(next_is_flips_, false) || (quoted_ && name_ == "flips" && is_second_field);
    array.values = std::exchange(next_is_values_, false);
    if (array.values) array.tile_names = value_names_;
    array.name = std::exchange(layer_name_, std::nullopt).value_or(name_);
    found_.arrays.push_back(std::move(array));
    forget_name();
    after_ = After::array;
  }

  SourceCursor cursor_;
  Progress& progress_;
  Findings found_;
  Constants constants_;
  std::vector<Container> open_;
  After after_ = After::other;
  std::string word_;     // The last word or string.
  bool quoted_ = false;  // Whether that was a string.
  std::string name_;     // What is being assigned to.
  bool annotated_ = false;
  std::string group_;  // The enum, class or table that constants belong to.
  bool in_enum_head_ = false;
  bool loose_rows_ = false;
  std::optional<std::string> layer_name_;
  bool next_is_flips_ = false;
  bool next_is_values_ = false;
  std::map<Value, std::string> value_names_;
  bool has_layers_field_ = false;
};

}  // namespace

Findings scan_source(std::string_view text, Progress& progress, bool with_places) {
  return SourceScanner({.text = text, .with_places = with_places}, progress).scan();
}

}  // namespace tilewright
