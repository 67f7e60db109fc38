#include "platform/formats.hpp"

#include <algorithm>

#include "gradebook/json.hpp"
#include "gradebook/standing.hpp"
#include "judge/text.hpp"
#include "judge/transcript.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"
#include "support/timestamp.hpp"

namespace ridgeline {
namespace {

double number_of(Points points) { return static_cast<double>(points) / kOnePoint; }

std::string headline(const Result& result, std::string_view cases) {
  std::string text = fmt::format("{}: {} / {} on the {} cases\n", result.assignment,
                                 show_points(result.score()), show_points(result.max_score()), cases);
  for (const std::string& note : result.notes) text += "Note: " + note + "\n";
  return text;
}

std::optional<std::int64_t> due_in(const Json& owner) {
  const Json due = owner.value(Json::json_pointer("/assignment/due_date"), Json());
  return due.is_string() ? parse_timestamp(due) : std::nullopt;
}

// By the time of the hand-in, never the clock, so that a rerun gives the same.
void deduct_lateness(Result& result, Scheme scheme, const std::string& metadata_text) try {
  Adjustments adjustments;
  if (scheme.late.percent_per_day > 0) {
    const Json metadata = Json::parse(metadata_text);
    result.identity.submitted_at = metadata.at("created_at");
    const std::optional<std::int64_t> due = due_in(metadata);
    if (scheme.late.due.empty() && due) scheme.late.due = metadata.at("assignment").at("due_date");
    std::int64_t extension = 0;
    for (const Json& user : metadata.value("users", Json::array())) {
      if (due && due_in(user)) extension = std::max(extension, *due_in(user) - *due);
    }
    adjustments[result.student].extension_days = static_cast<double>(extension) / kSecondsPerDay;
  }
  apply_adjustments(result, adjustments, scheme);
} catch (const Json::exception& error) {
  throw GraderError(
      fmt::format("cannot tell from submission_metadata.json whether this is late: {}", error.what()));
}

Json gradescope_test(const CheckResult& check, const std::string& name, const char* visibility) {
  return {{"name", name},
          {"status", check.has_full_marks() ? "passed" : "failed"},
          {"output", feedback_on(check)},
          {"visibility", visibility}};
}

}  // namespace

std::string gradescope_results(Verdict verdict, const Scheme& scheme, const std::string& metadata) {
  Result& result = verdict.result;
  // The default format is HTML, in which a student's text would be markup.
  Json json{{"score", 0},
            {"output_format", "text"},
            {"test_output_format", "text"},
            {"test_name_format", "text"},
            {"stdout_visibility", "hidden"}};
  if (result.status != Status::Graded) {
    json["output"] = why_not_graded(result);
    return json_text(json);
  }
  deduct_lateness(result, scheme, metadata);
  json["score"] = number_of(*result.standing.score);
  json["output"] = headline(verdict.in_public, "public") +
                   "Your score also needs the hidden cases. It shows when the grades are published.";
  Json& tests = json["tests"];
  for (const CheckResult& check : verdict.in_public.checks)
    tests.push_back(gradescope_test(check, title_of(check.id) + " (public cases)", "visible"));
  for (const CheckResult& check : result.checks) {
    tests.push_back(gradescope_test(check, title_of(check.id), "after_published"));
    tests.back().update({{"score", number_of(check.score)}, {"max_score", number_of(check.max_score)}});
  }
  if (!result.standing.adjustments.empty()) {
    tests.push_back({{"name", "Lateness"},
                     {"status", "failed"},
                     {"output", joined(result.standing.adjustments, "\n")},
                     {"visibility", "after_published"}});
  }
  return json_text(json);
}

std::string autolab_output(const Result& result) {
  const bool graded = result.status == Status::Graded;
  std::string text = graded ? headline(result, "public and hidden") + "\n" : why_not_graded(result) + "\n";
  for (const CheckResult& check : result.checks) text += transcript(check, false);
  // Autolab stores a null as no score, but gives 0 if the line is missing.
  const Json score = graded ? Json(number_of(result.score())) : Json();
  return printable(text) + "\n" + json_text({{"scores", {{result.assignment, score}}}}, kOneLine);
}

std::string prairielearn_results(const Result& result) {
  if (result.status != Status::Graded)
    return json_text({{"gradable", false}, {"format_errors", why_not_graded(result)}});
  const Points most = result.max_score();
  // The file may have 1 MB, and escaping can double a text.
  const std::size_t room = 400'000 / (result.checks.size() + 1);
  Json json{{"gradable", true},
            {"score", most == 0 ? 1 : static_cast<double>(result.score()) / static_cast<double>(most)},
            {"message", printable(headline(result, "public and hidden"), room)}};
  for (const CheckResult& check : result.checks) {
    json["tests"].push_back({{"name", title_of(check.id)},
                             {"points", number_of(check.score)},
                             {"max_points", number_of(check.max_score)},
                             {"message", printable(feedback_on(check), room)}});
  }
  return json_text(json);
}

}  // namespace ridgeline
