// Lists and renames the global symbols of an object file: ELF (Linux), Mach-O (macOS) or COFF (Windows).
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace ridgeline {

enum class Definition : std::uint8_t {
  None,    // only used here
  Shared,  // inline or a template: the linker keeps one of many
  Sole,
};

struct Symbol {
  std::string name;  // without the underscore that some systems put before every name
  Definition definition = Definition::None;
  std::size_t entry = 0;  // where in the file it is
};

class ObjectFile {
 public:
  // Throws std::exception if the bytes are none of these, as with link-time optimisation.
  explicit ObjectFile(std::string bytes);

  const std::vector<Symbol>& symbols() const { return symbols_; }
  void rename(const Symbol& symbol, const std::string& name);

  // With the new names. Names can share their bytes, so none is changed where it lies: the table grows.
  std::string bytes() const;

 private:
  enum class Format : std::uint8_t { Elf, MachO, Coff };

  void read_elf();
  void read_mach_o();
  void read_coff();
  void add(std::string name, Definition definition, std::size_t entry);

  std::string bytes_;
  Format format_ = Format::Coff;
  std::string names_;
  std::size_t names_place_ = 0;  // of the header fields that give the table's offset; in COFF, of the table
  bool underscores_ = false;
  bool renamed_ = false;
  std::vector<Symbol> symbols_;
};

}  // namespace ridgeline
