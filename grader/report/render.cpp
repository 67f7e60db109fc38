#include "report/render.hpp"

#include <map>

#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/home.hpp"

namespace ridgeline {

std::string read_template(const std::string& name) { return read_file(tools_folder() / "templates" / name); }

std::string render(const std::string& template_name, const TemplateData& data) {
  // Rendering changes a template's state, so threads cannot share one.
  thread_local std::map<std::string, kainjow::mustache::mustache> parsed;
  if (!parsed.contains(template_name)) parsed.emplace(template_name, read_template(template_name));
  kainjow::mustache::mustache& pattern = parsed.at(template_name);
  std::string html = pattern.render(data);
  if (!pattern.is_valid())
    throw GraderError(fmt::format("the template {} is broken: {}", template_name, pattern.error_message()));
  return html;
}

std::string render_page(const std::string& title, const std::string& body, const std::string& script) {
  static const std::string kStyle = read_template("style.css");
  return render("page.html",
                TemplateObject{{"title", title},
                               {"style", kStyle},
                               {"body", body},
                               {"script", script.empty() ? TemplateData(false) : TemplateData(script)},
                               {"script_hash", sha256_base64(script)}});
}

}  // namespace ridgeline
