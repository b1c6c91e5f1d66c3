# Sourced by tests/run. Finds or installs a software GPU, Node.js and Chromium.
# What does not come from apt goes into WHYPIXEL_TOOLS, or into Playwright's own cache.

tools=${WHYPIXEL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/whypixel}
# Playwright needs Node.js 20. The one in apt is often older: Debian 12 has 18.
least_node=20
fetched_node=22

has_apt() {
  command -v apt-get >/dev/null
}

apt_install() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Software Vulkan and GL.
provide_gpu() {
  if has_apt; then apt_install mesa-vulkan-drivers libvulkan1 libegl1 libgl1-mesa-dri; fi
}

has_node() {
  command -v npm >/dev/null && node -e "process.exit(+(parseInt(process.versions.node) < $least_node))" 2>/dev/null
}

# The project's own build for Linux, checked against its published sum.
download_node() (
  local release=https://nodejs.org/dist/latest-v$fetched_node.x machine
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  mkdir -p "$tools/node"
  cd "$tools/node" || exit
  curl -fsSL "$release/SHASUMS256.txt" | grep "linux-$machine.tar.gz$" >sum
  read -r _ archive <sum
  curl -fsSLO "$release/$archive"
  sha256sum --check --quiet sum
  tar -xzf "$archive" --strip-components=1
  rm "$archive" sum
)

provide_node() {
  has_node && return
  export PATH=$tools/node/bin:$PATH
  has_node && return
  if command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$tools/node" -c conda-forge "nodejs=$fetched_node"
  elif has_apt; then
    apt_install curl ca-certificates
    download_node
  fi
  hash -r
  has_node || { echo "The browser tests need Node.js $least_node or later, with npm." >&2; exit 1; }
}

# Ubuntu's Chromium is a snap, or a script that only asks for the snap to be installed.
is_snap() {
  [[ $1 = /snap/* ]] || grep -qsI /snap/bin/chromium "$1"
}

find_chromium() {
  local name path
  for name in chromium chromium-browser google-chrome; do
    path=$(command -v "$name") && ! is_snap "$path" && echo "$path" && return
  done
  return 1
}

# Sets CHROMIUM. It needs the browser tests' packages.
provide_chromium() {
  export CHROMIUM=${CHROMIUM:-$(find_chromium)}
  [ -n "$CHROMIUM" ] && return
  if has_apt && ! grep -qsi '^ID.*=.*ubuntu' /etc/os-release; then
    apt_install chromium
    CHROMIUM=$(find_chromium)
  else
    (cd tests/browser && npx playwright-core install --with-deps --no-shell chromium)
    CHROMIUM=$(cd tests/browser && node -p 'require("playwright-core").chromium.executablePath()')
  fi
}
