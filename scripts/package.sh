# shellcheck shell=bash
# Wraps a finished build as a conda package. Sourced after environment.sh.

: "${root:?}" "${cache:?}"

# The package must load the libraries that it was built with, so it asks for their versions.
built_versions() {
    local name
    for name in libtorch qt6-main libparquet libzip dcmtk yaml yaml-cpp openssl libstdcxx; do
        basename "$PRIVACYBENCH_PREFIX/conda-meta/$name"-[0-9]*.json |
            sed -E "s/^$name-([0-9]+\.[0-9]+).*/${name//-/_}_version: ['\1']/"
    done
}

build_package() {
    local build=$1 variant=$2 out=$3 tool=$cache/rattler-build
    [[ -x $tool/bin/rattler-build ]] || create_tool_environment "$tool" rattler-build patchelf
    {
        built_versions
        echo "torch_variant: [$variant]"
    } >"$build/variants.yaml"
    PATH=$tool/bin:$PATH PRIVACYBENCH_BUILD=$build \
        PRIVACYBENCH_VERSION=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt") \
        "$tool/bin/rattler-build" build --quiet --recipe "$root/packaging/recipe.yaml" \
        --variant-config "$build/variants.yaml" --channel conda-forge --output-dir "$out" \
        --test skip >&2
    echo "To install it: conda create --name privacybench --channel '$out' --channel conda-forge privacybench"
}
