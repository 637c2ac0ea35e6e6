#pragma once

#include "core/formats/json/json_reader.hpp"
#include "core/formats/project/fields.hpp"

namespace tilewright {

// Reads the fields that fields.hpp lists. Tiles refer to the tilesets that `project` has by then.
class FieldReader {
 public:
  FieldReader(const Project& project, Path folder) : project_(project), folder_(std::move(folder)) {}

  template <class T>
  void fields(JsonValue& json, T& owner) const {
    Visitor<T> visitor{*this, json, owner};
    describe(visitor, Of<T>{});
  }

  const Tileset& tileset_named(const JsonValue& name) const;

 private:
  struct Limits {
    double least;
    double most;
  };

  template <class T>
  struct Visitor {
    const FieldReader& reader;
    JsonValue& json;
    T& owner;

    void operator()(std::string_view key, auto member, double least = -1e9, double most = 1e9) const {
      if (std::optional<JsonValue> found = json.find(key)) reader.read(*found, owner.*member, {least, most});
    }
    void always(auto... arguments) const { (*this)(arguments...); }
  };

  static void read(JsonValue& json, bool& value, Limits) { value = json.boolean(); }
  static void read(JsonValue& json, int& value, Limits in) {
    value = json.integer(static_cast<int>(in.least), static_cast<int>(in.most));
  }
  static void read(JsonValue& json, Flips& value, Limits) { value = json.integer(0, all_flips); }
  static void read(JsonValue& json, ObjectId& id, Limits) { id = ObjectId{json.integer(0, limits::id)}; }
  static void read(JsonValue& json, LayerId& id, Limits) { id = LayerId{json.integer(0, limits::id)}; }
  void read(JsonValue& json, TilesetId& id, Limits) const { id = tileset_named(json).id; }
  static void read(JsonValue& json, double& value, Limits in) { value = json.number(in.least, in.most); }
  static void read(JsonValue& json, std::string& value, Limits) { value = json.text(); }
  void read(JsonValue& json, Path& path, Limits) const { path = resolve_reference(folder_, json.text()); }
  static void read(JsonValue& json, Color& color, Limits);
  void read(JsonValue& json, Size& size, Limits in) const;
  void read(JsonValue& json, TileRef& tile, Limits) const;
  void read(JsonValue& json, PropertyValue& value, Limits) const;
  void read(JsonValue& json, Properties& properties, Limits) const;
  static void read(JsonValue& json, OptionValues& options, Limits);

  // Puts right what a file can say but the model cannot hold.
  static void check(const JsonValue& json, Object& object);
  static void check(const JsonValue& json, RuleCheck& part);
  static void check(const JsonValue& json, RuleStamp& stamp);
  void check(const JsonValue& json, RuleSet& set) const;
  static void check(const JsonValue&, const auto&) {}

  template <class T, std::size_t Count>
  void read(JsonValue& json, std::array<T, Count>& values, Limits in) const {
    std::vector<JsonValue> items = json.items();
    if (items.size() != Count) json.fail(fmt::format("expected a list of {} numbers", Count));
    for (std::size_t i = 0; i < Count; ++i) read(items[i], values[i], in);
  }
  template <class Space, class T>
  void read(JsonValue& json, Point<Space, T>& point, Limits in) const {
    std::array<T, 2> both{};
    read(json, both, in);
    point = {both[0], both[1]};
  }
  template <class T>
  void read(JsonValue& json, std::optional<T>& value, Limits in) const {
    read(json, value.emplace(T{}), in);
  }
  template <class T>
  void read(JsonValue& json, Shared<T>& value, Limits in) const {
    read(json, value.edit(), in);
  }
  template <class T>
  void read(JsonValue& json, T& value, Limits in) const {
    if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(json.choice({names_of(value).begin(), names_of(value).end()}));
    } else if constexpr (requires { value.unknown; }) {
      fields(json, value);
      value.unknown = json.unknown_fields();
      check(json, value);
    } else {
      for (JsonValue& entry : json.items()) {
        std::iter_value_t<decltype(value.begin())> item{};
        read(entry, item, in);
        value.push_back(std::move(item));
      }
    }
  }

  const Project& project_;
  Path folder_;
};

}  // namespace tilewright
