"""Times a step of PyTorch or Opacus on 32 images that are already on the device.

Prints the seconds of its best step; or if paced, answers each line of input with a step's seconds.
"""

import argparse
import sys
import time
import warnings
from collections.abc import Iterator
from types import MethodType
from typing import TYPE_CHECKING

import torch
from torch.utils.data import DataLoader, TensorDataset

if TYPE_CHECKING:
    from torchvision.models.resnet import BasicBlock

BATCH = 32
FEWEST_STEPS = 3
SECONDS_TO_TIME = 6
TYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}


# Each library is imported where it is used, because a server may have only some of them.
def resnet18(is_private: bool) -> torch.nn.Module:
    from torchvision.models.resnet import BasicBlock, ResNet

    if not is_private:
        return ResNet(BasicBlock, [2, 2, 2, 2], num_classes=4)
    from opacus.validators import ModuleValidator

    resnet = ResNet(BasicBlock, [2, 2, 2, 2], num_classes=4)
    resnet.relu.inplace = False
    fixed = ModuleValidator.fix(resnet)  # GroupNorm, as ours has
    for block in fixed.modules():
        if isinstance(block, BasicBlock):
            block.forward = MethodType(block_forward, block)
    return fixed


def block_forward(block: "BasicBlock", images: torch.Tensor) -> torch.Tensor:
    """Opacus's hooks refuse the sum that torchvision makes in place."""
    branch = block.bn2(block.conv2(block.bn1(block.conv1(images)).relu()))
    return (branch + (block.downsample(images) if block.downsample else images)).relu_()


def network(architecture: str, is_private: bool) -> torch.nn.Module:
    if architecture == "resnet18":
        return resnet18(is_private)
    import timm

    model = timm.create_model(architecture, num_classes=4)
    # Opacus has no quick rule for these two, so they are left out, which favours it.
    model.get_parameter("cls_token").requires_grad_(not is_private)
    model.get_parameter("pos_embed").requires_grad_(not is_private)
    return model


def timed_steps(
    architecture: str, size: int, mode: str, precision: str, tuned: bool, device: str
) -> Iterator[float]:
    is_private = mode != "plain"
    torch.backends.cudnn.benchmark = tuned
    layout = torch.channels_last if tuned else torch.contiguous_format
    images = torch.randn(BATCH, 3, size, size, device=device).contiguous(memory_format=layout)
    labels = torch.randint(4, (BATCH,), device=device)
    model = network(architecture, is_private).to(device, memory_format=layout)
    optimiser = torch.optim.Adam(model.parameters(), fused=tuned or None)
    criterion = torch.nn.CrossEntropyLoss()
    if is_private:
        from opacus import PrivacyEngine

        parts = PrivacyEngine().make_private(
            module=model,
            optimizer=optimiser,
            data_loader=DataLoader(TensorDataset(images, labels), BATCH),
            noise_multiplier=1,
            max_grad_norm=1,
            grad_sample_mode=mode,
        )
        model, optimiser = parts[:2]
        criterion = parts[2] if mode == "ghost" else criterion
    # The scaler cannot reach Opacus's per-record gradients, so Opacus is spared its cost.
    scaler = torch.amp.GradScaler(device, enabled=precision == "fp16" and not is_private)
    while True:
        start = time.perf_counter()
        optimiser.zero_grad()
        with torch.autocast(device, TYPES[precision], enabled=precision != "fp32"):
            loss = criterion(model(images), labels)
        scaler.scale(loss).backward()
        scaler.step(optimiser)
        scaler.update()
        if device == "cuda":
            torch.cuda.synchronize()
        yield time.perf_counter() - start


def best_of(steps: Iterator[float]) -> float:
    seconds: list[float] = []
    while len(seconds) < FEWEST_STEPS or sum(seconds[1:]) < SECONDS_TO_TIME:
        seconds.append(next(steps))
    return min(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("architecture")
    parser.add_argument("size", type=int)
    parser.add_argument("mode", help="plain, or a grad_sample_mode of Opacus")
    parser.add_argument("precision", choices=TYPES)
    parser.add_argument(
        "--tuned", action="store_true", help="channels-last, fused Adam and cuDNN's search"
    )
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--paced", action="store_true")
    warnings.simplefilter("ignore")
    options = vars(parser.parse_args())
    is_paced = options.pop("paced")
    steps = timed_steps(**options)
    if is_paced:
        for _ in sys.stdin:
            print(next(steps), flush=True)
    else:
        print(best_of(steps))


if __name__ == "__main__":
    main()
