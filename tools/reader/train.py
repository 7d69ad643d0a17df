"""Trains one of the reader's networks on what the `samples` tool wrote, and saves its weights."""

import argparse
from collections import defaultdict
from pathlib import Path

import lessons
import networks
import torch
from torch import Tensor, nn

# For each network: how it is built, and the channels and side of its probe.
NETWORKS = {
    "board": (networks.board, 4, 48),
    "glyph": (networks.glyph, 1, 24),
    "notes": (networks.notes, 3, 48),
    "role": (networks.role, networks.ROLE_INPUTS, 6),
    "rules": (networks.rules, 4, 144),
}
RATE = 0.01
MOMENTUM = 0.95
REPORTS = 10


def orthogonal(matrix: Tensor) -> Tensor:
    """About the nearest orthogonal matrix, by Newton-Schulz steps with Muon's coefficients."""
    if len(matrix) > matrix.shape[1]:
        return orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


def train(network: nn.Module, lesson: lessons.Lesson, steps: int, progress: Path) -> None:
    """Muon for the hidden matrices and Adam for the rest. PyTorch's Muon takes no convolutions.

    A run that was interrupted goes on from `progress`, which is written with each report.
    """
    *matrices, last = (each for each in network.parameters() if each.dim() > 1)
    biases = [each for each in network.parameters() if each.dim() == 1]
    adam = torch.optim.Adam([last, *biases], fused=True)
    momenta = [torch.zeros_like(matrix) for matrix in matrices]
    totals: dict[str, float] = defaultdict(float)
    done = 0
    if progress.exists():
        done, weights, adam_state, momenta, randomness = torch.load(progress)
        network.load_state_dict(weights)
        adam.load_state_dict(adam_state)
        torch.set_rng_state(randomness)
    for step in range(done, steps):
        pace = min(1, (step + 1) / 100, (steps - step) / (0.7 * steps))
        losses = lesson(network)
        network.zero_grad()
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        adam.param_groups[0]["lr"] = 0.2 * RATE * pace
        adam.step()
        for matrix, momentum in zip(matrices, momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            change = orthogonal(matrix.grad.lerp(momentum, MOMENTUM).flatten(1))
            matrix.data.mul_(1 - 0.02 * RATE * pace).sub_(
                change.view(matrix.shape), alpha=RATE * pace
            )
        for name, loss in losses.items():
            totals[name] += loss.item() * REPORTS / steps
        if (step + 1) % (steps // REPORTS) == 0:
            report(f"step {step + 1}", totals)
            totals.clear()
            state = (
                step + 1,
                network.state_dict(),
                adam.state_dict(),
                momenta,
                torch.get_rng_state(),
            )
            torch.save(state, progress)
    progress.unlink()


def report(title: str, losses: dict[str, float]) -> None:
    print(title, *(f"{name} {loss:.4f}" for name, loss in losses.items()), sep=", ", flush=True)


def lesson_for(name: str, folder: Path, training: Path) -> lessons.Lesson:
    if name == "role":
        glyphs = networks.glyph()
        glyphs.load_state_dict(torch.load(training / "glyph.pt"))
        return lessons.role(folder, glyphs)
    lesson: lessons.Lesson = getattr(lessons, name)(folder)
    return lesson


def inherit_tile_layers(network: nn.Module, board: Path) -> None:
    """They already know lines and digits, which one label for a whole board would teach slowly."""
    layers = nn.Sequential(*networks.tile_layers()).state_dict()
    learnt = {name: weights for name, weights in torch.load(board).items() if name in layers}
    network.load_state_dict(learnt, strict=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("training", type=Path)
    parser.add_argument("held_out", type=Path)
    parser.add_argument("weights", type=Path, help="the folder of all the networks")
    parser.add_argument("--steps", type=int, required=True)
    args = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)  # The order of sums, and so the result, depends on the thread count.
    torch.set_flush_denormal(True)
    build, channels, side = NETWORKS[args.network]
    network = build()
    if args.network == "rules":
        inherit_tile_layers(network, args.training / "board.pt")
    lesson = lesson_for(args.network, args.training, args.training)
    train(network, lesson, args.steps, args.training / f"{args.network}.progress")
    networks.coarsen(network)
    torch.save(network.state_dict(), args.training / f"{args.network}.pt")
    (args.weights / f"{args.network}.bin").write_bytes(networks.export(network))
    (args.weights / f"{args.network}.probe").write_bytes(networks.probe(network, channels, side))
    lesson = lesson_for(args.network, args.held_out, args.training)
    with torch.no_grad():
        batches = [lesson(network.eval()) for _ in range(200)]
    report(
        "held out", {name: sum(each[name].item() for each in batches) / 200 for name in batches[0]}
    )


if __name__ == "__main__":
    main()
