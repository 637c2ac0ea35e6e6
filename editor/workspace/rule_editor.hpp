#pragma once

#include "core/document/document.hpp"
#include "core/query/rule_subjects.hpp"

namespace tilewright {

// The state of the rule editor. It works on a copy of the project, with a history of its own, in which large maps are
// cut down to the part being looked at so that every change shows at once.
class RuleEditor {
 public:
  // `layer` has rules or, if `adds`, is to be followed by a new layer that has. `near` is the cell being looked at.
  RuleEditor(const Project& project, LayerRef layer, CellPoint near, bool adds = false);

  // References last until the next change.
  const Project& project() const { return document_.project(); }
  const Map& map() const { return document_.map(); }
  LayerRef layer() const { return document_.active(); }
  const RuleLink& link() const;
  const RuleSet& set() const { return *find_rule_set(project(), link().set); }
  const TileLayer* source() const;  // Null while it is missing.
  const Rule* rule() const;         // The chosen one; null if the set is empty.
  int position() const { return std::clamp(position_, 0, std::max(0, static_cast<int>(set().rules.size()) - 1)); }
  std::vector<RuleSubject> subjects() const;

  // Changes that are made with the same `hold`, other than 0, are one step. They must set their value outright.
  void edit(const std::function<void(Project&)>& change, std::int64_t hold = 0);
  void edit_link(const std::function<void(RuleLink&)>& change, std::int64_t hold = 0);
  void edit_set(const std::function<void(RuleSet&)>& change);
  void edit_rule(const std::function<void(Rule&)>& change, std::int64_t hold = 0);
  void undo() { document_.undo(); }
  void redo() { document_.redo(); }
  bool changed() const { return document_.steps_done() > 0; }

  void choose(int position);
  // Each goes above the chosen rule, so that it shows. A new one looks for the subject.
  void add_rule(bool copy);
  void remove_rule();
  void move_rule(int position);
  void follow(LayerId source);

  // A cell of the pattern goes from anything, to the subject, to not the subject, and round again.
  void cycle(CellPoint at, bool backwards);
  // The subject gains or loses tiles, in the chosen rule too.
  void toggle_in_subject(TilesetId tileset, const CellRect& block);
  // The chosen rule gains or loses a stamp, or each of its tiles.
  void toggle_stamps(TilesetId tileset, const CellRect& block, bool as_one);

  // Gives the real project the rules as they are here, and the layer if it is new.
  void apply_to(Project& real) const;

  RuleSubject subject;  // What a click in the pattern asks for.

 private:
  Document document_;
  std::optional<LayerRef> added_over_;
  int position_ = 0;
  std::int64_t hold_ = 0;
};

// The active layer if it has rules, or else the first that follows it.
std::optional<LayerRef> rule_layer_at_hand(const Document& document);

}  // namespace tilewright
