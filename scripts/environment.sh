# shellcheck shell=bash
# Creates and enters the build environment, without root. Sourced with $root set.

: "${root:?}"
cache=${PRIVACYBENCH_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/privacybench}
peers=$cache/peers

fail() {
    echo "$*" >&2
    exit 1
}

detect_variant() {
    if [[ -e /proc/driver/nvidia/version ]] || nvidia-smi -L &>/dev/null; then
        echo cuda
    else
        echo cpu
    fi
}

download() {
    echo "Downloading $1"
    if command -v curl >/dev/null; then
        curl -fsSL --retry 3 -o "$2.part" "$1"
    else
        wget -q -O "$2.part" "$1"
    fi || fail "Could not download $1. Check the network, and that curl or wget is installed."
    mv "$2.part" "$2"
}

find_package_manager() {
    local name
    for name in micromamba mamba conda; do
        manager=$(type -P "$name") && return
    done
    manager=$cache/micromamba
    [[ -x $manager ]] && return
    download https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64 \
        "$manager"
    chmod +x "$manager"
}

environment_file() {
    if [[ $1 == cuda ]]; then
        sed 's/libtorch=.*/libtorch>=2.10=cuda*/' "$root/environment.yml"
    else
        cat "$root/environment.yml"
    fi
}

create_environment() {
    local packages
    echo "Creating the $1 environment in $prefix. This happens once."
    find_package_manager
    mapfile -t packages < <(environment_file "$1" | sed -n '/^dependencies:/,$ s/^  - \([^ ]*\).*/\1/p')
    rm -rf "$prefix"
    # Without a driver, as on a cluster's login node, the solver must be told to assume one.
    if [[ $1 == cuda && $(detect_variant) == cpu ]]; then
        export CONDA_OVERRIDE_CUDA=${CONDA_OVERRIDE_CUDA:-12.9}
    fi
    # A list of packages means the same to all three managers; the file's "nodefaults" does not.
    "$manager" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
        "${packages[@]}"
}

# For programs that only one command needs. Usage: create_tool_environment PREFIX PACKAGE...
create_tool_environment() {
    find_package_manager
    "$manager" create --yes --quiet --override-channels --channel conda-forge --prefix "$@"
}

# Unpacks Debian's QCustomPlot under $1, with private package lists, so that it needs no root.
unpack_debian_qcustomplot() (
    command -v apt-get >/dev/null || exit 1
    cd "$1" && mkdir -p lists/partial archives/partial || exit 1
    local apt=(apt-get -qq -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1"
        -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update 2>/dev/null
    "${apt[@]}" download libqcustomplot-dev libqcustomplot2.1-qt6 || exit 1
    for package in ./*.deb; do dpkg-deb -x "$package" . || exit 1; done
)

copy_qcustomplot_from() {
    local library header=$1/include/qcustomplot.h
    library=$(compgen -G "$1/lib*/*/libQCustomPlotQt6.so.*" || compgen -G "$1/lib*/libQCustomPlotQt6.so.*") &&
        [[ -f $header ]] || return 1
    cp "$header" "$prefix/include/"
    xargs cp -P -t "$prefix/lib" <<<"$library"
    ln -sf "$(basename "$(head -n 1 <<<"$library")")" "$prefix/lib/libQCustomPlotQt6.so"
}

# QCustomPlot is not on conda-forge. The copy sits beside our Qt so that it loads that Qt.
install_qcustomplot() {
    local work
    copy_qcustomplot_from /usr/local && return
    copy_qcustomplot_from /usr && return
    work=$(mktemp -d)
    if ! { unpack_debian_qcustomplot "$work" && copy_qcustomplot_from "$work/usr"; }; then
        download https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz "$work/source.tar.gz"
        mkdir -p "$prefix/share/qcustomplot"
        tar -xzf "$work/source.tar.gz" --strip-components=1 -C "$prefix/share/qcustomplot"
    fi
    rm -rf "$work"
}

enter_environment() {
    [[ $1 == cpu || $1 == cuda ]] || fail "PRIVACYBENCH_TORCH must be cpu or cuda, not '$1'."
    [[ $(uname -sm) == "Linux x86_64" ]] || fail "PrivacyBench builds on x86-64 Linux only."
    mkdir -p "$cache"
    # Named by content, so checkouts share an environment and never change one another's.
    prefix=$cache/env-$1-$(environment_file "$1" | sha256sum | cut -c 1-10)
    (
        flock 9
        if [[ ! -e $prefix/.complete ]]; then
            create_environment "$1"
            install_qcustomplot
            touch "$prefix/.complete"
        fi
    ) 9>"$cache/setup.lock"
    export PRIVACYBENCH_PREFIX=$prefix PATH=$prefix/bin:$PATH
    export CCACHE_DIR=${CCACHE_DIR:-$cache/ccache} CCACHE_BASEDIR=$root
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
}

build_targets() {
    local build=$1
    shift
    mkdir -p "$root/build"
    (
        flock 9
        if ! grep -qsF "=$prefix/" "$build/CMakeCache.txt" || [[ ! -e $build/build.ninja ]]; then
            rm -rf "$build"
            env -u CXXFLAGS -u LDFLAGS cmake -S "$root" -B "$build" --preset release --log-level=WARNING
        fi
        cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@" |
            sed -u '/^ninja: no work to do/d'
    ) 9>"$build.lock"
}

# The benchmarks' peers, from PyPI as their users install them.
install_peers() {
    local wanted=$root/tests/benchmarks/requirements.txt
    cmp -s "$wanted" "$peers/requirements.txt" && return
    echo "Installing the peers in $peers. This happens once."
    [[ -x $peers/bin/python ]] || python -m venv "$peers"
    "$peers/bin/python" -m pip install --quiet --requirement "$wanted"
    # Its own requirements exclude PyTorch's, so requirements.txt lists those that it needs.
    "$peers/bin/python" -m pip install --quiet --no-deps dp-accounting==0.7.0
    cp "$wanted" "$peers/requirements.txt"
}
