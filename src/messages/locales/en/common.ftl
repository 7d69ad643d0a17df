### The English text of snapdoku. The syntax is Fluent's: https://projectfluent.org/fluent/guide/

## Lists. $head is the list so far.

list-comma = { $head }, { $next }
list-and = { $head } and { $last }
list-or = { $head } or { $last }
list-more = { $count } more

## Houses

house-box = box { $number }
house-row = row { $number }
house-column = column { $number }

## Generating puzzles

generate-error-too-small = Every 4×4 puzzle is easy. Choose the easy difficulty, or a larger board.
generate-error-not-found = No puzzle with these settings was found in { $attempts } attempts. Try a different difficulty, symmetry or number of clues.
# $size is the number of rows. $fewest and $most are numbers of clues.
generate-error-clues = A { $size }×{ $size } puzzle can be generated with { $fewest } to { $most } clues. Choose a number in that range.
generate-error-asymmetric = That number of clues cannot be arranged with this symmetry. Try one or two more clues, or no symmetry.
