#include "core/formats/arrays/write/source_file.hpp"

#include <fmt/format.h>

#include "core/formats/json/json_writer.hpp"

namespace tilewright {
namespace {

template <class T>
constexpr Range range_of{std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};

// In the order of `Scalar`. Each can stand for those before it.
enum class Kind { boolean, integer, real, text };

struct Field {
  std::string name;
  Kind kind = Kind::boolean;
  Range range = range_of<std::int32_t>;
};

std::string literal(const Syntax& syntax, const PropertyValue* value, Kind kind) {
  if (!value && kind == Kind::text) return "\"\"";
  const auto spell = [&]<class T>(const T& held) -> std::string {
    if constexpr (std::is_same_v<T, std::string>) {
      return string_literal(held, syntax.scalars.escapes);
    } else {
      if (kind == Kind::text) return fmt::format("\"{}\"", held);
      if (kind == Kind::real) return json_real(static_cast<double>(held));
      if (kind == Kind::boolean) return std::string(held != T{} ? syntax.scalars.yes : syntax.scalars.no);
      const auto whole = static_cast<std::int64_t>(held);
      const bool is_long = !range_of<std::int32_t>.contains({whole, whole});
      return fmt::format("{}{}", whole, is_long ? syntax.scalars.long_suffix : "");
    }
  };
  return std::visit(spell, value ? scalar_of(*value).value_or("") : Scalar(false));
}

std::string_view type_of(const Syntax& syntax, const Field& field) {
  const Scalars& types = syntax.scalars;
  return std::array{types.boolean, integer_type(syntax, field.range), types.real,
                    types.text}[static_cast<std::size_t>(field.kind)];
}

std::vector<std::pair<std::string, Field>> fields_of(const Syntax& syntax, const SourceFile::Records& records) {
  std::map<std::string, Field> fields;
  for (const Properties* properties : records.values) {
    for (const auto& [key, value] : *properties) {
      Field& field = fields[key];
      field.kind = std::max(field.kind, static_cast<Kind>(scalar_of(value).value_or("").index()));
      if (const auto* whole = std::get_if<std::int64_t>(&value)) field.range.include({*whole, *whole});
    }
  }
  Scope scope(syntax.naming.reserved);
  scope.claim_as_is(records.type);
  for (auto& [key, field] : fields) field.name = scope.claim(key, syntax.naming.field, "property");
  if (records.order.empty()) return {fields.begin(), fields.end()};
  std::vector<std::pair<std::string, Field>> ordered;
  ordered.reserve(records.order.size());
  for (const std::string& key : records.order) ordered.emplace_back(key, fields.at(key));
  return ordered;
}

}  // namespace

std::string_view integer_type(const Syntax& syntax, Range range) {
  constexpr std::array ranges{range_of<std::uint8_t>, range_of<std::int8_t>,   range_of<std::uint16_t>,
                              range_of<std::int16_t>, range_of<std::uint32_t>, range_of<std::int32_t>,
                              range_of<std::int64_t>};
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    if (!syntax.scalars.integers[i].empty() && ranges[i].contains(range)) return syntax.scalars.integers[i];
  }
  return {};
}

std::string SourceFile::indentation(int depth) const {
  std::string text;
  for (int i = syntax_.indents_body && in_body_ ? -1 : 0; i < depth; ++i) text += syntax_.step;
  return text;
}

void SourceFile::lines(std::string_view text, int depth) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    sink_.print("{}{}\n", line.empty() ? "" : indentation(depth), line);
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
}

std::string SourceFile::quoted(std::string_view text) const {
  return string_literal(text, syntax_.scalars.escapes == Escapes::ascii ? Escapes::ascii : Escapes::utf16);
}

void SourceFile::block(const Block& block, Substitutions outer, const std::vector<std::string>& items) {
  lines(filled(block.open, outer));
  for (const std::string& item : items)
    lines(fmt::format("{}{}", item, &item == &items.back() ? "" : block.separator), 1);
  lines(filled(block.close, outer));
}

void SourceFile::records(const Records& records) {
  const auto fields = fields_of(syntax_, records);
  std::vector<std::string> items;
  if (!syntax_.record_type.open.empty() && records.declares_type) {
    for (const auto& [key, field] : fields) {
      items.push_back(filled(syntax_.record_type.item, {{"name", field.name}, {"type", type_of(syntax_, field)}}));
    }
    block(syntax_.record_type, {{"record", records.type}}, items);
  }
  lines(filled(syntax_.lists.flat, {{"name", records.name}, {"type", records.type}}));
  for (int index = 0; index < records.count; ++index) {
    const auto [properties, note] = records.at(index);
    items.clear();
    for (const auto& [key, field] : fields) {
      const PropertyValue* value = properties && properties->contains(key) ? &properties->at(key) : nullptr;
      items.push_back(filled(syntax_.record.item, {{"name", field.name},
                                                   {"key", string_literal(key, syntax_.scalars.escapes)},
                                                   {"value", literal(syntax_, value, field.kind)}}));
    }
    lines(fmt::format("{}{}{}{},  {} {}", filled(syntax_.lists.index, {{"index", std::to_string(index)}}),
                      filled(syntax_.record.open, {{"record", records.type}}),
                      fmt::join(items, syntax_.record.separator), syntax_.record.close, syntax_.comment, note),
          1);
  }
  lines(syntax_.lists.close);
}

}  // namespace tilewright
