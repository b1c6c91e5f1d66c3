# Sourced by the scripts that build for the web. Finds or installs the wasm target and Trunk.
# What it installs beyond rustup's target goes into WHYPIXEL_TOOLS, and nowhere else.

tools=${WHYPIXEL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/whypixel}
web_path=$tools/bin:$tools/trunk/bin:$PATH
# Later releases need a newer Rust than this project does.
trunk_version=0.21.14

has() {
  PATH=$web_path command -v "$1" >/dev/null
}

from_conda_forge() {
  micromamba create -y -q -p "$tools/$1" -c conda-forge "${@:2}"
}

if [ -x "$tools/rust/bin/rustc" ]; then
  web_path=$tools/rust/bin:$web_path
elif [ ! -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] &&
  ! rustup target add wasm32-unknown-unknown; then
  has micromamba || { echo "The wasm32-unknown-unknown target is missing, and rustup could not add it." >&2; exit 1; }
  echo "rustup cannot add the wasm target; taking a toolchain from conda-forge instead." >&2
  from_conda_forge rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  web_path=$tools/rust/bin:$web_path
fi

if ! has trunk && has micromamba; then
  from_conda_forge trunk trunk=$trunk_version binaryen
elif ! has trunk; then
  cargo install trunk --version $trunk_version --locked --root "$tools"
fi

# Trunk downloads wasm-opt and wasm-bindgen from GitHub. With both at hand it needs no network.
web_offline=false
if has wasm-opt; then
  bindgen=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"$/\1/p')
  [ "$(PATH=$web_path wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen" ] ||
    CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --no-default-features --debug --force --root "$tools"
  web_offline=true
fi

# Runs a command with the web's toolchain. It may be another Rust, so it has a target folder of its own.
for_web() {
  PATH=$web_path TRUNK_OFFLINE=$web_offline CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/web "$@"
}
