# Shared by the scripts: installing Debian packages, and building. All that it says goes to stderr.
# The caller sets `root` to the top of the checkout.
# shellcheck disable=SC2034,SC2154

# ccache is here from the start, since its arrival changes every command and so rebuilds all.
build_packages=(
  ccache cmake g++ libarchive-dev libboost-url1.81-dev libboost1.81-dev libcli11-dev libcsv-dev
  libcurl4-openssl-dev libfmt-dev libgumbo-dev libhowardhinnant-date-dev libicu-dev
  libjs-katex libmd4c-dev libmd4c-html0-dev libpq-dev libpugixml-dev libseccomp-dev libsodium-dev
  libspdlog-dev libsqlite3-dev libyaml-cpp-dev ninja-build nlohmann-json3-dev python3
)
test_packages=(
  chromium chromium-driver dpkg-dev file fish libgmock-dev libgtest-dev librapidcheck-dev
  postgresql python3-jsonschema python3-selenium python3-yaml zsh
)

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# install_packages NAME...: installs those that are missing, and does nothing if none is.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    [[ -d $root/build ]] || echo "This is not Debian; it needs the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    # Debian 12 is the one release whose default Boost is too old.
    if [[ $package == libboost* ]] && ! grep -qs '^12' /etc/debian_version; then
      package=${package/1.81/}
    fi
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing Debian packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 3
    fi
    as_root=(sudo)
  fi
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One broken source of packages fails the update, but need not fail the installation.
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install --no-install-recommends --yes "${missing[@]}" </dev/null >&2 || exit 3
}

# Runs a command while no other script builds in this checkout.
exclusively() {
  flock "$root/scripts" "$@" </dev/null
}

configure() {
  exclusively cmake -S "$root" --preset "$1" --log-level=WARNING | sed '/^-- /d;/^$/d;/^Preset/d;/^  [A-Z_]*="/d' >&2 || exit 3
}

# build FOLDER [TARGET...]: says nothing if there is nothing to do.
build() {
  exclusively ninja -C "$root/$1" -j "$(nproc)" "${@:2}" 2>&1 |
    sed -uE '/Entering directory|Re-checking globbed|no work to do/d' >&2 || exit 3
}
