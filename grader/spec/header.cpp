#include "spec/header.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "spec/tokens.hpp"
#include "support/errors.hpp"

namespace ridgeline {
namespace {

using Tokens = std::span<const Token>;

std::size_t position(Tokens tokens, std::string_view text) {
  return std::ranges::find(tokens, text, &Token::text) - tokens.begin();
}

Tokens before(Tokens tokens, std::string_view text) { return tokens.first(position(tokens, text)); }

Tokens after(Tokens tokens, std::string_view text) {
  return tokens.subspan(std::min(position(tokens, text) + 1, tokens.size()));
}

// Cuts at each separator outside brackets. The body of a function or a namespace also ends its piece.
std::vector<Tokens> pieces_of(Tokens tokens, std::string_view separator) {
  std::vector<Tokens> pieces;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t i = 0; i <= tokens.size(); ++i) {
    const std::string_view text = i < tokens.size() ? tokens[i].text : "}";
    if (text == "{" || text == "(" || (separator == "," && text == "<")) ++depth;
    if (text == "}" || text == ")" || (separator == "," && text == ">")) --depth;
    const Tokens piece = tokens.subspan(start, i - start);
    const bool ends_body =
        text == "}" && depth == 0 && separator == ";" &&
        std::min(position(piece, "("), position(piece, "namespace")) < position(piece, "{");
    if (depth < 0 || ends_body || (depth == 0 && text == separator)) {
      if (!piece.empty()) pieces.push_back(piece);
      start = i + 1;
    }
    if (depth < 0) break;
  }
  return pieces;
}

// What follows the first pair of these brackets.
Tokens after_brackets(Tokens declaration, std::string_view open, std::string_view close) {
  Tokens rest = after(declaration, open);
  for (int depth = 1; depth > 0 && !rest.empty(); rest = rest.subspan(1)) {
    if (rest.front().text == open) ++depth;
    if (rest.front().text == close) --depth;
  }
  return rest;
}

std::string spelling(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens) {
    const bool joins = text.empty() || text.back() == '(' || text.back() == '<';
    if (!joins && in_word(token.text[0])) text += ' ';
    text += token.text;
  }
  return text;
}

// The compiler will say whether a name without its namespace is in reach.
std::string_view unqualified(std::string_view name) {
  for (const std::string_view space : {"std::", "Eigen::"}) {
    if (name.starts_with(space)) name.remove_prefix(space.size());
  }
  return name;
}

class Parser {
 public:
  Parser(const fs::path& path, Header& header) : path_(path.string()), header_(header) {
    const auto know = [&](Kind kind, std::initializer_list<const char*> names) {
      for (const char* name : names) types_[name] = {kind, {}, {}};
    };
    know(Kind::Real, {"double", "float"});
    know(Kind::Flag, {"bool"});
    know(Kind::Vector, {"VectorXd", "VectorXi"});
    know(Kind::Matrix, {"MatrixXd", "MatrixXi"});
    know(Kind::Integer,
         {"int", "long", "long long", "unsigned", "unsigned int", "size_t", "int64_t", "Index"});
  }

  // Also outside the assignment's namespace.
  bool read_alias(Tokens declaration) {
    const std::string_view first = declaration.front().text;
    if (declaration.size() < 3 || (first != "using" && first != "typedef")) return first == "using";
    const Token& name = first == "using" ? declaration[1] : declaration.back();
    const Tokens meaning =
        first == "using" ? after(declaration, "=") : declaration.subspan(1, declaration.size() - 2);
    if (const auto type = find_type(meaning)) {
      types_[std::string(name.text)] = *type;
    } else {
      unusable_aliases_[name.text] =
          fmt::format(" Line {} makes {} mean '{}'.", name.line, name.text, spelling(meaning));
    }
    return true;
  }

  void read(Tokens declaration) {
    static const std::set<std::string_view> kPassedOver{"inline",        "constexpr", "template",
                                                        "static_assert", "static",    "namespace"};
    const std::string_view first = declaration.front().text;
    const bool has_body = position(declaration, "{") < declaration.size();
    if (read_alias(declaration)) return;
    if (const Tokens rest = after_brackets(declaration, "{", "}");
        (first == "struct" || first == "enum") && !rest.empty())
      fail(declaration[declaration.size() - rest.size() - 1],
           fmt::format("the {} must end here. Put a ';' after its '}}'.", first));
    if (first == "struct" && has_body) {
      read_struct(declaration);
    } else if (first == "enum" && has_body) {
      read_enum(declaration);
    } else if (!kPassedOver.contains(first) && position(declaration, "(") < position(declaration, "=")) {
      read_function(declaration);
    }
  }

 private:
  [[noreturn]] void fail(const Token& at, const std::string& message) const {
    throw InputError(fmt::format("{}:{}: {}", path_, at.line, message));
  }

  std::optional<Type> find_type(Tokens tokens) const {
    if (!tokens.empty() && tokens.front().text == "const" && tokens.back().text == "&") {
      return find_type(tokens.subspan(1, tokens.size() - 2));
    }
    if (!tokens.empty() && tokens.front().text == "const") return find_type(tokens.subspan(1));
    if (tokens.size() > 3 && unqualified(tokens.front().text) == "vector" && tokens.back().text == ">") {
      const std::optional<Type> element = find_type(tokens.subspan(2, tokens.size() - 3));
      if (element && element->kind <= Kind::Integer) return Type{Kind::List, {}, {}};
    }
    const auto found = types_.find(std::string(unqualified(spelling(tokens))));
    return found == types_.end() ? std::nullopt : std::optional(found->second);
  }

  Type type_of(Tokens tokens, const Token& owner, std::string_view has = "has the type") const {
    if (std::optional<Type> type = find_type(tokens)) return *type;
    std::string aliases;
    for (const Token& token : tokens) {
      if (unusable_aliases_.contains(token.text)) aliases += unusable_aliases_.at(token.text);
    }
    fail(owner,
         fmt::format("'{}' {} '{}', which cannot be passed to or from the grader.{} Use a number, "
                     "bool, enum, Eigen::VectorXd, Eigen::MatrixXd, std::vector of numbers, or a plain "
                     "struct of these, by value or const reference.",
                     owner.text, has, spelling(tokens), aliases));
  }

  void add_field(Type& record, Tokens field) const {
    field = before(before(field, "="), "{");
    if (field.empty()) return;
    if (field.size() < 2 || !in_word(field.back().text[0]))
      fail(field.front(),
           fmt::format("'{}' needs a name after it, and nothing after that.", spelling(field)));
    record.names.emplace_back(field.back().text);
    record.fields.push_back(type_of(field.first(field.size() - 1), field.back()));
  }

  void read_struct(Tokens declaration) {
    Type record{Kind::Record, {}, {}};
    for (const Tokens member : pieces_of(after(declaration, "{"), ";")) {
      const bool is_a_function =
          position(member, "(") < std::min(position(member, "="), position(member, "{"));
      if (is_a_function || member.front().text == "static") continue;
      const std::vector<Tokens> names = pieces_of(member, ",");
      for (const Tokens name : names) {
        if (name.data() == names.front().data()) {
          add_field(record, name);
        } else if (!record.fields.empty()) {
          record.names.emplace_back(name.front().text);
          record.fields.push_back(record.fields.back());
        }
      }
    }
    header_.structures.push_back({std::string(declaration[1].text), record.names});
    types_[header_.structures.back().name] = record;
  }

  void read_enum(Tokens declaration) {
    Type choice{Kind::Choice, {}, {}};
    for (const Tokens enumerator : pieces_of(after(declaration, "{"), ",")) {
      if (enumerator.size() > 1) {
        fail(enumerator.front(), fmt::format("'{}' is given a value. Leave enumerators to count from 0.",
                                             enumerator.front().text));
      }
      choice.names.emplace_back(enumerator.front().text);
    }
    types_[std::string(declaration[declaration[1].text == "class" ? 2 : 1].text)] = choice;
  }

  void read_function(Tokens declaration) {
    const Tokens head = before(declaration, "(");
    if (head.size() < 2) return;
    const Token& name = head.back();
    if (header_.find(std::string(name.text)) != nullptr) {
      fail(name, fmt::format("'{}' is declared twice. Give each function a name of its own.", name.text));
    }
    const Tokens tail = after_brackets(declaration, "(", ")");
    const Tokens result =
        position(tail, "->") < tail.size() ? after(tail, "->") : head.first(head.size() - 1);
    if (!tail.empty() && tail.front().text != "->" && tail.front().text != "noexcept")
      fail(name, fmt::format("the declaration of '{}' must end here. Put a ';' after it. A helper with a "
                             "body must be inline.",
                             name.text));
    Signature function{std::string(name.text),
                       spelling(declaration),
                       {Kind::Record, {}, {}},
                       type_of(result, name, "returns")};
    for (const Tokens parameter : pieces_of(after(declaration, "("), ","))
      add_field(function.parameters, parameter);
    header_.functions.push_back(std::move(function));
  }

  std::string path_;
  Header& header_;
  std::map<std::string, Type> types_;
  std::map<std::string_view, std::string> unusable_aliases_;
};

}  // namespace

const Signature* Header::find(const std::string& function) const {
  const auto found = std::ranges::find(functions, function, &Signature::name);
  return found == functions.end() ? nullptr : &*found;
}

Header parse_header(const fs::path& path, const std::string& text, const std::string& space) {
  Header header{path.filename().string(), text, space, {}, {}};
  const std::vector<Token> tokens = tokenize(text);
  Parser parser(path, header);
  bool found = false;
  for (const Tokens outer : pieces_of(tokens, ";")) {
    if (parser.read_alias(outer) || spelling(before(outer, "{")) != "namespace " + space) continue;
    found = true;
    for (const Tokens declaration : pieces_of(after(outer, "{"), ";")) parser.read(declaration);
  }
  if (!found) {
    throw InputError(
        fmt::format("{}:1: there is no 'namespace {}'. The header's namespace is named like the file, and "
                    "lies in no other.",
                    path.string(), space));
  }
  return header;
}

}  // namespace ridgeline
