"""One ResNet18 epoch from image files, on the paper's stack. Prints the seconds that it took."""

import argparse
import time

import torch
from torch.utils.data import DataLoader, Subset
from torchvision import datasets, models, transforms


def loaders(folder: str, size: int, workers: int) -> tuple[DataLoader, DataLoader, int]:
    resize = [transforms.Resize((size, size))]
    distort = [transforms.RandomHorizontalFlip(0.5), transforms.RandomRotation(15)]
    normalise = [
        transforms.ToTensor(),
        transforms.Normalize([0.485, 0.456, 0.406], [0.229, 0.224, 0.225]),
    ]
    training = datasets.ImageFolder(folder, transforms.Compose(resize + distort + normalise))
    held_out = datasets.ImageFolder(folder, transforms.Compose(resize + normalise))
    order = torch.randperm(len(training)).tolist()
    cut = round(0.08 * len(order))
    return (
        DataLoader(Subset(training, order[cut:]), 32, shuffle=True, num_workers=workers),
        DataLoader(Subset(held_out, order[:cut]), 32, num_workers=workers),
        len(training.classes),
    )


def epoch(folder: str, size: int, device: str, precision: str, tuned: bool, workers: int) -> None:
    training, held_out, classes = loaders(folder, size, workers)
    layout = torch.channels_last if tuned else torch.contiguous_format
    model = models.resnet18(num_classes=classes).to(device, memory_format=layout)
    optimiser = torch.optim.Adam(model.parameters(), 2e-4, weight_decay=1e-4, fused=tuned or None)

    def logits(images: torch.Tensor) -> torch.Tensor:
        with torch.autocast(device, torch.bfloat16, enabled=precision == "bf16"):
            return model(images.to(device, memory_format=layout)).float()

    for images, labels in training:
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(logits(images), labels.to(device)).backward()
        optimiser.step()
    model.eval()
    with torch.no_grad():
        for images, labels in held_out:
            (logits(images).argmax(1).cpu() == labels).sum().item()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--size", type=int, required=True)
    parser.add_argument("--device", required=True)
    parser.add_argument("--precision", choices=["fp32", "bf16"], required=True)
    parser.add_argument("--workers", type=int, required=True)
    parser.add_argument("--tuned", action="store_true", help="channels-last and fused Adam")
    options = parser.parse_args()
    torch.manual_seed(42)
    start = time.perf_counter()
    epoch(**vars(options))
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main()
