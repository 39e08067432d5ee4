"""Compares our models with timm and transformers, and our image reading with Pillow."""

import argparse
import json
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import timm
import torch
import torchvision
import transformers
from PIL import Image, ImageOps
from programs import ours, sets
from safetensors import safe_open
from safetensors.torch import load_file, save_file

PRETRAINED = [
    ("resnet18", "timm/resnet18.tv_in1k", 224),
    ("resnet18", "timm/resnet18.a1_in1k", 224),
    ("vit_base_patch16_224", "google/vit-base-patch16-224", 224),
    ("vit_small_patch16_224", "timm/vit_small_patch16_224.augreg_in21k_ft_in1k", 224),
    ("vit_tiny_patch16_224", "timm/vit_tiny_patch16_224.augreg_in21k_ft_in1k", 128),
]


def logit_gap(model: torch.nn.Module, size: int, settings: dict[str, object], work: Path) -> float:
    images = torch.randn(4, 3, size, size, generator=torch.Generator().manual_seed(0))
    with torch.no_grad():
        output = model.eval()(images)
    expected = getattr(output, "logits", output)
    save_file({"images": images}, work / "in")
    settings = settings | {"dataset.image_size": size, "model.num_classes": expected.shape[1]}
    assignments = [f"{key}={value}" for key, value in settings.items()]
    ours("privacybench-probe", "logits", work / "in", work / "out", *assignments)
    return float((load_file(work / "out")["logits"] - expected).abs().max())


def pretrained_gaps(work: Path) -> dict[str, float]:
    gaps = {}
    for architecture, hub_id, size in PRETRAINED:
        if hub_id.startswith("timm/"):
            resized = {"img_size": size} if architecture.startswith("vit") else {}
            model = timm.create_model(hub_id.removeprefix("timm/"), pretrained=True, **resized)
        else:
            model = transformers.ViTForImageClassification.from_pretrained(hub_id)
        settings: dict[str, object] = {"model.architecture": architecture, "model.hub_id": hub_id}
        settings["model.pretrained"] = True
        gaps[f"{hub_id} at {size} px"] = logit_gap(model, size, settings, work)
    return gaps


def exported_gaps(work: Path) -> dict[str, float]:
    """Trains each model briefly, and loads the result as docs/run-folder.md says to."""
    gaps = {}
    for name, preset, architecture, pretrained in [
        ("ResNet18", "demo-plain", "resnet18", True),
        ("ResNet18 from scratch under DP", "demo-dp", "resnet18", False),
        ("ViT-Base", "demo-plain", "vit_base_patch16_224", True),
    ]:
        settings: dict[str, object] = {"model.architecture": architecture, "training.epochs": 1}
        settings |= {"model.pretrained": pretrained, "training.learning_rate": 1e-4}
        settings |= {"dataset.n_samples": 40, "experiment.output_dir": work}
        result = json.loads(ours("privacybench", "run", preset, "--json", *sets(settings)))
        file = Path(result["folder"]) / "model.safetensors"
        if architecture == "resnet18":
            norm = None if pretrained else partial(torch.nn.GroupNorm, 32)
            model = torchvision.models.resnet18(num_classes=4, norm_layer=norm)
        else:
            epsilon = float(safe_open(file, "pt").metadata()["layer_norm_eps"])
            norm = partial(torch.nn.LayerNorm, eps=epsilon)
            model = timm.create_model(architecture, num_classes=4, img_size=48, norm_layer=norm)
        model.load_state_dict(load_file(file))
        loading: dict[str, object] = {"model.architecture": architecture, "model.weights": file}
        gaps[f"exported {name}"] = logit_gap(model, 48, loading, work)
    return gaps


def pixel_gap(path: Path) -> float:
    """The mean difference in grey levels, with both sides resized to the shorter side."""
    image = ImageOps.exif_transpose(Image.open(path))
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey
        image = Image.fromarray((np.asarray(image) / 257).round().astype(np.uint8))
    size = min(*image.size, 128)
    expected = np.asarray(image.convert("RGB").resize((size, size), Image.Resampling.BILINEAR))
    found = np.frombuffer(ours("privacybench-probe", "pixels", path, size), np.uint8)
    return float(np.abs(found.reshape(size, size, -1).astype(int) - expected).mean())


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench parity", description=__doc__)
    parser.add_argument("images", nargs="?", type=Path, help="compare these images, not models")
    folder = parser.parse_args().images
    if folder:
        files = [path for path in folder.rglob("*") if path.suffix in Image.registered_extensions()]
        gaps, limit = {path.name: pixel_gap(path) for path in sorted(files)}, 3.0
    else:
        with tempfile.TemporaryDirectory() as work:
            gaps, limit = pretrained_gaps(Path(work)) | exported_gaps(Path(work)), 1e-4
    for name, gap in gaps.items():
        print(f"{gap:9.2g}  {name}")
    sys.exit(0 if max(gaps.values()) <= limit else f"A difference is over {limit}.")


if __name__ == "__main__":
    main()
