#include "core/base/characters.hpp"
#include "core/base/text.hpp"
#include "core/formats/arrays/read/findings.hpp"

namespace tilewright {
namespace {

constexpr std::size_t none = std::string_view::npos;
constexpr std::size_t sample_size = 4096;  // Of a line, which is enough to judge it by.
constexpr int most_title_lines = 20;

class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text), end_(text.find('\n') == none ? '\r' : '\n') {}

  // The next that is not a comment, with no line ending.
  std::optional<std::string_view> next() {
    while (!rest_.empty()) {
      std::string_view line = rest_.substr(0, rest_.find(end_));
      rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
      while (line.ends_with('\r')) line.remove_suffix(1);
      if (!line.starts_with("# ") && !line.starts_with("//") && !line.starts_with("```")) return line;
    }
    return std::nullopt;
  }

 private:
  std::string_view rest_;
  char end_;
};

// Without its quotes and spaces. Also takes the separator.
std::string_view take_field(std::string_view& line, char separator) {
  while (line.starts_with(' ')) line.remove_prefix(1);
  const std::size_t closing_quote = line.starts_with('"') ? line.find('"', 1) : 0;
  std::string_view field = line.substr(0, line.find(separator, closing_quote));
  line.remove_prefix(std::min(line.size(), field.size() + 1));
  field = trimmed(field);
  if (field.size() > 1 && (field.front() == '"' || field.front() == '\'') && field.back() == field.front()) {
    return trimmed(field.substr(1, field.size() - 2));
  }
  return field;
}

std::optional<Value> value_of(std::string_view field) {
  // A whole number with a decimal comma. Three zeros could as well be thousands.
  if (field.ends_with(",0") || field.ends_with(",00")) field = field.substr(0, field.rfind(','));
  if (const std::optional<Value> value = parse_value(field)) return value;
  return is_placeholder(field) ? std::optional(no_value) : std::nullopt;
}

char separator_of(std::string_view line) {
  for (const char separator : {';', ',', '\t', '|'}) {
    if (line.find(separator) != none) return separator;
  }
  return trimmed(line).find(' ') != none ? ' ' : ',';
}

struct Table {
  std::size_t start = 0;  // Of the line after the title.
  char separator = ',';
  bool has_corner = false;  // The title row starts with a blank, as it does above a column of row numbers.
};

// The table starts at the first line that is mostly numbers, so a slip in the first row does not make it a title.
std::optional<Table> find_table(std::string_view text) {
  Table table;
  Lines lines(text);
  int titles = 0;
  while (const std::optional<std::string_view> line = lines.next()) {
    std::string_view sample = line->substr(0, sample_size);
    const char separator = separator_of(sample);
    const bool has_corner = sample.starts_with(separator) || sample.starts_with("\"\"");
    int numbers = 0;
    int blanks = 0;
    int others = 0;
    bool starts_with_number = false;
    while (!sample.empty()) {
      const std::string_view field = take_field(sample, separator);
      const std::optional<Value> value = value_of(field);
      if (field.empty()) continue;
      starts_with_number = starts_with_number || (value && numbers + blanks + others == 0);
      ++(!value ? others : value == no_value ? blanks : numbers);
    }
    if (numbers > 0 && numbers + blanks + int{starts_with_number && separator != ' '} > others) {
      table.separator = separator;
      return table;
    }
    if (others == 0) continue;
    const bool opens_list =
        std::ranges::count(*line, '[') + std::ranges::count(*line, '{') + std::ranges::count(*line, '(') >
        std::ranges::count(*line, ']') + std::ranges::count(*line, '}') + std::ranges::count(*line, ')');
    if (opens_list || ++titles > most_title_lines) break;
    table.start = static_cast<std::size_t>(line->data() - text.data()) + line->size();
    table.has_corner = has_corner;
  }
  return std::nullopt;
}

// Blank fields at the end are left out. Sets `has_gaps` if one comes before a value.
void read_row(std::string_view text, std::string_view line, char separator, std::vector<Value>& values,
              bool& has_gaps) {
  std::size_t blanks = 0;
  while (!line.empty()) {
    const char* const end = line.data() + line.size();
    const char* at = line.data();
    if (blanks == 0) {
      for (Value value = 0; const char* next = scan_plain_number(at, end, separator, value); at = next) {
        values.push_back(value);
      }
    }
    line = {at, end};
    const std::string_view field = take_field(line, separator);
    if (field.empty()) {
      ++blanks;
      continue;
    }
    const std::optional<Value> value = value_of(field);
    if (!value) {
      throw Error("{}: \"{}\" is not a tile number", place_in(text, static_cast<std::size_t>(at - text.data())),
                  field.substr(0, 40));
    }
    has_gaps = has_gaps || blanks > 0;
    values.insert(values.end(), std::exchange(blanks, 0), no_value);
    values.push_back(*value);
  }
}

bool starts_with_row_numbers(const std::vector<NumberList>& rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].values.size() < 2 || rows[i].values[0] - i != rows[0].values[0]) return false;
  }
  return !rows.empty() && rows[0].values[0] <= 1;
}

}  // namespace

bool is_csv(std::string_view text) {
  const std::optional<Table> table = find_table(text);
  return table && text.find('[', table->start) == none && text.find('{', table->start) == none &&
         !trimmed(text.substr(table->start)).starts_with('(');
}

NumberList scan_csv(std::string_view text, Context context) {
  const std::optional<Table> table = find_table(text);
  if (!table) throw Error("it holds no rows of numbers");
  NumberList all;
  std::vector<NumberList>& rows = all.inner;
  bool has_gaps = false;
  Lines lines(text.substr(table->start));
  while (const std::optional<std::string_view> line = lines.next()) {
    if (trimmed(*line).empty() && (table->separator != '\t' || line->find('\t') == none)) continue;
    NumberList row{.offset = static_cast<std::size_t>(line->data() - text.data())};
    if (!rows.empty()) row.values.reserve(rows.back().values.size());
    read_row(text, *line, table->separator, row.values, has_gaps);
    context.progress.report(0.7 * static_cast<double>(row.offset) / static_cast<double>(text.size()));
    rows.push_back(std::move(row));
  }
  // A row of separators is a row of the map only in a table that leaves its empty cells blank.
  if (!has_gaps) {
    const auto is_blank = [](const NumberList& row) { return row.values.empty(); };
    while (!rows.empty() && is_blank(rows.back())) rows.pop_back();
    const auto inside = std::find_if(std::ranges::find_if_not(rows, is_blank), rows.end(), is_blank);
    if (inside != rows.end()) {
      context.warnings.push_back(fmt::format("{}: rows with nothing in them are skipped; write -1 for empty cells",
                                             place_in(text, inside->offset)));
    }
    std::erase_if(rows, is_blank);
  }
  if (table->has_corner && starts_with_row_numbers(rows)) {
    for (NumberList& row : rows) row.values.erase(row.values.begin());
  }
  return all;
}

}  // namespace tilewright
