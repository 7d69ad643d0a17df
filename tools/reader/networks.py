"""Defines the reader's five networks, and exports their weights.

Each graph is written again in Rust, in the module of src/reader/ocr that documents the meaning of
its channels. The two must run the same convolutions in the order in which they are declared here.
Shapes are PyTorch's: [batch, channels, height, width].
"""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

# The Rust engine computes this many output channels at once.
LANES = 16
# The role network's number of input channels, and of components in its mixture.
ROLE_FEATURES = 52
SPLITS = 4


class AxialContextBlock(nn.Module):
    """A residual block that gives each cell the context of its neighbours, row, column and grid.

    `near`, `row`, `column` and `whole` project those four into the hidden layer, and `back` projects
    their sum back to `channels`. These names are the keys of saved checkpoints.
    """

    def __init__(self, channels: int, hidden: int, kernel: int) -> None:
        super().__init__()
        self.near = nn.Conv2d(channels, hidden, kernel, padding=kernel // 2)
        self.row = nn.Conv2d(channels, hidden, 1)
        self.column = nn.Conv2d(channels, hidden, 1)
        self.whole = nn.Conv2d(2 * channels, hidden, 1)
        self.back = nn.Conv2d(hidden, channels, 1)

    def forward(self, cells: Tensor) -> Tensor:
        pooled = torch.cat([cells.mean((2, 3), True), cells.amax((2, 3), True)], 1)
        hidden = self.near(cells) + self.whole(pooled)
        hidden = hidden + self.row(cells.mean(3, True)) + self.column(cells.mean(2, True))
        residual: Tensor = self.back(hidden.relu())
        return cells + residual


class AttentionBlock(nn.Module):
    """A residual block in which each cell attends to the cells that resemble it.

    The keys are also the queries, and the weight between two cells is exp(-distance²). `alike`
    is the hidden layer over each cell and its attended value, and `back` is the output projection.
    """

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.key = nn.Conv2d(channels, LANES, 1)
        self.alike = nn.Conv2d(2 * channels, channels, 1)
        self.back = nn.Conv2d(channels, channels, 1)

    def forward(self, cells: Tensor) -> Tensor:
        keys = self.key(cells).flatten(2)
        squared_norms = keys.square().sum(1, True)
        weights = torch.baddbmm(-squared_norms - squared_norms.mT, keys.mT, keys, alpha=2).exp()
        # With an extra 1 in the denominator, the result shows whether many cells are alike.
        attended = cells.flatten(2) @ weights / (1 + weights.sum(1, True))
        hidden = self.alike(torch.cat([cells, attended.view(cells.shape)], 1))
        residual: Tensor = self.back(hidden.relu())
        return cells + residual


class PositionFeatures(nn.Module):
    """Appends two channels: whether a cell is on a diagonal, and whether in a windoku's window."""

    def forward(self, cells: Tensor) -> Tensor:
        size = cells.shape[2]
        row, column = torch.arange(size)[:, None], torch.arange(size)
        diagonal = (row == column) | (row + column + 1 == size)
        window = (row % 4 > 0) & (column % 4 > 0) & (size == 9)
        return torch.cat([cells, torch.stack([diagonal, window]).expand(len(cells), 2, -1, -1)], 1)


def conv_relu(
    inputs: int, outputs: int, kernel: int, stride: int = 1, padding: int = 0
) -> nn.Module:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, padding)
    nn.init.kaiming_normal_(conv.weight)
    return nn.Sequential(conv, nn.ReLU(inplace=True))


def downsample(inputs: int, outputs: int) -> nn.Module:
    """Halves the width and the height."""
    return conv_relu(inputs, outputs, kernel=4, stride=2, padding=1)


def tile_encoder() -> list[nn.Module]:
    """Reduces each tile of a rectified grid to one pixel: [b, 4, 16n, 16n] to [b, 64, n, n]."""
    return [downsample(inputs, outputs) for inputs, outputs in pairwise([4, 16, 32, 48, 64])]


def board() -> nn.Module:
    """Predicts each tile's content, variant markings, digit bounds and borders.

    From a rectified grid with its padding, [b, 4, 16n, 16n], to [b, 30, n, n].
    """
    return nn.Sequential(
        *tile_encoder(),
        AxialContextBlock(64, hidden=64, kernel=3),
        AxialContextBlock(64, hidden=64, kernel=3),
        AxialContextBlock(64, hidden=96, kernel=1),
        nn.Conv2d(64, 30, 1),
    )


def rules() -> nn.Module:
    """Gives each cell logits for classic sudoku, cages, diagonals, windows and ornaments.

    From a rectified grid without its padding, [b, 4, 16n, 16n], to [b, 5, n, n].
    """
    return nn.Sequential(
        *tile_encoder(),
        PositionFeatures(),
        conv_relu(66, 48, kernel=1),
        AxialContextBlock(48, hidden=32, kernel=3),
        AxialContextBlock(48, hidden=48, kernel=1),
        nn.Conv2d(48, 5, 1),
    )


def glyph() -> nn.Module:
    """Gives logits for blank, the digits 1 to 9 and other symbols, and one for handwriting.

    From patches, [b, 1, 24, 24], to [b, 12, 1, 1].
    """
    return nn.Sequential(
        downsample(1, 16),
        downsample(16, 48),
        conv_relu(48, 64, kernel=3),
        conv_relu(64, 96, kernel=4),
        nn.Conv2d(96, 12, 1),
    )


def role() -> nn.Module:
    """Gives four splits into clues and entries, their mixture logits, and logits for wrong entries.

    From the features of each cell, [b, 52, n, n], to [b, 9, n, n].
    """
    layers = [conv_relu(ROLE_FEATURES, 48, kernel=1)]
    for _ in range(3):
        layers += [AttentionBlock(48), AxialContextBlock(48, hidden=48, kernel=1)]
    return nn.Sequential(*layers, nn.Conv2d(48, 2 * SPLITS + 1, 1))


def notes() -> nn.Module:
    """Gives a heatmap of the centres of pencil marks: nothing, the digits 1 to 9, or unreadable.

    From crops of one cell, [b, 3, 48, 48], to [b, 11, 12, 12].
    """
    return nn.Sequential(
        downsample(3, 16),
        downsample(16, 32),
        conv_relu(32, 48, kernel=3, padding=1),
        conv_relu(48, 64, kernel=1),
        nn.Conv2d(64, 11, 1),
    )


def round_to_bf16(network: nn.Module) -> None:
    """Rounds the parameters in place to the precision at which they are exported."""
    for parameter in network.parameters():
        parameter.data.copy_(parameter.bfloat16())


def export(network: nn.Module) -> bytes:
    """Returns the weight file that src/reader/ocr/nn reads.

    For each convolution it holds the numbers of outputs and inputs as int16, and then the weights
    and biases as bfloat16, all little-endian. The outputs are padded to a multiple of LANES.
    """
    parts = []
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d) and layer.bias is not None:
            padding = (0, -layer.out_channels % LANES)
            matrix = functional.pad(layer.weight.permute(2, 3, 1, 0).flatten(0, 2), padding)
            groups = [group.flatten() for group in matrix.split(LANES, 1)]
            values = torch.cat([*groups, functional.pad(layer.bias, padding)]).detach().bfloat16()
            parts += [torch.tensor(matrix.T.shape, dtype=torch.int16), values.view(torch.int16)]
    return bytes(torch.cat(parts).numpy().astype("<i2").tobytes())


def probe(network: nn.Module, channels: int, side: int) -> bytes:
    """Returns the output for a fixed input, which src/reader/ocr/tests.rs computes again."""
    inputs = (torch.arange(side * side * channels) * 37 % 101 - 50) / 100
    outputs: Tensor = network(inputs.view(1, side, side, channels).permute(0, 3, 1, 2))
    return bytes(outputs.permute(0, 2, 3, 1).detach().numpy().astype("<f4").tobytes())
