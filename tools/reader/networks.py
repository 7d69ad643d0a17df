"""The reader's five networks. Their layers and those in src/reader/ocr must agree."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

LANES = 16
SPLITS = 4
ROLE_INPUTS = 52


class Consult(nn.Module):
    """Lets each cell see its neighbours within `kernel`, its row, its column and the whole grid."""

    def __init__(self, channels: int, hidden: int, kernel: int) -> None:
        super().__init__()
        self.near = nn.Conv2d(channels, hidden, kernel, padding=kernel // 2)
        self.row = nn.Conv2d(channels, hidden, 1)
        self.column = nn.Conv2d(channels, hidden, 1)
        self.whole = nn.Conv2d(2 * channels, hidden, 1)
        self.back = nn.Conv2d(hidden, channels, 1)

    def forward(self, cells: Tensor) -> Tensor:
        whole = torch.cat([cells.mean((2, 3), True), cells.amax((2, 3), True)], 1)
        hidden = self.near(cells) + self.whole(whole)
        hidden = hidden + self.row(cells.mean(3, True)) + self.column(cells.mean(2, True))
        change: Tensor = self.back(hidden.relu())
        return cells + change


class Compare(nn.Module):
    """Lets each cell see the cells that are like it, by a measure of likeness that is learned."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.key = nn.Conv2d(channels, LANES, 1)
        self.alike = nn.Conv2d(2 * channels, channels, 1)
        self.back = nn.Conv2d(channels, channels, 1)

    def forward(self, cells: Tensor) -> Tensor:
        keys = self.key(cells).flatten(2)
        lengths = keys.square().sum(1, True)
        likeness = torch.baddbmm(-lengths - lengths.mT, keys.mT, keys, alpha=2).exp()
        # The added 1 lets the sum show whether a cell has company.
        alike = cells.flatten(2) @ likeness / (1 + likeness.sum(1, True))
        change: Tensor = self.back(
            self.alike(torch.cat([cells, alike.view(cells.shape)], 1)).relu()
        )
        return cells + change


class ExtraHouses(nn.Module):
    """Tells each cell whether it lies on a diagonal, and whether in one of a windoku's windows."""

    def forward(self, cells: Tensor) -> Tensor:
        size = cells.shape[2]
        row, column = torch.arange(size)[:, None], torch.arange(size)
        diagonal = (row == column) | (row + column + 1 == size)
        window = (row % 4 > 0) & (column % 4 > 0) & (size == 9)
        return torch.cat([cells, torch.stack([diagonal, window]).expand(len(cells), 2, -1, -1)], 1)


def convolve(inputs: int, outputs: int, kernel: int, stride: int, padding: int) -> nn.Module:
    layer = nn.Conv2d(inputs, outputs, kernel, stride, padding)
    nn.init.kaiming_normal_(layer.weight)
    return nn.Sequential(layer, nn.ReLU(inplace=True))


def tile_layers() -> list[nn.Module]:
    """From the samples of a straightened grid to 64 features of each tile."""
    channels = [4, 16, 32, 48, 64]
    return [convolve(inputs, outputs, 4, 2, 1) for inputs, outputs in pairwise(channels)]


def board() -> nn.Module:
    """From a straightened grid to each tile's content, rule marks, digit place and walls."""
    return nn.Sequential(
        *tile_layers(),
        Consult(64, 64, 3),
        Consult(64, 64, 3),
        Consult(64, 96, 1),
        nn.Conv2d(64, 30, 1),
    )


def rules() -> nn.Module:
    """From a board's cells to their votes for no marks, cages, diagonals, windows or ornaments."""
    return nn.Sequential(
        *tile_layers(),
        ExtraHouses(),
        convolve(66, 48, 1, 1, 0),
        Consult(48, 32, 3),
        Consult(48, 48, 1),
        nn.Conv2d(48, 5, 1),
    )


def glyph() -> nn.Module:
    """From a patch to blank, 1 to 9 or other, and to whether it is handwritten."""
    return nn.Sequential(
        convolve(1, 16, 4, 2, 1),
        convolve(16, 48, 4, 2, 1),
        convolve(48, 64, 3, 1, 0),
        convolve(64, 96, 4, 1, 0),
        nn.Conv2d(96, 12, 1),
    )


def role() -> nn.Module:
    """From the looks of cells to splits into clues and entries, their odds, and wrong entries."""
    return nn.Sequential(
        convolve(ROLE_INPUTS, 48, 1, 1, 0),
        *(layer for _ in range(3) for layer in (Compare(48), Consult(48, 48, 1))),
        nn.Conv2d(48, 2 * SPLITS + 1, 1),
    )


def notes() -> nn.Module:
    """From a whole cell to what has its centre at each spot: nothing, 1 to 9 or another mark."""
    return nn.Sequential(
        convolve(3, 16, 4, 2, 1),
        convolve(16, 32, 4, 2, 1),
        convolve(32, 48, 3, 1, 1),
        convolve(48, 64, 1, 1, 0),
        nn.Conv2d(64, 11, 1),
    )


def coarsen(network: nn.Module) -> None:
    """Rounds the weights to the 16 bits that are saved."""
    for weights in network.parameters():
        weights.data.copy_(weights.bfloat16())


def export(network: nn.Module) -> bytes:
    """Little-endian bfloat16, as src/reader/ocr/network.rs reads it. Outputs are padded to whole groups."""
    parts = []
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d) and layer.bias is not None:
            spare = (0, -layer.out_channels % LANES)
            matrix = functional.pad(layer.weight.permute(2, 3, 1, 0).flatten(0, 2), spare)
            groups = [group.flatten() for group in matrix.split(LANES, 1)]
            values = torch.cat([*groups, functional.pad(layer.bias, spare)]).detach().bfloat16()
            parts += [torch.tensor(matrix.T.shape, dtype=torch.int16), values.view(torch.int16)]
    return bytes(torch.cat(parts).numpy().astype("<i2").tobytes())


def probe(network: nn.Module, channels: int, side: int) -> bytes:
    """The scores for a fixed input, which a test in src/reader/ocr works out again in Rust."""
    levels = (torch.arange(side * side * channels) * 37 % 101 - 50) / 100
    scores: Tensor = network(levels.view(1, side, side, channels).permute(0, 3, 1, 2))
    return bytes(scores.permute(0, 2, 3, 1).detach().numpy().astype("<f4").tobytes())
