# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the top of the project.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

clang_version() {
  local version
  for version in {22..14}; do
    if apt-cache show "clang-$version" 2>/dev/null | grep '^Version:' >/dev/null; then break; fi
  done
  echo "$version"
}

missing_packages() {
  local group package version
  version=$(clang_version)
  for group in "$@"; do
    sed -n "s/^$group: //p" scripts/packages | tr ' ' '\n' | sed "s/@/$version/"
  done | while read -r package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || echo "$package"
  done
}

# Takes the names of groups in scripts/packages.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so install the equivalents of scripts/packages yourself." >&2
    return
  fi
  [[ -n $(missing_packages "$@") ]] || return 0
  local as_root=(env DEBIAN_FRONTEND=noninteractive) missing
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  echo "Some packages are missing. Updating the package lists$( ((EUID == 0)) || echo ', with sudo')."
  "${as_root[@]}" apt-get update -qq
  mapfile -t missing < <(missing_packages "$@")
  echo "Installing: ${missing[*]}"
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# For the tools that Debian lacks.
PATH=$PWD/build/conda-forge/bin:$PATH
install_from_conda_forge() {
  local packages
  read -ra packages <<<"$(sed -n 's/^conda-forge: //p' scripts/packages)"
  [[ ! -x build/conda-forge/bin/${packages[0]} ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Install ${packages[*]} yourself, or micromamba, which gets them from conda-forge." >&2
    return 1
  fi
  echo "Installing from conda-forge: ${packages[*]}"
  micromamba create --yes --quiet --prefix "$PWD/build/conda-forge" --channel conda-forge "${packages[@]}"
}

# Takes the targets to build. CMAKE_OPTIONS may hold more options for CMake.
build() {
  local options=()
  read -ra options <<<"${CMAKE_OPTIONS:-}"
  [[ -f build/CMakeCache.txt ]] || options+=(-G Ninja)
  cmake -B build --log-level=WARNING "${options[@]}"
  cmake --build build --parallel "$(nproc)" --target "$@"
}
