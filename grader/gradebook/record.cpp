#include "gradebook/record.hpp"

#include <cmath>
#include <stdexcept>

#include "gradebook/json.hpp"

namespace ridgeline {
namespace {

// The nearest double to a number of thousandths prints as exactly that decimal.
Json points_to_json(Points points) {
  return points % kOnePoint == 0 ? Json(points / kOnePoint) : Json(static_cast<double>(points) / kOnePoint);
}

Points points_from_json(const Json& json) { return std::llround(json.get<double>() * kOnePoint); }

void put_if_any(Json& json, const char* key, const std::string& text) {
  if (!text.empty()) json[key] = text;
}

template <class Enum>
Enum named(const Json& json, Enum last) {
  for (int i = 0; i <= static_cast<int>(last); ++i) {
    if (name_of(static_cast<Enum>(i)) == json.get<std::string>()) return static_cast<Enum>(i);
  }
  throw std::runtime_error("unknown status " + json.dump());
}

Json check_to_json(const CheckResult& check) {
  Json json{{"id", check.id},
            {"function", check.function},
            {"status", name_of(check.status)},
            {"score", points_to_json(check.score)},
            {"max_score", points_to_json(check.max_score)},
            {"message", check.message},
            {"mistakes", Json::array()}};
  for (const NamedMistake& mistake : check.mistakes)
    json["mistakes"].push_back({{"id", mistake.id}, {"hint", mistake.hint}});
  put_if_any(json, "case", check.failed_case);
  if (check.location) {
    json["file"] = check.location->file;
    json["line"] = check.location->line;
  }
  put_if_any(json, "printed", check.printed);
  put_if_any(json, "answer", check.answer);
  return json;
}

CheckResult check_from_json(const Json& json) {
  CheckResult check;
  check.id = json.at("id");
  check.function = json.at("function");
  check.status = named(json.at("status"), CheckStatus::OutOfMemory);
  check.score = points_from_json(json.at("score"));
  check.max_score = points_from_json(json.at("max_score"));
  check.message = json.at("message");
  for (const Json& mistake : json.at("mistakes"))
    check.mistakes.push_back({mistake.at("id"), mistake.at("hint")});
  check.failed_case = json.value("case", "");
  if (json.contains("file")) check.location = Location{json.at("file"), json.at("line"), ""};
  check.printed = json.value("printed", "");
  check.answer = json.value("answer", "");
  return check;
}

// The keys that hold plain text, and are left out when it is empty.
void for_each_text(auto& result, const auto& visit) {
  visit("message", result.message);
  visit("name", result.identity.name);
  visit("email", result.identity.email);
  visit("platform", result.identity.platform);
  visit("file_prefix", result.identity.file_prefix);
  visit("submitted_at", result.identity.submitted_at);
  visit("confinement", result.confinement);
  visit("assignment_hash", result.assignment_hash);
  visit("sources_hash", result.sources_hash);
  visit("grader_hash", result.grader_hash);
  visit("marks_hash", result.standing.marks_hash);
  visit("marked_sources", result.standing.marked_sources);
}

std::optional<Points> points_at(const Json& json, const char* key) {
  return json.contains(key) ? std::optional(points_from_json(json.at(key))) : std::nullopt;
}

void put_scores(Json& json, const Result& result) {
  if (result.status == Status::Graded) {
    json["score"] = points_to_json(result.standing.score.value_or(result.score()));
    json["max_score"] = points_to_json(result.max_score());
    json["raw_score"] = points_to_json(result.score());
  } else if (result.standing.score) {
    json["manual_score"] = points_to_json(*result.standing.score);
  }
}

}  // namespace

std::string result_to_json(const Result& result) {
  Json json{{"format", kResultsFormat},
            {"student", result.student},
            {"assignment", result.assignment},
            {"status", name_of(result.status)}};
  put_scores(json, result);
  json["checks"] = Json::array();
  for (const CheckResult& check : result.checks) json["checks"].push_back(check_to_json(check));
  json["notes"] = result.notes;
  if (!result.standing.adjustments.empty()) json["adjustments"] = result.standing.adjustments;
  if (!result.standing.concerns.empty()) json["concerns"] = result.standing.concerns;
  if (result.identity.marked_late) json["marked_late"] = true;
  for (const EarlierScore& earlier : result.history) {
    json["history"].push_back({{"until", earlier.until}, {"why", earlier.why}});
    if (earlier.score) json["history"].back()["score"] = points_to_json(*earlier.score);
  }
  for_each_text(result, [&](const char* key, const std::string& text) { put_if_any(json, key, text); });
  return json_text(json);
}

Result result_from_json(const std::string& text) try {
  const Json json = Json::parse(text);
  if (json.at("format") != kResultsFormat)
    throw std::runtime_error("it is of format " + json.at("format").dump());
  Result result;
  result.student = json.at("student");
  result.assignment = json.at("assignment");
  result.status = named(json.at("status"), Status::GraderError);
  for (const Json& check : json.at("checks")) result.checks.push_back(check_from_json(check));
  result.notes = json.value("notes", std::vector<std::string>{});
  result.standing.score = points_at(json, result.status == Status::Graded ? "score" : "manual_score");
  result.standing.adjustments = json.value("adjustments", std::vector<std::string>{});
  result.standing.concerns = json.value("concerns", std::vector<std::string>{});
  result.identity.marked_late = json.value("marked_late", false);
  for (const Json& earlier : json.value("history", Json::array())) {
    result.history.push_back({points_at(earlier, "score"), earlier.at("until"), earlier.at("why")});
  }
  for_each_text(result, [&](const char* key, std::string& value) { value = json.value(key, ""); });
  return result;
} catch (const Json::exception& error) {
  throw std::runtime_error(error.what());
}

}  // namespace ridgeline
