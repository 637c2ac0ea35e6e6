#include "core/base/characters.hpp"
#include "core/formats/arrays/read/source_cursor.hpp"

namespace tilewright {
namespace {

constexpr int deepest = 3;  // Layers of rows of cells.

char closer_of(char opener) {
  const std::size_t kind = std::string_view("[{(").find(opener);
  return kind == std::string_view::npos ? '\0' : "]})"[kind];
}

// Notices whether a list's values fill its lines evenly.
class LineCounter {
 public:
  void end_line(std::size_t total) {
    if (total == before_) return;
    const std::size_t length = total - std::exchange(before_, total);
    even_ = even_ && (lines_ == 0 || length == length_);
    length_ = length;
    ++lines_;
  }
  // One value to a line is how a formatter prints any list.
  int line_length() const { return even_ && lines_ > 1 && length_ > 1 ? static_cast<int>(length_) : 0; }

 private:
  std::size_t before_ = 0;
  std::size_t length_ = 0;
  int lines_ = 0;
  bool even_ = true;
};

// A bad item does not end the list: a map with one slip must be reported, and not passed over as other code.
class ListParser {
 public:
  ListParser(const SourceCursor& cursor, const Constants& constants, Progress& progress)
      : cursor_(cursor), constants_(constants), progress_(progress) {}

  std::optional<FoundArray> parse(SourceCursor& outer) {
    // Large arrays for Java are text in a call to `unpack`, which is a plain list once the quotes are ignored.
    packed_ = cursor_.text.substr(0, cursor_.at).ends_with("unpack");
    const bool closed = read_list(found_.list, 1);
    if (good_ + blank_ < std::max<std::int64_t>(bad_, 1) || (bad_ > 0 && good_ == 0) || (!closed && good_ < 2))
      return std::nullopt;
    // An expression such as `(x * size)` has known constants too.
    if (bad_ > 0 && named_ > 0 && good_ < bad_ * 3) return std::nullopt;
    outer.at = cursor_.at;
    return std::move(found_);
  }

 private:
  void complain(std::size_t offset, std::string problem) {
    if (!found_.problem.empty()) return;
    found_.problem = std::move(problem);
    found_.problem_offset = offset;
  }

  bool read_list(NumberList& list, int depth) {
    list.offset = cursor_.at;
    const char closer = closer_of(cursor_.text[cursor_.at++]);
    LineCounter lines;
    bool after_item = false;
    while (depth <= deepest && bad_ <= good_ + 16) {
      const std::size_t before = list.values.size();
      if (!cursor_.with_places && read_plain_numbers(list.values, after_item) &&
          list.values.size() >> 16 != before >> 16)
        report();
      cursor_.new_line = false;
      cursor_.skip_blank();
      if (cursor_.new_line) lines.end_line(list.values.size());
      const char next = cursor_.peek();
      if (next == closer) {
        list.end = ++cursor_.at;
        lines.end_line(list.values.size());
        list.line_length = lines.line_length();
        if (!list.inner.empty() && !list.values.empty()) complain(list.offset, "this list mixes numbers and lists");
        return true;
      }
      if (std::string_view("]});=:\0", 7).find(next) != std::string_view::npos) break;
      if (packed_ && (next == '"' || next == '+')) {
        ++cursor_.at;
      } else if (next == ',') {
        if (!std::exchange(after_item, false) && !packed_) add(list, no_value, cursor_.at, blank_);
        ++cursor_.at;
      } else if (after_item = true; !read_item(list, depth)) {
        return false;
      }
    }
    complain(list.offset, fmt::format("this list has no \"{}\" to close it", closer));
    return false;
  }

  // The way through nearly all of a large file: whole numbers that are each followed by a comma.
  bool read_plain_numbers(std::vector<Value>& values, bool& after_item) {
    const std::size_t before = values.size();
    const char* const end = cursor_.text.data() + cursor_.text.size();
    const char* at = cursor_.text.data() + cursor_.at;
    for (Value value = 0; const char* next = scan_plain_number(at, end, ',', value); at = next) values.push_back(value);
    if (values.size() == before) return false;
    cursor_.at = static_cast<std::size_t>(at - cursor_.text.data());
    good_ += static_cast<std::int64_t>(values.size() - before);
    after_item = false;
    return true;
  }

  void report() { progress_.report(0.7 * static_cast<double>(cursor_.at) / static_cast<double>(cursor_.text.size())); }

  // The value runs from `start` to the cursor.
  void add(NumberList& list, Value value, std::size_t start, std::int64_t& tally) const {
    list.values.push_back(value);
    if (cursor_.with_places) list.places.push_back({start, cursor_.at});
    ++tally;
  }

  bool read_item(NumberList& list, int depth) {
    const std::size_t start = cursor_.at;
    if (skip_list_prefix()) {
      NumberList row;
      if (!list.inner.empty()) row.values.reserve(list.inner.back().values.size());
      const bool closed = read_list(row, depth + 1);
      list.inner.push_back(std::move(row));
      report();
      return closed;
    }
    const std::optional<Value> value = read_value();
    add(list, value.value_or(no_value), start, !value ? bad_ : value == no_value ? blank_ : good_);
    if (value) return true;
    const std::string_view token = cursor_.text.substr(start, std::min<std::size_t>(40, cursor_.at - start));
    const bool is_huge = token.size() > 9 && std::ranges::all_of(token, is_digit);
    complain(start, fmt::format("{} is {}", token,
                                is_huge ? "past the limit of 32 bits for a number"
                                        : "not a tile number, a known constant or a placeholder such as _"));
    return true;
  }

  // Moves to the bracket of an inner list, past `new int[]`, `Array`, `vec!` or Lua's `[1] =`, if there is one.
  bool skip_list_prefix() {
    SourceCursor ahead = cursor_;
    if (ahead.peek() == '[') {
      ++ahead.at;
      const bool is_key = !ahead.take_number().empty() && ahead.peek() == ']';
      if (is_key) ++ahead.at;
      ahead.skip_spaces();
      const bool is_type = cursor_.sees("[]") && is_letter(cursor_.peek(2));
      if (!is_type && (!is_key || ahead.peek() != '=')) return true;
      ahead.at = is_type ? cursor_.at : ahead.at + 1;
    }
    std::string_view word;
    for (int tokens = 0; tokens < 10; ++tokens) {
      const bool at_start = ahead.at == cursor_.at;
      ahead.skip_spaces();
      const char next = ahead.peek();
      const bool opens =
          next == '{' || (next == '(' && (at_start || makes_list(word))) || (next == '[' && word == "vec");
      if (opens) {
        cursor_.at = ahead.at;
        return true;
      }
      if (ahead.sees("[]")) {
        ahead.at += 2;
      } else if (!word.empty() && std::string_view("!<>.").find(next) != std::string_view::npos) {
        ++ahead.at;
      } else if (word = ahead.take_word(); word.empty()) {
        break;
      }
    }
    return false;
  }

  std::optional<Value> read_value() {
    if (const std::string_view number = cursor_.take_number(); !number.empty()) return parse_value(number);
    if (const std::optional<std::string> text = cursor_.take_string()) {
      const std::optional<Value> named = look_up("", *text);
      return named ? named : parse_value(*text);
    }
    std::string_view group;
    std::string_view name = cursor_.take_word();
    if (name.empty()) {
      // A lone mark may be a placeholder, but not the sign of `- 1` or the point of `.5`.
      const std::string_view mark = cursor_.text.substr(cursor_.at++, 1);
      SourceCursor ahead = cursor_;
      ahead.skip_spaces();
      return is_word(ahead.peek()) ? std::nullopt : look_up("", mark);
    }
    while (cursor_.peek() == '.' || cursor_.sees("::")) {
      cursor_.at += cursor_.peek() == '.' ? 1 : 2;
      group = std::exchange(name, cursor_.take_word());
    }
    return look_up(group, name);
  }

  std::optional<Value> look_up(std::string_view group, std::string_view name) {
    auto found = group.empty() ? constants_.end() : constants_.find(fmt::format("{}.{}", group, name));
    if (found == constants_.end()) found = constants_.find(name);
    if (found == constants_.end()) return is_placeholder(name) ? std::optional(no_value) : std::nullopt;
    ++named_;
    if (!is_placeholder(name)) found_.tile_names.try_emplace(found->second, name);
    return found->second;
  }

  SourceCursor cursor_;
  const Constants& constants_;
  Progress& progress_;
  FoundArray found_;
  bool packed_ = false;
  std::int64_t good_ = 0;
  std::int64_t named_ = 0;  // Of the good.
  std::int64_t blank_ = 0;
  std::int64_t bad_ = 0;
};

}  // namespace

bool makes_list(std::string_view word) {
  constexpr std::array makers{"Array", "array", "asList", "of", "arrayOf", "intArrayOf", "listOf", "unpack"};
  return std::ranges::count(makers, word) > 0;
}

std::optional<FoundArray> parse_list(SourceCursor& cursor, const Constants& constants, Progress& progress) {
  return ListParser(cursor, constants, progress).parse(cursor);
}

}  // namespace tilewright
