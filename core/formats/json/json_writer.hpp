#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/sink.hpp"
#include "core/model/properties.hpp"

namespace tilewright {

// In quotes and escaped. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);
// The shortest form that reads back the same. A whole number keeps its ".0".
std::string json_real(double number);

// Writes indented JSON straight to a sink, so that cell arrays never become a tree.
class JsonWriter {
 public:
  enum class Flow { lines, one_line };  // Whatever is inside one line is too.

  explicit JsonWriter(Sink& sink) : sink_(sink) {}

  JsonWriter& key(std::string_view name);
  void begin_object(Flow flow = Flow::lines) { begin('{', '}', flow); }
  void begin_array(Flow flow = Flow::lines) { begin('[', ']', flow); }
  // The outermost end also ends the line.
  void end();

  void text(std::string_view value) { raw().write(json_string(value)); }
  void integer(std::int64_t value) { raw().write_number(value); }
  void real(double value) { raw().write(json_real(value)); }
  void boolean(bool value) { raw().write(value ? "true" : "false"); }
  void scalar(const Scalar& value);
  // As a game wants them: lists and objects of plain values, with files relative to `folder`.
  void property(const PropertyValue& value, const Path& folder = {});
  void properties(const Properties& values, const Path& folder = {});
  void unknown_fields(const UnknownFields& fields);
  // Starts a value that the caller writes.
  Sink& raw();

 private:
  struct Level {
    char closer;
    Flow flow;
    bool empty = true;
  };

  void begin(char opener, char closer, Flow flow);
  void new_line();

  Sink& sink_;
  std::vector<Level> levels_;
  bool after_key_ = false;
};

}  // namespace tilewright
