#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

#include "core/base/text.hpp"
#include "core/formats/json/json_reader.hpp"

namespace tilewright {

using Json = nlohmann::ordered_json;

bool JsonValue::is_null() const { return value_->is_null(); }
bool JsonValue::is_text() const { return value_->is_string(); }
bool JsonValue::is_array() const { return value_->is_array() || value_->is_binary(); }
bool JsonValue::is_object() const { return value_->is_object(); }

void JsonValue::fail(std::string_view cause) const { throw Error("{}{}{}", path_, path_.empty() ? "" : ": ", cause); }

void JsonValue::expect(bool holds, std::string_view wanted) const {
  if (holds) return;
  if (is_array() || is_object())
    fail(fmt::format("expected {}, found {}", wanted, is_array() ? "a list" : "an object"));
  fail(fmt::format("expected {}, found {:.60}", wanted, value_->dump()));
}

JsonValue JsonValue::child(const Json& value, std::string_view key) const {
  return {*file_, value, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
}

std::string JsonValue::text() const {
  expect(is_text(), "text");
  return value_->get<std::string>();
}

bool JsonValue::boolean() const {
  expect(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

std::int64_t JsonValue::whole_number() const {
  if (const auto* large = value_->get_ptr<const std::uint64_t*>()) {
    expect(std::in_range<std::int64_t>(*large), "a whole number of at most 64 bits");
  }
  if (value_->is_number_integer()) return value_->get<std::int64_t>();
  const double value = value_->is_number() ? value_->get<double>() : 0.5;
  expect(value == std::floor(value) && std::abs(value) < 9e18, "a whole number");
  return value_->get<std::int64_t>();
}

int JsonValue::integer(int least, int most) const {
  const std::int64_t value = whole_number();
  if (value < least || value > most) fail(fmt::format("{} is outside the limit of {} to {}", value, least, most));
  return static_cast<int>(value);
}

double JsonValue::number(double least, double most) const {
  expect(value_->is_number(), "a number");
  const auto value = value_->get<double>();
  if (value < least || value > most) fail(fmt::format("{} is outside the limit of {} to {}", value, least, most));
  return value;
}

int JsonValue::choice(const std::vector<std::string_view>& names) const {
  const std::string given = lower_case(text());
  const auto found = std::ranges::find(names, given, lower_case);
  if (found == names.end()) expect(false, fmt::format("one of {}", fmt::join(names, ", ")));
  return static_cast<int>(found - names.begin());
}

std::optional<PropertyValue> JsonValue::scalar() const {
  if (value_->is_boolean()) return boolean();
  if (value_->is_number_float()) return value_->get<double>();
  if (value_->is_number()) return whole_number();
  if (is_text()) return text();
  return std::nullopt;
}

std::vector<JsonValue> JsonValue::items() const {
  expect(is_array(), "a list");
  const Json& list =
      value_->is_array() ? *value_ : *file_->opened_.emplace_back(std::make_unique<Json>(file_->whole(*value_)));
  std::vector<JsonValue> items;
  items.reserve(list.size());
  for (const Json& item : list) items.push_back({*file_, item, fmt::format("{}[{}]", path_, items.size())});
  return items;
}

NumberReader JsonValue::numbers() const {
  const std::optional<JsonFile::Span> span = JsonFile::bulk_span(*value_);
  expect(span.has_value(), "a list of numbers");
  return {file_->text_, span.value_or(JsonFile::Span{}).start};
}

std::string_view JsonValue::bulk_text() const {
  const JsonFile::Span span = JsonFile::bulk_span(*value_).value_or(JsonFile::Span{});
  expect(span.end > span.start, "a list of numbers");
  return file_->text_.substr(span.start, span.end - span.start);
}

std::string JsonValue::json_text() const {
  return value_->is_primitive() && !value_->is_binary() ? value_->dump() : file_->whole(*value_).dump();
}

std::optional<JsonValue> JsonValue::find(std::string_view key) {
  expect(is_object(), "an object");
  const auto found = value_->find(std::string(key));
  if (found == value_->end()) return std::nullopt;
  known_.emplace_back(key);
  return found->is_null() ? std::nullopt : std::optional(child(*found, key));
}

JsonValue JsonValue::operator[](std::string_view key) {
  std::optional<JsonValue> found = find(key);
  if (!found) fail(fmt::format("\"{}\" is missing", key));
  return std::move(*found);
}

std::vector<std::pair<std::string, JsonValue>> JsonValue::fields() const {
  expect(is_object(), "an object");
  std::vector<std::pair<std::string, JsonValue>> fields;
  for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) fields.emplace_back(key, child(value, key));
  return fields;
}

UnknownFields JsonValue::unknown_fields() const {
  UnknownFields unknown;
  for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
    if (std::ranges::find(known_, key) == known_.end()) unknown.emplace_back(key, file_->whole(value).dump());
  }
  return unknown;
}

std::string JsonValue::text_or(std::string_view key, std::string_view otherwise) {
  const std::optional<JsonValue> found = find(key);
  return found ? found->text() : std::string(otherwise);
}

bool JsonValue::boolean_or(std::string_view key, bool otherwise) {
  const std::optional<JsonValue> found = find(key);
  return found ? found->boolean() : otherwise;
}

int JsonValue::integer_or(std::string_view key, int otherwise, int least, int most) {
  const std::optional<JsonValue> found = find(key);
  return found ? found->integer(least, most) : otherwise;
}

double JsonValue::number_or(std::string_view key, double otherwise, double least, double most) {
  const std::optional<JsonValue> found = find(key);
  return found ? found->number(least, most) : otherwise;
}

std::vector<JsonValue> JsonValue::items_of(std::string_view key) {
  const std::optional<JsonValue> found = find(key);
  return found ? found->items() : std::vector<JsonValue>{};
}

Color read_color(const JsonValue& json) {
  const std::optional<Color> color = parse_color(json.text());
  if (!color) json.fail(fmt::format("expected a colour such as #rrggbb or #rrggbbaa, found \"{:.40}\"", json.text()));
  return *color;
}

}  // namespace tilewright
