# shellcheck shell=bash
# What the scripts in this folder share: the packages they need, and setting up a build folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
manifest=$(echo "$root"/flatpak/*.json)

# shellcheck disable=SC2034 # each script uses some of the lists
{
  run_packages=(
    gcc libc6-dev meson ninja-build pkgconf gettext libxml2-utils
    libgtk-4-dev libadwaita-1-dev libjson-glib-dev libarchive-dev libxml2-dev
    adwaita-icon-theme librsvg2-common shared-mime-info desktop-file-utils
  )
  test_packages=(
    appstream json-glib-tools python3-jsonschema libpoppler-glib-dev poppler-utils locales
    fonts-cantarell fonts-noto-cjk fonts-dejavu-core bash-completion man-db git xz-utils procps
    xvfb xdotool openbox xcompmgr xclip x11-utils x11-xkb-utils imagemagick
    dbus-daemon dbus-bin at-spi2-core python3-pyatspi libglib2.0-bin
  )
  lint_packages=(clang-format clang-tidy shellcheck flake8 mypy git)
  flatpak_packages=(flatpak flatpak-builder elfutils)
}

say() {
  echo "${0##*/}: $*" >&2
}

manifest_value() {
  sed -n "s/^  \"$1\": \"\(.*\)\",\$/\1/p" "$manifest"
}

is_installed() {
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# need_packages PACKAGE...: install those that are missing, or list them where there is no apt.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    say "these Debian packages, or your distribution's equivalents, must be installed: $*"
    return
  fi

  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "installing ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { say "there is no sudo: install them as root"; return 1; }
    apt=(sudo "${apt[@]}")
  fi
  "${apt[@]}" update || say "some package lists could not be refreshed"
  "${apt[@]}" install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 \
    "${missing[@]}" >/dev/null
}

# configure FOLDER [OPTION...]: set up a build folder unless that has been done.
configure() {
  [[ -e $1/build.ninja ]] || meson setup "$1" "$root" "${@:2}"
}
