#include "core/formats/arrays/write/source_objects.hpp"

#include <fmt/format.h>

#include "core/formats/json/json_writer.hpp"

namespace tilewright {
namespace {

std::string literal(const Syntax& syntax, const PropertyValue& value);

std::string enclosed(const Block& block, const std::vector<std::string>& items) {
  return fmt::format("{}{}{}", block.open, fmt::join(items, block.separator), block.close);
}

template <class Entries>
std::string table_literal(const Syntax& syntax, const Entries& entries) {
  std::vector<std::string> items;
  items.reserve(entries.size());
  for (const auto& [name, value] : entries) {
    std::string key = string_literal(name, syntax.scalars.escapes);
    if (!name.empty() && name == syntax.nesting.computed_key) key = fmt::format("[{}]", key);
    items.push_back(filled(syntax.nesting.table.item, {{"key", key}, {"value", literal(syntax, value)}}));
  }
  return enclosed(syntax.nesting.table, items);
}

std::string literal(const Syntax& syntax, const PropertyValue& value) {
  if (const auto* instance = std::get_if<ClassValue>(&value)) return table_literal(syntax, instance->members);
  if (const auto* words = std::get_if<std::string>(&value)) return string_literal(*words, syntax.scalars.escapes);
  if (const auto* on = std::get_if<bool>(&value)) return std::string(*on ? syntax.scalars.yes : syntax.scalars.no);
  if (const auto* real = std::get_if<double>(&value)) return json_real(*real);
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
  std::vector<std::string> items;
  for (const PropertyValue& item : std::get<ListValue>(value).items) items.push_back(literal(syntax, item));
  return enclosed(syntax.nesting.list, items);
}

// A value is there both as text and, unless it is text, as a number.
Properties property_row(const std::string& name, const PropertyValue& value) {
  Properties row{{"name", name}};
  std::visit(Overloaded{[&](const std::string& words) { row["text"] = words; },
                        [&](const auto& number) {
                          row["number"] = static_cast<double>(number);
                          row["text"] = fmt::format("{}", number);
                        }},
             scalar_of(value).value_or(false));
  return row;
}

bool shows_tile(const Record& object) {
  return std::ranges::any_of(object, [](const auto& field) { return field.first == "tile"; });
}

struct Table {
  std::string_view noun;
  Record blank;  // The fields in order, with values that give their types.
  std::vector<Properties> rows;

  std::int64_t size() const { return std::ssize(rows); }
};

// C has no empty arrays, so a table with no rows gets a blank one.
std::string write_table(SourceFile& file, const Syntax& syntax, const Table& table, std::size_t position,
                        const ObjectNaming& naming) {
  const Properties blank(table.blank.begin(), table.blank.end());
  const bool is_new = position == naming.types.size();
  if (is_new) naming.types.push_back(naming.claim_type(table.noun, Case::pascal));
  SourceFile::Records records{.name = naming.claim(object_tables[position], syntax.naming.data),
                              .type = naming.types[position],
                              .values = {&blank},
                              .count = std::max(1, static_cast<int>(table.size())),
                              .declares_type = is_new};
  for (const auto& field : table.blank) records.order.push_back(field.first);
  records.at = [&](int index) {
    return std::pair(table.rows.empty() ? nullptr : &table.rows[index], std::to_string(index));
  };
  file.lines("\n");
  file.records(records);
  return records.name;
}

std::vector<std::string> write_tables(SourceFile& file, const Syntax& syntax, const std::vector<Record>& records,
                                      int no_tile, const ObjectNaming& naming) {
  const PropertyValue whole = std::int64_t{};
  const PropertyValue words = std::string();
  Table points{"object point", {{"x", 0.0}, {"y", 0.0}}};
  Table properties{"object property", {{"name", words}, {"number", 0.0}, {"text", words}}};
  Table objects{"map object",
                {{"id", whole},
                 {"name", words},
                 {"type", words},
                 {"layer", words},
                 {"shape", words},
                 {"x", 0.0},
                 {"y", 0.0},
                 {"width", 0.0},
                 {"height", 0.0},
                 {"rotation", 0.0},
                 {"visible", true},
                 {"tile", whole},
                 {"tileset", words},
                 {"flips", whole},
                 {"text", words},
                 {"first point", whole},
                 {"point count", whole},
                 {"first property", whole},
                 {"property count", whole}}};
  for (const Record& record : records) {
    Properties& row = objects.rows.emplace_back(record.begin(), record.end());
    row.try_emplace("tile", std::int64_t{no_tile});
    row["first point"] = points.size();
    if (const auto listed = row.extract("points")) {
      const std::vector<PropertyValue>& items = std::get<ListValue>(listed.mapped()).items;
      for (const PropertyValue& point : items) points.rows.push_back(std::get<ClassValue>(point).members);
      row["point count"] = std::int64_t{std::ssize(items)};
    }
    const Properties flat = flattened(std::get<ClassValue>(row.extract("properties").mapped()).members);
    row["first property"] = properties.size();
    row["property count"] = std::int64_t{std::ssize(flat)};
    for (const auto& [name, value] : flat) properties.rows.push_back(property_row(name, value));
  }
  std::vector names{naming.claim("object count", syntax.naming.constant)};
  file.lines(filled(syntax.constant, {{"name", names.front()}, {"value", std::to_string(records.size())}}));
  for (const Table* table : {&objects, &points, &properties})
    names.push_back(write_table(file, syntax, *table, names.size() - 1, naming));
  return names;
}

}  // namespace

std::vector<std::string> write_objects(SourceFile& file, const Syntax& syntax, const std::vector<Record>& objects,
                                       int no_tile, const ObjectNaming& naming) {
  file.lines("\n");
  file.comment(fmt::format("{}, in pixels and degrees clockwise.", objects_comment));
  if (std::ranges::any_of(objects, shows_tile))
    file.comment("A tile object stands on its x and y, which are usually its bottom left corner.");
  if (syntax.nesting.list.open.empty()) return write_tables(file, syntax, objects, no_tile, naming);
  file.lines(filled(syntax.lists.flat,
                    {{"name", naming.claim("objects", syntax.naming.data)}, {"type", syntax.nesting.type}}));
  for (const Record& object : objects) file.lines(table_literal(syntax, object) + ",", 1);
  file.lines(syntax.lists.close);
  return {};
}

}  // namespace tilewright
