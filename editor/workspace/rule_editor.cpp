#include "editor/workspace/rule_editor.hpp"

#include "core/base/error.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/edit/tiles.hpp"
#include "core/generate/rules/live_rules.hpp"

namespace tilewright {
namespace {

constexpr int shown_reach = 128;  // Cells each way.

// With a set for the layer, if its own is missing.
Project working_copy(Project project, LayerRef layer, CellPoint near) {
  for (Shared<Map>& shared : project.maps) {
    Map& map = shared.edit();
    const CellRect whole = map.bounds;
    const CellPoint middle{std::clamp(near.x, whole.left, whole.right - 1),
                           std::clamp(near.y, whole.top, whole.bottom - 1)};
    if (map.id == layer.map && std::max(whole.width(), whole.height()) <= 2 * shown_reach) continue;
    map.bounds = intersection(whole, CellRect::at(middle, {1, 1}).grown(map.id == layer.map ? shown_reach : 0));
    for (Layer* each : all_layers(map)) {
      TileLayer* tiles = each->tiles();
      if (tiles && tiles->grid) tiles->grid->bounds = cells_covering(map.bounds, map.tile, tiles->grid->tile);
      if (tiles) tiles->cells = cropped(tiles->cells, layer_grid(map, *tiles).bounds);
    }
    fit_bounds(map);
  }
  std::optional<RuleLink>& link = edit_tiles(project, layer).rules;
  if (link && !find_rule_set(project, link->set)) link->set = add_rule_set(project, {.name = link->set});
  return project;
}

}  // namespace

RuleEditor::RuleEditor(const Project& project, LayerRef layer, CellPoint near, bool adds) : document_(project) {
  Project own = project;
  if (adds) added_over_ = layer;
  if (adds) layer.layer = add_rule_layer(own, layer);
  document_ = Document(working_copy(std::move(own), layer, near));
  document_.activate(layer);
  follow(link().source);
  choose(0);
}

const RuleLink& RuleEditor::link() const {
  const std::optional<RuleLink>& link = document_.layer()->tiles()->rules;
  if (!link) throw Error("This layer has no rules.");
  return *link;
}

const TileLayer* RuleEditor::source() const {
  const Layer* layer = rule_source(map(), *document_.layer());
  return layer ? layer->tiles() : nullptr;
}

const Rule* RuleEditor::rule() const { return set().rules.empty() ? nullptr : &set().rules[position()]; }

std::vector<RuleSubject> RuleEditor::subjects() const {
  RuleSet with_subject = set();
  with_subject.rules.push_back({.checks = {subject.check()}});
  return rule_subjects(project(), source() ? *source() : TileLayer{}, with_subject);
}

void RuleEditor::edit(const std::function<void(Project&)>& change, std::int64_t hold) {
  if (hold != 0 && hold == hold_) document_.undo();
  const std::uint64_t before = document_.revision();
  document_.apply("", [&](Snapshot& s) { change(s.project); });
  hold_ = document_.revision() == before ? 0 : hold;
}

void RuleEditor::edit_link(const std::function<void(RuleLink&)>& change, std::int64_t hold) {
  edit(
      [&](Project& project) {
        if (std::optional<RuleLink>& link = edit_tiles(project, document_.active()).rules) change(*link);
      },
      hold);
}

void RuleEditor::edit_set(const std::function<void(RuleSet&)>& change) {
  edit([&, name = link().set](Project& project) { change(edit_rule_set(project, name)); });
}

void RuleEditor::edit_rule(const std::function<void(Rule&)>& change, std::int64_t hold) {
  if (!rule()) return;
  edit([&, name = link().set, at = position()](Project& project) { change(edit_rule_set(project, name).rules[at]); },
       hold);
}

void RuleEditor::choose(int position) {
  position_ = position;
  if (!rule() || rule()->checks.empty()) return;
  const std::vector<RuleCheck>& checks = rule()->checks;
  const auto middle = std::ranges::find(checks, CellPoint{}, &RuleCheck::at);
  for (const RuleSubject& known : subjects()) {
    if (known.is_in(middle == checks.end() ? checks.front() : *middle)) subject = known;
  }
}

void RuleEditor::add_rule(bool copy) {
  const Rule added = copy && rule() ? *rule() : Rule{.checks = {subject.check()}};
  position_ = position();
  edit_set([&](RuleSet& set) { insert_rule(set, position_, added); });
}

void RuleEditor::remove_rule() {
  if (rule()) edit_set([at = position()](RuleSet& set) { set.rules.erase(set.rules.begin() + at); });
  choose(position());
}

void RuleEditor::move_rule(int position) {
  if (position < 0 || position >= std::ssize(set().rules)) return;
  edit_set([&, from = this->position()](RuleSet& set) {
    const Rule moved = set.rules[from];
    set.rules.erase(set.rules.begin() + from);
    set.rules.insert(set.rules.begin() + position, moved);
  });
  position_ = position;
}

void RuleEditor::follow(LayerId source) {
  edit_link([&](RuleLink& link) { link.source = source; });
  if (this->source()) subject = commonest_subject(project(), *this->source(), map().bounds);
}

void RuleEditor::cycle(CellPoint at, bool backwards) {
  edit_rule([&](Rule& rule) {
    const auto old = std::ranges::find(rule.checks, at, &RuleCheck::at);
    const bool same = old != rule.checks.end() && subject.is_in(*old);
    RuleCheck next = subject.check();
    next.negated = same != backwards;
    const bool clears = backwards ? old != rule.checks.end() : same && old->negated;
    set_check(rule, at, clears ? std::nullopt : std::optional(next));
  });
}

void RuleEditor::toggle_in_subject(TilesetId tileset, const CellRect& block) {
  const RuleSubject old = subject;
  if (subject.tileset != tileset) subject = {.tileset = tileset};
  std::set<int> tiles(subject.tiles.begin(), subject.tiles.end());
  const std::vector<TileRef> picked = tiles_of(stamp_from_sheet(*find_tileset(project(), tileset), block));
  const bool removes = std::ranges::all_of(picked, [&](TileRef tile) { return tiles.contains(tile.index); });
  for (const TileRef tile : picked) removes ? void(tiles.erase(tile.index)) : void(tiles.insert(tile.index));
  subject.tiles.assign(tiles.begin(), tiles.end());
  edit_rule([&](Rule& rule) {
    for (RuleCheck& check : rule.checks) {
      if (old.is_in(check)) std::tie(check.tileset, check.tiles) = std::tie(subject.tileset, subject.tiles);
    }
  });
}

void RuleEditor::toggle_stamps(TilesetId tileset, const CellRect& block, bool as_one) {
  const Tileset& sheet = *find_tileset(project(), tileset);
  std::vector<RuleStamp> picked;
  if (as_one) picked = {rule_stamp(sheet, block)};
  for (const TileRef tile : as_one ? std::vector<TileRef>{} : tiles_of(stamp_from_sheet(sheet, block)))
    picked.push_back(rule_stamp(sheet, CellRect::at({tile.index % sheet.columns, tile.index / sheet.columns}, {1, 1})));
  if (!rule()) add_rule(false);
  edit_rule([&](Rule& rule) {
    const CellPoint offset = stamp_offset(rule);
    const auto is_picked = [&](const RuleStamp& stamp) {
      return stamp.tileset == tileset && std::ranges::count(picked, stamp.tiles, &RuleStamp::tiles) > 0;
    };
    if (std::erase_if(rule.stamps, is_picked) < picked.size())
      std::ranges::copy(picked, std::back_inserter(rule.stamps));
    set_stamp_offset(rule, offset);
  });
}

void RuleEditor::apply_to(Project& real) const {
  if (added_over_) add_rule_layer(real, *added_over_);
  real.rule_sets = project().rule_sets;
  for (const LayerRef ref : all_tile_layers(project())) {
    const Layer* layer = find_layer(real, ref);
    const std::optional<RuleLink>& link = find_layer(project(), ref)->tiles()->rules;
    if (layer && layer->tiles() && layer->tiles()->rules != link) edit_tiles(real, ref).rules = link;
  }
}

std::optional<LayerRef> rule_layer_at_hand(const Document& document) {
  const Layer* active = document.layer();
  if (active && active->tiles() && active->tiles()->rules) return document.active();
  for (const Layer* layer : tile_layers(document.map())) {
    if (active && rule_source(document.map(), *layer) == active) return LayerRef{document.map().id, layer->id};
  }
  return std::nullopt;
}

}  // namespace tilewright
