#include "spec/mistakes.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>

#include "judge/signs.hpp"
#include "judge/text.hpp"
#include "spec/checks.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

Edit read_edit(const Setting& setting, const Files& reference) {
  const std::string& from = setting.key();
  std::vector<Edit> places;
  for (const auto& [file, text] : reference) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + 1)) {
      places.push_back({file, at, from, setting.text()});
    }
  }
  if (places.empty()) {
    setting.fail(fmt::format("the reference does not hold '{}'. Change the edit to match its text.", from));
  }
  if (places.size() > 1) {
    setting.fail(
        fmt::format("'{}' stands {} times in the reference. Add the text around it until it stands once.",
                    from, places.size()));
  }
  return places.front();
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

// A pattern may match nothing, so that assignments with different checks can share a file of mistakes.
std::vector<std::string> read_carries(const Setting& entry, const std::vector<Check>& checks) {
  std::vector<std::string> ids;
  ids.reserve(checks.size());
  for (const Check& check : checks) ids.push_back(check.id);
  std::vector<std::string> carries;
  for (const Setting& pattern : entry.items_at("carries")) {
    if (!contains(pattern.text(), "*")) pattern.one_of(ids);
    std::ranges::copy_if(ids, std::back_inserter(carries), [&](const std::string& id) {
      return fnmatch(pattern.text().c_str(), id.c_str(), 0) == 0;
    });
  }
  return carries;
}

std::string numbered(const std::string& name, std::size_t index, std::size_t count) {
  return count == 1 ? name : fmt::format("{} (variant {})", name, index + 1);
}

void read_mistake(const Setting& entry, Assignment& assignment) {
  entry.allow_keys({"id", "function", "hint", "sign", "carries", "undefined_on", "variants"});
  std::vector<std::string> functions;
  functions.reserve(assignment.checks.size());
  for (const Check& check : assignment.checks) functions.push_back(check.function.name);
  functions.erase(std::ranges::unique(functions).begin(), functions.end());

  Mistake mistake{plain_name(entry.at("id")),
                  "",
                  functions[entry.at("function").one_of(functions)],
                  read_carries(entry, assignment.checks),
                  {}};
  for (const Setting& label : entry.items_at("undefined_on")) mistake.undefined_on.push_back(label.text());
  const std::optional<Setting> sign = entry.find("sign");
  const bool known_by_sign = sign && sign->flag();
  if (known_by_sign) {
    const std::vector<std::string_view> signs = sign_ids();
    entry.at("id").one_of({signs.begin(), signs.end()});
  } else {
    mistake.hint = trimmed(entry.at("hint").text());
  }

  const std::vector<Setting> variants = entry.at("variants").items();
  if (variants.empty())
    entry.fail(R"('variants' is empty. List at least one edit, as "old text": "new text".)");
  for (std::size_t i = 0; i < variants.size(); ++i) {
    Variant variant{{{static_cast<std::uint32_t>(assignment.mistakes.size())}},
                    {},
                    known_by_sign,
                    numbered(mistake.id + " in " + mistake.function, i, variants.size()),
                    entry.place()};
    for (const Setting& edit : variants[i].entries())
      variant.edits.push_back(read_edit(edit, assignment.reference));
    require_apart(variants[i], variant.edits);
    assignment.variants.push_back(std::move(variant));
  }
  assignment.mistakes.push_back(std::move(mistake));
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

// First variants go together, then second ones. A mistake with fewer repeats its last.
void read_together(const Setting& entry, Assignment& assignment) {
  entry.allow_keys({"together"});
  std::vector<std::vector<Variant>> parts;
  std::vector<std::string> ids;
  std::size_t count = 0;
  for (const Setting& id : entry.items_at("together")) {
    parts.push_back(variants_named(id, assignment));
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
    assignment.variants.push_back(std::move(joint));
  }
}

}  // namespace

void read_mistakes(const Setting& list, Assignment& assignment) {
  for (const Setting& entry : list.items()) {
    if (entry.find("together")) {
      read_together(entry, assignment);
    } else {
      read_mistake(entry, assignment);
    }
  }
}

}  // namespace ridgeline
