# Functions that the scripts share: installing Debian packages, building, and running tests.
# Installing and building print to stderr only, so that stdout is left to the program.
# The caller sets `root` to the top of the checkout.
# shellcheck disable=SC2034,SC2154

# ccache is installed from the start. Adding it later would change every compile command, and so
# rebuild everything.
build_packages=(
  ccache cmake g++ gettext libarchive-dev libboost-locale1.81-dev libboost-url1.81-dev
  libboost1.81-dev libcli11-dev libcsv-dev libcurl4-openssl-dev libfmt-dev libgnutls28-dev libgumbo-dev
  libhowardhinnant-date-dev libicu-dev libjs-katex libkainjow-mustache-dev libmd4c-dev
  libmd4c-html0-dev libmicrohttpd-dev libpq-dev libpugixml-dev libseccomp-dev libsodium-dev
  libspdlog-dev libsqlite3-dev libyaml-cpp-dev ninja-build nlohmann-json3-dev python3
  libcjose-dev libjs-codemirror libssl-dev zlib1g-dev
)
test_packages=(
  chromium chromium-driver dpkg-dev file fish libgmock-dev libgtest-dev librapidcheck-dev openssl
  postgresql python3-jsonschema python3-selenium python3-yaml zsh
  junit5 python3-pytest
  clang libc++-dev libc++abi-dev
  pandoc poppler-utils librsvg2-bin
)
# Debian 13 took this linker out of binutils. Without it, the tests would not try the faster linking.
if grep -qs '^13' /etc/debian_version; then
  test_packages+=(binutils-gold)
fi
lint_packages=(
  clang-format-22 clang-tidy-22 eslint flake8 git mypy node-js-yaml node-typescript shellcheck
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

# axe-core checks that the pages are accessible, and oidc-provider is what the tests log in through.
# Its version 8 is the last for Debian 12's Node.js 18.
npm_packages=(axe-core@4.10.3 oidc-provider@8.8.1)

# Installs them all at once, because npm removes the packages that a command does not name.
install_npm_packages() {
  local package is_complete=true
  for package in "${npm_packages[@]}"; do
    grep -qs "\"version\": \"${package#*@}\"" "$root/build/node_modules/${package%@*}/package.json" || is_complete=false
  done
  ! $is_complete || return 0
  command -v npm >/dev/null || install_packages npm
  npm install --prefix "$root/build" --no-save --ignore-scripts --no-audit --no-fund --loglevel=error \
    "${npm_packages[@]}" </dev/null >&2 || exit 3
}

# Runs a command while no other script builds in this checkout.
exclusively() {
  flock "$root/scripts" "$@" </dev/null
}

configure() {
  exclusively cmake -S "$root" --preset "$1" --log-level=WARNING | sed '/^-- /d;/^$/d;/^Preset/d;/^  [A-Z_]*="/d' >&2 || exit 3
}

# build FOLDER [TARGET...] builds the targets, and prints nothing if they are up to date.
build() {
  exclusively ninja -C "$root/$1" -j "$(nproc)" "${@:2}" 2>&1 |
    sed -uE '/Entering directory|Re-checking globbed|no work to do/d' >&2 || exit 3
}

# run_tests FOLDER [CTEST OPTION...] runs a build's tests, and leaves their results in results.xml.
# Many tests wait for a server or a timeout, so one more runs than there are processors.
# Debian's toolchains come first on PATH, and a version manager's shims are left out. Even a shim for
# a language that is not installed adds most of a second to each start of a site.
run_tests() {
  local path
  path=/usr/bin:$(tr : '\n' <<<"$PATH" | grep -v '/shims/*$' | paste -s -d :)
  PATH=$path ctest --test-dir "$root/$1" --parallel "$(($(nproc) + 1))" --output-on-failure --no-tests=error \
    --output-junit results.xml "${@:2}" |
    sed -u '/^ *Start  *[0-9]*: /d;/^The following tests did not run/d;/ (Skipped)$/d'
}
