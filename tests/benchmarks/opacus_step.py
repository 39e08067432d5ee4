"""Times Opacus's DP-SGD step on 32 images that are already in memory. Prints its best seconds."""

import argparse
import time
import warnings

import timm
import torch
from opacus import PrivacyEngine
from opacus.validators import ModuleValidator
from torch.utils.data import DataLoader, TensorDataset
from torchvision.models.resnet import BasicBlock, ResNet

BATCH = 32
SECONDS_TO_TIME = 6


class Block(BasicBlock):
    """Opacus's hooks refuse the sum that torchvision makes in place."""

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        branch = self.bn2(self.conv2(self.bn1(self.conv1(images)).relu()))
        return (branch + (self.downsample(images) if self.downsample else images)).relu_()


def network(architecture: str) -> torch.nn.Module:
    if architecture == "resnet18":
        resnet = ResNet(Block, [2, 2, 2, 2], num_classes=4)
        resnet.relu.inplace = False
        return ModuleValidator.fix(resnet)  # GroupNorm, as ours has
    model = timm.create_model(architecture, num_classes=4)
    # Opacus has no quick rule for these two, so they are left out, which favours it.
    model.get_parameter("cls_token").requires_grad_(False)
    model.get_parameter("pos_embed").requires_grad_(False)
    return model


def best_seconds(
    architecture: str, size: int, mode: str, precision: str, tuned: bool, device: str
) -> float:
    layout = torch.channels_last if tuned else torch.contiguous_format
    images = torch.randn(BATCH, 3, size, size, device=device).contiguous(memory_format=layout)
    labels = torch.randint(4, (BATCH,), device=device)
    model = network(architecture).to(device, memory_format=layout)
    parts = PrivacyEngine().make_private(
        module=model,
        optimizer=torch.optim.Adam(model.parameters(), fused=tuned or None),
        data_loader=DataLoader(TensorDataset(images, labels), BATCH),
        noise_multiplier=1,
        max_grad_norm=1,
        grad_sample_mode=mode,
    )
    model, optimiser = parts[:2]
    criterion = parts[2] if mode == "ghost" else torch.nn.CrossEntropyLoss()
    seconds: list[float] = []
    while len(seconds) < 3 or sum(seconds[1:]) < SECONDS_TO_TIME:
        start = time.perf_counter()
        optimiser.zero_grad()
        with torch.autocast(device, torch.bfloat16, enabled=precision == "bf16"):
            loss = criterion(model(images), labels)
        loss.backward()
        optimiser.step()
        loss.item()  # waits for the device
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("architecture")
    parser.add_argument("size", type=int)
    parser.add_argument("mode")
    parser.add_argument("precision", choices=["fp32", "bf16"])
    parser.add_argument("--tuned", action="store_true", help="channels-last and fused Adam")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    warnings.simplefilter("ignore")
    print(best_seconds(**vars(parser.parse_args())))


if __name__ == "__main__":
    main()
