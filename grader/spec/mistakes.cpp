#include "spec/mistakes.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>

#include "judge/signs.hpp"
#include "judge/text.hpp"
#include "spec/checks.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

std::vector<Edit> places_of(const Setting& edit, const Files& reference) {
  const std::string& from = edit.key();
  std::vector<Edit> places;
  for (const auto& [file, text] : reference) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
      places.push_back({file, at, from, edit.text()});
    }
  }
  return places;
}

std::string why_not_once(const std::string& from, const std::vector<Edit>& places, const Files& reference) {
  if (places.empty()) {
    return fmt::format(
        "the reference does not hold '{}'. Change the edit to match its text, or give the mistake 'void: "
        "true'.",
        from);
  }
  const auto place = [&](const Edit& edit) {
    return fmt::format("{}:{}", edit.file, line_of(edit, reference));
  };
  return fmt::format(
      "'{}' stands {} times in the reference, first at {} and {}. Add the text around it until it stands "
      "once.",
      from, places.size(), place(places[0]), place(places[1]));
}

void require_apart(const Setting& at, const std::vector<Edit>& edits) {
  for (const Edit& a : edits) {
    for (const Edit& b : edits) {
      if (&a == &b || a.file != b.file || b.offset < a.offset || b.offset >= a.offset + a.from.size())
        continue;
      at.fail(fmt::format("the edits of '{}' and '{}' overlap. Make one of them shorter.", a.from, b.from));
    }
  }
}

bool has_check(const Assignment& assignment, const std::string& function) {
  return std::ranges::any_of(assignment.checks,
                             [&](const Check& check) { return check.function.name == function; });
}

// A pattern may match nothing, and a check may have been dropped.
std::vector<std::string> read_carries(const Setting& entry, const Assignment& assignment) {
  const std::vector<std::string> ids = collect(assignment.checks, &Check::id);
  std::vector<std::string> carries;
  for (const Setting& pattern : entry.items_at("carries")) {
    const std::string function = function_in(pattern.text());
    const bool dropped = assignment.header.find(function) != nullptr && !has_check(assignment, function);
    if (!contains(pattern.text(), "*") && !dropped) pattern.one_of(ids);
    std::ranges::copy_if(ids, std::back_inserter(carries), [&](const std::string& id) {
      return fnmatch(pattern.text().c_str(), id.c_str(), 0) == 0;
    });
  }
  return carries;
}

std::string numbered(const std::string& name, std::size_t index, std::size_t count) {
  return count == 1 ? name : fmt::format("{} (variant {})", name, index + 1);
}

// The variants of the latest mistake with this id.
std::vector<Variant> variants_named(const Setting& id, const Assignment& assignment) {
  std::vector<std::string> ids;
  ids.reserve(assignment.mistakes.size());
  for (const Mistake& mistake : assignment.mistakes) ids.insert(ids.begin(), mistake.id);
  const std::vector<std::uint32_t> wanted{static_cast<std::uint32_t>(ids.size() - 1 - id.one_of(ids))};
  std::vector<Variant> variants;
  std::ranges::copy_if(assignment.variants, std::back_inserter(variants),
                       [&](const Variant& variant) { return variant.slip.mistakes == wanted; });
  return variants;
}

}  // namespace

std::vector<Edit> MistakeReader::read_edits(const Setting& variant, const std::string& id) {
  std::vector<Edit> edits;
  for (const Setting& edit : variant.entries()) {
    const std::vector<Edit> places = places_of(edit, assignment_.reference);
    if (places.size() == 1) {
      edits.push_back(places.front());
      continue;
    }
    const std::string complaint = fmt::format("{}: in {}, {}", edit.place(), id,
                                              why_not_once(edit.key(), places, assignment_.reference));
    if (std::ranges::count(complaints_, complaint) == 0) complaints_.push_back(complaint);
  }
  require_apart(variant, edits);
  return edits;
}

void MistakeReader::read_mistake(const Setting& entry) {
  entry.allow_keys({"id", "function", "hint", "sign", "carries", "undefined_on", "variants", "void"});
  const std::string id = plain_name(entry.at("id"));
  const std::string function =
      declared(entry.at("function"), entry.at("function").text(), assignment_.header).name;
  const std::optional<Setting> withdrawn = entry.find("void");
  if (!has_check(assignment_, function) || (withdrawn && withdrawn->flag())) {
    passed_over_.insert(id);
    return;
  }
  passed_over_.erase(id);
  Mistake mistake{id, "", function, read_carries(entry, assignment_), {}};
  for (const Setting& label : entry.items_at("undefined_on")) mistake.undefined_on.push_back(label.text());
  const std::optional<Setting> sign = entry.find("sign");
  const bool known_by_sign = sign && sign->flag();
  if (known_by_sign) {
    const std::vector<std::string_view> signs = sign_ids();
    entry.at("id").one_of({signs.begin(), signs.end()});
  } else {
    mistake.hint = trimmed(entry.at("hint").prose());
  }

  const std::vector<Setting> variants = entry.at("variants").items();
  if (variants.empty())
    entry.fail(R"('variants' is empty. List at least one edit, as "old text": "new text".)");
  for (std::size_t i = 0; i < variants.size(); ++i) {
    Variant variant{{{static_cast<std::uint32_t>(assignment_.mistakes.size())}},
                    read_edits(variants[i], id),
                    known_by_sign,
                    numbered(mistake.id + " in " + mistake.function, i, variants.size()),
                    entry.place()};
    assignment_.variants.push_back(std::move(variant));
  }
  assignment_.mistakes.push_back(std::move(mistake));
}

// First variants go together, then second ones. A mistake with fewer repeats its last.
void MistakeReader::read_together(const Setting& entry) {
  entry.allow_keys({"together"});
  std::vector<std::vector<Variant>> parts;
  std::vector<std::string> ids;
  std::size_t count = 0;
  for (const Setting& id : entry.items_at("together")) {
    if (passed_over_.contains(id.text())) return;
    parts.push_back(variants_named(id, assignment_));
    ids.push_back(id.text());
    count = std::max(count, parts.back().size());
  }
  if (parts.size() < 2) entry.fail("'together' needs the ids of two or more mistakes that stand above it.");
  for (std::size_t i = 0; i < count; ++i) {
    Variant joint{{}, {}, false, numbered(joined(ids, " + "), i, count), entry.place()};
    for (const std::vector<Variant>& variants : parts) {
      const Variant& part = variants[std::min(i, variants.size() - 1)];
      joint.slip.mistakes.push_back(part.slip.mistakes.front());
      joint.edits.insert(joint.edits.end(), part.edits.begin(), part.edits.end());
    }
    require_apart(entry, joint.edits);
    assignment_.variants.push_back(std::move(joint));
  }
}

void MistakeReader::read(const Setting& list) {
  for (const Setting& entry : list.items())
    entry.find("together") ? read_together(entry) : read_mistake(entry);
}

void MistakeReader::finish() const {
  if (complaints_.size() == 1) throw InputError(complaints_.front());
  if (complaints_.empty()) return;
  throw InputError(fmt::format("{} edits do not apply to the reference:\n{}", complaints_.size(),
                               joined(complaints_, "\n")));
}

}  // namespace ridgeline
