// The schemas must take every real assignment, and know exactly the keys and choices that the loader knows.
#include <yaml-cpp/yaml.h>

#include <nlohmann/json.hpp>

#include "harness/matchers.hpp"
#include "harness/workspace.hpp"
#include "spec/assignment.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline::testing {
namespace {

using nlohmann::json;

fs::path schema_for(const fs::path& file) {
  return source_root() / "grader/spec" /
         (file.filename() == kSpecFile ? "assignment.schema.json" : "mistakes.schema.json");
}

// As an editor reads it: a plain scalar that looks like a number or a truth value is one.
json as_json(const YAML::Node& node) {
  json value = node.IsMap() ? json::object() : node.IsSequence() ? json::array() : json();
  for (const auto& entry : node) {
    if (node.IsMap()) value[entry.first.Scalar()] = as_json(entry.second);
    if (node.IsSequence()) value.push_back(as_json(entry));
  }
  if (!node.IsScalar()) return value;
  value = json::parse(node.Scalar(), nullptr, false);
  return node.Tag() == "?" && (value.is_number() || value.is_boolean()) ? value : json(node.Scalar());
}

Finished validate(const fs::path& name, const json& content) {
  const Workspace here;
  here.write("content.json", content.dump());
  return here.run(
      {"/usr/bin/python3", "-W", "ignore", "-m", "jsonschema", "-i", "content.json", schema_for(name)});
}

TEST(Schema, TakesEveryAssignmentInTheProject) {
  int count = 0;
  for (const char* folder : {"assignments", "examples", "grader/authoring/template"}) {
    for (const auto& [name, text] : files_in(source_root() / folder)) {
      if (!name.ends_with(".yaml")) continue;
      const Finished run = validate(name, as_json(YAML::Load(text)));
      EXPECT_EQ(run.status, 0) << name << run.err.substr(0, 500);
      ++count;
    }
  }
  EXPECT_GT(count, 20);
}

struct Place {
  const char* file;
  const char* in_file;
  const char* in_schema;
};

class SchemaAndLoader : public ::testing::Test {
 protected:
  void SetUp() override { here_.write_all("", files_in(source_root() / "grader/authoring/template")); }

  // With every optional section.
  static json content_of(const std::string& file) {
    json content = as_json(YAML::Load(read_file(source_root() / "grader/authoring/template" / file)));
    if (file != kSpecFile) {
      content.push_back({{"together", {"variance-over-n", "mean-is-a-sum"}}});
      return content;
    }
    content["late"] = {{"percent_per_day", 10}};
    content["mistakes"] = {{{"file", "mistakes.yaml"}, {"for", {"mean"}}}};
    content["checks"][1].update({{"compare", "held_out"}, {"credit", {{"full_up_to", 1}, {"none_from", 2}}}});
    return content;
  }

  // Empty if the loader takes it.
  std::string complaint_about(const std::string& file, const json& content) const {
    here_.write(file, content.dump(1));
    std::string complaint;
    try {
      load_assignment(here_.path());
    } catch (const InputError& error) {
      complaint = error.what();
    }
    here_.write(file, content_of(file).dump(1));
    return complaint;
  }

  static json schema_at(const Place& place) {
    return json::parse(read_file(schema_for(place.file))).at(json::json_pointer(place.in_schema));
  }

  static Words choices_in(const std::string& complaint) {
    const std::string list = complaint.substr(complaint.find("Use one of:") + 11);
    return collect(split(list.substr(0, list.size() - 1), ','),
                   [](std::string_view word) { return std::string(trimmed(word)); });
  }

  Workspace here_;
};

constexpr const char* kUnknown = "zzzzzzzzzzzz";

TEST_F(SchemaAndLoader, AgreeOnKeysAndOnWhichAreRequired) {
  for (const Place& place :
       {Place{kSpecFile, "", ""}, Place{kSpecFile, "/limits", "/definitions/limits"},
        Place{kSpecFile, "/late", "/properties/late"},
        Place{kSpecFile, "/data/readings", "/properties/data/additionalProperties"},
        Place{kSpecFile, "/mistakes/0", "/definitions/mistakes/anyOf/1"},
        Place{kSpecFile, "/checks/0", "/definitions/check"},
        Place{kSpecFile, "/checks/0/tolerance", "/definitions/check/properties/tolerance/anyOf/1"},
        Place{kSpecFile, "/checks/1/credit", "/definitions/check/properties/credit"},
        Place{kSpecFile, "/plots/0", "/definitions/plot"},
        Place{"mistakes.yaml", "/0", "/definitions/mistake"},
        Place{"mistakes.yaml", "/4", "/definitions/together"}}) {
    const json::json_pointer at(place.in_file);
    const json schema = schema_at(place);
    json content = content_of(place.file);
    ASSERT_EQ(complaint_about(place.file, content), "");
    content[at][kUnknown] = 1;
    EXPECT_NE(validate(place.file, content).status, 0) << place.in_file;
    const Words known = choices_in(complaint_about(place.file, content));
    EXPECT_EQ(known.size(), schema.at("properties").size()) << place.in_file;
    for (const std::string& key : known) EXPECT_TRUE(schema.at("properties").contains(key)) << key;
    for (const std::string& key : schema.value("required", Words{})) {
      content = content_of(place.file);
      content[at].erase(key);
      EXPECT_THAT(complaint_about(place.file, content), HasSubstr("is missing")) << key;
    }
  }
}

TEST_F(SchemaAndLoader, AgreeOnChoicesAndRanges) {
  const auto complaint_with = [&](const Place& place, const json& value) {
    json content = content_of(place.file);
    content[json::json_pointer(place.in_file)] = value;
    return complaint_about(place.file, content);
  };
  for (const Place& place : {Place{kSpecFile, "/checks/0/compare", "/definitions/check/properties/compare"},
                             Place{kSpecFile, "/plots/0/kind", "/definitions/plot/properties/kind"},
                             Place{kSpecFile, "/plots/0/log", "/definitions/plot/properties/log/anyOf/0"}}) {
    EXPECT_EQ(choices_in(complaint_with(place, kUnknown)), schema_at(place).at("enum").get<Words>());
  }
  for (const Place& place :
       {Place{kSpecFile, "/checks/0/points", "/definitions/check/properties/points"},
        Place{kSpecFile, "/limits/cpu_seconds", "/definitions/limits/properties/cpu_seconds"},
        Place{kSpecFile, "/limits/memory_mb", "/definitions/limits/properties/memory_mb"},
        Place{kSpecFile, "/late/max_percent", "/properties/late/properties/max_percent"}}) {
    const json schema = schema_at(place);
    EXPECT_THAT(complaint_with(place, -1), HasSubstr("from " + schema.at("minimum").dump() + " to " +
                                                     schema.at("maximum").dump() + ","));
  }
}

}  // namespace
}  // namespace ridgeline::testing
