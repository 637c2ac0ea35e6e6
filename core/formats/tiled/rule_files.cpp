#include "core/formats/tiled/rule_files.hpp"

#include "core/base/files.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/formats/io.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/referred_files.hpp"
#include "core/formats/tiled/maps.hpp"

namespace tilewright {
namespace {

class RulesReader {
 public:
  explicit RulesReader(Context context) : context_(context) {}

  void read(std::string text, const Path& path, const std::string& filter) {
    text = without_byte_order_mark(std::move(text));
    const std::string_view start = trimmed(text);
    if (start.starts_with('<') || start.starts_with('{')) return read_map(std::move(text), path, filter);
    if (std::ranges::count(lists_, real_path(path)) > 0) throw Error("{} leads back to itself", to_text(path));
    if (std::ssize(lists_) == limits::nesting) throw Error("lists are nested past the limit of {}", limits::nesting);
    lists_.push_back(real_path(path));
    read_list(text, path, filter);
    lists_.pop_back();
  }

  std::vector<RuleMap> take() { return std::move(maps_); }

 private:
  void read_map(std::string text, const Path& path, const std::string& filter) {
    const std::string place = path.empty() ? "" : to_text(path) + ": ";
    Warnings warnings;
    const Project project =
        read_project_text(std::move(text), path, {}, {context_.images, context_.progress, warnings}).project;
    try {
      maps_.emplace_back(rule_map_from(project, warnings)).filter = filter;
    } catch (const Error& error) {
      throw Error("{}{}", place, error.what());
    }
    for (const std::string& warning : warnings) {
      if (warning.find(special_tiles_file) == std::string::npos) context_.warnings.push_back(place + warning);
    }
  }

  // A filter lasts to the next one, or to the end of its own list.
  void read_list(std::string_view text, const Path& path, std::string filter) {
    for (int number = 1; !text.empty(); ++number) {
      const std::size_t end = std::min(text.size(), text.find_first_of("\r\n"));
      const std::string_view line = trimmed(text.substr(0, end));
      text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
      if (line.empty() || line.starts_with('#') || line.starts_with("//")) continue;
      if (line.starts_with('[') && line.ends_with(']')) {
        filter = trimmed(line.substr(1, line.size() - 2));
        continue;
      }
      try {
        if (++files_ > limits::rule_files) throw Error("the rules are past the limit of {} files", limits::rule_files);
        const Path file = resolve_reference(folder_of(path), line);
        read(read_referred_file(file), file, filter);
      } catch (const Error& error) {
        throw Error("{}{}line {}: {}", to_text(path), path.empty() ? "" : ": ", number, error.what());
      }
    }
  }

  Context context_;
  std::vector<RuleMap> maps_;
  std::vector<Path> lists_;  // Those being read, from the outermost.
  int files_ = 0;
};

}  // namespace

std::vector<RuleMap> read_rule_maps(const Path& path, Context context) {
  return read_rule_maps_text(read_referred_file(path), path, context);
}

std::vector<RuleMap> read_rule_maps_text(std::string text, const Path& path, Context context) {
  RulesReader reader(context);
  reader.read(std::move(text), path, "*");
  std::vector<RuleMap> maps = reader.take();
  if (maps.empty()) throw Error("{} names no rule map", path.empty() ? "the list" : to_text(path));
  return maps;
}

Path usual_rules_file(const Path& map_file) {
  if (map_file.empty()) return {};
  std::error_code absent;
  if (Path beside = folder_of(map_file) / "rules.txt"; std::filesystem::is_regular_file(beside, absent)) return beside;
  const Path project = tiled::nearest_project_file(map_file);
  if (project.empty()) return {};
  return read_part(project, [&](std::string_view text) {
    return resolve_reference(folder_of(project), JsonFile(text, {}).root().text_or("automappingRulesFile", ""));
  });
}

}  // namespace tilewright
