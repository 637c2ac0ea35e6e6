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

void JsonWriter::scalar(const Scalar& value) {
  std::visit(Overloaded{[&](bool flag) { boolean(flag); }, [&](std::int64_t whole) { integer(whole); },
                        [&](double number) { real(number); }, [&](const std::string& words) { text(words); }},
             value);
}

void JsonWriter::property(const PropertyValue& value, const Path& folder) {
  if (const std::optional<Scalar> plain = scalar_of(value, folder)) return scalar(*plain);
  if (const auto* instance = std::get_if<ClassValue>(&value)) return properties(instance->members, folder);
  begin_array(Flow::one_line);
  for (const PropertyValue& item : std::get<ListValue>(value).items) property(item, folder);
  end();
}

void JsonWriter::properties(const Properties& values, const Path& folder) {
  begin_object(Flow::one_line);
  for (const auto& [name, value] : values) key(name).property(value, folder);
  end();
}

void JsonWriter::unknown_fields(const UnknownFields& fields) {
  for (const auto& [name, json] : fields) key(name).raw().write(json);
}

}  // namespace tilewright
