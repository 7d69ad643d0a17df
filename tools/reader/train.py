"""Trains the built-in digit reader on the patches that the `samples` tool writes.

The layers here and in src/ocr/network.rs must agree. Weights are stored layer by layer as
little-endian 32-bit floats: the matrix by (row, column, input, output), then the biases.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

SIDE = 24
FULL_INK = 80
CLASSES = 11  # blank, 1 to 9, unreadable
BATCH = 256
# Output channels, and whether the picture is then halved.
CONVOLUTIONS = [(16, True), (32, True), (48, False), (48, True)]
HIDDEN = 128


def build() -> nn.Sequential:
    network = nn.Sequential()
    inputs = 1
    for outputs, halve in CONVOLUTIONS:
        network.append(nn.Conv2d(inputs, outputs, 3, padding=1, bias=False))
        if halve:
            network.append(nn.MaxPool2d(2))
        network.extend([nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)])
        inputs = outputs
    network.extend([nn.Conv2d(inputs, HIDDEN, 3, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU()])
    network.extend([nn.Conv2d(HIDDEN, CLASSES, 1), nn.Flatten()])
    return network


def load(path: Path) -> tuple[Tensor, Tensor]:
    records = torch.from_numpy(np.fromfile(path, np.int8).reshape(-1, 1 + SIDE * SIDE))
    return records[:, 1:].reshape(-1, 1, SIDE, SIDE), records[:, 0].long()


def warp(patches: Tensor) -> Tensor:
    """Leans and stretches half of the patches a little, for shapes that no font at hand has."""
    half = len(patches) // 2
    noise = (torch.rand(half, 2, 3) * 2 - 1) * torch.tensor([[0.2, 0.15, 0.07], [0.06, 0.07, 0.07]])
    grid = functional.affine_grid(torch.eye(2, 3) + noise, [half, 1, SIDE, SIDE], False)
    patches[:half] = functional.grid_sample(patches[:half], grid, "bilinear", "border", False)
    # Ink and ground are now and then mistaken for each other, as under a terminal's cursor.
    flipped = slice(half - len(patches) // 40, half + len(patches) // 40)
    patches[flipped] = 0.3 - patches[flipped]
    return patches


def train(network: nn.Sequential, patches: Tensor, classes: Tensor, epochs: int) -> None:
    steps = len(classes) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, epochs * steps, pct_start=0.15)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(classes))[: steps * BATCH].split(BATCH):
            inputs = warp(patches[batch] / FULL_INK).to(memory_format=torch.channels_last)
            with torch.autocast("cpu", torch.bfloat16):
                loss = functional.cross_entropy(network(inputs), classes[batch])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / steps:.4f}", flush=True)


def report(network: nn.Sequential, patches: Tensor, classes: Tensor) -> None:
    odds = torch.cat([network(part / FULL_INK) for part in patches.split(BATCH)]).softmax(1)
    confidence, read = odds.max(1)
    digits = (classes >= 1) & (classes <= 9)
    for name, chosen in [("digits", digits), ("marked blanks", classes == 0)]:
        right = (read == classes)[chosen]
        print(f"held-out {name}: {right.float().mean():.2%} of {len(right)} right")
    swapped = digits & (read >= 1) & (read <= 9) & (read != classes)
    sure = swapped & (confidence > 0.99)
    print(f"read as another digit: {int(swapped.sum())}; with 99% confidence: {int(sure.sum())}")


def export(network: nn.Sequential) -> bytes:
    """The weights, with each normalisation folded into the convolution before it."""
    layers: list[tuple[Tensor, Tensor]] = []
    for module in network:
        if isinstance(module, nn.Conv2d):
            bias = torch.zeros(module.out_channels) if module.bias is None else module.bias
            layers.append((module.weight.permute(2, 3, 1, 0), bias))
        elif isinstance(module, nn.BatchNorm2d):
            assert module.running_mean is not None and module.running_var is not None
            scale = module.weight / (module.running_var + module.eps).sqrt()
            assert scale.min() > 0, "a negative scale cannot be moved in front of the pooling"
            layers[-1] = (layers[-1][0] * scale, module.bias - module.running_mean * scale)
    return b"".join(part.numpy().astype("<f4").tobytes() for layer in layers for part in layer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("training", type=Path)
    parser.add_argument("held_out", type=Path)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--epochs", type=int, required=True)
    args = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)  # The order of sums, and so the result, depends on the thread count.
    network = build()
    train(network, *load(args.training), args.epochs)
    network.eval()
    with torch.no_grad():
        report(network, *load(args.held_out))
        args.weights.write_bytes(export(network))


if __name__ == "__main__":
    main()
