#include "intake/source_text.hpp"

#include <iconv.h>

#include <algorithm>
#include <filesystem>
#include <optional>

#include "intake/names.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

using Names = std::map<std::string, std::string>;

// Eigen's own headers, however the student's project reached them.
std::optional<std::string> eigen_header(const std::string& target) {
  const std::string lower = "/" + lower_case(target);
  const std::size_t at = lower.rfind("/eigen/");
  if (at == std::string::npos || lower.find("/unsupported/") != std::string::npos) return std::nullopt;
  const std::string_view module = std::string_view(lower).substr(at + 7);
  for (const char* name :
       {"Dense", "Core", "LU", "QR", "SVD", "Cholesky", "Eigenvalues", "Geometry", "Eigen"}) {
    if (module == lower_case(name)) return std::string("<Eigen/") + name + ">";
  }
  return std::nullopt;
}

// The file beside the includer if there is one, else the one whose path ends most like the target.
std::optional<std::string> own_header(const std::string& target, const std::string& includer,
                                      const Names& names) {
  const std::string beside = (std::filesystem::path(includer).parent_path() / target).lexically_normal();
  if (names.contains(beside)) return names.at(beside);
  const std::string wanted = original_name(base_name(target));
  const std::string lower = lower_case(beside);
  std::optional<std::string> best;
  std::ptrdiff_t best_overlap = -1;
  for (const auto& [path, name] : names) {
    const std::string candidate = lower_case(path);
    if (!base_name(candidate).starts_with(wanted.substr(0, wanted.rfind('.'))) ||
        original_name(base_name(path)) != wanted)
      continue;
    const auto overlap =
        std::ranges::mismatch(lower.rbegin(), lower.rend(), candidate.rbegin(), candidate.rend()).in1 -
        lower.rbegin();
    if (overlap > best_overlap) best = name;
    best_overlap = std::max(best_overlap, overlap);
  }
  return best;
}

std::optional<std::string> flat_include(std::string_view line, const std::string& path, const Names& names,
                                        const std::string& header) {
  for (const std::string_view word : {"#", "include"}) {
    line = trimmed(line);
    if (!line.starts_with(word)) return std::nullopt;
    line.remove_prefix(word.size());
  }
  line = trimmed(line);
  const bool quoted = line.starts_with('"');
  const std::size_t end = line.find(quoted ? '"' : '>', 1);
  if ((!quoted && !line.starts_with('<')) || end == std::string_view::npos) return std::nullopt;
  std::string target(line.substr(1, end - 1));
  std::ranges::replace(target, '\\', '/');

  std::optional<std::string> spelling = eigen_header(target);
  if (lower_case(base_name(target)) == lower_case(header)) {
    spelling = '"' + header + '"';
  } else if (const auto own = own_header(target, path, names); own && (quoted || !target.ends_with(".h"))) {
    spelling = '"' + *own + '"';
  }
  return spelling ? std::optional("#include " + *spelling + std::string(line.substr(end + 1))) : std::nullopt;
}

}  // namespace

std::string decoded(std::string bytes) {
  if (bytes.starts_with(kByteOrderMark)) return bytes.substr(kByteOrderMark.size());
  if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return bytes;
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  return in_left == 0 ? text.substr(0, text.size() - out_left) : bytes;
}

std::string with_flat_includes(const std::string& text, const std::string& path, const Names& names,
                               const std::string& header) {
  constexpr int kMostIncludes = 1000;  // each costs a search, and real files have a few dozen
  std::string flat;
  int includes = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
    const std::string_view line = std::string_view(text).substr(start, end - start);
    const bool looked_at = line.find("include") != std::string_view::npos && ++includes <= kMostIncludes;
    flat += (looked_at ? flat_include(line, path, names, header) : std::nullopt).value_or(std::string(line)) +
            '\n';
    start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
  }
  return flat;
}

}  // namespace ridgeline
