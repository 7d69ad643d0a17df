"""Trains one of the reader's networks on the output of `cargo tool samples`, and exports it."""

import argparse
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import losses
import networks
import torch
from losses import LossFunction
from torch import Tensor, nn


class NetworkSpec(NamedTuple):
    build: Callable[[], nn.Module]
    # The shape of the input for the .probe file.
    probe_channels: int
    probe_side: int


NETWORKS = {
    "board": NetworkSpec(networks.board, 4, 48),
    "glyph": NetworkSpec(networks.glyph, 1, 24),
    "notes": NetworkSpec(networks.notes, 3, 48),
    "role": NetworkSpec(networks.role, networks.ROLE_FEATURES, 6),
    "rules": NetworkSpec(networks.rules, 4, 144),
}

# The peak learning rates of the two optimisers.
MUON_LR = 0.01
ADAM_LR = 0.2 * MUON_LR
MOMENTUM = 0.95
WEIGHT_DECAY = 0.02
MAX_GRADIENT_NORM = 2.0
# The number of steps over which the learning rate rises to its peak.
WARMUP_STEPS = 100
# The fraction of the steps, at the end, over which the learning rate falls to zero.
DECAY_FRACTION = 0.7
# How many times in a run the losses are printed and a checkpoint is saved.
CHECKPOINTS = 10
VALIDATION_BATCHES = 200


def orthogonalise(matrix: Tensor) -> Tensor:
    """Approximates the nearest orthogonal matrix, by Newton-Schulz with Muon's coefficients."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalise(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


def muon_step(kernel: Tensor, momentum: Tensor, lr_scale: float) -> None:
    """Updates one convolution's weights in place. PyTorch's own Muon accepts only matrices."""
    assert kernel.grad is not None
    momentum.lerp_(kernel.grad, 1 - MOMENTUM)
    update = orthogonalise(kernel.grad.lerp(momentum, MOMENTUM).flatten(1))
    kernel.data.mul_(1 - WEIGHT_DECAY * MUON_LR * lr_scale)
    kernel.data.sub_(update.view(kernel.shape), alpha=MUON_LR * lr_scale)


def train(network: nn.Module, loss_function: LossFunction, steps: int, checkpoint: Path) -> None:
    """Trains the hidden layers' weights with Muon, and the last layer and the biases with Adam.

    An interrupted run resumes from `checkpoint`, which is deleted at the end.
    """
    *hidden_kernels, last_kernel = (tensor for tensor in network.parameters() if tensor.dim() > 1)
    biases = [tensor for tensor in network.parameters() if tensor.dim() == 1]
    adam = torch.optim.Adam([last_kernel, *biases], fused=True)
    momenta = [torch.zeros_like(kernel) for kernel in hidden_kernels]
    mean_losses: dict[str, float] = defaultdict(float)
    first_step = 0
    if checkpoint.exists():
        first_step, weights, adam_state, momenta, rng_state = torch.load(checkpoint)
        network.load_state_dict(weights)
        adam.load_state_dict(adam_state)
        torch.set_rng_state(rng_state)
    for step in range(first_step, steps):
        lr_scale = min(1, (step + 1) / WARMUP_STEPS, (steps - step) / (DECAY_FRACTION * steps))
        batch_losses = loss_function(network)
        network.zero_grad()
        torch.autograd.backward(torch.stack(list(batch_losses.values())).sum())
        nn.utils.clip_grad_norm_(network.parameters(), MAX_GRADIENT_NORM)
        adam.param_groups[0]["lr"] = ADAM_LR * lr_scale
        adam.step()
        for kernel, momentum in zip(hidden_kernels, momenta, strict=True):
            muon_step(kernel, momentum, lr_scale)
        for name, loss in batch_losses.items():
            mean_losses[name] += loss.item() * CHECKPOINTS / steps
        if (step + 1) % (steps // CHECKPOINTS) == 0:
            print_losses(f"step {step + 1}", mean_losses)
            mean_losses.clear()
            state = (network.state_dict(), adam.state_dict(), momenta, torch.get_rng_state())
            torch.save((step + 1, *state), checkpoint)
    checkpoint.unlink()


def validate(network: nn.Module, loss_function: LossFunction) -> dict[str, float]:
    with torch.no_grad():
        batches = [loss_function(network.eval()) for _ in range(VALIDATION_BATCHES)]
    return {
        name: sum(batch[name].item() for batch in batches) / len(batches) for name in batches[0]
    }


def print_losses(title: str, values: dict[str, float]) -> None:
    print(title, *(f"{name} {loss:.4f}" for name, loss in values.items()), sep=", ", flush=True)


def make_loss_function(name: str, data: Path, training: Path) -> LossFunction:
    """Reads the records in `data`. The role network also needs `training`/glyph.pt."""
    if name == "role":
        glyph_network = networks.glyph()
        glyph_network.load_state_dict(torch.load(training / "glyph.pt"))
        return losses.role(data, glyph_network)
    loss_function: LossFunction = getattr(losses, name)(data)
    return loss_function


def load_tile_encoder(network: nn.Module, board_state: Path) -> None:
    """Initialises the first layers from the trained board network.

    Those already detect lines and digits, which one label for each board would teach very slowly.
    """
    names = nn.Sequential(*networks.tile_encoder()).state_dict()
    pretrained = {name: tensor for name, tensor in torch.load(board_state).items() if name in names}
    network.load_state_dict(pretrained, strict=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("training", type=Path, help="the folder of training data and checkpoints")
    parser.add_argument("held_out", type=Path, help="the folder of validation data")
    parser.add_argument("weights", type=Path, help="the folder for the .bin and .probe files")
    parser.add_argument("--steps", type=int, required=True)
    args = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)  # The order of sums, and so the result, depends on the thread count.
    torch.set_flush_denormal(True)

    name, spec = args.network, NETWORKS[args.network]
    network = spec.build()
    if name == "rules":
        load_tile_encoder(network, args.training / "board.pt")
    loss_function = make_loss_function(name, args.training, args.training)
    train(network, loss_function, args.steps, args.training / f"{name}.progress")

    networks.round_to_bf16(network)
    torch.save(network.state_dict(), args.training / f"{name}.pt")
    (args.weights / f"{name}.bin").write_bytes(networks.export(network))
    probe = networks.probe(network, spec.probe_channels, spec.probe_side)
    (args.weights / f"{name}.probe").write_bytes(probe)
    loss_function = make_loss_function(name, args.held_out, args.training)
    print_losses("held out", validate(network, loss_function))


if __name__ == "__main__":
    main()
