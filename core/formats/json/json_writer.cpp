#include "core/formats/json/json_writer.hpp"

#include <nlohmann/json.hpp>

namespace tilewright {

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_real(double number) { return nlohmann::json(number).dump(); }

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  sink_.write(": ");
  after_key_ = true;
  return *this;
}

Sink& JsonWriter::raw() {
  if (std::exchange(after_key_, false) || levels_.empty()) return sink_;
  Level& level = levels_.back();
  if (!std::exchange(level.empty, false)) sink_.write(level.flow == Flow::lines ? "," : ", ");
  if (level.flow == Flow::lines) new_line();
  return sink_;
}

void JsonWriter::begin(char opener, char closer, Flow flow) {
  raw().write(opener);
  levels_.push_back({closer, !levels_.empty() && levels_.back().flow == Flow::one_line ? Flow::one_line : flow});
}

void JsonWriter::end() {
  const Level level = levels_.back();
  levels_.pop_back();
  if (level.flow == Flow::lines && !level.empty) new_line();
  sink_.write(level.closer);
  if (levels_.empty()) sink_.write('\n');
}

void JsonWriter::new_line() {
  sink_.write('\n');
  for (std::size_t i = 0; i < levels_.size(); ++i) sink_.write("  ");
}

void JsonWriter::property(const PropertyValue& value) {
  if (const auto* flag = std::get_if<bool>(&value)) boolean(*flag);
  if (const auto* whole = std::get_if<std::int64_t>(&value)) integer(*whole);
  if (const auto* number = std::get_if<double>(&value)) real(*number);
  if (const auto* words = std::get_if<std::string>(&value)) text(*words);
}

void JsonWriter::properties(const Properties& values) {
  begin_object(Flow::one_line);
  for (const auto& [name, value] : values) key(name).property(value);
  end();
}

void JsonWriter::unknown_fields(const UnknownFields& fields) {
  for (const auto& [name, json] : fields) key(name).raw().write(json);
}

}  // namespace tilewright
