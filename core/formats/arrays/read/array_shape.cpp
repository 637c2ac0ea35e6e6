#include "core/formats/arrays/read/array_shape.hpp"

#include <fmt/format.h>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/formats/arrays/read/array_reader.hpp"

namespace tilewright {
namespace {

constexpr std::size_t most_notes = 10;

std::int64_t rounded_up(std::int64_t count, std::int64_t length) { return (count + length - 1) / length; }

// Nothing unless the values are whole pairs with no negative count.
std::optional<std::int64_t> run_total(const std::vector<Value>& values) {
  std::int64_t total = 0;
  for (std::size_t i = 0; i < values.size(); i += 2) {
    if (static_cast<std::int32_t>(values[i]) < 0) return std::nullopt;
    total += values[i];
  }
  return values.size() % 2 == 0 ? std::optional(total) : std::nullopt;
}

// The widths that make whole rows, the squarest first and wide before tall.
std::vector<int> widths_for(std::int64_t count) {
  std::vector<int> widths;
  for (auto side = static_cast<std::int64_t>(std::sqrt(count)); side > 0; --side) {
    if (count % side != 0 || count / side > limits::map_side) continue;
    widths.push_back(static_cast<int>(count / side));
    if (side * side != count) widths.push_back(static_cast<int>(side));
  }
  return widths;
}

class Shaper {
 public:
  Shaper(const Findings& findings, std::string_view text, ShapeHints hints)
      : declared_(findings.cells), text_(text), hints_(hints) {
    // Pairs can be as many as the cells, so one list that can only be runs speaks for the others.
    has_runs_ = std::ranges::any_of(findings.arrays, [&](const FoundArray& found) {
      return std::ssize(found.list.values) != declared_.area() && could_be_runs(found.list);
    });
  }

  void add(FoundArray& found) {
    NumberList& list = found.list;
    const bool of_layers = std::ranges::any_of(list.inner, [](const NumberList& part) { return !part.inner.empty(); });
    if (!of_layers && !holds_flat_layers(list)) return add_layer(found, list, found.name);
    for (std::size_t i = 0; i < list.inner.size(); ++i) {
      const std::string name =
          found.name.empty() || list.inner.size() == 1 ? found.name : fmt::format("{} {}", found.name, i + 1);
      add_layer(found, list.inner[i], name);
    }
  }

  std::vector<ShapedArray> finish(Warnings& warnings) {
    const auto rank = [](const ShapedArray& array) { return std::pair(array.count, array.width > 0); };
    const auto largest = std::ranges::max_element(arrays_, {}, rank);
    if (largest == arrays_.end() || largest->count == 0) throw Error("{}", no_arrays_message);
    const ShapedArray model{.count = largest->count, .width = largest->width, .height = largest->height};
    std::vector<ShapedArray> layers;
    std::vector<std::string> skipped;
    for (ShapedArray& array : arrays_) {
      if (!belongs_with(array, model)) {
        if (!array.name.empty() && array.count > 1 && skipped.size() < most_notes) skipped.push_back(array.name);
        continue;
      }
      settle(array, model, warnings);
      if (array.flips) settle(*array.flips, array, warnings);
      layers.push_back(std::move(array));
    }
    if (!skipped.empty()) {
      warnings.push_back(fmt::format("these lists do not fit the map and are left out: {}", fmt::join(skipped, ", ")));
    }
    return layers;
  }

 private:
  bool could_be_runs(const NumberList& list) const {
    return !hints_.layout && declared_.area() > 0 && run_total(list.values) == declared_.area();
  }

  static bool has_shape(const NumberList& list, Size size) {
    return std::ssize(list.inner) == size.height && std::ranges::all_of(list.inner, [&](const NumberList& line) {
             return std::ssize(line.values) == size.width;
           });
  }

  bool holds_flat_layers(const NumberList& list) const {
    if (list.inner.empty()) return false;
    if (hints_.layout && !is_nested(*hints_.layout)) return true;
    const auto each = [&](auto test) { return std::ranges::all_of(list.inner, test); };
    if (hints_.layout == Layout::columns) return false;
    if (hints_.width) {
      return each([&](const NumberList& part) {
        return std::ssize(part.values) > *hints_.width && part.values.size() == list.inner.front().values.size();
      });
    }
    return !hints_.layout && std::min(declared_.width, declared_.height) > 1 &&
           each([&](const NumberList& part) { return std::ssize(part.values) == declared_.area(); });
  }

  void add_layer(const FoundArray& found, NumberList& list, const std::string& name) {
    ShapedArray array{name, &found, &list};
    list.inner.empty() ? measure_flat(array) : measure_nested(array);
    if (found.flips && !arrays_.empty()) {
      arrays_.back().flips = std::make_unique<ShapedArray>(std::move(array));
    } else {
      arrays_.push_back(std::move(array));
    }
  }

  void measure_nested(ShapedArray& array) const {
    const NumberList& list = *array.list;
    const bool looks_turned =
        declared_.width != declared_.height && has_shape(list, {declared_.height, declared_.width});
    array.layout =
        hints_.layout == Layout::columns || (!hints_.layout && looks_turned) ? Layout::columns : Layout::rows;
    array.height = std::ssize(list.inner);
    for (const NumberList& line : list.inner) {
      array.count += std::ssize(line.values);
      array.width = std::max(array.width, std::ssize(line.values));
    }
    if (array.layout == Layout::columns) std::swap(array.width, array.height);
  }

  // 0 if nothing shows it.
  std::int64_t flat_width(const ShapedArray& array) const {
    if (hints_.width) return *hints_.width;
    if (array.count == declared_.area()) return declared_.width;
    if (const int line_length = array.list->line_length; line_length > 0 && array.layout != Layout::rle) {
      return array.layout == Layout::columns ? array.count / line_length : line_length;
    }
    return declared_.height == 0 && declared_.width > 0 && array.count % declared_.width == 0 ? declared_.width : 0;
  }

  void measure_flat(ShapedArray& array) const {
    const NumberList& list = *array.list;
    array.count = std::ssize(list.values);
    array.layout = has_runs_ && could_be_runs(list) ? Layout::rle : hints_.layout.value_or(Layout::flat);
    if (array.layout == Layout::rows) array.layout = Layout::flat;
    if (array.layout == Layout::rle) array.count = run_total(list.values).value_or(array.count);
    if (array.count == 0) return;
    array.width = flat_width(array);
    if (array.width > 0) array.height = rounded_up(array.count, array.width);
  }

  // Code holds other lists too, such as directions or the tiles that are solid.
  static bool belongs_with(const ShapedArray& array, const ShapedArray& model) {
    if (array.count == model.count || (array.count > 0 && array.count == model.width * model.height)) return true;
    if (array.list->inner.empty()) return array.width > 0 && array.count * 2 > model.count;
    const bool same_lines = array.layout == Layout::columns ? array.width == model.width : array.height == model.height;
    return same_lines || array.count * 4 >= model.count;
  }

  void settle(ShapedArray& array, const ShapedArray& model, Warnings& warnings) const {
    const NumberList& list = *array.list;
    if (!array.source->problem.empty()) {
      throw Error("{}: {}", place_in(text_, array.source->problem_offset), array.source->problem);
    }
    const auto place = [&] { return place_in(text_, list.offset); };
    if (!list.inner.empty()) return check_nested(array);
    if (array.layout == Layout::rle && !run_total(list.values)) {
      throw Error("{}: this is not a list of count,value pairs; choose another --in-layout", place());
    }
    if (array.layout == Layout::flat && list.line_length == 0 && could_be_runs(list) && warnings.size() < most_notes) {
      warnings.push_back(
          fmt::format("{}: read as plain cells; if they are count,value pairs, use --in-layout rle", place()));
    }
    if (array.count > limits::map_cells) {
      throw Error("{}: {} cells is past the limit of {} in a map", place(), array.count, limits::map_cells);
    }
    if (array.width == 0) array.width = array.count == 1 ? 1 : model.width;
    if (array.width == 0) {
      throw AmbiguousShape(fmt::format("{}: nothing shows how these {} cells make rows", place(), array.count),
                           widths_for(array.count));
    }
    array.height = rounded_up(array.count, array.width);
    if (array.count % array.width != 0 && warnings.size() < most_notes) {
      warnings.push_back(
          fmt::format("{}: {} cells do not fill rows of {}, so the rest are empty", place(), array.count, array.width));
    }
  }

  void check_nested(ShapedArray& array) const {
    const NumberList& list = *array.list;
    if (hints_.width && array.width > *hints_.width) {
      throw Error("{}: this array is {} cells wide, which is more than --in-width {}", place_in(text_, list.offset),
                  array.width, *hints_.width);
    }
    if (hints_.width) array.width = *hints_.width;
    const int line_length = list.inner.front().line_length;
    const bool all_wrapped = line_length > 0 && std::ranges::all_of(list.inner, [&](const NumberList& part) {
                               return part.line_length == line_length && std::ssize(part.values) == array.width;
                             });
    if (all_wrapped && !hints_.width && !hints_.layout && array.width != declared_.width) {
      throw AmbiguousShape(
          fmt::format("{}: each inner list may be a whole layer or one row", place_in(text_, list.offset)),
          {line_length, static_cast<int>(array.width)});
    }
  }

  Size declared_;
  std::string_view text_;
  ShapeHints hints_;
  bool has_runs_ = false;
  std::vector<ShapedArray> arrays_;
};

}  // namespace

std::vector<ShapedArray> shape_layers(Findings& findings, std::string_view text, ShapeHints hints, Warnings& warnings) {
  Shaper shaper(findings, text, hints);
  for (FoundArray& found : findings.arrays) shaper.add(found);
  return shaper.finish(warnings);
}

void RowReader::read(std::span<Value> row) {
  std::ranges::fill(row, no_value);
  const auto width = static_cast<std::size_t>(array_.width);
  const auto height = static_cast<std::size_t>(array_.height);
  const std::size_t y = y_++;
  if (y >= height) return;
  const std::vector<Value>& flat = array_.list->values;
  std::vector<NumberList>& lines = array_.list->inner;
  if (array_.layout == Layout::rle) return read_runs(row.first(width));
  if (array_.layout == Layout::rows) {
    const std::vector<Value> values = std::move(lines[y].values);
    std::ranges::copy(values, row.begin());
  } else if (array_.layout == Layout::flat) {
    std::copy_n(&flat[y * width], std::min(width, flat.size() - y * width), row.begin());
  } else if (lines.empty()) {
    for (std::size_t x = 0; x * height + y < flat.size(); ++x) row[x] = flat[x * height + y];
  } else {
    for (std::size_t x = 0; x < lines.size(); ++x) row[x] = y < lines[x].values.size() ? lines[x].values[y] : no_value;
  }
}

void RowReader::read_runs(std::span<Value> row) {
  std::vector<Value>& pairs = array_.list->values;
  while (!row.empty() && run_ < pairs.size()) {
    const std::size_t taken = std::min<std::size_t>(pairs[run_], row.size());
    std::fill_n(row.begin(), taken, pairs[run_ + 1]);
    row = row.subspan(taken);
    pairs[run_] -= static_cast<Value>(taken);
    if (pairs[run_] == 0) run_ += 2;
  }
}

}  // namespace tilewright
