"""A Flower client that trains on decoded images. Ray's workers import it, and keep its caches."""

from functools import cache

import numpy as np
import torch
from flwr.app import ArrayRecord, Context, Message, MetricRecord, RecordDict
from flwr.clientapp import ClientApp
from torch import nn
from torchvision.models import resnet18

MEAN = torch.tensor([0.485, 0.456, 0.406]).view(3, 1, 1) * 255
DEVIATION = torch.tensor([0.229, 0.224, 0.225]).view(3, 1, 1) * 255

app = ClientApp()


def small_cnn(num_classes: int) -> nn.Module:
    layers: list[nn.Module] = []
    for before, after, kernel, stride in (
        (3, 16, 5, 2),
        (16, 32, 3, 2),
        (32, 64, 3, 2),
        (64, 64, 3, 1),
    ):
        convolution = nn.Conv2d(before, after, kernel, stride, kernel // 2, bias=False)
        layers += [convolution, nn.GroupNorm(4, after), nn.ReLU(inplace=True)]
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, num_classes))


class Learner:
    def __init__(self, folder: str, architecture: str, precision: str, tuned: bool) -> None:
        self.images = np.load(f"{folder}/images.npy", mmap_mode="r")
        self.labels = torch.from_numpy(np.load(f"{folder}/labels.npy"))
        self.precision = precision
        self.tuned = tuned
        self.layout = torch.channels_last if tuned else torch.contiguous_format
        build = {"resnet18": resnet18, "small_cnn": small_cnn}[architecture]
        self.model = build(num_classes=int(self.labels.max()) + 1).to(memory_format=self.layout)

    def logits(self, batch: torch.Tensor) -> torch.Tensor:
        images = torch.from_numpy(self.images[batch.numpy()]).permute(0, 3, 1, 2)
        images = ((images - MEAN) / DEVIATION).contiguous(memory_format=self.layout)
        with torch.autocast("cpu", torch.bfloat16, enabled=self.precision == "bf16"):
            return self.model(images).float()

    def train(self, records: torch.Tensor, epochs: int) -> None:
        self.model.train()
        optimiser = torch.optim.Adam(self.model.parameters(), 2e-4, fused=self.tuned or None)
        for _ in range(epochs):
            for batch in records[torch.randperm(len(records))].split(32):
                optimiser.zero_grad()
                nn.functional.cross_entropy(self.logits(batch), self.labels[batch]).backward()
                optimiser.step()

    def accuracy(self, records: torch.Tensor) -> float:
        self.model.eval()
        with torch.no_grad():
            guesses = torch.cat([self.logits(batch).argmax(1) for batch in records.split(32)])
        return (guesses == self.labels[records]).float().mean().item()


@cache
def cached_learner(folder: str, architecture: str, precision: str, tuned: bool) -> Learner:
    return Learner(folder, architecture, precision, tuned)


def learner_for(config: dict) -> Learner:
    torch.set_num_threads(config["threads"])
    return cached_learner(*(config[key] for key in ("folder", "model", "precision", "tuned")))


@app.query()
def warm_up(message: Message, context: Context) -> Message:
    learner_for(message.content["config"]).train(torch.arange(0), epochs=0)
    return Message(RecordDict(), reply_to=message)


@app.train()
def train(message: Message, context: Context) -> Message:
    config = message.content["config"]
    learner = learner_for(config)
    learner.model.load_state_dict(message.content["arrays"].to_torch_state_dict())
    first = config["held_out"] + context.node_config["partition-id"]
    records = torch.arange(first, len(learner.labels), config["clients"])
    learner.train(records, config["epochs"])
    reply = {
        "arrays": ArrayRecord(learner.model.state_dict()),
        "metrics": MetricRecord({"num-examples": len(records)}),
    }
    return Message(RecordDict(reply), reply_to=message)
