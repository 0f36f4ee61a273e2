# shellcheck shell=bash
# Installing what ./dev needs: from apt, or else into .tools/ for what Debian lacks.

RUFF_VERSION=0.16.9
ACTIONLINT_VERSION=1.7.12
BIOME_VERSION=2.4.10
NODE_MAJOR=24
ZIG_VERSION=0.15.2

# The system's Python is the one that sees apt's packages.
PYTHON=${E2B_PYTHON:-$(if [[ -f /etc/debian_version ]]; then echo /usr/bin/python3; else echo python3; fi)}
PATH=$PWD/.tools/ruff/bin:$PWD/.tools/actionlint/bin:$PWD/.tools/biome/bin:$PWD/.tools/node/bin:$PATH

# What the mock needs only to run code cells is most of its download, so it is listed apart.
INTERPRETER_PACKAGES=(python3-ipython python3-matplotlib python3-typeshed)
MOCK_PACKAGES=()
while read -r name; do
    [[ " ${INTERPRETER_PACKAGES[*]} " == *" $name "* ]] || MOCK_PACKAGES+=("$name")
done <tests/mock/packages.txt

need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "./dev: this is not Debian or Ubuntu, so install the equivalents of: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "./dev: installing ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq
    # A machine that has just started may still be installing its updates.
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 \
        install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Enough for the library and the programs, from the bindings that are checked in. It installs its
# arguments too, which saves a second trip to apt.
need_compiler() {
    need_packages gcc libc6-dev make cmake pkg-config ca-certificates \
        libcurl4-openssl-dev libcjson-dev libprotobuf-c-dev libssl-dev libmicrohttpd-dev zlib1g-dev \
        libarchive-dev libcjose-dev libjansson-dev libuv1-dev libhiredis-dev "$@"
}

need_linux() {
    [[ $(uname) != Linux ]] || return 0
    echo "./dev: $1 runs only on Linux. Here, use ./dev build, or ./dev run with E2B_API_KEY set." >&2
    exit 1
}

need_compiler_and_mock() {
    need_linux "the mock, which this needs,"
    need_compiler "${MOCK_PACKAGES[@]}" "$@"
}

# Elsewhere than on Linux, that is only the compiler, and generated/ is built as it is.
need_build_tools() {
    if [[ $(uname) != Linux ]]; then
        need_compiler
        return
    fi
    need_compiler_and_mock "${INTERPRETER_PACKAGES[@]}" g++ python3-jinja2
}

# What the mock makes its harsher images from. They are only unpacked, since installing sudo or
# BusyBox would change the machine.
need_mock_programs() {
    local folder=$PWD/.tools/mock-programs archive sudo=()
    command -v apt-get >/dev/null || return 0
    need_packages libapparmor1 # Debian 13's sudo links to it.
    [[ ! -e $folder/.complete ]] || return 0
    ((EUID == 0)) || sudo=(sudo)
    mkdir -p "$folder"
    "${sudo[@]}" apt-get update -qq
    (cd "$folder" && apt-get download -qq sudo busybox rust-coreutils)
    for archive in "$folder"/*.deb; do
        dpkg-deb --fsys-tarfile "$archive" | tar -x --no-same-permissions -C "$folder"
        rm "$archive"
    done
    touch "$folder/.complete"
}

need_contract_tools() {
    need_linux "the mock, which the tests need,"
    need_build_tools
    need_packages libcunit1-dev python3-pytest python3-pytest-xdist python3-hypothesis
}

# What the mock's desktop template runs. None of them starts a service.
need_mock_desktop() {
    need_packages xvfb xdotool scrot x11-utils x11-xserver-utils xterm openbox x11vnc websockify \
        xdg-utils file libglib2.0-bin net-tools
}

need_test_tools() {
    need_contract_tools
    need_mock_programs
    need_mock_desktop
    # E2B's desktop image has it, and it scales our screenshots.
    need_packages ffmpeg
    need_packages clang binutils openssl curl nghttp2-proxy locales gdb git zsh man-db python3-jwt \
        python3-cryptography python3-prometheus-client
    # redis-tools has the server under another name. The package redis-server would start a service.
    command -v valkey-server >/dev/null || command -v redis-server >/dev/null ||
        need_packages redis-tools
    command -v node >/dev/null || need_packages nodejs
}

need_wine() {
    need_packages wine wine64 iproute2
}

need_packaging_tools() {
    need_build_tools
    need_packages build-essential debhelper dh-python git
}

from_conda_forge() {
    micromamba create --yes --quiet --prefix "$PWD/.tools/$1" --override-channels \
        --channel conda-forge "$2" >/dev/null
}

need_ruff() {
    [[ $(ruff --version 2>/dev/null) != "ruff $RUFF_VERSION" ]] || return 0
    if command -v micromamba >/dev/null; then
        from_conda_forge ruff "ruff=$RUFF_VERSION"
    else
        need_packages python3-venv
        "$PYTHON" -m venv .tools/ruff
        .tools/ruff/bin/pip install --quiet "ruff==$RUFF_VERSION"
    fi
    hash -r
}

# Takes a linter that Debian lacks, its version, and what it checks. Fails where it cannot be had.
need_linter() {
    command -v "$1" >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "./dev: $3 are not checked: that needs $1, or micromamba" >&2
        return 1
    fi
    from_conda_forge "$1" "$1=$2" || exit
}

need_actionlint() {
    need_linter actionlint "$ACTIONLINT_VERSION" "the workflows"
}

need_biome() {
    need_linter biome "$BIOME_VERSION" "JavaScript and CSS"
}

# Debian has none.
need_zig() {
    local folder=$PWD/.tools/zig/bin
    [[ $(zig version 2>/dev/null) != "$ZIG_VERSION" ]] || return 0
    if [[ $("$folder/zig" version 2>/dev/null) != "$ZIG_VERSION" ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "./dev: this needs zig $ZIG_VERSION on PATH, or micromamba to fetch it" >&2
            return 1
        fi
        from_conda_forge zig "zig=$ZIG_VERSION"
    fi
    PATH=$folder:$PATH
}

need_cross_compiler() {
    need_linux "building for other systems"
    need_compiler ninja-build "$@"
    need_zig
}

need_release_tools() {
    need_cross_compiler perl patch xz-utils binutils python3
}

need_lint_tools() {
    need_test_tools
    need_packages clang-format clang-tidy python3-mypy python3-typeshed shellcheck
    need_ruff
}

need_node() {
    local version
    version=$(node --version 2>/dev/null || echo v0)
    version=${version#v}
    ((${version%%.*} < NODE_MAJOR)) || return 0
    if ! command -v micromamba >/dev/null; then
        echo "./dev: this needs Node $NODE_MAJOR or later on PATH, or micromamba to fetch it" >&2
        return 1
    fi
    from_conda_forge node "nodejs=$NODE_MAJOR"
    hash -r
}

# Takes folders that have a lock file.
need_npm_packages() {
    local folder
    need_node
    for folder in "$@"; do
        [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
            (cd "$folder" && npm ci --no-audit --no-fund --ignore-scripts --loglevel=error)
    done
}

need_official_clients() {
    need_test_tools
    need_npm_packages tests/slow/interop/{official,mcp}
}

need_release_test_tools() {
    need_release_tools
    need_official_clients
    need_npm_packages tests/slow/release
    need_packages qemu-user ruby llvm
}

need_interop_tools() {
    need_official_clients
    need_packages nginx-light systemd chromium python3-pip
}
