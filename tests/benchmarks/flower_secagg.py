"""Prints the seconds of each of some rounds of Flower's SecAgg+ workflow and mod, on ResNet18.

Messages go straight to the clients, each on a thread of its own, so Flower pays for no transport,
polling or Ray. The clients do not train, and only the workflow is timed.
"""

import copy
import sys
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import flower_offline  # noqa: F401

# isort: split
import numpy as np
from flwr.app import Context, Message, RecordDict
from flwr.client import Client, NumPyClient
from flwr.client.mod import secaggplus_mod
from flwr.clientapp import ClientApp
from flwr.common import NDArrays, ndarrays_to_parameters
from flwr.server import LegacyContext, ServerConfig
from flwr.server.strategy import FedAvg
from flwr.server.workflow import DefaultWorkflow, SecAggPlusWorkflow
from flwr.supercore.task_identity import TaskIdentity
from torchvision.models import resnet18

CLIENTS = 3
RECORDS = 1000  # the workflow's default max_weight


class UnchangedModel(NumPyClient):
    def fit(self, parameters: NDArrays, config: dict) -> tuple[NDArrays, int, dict]:
        return parameters, RECORDS, {}


def client_fn(context: Context) -> Client:
    return UnchangedModel().to_client()


def context_of(node: int) -> Context:
    return Context(run_id=1, node_id=node, node_config={}, state=RecordDict(), run_config={})


class DirectGrid:
    """As much of Flower's Grid as its workflows use."""

    run = SimpleNamespace(run_id=1)

    def __init__(self) -> None:
        self.app = ClientApp(client_fn=client_fn, mods=[secaggplus_mod])
        self.contexts = {node: context_of(node) for node in range(10, 10 + CLIENTS)}

    def get_node_ids(self) -> list[int]:
        return list(self.contexts)

    def deliver(self, message: Message) -> Message:
        # The mod edits its message, which may be shared. Copying bytes costs nothing.
        return self.app(copy.deepcopy(message), self.contexts[message.metadata.dst_node_id])

    def send_and_receive(
        self, messages: Iterable[Message], timeout: float | None = None
    ) -> list[Message]:
        with ThreadPoolExecutor(CLIENTS) as threads:
            return list(threads.map(self.deliver, messages))


def main() -> None:
    TaskIdentity.run_id = TaskIdentity.task_id = TaskIdentity.node_id = 1
    weights = [value.detach().numpy() for value in resnet18(num_classes=4).parameters()]
    workflow = SecAggPlusWorkflow(CLIENTS, reconstruction_threshold=2, quantization_range=2**16)

    def timed_round(grid: DirectGrid, context: Context) -> None:
        start = time.perf_counter()
        workflow(grid, context)
        print(time.perf_counter() - start)

    strategy = FedAvg(
        fraction_evaluate=0,
        min_fit_clients=CLIENTS,
        min_available_clients=CLIENTS,
        initial_parameters=ndarrays_to_parameters(weights),
    )
    context = LegacyContext(context_of(1), ServerConfig(num_rounds=int(sys.argv[1])), strategy)
    DefaultWorkflow(fit_workflow=timed_round)(DirectGrid(), context)
    mean = context.state.array_records["parameters"].to_numpy_ndarrays()
    error = max(np.abs(after - before).max() for after, before in zip(mean, weights, strict=True))
    if not 0 < error < 1e-2:  # an aborted round would leave the weights exactly as they were
        sys.exit(f"Flower's mean is off by {error}.")


if __name__ == "__main__":
    main()
