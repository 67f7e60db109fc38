#include "local/object_file.hpp"

#include <cstring>
#include <set>
#include <stdexcept>
#include <string_view>

namespace ridgeline {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint64_t;
using std::uint8_t;

void require(bool holds) {
  if (!holds) throw std::runtime_error("it is not a 64-bit object file of a known kind");
}

template <class T>
T get(std::string_view bytes, std::size_t at) {
  require(at <= bytes.size() && sizeof(T) <= bytes.size() - at);
  T number{};
  std::memcpy(&number, bytes.data() + at, sizeof number);
  return number;
}

template <class T>
void put(std::string& bytes, std::size_t at, std::size_t value) {
  const auto number = static_cast<T>(value);
  std::memcpy(bytes.data() + at, &number, sizeof number);
}

std::string text_at(std::string_view table, std::size_t at) {
  return std::string(table.substr(at, table.find('\0', at) - at));
}

}  // namespace

ObjectFile::ObjectFile(std::string bytes) : bytes_(std::move(bytes)) {
  if (bytes_.starts_with("\177ELF\2\1")) {
    read_elf();
  } else if (get<uint32_t>(bytes_, 0) == 0xFEEDFACF) {
    read_mach_o();
  } else {
    read_coff();
  }
}

void ObjectFile::add(std::string name, Definition definition, std::size_t entry) {
  if (underscores_ && name.starts_with('_')) name.erase(0, 1);
  symbols_.push_back({std::move(name), definition, entry});
}

// The offsets are those of Elf64_Ehdr, Elf64_Shdr and Elf64_Sym.
void ObjectFile::read_elf() {
  constexpr uint32_t kSymbolTable = 2;
  constexpr unsigned kGlobal = 1;
  format_ = Format::Elf;
  const auto sections = get<uint64_t>(bytes_, 40);
  const auto few = get<uint16_t>(bytes_, 60);
  const uint64_t count = few != 0 ? few : get<uint64_t>(bytes_, sections + 32);
  for (uint64_t section = sections; section < sections + (64 * count); section += 64) {
    if (get<uint32_t>(bytes_, section + 4) != kSymbolTable) continue;
    names_place_ = sections + (uint64_t{64} * get<uint32_t>(bytes_, section + 40)) + 24;
    names_ = bytes_.substr(get<uint64_t>(bytes_, names_place_), get<uint64_t>(bytes_, names_place_ + 8));
    const auto first = get<uint64_t>(bytes_, section + 24);
    for (uint64_t entry = first; entry < first + get<uint64_t>(bytes_, section + 32); entry += 24) {
      const unsigned binding = get<uint8_t>(bytes_, entry + 4) / 16U;
      if (binding == 0) continue;
      const Definition definition = binding == kGlobal ? Definition::Sole : Definition::Shared;
      add(text_at(names_, get<uint32_t>(bytes_, entry)),
          get<uint16_t>(bytes_, entry + 6) == 0 ? Definition::None : definition, entry);
    }
  }
}

// The offsets are those of mach_header_64, symtab_command and nlist_64.
void ObjectFile::read_mach_o() {
  constexpr uint32_t kSymbolTable = 2;
  constexpr unsigned kDebugging = 0xE0;
  constexpr unsigned kPlace = 0x0E;
  constexpr unsigned kExternal = 0x01;
  constexpr unsigned kWeak = 0x80;
  format_ = Format::MachO;
  underscores_ = true;
  const std::size_t end = std::size_t{32} + get<uint32_t>(bytes_, 20);
  for (std::size_t command = 32; command < end; command += get<uint32_t>(bytes_, command + 4)) {
    require(get<uint32_t>(bytes_, command + 4) > 0);
    if (get<uint32_t>(bytes_, command) != kSymbolTable) continue;
    names_place_ = command + 16;
    names_ = bytes_.substr(get<uint32_t>(bytes_, names_place_), get<uint32_t>(bytes_, names_place_ + 4));
    for (std::size_t i = 0; i < get<uint32_t>(bytes_, command + 12); ++i) {
      const std::size_t entry = get<uint32_t>(bytes_, command + 8) + (16 * i);
      const unsigned type = get<uint8_t>(bytes_, entry + 4);
      if ((type & kDebugging) != 0 || (type & kExternal) == 0) continue;
      const bool weak = (get<uint16_t>(bytes_, entry + 6) & kWeak) != 0;
      const Definition definition = weak ? Definition::Shared : Definition::Sole;
      add(text_at(names_, get<uint32_t>(bytes_, entry)), (type & kPlace) == 0 ? Definition::None : definition,
          entry);
    }
  }
}

// The offsets are those of IMAGE_FILE_HEADER and IMAGE_SYMBOL, or with /bigobj of ANON_OBJECT_HEADER_BIGOBJ
// and IMAGE_SYMBOL_EX.
void ObjectFile::read_coff() {
  constexpr uint16_t kIntel32 = 0x14C;
  constexpr uint8_t kExternal = 2;
  constexpr uint8_t kStatic = 3;
  constexpr uint8_t kNoDuplicates = 1;
  const bool big = get<uint32_t>(bytes_, 0) == 0xFFFF0000;
  require(!big || get<uint32_t>(bytes_, 12) == 0xD1BAA1C7);
  const auto machine = get<uint16_t>(bytes_, big ? 6 : 0);
  require(machine == kIntel32 || machine == 0x8664 || machine == 0xAA64);
  underscores_ = machine == kIntel32;
  const std::size_t size = big ? 20 : 18;
  const std::size_t first = get<uint32_t>(bytes_, big ? 48 : 8);
  names_place_ = first + (size * get<uint32_t>(bytes_, big ? 52 : 12));
  names_ = bytes_.substr(names_place_, get<uint32_t>(bytes_, names_place_));

  const auto section_of = [&](std::size_t entry) {
    return big ? get<uint32_t>(bytes_, entry + 12) : uint32_t{get<uint16_t>(bytes_, entry + 12)};
  };
  std::set<uint32_t> shared_sections;
  std::vector<std::size_t> externals;
  for (std::size_t entry = first, extras = 0; entry < names_place_; entry += size * (1 + extras)) {
    extras = get<uint8_t>(bytes_, entry + size - 1);
    const auto storage = get<uint8_t>(bytes_, entry + size - 2);
    if (storage == kExternal) externals.push_back(entry);
    const bool is_a_section =
        storage == kStatic && extras > 0 && get<uint16_t>(bytes_, entry + size - 4) == 0;
    if (is_a_section && get<uint8_t>(bytes_, entry + size + 14) > kNoDuplicates)
      shared_sections.insert(section_of(entry));
  }
  for (const std::size_t entry : externals) {
    const bool is_short = get<uint32_t>(bytes_, entry) != 0;
    const Definition definition =
        shared_sections.contains(section_of(entry)) ? Definition::Shared : Definition::Sole;
    add(is_short ? text_at(bytes_.substr(entry, 8), 0) : text_at(names_, get<uint32_t>(bytes_, entry + 4)),
        section_of(entry) == 0 ? Definition::None : definition, entry);
  }
}

void ObjectFile::rename(const Symbol& symbol, const std::string& name) {
  if (format_ == Format::Coff) put<uint32_t>(bytes_, symbol.entry, 0);
  put<uint32_t>(bytes_, symbol.entry + (format_ == Format::Coff ? 4 : 0), names_.size());
  names_ += (underscores_ && !name.starts_with('?') ? "_" : "") + name + '\0';
  renamed_ = true;
}

std::string ObjectFile::bytes() const {
  if (!renamed_) return bytes_;
  if (format_ == Format::Coff) {
    std::string file = bytes_.substr(0, names_place_) + names_;
    put<uint32_t>(file, names_place_, names_.size());
    return file;
  }
  std::string file = bytes_;
  if (format_ == Format::Elf) {
    put<uint64_t>(file, names_place_, bytes_.size());
    put<uint64_t>(file, names_place_ + 8, names_.size());
    return file + names_;
  }
  // Apple's tools want no gaps, and the table is the last thing in their objects.
  const std::size_t old_start = get<uint32_t>(bytes_, names_place_);
  if (old_start + get<uint32_t>(bytes_, names_place_ + 4) == bytes_.size()) file.resize(old_start);
  const std::string table = names_ + std::string((8 - (names_.size() % 8)) % 8, '\0');
  put<uint32_t>(file, names_place_, file.size());
  put<uint32_t>(file, names_place_ + 4, table.size());
  return file + table;
}

}  // namespace ridgeline
