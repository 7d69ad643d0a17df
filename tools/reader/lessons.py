"""What each network learns from: batches of the `samples` tool's records, and the loss on one."""

from collections.abc import Callable
from pathlib import Path

import networks
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

# Draws a batch and returns the network's losses on it, by name. They are added up for training.
Lesson = Callable[[nn.Module], dict[str, Tensor]]

TILE = 16
PATCH = 24
CLOSE_UP = 48
SPOTS = 12
LABELS = 14
OTHER = 10
UNKNOWN = -1


def records(path: Path, length: int) -> Tensor:
    return torch.from_numpy(np.memmap(path, np.int8, "c")).view(-1, length)


def chance(probability: float) -> bool:
    return bool(torch.rand(1) < probability)


def pick(sets: list[Tensor], count: int) -> Tensor:
    """Records from one of `sets`, each of which is as likely as it is long."""
    chosen = sets[int(torch.tensor([float(len(each)) for each in sets]).multinomial(1))]
    return chosen[torch.randint(len(chosen), (count,))]


def mean(losses: Tensor, counted: Tensor) -> Tensor:
    return (losses * counted).sum() / counted.numel()


def recoloured(samples: Tensor) -> Tensor:
    """A batch of straightened grids in other hues and contrasts, with the channels first."""
    gains = torch.empty(len(samples), 1, 1, 4).uniform_(0.8, 1.2) / 48
    gains[..., 1:3] *= torch.where(torch.rand(len(samples), 1, 1, 2) < 0.25, -1, 1)
    gains[..., 3] = 1 / 48
    return (samples * gains).contiguous().permute(0, 3, 1, 2)


def board(folder: Path) -> Lesson:
    sides = sorted(int(path.name.split("-")[1]) for path in folder.glob("grids-*"))
    tile_length = 4 * LABELS + 4 * TILE * TILE
    sets = [records(folder / f"grids-{side}", side * side * tile_length) for side in sides]

    def lesson(network: nn.Module) -> dict[str, Tensor]:
        batch = pick(sets, 8)
        side = round((batch.shape[1] / tile_length) ** 0.5)
        labels = batch[:, : side * side * 4 * LABELS].contiguous().view(torch.float32)
        labels = labels.view(-1, side, side, LABELS)
        samples = batch[:, side * side * 4 * LABELS :].reshape(-1, side * TILE, side * TILE, 4)
        # A mirror swaps two walls and turns the digit's offset round.
        for axis, walls, offset in [(1, [6, 8], 11), (2, [7, 9], 10)]:
            if chance(0.4):
                samples, labels = samples.flip(axis), labels.flip(axis)
                labels[..., walls] = labels[..., walls[::-1]]
                labels[..., offset] *= -1
        scores = network(recoloured(samples)).permute(0, 2, 3, 1).flatten(0, 2)
        labels = labels.flatten(0, 2)
        content, walls_due = labels[:, 0].long(), labels[:, 6:10].flatten().long()
        marks = functional.binary_cross_entropy_with_logits(
            scores[:, 5:10], labels[:, 1:6].clamp(0), reduction="none"
        )
        wall_losses = functional.cross_entropy(
            scores[:, 14:].reshape(-1, 4), walls_due.clamp(0), reduction="none"
        )
        misses = functional.smooth_l1_loss(
            scores[:, 10:14], labels[:, 10:], reduction="none", beta=0.1
        )
        # Where the digit would be in an empty cell matters only if it may not be empty.
        placed = torch.where(content == 4, 1.0, 0.05) * (content > 1)
        return {
            "content": 2 * functional.cross_entropy(scores[:, :5], content),
            "marks": 5 * mean(marks, labels[:, 1:6] != UNKNOWN),
            "walls": 3 * mean(wall_losses, walls_due != UNKNOWN),
            "place": 4 * mean(misses, placed[:, None].expand(-1, 4)),
        }

    return lesson


def rules(folder: Path) -> Lesson:
    sets = [records(folder / f"rules-{size}", 1 + 4 * (size * TILE) ** 2) for size in (6, 9)]

    def lesson(network: nn.Module) -> dict[str, Tensor]:
        batch = pick(sets, 16)
        side = round((batch.shape[1] / 4) ** 0.5)
        samples = batch[:, 1:].reshape(-1, side, side, 4)
        # A cage's sum is in its top left, unless the picture is on its side.
        samples = samples.flip([axis for axis in (1, 2) if chance(0.1)])
        if chance(0.5):
            samples = samples.transpose(1, 2)
        scores = network(recoloured(samples)).mean((2, 3))
        return {"marks": functional.cross_entropy(scores, batch[:, 0].long())}

    return lesson


def patches_of(batch: Tensor) -> Tensor:
    return batch[:, 2:].view(-1, 1, PATCH, PATCH) / 80


def distorted(patches: Tensor, classes: Tensor) -> None:
    """Changes a batch in place, for shapes and turns that were not drawn."""
    half = len(patches) // 2
    noise = (torch.rand(half, 2, 3) * 2 - 1) * torch.tensor([[0.2, 0.15, 0.07], [0.06, 0.1, 0.07]])
    grid = functional.affine_grid(torch.eye(2, 3) + noise, [half, 1, PATCH, PATCH], False)
    patches[:half] = functional.grid_sample(patches[:half], grid, "bilinear", "border", False)
    # Ink and ground are now and then mistaken for each other, as under a terminal's cursor.
    patches[half - 2 : half + 2] = 0.3 - patches[half - 2 : half + 2]
    mirrored = torch.isin(classes, torch.tensor([3, 4, 6, 7, 9]))
    mirrored &= torch.arange(len(patches)) % 32 == 8
    patches[mirrored], classes[mirrored] = patches[mirrored].flip(3), OTHER
    for turns in (1, 2, 3):
        chosen = torch.zeros(len(patches), dtype=torch.bool)
        chosen[turns::64] = True
        # The other digits are still digits when they are upside down.
        chosen &= torch.isin(classes, torch.tensor([2, 3, 4, 5, 7])) | (turns != 2)
        patches[chosen] = patches[chosen].rot90(turns, (2, 3))
        classes[chosen & (classes > 0)] = OTHER


def glyph(folder: Path) -> Lesson:
    names = ["glyphs", "role-glyphs-6", "role-glyphs-9"]
    everything = torch.cat([records(folder / name, 2 + PATCH * PATCH) for name in names])
    by_hand = everything[everything[:, 1] == 1]

    def lesson(network: nn.Module) -> dict[str, Tensor]:
        # Handwriting is the rarest, and has the most to teach.
        batch = torch.cat([pick([everything], 228), pick([by_hand], 28)])[torch.randperm(256)]
        patches, classes = patches_of(batch), batch[:, 0].long()
        if network.training:
            distorted(patches, classes)
        scores = network(patches.contiguous(memory_format=torch.channels_last)).flatten(1)
        hand = functional.binary_cross_entropy_with_logits(scores[:, 11], batch[:, 1].float())
        return {"class": functional.cross_entropy(scores[:, :11], classes), "hand": 0.3 * hand}

    return lesson


def notes(folder: Path) -> Lesson:
    everything = records(folder / "notes", SPOTS * SPOTS + 3 * CLOSE_UP * CLOSE_UP)

    def lesson(network: nn.Module) -> dict[str, Tensor]:
        batch = pick([everything], 48)
        labels = batch[:, : SPOTS * SPOTS].long().view(-1, SPOTS, SPOTS)
        samples = batch[:, SPOTS * SPOTS :].reshape(-1, CLOSE_UP, CLOSE_UP, 3)
        gains = torch.empty(len(batch), 1, 1, 3).uniform_(0.7, 1.3) / 64
        gains *= torch.where(
            torch.rand(len(batch), 1, 1, 3) < torch.tensor([0.08, 0.5, 0.5]), -1, 1
        )
        scores = network((samples * gains).permute(0, 3, 1, 2))
        return {"spots": 20 * functional.cross_entropy(scores, labels, ignore_index=UNKNOWN)}

    return lesson


def role(folder: Path, glyphs: nn.Module) -> Lesson:
    sets = []
    for size in (6, 9):
        cells = records(folder / f"roles-{size}", 4 * (1 + networks.ROLE_INPUTS))
        cells = cells.clone().view(torch.float32)
        digits = records(folder / f"role-glyphs-{size}", 2 + PATCH * PATCH)
        with torch.no_grad():
            hands = [glyphs(patches_of(part)).flatten(1)[:, 11] for part in digits.split(512)]
        cells[cells[:, 2] == 1, 1] = torch.cat(hands).sigmoid()
        sets.append(cells.view(-1, size, size, 1 + networks.ROLE_INPUTS))

    def lesson(network: nn.Module) -> dict[str, Tensor]:
        batch = pick(sets, 32)
        if chance(0.5):
            batch = batch.transpose(1, 2)
        inputs, is_digit = batch[..., 1:].clone(), batch[..., 2:3]
        if network.training:
            # Real digits vary in ways that drawn ones do not.
            spread = torch.rand(len(batch), 1, 1, 1) * 0.12
            inputs[..., 18:] += torch.randn_like(inputs[..., 18:]) * spread * is_digit
            # A thick pen passes for print.
            inputs[..., :1] *= torch.rand(len(batch), 1, 1, 1).mul(3).clamp(max=1)
        scores = network(inputs.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        splits, odds, wrong = scores.split(networks.SPLITS, 3)
        is_entry, is_wrong = batch[..., :1].clamp(max=1), (batch[..., :1] - 1).clamp(0)
        misses = functional.binary_cross_entropy_with_logits(
            splits, is_entry.expand_as(splits), reduction="none"
        )
        blame = functional.binary_cross_entropy_with_logits(wrong, is_wrong, reduction="none")
        likelihoods = odds.mean((1, 2)).log_softmax(1) - (misses * is_digit).sum((1, 2))
        return {
            "split": -likelihoods.logsumexp(1).mean(),
            # Each split learns a little from every board, or one would take them all from the start.
            "each": -0.002 * likelihoods.mean(),
            "wrong": 0.3 * (blame * is_entry * is_digit).sum() / len(batch),
        }

    return lesson
