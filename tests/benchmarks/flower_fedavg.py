"""FedAvg in Flower's simulation. Prints its seconds without and with starting Ray's workers."""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Iterable

import flower_offline  # noqa: F401

# isort: split
import flower_client
import numpy as np
import ray
import torch
from flwr.app import ArrayRecord, ConfigRecord, Context, Message, MetricRecord, RecordDict
from flwr.serverapp import Grid, ServerApp
from flwr.serverapp.strategy import FedAvg
from flwr.simulation import run_simulation
from torchvision import datasets, transforms


class CompleteFedAvg(FedAvg):
    """Flower goes on without clients that fail, which would pass for speed."""

    def aggregate_train(self, server_round: int, replies: Iterable[Message]) -> tuple:
        replies = list(replies)
        if sum(not reply.has_error() for reply in replies) != self.min_train_nodes:
            raise RuntimeError(f"A client failed: {[reply.error for reply in replies]}")
        return super().aggregate_train(server_round, replies)


def omit_ray_dashboard() -> None:
    """Its process starts even when turned off, and asks the clouds' metadata hosts where it is."""
    if not hasattr(ray._private.node.Node, "start_api_server"):
        sys.exit("This version of Ray starts its dashboard in another way.")
    ray._private.node.Node.start_api_server = lambda node, **_: setattr(node, "_webui_url", "")


def decode(data: str, size: int, folder: str) -> int:
    """Once for all clients and rounds, in random order. Returns the number of images."""
    files = datasets.ImageFolder(data, transforms.Resize((size, size)))
    records = [files[index] for index in torch.randperm(len(files)).tolist()]
    np.save(f"{folder}/images.npy", np.stack([np.asarray(image) for image, _ in records]))
    np.save(f"{folder}/labels.npy", np.array([label for _, label in records]))
    return len(records)


def simulate(options: argparse.Namespace, folder: str) -> None:
    start = time.perf_counter()
    held_out = round(0.08 * decode(options.data, options.size, folder))
    decoding = time.perf_counter() - start
    config = ConfigRecord(vars(options) | {"folder": folder, "held_out": held_out})
    cores = len(os.sched_getaffinity(0))
    learner = flower_client.Learner(folder, options.model, options.precision, options.tuned)
    server = ServerApp()

    def evaluate(server_round: int, arrays: ArrayRecord) -> MetricRecord | None:
        if server_round == 0:
            return None
        learner.model.load_state_dict(arrays.to_torch_state_dict())
        return MetricRecord({"accuracy": learner.accuracy(torch.arange(held_out))})

    @server.main()
    def serve(grid: Grid, context: Context) -> None:
        while len(nodes := list(grid.get_node_ids())) < options.clients:
            time.sleep(0.01)
        grid.send_and_receive(
            [Message(RecordDict({"config": config}), node, "query") for node in nodes[: 2 * cores]]
        )
        ready = time.perf_counter()
        strategy = CompleteFedAvg(fraction_evaluate=0, min_train_nodes=options.clients)
        arrays = ArrayRecord(learner.model.state_dict())
        strategy.start(
            grid, arrays, options.rounds, timeout=1e6, train_config=config, evaluate_fn=evaluate
        )
        end = time.perf_counter()
        print(decoding + end - ready, end - start)

    backend = {
        "client_resources": {"num_cpus": options.threads, "num_gpus": 0},
        "init_args": {"num_cpus": cores, "include_dashboard": False, "log_to_driver": False},
    }
    run_simulation(server, flower_client.app, options.clients, backend_config=backend)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    for name in "model", "precision":
        parser.add_argument(f"--{name}", required=True)
    for name in "size", "clients", "rounds", "epochs", "threads":
        parser.add_argument(f"--{name}", type=int, required=True)
    parser.add_argument("--tuned", action="store_true", help="channels-last and fused Adam")
    omit_ray_dashboard()
    with tempfile.TemporaryDirectory() as folder:
        simulate(parser.parse_args(), folder)


if __name__ == "__main__":
    main()
