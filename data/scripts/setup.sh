# shellcheck shell=bash
# What ./run, tests/run, tests/bench/run and .ci/run share. It prints only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# shellcheck disable=SC2034 # for the scripts that source this
build_packages=(
  gcc g++ meson ninja-build pkg-config gettext
  libglib2.0-dev libjson-glib-dev libgtk-4-dev libadwaita-1-dev libcadical-dev libopenblas0
  adwaita-icon-theme librsvg2-common fonts-dejavu-core
)

# Installs those of the Debian packages named that are missing. Elsewhere it says what they are,
# and lets the build find out whether they are there.
install_packages() {
  local package missing=() as_root=()

  if ! command -v apt-get >/dev/null; then
    [[ -e $root/build/build.ninja ]] ||
      echo "Ponder needs your system's counterparts of these Debian packages: $*" >&2
    return
  fi

  local installed
  installed=$(dpkg-query --show --showformat '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null) || true
  for package in "$@"; do
    grep --quiet --fixed-strings --line-regexp "$package installed" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  if ! { "${as_root[@]}" apt-get update --quiet=2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install --yes --quiet=2 --no-install-recommends "${missing[@]}"; } >&2 </dev/null; then
    echo "These packages are needed, and could not be installed: ${missing[*]}" >&2
    return 1
  fi
}

# configure FOLDER [OPTION…]: for the first time, or again.
configure() {
  local folder=$root/$1 again=() log
  shift
  [[ ! -e $folder/build.ninja ]] || again=(--reconfigure)
  log=$(meson setup "${again[@]}" "$@" "$folder" "$root" 2>&1) || {
    echo "$log" >&2
    return 1
  }
}

# is_built FOLDER [TARGET…]
is_built() {
  [[ $(ninja -C "$root/$1" -n "${@:2}" 2>/dev/null) == *"no work to do"* ]]
}

# compile FOLDER [TARGET…]: in silence if there is nothing to do, and one at a time.
compile() {
  is_built "$@" || flock "$root/$1" ninja -C "$root/$1" "${@:2}" >&2 </dev/null
}
