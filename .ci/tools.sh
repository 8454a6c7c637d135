# shellcheck shell=bash
# Provides the tools that CI needs beyond Rust. Source this file, then ask for what you need:
#
#     source .ci/tools.sh
#     need_target thumbv6m-none-eabi
#     cargo build --target thumbv6m-none-eabi      # any no_std crate, in any folder
#
# need_target TARGET   lets cargo build for TARGET, as long as RUSTFLAGS is unset; add `std` for a
#                      target with an operating system
# need_rust VERSION    puts that release of cargo and rustc first on the PATH
# need_qemu            puts qemu-system-arm and qemu-system-riscv32 on the PATH
# need_arm_gcc         puts arm-none-eabi-gcc on the PATH
# need_aarch64         puts aarch64-linux-gnu-gcc and qemu-aarch64 on the PATH
# need_cmake           puts cmake and make on the PATH
# need_shellcheck      puts shellcheck on the PATH
# need_wasm            lets cargo build for wasm32-unknown-unknown, with another Rust if need be
# need_chromium        puts chromium on the PATH
# need_firefox         puts firefox-esr on the PATH
# need_python          puts a python3 that can make virtual environments on the PATH
# need_cbindgen        puts the pinned cbindgen on the PATH
# need_public_api      puts the pinned cargo-public-api on the PATH
# need_semver_checks   puts the pinned cargo-semver-checks on the PATH
#
# A target or an emulator or compiler that the machine already has is used as it is. The rest goes
# into $TOOL_CACHE, which may be deleted at any time. Nothing is printed on standard output.

TOOL_CACHE=${BITSWEEP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/bitsweep}
CBINDGEN_VERSION=0.29.4
# These must read the JSON of the rustdoc in use.
PUBLIC_API_VERSION=0.52.0
SEMVER_CHECKS_VERSION=0.51.0
# conda-forge has the WebAssembly target for few releases.
WASM_RUST_VERSION=1.96.0

# cached NAME COMMAND...: unless $TOOL_CACHE/NAME exists, runs COMMAND in an empty folder, where it
# must create `out`. Only a finished `out` is moved into place, so an interrupted run leaves nothing
# that a later one would trust. The lock lets several checkouts share the cache.
cached() {
    local home=$TOOL_CACHE/$1
    shift
    [[ -d $home ]] && return
    mkdir -p "$TOOL_CACHE"
    (
        flock 9 || exit
        [[ -d $home ]] && exit
        echo "setting up $home" >&2
        rm -rf "$home.partial" && mkdir "$home.partial" && cd "$home.partial" || exit
        if ! "$@" >log 2>&1 9>&-; then
            tail -n 40 log >&2
            echo "could not set up $home; the whole log is $PWD/log" >&2
            exit 1
        fi
        mv out "$home" && rm -rf "$home.partial"
    ) 9>"$home.lock"
}

need_target() {
    local target=$1 release commit library variable
    compgen -G "$(rustc --print target-libdir --target "$target")/libcore-*" >/dev/null && return

    release=$(rustc -vV | sed -n 's/^release: //p')
    commit=$(rustc -vV | sed -n 's/^commit-hash: //p')
    local sysroot=sysroot-$release-${commit:0:9}-$target
    library=$(rustc --print sysroot)/lib/rustlib/src/rust/library
    if [[ ! -d $library && ! -d $TOOL_CACHE/$sysroot ]]; then
        cached "rust-src-$release" fetch_rust_source "$release" || return
        library=$TOOL_CACHE/rust-src-$release
    fi
    cached "$sysroot" build_sysroot "$target" "$library" "${2-}" || return

    variable=CARGO_TARGET_$(tr 'a-z-' 'A-Z_' <<<"$target")_RUSTFLAGS
    export "$variable=--sysroot=$TOOL_CACHE/$sysroot"
}

need_rust() {
    if command -v micromamba >/dev/null; then
        cached "rust-$1" micromamba create --yes --root-prefix ./mamba --prefix ./out \
            --channel conda-forge "rust=$1" || return
        PATH=$TOOL_CACHE/rust-$1/bin:$PATH
    else
        rustup toolchain install --profile minimal "$1" >&2 || return
        PATH=$(rustup run "$1" rustc --print sysroot)/bin:$PATH
    fi
}

need_wasm() {
    local target=wasm32-unknown-unknown
    compgen -G "$(rustc --print target-libdir --target $target)/libstd-*" >/dev/null && return
    if command -v micromamba >/dev/null; then
        cached "wasm-$WASM_RUST_VERSION" micromamba create --yes --root-prefix ./mamba --prefix ./out \
            --channel conda-forge {rust,rust-std-$target}="$WASM_RUST_VERSION" || return
        PATH=$TOOL_CACHE/wasm-$WASM_RUST_VERSION/bin:$PATH
    else
        rustup target add $target >&2
    fi
}

# Chromium finds its own files by absolute paths, so it cannot be unpacked as QEMU is.
# install_debian ARGUMENT...: two steps may get here at once, and apt would refuse the second.
install_debian() {
    mkdir -p "$TOOL_CACHE"
    flock "$TOOL_CACHE/apt.lock" sh -c 'apt-get update && apt-get install --yes "$@"' sh "$@" >&2
}

need_chromium() {
    all_run chromium && return
    install_debian --no-install-recommends chromium
}

need_firefox() {
    all_run firefox-esr && return
    install_debian --no-install-recommends firefox-esr
}

need_qemu() {
    need_debian qemu "qemu-system-arm qemu-system-misc" qemu-system-arm qemu-system-riscv32
}

need_arm_gcc() {
    need_debian arm-gcc gcc-arm-none-eabi arm-none-eabi-gcc
}

need_aarch64() {
    need_debian aarch64 "gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user" \
        aarch64-linux-gnu-gcc qemu-aarch64
}

need_cmake() {
    need_debian make make make && need_debian cmake cmake cmake
}

need_shellcheck() {
    need_debian shellcheck shellcheck shellcheck
}

need_python() {
    python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    cached python-3.11 micromamba create --yes --root-prefix ./mamba --prefix ./out \
        --channel conda-forge python=3.11 || return
    PATH=$TOOL_CACHE/python-3.11/bin:$PATH
}

need_cbindgen() {
    need_crate cbindgen $CBINDGEN_VERSION
}

need_public_api() {
    if ! pkg-config --exists openssl; then
        install_debian pkg-config libssl-dev || return
    fi
    need_crate cargo-public-api $PUBLIC_API_VERSION
}

need_semver_checks() {
    # Its manifest optimises 300 dependencies even in a debug build, which a small crate never repays.
    need_crate cargo-semver-checks $SEMVER_CHECKS_VERSION \
        --config profile.dev.debug=0 --config 'profile.dev.package."*".opt-level=0'
}

# need_crate NAME VERSION [CARGO_OPTION...]
need_crate() {
    cached "$1-$2" cargo install --locked --debug --root out "$1@$2" "${@:3}" || return
    PATH=$TOOL_CACHE/$1-$2/bin:$PATH
}

fetch_rust_source() {
    if ! command -v micromamba; then
        echo "a target is missing: add it with rustup, or install rust-src or micromamba"
        return 1
    fi
    micromamba create --yes --root-prefix "$PWD/mamba" --prefix "$PWD/env" \
        --channel conda-forge "rust-src=$1" &&
        cp -RL env/lib/rustlib/src/rust/library out
}

# Compiles the standard library once, so that every later build is plain stable Rust.
build_sysroot() {
    local target=$1 library=$2 libdir=out/lib/rustlib/$1/lib
    local crates=(-Zbuild-std=core,alloc -Zbuild-std-features=compiler-builtins-mem)
    # These are for type checks and one test, and compile far sooner with no optimisation.
    [[ $3 == std ]] && crates=(-Zbuild-std=std,test --config profile.release.opt-level=0)
    echo '#![no_std]' >empty.rs
    cat >Cargo.toml <<'MANIFEST'
[workspace]
[package]
name = "empty"
edition = "2021"
[lib]
path = "empty.rs"
# One object for each intrinsic, so that a C linker takes only those that it lacks.
[profile.release.package.compiler_builtins]
codegen-units = 10000
MANIFEST
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library \
        RUSTFLAGS="-Cembed-bitcode=yes -Zforce-unstable-if-unmarked" \
        cargo build --release --target "$target" --target-dir target "${crates[@]}" &&
        mkdir -p "$libdir" &&
        rm target/"$target"/release/deps/libempty-* &&
        cp target/"$target"/release/deps/lib*.{rlib,rmeta} "$libdir"
}

# need_debian NAME PACKAGES PROGRAM...
need_debian() {
    local name=$1 packages=$2
    shift 2
    all_run "$@" && return
    PATH=$TOOL_CACHE/$name/bin:$PATH
    all_run "$@" && return
    # An earlier copy may lean on system libraries that have gone since.
    rm -rf "${TOOL_CACHE:?}/$name"
    cached "$name" unpack_debian "$packages" "$@" && all_run "$@"
}

all_run() {
    local program
    for program; do "$program" --version &>/dev/null || return; done
}

# Unpacks packages and the dependencies that the machine lacks, and writes a launcher for each
# program. Installing them would need root, and could remove packages that conflict.
unpack_debian() {
    local packages missing archive program
    read -ra packages <<<"$1"
    shift
    local apt=(apt-get -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/archives")
    mkdir -p lists/partial archives out/bin && "${apt[@]}" update || return
    mapfile -t missing < <("${apt[@]}" --simulate install --no-install-recommends "${packages[@]}" |
        awk '$1 == "Inst" { print $2 }')
    "${apt[@]}" download "${missing[@]}" || return
    for archive in *.deb; do dpkg --extract "$archive" out/root || return; done
    for program; do
        cat >"out/bin/$program" <<'LAUNCHER'
#!/bin/sh
root=${0%/*}/../root
libraries=$(uname -m)-linux-gnu
export LD_LIBRARY_PATH="$root/usr/lib/$libraries:$root/lib/$libraries:$root/usr/lib"
exec "$root/usr/bin/${0##*/}" "$@"
LAUNCHER
        chmod +x "out/bin/$program"
    done
}
