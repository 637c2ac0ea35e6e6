#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "core/formats/json/number_reader.hpp"
#include "core/model/properties.hpp"

namespace tilewright {

class JsonFile;

// A value in a JSON file. Asking for the wrong type throws an `Error` with its path, such as `maps[0].width`.
class JsonValue {
 public:
  bool is_null() const;
  bool is_text() const;
  bool is_array() const;
  bool is_object() const;

  std::string text() const;
  bool boolean() const;
  std::int64_t whole_number() const;
  int integer(int least, int most) const;
  double number(double least, double most) const;
  // A position in `names`, whatever the letter case.
  int choice(const std::vector<std::string_view>& names) const;
  // Nothing unless it is a boolean, a number or text.
  std::optional<PropertyValue> scalar() const;
  std::vector<JsonValue> items() const;
  // For an array under one of the file's bulk keys.
  NumberReader numbers() const;
  std::string_view bulk_text() const;
  // The value written out again, on one line.
  std::string json_text() const;

  // Nothing if the field is absent or null. Both note the key as known.
  std::optional<JsonValue> find(std::string_view key);
  JsonValue operator[](std::string_view key);
  std::vector<std::pair<std::string, JsonValue>> fields() const;
  // The fields that were not asked for through this value.
  UnknownFields unknown_fields() const;

  std::string text_or(std::string_view key, std::string_view otherwise);
  bool boolean_or(std::string_view key, bool otherwise);
  int integer_or(std::string_view key, int otherwise, int least, int most);
  double number_or(std::string_view key, double otherwise, double least, double most);
  // None if the field is absent.
  std::vector<JsonValue> items_of(std::string_view key);

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  friend class JsonFile;
  JsonValue(const JsonFile& file, const nlohmann::ordered_json& value, std::string path)
      : file_(&file), value_(&value), path_(std::move(path)) {}

  JsonValue child(const nlohmann::ordered_json& value, std::string_view key) const;
  void expect(bool holds, std::string_view wanted) const;

  const JsonFile* file_;
  const nlohmann::ordered_json* value_;
  std::string path_;
  std::vector<std::string> known_;
};

// "#rrggbb" or "#rrggbbaa".
Color read_color(const JsonValue& json);

// A parsed JSON text, which must outlive it. Arrays under the `bulk_keys` are nearly all of a map file's bytes, so
// they stay text until they are asked for. Syntax errors throw an `Error` with line and column.
class JsonFile {
 public:
  JsonFile(std::string_view text, const std::vector<std::string_view>& bulk_keys);
  JsonFile(const JsonFile&) = delete;
  JsonFile& operator=(const JsonFile&) = delete;
  ~JsonFile();

  JsonValue root() const;

 private:
  friend class JsonValue;
  struct Span {
    std::size_t start;
    std::size_t end;
  };

  // Parses part of the text, with each bulk array replaced by a mark that holds its place.
  nlohmann::ordered_json parse(Span part, const std::vector<std::string_view>& bulk_keys) const;
  static std::optional<Span> bulk_span(const nlohmann::ordered_json& value);
  // The value with its bulk arrays parsed.
  nlohmann::ordered_json whole(const nlohmann::ordered_json& value) const;

  std::string_view text_;
  std::unique_ptr<nlohmann::ordered_json> root_;
  mutable std::vector<std::unique_ptr<nlohmann::ordered_json>> opened_;  // Bulk arrays that `items` was asked for.
};

// Whether the text is an object with this key at its top level. It does not have to be valid further on.
bool has_top_level_key(std::string_view text, std::string_view key);

}  // namespace tilewright
