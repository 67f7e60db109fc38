#include "gradebook/record.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace ridgeline {
namespace {

using Json = nlohmann::ordered_json;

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
  return check;
}

}  // namespace

std::string result_to_json(const Result& result) {
  Json json{{"format", kResultsFormat},
            {"student", result.student},
            {"assignment", result.assignment},
            {"status", name_of(result.status)}};
  if (result.status == Status::Graded) {
    json["score"] = points_to_json(result.score());
    json["max_score"] = points_to_json(result.max_score());
  }
  put_if_any(json, "message", result.message);
  json["checks"] = Json::array();
  for (const CheckResult& check : result.checks) json["checks"].push_back(check_to_json(check));
  json["notes"] = result.notes;
  put_if_any(json, "confinement", result.confinement);
  put_if_any(json, "assignment_hash", result.assignment_hash);
  put_if_any(json, "sources_hash", result.sources_hash);
  put_if_any(json, "grader_hash", result.grader_hash);
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Result result_from_json(const std::string& text) try {
  const Json json = Json::parse(text);
  if (json.at("format") != kResultsFormat)
    throw std::runtime_error("it is of format " + json.at("format").dump());
  Result result;
  result.student = json.at("student");
  result.assignment = json.at("assignment");
  result.status = named(json.at("status"), Status::GraderError);
  result.message = json.value("message", "");
  for (const Json& check : json.at("checks")) result.checks.push_back(check_from_json(check));
  result.notes = json.value("notes", std::vector<std::string>{});
  result.confinement = json.value("confinement", "");
  result.assignment_hash = json.value("assignment_hash", "");
  result.sources_hash = json.value("sources_hash", "");
  result.grader_hash = json.value("grader_hash", "");
  return result;
} catch (const Json::exception& error) {
  throw std::runtime_error(error.what());
}

}  // namespace ridgeline
