
## Files that cannot be opened as an image

decode-not-an-image = This is not an image that snapdoku can read. Use a PNG, JPEG, WebP, BMP or GIF file.
# $format is the name of a file format, such as PDF or HEIC.
decode-unsupported-format = snapdoku cannot read { $format } files. Take a screenshot of the puzzle, or save it as PNG or JPEG.
decode-too-large = The image is { $width }×{ $height } pixels, which is over the limit of { $limit } megapixels. Crop it or scale it down.
decode-too-small = The image is { $width }×{ $height } pixels, which is too small to show a sudoku. Capture the whole grid.
decode-truncated = The image is incomplete: the end of the file is missing. Download, save or copy it again.
decode-damaged = The image is damaged and cannot be opened. Download, save or copy it again.
# For programmers who pass raw pixels. Both arguments are numbers of bytes.
decode-wrong-length = An image of this size needs { $expected } bytes of RGBA data, but the buffer has { $actual }.

## Sudokus that are recognised in an image, but not supported

# $size is the number of rows.
unsupported-grid-size = This grid is { $size }×{ $size }. snapdoku reads only 6×6 and 9×9 grids from images.
unsupported-grid-killer = This looks like a killer sudoku, because it has cages with sums. snapdoku solves only classic sudoku.
unsupported-grid-jigsaw = This looks like a jigsaw sudoku, because it has irregular regions. snapdoku solves only classic sudoku.
unsupported-grid-diagonal = This looks like a diagonal sudoku (sudoku X), because its diagonals are marked. snapdoku solves only classic sudoku.
unsupported-grid-extra-regions = This looks like a windoku, because it has extra shaded regions. snapdoku solves only classic sudoku.
unsupported-grid-overlapping = This looks like a samurai sudoku, because its grids overlap. snapdoku solves only single grids.
unsupported-grid-symbols = This grid contains letters or symbols. snapdoku reads only the digits 1 to 9.
unsupported-grid-extra-marks = This grid has lines, dots or signs that add extra rules. snapdoku solves only classic sudoku.
unsupported-grid-mirrored = The image is mirrored, as photos from a front camera often are. Flip it, or use the back camera.
unsupported-too-many-boards = Some puzzles in this image were not read. snapdoku reads at most { $limit } from one image, and may miss very small ones. Crop the image and try again.

## Tesseract, the optional digit recogniser

tesseract-not-built-in = This copy of snapdoku was built without Tesseract. Install Tesseract's development files, then reinstall snapdoku with `--features tesseract`.
tesseract-no-language-data = Tesseract cannot load its English data. Install the data (the package tesseract-ocr-eng on Debian and Ubuntu), or set TESSDATA_PREFIX to the folder that contains eng.traineddata.
