"""Times a DP-SGD step of 32 images beside Opacus's, and beside our own plain step."""

import argparse

from steps import MODES, SIZES, Cost, Work, opacus_setups, our_step, peer_step


def fastest_opacus(work: Work, modes: list[str], is_installed: bool) -> float:
    seconds = []
    for setup in opacus_setups(work.model, modes, has_our_allocator=not is_installed):
        cost = peer_step(work, setup)
        print(f"    Opacus {setup}: {cost}", flush=True)
        seconds += [cost.seconds] if isinstance(cost, Cost) else []
    return min(seconds, default=float("nan"))


def compare(model: str, precisions: list[str], modes: list[str]) -> None:
    print(f"{model}, {SIZES[model]} px")
    fastest = float("inf")
    for precision in precisions:
        work = Work(model, precision)
        plain, private, poisson = (
            our_step(work, technique) for technique in ("plain", "dp", "poisson")
        )
        if not (plain and private and poisson):
            print(f"  Our {precision} step does not run here.")
            continue
        print(f"  Our plain step in {precision}: {plain}")
        for name, cost in (("lots of 32", private), ("Poisson lots", poisson)):
            print(
                f"  Our private step, {name}: {cost}; {cost.seconds / plain.seconds:.2f}x the time"
                f" and {cost.megabytes / plain.megabytes:.2f}x the memory",
                flush=True,
            )
        ratio = fastest_opacus(work, modes, is_installed=False) / private.seconds
        print(f"  Both in {precision}, with our allocator settings: {ratio:.1f}x Opacus")
        fastest = min(fastest, private.seconds)
    ratio = fastest_opacus(Work(model, "fp32"), modes, is_installed=True) / fastest
    print(f"  Each as installed: {ratio:.1f}x Opacus", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench dp", description=__doc__)
    parser.add_argument("--models", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--precisions", nargs="+", default=["bf16", "fp32"])
    parser.add_argument("--modes", nargs="+", choices=MODES, default=MODES, help="of Opacus")
    options = parser.parse_args()
    for model in options.models:
        compare(model, options.precisions, options.modes)


if __name__ == "__main__":
    main()
