# shellcheck shell=bash
# Builds with Clang's sanitizers, and runs the tests or the fuzzer. Sourced after environment.sh.

: "${root:?}" "${cache:?}"

# Usage: build_sanitized PRESET TARGET...
build_sanitized() {
    local preset=$1 tools=$cache/clang-runtimes-22
    shift
    if [[ ! -x $tools/bin/llvm-symbolizer ]]; then
        create_tool_environment "$tools" clang-22 compiler-rt=22 llvm-openmp llvm-tools=22
    fi
    export PRIVACYBENCH_RUNTIMES=$tools/lib/clang/22 PATH=$PATH:$tools/bin
    env -u CXXFLAGS -u LDFLAGS cmake -S "$root" --preset "$preset" --log-level=WARNING
    cmake --build "$root/build/$preset" --parallel "$(nproc)" --target "$@"
}

# LibTorch and Qt keep much until exit, and hand memory between their own allocators.
address_options=detect_leaks=0:alloc_dealloc_mismatch=0:allocator_may_return_null=1

check_addresses() {
    build_sanitized address privacybench-tests
    ASAN_OPTIONS=$address_options UBSAN_OPTIONS=print_stacktrace=1 QTEST_FUNCTION_TIMEOUT=3600000 \
        ctest --test-dir "$root/build/address" --output-on-failure --timeout 3600 "$@"
}

check_threads() {
    local group
    build_sanitized thread privacybench-checks
    for group in accounting budgets randomness "secure sums" "fixed point" data selection tuners TPE \
        regression "audit statistics"; do
        # Archer tells the sanitizer of OpenMP's own synchronisation.
        OMP_TOOL_LIBRARIES=$(compgen -G "$PRIVACYBENCH_PREFIX/lib/libarcher.so*") \
            TSAN_OPTIONS=halt_on_error=1:ignore_noninstrumented_modules=1 \
            "$root/build/thread/bin/privacybench-checks" "$group: "
    done
}

# Usage: fuzz [SECONDS [PARSER...]]
fuzz() {
    local seconds=${1:-600} parser corpus seeds
    shift || true
    build_sanitized address privacybench-fuzz
    [[ $# -gt 0 ]] || set -- "$root"/tests/fuzz/seeds/*
    for parser in "${@##*/}"; do
        corpus=$root/build/corpus/$parser
        seeds=("$root/tests/fuzz/seeds/$parser")
        [[ $parser != experiment ]] || seeds+=("$root/resources/presets")
        mkdir -p "$corpus"
        PRIVACYBENCH_PARSER=$parser ASAN_OPTIONS=$address_options OMP_NUM_THREADS=1 \
            "$root/build/address/bin/privacybench-fuzz" -max_total_time="$seconds" -timeout=10 \
            -rss_limit_mb=4096 -verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix="$corpus-" \
            "$corpus" "${seeds[@]}"
    done
}
