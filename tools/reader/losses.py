"""Loads, augments and scores batches of training data, with one function for each network.

`cargo tool samples` writes the data. The modules in tools/src/samples describe its records, and
those in src/reader/ocr describe the networks' output channels.
"""

from collections.abc import Callable
from pathlib import Path

import networks
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

# Samples a batch and returns the network's losses on it, by name. Training minimises their sum.
LossFunction = Callable[[nn.Module], dict[str, Tensor]]

# Widths and heights, in samples.
TILE_SIDE = 16
PATCH_SIDE = 24
CROP_SIDE = 48
HEATMAP_SIDE = 12

# The number of quantisation steps in a sample of 1.
GRID_SCALE = 48
PATCH_SCALE = 80
CROP_SCALE = 64

# A tile's float32 labels: its content, 5 flags, 4 borders, and 4 numbers for its digit's bounds.
LABELS_PER_TILE = 14
# A label that adds nothing to the loss.
IGNORED = -1
# Two classes of a tile's content. Those from BLANK_TILE on are visible cells.
BLANK_TILE = 2
GLYPH_TILE = 4
# The glyph network's class for a symbol that is not a digit, and its channel for handwriting.
OTHER_GLYPH = 10
HANDWRITTEN_CHANNEL = 11


def load_records(path: Path, length: int) -> Tensor:
    """Maps a file of records of `length` bytes into memory, as int8 of shape [records, length]."""
    return torch.from_numpy(np.memmap(path, np.int8, "c")).view(-1, length)


def chance(probability: float) -> bool:
    return bool(torch.rand(1) < probability)


def sample_batch(datasets: list[Tensor], size: int) -> Tensor:
    """Samples records from one of `datasets`, which is chosen in proportion to its length."""
    lengths = torch.tensor([float(len(dataset)) for dataset in datasets])
    dataset = datasets[int(lengths.multinomial(1))]
    return dataset[torch.randint(len(dataset), (size,))]


def weighted_mean(losses: Tensor, weights: Tensor) -> Tensor:
    """Divides by the number of losses and not by their total weight, which may be zero."""
    return (losses * weights).sum() / weights.numel()


def jitter_colours(grids: Tensor) -> Tensor:
    """Dequantises grids with random contrast and hue: [b, side, side, 4] to [b, 4, side, side]."""
    gains = torch.empty(len(grids), 1, 1, 4).uniform_(0.8, 1.2) / GRID_SCALE
    gains[..., 1:3] *= torch.where(torch.rand(len(grids), 1, 1, 2) < 0.25, -1, 1)
    gains[..., 3] = 1 / GRID_SCALE
    return (grids * gains).contiguous().permute(0, 3, 1, 2)


def board(folder: Path) -> LossFunction:
    sides = sorted(int(path.name.split("-")[1]) for path in folder.glob("grids-*"))
    bytes_per_tile = 4 * LABELS_PER_TILE + 4 * TILE_SIDE**2
    datasets = [load_records(folder / f"grids-{side}", side**2 * bytes_per_tile) for side in sides]

    def loss(network: nn.Module) -> dict[str, Tensor]:
        batch = sample_batch(datasets, 8)
        side = round((batch.shape[1] / bytes_per_tile) ** 0.5)
        label_bytes = side**2 * 4 * LABELS_PER_TILE
        labels = batch[:, :label_bytes].contiguous().view(torch.float32)
        labels = labels.view(-1, side, side, LABELS_PER_TILE)
        grids = batch[:, label_bytes:].reshape(-1, side * TILE_SIDE, side * TILE_SIDE, 4)
        # A flip swaps the labels of two borders, and negates one coordinate of the digit's offset.
        for axis, border_labels, offset_label in [(1, [6, 8], 11), (2, [7, 9], 10)]:
            if chance(0.4):
                grids, labels = grids.flip(axis), labels.flip(axis)
                labels[..., border_labels] = labels[..., border_labels[::-1]]
                labels[..., offset_label] *= -1

        outputs = network(jitter_colours(grids)).permute(0, 2, 3, 1).flatten(0, 2)
        labels = labels.flatten(0, 2)
        content, flags, bounds = labels[:, 0].long(), labels[:, 1:6], labels[:, 10:]
        borders = labels[:, 6:10].flatten().long()
        flag_losses = functional.binary_cross_entropy_with_logits(
            outputs[:, 5:10], flags.clamp(0), reduction="none"
        )
        border_losses = functional.cross_entropy(
            outputs[:, 14:].reshape(-1, 4), borders.clamp(0), reduction="none"
        )
        bounds_losses = functional.smooth_l1_loss(
            outputs[:, 10:14], bounds, reduction="none", beta=0.1
        )
        # The bounds in an empty cell are used only when the network suspects a digit there.
        bounds_weights = torch.where(content == GLYPH_TILE, 1.0, 0.05) * (content >= BLANK_TILE)
        return {
            "content": 2 * functional.cross_entropy(outputs[:, :5], content),
            "flags": 5 * weighted_mean(flag_losses, flags != IGNORED),
            "borders": 3 * weighted_mean(border_losses, borders != IGNORED),
            "bounds": 4 * weighted_mean(bounds_losses, bounds_weights[:, None].expand(-1, 4)),
        }

    return loss


def rules(folder: Path) -> LossFunction:
    datasets = [
        load_records(folder / f"rules-{size}", 1 + 4 * (size * TILE_SIDE) ** 2) for size in (6, 9)
    ]

    def loss(network: nn.Module) -> dict[str, Tensor]:
        batch = sample_batch(datasets, 16)
        side = round((batch.shape[1] / 4) ** 0.5)
        grids = batch[:, 1:].reshape(-1, side, side, 4)
        # Flips are rare, because a cage's sum is at its top left unless the image is rotated.
        grids = grids.flip([axis for axis in (1, 2) if chance(0.1)])
        if chance(0.5):
            grids = grids.transpose(1, 2)
        logits = network(jitter_colours(grids)).mean((2, 3))
        return {"variant": functional.cross_entropy(logits, batch[:, 0].long())}

    return loss


def load_glyphs(path: Path) -> Tensor:
    return load_records(path, 2 + PATCH_SIDE**2)


def decode_patches(records: Tensor) -> Tensor:
    return records[:, 2:].view(-1, 1, PATCH_SIDE, PATCH_SIDE) / PATCH_SCALE


def augment_patches(patches: Tensor, classes: Tensor) -> None:
    """Distorts, inverts, mirrors or rotates some patches in place, and updates their classes."""
    half = len(patches) // 2
    noise = (torch.rand(half, 2, 3) * 2 - 1) * torch.tensor([[0.2, 0.15, 0.07], [0.06, 0.1, 0.07]])
    grid = functional.affine_grid(torch.eye(2, 3) + noise, [half, 1, PATCH_SIDE, PATCH_SIDE], False)
    patches[:half] = functional.grid_sample(patches[:half], grid, "bilinear", "border", False)
    # The reader sometimes takes the ink for the background, as under a terminal's block cursor.
    patches[half - 2 : half + 2] = 0.3 - patches[half - 2 : half + 2]
    # These digits look like no digit when they are mirrored.
    mirrored = torch.isin(classes, torch.tensor([3, 4, 6, 7, 9]))
    mirrored &= torch.arange(len(patches)) % 32 == 8
    patches[mirrored], classes[mirrored] = patches[mirrored].flip(3), OTHER_GLYPH
    for turns in (1, 2, 3):
        rotated = torch.zeros(len(patches), dtype=torch.bool)
        rotated[turns::64] = True
        # 1, 6, 8 and 9 are still digits when they are upside down.
        rotated &= torch.isin(classes, torch.tensor([2, 3, 4, 5, 7])) | (turns != 2)
        patches[rotated] = patches[rotated].rot90(turns, (2, 3))
        classes[rotated & (classes > 0)] = OTHER_GLYPH


def glyph(folder: Path) -> LossFunction:
    names = ["glyphs", "role-glyphs-6", "role-glyphs-9"]
    dataset = torch.cat([load_glyphs(folder / name) for name in names])
    handwritten = dataset[dataset[:, 1] == 1]

    def loss(network: nn.Module) -> dict[str, Tensor]:
        # Handwriting is oversampled, because it is both rare and hard.
        batch = torch.cat([sample_batch([dataset], 228), sample_batch([handwritten], 28)])
        batch = batch[torch.randperm(len(batch))]
        patches, classes = decode_patches(batch), batch[:, 0].long()
        if network.training:
            augment_patches(patches, classes)
        logits = network(patches.contiguous(memory_format=torch.channels_last)).flatten(1)
        handwriting_loss = functional.binary_cross_entropy_with_logits(
            logits[:, HANDWRITTEN_CHANNEL], batch[:, 1].float()
        )
        return {
            "class": functional.cross_entropy(logits[:, :HANDWRITTEN_CHANNEL], classes),
            "handwriting": 0.3 * handwriting_loss,
        }

    return loss


def notes(folder: Path) -> LossFunction:
    label_bytes = HEATMAP_SIDE**2
    dataset = load_records(folder / "notes", label_bytes + 3 * CROP_SIDE**2)

    def loss(network: nn.Module) -> dict[str, Tensor]:
        batch = sample_batch([dataset], 48)
        labels = batch[:, :label_bytes].long().view(-1, HEATMAP_SIDE, HEATMAP_SIDE)
        crops = batch[:, label_bytes:].reshape(-1, CROP_SIDE, CROP_SIDE, 3)
        gains = torch.empty(len(batch), 1, 1, 3).uniform_(0.7, 1.3) / CROP_SCALE
        # Luma is seldom inverted, but marks come in any hue.
        is_inverted = torch.rand(len(batch), 1, 1, 3) < torch.tensor([0.08, 0.5, 0.5])
        gains *= torch.where(is_inverted, -1, 1)
        logits = network((crops * gains).permute(0, 3, 1, 2))
        return {"heatmap": 20 * functional.cross_entropy(logits, labels, ignore_index=IGNORED)}

    return loss


def load_roles(folder: Path, size: int, glyph_network: nn.Module) -> Tensor:
    """Returns [boards, size, size, 53]: each cell's role, and then its features.

    The first feature, the probability of handwriting, is filled in from `glyph_network`.
    """
    values_per_cell = 1 + networks.ROLE_FEATURES
    cells = load_records(folder / f"roles-{size}", 4 * values_per_cell).clone().view(torch.float32)
    with torch.no_grad():
        logits = [
            glyph_network(decode_patches(batch)).flatten(1)[:, HANDWRITTEN_CHANNEL]
            for batch in load_glyphs(folder / f"role-glyphs-{size}").split(512)
        ]
    has_digit = cells[:, 2] == 1
    cells[has_digit, 1] = torch.cat(logits).sigmoid()
    return cells.view(-1, size, size, values_per_cell)


def role(folder: Path, glyph_network: nn.Module) -> LossFunction:
    datasets = [load_roles(folder, size, glyph_network) for size in (6, 9)]

    def loss(network: nn.Module) -> dict[str, Tensor]:
        batch = sample_batch(datasets, 32)
        if chance(0.5):
            batch = batch.transpose(1, 2)
        roles, features, has_digit = batch[..., :1], batch[..., 1:].clone(), batch[..., 2:3]
        if network.training:
            # The styles of real digits vary in ways that those of drawn digits do not.
            noise_scale = torch.rand(len(batch), 1, 1, 1) * 0.12
            features[..., 18:] += torch.randn_like(features[..., 18:]) * noise_scale * has_digit
            # The glyph network may take a thick pen for print.
            features[..., :1] *= torch.rand(len(batch), 1, 1, 1).mul(3).clamp(max=1)
        logits = network(features.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        entry_logits, mixture_logits, wrong_logits = logits.split(networks.SPLITS, 3)
        is_entry, is_wrong = roles.clamp(max=1), (roles - 1).clamp(0)
        entry_losses = functional.binary_cross_entropy_with_logits(
            entry_logits, is_entry.expand_as(entry_logits), reduction="none"
        )
        wrong_losses = functional.binary_cross_entropy_with_logits(
            wrong_logits, is_wrong, reduction="none"
        )
        log_priors = mixture_logits.mean((1, 2)).log_softmax(1)
        log_likelihoods = log_priors - (entry_losses * has_digit).sum((1, 2))
        return {
            "mixture": -log_likelihoods.logsumexp(1).mean(),
            # Every component learns a little from every board, so that the mixture cannot collapse.
            "components": -0.002 * log_likelihoods.mean(),
            "wrong": 0.3 * (wrong_losses * is_entry * has_digit).sum() / len(batch),
        }

    return loss
