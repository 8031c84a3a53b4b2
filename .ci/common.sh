# shellcheck shell=bash
# Sourced by every run script: finds the checkout, installs what is missing, and builds.
# The scripts keep to bash 3.2, which macOS has. There, `set -u` refuses to expand an empty array.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# Like make and CMake, take CC and CXX as commands that may carry options.
read -ra cc <<<"${CC:-cc}"
read -ra cxx <<<"${CXX:-c++}"

# A probe is a command's name, pc:MODULE for pkg-config, a file's absolute path, or "libc" for a
# compiler that has its C library.
have() {
    case $1 in
    libc) echo '#include <stdlib.h>' | "${cc[@]}" -E - ;;
    pc:*) pkg-config --exists "${1#pc:}" ;;
    /*) compgen -G "$1" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# need PROBE=PACKAGE...: installs the Debian package of each probe that fails.
need() {
    local pair packages=() as_root=(env)
    for pair in "$@"; do
        have "${pair%=*}" || packages+=("${pair##*=}")
    done
    [ ${#packages[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo env)
    if ! have apt-get || ! have "${as_root[0]}"; then
        echo "Please install these, or your system's equivalents: ${packages[*]}" >&2
        exit 1
    fi
    echo "Installing with apt-get: ${packages[*]}" >&2
    local apt=("${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq
        -o DPkg::Lock::Timeout=600)
    "${apt[@]}" update >&2 || echo "Going on with the package lists as they are." >&2
    quietly "${apt[@]}" install -y --no-install-recommends "${packages[@]}"
}

need_toolchain() {
    need "${cc[0]}=gcc" libc=libc6-dev make=make cmake=cmake
}

need_cxx() {
    need "${cxx[0]}=g++"
}

need_sanitizers() {
    need clang=clang c++=g++ '/usr/lib/clang/*/lib/*/libclang_rt.asan*=libclang-rt-dev'
}

need_sdl() {
    need pkg-config=pkg-config pc:sdl2=libsdl2-dev pc:SDL2_ttf=libsdl2-ttf-dev
}

need_arcade_font() {
    need '/usr/share/fonts/*/*/Lato-Black.ttf=fonts-lato'
}

need_wasi() {
    need clang=clang wasm-ld=lld /usr/lib/wasm32-wasi/libc.a=wasi-libc \
        '/usr/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a=libclang-rt-dev-wasm32'
}

need_mono() {
    need mcs=mono-mcs mono=mono-runtime
}

# need_python FOLDER [PIP ARGUMENT...]: makes a virtual environment there, with those packages.
need_python() {
    need python3=python3
    python3 -c 'import ensurepip' 2>/dev/null || need '/usr/lib/python3*/ensurepip=python3-venv'
    [ -x "$1/bin/pip" ] || python3 -m venv "$1"
    quietly "$1/bin/python" -m pip install --disable-pip-version-check "${@:2}"
}

# Fails if a binding's copy of the declarations no longer matches the headers.
check_declarations() {
    need_python "$root/.build/generator" pycparser
    "$root/.build/generator/bin/python" "$root/bindings/generate.py" --check
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        echo "$output" >&2
        return 1
    }
}

# build PRESET [TARGET...]: builds into .build/PRESET.
build() {
    local preset=$1
    shift
    quietly cmake -S "$root" --preset "$preset"
    quietly cmake --build "$root/.build/$preset" --parallel "$jobs" --target "${@:-all}"
}
